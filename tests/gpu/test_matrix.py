"""Matrices and tallies on a GPU equal the processor's."""

import dataclasses

import numpy as np
import pytest

import bitface
from bitface import InputError
from bitface._runtime import cuda
from bitface.matching import tally
from bitface.matching.gpu import driver, matrix
from tests.gpu.support import assert_same
from tests.matching.naive import random_templates

pytestmark = pytest.mark.usefixtures("cupy")


@pytest.fixture
def rng():
    return np.random.default_rng(28)


@pytest.mark.parametrize(
    ("n_probes", "n_rows", "n_bits", "dtype"),
    [
        (1, 1, 1, None),
        (70, 129, 100, np.int8),
        (70, 130, 1024, np.uint16),
        (9, 191, 1537, np.int64),
        (0, 5, 64, None),
        (5, 0, 64, None),
    ],
)
def test_matrices_of_odd_sizes(rng, n_probes, n_rows, n_bits, dtype):
    probes, gallery = (random_templates(rng, n, n_bits) for n in (n_probes, n_rows))
    expected = bitface.hamming(probes, gallery, dtype=dtype)
    for here, there in ("cpu", "cuda"), ("cuda", "cuda"), ("cuda", "cpu"):
        found = bitface.hamming(probes.to(here), gallery.to(there), dtype=dtype)
        assert isinstance(found, np.ndarray) == (here == "cpu")
        assert_same([found], [expected])


@pytest.mark.parametrize("masked", [(False, False), (True, True), (True, False), (False, True)])
def test_masks_fractions_and_shifts(rng, monkeypatch, masked):
    monkeypatch.setattr(matrix, "BAND_BYTES", 3000)
    monkeypatch.setattr(driver, "LAUNCH_BITS", 1 << 20)
    probes, gallery = (
        random_templates(rng, n, 100, m) for n, m in zip((15, 97), masked, strict=True)
    )
    turned = bitface.shifted(probes.unpack(), probes.unpack_mask() if masked[0] else None, by=1)
    for some in probes, turned:
        assert_same([bitface.hamming(some, gallery.to("cuda"))], [bitface.hamming(some, gallery)])
        found = bitface.fractional_hamming(some, gallery.to("cuda"), min_overlap=50)
        assert_same([found], [bitface.fractional_hamming(some, gallery, min_overlap=50)])


def test_one_set_and_out(cupy, rng):
    codes = random_templates(rng, 14, 100)
    on_gpu, expected = codes.to("cuda"), bitface.hamming(codes, dtype=np.int8)
    assert_same([bitface.fractional_hamming(on_gpu)], [bitface.fractional_hamming(codes)])
    for out in np.empty((14, 14), np.int8), cupy.empty((14, 14), np.int8):
        assert bitface.hamming(on_gpu, out=out) is out
        assert_same([out], [expected])
    for out in cupy.empty((14, 13), np.int8), cupy.empty((14, 28), np.int8)[:, ::2]:
        with pytest.raises(InputError, match="out must"):
            bitface.hamming(on_gpu, out=out)
    with pytest.raises(InputError, match="on the gallery's GPU"):
        bitface.hamming(codes, out=cupy.empty((14, 14), np.int8))


def assert_tallies_agree(probes, gallery, *ids, **options):
    on_gpu = gallery.to("cuda")
    found = tally(on_gpu if probes is gallery else probes, on_gpu, *ids, **options)
    expected = tally(probes, gallery, *ids, **options)
    assert_same(dataclasses.astuple(found), dataclasses.astuple(expected))


@pytest.mark.parametrize("kind", ["random", "clustered"])
@pytest.mark.parametrize(
    ("n_probes", "n_rows", "n_bits", "n_people"),
    [(1, 1, 1, 1), (70, 900, 8, 300), (70, 900, 1024, 4), (20, 1300, 1537, 90), (3, 70, 12_000, 9)],
)
def test_the_tally(rng, monkeypatch, n_probes, n_rows, n_bits, n_people, kind):
    monkeypatch.setattr(driver, "LAUNCH_BITS", 1 << 25)
    probes, gallery = (random_templates(rng, n, n_bits, kind=kind) for n in (n_probes, n_rows))
    ids = rng.integers(0, n_people + 2, n_probes), rng.integers(0, n_people, n_rows)
    assert_tallies_agree(probes, gallery, *ids)


@pytest.mark.parametrize("masked", [False, True])
def test_the_tally_of_one_set(rng, monkeypatch, masked):
    monkeypatch.setattr(driver, "BATCH_PROBES", 128)
    codes, ids = (
        random_templates(rng, 150, 100, masked)[np.arange(300) % 150],
        rng.integers(0, 99, 300),
    )
    assert_tallies_agree(codes, codes, ids, ids, same_set=True)


def test_an_evaluation_runs_on_the_card(emulator, rng):
    codes, labels = random_templates(rng, 60, 100), np.arange(60) // 3
    expected = bitface.evaluate_templates(codes, gallery_labels=labels)
    for gallery in codes.to("cuda"), cuda.to_gpu(codes.words):
        emulator.cards[0].products = 0
        found = bitface.evaluate_templates(gallery, gallery_labels=labels)
        assert emulator.cards[0].products
        assert (found.d_prime, found.eer, found.rank1) == (
            expected.d_prime,
            expected.eer,
            expected.rank1,
        )
