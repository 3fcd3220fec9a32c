"""The real host code and kernel source give the processor's answers."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bitface
from bitface import InputError
from bitface.matching.gpu import driver, search, shifted
from tests.gpu.support import assert_same, assert_searches_agree
from tests.matching.naive import random_templates

pytestmark = pytest.mark.usefixtures("cupy")


@pytest.fixture
def rng():
    return np.random.default_rng(17)


@pytest.fixture
def scans(monkeypatch):
    """The visits and the room of each scan."""
    seen, scan = [], driver.Batch.scan

    def recording(batch, visits, bounds, starts):
        seen.append((visits, int(starts[-1])))
        return scan(batch, visits, bounds, starts)

    monkeypatch.setattr(driver.Batch, "scan", recording)
    return seen


@pytest.mark.parametrize(
    ("n_probes", "n_rows", "n_bits", "k"),
    [
        (1, 1, 1, 1),
        (3, 31, 63, 40),
        (17, 333, 296, 10),
        (40, 33, 511, 2),
        (300, 1111, 512, 1),
        (65, 900, 1024, 50),
        (9, 64, 513, 64),
        (33, 500, 2555, 10),
    ],
)
@pytest.mark.parametrize("kind", ["random", "clustered", "ramp"])
def test_odd_sizes_and_widths(rng, n_probes, n_rows, n_bits, k, kind):
    probes, gallery = (random_templates(rng, n, n_bits, kind=kind) for n in (n_probes, n_rows))
    assert_searches_agree(probes, gallery, k)


@pytest.mark.parametrize("masked", [(True, True), (True, False), (False, True)])
@pytest.mark.parametrize(
    ("n_probes", "n_bits", "k", "min_overlap"),
    [(21, 800, 10, None), (21, 1024, 9, 500), (5, 125, 301, 0), (40, 1601, 3, None)],
)
def test_masks(rng, masked, n_probes, n_bits, k, min_overlap):
    probes = random_templates(rng, n_probes, n_bits, masked[0])
    gallery = random_templates(rng, 301, n_bits, masked[1])
    assert_searches_agree(probes, gallery, k, min_overlap=min_overlap)


def test_masked_codes_too_wide_for_a_margin_of_32_bits(rng):
    bits = rng.random((12, 300_001)) < np.linspace(0, 1, 12)[:, None]
    gallery = bitface.pack(bits, rng.random(bits.shape) < 0.99)
    assert_searches_agree(gallery[::5], gallery, 11)


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("share", [0.01, 0.7, 0.995])
def test_excluded_rows(rng, masked, share):
    probes, gallery = (random_templates(rng, n, 100, masked) for n in (5, 999))
    excluded = rng.random(999) < share
    assert_searches_agree(probes, gallery, 10, exclude=excluded)
    assert_searches_agree(probes, gallery, 3, exclude=np.flatnonzero(excluded))


@pytest.mark.parametrize(("masked", "k"), [(False, 5), (False, 500), (True, 5)])
def test_one_set(rng, monkeypatch, masked, k):
    monkeypatch.setattr(driver, "BATCH_PROBES", 16)
    templates = random_templates(rng, 75, 100, masked, "clustered")
    templates = bitface.Templates.concatenate([templates, templates[:3]])
    assert_searches_agree(templates, None, k)
    assert_searches_agree(templates, None, k, exclude=[0, 17, 40])


@pytest.mark.parametrize("masked", [False, True])
def test_shifted_probes(rng, monkeypatch, masked):
    monkeypatch.setattr(shifted, "SHIFTS_AT_ONCE", 16)
    gallery = random_templates(rng, 150, 100, masked)
    bits = np.roll(gallery[:7].unpack(), 2, axis=1)
    probes = bitface.shifted(bits, mask=rng.random(bits.shape) < 0.9 if masked else None, by=2)
    for k in 1, 9, 150:
        assert_searches_agree(probes, gallery, k, exclude=[3])
    on_gpu = gallery.to("cuda")
    assert bitface.nearest(probes, on_gpu[:0])[1].shape == (7, 0)
    for fraction in 0.4, 1:
        count = len(bitface.within(probes, gallery, fraction=fraction)[2])
        assert len(bitface.within(probes, on_gpu, fraction=fraction, max_matches=count)[2]) == count
        with pytest.raises(InputError, match=f"More than {count - 1:,} pairs"):
            bitface.within(probes, on_gpu, fraction=fraction, max_matches=count - 1)


def test_a_gallery_from_far_to_near_is_read_at_most_twice(rng, scans):
    probes, gallery = (random_templates(rng, n, 512) for n in (1, 30_000))
    gallery = gallery[np.argsort(-bitface.hamming(probes, gallery)[0])]
    assert_same(bitface.nearest(probes, gallery.to("cuda")), bitface.nearest(probes, gallery))
    assert len(scans) <= 4
    assert sum(len(visits) for visits, _ in scans) <= 2 * 30_000 / 32


def test_a_pass_that_overflows_runs_again_in_the_same_room(rng, scans):
    """Only the tiles that are visited first are far from the probe."""
    probes, gallery = (random_templates(rng, n, 512) for n in (1, 3000))
    gallery.words[:] = probes.words
    gallery.words[:32] = gallery.words[59 * 32 : 60 * 32] = ~probes.words
    assert_same(bitface.nearest(probes, gallery.to("cuda"), 1), bitface.nearest(probes, gallery, 1))
    assert len({visits.start for visits, _ in scans}) < len(scans)
    assert len({room for _, room in scans}) == 1


@pytest.mark.parametrize("masked", [False, True])
def test_small_batches_and_launches_change_nothing(rng, monkeypatch, masked):
    for module, name, value in (
        (search, "BATCH_KEYS", 1500),
        (driver, "BATCH_PROBES", 16),
        (search, "FIRST_PAIRS", 1),
        (driver, "LAUNCH_BITS", 1 << 20),
        (bitface._runtime.cuda, "COPIED_AT_ONCE", 1000),
    ):
        monkeypatch.setattr(module, name, value)
    probes, gallery = (random_templates(rng, n, 100, masked, "ramp") for n in (19, 1700))
    assert_searches_agree(probes, gallery, 7)
    assert_searches_agree(probes[:2], gallery, 1700)
    options = {"fraction": 0.05 if masked else 0.3}
    found = bitface.within(probes, gallery.to("cuda"), **options)
    assert_same(found, bitface.within(probes, gallery, **options))


def test_nothing_to_search(rng):
    some = random_templates(rng, 5, 100)
    for probes, gallery, exclude in (
        (some[:0], some, None),
        (some, some[:0], None),
        (some, bitface.Templates.of_any_width(), None),
        (some, some, range(5)),
    ):
        for function in bitface.nearest, bitface.within:
            found = function(probes, gallery.to("cuda"), 3, exclude=exclude)
            assert_same(found, function(probes, gallery, 3, exclude=exclude))
    assert_same(
        bitface.within(some[:2], some[2:].to("cuda"), 0), bitface.within(some[:2], some[2:], 0)
    )


def test_too_many_matches_are_refused_before_the_scan_ends(rng, monkeypatch, scans):
    monkeypatch.setattr(search, "FIRST_PAIRS", 1000)
    probes, gallery = random_templates(rng, 10, 100), random_templates(rng, 5000, 100).to("cuda")
    with pytest.raises(InputError, match="More than 500 pairs"):
        bitface.within(probes, gallery, 100, max_matches=500)
    assert scans == [(range(3), 0)]
    assert len(bitface.within(probes, gallery[:50], 100, max_matches=500)[2]) == 500


def test_rows_erased_after_they_set_a_bound(monkeypatch):
    """The second pass overflows with the probe's copies. Their bound must not hide row 2,999."""
    bits = np.ones((3000, 512), bool)
    bits[:32] = bits[59 * 32 : 60 * 32] = bits[-1, :5] = False
    probe, gallery = bitface.pack(bits[40]), bitface.pack(bits).to("cuda")
    scan = driver.Batch.scan

    def scan_then_erase(batch, visits, *arguments):
        found = scan(batch, visits, *arguments)
        if visits.start:
            gallery.codes[:-1] = 0
        return found

    monkeypatch.setattr(driver.Batch, "scan", scan_then_erase)
    assert [part.item() for part in bitface.nearest(probe, gallery, 1)] == [5, 2999]


