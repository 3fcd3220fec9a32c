"""The ways to treat a masked face that are compared: the system's three, and simpler ones."""

import contextlib
import functools
from unittest.mock import patch

import numpy as np

from benchmarks.accuracy.deep.common import once_for_all_seeds
from benchmarks.accuracy.deep.train import ROUNDS
from bitface import DeepSystem
from bitface.systems.deep.correction import Correction, varied_sample
from bitface.systems.deep.network import sface, without
from bitface.systems.deep.pairs import Pairs
from bitface.systems.vectors import unit_rows

RIDGE_PENALTY = 0.01


@functools.cache
def masked_pairs():
    """Of the pairs that the shipped corrections learned from, those with a hidden lower face."""
    pairs = Pairs.draw(sface(), varied_sample("aligned"), "aligned", ROUNDS["generator"])
    by_row = pairs.hidden.reshape(-1, 7, 7).mean(axis=2)
    rows = (by_row[:, :2].max(axis=1) < 0.2) & (by_row[:, 5] > 0.8)
    return pairs.occluded[rows], pairs.corruption[rows]


def without_mean_direction(vectors):
    _, corruption = masked_pairs()
    return without(vectors, unit_rows(corruption.mean(axis=0, keepdims=True)))


@functools.cache
def ridge_map():
    """Predicts the corruption from the occluded face's embedding."""
    occluded, corruption = masked_pairs()
    penalty = RIDGE_PENALTY * len(occluded) * np.eye(occluded.shape[1])
    return np.linalg.solve(occluded.T @ occluded + penalty, occluded.T @ corruption)


def correcting_by(function):
    apply = Correction.apply

    def instead(correction, vector, hidden):
        return unit_rows(function(vector[None]))[0], apply(correction, vector, hidden)[1]

    return patch.object(Correction, "apply", instead)


def each_method(plain, with_masks):
    """Yields a title, the system's `correction` and the faces to encode, with its patch applied."""
    unscaled = patch.object(DeepSystem, "_trust", lambda _, embedded: np.ceil(embedded.kept))
    methods = {
        "`linear`": ("linear", contextlib.nullcontext()),
        "`linear`, not shortened": ("linear", unscaled),
        "`generator`": ("generator", contextlib.nullcontext()),
        "`dictionary`": ("dictionary", contextlib.nullcontext()),
        "`dictionary`, with no random bits": ("dictionary", unscaled),
        "Two looks, uncorrected": ("linear", correcting_by(lambda vectors: vectors)),
        "The masks' mean direction removed": ("linear", correcting_by(without_mean_direction)),
        "A ridge map": ("linear", correcting_by(lambda vectors: vectors - vectors @ ridge_map())),
    }
    with once_for_all_seeds():
        yield "No handling", "linear", plain
    for title, (correction, changed) in methods.items():
        with changed, once_for_all_seeds():
            yield title, correction, with_masks
