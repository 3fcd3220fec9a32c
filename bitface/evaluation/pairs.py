"""Evaluates a system on a list of pairs, with each fold's threshold chosen on the other folds."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import progress
from bitface._support.paths import is_path, user_path
from bitface._support.text import counted, some
from bitface.errors import InputError
from bitface.evaluation.inputs import (
    NamedSystem,
    check_comparable,
    load_labelled,
    name_systems,
    training_setup,
    with_occlusions,
)
from bitface.evaluation.overlap import pair_overlap_notes
from bitface.evaluation.protocol import Side
from bitface.evaluation.readers.pairs import read_pairs
from bitface.evaluation.result import PairsResult
from bitface.faces import Faces
from bitface.faces.lazy import take
from bitface.metrics import ErrorCurve, check_finite, summarise_lists
from bitface.systems import System

PAIRS_AT_ONCE = 4096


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

    Args:
        faces: a path or Faces, with the images that the list names.
        pairs: the list's file, or its lines. Each is `name 1 2`, `name 1 other 2` or two files.
        system: anything that `make_system` takes.
        detect, occlusion: as for `evaluate`.

    >>> faces = bitface.sample_faces()
    >>> pairs = [(faces.names[n], faces.names[n + on]) for n in range(0, 60, 6) for on in (1, 6)]
    >>> result = bitface.evaluate_pairs(faces, pairs, "A")
    >>> len(result.correct), result.accuracy > 0.5
    (20, True)
    """
    named, *others = name_systems(system)
    if others:
        raise InputError("evaluate_pairs takes one system. Join several results with Report.")
    if faces is None or (is_path(pairs) and user_path(pairs).is_dir()):
        raise InputError("Give the faces first, and then the pair list: a file, not a folder.")
    everyone, train = load_labelled(faces, detect), load_labelled(train, detect)
    listed = read_pairs(pairs, everyone, seed)
    found = listed.rows.max(axis=1) < len(everyone)
    _check_folds(listed.same, listed.folds, found)
    rows = np.full_like(listed.rows, -1)
    faces, rows[found] = _only_used(everyone, listed.rows[found])
    check_comparable([named], faces)
    remarks = pair_overlap_notes(faces, rows[found], train)
    if occlusion:
        faces, train = with_occlusions(faces, train, train=train)

    named, distances = named.fitted_on(train, faces), np.full(len(rows), np.inf)
    by_fold = named.system.needs_fit and not named.system.fitted
    if by_fold:
        named, distances[found] = _fit_and_match(named, faces, rows[found], listed.folds[found])
    else:
        distances[found] = _match(named.system, faces, rows[found])

    genuine, impostor = found & listed.same, found & ~listed.same
    thresholds = [
        _threshold(distances[genuine & others], distances[impostor & others])
        for others in (listed.folds != fold for fold in range(listed.folds.max() + 1))
    ]
    subjects = faces.subject_ids()[rows[:, 0]]
    names = [*everyone.names, *everyone.failures]
    counts = f"{listed.same.sum():,} genuine, {(~listed.same).sum():,} impostor"
    return PairsResult(
        name=named.name,
        title=named.title,
        setup=(
            ("Faces", Side.of(everyone).describe()),
            ("Pairs", f"{listed.source} ({counts}; {listed.fold_rule})"),
            *training_setup(train, "the images outside each fold" if by_fold else "nothing"),
        ),
        remarks=remarks + _failure_notes(everyone, listed.rows),
        system_notes=named.notes(masked=faces.masks is not None),
        method=named.system.method,
        stages=named.stages(faces),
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
    named: NamedSystem, faces: Faces, rows: NDArray[Any], folds: NDArray[Any]
) -> tuple[NamedSystem, NDArray[Any]]:
    """Each fold's distances come from a fit that saw none of its images. Returns the last fit."""
    distances = np.empty(len(rows))
    with progress(f"Folds with {named.title}", len(np.unique(folds))) as advance:
        for fold in np.unique(folds):
            tested = rows[folds == fold]
            unseen = np.setdiff1d(np.arange(len(faces)), tested)
            if not len(unseen):
                raise InputError(
                    f"Fold {fold + 1} uses every image, which leaves none to fit {named.title} on. "
                    "Give other faces as train= (--train)."
                )
            fitted = named.fitted_on(faces[unseen])
            distances[folds == fold] = _match(fitted.system, *_only_used(faces, tested))
            advance(1)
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
