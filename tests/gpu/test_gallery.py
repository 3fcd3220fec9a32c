"""A gallery's copy on a GPU follows its files."""

import pickle

import numpy as np
import pytest

import bitface
from bitface import Gallery, InputError
from bitface.gallery.storage import device
from bitface.matching.gpu import driver
from tests.gpu.support import assert_same
from tests.matching.naive import random_templates


@pytest.fixture
def rows():
    return random_templates(np.random.default_rng(3), 400, 100)


@pytest.fixture
def plain(tmp_path):
    with Gallery.create(tmp_path / "gallery", n_bits=100) as gallery:
        yield gallery


def assert_agree(on_gpu, plain, probes):
    assert_same(on_gpu.nearest(probes, 7), plain.nearest(probes, 7))
    assert_same(on_gpu.within(probes, fraction=0.4), plain.within(probes, fraction=0.4))


def held(gallery):
    return gallery._storage.device_copy._rows


def test_it_follows_its_own_changes_and_those_of_others(cupy, plain, rows, monkeypatch):
    monkeypatch.setattr(device, "SPARE_ROWS", 50)
    probes = bitface.Templates.concatenate([rows[:8], bitface.pack(np.zeros(100, bool))])
    masked = random_templates(np.random.default_rng(4), 5, 100, masked=True)
    with Gallery.open(plain.path, device="cuda") as on_gpu:
        for change in (
            lambda: None,
            lambda: on_gpu.add(rows[:30]),
            lambda: plain.add(rows[30:40]),
            lambda: on_gpu.remove(ids=[0, 35]),
            lambda: plain.add(rows[40:]),  # Past the spare rows.
            lambda: (plain.add(rows[:3]), on_gpu.remove(ids=[1, 400])),
            lambda: plain.remove(ids=[2]),
            lambda: on_gpu.add(masked),
            lambda: plain.add(rows[:3]),
            lambda: plain.remove(ids=range(403, 408)),  # The last masks go.
            plain.compact,
            lambda: (on_gpu.remove(ids=[5]), on_gpu.compact(), on_gpu.remove(ids=[9])),
        ):
            change()
            assert_agree(on_gpu, plain, probes)
            assert not held(on_gpu).codes.get()[plain._storage.snapshot().removed].any()


def test_searches_run_on_the_copy(cupy, plain, rows):
    plain.add(rows, np.arange(400) // 2)
    with Gallery.open(plain.path, device="cuda") as on_gpu:
        assert on_gpu.device == pickle.loads(pickle.dumps(on_gpu)).device == "cuda:0"
        assert repr(on_gpu).endswith("device='cuda:0')")
        probes = rows[10:15]
        assert on_gpu.identify_all(probes, threshold=9) == plain.identify_all(probes, threshold=9)
        found = on_gpu.nearest(cupy.asarray(probes.words))
        assert isinstance(found[0], cupy.ndarray)
        assert_same(found, plain.nearest(probes))
        held(on_gpu).write(0, rows[10])
        assert on_gpu.nearest(rows[10], 1)[1] == [[0]]
        assert on_gpu.within(rows[10], 0)[2].tolist() == [0, 10]
        assert on_gpu.identify(rows[10], threshold=9).label == 0


def test_removing_zeroes_at_once_and_closing_zeroes_all(cupy, plain):
    plain.add(bitface.pack(np.ones((9, 100), bool), np.arange(100) > 0))
    on_gpu = Gallery.open(plain.path, device="cuda")
    arrays = held(on_gpu).codes, held(on_gpu).masks
    on_gpu.remove(ids=[4])
    for array in arrays:
        assert np.flatnonzero(array.get().any(axis=1)).tolist() == [0, 1, 2, 3, 5, 6, 7, 8]
    still_searched = on_gpu._storage.snapshot().searched[2:]
    on_gpu.close()
    assert arrays[0].get().any()
    del still_searched
    assert not any(array.get().any() for array in arrays)


@pytest.mark.parametrize("function", ["nearest", "within"])
@pytest.mark.parametrize("removed", [range(200), range(390, 400)])
def test_a_removal_between_two_scans(cupy, plain, rows, monkeypatch, function, removed):
    """A zeroed row leaves the first probes, and comes near the last."""
    plain.add(rows)
    probes = bitface.Templates.concatenate([rows[::100], bitface.pack(np.zeros(100, bool))])
    on_gpu, scan = Gallery.open(plain.path, device="cuda"), driver.Batch.scan

    def scan_then_remove(*arguments):
        found = scan(*arguments)
        on_gpu.remove(ids=removed)
        return found

    monkeypatch.setattr(driver.Batch, "scan", scan_then_remove)
    found = getattr(on_gpu, function)(probes, 2)
    assert_same(found, getattr(plain, function)(probes, 2))


def test_enrolling_from_a_gpu(cupy, plain, rows):
    for source in rows.to("cuda"), cupy.asarray(rows.words):
        assert_same([plain.templates(plain.add(source)).words], [rows.words])


def test_a_full_card_refuses_to_search_but_loses_nothing(emulator, plain, rows):
    plain.add(rows[:100])
    emulator.cards[0].total = 100 * 64 - 1
    with pytest.raises(InputError, match="A copy of 100 templates of 100 bits needs"):
        Gallery.open(plain.path, device="cuda")
    emulator.cards[0].total = 100 * (64 + 16) + 100  # With room for the packed rows on their way.
    on_gpu = Gallery.open(plain.path, device="cuda")
    on_gpu.add(rows[100:])
    on_gpu.remove(ids=[5, 200])
    with pytest.raises(InputError, match="A copy of 400 templates"):
        on_gpu.nearest(rows[0])
    emulator.cards[0].total = 1 << 20
    assert_agree(on_gpu, plain, rows[:9])
