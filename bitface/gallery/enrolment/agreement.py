"""One person's faces must agree, so that no stranger comes to hold their name.

A face agrees with others if it matches the nearest, and is not plainly a stranger to most of them.
The first test stops a lone stranger. The second stops several photographs of one stranger, and a
chain of faces that each resemble only the next.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from bitface._support.text import some
from bitface.decisions.calibration import Calibration
from bitface.gallery.enrolment.outcomes import REMEDY, Outcomes
from bitface.gallery.enrolment.photographs import Candidates, Photographs
from bitface.gallery.storage import Ids, Transaction
from bitface.gallery.storage.labels import PersonNumbers
from bitface.matching import fractional_hamming
from bitface.templates import Templates

# The shares of strangers who pass each test. `python -m benchmarks.accuracy.enrolment` gives the
# share of genuine faces that fail.
_NEAREST_RATE, _MAJORITY_RATE = 0.04, 0.05
_SAME_PERSON_RATE = 1e-6  # A face that matches at this FMR is the same person, whatever its label.
_MOST_COMPARED = 256
_MOST_TIGHTENING = 2  # In the calibration's spreads.
# The calibration weighs as much as this many strangers, so that a few cannot outweigh it.
_PRIOR_STRANGERS = 4


def disagreeing(
    given: Photographs, new: Candidates, calibration: Calibration, now: Transaction
) -> Outcomes:
    """Compare new faces with their label's enrolled faces or, if it has none, with each other."""
    number, rows_of, refused = PersonNumbers(), defaultdict(list), Outcomes()
    for row, place in enumerate(new.places):
        rows_of[number(given.people[place])].append(row)
    snapshot = now.snapshot
    everyone = new.templates[_sample(np.arange(len(new.places)))]
    if len(snapshot):
        held = _sample(np.arange(0, snapshot.state.n_rows, max(len(snapshot) // _MOST_COMPARED, 1)))
        everyone = Templates.concatenate([everyone, snapshot.templates[snapshot.sound_rows(held)]])
    enrolled = now.rows_of_each(number.people)
    for person, own, own_rows in zip(number.people, enrolled, rows_of.values(), strict=True):
        if not own and len(own_rows) == 1:
            continue
        rows, held = np.array(own_rows), snapshot.sound_rows(_sample(np.array(own, np.int64)))
        faces, peers = new.templates[rows], _sample(rows)
        others = snapshot.templates[held] if len(held) else new.templates[peers]
        distances = fractional_hamming(faces, others)
        if not len(held):
            distances[rows[:, None] == peers] = np.nan
        tightening = _tightening(fractional_hamming(others, everyone), calibration)
        if not len(failing := rows[_disagree(distances + tightening, calibration)]):
            continue
        paths = {one.id: f" from {one.path}" for one in now.sources(held)}
        held_names = [f"id {id_}{paths.get(id_, '')}" for id_ in snapshot.ids_at(held).tolist()]
        for row in failing.tolist():
            names = held_names or [given.names[new.places[peer]] for peer in peers if peer != row]
            refused[new.places[row]] = (
                f"{given.names[new.places[row]]} is given as {person.label!r}, but seems "
                f"to show another person than {some(names)}. Correct the label. If an enrolled "
                f"photograph is the wrong one, {REMEDY}. If they are one person, pass "
                "insist=True (--insist)."
            )
    return refused


def _disagree(distances: NDArray[np.floating], calibration: Calibration) -> NDArray[np.bool_]:
    """For each row, whether it fails a test. NaN is a face against itself, and does not count."""
    nearest = calibration.quantile(_NEAREST_RATE / np.isfinite(distances[0]).sum())
    most = calibration.quantile(_MAJORITY_RATE)
    outvoted = (distances > most).sum(axis=1) > (distances <= most).sum(axis=1)
    return np.asarray(outvoted | (np.fmin.reduce(distances, axis=1) > nearest))


def _tightening(distances: NDArray[np.floating], calibration: Calibration) -> float:
    """How much nearer than usual strangers lie here, as they do when one camera took them all."""
    strangers = distances[distances > calibration.quantile(_SAME_PERSON_RATE)]
    usual = np.full(_PRIOR_STRANGERS * len(distances), calibration.centre)
    nearer = calibration.centre - np.median(np.r_[strangers, usual])
    return float(np.clip(nearer, 0, _MOST_TIGHTENING * calibration.spread))


def _sample(rows: Ids) -> Ids:
    return rows[:: len(rows) // _MOST_COMPARED + 1]
