"""Slips that are easy to make in Python each get a message that says what to do."""

import numpy as np
import pytest

import bitface

CODES = bitface.pack(np.eye(4, dtype=bool))
SCORES = [[1, 5], [6, 2]]

MISTAKES = {
    "its own argument": lambda people: bitface.evaluate(people.split(1)),
    "evaluate_templates": lambda people: bitface.evaluate(CODES, CODES),
    "system.encode": lambda people: bitface.evaluate_templates(people, gallery_labels=[]),
    "Packed codes are": lambda people: bitface.evaluate_templates(
        [[1, 2], [3]], gallery_labels=[1, 1]
    ),
    "faces first": lambda people: bitface.evaluate_pairs("pairs.txt", "."),
    "order of the rows": lambda people: bitface.evaluate_scores(SCORES, {"a", "b"}, ["a", "b"]),
    "order of the columns": lambda people: bitface.evaluate_scores(SCORES, [0, 1], {0: 1, 1: 0}),
    "fraction": lambda people: bitface.evaluate_scores(SCORES, [0, 1], [0, 1]).fnmr_at("1%"),
    "Give a path": lambda people: bitface.evaluate_scores(SCORES, [0, 1], [0, 1]).save(None),
}


@pytest.mark.parametrize("advice", MISTAKES)
def test_the_message_says_what_to_do(advice, people):
    with pytest.raises(bitface.InputError, match=advice):
        MISTAKES[advice](people)
