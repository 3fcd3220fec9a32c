import tracemalloc

import numpy as np
import pytest

import bitface
from bitface import Binariser, InputError, Templates, hamming, load_system, pack
from bitface.systems import rescoring


def gaussian(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape)


def units(rows):
    rows = np.asarray(rows, float)
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def estimates(binariser, queries, templates):
    projections = np.rint(units(queries) * 3500) @ binariser.matrix
    signs = np.where(templates.unpack(), 1, -1) * templates.unpack_mask()
    return projections @ signs.T / np.maximum(np.abs(projections) @ np.abs(signs).T, 1)


@pytest.mark.parametrize("seed", range(12))
def test_it_equals_the_reference(seed, monkeypatch):
    random = np.random.default_rng(seed)
    monkeypatch.setattr(rescoring, "CELLS_AT_ONCE", random.choice([50, 3000, 1 << 18]))
    monkeypatch.setattr(rescoring, "SEARCH_CELLS", random.choice([900, 1 << 22]))
    dimensions, bits, k = random.integers([3, 1, 1], [40, 300, 12])
    vectors = gaussian(60, dimensions, seed=seed)[random.integers(60, size=200)]  # Many ties.
    queries, binariser = gaussian(17, dimensions, seed=99), Binariser(dimensions, bits)
    templates, shortlist = binariser.encode(vectors), k + random.integers(30)
    excluded = random.random(200) < 0.2
    distances = hamming(binariser.encode(queries), templates) + 1000 * excluded
    listed = np.sort(np.argsort(distances, axis=1, kind="stable")[:, :shortlist], axis=1)
    exact = (units(queries)[:, None] * units(vectors)).sum(axis=2)
    for given, scores in (vectors, exact), (None, estimates(binariser, queries, templates)):
        scores = np.take_along_axis(scores, listed, 1).astype(np.float32)
        order = np.argsort(-scores, axis=1, kind="stable")[:, :k]
        options = {"shortlist": shortlist, "exclude": excluded, "threads": 1 + seed % 3}
        cosines, rows = binariser.search(queries, templates, k, given, **options)
        assert np.array_equal(rows, np.take_along_axis(listed, order, 1))
        assert cosines == pytest.approx(np.take_along_axis(scores, order, 1), abs=1e-6)
        assert (cosines.dtype, rows.dtype) == (np.float32, np.int64)


def test_masked_bits_do_not_count():
    binariser, queries = Binariser(16, 130), gaussian(5, 16, seed=1)
    valid = gaussian(30, 130) > -0.5
    valid[3] = False
    templates = pack(binariser.signs(gaussian(30, 16)), valid, fingerprint=binariser.fingerprint)
    cosines, rows = binariser.search(queries, templates, k=30)
    expected = np.take_along_axis(estimates(binariser, queries, templates), rows, 1)
    assert cosines == pytest.approx(expected, abs=1e-6)


def test_the_estimate_is_near_the_cosine_and_1_for_the_vector_itself():
    binariser, vectors = Binariser(8, 2048), gaussian(50, 8)
    cosines, rows = binariser.search(vectors[0], binariser.encode(vectors), k=50)
    assert (cosines[0, 0], rows[0, 0]) == (1, 0)
    assert cosines[0] == pytest.approx(units(vectors)[rows[0]] @ units(vectors)[0], abs=0.06)


@pytest.mark.parametrize(
    "stored",
    [
        lambda v: v.astype(np.float16),
        lambda v: (v * 30).astype(np.int8),
        lambda v: (v * 1e30).astype(np.float32),
        lambda v: v * 1e-60,
        lambda v: v.astype(">f4"),
        np.asfortranarray,
        np.ndarray.tolist,
    ],
)
def test_vectors_of_any_type_scale_and_layout(stored):
    binariser, vectors, query = Binariser(12), stored(gaussian(40, 12)), gaussian(1, 12, seed=1)
    cosines, rows = binariser.search(query, binariser.encode(vectors), 40, vectors)
    assert cosines[0] == pytest.approx(units(vectors)[rows[0]] @ units(query)[0], abs=1e-6)


def test_mapped_vectors_are_not_copied(tmp_path):
    binariser, vectors = Binariser(256, 64), gaussian(8000, 256).astype(np.float16)
    np.save(tmp_path / "v.npy", vectors)
    mapped, templates = np.load(tmp_path / "v.npy", mmap_mode="r"), binariser.encode(vectors)
    expected = binariser.search(vectors[:2], templates, vectors=vectors, shortlist=60)
    tracemalloc.start()
    found = binariser.search(vectors[:2], templates, vectors=mapped, shortlist=60)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert np.array_equal(found, expected)
    assert peak < mapped.nbytes / 4


