"""Times single calls at three sizes, each beside what a user would otherwise write.

python -m benchmarks.speed.calls [codes] [gallery] [all_pairs]

`gallery` needs the models. BITFACE_INPUTS may name a folder in which to keep the galleries.
"""

from collections import Counter
from functools import partial

import faiss
import numpy as np

import bitface
from benchmarks.speed import plain_opencv
from benchmarks.speed.grouping import synthetic
from benchmarks.speed.inputs import PHOTOGRAPH, gallery_of, inputs_folder, names_of
from benchmarks.tables import header, print_tables, ratio_rows
from benchmarks.timing import best_time

SIZES, PAIR_SIZES = (500, 50_000, 500_000), (500, 5_000, 50_000)
N_BITS, DIMENSIONS, SHIFTS = 1024, 128, range(-7, 8)
MOST_FOR_SCIKIT_LEARN = 5_000  # Its matrix of 50,000 would take 10 GB.


def vectors_of(count, seed=0):
    vectors = np.random.default_rng(seed).standard_normal((count, DIMENSIONS), np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def flat_index(templates):
    index = faiss.IndexBinaryFlat(N_BITS)
    index.add(templates.words.view(np.uint8))
    return index


def _codes(size):
    vectors, queries, file = vectors_of(size), vectors_of(100, 1), inputs_folder() / "codes"
    binariser = bitface.Binariser(DIMENSIONS, N_BITS)
    templates, bits = binariser.encode(vectors), binariser.signs(queries[:10])
    index, floats = flat_index(templates), faiss.IndexFlatIP(DIMENSIONS)
    floats.add(vectors)

    def rolled():
        probes = np.vstack([np.packbits(np.roll(bits, by, 1), axis=1) for by in SHIFTS])
        return index.search(probes, 1)[0].reshape(len(SHIFTS), -1).min(axis=0)

    def shifted():
        return bitface.nearest(bitface.shifted(bits, by=SHIFTS[-1]), templates, 1)[0][:, 0]

    assert np.array_equal(shifted(), rolled())
    yield "`nearest(shifted(…))`, 10 probes, 15 shifts", shifted, "`np.roll`, FAISS", rolled
    search = partial(binariser.search, queries, templates, 10, vectors)
    exact = partial(floats.search, queries, 10)
    yield "`Binariser.search`, 100 queries", search, "FAISS `IndexFlatIP`", exact
    save = partial(np.save, file.with_suffix(".npy"), templates.words)
    yield "`Templates.save`", partial(templates.save, file), "`np.save`", save
    load = partial(np.load, file.with_suffix(".npy"))
    yield "`Templates.load`", partial(bitface.Templates.load, file), "`np.load`", load


def _gallery(size):
    """The peer keeps SFace's floats and the names in arrays, as `plain_opencv` does."""
    vectors, names, file = vectors_of(size), names_of(size), inputs_folder() / "plain.npz"
    listed, last, thirty = names.tolist(), str(names[-1]), names[:60:2].tolist()

    def best_of(rows):
        return names[rows][(vectors[rows] @ vectors[7]).argmax()]

    def rename():
        np.savez(file, vectors=vectors, names=np.where(names == last, last, names))

    with gallery_of(size) as gallery:
        probe = gallery.templates([7])
        identify = partial(gallery.identify, probe)
        assert identify().label == identify(among=thirty).label == best_of(slice(None))
        yield "`identify`", identify, "NumPy", partial(best_of, slice(None))
        among = partial(identify, among=thirty)
        yield "`identify`, among 30", among, "NumPy", lambda: best_of(np.isin(names, thirty))
        yield "`people()`", gallery.people, "`Counter`", partial(Counter, listed)
        yield "`in`", lambda: last in gallery, "A list", lambda: last in listed
        yield "`sources`, of 100 ids", partial(gallery.sources, range(100)), "", None
        yield "`rename`", partial(gallery.rename, last, last), "`np.savez`", rename
        yield "`enrol`, one file again", partial(gallery.enrol, PHOTOGRAPH, "Ann"), "", None


def _all_pairs(size):
    templates, vectors = synthetic(np.arange(size) // 5, True), vectors_of(size)
    codes, index = templates.words.view(np.uint8), flat_index(templates)
    nearest, within = partial(bitface.nearest, templates, k=5), partial(bitface.within, templates)
    yield "`nearest`, one set", nearest, "FAISS", partial(index.search, codes, 6)
    in_range = partial(index.range_search, codes, 301)
    yield "`within`, one set", partial(within, radius=300), "FAISS", in_range

    def alike():
        blocks = range(0, size, 500)
        return [np.flatnonzero(vectors[row : row + 500] @ vectors[row:].T > 0.5) for row in blocks]

    with gallery_of(size) as gallery:
        yield "`duplicates()`", gallery.duplicates, "NumPy", alike
    cluster = partial(plain_opencv.cluster, vectors) if size <= MOST_FOR_SCIKIT_LEARN else None
    yield "`group_faces`", partial(bitface.group_faces, templates), "scikit-learn", cluster


def _table(cases, sizes):
    for _, ours, _, peer in cases(sizes[0]):  # Loads the kernels and the libraries.
        ours(), peer and peer()
    header("Call", "Beside", *(f"{size:,} templates" for size in sizes))
    ratio_rows(
        [
            ((what, other), best_time(ours), peer and best_time(peer))
            for what, ours, other, peer in cases(size)
        ]
        for size in sizes
    )


def codes():
    _table(_codes, SIZES)


def gallery():
    _table(_gallery, SIZES)


def all_pairs():
    _table(_all_pairs, PAIR_SIZES)


if __name__ == "__main__":
    print_tables(codes, gallery, all_pairs)
