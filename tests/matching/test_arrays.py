"""The arrays that users bring to the matching functions."""

import subprocess
import sys
import tracemalloc

import faiss
import numpy as np
import pytest
from numpy.testing import assert_array_equal

import bitface
from bitface import InputError, Templates
from bitface.matching import cpu_search, driver, keys, search, shifted
from tests.matching import naive


def random_codes(n, width, seed=0):
    return np.random.default_rng(seed).integers(0, 256, (n, width), np.uint8)


def reference(probes, gallery):
    return np.array([np.unpackbits(probe ^ gallery, axis=1).sum(axis=1) for probe in probes])


def unaligned(codes):
    return np.frombuffer(b"\0" + codes.tobytes(), codes.dtype, offset=1).reshape(codes.shape)


LAYOUTS = {
    "read-only and unaligned": unaligned,
    "Fortran": np.asfortranarray,
    "every other row": lambda codes: np.repeat(codes, 2, axis=0)[::2],
    "every other column": lambda codes: np.repeat(codes, 2, axis=1)[:, ::2],
    "reversed": lambda codes: codes[::-1].copy()[::-1],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("width", "dtype"), [(13, np.uint8), (24, np.uint64)])
def test_any_layout(layout, width, dtype, monkeypatch):
    monkeypatch.setattr(driver, "COPY_BYTES", 200)
    probes, gallery = random_codes(21, width, 1), random_codes(1300, width)
    given = [LAYOUTS[layout](codes.view(dtype)) for codes in (probes, gallery)]
    expected = reference(probes, gallery)
    assert_array_equal(bitface.hamming(*given), expected)
    assert_array_equal(bitface.nearest(*given)[1], naive.nearest(expected, 10)[1])
    expected = naive.nearest_one_set(reference(gallery[:200], gallery[:200]), 10)
    assert_array_equal(bitface.nearest(given[1][:200]), expected)


