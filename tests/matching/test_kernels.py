"""Each tile kernel with each reducer against the references, on seeded odd shapes."""

import itertools

import numba
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import bitface
from bitface.matching import cpu_search, driver, matrix, paired_distances, shifted, tally
from bitface.matching.kernels import simd
from tests.matching import naive

KERNELS = {
    driver.GenericKernel: True,
    driver.FewProbesKernel: True,
    driver.Avx2Kernel: simd.HAS_AVX2,
    driver.Avx512Kernel: simd.HAS_AVX512,
}
WIDTHS = [1, 7, 8, 9, 63, 64, 65, 100, 128, 250, 504, 511, 512, 513, 1024, 1100, 2500]
KINDS = ["random", "clustered", "ramp"]


@pytest.fixture(params=KERNELS, ids=lambda kernel: kernel.__name__, autouse=True)
def kernel(request, monkeypatch):
    if not KERNELS[request.param]:
        pytest.skip("this processor lacks the kernel's instructions")
    monkeypatch.setattr(driver, "choose_kernel", lambda *sizes: request.param)


@pytest.fixture(autouse=True)
def one_signature(monkeypatch):
    """The compiled scan does not check the types of its arguments."""
    seen, compiled_scan = {}, driver.compiled_scan

    def checked(kernel, reducer, operands, *others):
        assert all(array.flags.c_contiguous and array.dtype == np.uint8 for array in operands[:4])
        types = numba.typeof((kernel, reducer, operands[4:], *others))
        assert seen.setdefault(type(reducer), types) == types
        return compiled_scan(kernel, reducer, operands, *others)

    monkeypatch.setattr(driver, "compiled_scan", checked)


