"""Prints the embeddings' results: `python -m benchmarks.speed.embeddings [TABLE]...`

`search` and `indexes` need a file that `python -m benchmarks.sentences` makes, named in
BITFACE_EMBEDDINGS. Any .npy of float vectors will do. Its first 1,000 rows are the queries.
"""

import functools
import os
import tempfile
from functools import partial
from pathlib import Path

import faiss
import numpy as np

from benchmarks.tables import header, print_tables, row
from benchmarks.timing import race, timed
from bitface import Binariser, Templates, nearest

K = 10
N_QUERIES = 1000
N_SINGLES = 50
TIMES = "1,000 queries, ms", "One query, ms"


@functools.cache
def embeddings():
    vectors = np.load(os.environ.get("BITFACE_EMBEDDINGS", "minilm.npy")).astype(np.float32)
    faiss.normalize_L2(vectors)
    return vectors[:N_QUERIES], vectors[N_QUERIES:]


def milliseconds(searches, queries):
    """For each search, the time of all the queries at once, and the mean time of one alone."""

    def singly(search):
        for at in range(N_SINGLES):
            search(queries[at : at + 1])

    batches = race({name: partial(search, queries) for name, search in searches.items()})
    singles = race({name: partial(singly, search) for name, search in searches.items()})
    return {name: (1e3 * batches[name], 1e3 * singles[name] / N_SINGLES) for name in searches}


def built(index, rows):
    """The seconds that training and filling took."""
    return timed(lambda: (index.train(rows), index.add(rows)))[0]


def our_searches(gallery):
    """Each one's name, seconds of building, bytes scanned for a row, and function."""
    rotating, signs = Binariser(gallery.shape[1]), Binariser.for_signs(gallery.shape[1])
    for name, binariser, options in [
        ("`search`", rotating, {"vectors": gallery}),
        ("`search`, `shortlist=60`", rotating, {"vectors": gallery, "shortlist": 60}),
        ("`search`, without `vectors`", rotating, {}),
        ("`search` of sign bits", signs, {"vectors": gallery}),
    ]:
        took, templates = timed(partial(binariser.encode, gallery))
        search = partial(binariser.search, templates=templates, k=K, **options)
        yield name, took, binariser.bits // 8, search


def faiss_searches(gallery):
    """The fast scans of PQ and of RaBitQ. `RFlat` scores a shortlist by the vectors."""
    dimensions = gallery.shape[1]
    for recipe, size, setting in [
        ("Flat", 4 * dimensions, ""),
        (f"PQ{dimensions // 4}x4fs,RFlat", dimensions // 8, "k_factor_rf=10"),
        (f"PQ{dimensions // 2}x4fs,RFlat", dimensions // 4, "k_factor_rf=4"),
        ("RR,RaBitQfs,RFlat", faiss.IndexRaBitQ(dimensions).code_size, "k_factor_rf=10"),
    ]:
        index = faiss.index_factory(dimensions, recipe, faiss.METRIC_INNER_PRODUCT)
        took = built(index, gallery)
        faiss.ParameterSpace().set_index_parameters(index, setting)
        name = f"FAISS `{recipe}`" + (f", `{setting}`" if setting else "")
        yield name, took, size, partial(index.search, k=K)


def search():
    """Recall is the share of the 10 highest true cosines that a search returns."""
    queries, gallery = embeddings()
    entries = [*our_searches(gallery), *faiss_searches(gallery)]
    searches = {name: function for name, _, _, function in entries}
    truth = searches["FAISS `Flat`"](queries)[1]
    times = milliseconds(searches, queries)
    header("Search", "Bytes a code", "Build, s", "Recall@10", *TIMES)
    for name, took, size, function in entries:
        recall = (function(queries)[1][:, :, None] == truth[:, None]).any(axis=1).mean()
        batch, one = times[name]
        row(name, f"{size:,}", f"{took:.1f}", f"{recall:.3f}", f"{batch:.0f}", f"{one:.2f}")


def indexes():
    """Approximate Hamming indexes. A result counts if it is as near as the true tenth."""
    binariser = Binariser(embeddings()[0].shape[1], 1024)
    queries, codes = (binariser.encode(side).words.view(np.uint8) for side in embeddings())
    ivf = faiss.IndexBinaryIVF(faiss.IndexBinaryFlat(1024), 1024, 256)
    hnsw = faiss.IndexBinaryHNSW(1024, 16)

    def with_setting(index, owner, name, value, queries):
        setattr(owner, name, value)
        return index.search(queries, K)

    searches, builds = {"`nearest`": partial(nearest, gallery=codes, k=K)}, {"`nearest`": 0}
    for title, index, owner, setting, values in [
        ("`IndexBinaryIVF`, 256 lists", ivf, ivf, "nprobe", (32, 64)),
        ("`IndexBinaryHNSW`, M 16", hnsw, hnsw.hnsw, "efSearch", (64, 128)),
    ]:
        took = built(index, codes)
        for value in values:
            name = f"{title}, `{setting}` {value}"
            searches[name] = partial(with_setting, index, owner, setting, value)
            builds[name] = took
    tenth, times = nearest(queries, codes, K)[0][:, -1:], milliseconds(searches, queries)
    header("Search", "Build, s", "Recall@10", *TIMES)
    for name, function in searches.items():
        recall, (batch, one) = np.mean(function(queries)[0] <= tenth), times[name]
        row(name, f"{builds[name]:.1f}", f"{recall:.3f}", f"{batch:.0f}", f"{one:.2f}")


def hashes():
    """`from_hashes` on a million 64-bit hashes in each form."""
    import pandas as pd
    import polars as pl
    import pyarrow as pa

    numbers = np.random.default_rng(0).integers(2**64, size=10**6, dtype=np.uint64)
    texts = [f"{number:016x}" for number in numbers.tolist()]
    forms = {"Integers": numbers.tolist(), "Hex": texts, "Bytes": list(map(bytes.fromhex, texts))}
    holders = {"List": list, "pandas": pd.Series, "polars": pl.Series, "Arrow": pa.array}
    header("ms", *holders)
    for name, values in forms.items():
        given = numbers if name == "Integers" else values
        columns = [values, *(holder(given) for holder in list(holders.values())[1:])]
        times = race({at: partial(Templates.from_hashes, one) for at, one in enumerate(columns)})
        row(name, *(f"{1e3 * took:.0f}" for took in times.values()))


def files():
    """A million codes of 1,024 bits, with the file in the page cache."""
    codes = np.random.default_rng(0).integers(256, size=(10**6, 128), dtype=np.uint8)
    (index := faiss.IndexBinaryFlat(1024)).add(codes)
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "codes.bits"), f"{folder}/codes.index"
        Templates.from_packed(codes).save(ours)
        faiss.write_index_binary(index, theirs)
        jobs = {
            "`Templates.load`": partial(Templates.load, ours),
            "With `check=False`": partial(Templates.load, ours, check=False),
            "FAISS's `read_index_binary`": partial(faiss.read_index_binary, theirs),
        }
        header(*jobs)
        row(*(f"{1e3 * took:.2f} ms" for took in race(jobs).values()))


if __name__ == "__main__":
    print_tables(search, indexes, hashes, files)