@pytest.mark.parametrize("order", "CF")
def test_a_mapped_gallery_is_not_copied(tmp_path, order):
    np.save(tmp_path / "codes.npy", np.array(random_codes(1_000_000, 29), order=order))
    gallery = np.load(tmp_path / "codes.npy", mmap_mode="r")
    bitface.nearest(gallery[0], gallery[:10])
    tracemalloc.start()
    distances, indices = bitface.nearest(gallery[-1], gallery, k=1, threads=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (distances.tolist(), indices.tolist()) == ([[0]], [[999_999]])
    assert peak < gallery.nbytes / 3


GUARDED = """
import ctypes, mmap, numpy as np, bitface
def before_a_guard_page(rows, width):
    size = -(-rows * width // mmap.PAGESIZE) * mmap.PAGESIZE
    memory = np.frombuffer(mmap.mmap(-1, size + mmap.PAGESIZE), np.uint8)
    assert not ctypes.CDLL(None).mprotect(ctypes.c_void_p(memory.ctypes.data + size), 1, 0)
    return memory[size - rows * width : size].reshape(rows, width)
for width in (1, 3, 8, 17, 64, 72):
    for n_probes, n_gallery in ((1, 1), (2, 128), (3, 131), (9, 1024), (9, 1025)):
        probes, gallery = (before_a_guard_page(n, width) for n in (n_probes, n_gallery))
        gallery[:] = 255
        out = before_a_guard_page(n_probes, 4 * n_gallery).view(np.int32)
        assert (bitface.hamming(probes, gallery, out) == 8 * width).all()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")
def test_kernels_stay_inside_their_arrays():
    subprocess.run([sys.executable, "-c", GUARDED], check=True)


@pytest.mark.parametrize("n_bits", [1, 63, 64, 65, 1100])
@pytest.mark.parametrize("masks", [(False, False), (True, False), (False, True), (True, True)])
def test_the_reference_kernel_equals_unpacked_bits(n_bits, masks):
    rng = np.random.default_rng(n_bits)
    sides = [naive.random_templates(rng, 21, n_bits, masked, "ramp") for masked in masks]
    assert_array_equal(naive.counts(*sides), naive.unpacked_counts(*sides))


def test_distances_equal_faiss():
    probes, gallery = random_codes(50, 8, 1) & 15, random_codes(2**18 + 5, 8) & 15
    index = faiss.IndexBinaryFlat(64)
    index.add(gallery)
    assert_array_equal(bitface.nearest(probes, gallery, 100)[0], index.search(probes, 100)[0])
    offsets, _, indices = bitface.within(probes, gallery, radius=6)
    their_offsets, _, their_indices = index.range_search(probes, 7)
    assert_array_equal(offsets, their_offsets)
    assert_array_equal(np.sort(indices), np.sort(their_indices))


def test_a_large_matrix():
    probes, gallery = random_codes(301, 2, 1), random_codes(15_001, 2)
    expected = np.bitwise_count(probes.view(np.uint16) ^ gallery.view(np.uint16).T)
    assert_array_equal(bitface.hamming(probes, gallery), expected)


def test_out_gives_its_type():
    codes, out = random_codes(600, 40), np.empty((600, 600), np.uint16)
    assert bitface.hamming(codes, out=out) is out
    assert_array_equal(out, reference(codes, codes))


@pytest.mark.parametrize("k", [700, 9000, 20_000])
@pytest.mark.parametrize("threads", [1, 3])
def test_a_large_k(monkeypatch, k, threads):
    monkeypatch.setattr(cpu_search, "PIECE_KEYS", 2000)
    monkeypatch.setattr(driver, "PIECE_NS", 1e3)
    probes, gallery = random_codes(9, 2, 1), random_codes(20_000, 2)
    expected = naive.nearest(reference(probes, gallery), k)
    assert_array_equal(bitface.nearest(probes, gallery, k, threads=threads), expected)


def test_shifts_find_a_turned_eye():
    bits = np.random.default_rng(0).random((6, 4, 64, 2)) < 0.5
    bits[3:] = np.roll(bits[:3], 5, axis=2)
    turned, labels = shifted(bits, axis=1, by=5), [0, 1, 2] * 2
    assert bitface.within(turned, radius=0)[2].tolist() == [3, 4, 5]
    assert not len(bitface.within(shifted(bits, axis=1, by=4), radius=0)[2])
    assert bitface.evaluate_templates(turned, gallery_labels=labels).summary.best_mate.max() == 0
    sides = {"gallery_labels": labels[:3], "probe_labels": labels[3:]}
    result = bitface.evaluate_templates(turned.unshifted[:3], turned[3:], **sides)
    assert result.summary.best_mate.max() == 0


def test_one_set_of_none_or_one():
    for n in (0, 1):
        codes = random_codes(n, 8)
        for given in codes, shifted(np.unpackbits(codes, axis=1), by=2):
            assert bitface.hamming(given).shape == (n, n)
            assert bitface.nearest(given)[1].shape == (n, 0)
            assert bitface.within(given, radius=64)[0].tolist() == [0] * (n + 1)


def test_a_matrix_past_two_billion_cells(tmp_path):
    """Only the last piece is scanned: the whole would write 8 GB."""
    n = 46_500
    matrix = np.memmap(tmp_path / "sparse", np.int32, "w+", shape=(n, n))
    codes = random_codes(n, 8)
    last = driver.Piece(slice(n - 9, n), slice(n - 600, n))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver.Job, "pieces", lambda *_: [last])
        bitface.hamming(codes, codes, out=matrix)
    assert_array_equal(matrix[last], reference(codes[last.probes], codes[last.gallery]))


def test_results_that_cannot_fit_are_refused_at_once():
    codes = np.broadcast_to(random_codes(1, 8), (10**7, 8))
    with pytest.raises(InputError, match="Use nearest"):
        bitface.hamming(codes, codes)
    with pytest.raises(InputError, match="smaller k"):
        bitface.nearest(codes, codes, k=10**6)
    with pytest.raises(InputError, match="More than 1,000 pairs"):
        bitface.within(codes, codes, radius=0, max_matches=1000)
    with pytest.raises(InputError, match="up to 16,777,216 bits"):
        bitface.hamming(*np.zeros((2, 2**21 + 1), np.uint8))


def test_more_matches_than_the_first_buffer_holds():
    offsets, _, indices = bitface.within(*np.zeros((2, 1100, 8), np.uint8), radius=0, threads=1)
    assert_array_equal(offsets, np.arange(1101) * 1100)
    assert_array_equal(indices, np.tile(np.arange(1100), 1100))


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("n_probes", [1, 9])
def test_matches_from_many_pieces_are_in_order(monkeypatch, masked, n_probes):
    monkeypatch.setattr(driver, "PIECE_NS", 10)
    monkeypatch.setattr(driver, "INLINE_NS", 1)
    rng = np.random.default_rng(0)
    sides = [naive.random_templates(rng, n, 12, masked, "clustered") for n in (n_probes, 2500)]
    expected = naive.within(bitface.fractional_hamming(*sides), np.float32(0.6))
    for found, right in zip(bitface.within(*sides, fraction=0.6), expected, strict=True):
        assert_array_equal(found, right)


@pytest.mark.parametrize(("n_probes", "n_gallery"), [(1, 3_000_000), (1000, 3000), (30_000, 100)])
@pytest.mark.parametrize("bound", [{"radius": 64}, {"fraction": 1}])
def test_within_peaks_below_twice_its_answer(n_probes, n_gallery, bound):
    sides = random_codes(n_probes, 8, 1), random_codes(n_gallery, 8)
    bitface.within(*sides, radius=0)
    tracemalloc.start()
    answer = bitface.within(*sides, **bound, threads=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(answer[2]) == n_probes * n_gallery
    assert peak < 2 * sum(part.nbytes for part in answer)


def test_the_advice_for_hashes_works():
    hashes = np.array([0, 1, 7], np.uint64)
    assert bitface.hamming(hashes[:1], hashes[2:]).tolist() == [[3]]
    assert bitface.hamming(hashes[:1], hashes[:, None]).tolist() == [[0, 1, 3]]
    assert bitface.hamming(hashes, hashes[None]).tolist() == [[0]]


def test_empty_sides_and_single_codes():
    codes, none = random_codes(3, 8), random_codes(0, 8)
    assert bitface.hamming(none, codes).shape == (0, 3)
    assert bitface.hamming(codes, none).shape == (3, 0)
    assert bitface.hamming(codes[0], codes[0]).tolist() == [[0]]
    assert bitface.nearest(none, codes)[1].shape == (0, 3)
    assert bitface.nearest(codes, none)[1].shape == (3, 0)
    assert bitface.nearest(codes, codes, exclude=[True] * 3)[1].shape == (3, 0)
    assert bitface.nearest(codes[1], codes, k=99, exclude=[0, 0, 2])[1].tolist() == [[1]]
    assert [part.tolist() for part in bitface.within(codes, none, 5)] == [[0] * 4, [], []]


def test_bits_templates_and_packed_arrays_mix():
    bits = np.random.default_rng(0).random((4, 70)) < 0.5
    templates, expected = bitface.pack(bits), (bits[:, None] != bits).sum(axis=2)
    for other in (bits, np.packbits(bits, axis=1), templates.words):
        assert_array_equal(bitface.hamming(templates, other), expected)
        assert_array_equal(bitface.hamming(other, bits), expected)
    dirty = Templates(templates.words | ~bitface.pack(np.ones(70)).words, 70)
    assert_array_equal(bitface.hamming(dirty, templates), expected)
    assert_array_equal(bitface.hamming(templates, dirty), expected)
    with pytest.raises(InputError, match="padding"):
        bitface.hamming(templates, dirty.words)


def test_fraction_includes_its_bound_without_masks():
    gallery = bitface.pack(np.tri(11, 10, -1))
    _, distances, indices = bitface.within(gallery[0], gallery, fraction=0.3)
    assert indices.tolist() == [0, 1, 2, 3]
    assert_array_equal(distances, np.float32([0, 0.1, 0.2, 0.3]), strict=True)


@pytest.mark.parametrize(("n_bits", "least"), [(64, 32), (200, 64), (2048, 512)])
def test_a_mostly_hidden_stranger_does_not_win_by_default(n_bits, least):
    shown = np.arange(n_bits) < np.array([[least - 1], [least]])
    gallery = bitface.pack(np.eye(2, n_bits, -1), shown)
    distances, indices = bitface.nearest(bitface.pack(np.zeros(n_bits)), gallery)
    assert indices.tolist() == [[1, 0]]
    assert_array_equal(distances, np.float32([[1 / least, 1]]))


@pytest.mark.parametrize("masked", [False, True])
def test_merged_shards_equal_one_search(masked):
    rng = np.random.default_rng(0)
    probes, gallery = (naive.random_templates(rng, n, 90, masked, "clustered") for n in (5, 99))
    parts = [(*bitface.nearest(probes, gallery[s : s + 33], 7), s) for s in (66, 0, 33)]
    merged = search.merge_nearest(
        [(distances, rows + start) for distances, rows, start in parts], 7
    )
    assert_array_equal(merged, bitface.nearest(probes, gallery, 7))
    parts = [(*bitface.within(probes, gallery[s : s + 33], fraction=0.5), s) for s in (0, 33, 66)]
    merged = search.merge_within([(*part, rows + start) for *part, rows, start in parts])
    for found, right in zip(merged, bitface.within(probes, gallery, fraction=0.5), strict=True):
        assert_array_equal(found, right, strict=True)


class PlainSearch:
    """The least that another device has to bring: scores, with none of the checks."""

    def __init__(self, checked):
        sides = (
            Templates(side.rows, side.n_bits, side.masks if side.masked else None)
            for side in (checked.probes, checked.gallery)
        )
        self.scores = naive.scores(*sides, checked.min_overlap)
        kept = np.unpackbits(checked.kept.view(np.uint8), bitorder="little")
        self.excluded = np.flatnonzero(kept == 0)

    def nearest(self, k):
        every = keys.make_keys(self.scores, np.arange(self.scores.shape[1]))
        return keys.lowest_keys([np.delete(every, self.excluded, axis=1)], k)

    def within(self, bound, limit):
        found = naive.within(self.scores.view(np.int32), bound, self.excluded)
        limit.add(len(found[2]))
        return found


@pytest.mark.parametrize("masked", [False, True])
def test_another_device_shares_the_ties_and_limits(monkeypatch, masked):
    rng = np.random.default_rng(0)
    sides = [naive.random_templates(rng, n, 90, masked, "clustered") for n in (5, 99)]

    def answers():
        with pytest.raises(InputError, match="More than 9 pairs"):
            bitface.within(*sides, fraction=1, max_matches=9)
        nearest = bitface.nearest(*sides, k=500, exclude=[3, 70])
        return *nearest, *bitface.within(*sides, fraction=0.1, exclude=[3, 70])

    expected = answers()
    monkeypatch.setattr(search, "_search_for", PlainSearch)
    for found, right in zip(answers(), expected, strict=True):
        assert_array_equal(found, right, strict=True)


CODES = random_codes(4, 16)
BITS = np.ones((3, 4, 2), bool)
HASHES = np.arange(9, dtype=np.uint64)
MASKED = Templates.from_packed(CODES, mask=CODES, fingerprint="one")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bitface.hamming(CODES.astype(int), CODES), "bitface.pack"),
        (lambda: bitface.hamming(CODES, None), "None, as OpenCV"),
        (lambda: bitface.fractional_hamming(MASKED, None), "None, as OpenCV"),
        (lambda: bitface.nearest(CODES, None), "None, as OpenCV"),
        (lambda: bitface.nearest(None, CODES), "None, as OpenCV"),
        (lambda: bitface.within(bitface.shifted(BITS, axis=0, by=1), None, 1), "None, as OpenCV"),
        (
            lambda: bitface.evaluate_templates(CODES, None, gallery_labels="aabb"),
            "together, or neither",
        ),
        (lambda: bitface.within(HASHES, HASHES, 5), r"from_hashes.*words\[None\]"),
        (lambda: bitface.nearest(HASHES[:1], HASHES), "both flat"),
        (lambda: bitface.nearest(HASHES[:, None], HASHES), r"from_hashes"),
        (lambda: bitface.nearest(HASHES, bitface.pack(np.ones(64))), r"from_hashes"),
        (lambda: bitface.nearest(HASHES[0], HASHES[:, None]), "from_hashes"),
        (lambda: bitface.nearest(HASHES.tolist(), HASHES), "from_hashes"),
        (lambda: bitface.nearest(HASHES.astype(np.int64), HASHES), "from_hashes"),
        (lambda: bitface.hamming(["ff00", "ff01"], ["ff00"]), "hex"),
        (lambda: bitface.hamming("ff00", CODES), "hex"),
        (lambda: bitface.pack(["ff00"]), "hex"),
        (lambda: Templates.from_packed(np.array(["ff00"], object)), "hex"),
        (lambda: bitface.hamming([b"ab"], CODES), "from_hashes"),
        (lambda: np.asarray(MASKED), r"\.unpack\(\).*\.words"),
        (lambda: np.concatenate([MASKED, MASKED]), "Templates.concatenate"),
        (lambda: bitface.pack(MASKED), "Templates are not"),
        (lambda: bitface.Binariser(2).encode(MASKED), "Templates are not"),
        (lambda: bitface.hamming(CODES.tolist(), CODES), "not list"),
        (lambda: bitface.hamming(CODES.view(">u8"), CODES.view(">u8")), "not dtype >u8"),
        (lambda: bitface.hamming(CODES.reshape(4, 4, 4), CODES), "shape"),
        (lambda: bitface.hamming(CODES, CODES.view(np.uint64)), "one dtype"),
        (lambda: bitface.hamming(CODES, CODES[:, 1:]), "128 bits .* 120"),
        (lambda: bitface.hamming(MASKED, CODES[:, 1:]), "120 bits"),
        (lambda: bitface.hamming(MASKED, bitface.pack(np.ones(127))), "127"),
        (lambda: bitface.hamming(MASKED, Templates(MASKED.words, 128, None, "two")), "systems"),
        (lambda: bitface.hamming(CODES, CODES, np.zeros((4, 4))), "int32"),
        (lambda: bitface.hamming(CODES, CODES, np.zeros((4, 3), np.int32)), "shape"),
        (lambda: bitface.hamming(CODES, CODES, np.zeros((4, 4), np.int32).T), "contiguous"),
        (lambda: bitface.hamming(CODES, CODES, unaligned(np.zeros((4, 4), np.int32))), "writable"),
        (lambda: bitface.hamming(CODES, CODES, CODES.view(np.int32)), "shares memory"),
        (lambda: bitface.hamming(CODES, dtype=np.int8), "up to 128, such as uint8"),
        (lambda: bitface.hamming(CODES, out=np.zeros((4, 4), np.int8)), "up to 128"),
        (lambda: bitface.hamming(CODES, dtype=bool), "integer type"),
        (lambda: bitface.hamming(CODES, dtype="wide"), "integer type"),
        (lambda: bitface.hamming(CODES, out=np.zeros((4, 4), int), dtype="u2"), "uint16 array"),
        (lambda: bitface.hamming(CODES, CODES, threads=0), "threads"),
        (lambda: bitface.within(HASHES, radius=5), r"from_hashes"),
        (lambda: bitface.within(CODES, 40), "by name"),
        (lambda: shifted(BITS, by=1, axis=2), r"within a code of shape \(4, 2\)"),
        (lambda: shifted(BITS, by=2), "halfway round axis 1"),
        (lambda: shifted(BITS, by=-1), "by must"),
        (lambda: bitface.nearest(bitface.pack(BITS), shifted(BITS, by=1)), "Only the probes"),
        (lambda: bitface.fractional_hamming(*[shifted(BITS, by=1)] * 2), "Only the probes"),
        (lambda: bitface.fractional_hamming(CODES, CODES), "takes Templates"),
        (lambda: bitface.fractional_hamming(MASKED, MASKED, min_overlap=0.5), "number of bits"),
        (lambda: bitface.nearest(CODES, CODES, k=0), "k must"),
        (lambda: bitface.nearest(CODES, CODES, exclude=[4]), "0 to 3"),
        (lambda: bitface.nearest(CODES, CODES, exclude=[True]), "a boolean for each"),
        (lambda: bitface.within(CODES, CODES), "either"),
        (lambda: bitface.within(CODES, CODES, radius=0.3), "fraction="),
        (lambda: bitface.within(CODES, CODES, fraction=float("nan")), "0 to 1"),
        (lambda: bitface.within(MASKED, CODES, radius=3), "take fraction="),
    ],
)
def test_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_hashes_as_integers_are_not_compared_in_another_byte_order():
    values = np.array([[1], [2**63]], np.uint64)
    with pytest.raises(InputError, match="both sides through"):
        bitface.hamming(values, Templates.from_hashes(values.ravel(), n_bits=64))
