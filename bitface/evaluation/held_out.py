"""Measures strangers' false matches, by fitting again with some of the gallery's people left out.

A fit moves apart the people whom it sees. So a threshold accepts fewer of their impostor pairs than
it accepts of strangers.
"""

import copy
import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import tracked
from bitface._support.labels import number_labels
from bitface.evaluation.result import Result
from bitface.faces import Faces
from bitface.metrics import StrangerScores
from bitface.metrics.summary import check_finite
from bitface.systems import System

# A fit on fewer than three quarters of the people would differ too much from the real fit.
FOLDS = 4
FEWEST_PEOPLE = 2 * FOLDS
ENOUGH_STRANGERS = 50
FACES_EACH = 3


class _Placed(NamedTuple):
    """Faces, with the place of each one's person in a random order of the people."""

    faces: Faces
    places: NDArray[np.int64]

    def sample(self, n_tried: int, each: int) -> "_Placed":
        order = np.random.RandomState(0).permutation(len(self.places))
        order = order[np.argsort(self.places[order], kind="stable")]
        places = self.places[order]
        turns = np.arange(len(order)) - np.searchsorted(places, places)
        rows = np.sort(order[(turns < each) & (places < n_tried)])
        return _Placed(self.faces[rows], self.places[rows])


def with_strangers(
    result: Result, system: System, gallery: Faces, probes: Faces | None, train: Faces | None
) -> Result:
    """`result` with its strangers' scores, if `system` learned from all of the gallery's people.

    `system` is as the user gave it, and `train` is what it was fitted on if it came unfitted.
    """
    if system.fitted:
        if not system.has_seen(set(gallery.labels)).all():
            return result
        train = gallery
    if train is None:
        return result
    sets = gallery, gallery if probes is None else probes, train
    loosely = any(faces.label_rule is not None for faces in sets)
    *ids, identities = number_labels(*(faces.labels for faces in sets), loosely=loosely)
    if not np.isin(ids[0], ids[2]).all():
        return result
    people = np.random.RandomState(0).permutation(np.intersect1d(ids[0], ids[1]))
    people = people[: FOLDS * ENOUGH_STRANGERS]
    if len(people) < FEWEST_PEOPLE:
        return _unmeasured(result, f"it needs {FEWEST_PEOPLE} people who have probes")
    places = np.full(len(identities), len(people))
    places[people] = np.arange(len(people))
    sides = [_Placed(faces, places[own]) for faces, own in zip(sets, ids, strict=True)]
    try:
        if system.fitted and _fit(system, gallery).fingerprint != system.fingerprint:
            return _unmeasured(result, "it needs the system unfitted, with its faces as train=")
        return replace(result, strangers=_measure(result, system, len(people), *sides))
    except Exception as error:  # A user's own system may fail in any way on fewer people.
        return _unmeasured(result, f"a fit on fewer people failed ({error})")


def _measure(
    result: Result, system: System, n_tried: int, gallery: _Placed, probes: _Placed, train: _Placed
) -> StrangerScores:
    n_fits = min(FOLDS, math.ceil(FOLDS * ENOUGH_STRANGERS / n_tried))
    gallery = gallery.sample(n_tried, FACES_EACH if system.enrols_each_face else len(gallery.faces))
    probes = probes.sample(n_tried, FACES_EACH)
    folds = []
    for fold in tracked(range(n_fits), f"Trying {result.title} on strangers"):
        kept = (train.places % FOLDS != fold) | (train.places == n_tried)
        fitted = _fit(system, train.faces[np.flatnonzero(kept)])
        folds.append(_standard_scores(fitted, gallery, probes, fold))
    count, total, squares = result.summary.impostor_sums[result.summary.rank > 0].sum(axis=0)
    mean = total / count
    deviation = math.sqrt(max(squares / count - mean**2, 0))
    scores = (mean + deviation * np.concatenate(kind) for kind in zip(*folds, strict=True))
    n_people = int(np.count_nonzero(np.arange(n_tried) % FOLDS < n_fits))
    return StrangerScores(n_people, n_fits, *scores)


def _standard_scores(
    system: System, gallery: _Placed, probes: _Placed, fold: int
) -> tuple[np.ndarray, np.ndarray]:
    """Strangers' distances to the fitted people and to each other.

    Each fit has its own scale, so the unit is the deviation of the fitted people's impostor scores.
    """
    codes, enrolled = system.enrol(gallery.faces)
    place_of = dict(zip(gallery.faces.labels, gallery.places, strict=True))
    rows, columns = probes.places[:, None], np.array([place_of[one] for one in enrolled.labels])
    distances = system.distances(system.encode(probes.faces), codes)
    check_finite(distances, "its scores")
    impostor, strange_row = rows != columns, rows % FOLDS == fold
    strange_column = columns % FOLDS == fold
    fitted = distances[impostor & ~strange_row & ~strange_column].astype(float)
    scores = (distances - fitted.mean()) / (fitted.std() or 1)
    return scores[strange_row & ~strange_column], scores[impostor & strange_row & strange_column]


def _fit(system: System, faces: Faces) -> System:
    return copy.deepcopy(system).fit(faces)


def _unmeasured(result: Result, why: str) -> Result:
    risk = "It may accept strangers, whom the fit never saw, far more often than these impostors."
    return replace(result, remarks=(*result.remarks, f"{risk} That was not measured, since {why}."))
