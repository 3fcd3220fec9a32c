"""The join behind `within`, against the plain reference, whichever parts it is given."""

import tracemalloc

import numpy as np
import pytest

import bitface
from bitface import InputError, Templates
from bitface.matching import driver, join, matches
from bitface.matching.query import MatchLimit
from tests.matching import naive
from tests.matching.test_arrays import LAYOUTS
from tests.matching.test_kernels import assert_same

WIDTHS = [1, 5, 8, 20, 32, 63, 64, 65, 100, 128, 256, 300, 1024]
KINDS = ["uniform", "skewed", "constant bits", "clusters", "equal", "repeated words"]


def hashes(rng, n, n_bits, kind):
    """A fifth of the rows are noisy copies of others."""
    levels = {
        "skewed": rng.beta(0.5, 0.5, n_bits),
        "constant bits": rng.choice([0, 0.5, 1], n_bits),
    }
    bits = rng.random((n, n_bits)) < levels.get(kind, 0.5)
    if kind == "repeated words":  # They cancel in a fold.
        bits = bits[:, np.arange(n_bits) % 32]
    copies = rng.random(n) < {"clusters": 0.9, "equal": 0.6}.get(kind, 0.2)
    originals = rng.integers(0, min(n, 3) if kind in ("clusters", "equal") else n, n)
    noise = rng.random((n, n_bits)) < rng.random((n, 1)) * 0.15 * (kind != "equal")
    return bitface.pack(np.where(copies[:, None], bits[originals] ^ noise, bits))


@pytest.fixture
def joins(monkeypatch):
    """Lists the joins that run."""
    calls, run = [], join.Join.run
    monkeypatch.setattr(join.Join, "run", lambda *given: calls.append(run(*given)))
    return calls


@pytest.fixture
def any_parts(monkeypatch, joins):
    """Always join, with parts drawn at random."""
    rng = np.random.default_rng(0)

    def plan(self, _scan_ns):
        n_parts = int(rng.integers(self.radius // 3 + 1, self.radius + 2))
        return self.parts(self._sample[1], n_parts, int(rng.choice([1, 3, 8, 11, 16]))), 1e3

    monkeypatch.setattr(join, "LEAST_SCAN_NS", 1e-9)
    monkeypatch.setattr(join.Join, "plan", plan)
    yield
    assert joins


@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_is_the_references(monkeypatch, any_parts, kind):
    rng = np.random.default_rng(KINDS.index(kind))
    for n_bits in WIDTHS:
        codes = hashes(rng, rng.integers(2, 700), n_bits, kind)
        cut = rng.integers(1, len(codes))
        radius = int(rng.integers(0, min(n_bits // 6 + 3, n_bits + 1, 45)))
        monkeypatch.setattr(join, "CHUNK_ROWS", rng.choice([64, 2**20]))
        monkeypatch.setattr(driver, "PIECE_NS", rng.choice([1e2, 1e9]))
        monkeypatch.setattr(matches, "FIRST_ROOM", rng.choice([5, 2**16]))
        options = {"radius": radius, "threads": int(rng.integers(1, 4))}
        excluded = rng.random(len(codes)) < rng.choice([0, 0.3, 0.9])
        scores = naive.hamming(codes, codes)
        expected = naive.within_one_set(scores, radius, np.flatnonzero(excluded))
        assert_same(bitface.within(codes, exclude=excluded, **options), expected)
        expected = naive.within(scores[:cut, cut:], radius, np.flatnonzero(excluded[cut:]))
        found = bitface.within(codes[:cut], codes[cut:], exclude=excluded[cut:], **options)
        assert_same(found, expected)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("n_bits", "dtype"), [(72, np.uint8), (128, np.uint64)])
def test_any_layout(any_parts, layout, n_bits, dtype):
    codes = hashes(np.random.default_rng(0), 300, n_bits, "skewed")
    given = LAYOUTS[layout](codes.words.view(np.uint8)[:, : n_bits // 8].copy().view(dtype))
    expected = naive.within(naive.hamming(codes, codes), 7)
    assert_same(bitface.within(codes, given, 7), expected)


def test_max_matches_counts_each_pair_once(any_parts):
    codes = np.zeros((100, 8), np.uint8)
    assert len(bitface.within(codes, radius=5, max_matches=4950)[2]) == 4950
    with pytest.raises(InputError, match="More than 4,949 pairs"):
        bitface.within(codes, radius=5, max_matches=4949)


def test_a_gallery_joins_without_its_removed_rows(any_parts, tmp_path):
    codes = hashes(np.random.default_rng(0), 300, 64, "skewed")
    with bitface.Gallery.create(tmp_path / "hashes", n_bits=64) as gallery:
        gallery.add(codes, np.arange(300) % 7)
        gallery.remove(label=3)
        expected = naive.within(naive.hamming(codes, codes), 9, np.arange(3, 300, 7))
        assert_same(gallery.within(codes, 9), expected)


@pytest.mark.parametrize(
    ("n_varied", "radius", "is_joined"), [(64, 3, True), (40, 3, True), (64, 20, False)]
)
def test_the_data_choose_the_method(monkeypatch, joins, n_varied, radius, is_joined):
    codes = np.random.default_rng(0).integers(0, 2**n_varied, (40_000, 1), np.uint64)
    codes[::50] = codes[1::50] ^ 5
    found = bitface.within(codes, radius=radius, threads=2)
    assert bool(joins) == is_joined or not join.HAS_BYTE_POPCOUNT
    monkeypatch.setattr(join, "LEAST_SCAN_NS", np.inf)
    assert_same(found, bitface.within(codes, radius=radius))


def test_equal_codes_and_masks_are_left_to_the_scan(joins):
    with pytest.raises(InputError, match="More than 9 pairs"):
        bitface.within(np.zeros((40_000, 8), np.uint8), radius=3, max_matches=9, threads=1)
    codes = np.random.default_rng(0).integers(0, 256, (20_000, 8), np.uint8)
    bitface.within(Templates.from_packed(codes, mask=~codes[::-1]), fraction=0.02, threads=1)
    assert not joins


def test_memory_stays_under_four_times_the_codes(monkeypatch, joins):
    monkeypatch.setattr(matches, "FIRST_ROOM", 1000)
    codes = np.random.default_rng(0).integers(0, 2**64, (2_000_000, 1), np.uint64)
    bitface.within(codes[:100_000], radius=3, threads=1)
    tracemalloc.start()
    bitface.within(codes, radius=3, threads=8)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(joins) == 2
    assert peak < 4 * codes.nbytes


def test_a_crowded_bucket_is_shared_among_pieces_that_ctrl_c_can_stop(monkeypatch):
    codes = np.random.default_rng(0).integers(0, 2**64, (300_000, 1), np.uint64)
    codes[::150] = 0
    counts = []

    def add(_limit, count):
        counts.append(count)
        if len(counts) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(driver, "PIECE_NS", 1e5)
    monkeypatch.setattr(MatchLimit, "add", add)
    monkeypatch.setattr(driver.Job, "scan", None)
    with pytest.raises(KeyboardInterrupt):
        bitface.within(codes, radius=3, threads=1)
    assert len(counts) == 3
    assert max(counts) < 2000**2 / 2 / 3