def test_ctrl_c_waits_for_one_launch_and_spoils_nothing(rng, monkeypatch):
    probes, gallery = (random_templates(rng, n, 100) for n in (10, 5000))
    on_gpu, visited = gallery.to("cuda"), []

    def interrupted(grid, block, arguments):
        visited.append(int(arguments[7]))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(driver, "LAUNCH_BITS", 5 * 16 * 32 * 512)
        patch.setattr(driver, "_kernel", lambda *_: interrupted)
        with pytest.raises(KeyboardInterrupt):
            bitface.within(probes, on_gpu, 30)
    assert visited == [5]
    assert_same(bitface.nearest(probes, on_gpu), bitface.nearest(probes, gallery))


def test_threads_share_a_gallery(rng):
    gallery = random_templates(rng, 700, 100)
    on_gpu, parts = gallery.to("cuda"), [gallery[n : n + 9] for n in range(8)]
    with ThreadPoolExecutor(4) as pool:
        for probes, found in zip(
            parts, pool.map(bitface.nearest, parts, [on_gpu] * 8), strict=True
        ):
            assert_same(found, bitface.nearest(probes, gallery))


def test_working_memory_does_not_grow_with_the_probes(rng, emulator, monkeypatch):
    monkeypatch.setattr(search, "BATCH_KEYS", 2000)
    gallery, card = random_templates(rng, 200, 100).to("cuda"), emulator.cards[0]
    probes = random_templates(rng, 200, 100)
    bitface.nearest(probes, gallery, 200)
    bitface.within(probes, gallery, 100)
    assert card.peak - card.used < 8 * 8 * 2000  # Either answer has 40,000 keys.


def test_one_set_scores_each_pair_once(rng, emulator):
    codes, card = random_templates(rng, 1000, 64).to("cuda"), emulator.cards[0]
    bitface.within(codes, radius=0)
    once, card.products = card.products, 0
    bitface.within(random_templates(rng, 1000, 64), codes, radius=0)
    assert 0.5 < once / card.products < 0.6
