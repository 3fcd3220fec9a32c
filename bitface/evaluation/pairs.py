"""Evaluates a system on a list of pairs, with each fold's threshold chosen on the other folds."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.checks import check_finite
from bitface.evaluation.lineup import Entrant, check_comparable, line_up
from bitface.evaluation.outcome import Figure
from bitface.evaluation.overlap import pair_overlap_notes
from bitface.evaluation.preparing import load, training_setup, with_occlusions
from bitface.evaluation.protocol import Side
from bitface.evaluation.reading.pair_lists import read_pairs
from bitface.evaluation.result import Result
from bitface.faces import Faces
from bitface.faces.lazy import take
from bitface.metrics import ErrorCurve, summarise_lists
from bitface.paths import is_path, user_path
from bitface.systems import System
from bitface.text import counted, some

PAIRS_AT_ONCE = 4096


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PairsResult(Result):
    """A result with an item for each pair, in the list's order.

    `names` has both images' names, and `same` says whether the pair is genuine. Where no face was
    found, the distance is infinite and the pair is rejected. `thresholds` has an item for each
    fold. `rows` places each pair's images in `faces`, with -1 for a pair that failed.
    """

    names: list[tuple[str, str]]
    same: NDArray[np.bool_]
    folds: NDArray[np.int64]
    distances: NDArray[np.float64]
    thresholds: NDArray[np.float64]
    faces: Faces
    rows: NDArray[np.int64]

    @property
    def accepted(self) -> NDArray[np.bool_]:
        return self.distances <= self.thresholds[self.folds]

    @property
    def correct(self) -> NDArray[np.bool_]:
        return self.accepted == self.same

    @property
    def n_failed(self) -> int:
        """The pairs with an image in which no face was found."""
        return int(np.count_nonzero(np.isinf(self.distances)))

    @property
    def fold_accuracies(self) -> NDArray[Any]:
        return np.bincount(self.folds, self.correct) / np.bincount(self.folds)

    @property
    def accuracy(self) -> float:
        """The mean of the folds' accuracies."""
        return float(self.fold_accuracies.mean())

    @property
    def standard_error(self) -> float:
        """Of `accuracy`: the folds' sample deviation over the root of their number."""
        return float(self.fold_accuracies.std(ddof=1)) / math.sqrt(len(self.thresholds))

    def _decision_figures(self) -> dict[str, Figure]:
        label = "Accuracy ± standard error"
        return {
            "accuracy": Figure(label, self.accuracy, "rate", spread=self.standard_error),
            "failed_pairs": Figure("Pairs with no face found", self.n_failed, "count"),
        }


def evaluate_pairs(
    faces: Any,
    pairs: Any,
    system: Any = "B",
    *,
    train: Any = None,
    detect: str | None = None,
    occlusion: bool = False,
    seed: int = 0,
) -> PairsResult:
    """Decide each pair of a list such as LFW's, and measure the mean accuracy over its folds.

    An unfitted system is fitted on `train`. Without that, one that needs fitting is fitted for
    each fold on the images that the fold does not use. `seed` deals the folds of a list that does
    not give its own.
    """
    entrant, *others = line_up(system)
    if others:
        raise InputError("evaluate_pairs takes one system. Join several results with Report.")
    if faces is None or (is_path(pairs) and user_path(pairs).is_dir()):
        raise InputError("Give the faces first, and then the pair list: a file, not a folder.")
    everyone, train = load(faces, detect), load(train, detect)
    listed = read_pairs(pairs, everyone, seed)
    found = listed.rows.max(axis=1) < len(everyone)
    _check_folds(listed.same, listed.folds, found)
    rows = np.full_like(listed.rows, -1)
    faces, rows[found] = _only_used(everyone, listed.rows[found])
    check_comparable([entrant], faces)
    remarks = pair_overlap_notes(faces, rows[found], train)
    if occlusion:
        faces, train = with_occlusions(faces, train, train=train)

    entrant, distances = entrant.fitted_on(train), np.full(len(rows), np.inf)
    by_fold = entrant.system.needs_fit and not entrant.system.fitted
    if by_fold:
        entrant, distances[found] = _fit_and_match(entrant, faces, rows[found], listed.folds[found])
    else:
        distances[found] = _match(entrant.system, faces, rows[found])

    genuine, impostor = found & listed.same, found & ~listed.same
    thresholds = [
        _threshold(distances[genuine & others], distances[impostor & others])
        for others in (listed.folds != fold for fold in range(listed.folds.max() + 1))
    ]
    subjects = faces.subject_ids()[rows[:, 0]]
    names = [*everyone.names, *everyone.failures]
    counts = f"{listed.same.sum():,} genuine, {(~listed.same).sum():,} impostor"
    return PairsResult(
        name=entrant.name,
        title=entrant.title,
        setup=(
            ("Faces", Side.of(everyone).describe()),
            ("Pairs", f"{listed.source} ({counts}; {listed.fold_rule})"),
            *training_setup(train, "the images outside each fold" if by_fold else "nothing"),
        ),
        remarks=remarks + _failure_notes(everyone, listed.rows),
        system_notes=entrant.notes(masked=faces.masks is not None),
        summary=summarise_lists(
            distances[genuine], distances[impostor], (subjects[genuine], subjects[impostor])
        ),
        names=[(names[first], names[second]) for first, second in listed.rows.tolist()],
        same=listed.same,
        folds=listed.folds,
        distances=distances,
        thresholds=np.array(thresholds),
        faces=faces,
        rows=rows,
    )


