import numpy as np
import pytest

from bitface._runtime.blas import one_blas_thread
from bitface.systems.binariser import Binariser
from bitface.systems.deep.bits import REACH, shaped_signs, shortening_signs
from bitface.systems.random_bits import random_signs
from bitface.systems.vectors import unit_rows


def units(count, dimensions, seed=0):
    return unit_rows(np.random.default_rng(seed).standard_normal((count, dimensions)))


def slow_shaped_signs(vector, binariser, tosses):
    """Tries every flip in turn, and keeps the best for as long as one helps."""
    directions = unit_rows(binariser.matrix.T.astype(float))
    signs = np.where(tosses != 0, tosses, np.where(binariser.signs(vector)[0], 1, -1))
    free = np.flatnonzero(tosses == 0)
    aim = REACH * len(free) * np.sqrt(2 / np.pi / len(vector)) * vector
    for _ in vector:
        options = [signs] + [np.where(np.arange(len(signs)) == i, -signs, signs) for i in free]
        signs = min(options, key=lambda option: np.linalg.norm(option @ directions - aim))
    return signs > 0


@pytest.mark.parametrize("share", [0, 0.3, 1])
@pytest.mark.parametrize("table_bits", [0, 96])
def test_shaped_signs_are_those_of_the_slow_search(share, table_bits, monkeypatch):
    monkeypatch.setattr("bitface.systems.deep.bits.MAX_TABLE_BITS", table_bits)
    vectors, binariser = units(8, 12), Binariser(12, 96, seed=table_bits)  # Not yet cached.
    tosses = np.array([random_signs(vector, share, 96) for vector in vectors])
    expected = [slow_shaped_signs(v, binariser, t) for v, t in zip(vectors, tosses, strict=True)]
    found = shaped_signs(vectors, binariser, tosses if share else None)
    np.testing.assert_array_equal(found, expected)
    assert (found != binariser.signs(vectors)).any()


@one_blas_thread()
def test_shaped_bits_measure_angles_more_closely_than_plain_signs():
    first, second, binariser = units(300, 128), units(300, 128, seed=1), Binariser(128, 1024)

    def unexplained(signs):
        distances = (signs(first) != signs(second)).mean(axis=1)
        return 1 - np.corrcoef(distances, np.vecdot(first, second))[0, 1] ** 2

    assert unexplained(lambda v: shaped_signs(v, binariser)) < unexplained(binariser.signs) * 0.7


def test_short_codes_are_plain_signs():
    vectors, binariser = units(5, 128), Binariser(128, 256)
    np.testing.assert_array_equal(shaped_signs(vectors, binariser), binariser.signs(vectors))


def test_coin_tosses_are_fair_repeatable_and_unrelated_between_crops():
    crop = np.zeros((112, 112, 3), np.uint8)
    other = crop.copy()
    other[0, 0, 0] = 1
    first, second = (random_signs(one, 0.25, 16_384) for one in (crop, other))
    np.testing.assert_array_equal(first, random_signs(crop.copy(), 0.25, 16_384))
    assert [np.mean(first == 1), np.mean(first == -1)] == pytest.approx([0.125] * 2, abs=0.01)
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.03


@pytest.mark.parametrize("length", [1, 0.95, 0.9])
@one_blas_thread()
def test_a_few_flips_scale_the_similarities_to_strangers(length):
    vectors, others, binariser = units(100, 128), units(100, 128, seed=1), Binariser(128, 1024)
    forced = np.array([shortening_signs(vector, length, binariser) for vector in vectors])
    assert np.count_nonzero(forced, axis=1).max() <= 200 * (1 - length)
    whole, short = (2.0 * shaped_signs(vectors, binariser, signs) - 1 for signs in (None, forced))
    strangers = 2.0 * shaped_signs(others, binariser).T - 1
    assert np.std(short @ strangers) / np.std(whole @ strangers) == pytest.approx(length, abs=0.015)
