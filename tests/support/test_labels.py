import numpy as np
import pytest

from bitface._support.labels import number_labels


@pytest.mark.parametrize("loosely", [False, True])
def test_unicode_forms_and_no_break_spaces_are_one_person(loosely):
    spellings = ["Zo\u00eb Li", "Zoe\u0308 Li", "Zo\u00eb\u00a0Li", "Zoe\u0308\u202fLi"]
    others = ["Zoe Li", "Zo\u00ebLi", "x\u00b2", "x2", 2]
    ids, distinct = number_labels(spellings + others, loosely=loosely)
    assert ids.tolist() == [0, 0, 0, 0, 1, 2, 3, 4, 5]
    assert distinct == spellings[:1] + others


def test_many_whole_numbers_are_numbered_as_text_is():
    sides = [np.random.default_rng(seed).integers(-400, 400, 900) for seed in (0, 1)]
    *ids, distinct = number_labels(*sides)
    *expected, names = number_labels(*(side.astype(str) for side in sides))
    assert [one.tolist() for one in ids] == [one.tolist() for one in expected]
    assert distinct == list(map(int, names))
    assert number_labels([2**70, 5] * 900)[1] == [2**70, 5]