def _match(system: System, faces: Faces, rows: NDArray[Any]) -> NDArray[Any]:
    """The distance of each pair of rows, with each image encoded once."""
    codes = system.encode(faces)
    parts = np.array_split(rows, math.ceil(len(rows) / PAIRS_AT_ONCE))
    distances = np.concatenate(
        [system.paired(take(codes, part[:, 0]), take(codes, part[:, 1])) for part in parts]
    )
    check_finite(distances, f"{system.title}'s scores")
    return distances


def _fit_and_match(
    entrant: Entrant, faces: Faces, rows: NDArray[Any], folds: NDArray[Any]
) -> tuple[Entrant, NDArray[Any]]:
    """Each fold's distances come from a fit that saw none of its images. Returns the last fit."""
    distances = np.empty(len(rows))
    for fold in np.unique(folds):
        tested = rows[folds == fold]
        unseen = np.setdiff1d(np.arange(len(faces)), tested)
        if not len(unseen):
            raise InputError(
                f"Fold {fold + 1} uses every image, which leaves none to fit {entrant.title} on. "
                "Give other faces as train= (--train)."
            )
        fitted = entrant.fitted_on(faces[unseen])
        distances[folds == fold] = _match(fitted.system, *_only_used(faces, tested))
    return fitted, distances


def _only_used(faces: Faces, rows: NDArray[Any]) -> tuple[Faces, NDArray[Any]]:
    used, places = np.unique(rows.ravel(), return_inverse=True)
    return faces[used], places.reshape(rows.shape)


def _threshold(genuine: NDArray[Any], impostor: NDArray[Any]) -> float:
    return ErrorCurve(summarise_lists(genuine, impostor)).most_accurate_threshold()


def _check_folds(same: NDArray[Any], folds: NDArray[Any], found: NDArray[Any]) -> None:
    for kind, chosen in ("genuine", same), ("impostor", ~same):
        if len(np.unique(folds[chosen & found])) < 2:
            raise InputError(
                f"Fewer than two folds have a {kind} pair with a face in both images, so no "
                "threshold can be chosen. Add pairs, or try another detector."
            )


def _failure_notes(faces: Faces, rows: NDArray[Any]) -> tuple[str, ...]:
    failed = rows >= len(faces)
    if not failed.any():
        return ()
    names = [faces.failures[row - len(faces)] for row in np.unique(rows[failed]).tolist()]
    return (
        f"No face was found in {counted(len(names), 'image')} ({some(names)}). Accuracy counts "
        f"{counted(int(failed.any(axis=1).sum()), 'pair')} with such an image as rejected. The "
        "other figures come from the pairs that have a score.",
    )