@pytest.mark.parametrize("with_vectors", [False, True])
@pytest.mark.parametrize(("n_queries", "n_rows"), [(0, 20), (2, 0), (2, 3)])
def test_few_rows_or_none(n_queries, n_rows, with_vectors):
    binariser, vectors = Binariser(4), gaussian(n_rows, 4)
    given = vectors if with_vectors else None
    found = binariser.search(gaussian(n_queries, 4), binariser.encode(vectors), vectors=given)
    assert found[0].shape == found[1].shape == (n_queries, min(n_rows, 10))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"k": 0}, "k must"),
        ({"shortlist": 9}, "shortlist must be a whole number of 10 or more"),
        ({"vectors": gaussian(19, 4)}, "19 vectors for 20 templates"),
        ({"vectors": gaussian(20, 5)}, r"shape \(n, 4\)"),
        ({"vectors": np.zeros((20, 4))}, "Row 0 of vectors"),
        ({"vectors": np.full((20, 4), np.nan)}, "Row 0 of vectors"),
        ({"queries": [1, 2, np.inf, 4]}, "NaN or infinity"),
        ({"queries": np.zeros(4)}, "all zeros"),
        ({"templates": gaussian(20, 4)}, "Floats go in vectors="),
        ({"templates": Binariser(4, seed=1).encode(gaussian(20, 4))}, "different systems"),
        ({"templates": Templates.from_packed(np.ones((20, 8), np.uint8))}, "Nothing shows"),
    ],
)
def test_refusals(change, message):
    binariser = Binariser(4)
    arguments = {"queries": np.ones(4), "templates": binariser.encode(gaussian(20, 4))}
    with pytest.raises(InputError, match=message):
        binariser.search(**arguments | change)


def test_a_saved_binariser_gives_the_same_templates(tmp_path):
    binariser, vectors = Binariser(20, 70, seed=3), gaussian(9, 20)
    binariser.save(tmp_path / "b.npz")
    for loaded in load_system(tmp_path / "b.npz"), load_system(binariser.to_bytes()):
        assert loaded.encode(vectors).fingerprint == binariser.fingerprint
        assert np.array_equal(loaded.signs(vectors), binariser.signs(vectors))
    for given in binariser, tmp_path / "b.npz":
        with pytest.raises(InputError, match="takes vectors, not faces"):
            bitface.evaluate(*bitface.sample_faces().split(per_subject=1), systems=[given])


def recall(binariser, templates, queries, vectors, **options):
    rows = binariser.search(queries, templates, 10, vectors, **options)[1]
    truth = np.argsort(-units(queries) @ units(vectors).T)[:, None, :10]
    return (rows[:, :, None] == truth).any(axis=2).mean()


@pytest.mark.parametrize("offset", [0, 3, 10])
def test_the_shortlist_grows_when_vectors_share_a_direction(offset, monkeypatch):
    monkeypatch.setattr(rescoring, "SEARCH_CELLS", 1 << 14)
    binariser, vectors = Binariser(128), gaussian(8000, 128) + offset
    queries = np.vstack([gaussian(30, 128, seed=1) + offset, gaussian(5, 128, seed=2)])[::-1]
    templates = binariser.encode(vectors)
    assert recall(binariser, templates, queries[5:], vectors) > 0.9
    assert recall(binariser, templates, queries[5:], vectors, shortlist=60) < 0.6 or not offset
    together = binariser.search(queries, templates, 10, vectors)[1]
    for query, rows in zip(queries[:8], together, strict=False):
        assert np.array_equal(binariser.search(query, templates, 10, vectors)[1][0], rows)


def test_bits_without_a_fingerprint_must_be_those_of_the_vectors():
    binariser, vectors = Binariser(64, 64), gaussian(500, 64)
    own = Templates.from_packed(binariser.encode(vectors).words)
    assert binariser.search(vectors[7], own, 1, vectors.astype(np.float16))[1] == 7
    for templates, given in (own, None), (own, vectors[::-1]), (pack(vectors > 0), vectors):
        with pytest.raises(InputError, match=r"from_signs.*fingerprint=binariser.fingerprint"):
            binariser.search(vectors[7], templates, 1, given)


@pytest.mark.parametrize("dimensions", [100, 384])
def test_sign_bits_of_sentence_transformers(dimensions):
    vectors = gaussian(2000, dimensions).astype(np.float32)
    vectors[:, :3] = 1e-20, 0, -1e-20
    ubinary = np.packbits(vectors > 0, axis=1)
    binary = (ubinary - 128).astype(np.int8)
    binariser = load_system(Binariser.for_signs(dimensions).to_bytes())
    for codes in ubinary, binary:
        templates = Templates.from_signs(codes, dimensions)
        assert np.array_equal(templates.words, binariser.encode(vectors).words)
        assert recall(binariser, templates, gaussian(20, dimensions, seed=1), vectors) > 0.9
        assert binariser.search(vectors[:3], templates, 1)[1].ravel().tolist() == [0, 1, 2]
    with pytest.raises(InputError, match="different systems"):
        Binariser(dimensions, dimensions).search(vectors[0], templates)
    with pytest.raises(InputError, match="from_signs"):
        bitface.nearest(binary)