def cases(monkeypatch):
    """Odd sizes, with masks on neither, either or both sides, whole or in many small pieces."""
    rng = np.random.default_rng(0)
    for number, n_bits in enumerate(WIDTHS * 2):
        masks = (False, False) if number < len(WIDTHS) else [(1, 1), (1, 0), (0, 1)][number % 3]
        sizes = rng.integers(1, 24), rng.integers(1, rng.choice([70, 700, 1400]))
        if n_bits == 65:
            sizes = 1100, 130  # More than one block of probes.
        probes, gallery = (
            naive.random_templates(rng, n, n_bits, masked, KINDS[number // 2 % 3])
            for n, masked in zip(sizes, masks, strict=True)
        )
        monkeypatch.setattr(driver, "INLINE_NS", rng.choice([1, 1e9]))
        monkeypatch.setattr(driver, "PIECE_NS", rng.choice([1e3, 1e9]))
        options = {"threads": int(rng.integers(1, 5)), "min_overlap": n_bits // 5 + 1}
        yield rng, probes, gallery, options


def assert_same(found, expected):
    for ours, theirs in zip(found, expected, strict=True):
        assert_array_equal(ours, theirs, strict=True)


def test_matrices(monkeypatch):
    for rng, probes, gallery, options in cases(monkeypatch):
        expected = naive.hamming(probes, gallery)
        types = [code for code in "bBhHIqQ" if np.iinfo(code).max >= probes.n_bits]
        for dtype in None, types[0], rng.choice(types):
            found = bitface.hamming(probes, gallery, dtype=dtype, threads=options["threads"])
            assert_array_equal(found, expected.astype(dtype or np.int32), strict=True)
        expected = naive.fractional_hamming(probes, gallery, options["min_overlap"])
        found = bitface.fractional_hamming(probes, gallery, **options)
        assert_array_equal(found, expected, strict=True)


def test_searches(monkeypatch):
    for rng, probes, gallery, options in cases(monkeypatch):
        scores = naive.scores(probes, gallery, options["min_overlap"])
        for exclude in ([], np.flatnonzero(rng.random(len(gallery)) < rng.choice([0.6, 0.97]))):
            options["exclude"] = exclude if len(exclude) else None
            for k in (1, 10, 20, 600):
                found = bitface.nearest(probes, gallery, k, **options)
                assert_same(found, naive.nearest(scores, k, exclude))
            name = "radius" if scores.dtype == np.int32 else "fraction"
            for bound in np.quantile(scores, [0, 0.02, 1], method="lower"):
                found = bitface.within(probes, gallery, **{name: bound}, **options)
                assert_same(found, naive.within(scores, bound, exclude))


def check_one_set(rng, codes, scores, options):
    n_people = rng.choice([1, 4, 40, 900])
    ids = rng.integers(0, n_people, len(codes))
    check_tally(codes, codes, ids, ids, scores, True, options)
    exclude = np.flatnonzero(rng.random(len(codes)) < rng.choice([0, 0.6, 0.9]))
    options = {**options, "exclude": exclude if len(exclude) else None}
    for k in rng.choice([1, 10]), rng.choice([17, 600]):
        found = bitface.nearest(codes, k=k, **options)
        assert_same(found, naive.nearest_one_set(scores, k, exclude))
    name = "radius" if scores.dtype == np.int32 else "fraction"
    bound = np.quantile(scores, rng.choice([0.02, 0.3, 1]), method="lower")
    found = bitface.within(codes, **{name: bound}, **options)
    assert_same(found, naive.within_one_set(scores, bound, exclude))


def test_one_set(monkeypatch):
    for rng, _, codes, options in itertools.islice(cases(monkeypatch), 0, None, 3):
        codes = codes[:700]
        monkeypatch.setattr(cpu_search, "SAMPLED_ROWS", rng.choice([0, 0, 2048]))
        monkeypatch.setattr(matrix, "MIRROR_NS", rng.choice([0, 0, 1e9]))
        assert_array_equal(bitface.hamming(codes), naive.hamming(codes, codes), strict=True)
        expected = naive.fractional_hamming(codes, codes, options["min_overlap"])
        assert_array_equal(bitface.fractional_hamming(codes, **options), expected, strict=True)
        check_one_set(rng, codes, naive.scores(codes, codes, options["min_overlap"]), options)


@pytest.mark.parametrize(
    ("n", "shape", "axis", "by", "masked"),
    [
        (1, (9,), 0, 1, False),
        (600, (2, 12), 1, 2, False),
        (140, (3, 50, 4), 1, 15, True),
        (530, (6, 7), 0, 3, True),
        (5, (700,), 0, 300, False),
    ],
)
def test_shifts(monkeypatch, n, shape, axis, by, masked):
    rng = np.random.default_rng(n)
    monkeypatch.setattr(driver, "INLINE_NS", 1)
    monkeypatch.setattr(driver, "PIECE_NS", 1e5)
    bits = rng.random((n, *shape)) < 0.3
    mask = rng.random(bits.shape) < 0.6 if masked else None
    turned, gallery = shifted(bits, mask, axis=axis, by=by), bitface.pack(bits, mask)
    options = {"threads": n % 4 + 1, "min_overlap": gallery.n_bits // 3}

    def best(score, *arguments):
        return naive.best_over_shifts(lambda p: score(p, gallery, *arguments), bits, mask, axis, by)

    scores, counts = best(naive.scores, options["min_overlap"]), best(naive.hamming)
    check_one_set(rng, turned, scores, options)
    assert_array_equal(bitface.hamming(turned), counts)
    probes, scores = turned[::7], scores[::7]
    assert_array_equal(bitface.hamming(probes, gallery), counts[::7])
    expected = best(naive.fractional_hamming, options["min_overlap"])[::7]
    assert_array_equal(bitface.fractional_hamming(probes, gallery, **options), expected)
    assert_same(bitface.nearest(probes, gallery, 3, **options), naive.nearest(scores, 3))
    bound = {"fraction" if masked else "radius": np.quantile(scores, 0.05, method="lower")}
    found = bitface.within(probes, gallery, **bound, **options)
    assert_same(found, naive.within(scores, *bound.values()))
    ids = rng.integers(0, 9, n)
    check_tally(probes, gallery, ids[::7], ids, scores, False, options)


def check_tally(probes, gallery, probe_ids, gallery_ids, scores, same_set, options):
    fields, genuine, impostor = naive.tally(scores, probe_ids, gallery_ids, same_set)
    found = tally(probes, gallery, probe_ids, gallery_ids, same_set=same_set, **options)
    masked = scores.dtype == np.float32
    for name, expected in fields.items():
        slack = 1e-7 * len(gallery) if masked and name.endswith("sums") else 0
        assert_allclose(getattr(found, name), expected, rtol=0, atol=slack, err_msg=name)
    for counts, listed in ((found.genuine_counts, genuine), (found.impostor_counts, impostor)):
        half_bin = 0.51 / 65535 if masked else 0
        assert_allclose(np.repeat(found.scores, counts), np.sort(listed), 0, half_bin)


def test_tally(monkeypatch):
    for rng, probes, gallery, options in cases(monkeypatch):
        same_set = rng.random() < 0.3
        if same_set:  # Two objects, as when the probes are occluded copies of the gallery.
            probes, gallery = gallery[:150], gallery[:150]
        n_people = rng.choice([1, 4, 40, 900])
        gallery_ids = rng.integers(0, n_people, len(gallery))
        probe_ids = gallery_ids if same_set else rng.integers(0, n_people + 2, len(probes))
        scores = naive.scores(probes, gallery, options["min_overlap"])
        check_tally(probes, gallery, probe_ids, gallery_ids, scores, same_set, options)


def test_pairs_equal_the_diagonal(monkeypatch):
    for _, first, second, options in cases(monkeypatch):
        n = min(len(first), len(second))
        expected = naive.scores(first[:n], second[:n], options["min_overlap"]).diagonal()
        assert_array_equal(
            paired_distances(first[:n], second[:n], **options), expected, strict=True
        )


@pytest.mark.parametrize("n_bits", [16384, 16385, 32768, 32769, 65535, 65536, 140_001])
@pytest.mark.parametrize("masked", [False, True])
def test_no_accumulator_wraps(n_bits, masked):
    rng = np.random.default_rng(n_bits)
    # Every constant nibble is there, and so is each one's opposite.
    rows = np.repeat(np.arange(0, 256, 17, dtype=np.uint8)[:, None], -(-n_bits // 8), axis=1)
    rows = np.vstack([rows, rng.integers(0, 256, (2, rows.shape[1]), np.uint8)])
    masks = np.vstack([np.full_like(rows[:-2], 255), ~rows[-2:][::-1]]) if masked else None
    codes = bitface.Templates.from_packed(rows, n_bits, masks)
    found = bitface.hamming(codes, codes)
    assert found[0, 15] == n_bits
    assert_array_equal(found, naive.hamming(codes, codes))
    # Enough rows for a second tile, which meets a bound.
    gallery = codes[np.r_[np.zeros(512, int), np.arange(len(codes))]]
    scores = naive.scores(codes, codes, 1)[:, np.r_[np.zeros(512, int), np.arange(len(codes))]]
    assert_same(bitface.nearest(codes, gallery, 3, min_overlap=1), naive.nearest(scores, 3))


@pytest.mark.parametrize("n_bits", [32767, 32768])
def test_no_sum_of_squares_wraps(n_bits):
    ones, zeros = (bitface.pack(np.full((n, n_bits), bit)) for n, bit in ((1, 1), (200, 0)))
    found = tally(ones, zeros, [0], np.ones(200, int))
    assert found.impostor_sums.tolist() == [[200, 200 * n_bits, 200 * n_bits**2]]


@pytest.mark.parametrize("n_bits", [4634, 4635, 65536])
def test_no_total_of_one_set_wraps(n_bits):
    ids = np.arange(400) // 200
    codes = bitface.pack(np.repeat(ids[:, None] > 0, n_bits, axis=1))
    found = tally(codes, codes, ids, ids, same_set=True)
    assert found.impostor_sums.tolist() == [[200, 200 * n_bits, 200 * n_bits**2]] * 400


@pytest.mark.parametrize("k", [1, 8, 9, 16, 17, 40])
def test_excluded_rows_do_not_tighten_a_crowded_tile(k):
    rng = np.random.default_rng(k)
    probes, gallery = (rng.integers(0, 256, (n, 8), np.uint8) for n in (2, 700))
    gallery[:300:3] = probes[0]
    exclude = np.arange(0, 300, 3)
    expected = naive.nearest(
        np.bitwise_count(probes[:, None] ^ gallery).sum(2, np.int32), k, exclude
    )
    assert_same(bitface.nearest(probes, gallery, k, exclude=exclude), expected)


def test_gallery_from_far_to_near():
    rng = np.random.default_rng(1)
    probes, gallery = naive.random_templates(rng, 3, 256), naive.random_templates(rng, 5000, 256)
    gallery = gallery[np.argsort(-naive.hamming(probes, gallery)[0])]
    expected = naive.nearest(naive.hamming(probes, gallery), 100)
    assert_same(bitface.nearest(probes, gallery, 100), expected)
