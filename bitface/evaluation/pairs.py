"""Evaluates a system on a list of pairs, with each fold's threshold chosen on the other folds."""

import math
from collections.abc import Iterable

import numpy as np

from bitface._runtime.progress import tracked
from bitface._support.paths import PathLike, is_path, user_path
from bitface._support.text import counted
from bitface.errors import InputError
from bitface.evaluation import inputs
from bitface.evaluation.inputs import LabelledFaces, NamedSystem, SystemsLike
from bitface.evaluation.overlap import pair_overlap_notes
from bitface.evaluation.protocol import Side
from bitface.evaluation.readers.pairs import read_pairs
from bitface.evaluation.result import PairsResult
from bitface.evaluation.run import no_face
from bitface.faces import Faces
from bitface.faces.lazy import take
from bitface.metrics import ErrorCurve
from bitface.metrics.summary import check_finite, summarise_lists
from bitface.systems import System

PAIRS_AT_ONCE = 4096


def evaluate_pairs(
    faces: LabelledFaces,
    pairs: PathLike | Iterable[str | Iterable[str | int]],
    system: SystemsLike = "B",
    *,
    train: LabelledFaces | None = None,
    detect: str | None = None,
    occlusion: bool = False,
    seed: int = 0,
) -> PairsResult:
    """Decide each pair of a list such as LFW's, and measure the mean accuracy over its folds.

    Each fold is decided at the threshold that is best on the other folds.

    Args:
        faces: a folder, an archive or Faces, with the images that the list names.
        pairs: the list's file, or its lines as text or tuples. Each line is `name 1 2`,
            `name 1 other 2`, or two file names.
        system: a name such as "B" or "deep", a saved system's path, a system object, or a function
            from a grey image to bits.
        train: faces to fit a copy of an unfitted system on. With None, a system that must be fitted
            is fitted for each fold, on the images that the fold does not use.
        detect: "yunet" or "haar", to find, align and crop the main face of each photograph. None
            takes the images as cropped faces.
        occlusion: find the hidden parts of each face, for the systems that can leave them out.
        seed: the seed of the random folds, for a list that does not give its own.

    Returns:
        The accuracy, the other metrics, and the decision on each pair.

    Raises:
        InputError: if a line is not a pair, a listed image is missing, or there are fewer than two
            genuine or two impostor pairs.

    >>> faces = bitface.sample_faces()
    >>> pairs = [(faces.names[n], faces.names[n + on]) for n in range(0, 60, 6) for on in (1, 6)]
    >>> result = bitface.evaluate_pairs(faces, pairs, "A")
    >>> len(result.correct), result.accuracy > 0.5
    (20, True)
    """
    named, *more = inputs.name_systems(system)
    if more:
        raise InputError("evaluate_pairs takes one system. Join several results with Report.")
    if faces is None or (is_path(pairs) and user_path(pairs).is_dir()):
        raise InputError("Give the faces first, and then the pair list: a file, not a folder.")
    everyone, others = inputs.load_labelled(faces, detect), inputs.load_labelled(train, detect)
    listed = read_pairs(pairs, everyone, seed)
    found = listed.rows.max(axis=1) < len(everyone)
    genuine, impostor = found & listed.same, found & ~listed.same
    for kind, chosen in ("genuine", genuine), ("impostor", impostor):
        if len(np.unique(listed.folds[chosen])) < 2:
            problem = f"Fewer than two folds have a {kind} pair with a face in both images"
            raise InputError(f"{problem}, so no threshold can be chosen. Add pairs.")
    rows = np.full_like(listed.rows, -1)
    used, rows[found] = _only_used(everyone, listed.rows[found])
    named.system.check_comparable(used, used)
    remarks = pair_overlap_notes(used, rows[found], others) + _failure_notes(everyone, listed.rows)
    if occlusion:
        used, others = inputs.with_occlusions(used, others, train=others)

    named, distances = named.fitted_on(others, used), np.full(len(rows), np.inf)
    if by_fold := named.system.needs_fit and not named.system.fitted:
        named, distances[found] = _fit_and_match(named, used, rows[found], listed.folds[found])
    else:
        distances[found] = _match(named.system, used, rows[found])

    outside = (listed.folds != fold for fold in range(listed.folds.max() + 1))
    summaries = (summarise_lists(distances[genuine & o], distances[impostor & o]) for o in outside)
    subjects = [used.subject_ids()[rows[kind, 0]] for kind in (genuine, impostor)]
    names = [*everyone.names, *everyone.failures]
    counts = f"{listed.same.sum():,} genuine, {(~listed.same).sum():,} impostor"
    return PairsResult(
        **named.described(used, remarks=remarks),
        setup=(
            ("Faces", Side.of(everyone).describe()),
            ("Pairs", f"{listed.source} ({counts}; {listed.fold_rule})"),
            inputs.training_setup(others, "the images outside each fold" if by_fold else "nothing"),
        ),
        stages=named.stages(used),
        summary=summarise_lists(distances[genuine], distances[impostor], subjects),
        names=[(names[first], names[second]) for first, second in listed.rows.tolist()],
        same=listed.same,
        folds=listed.folds,
        distances=distances,
        thresholds=np.array([ErrorCurve(one).most_accurate_threshold() for one in summaries]),
        faces=used,
        rows=rows,
    )


def _match(system: System, faces: Faces, rows: np.ndarray) -> np.ndarray:
    """The distance of each pair of rows, with each image encoded once."""
    codes = system.encode(faces)
    parts = np.array_split(rows, math.ceil(len(rows) / PAIRS_AT_ONCE))
    paired = (system.paired(take(codes, part[:, 0]), take(codes, part[:, 1])) for part in parts)
    distances = np.concatenate(list(paired))
    check_finite(distances, f"{system.title}'s scores")
    return distances


def _fit_and_match(
    named: NamedSystem, faces: Faces, rows: np.ndarray, folds: np.ndarray
) -> tuple[NamedSystem, np.ndarray]:
    """Each fold's distances come from a fit that saw none of its images. Returns the last fit."""
    distances = np.empty(len(rows))
    for fold in tracked(np.unique(folds), f"Folds with {named.title}"):
        tested = rows[folds == fold]
        if not len(unseen := np.setdiff1d(np.arange(len(faces)), tested)):
            problem = f"Fold {fold + 1} uses every image, leaving none to fit {named.title} on."
            raise InputError(f"{problem} Give other faces as train= (--train).")
        fitted = named.fitted_on(faces[unseen])
        distances[folds == fold] = _match(fitted.system, *_only_used(faces, tested))
    return fitted, distances


def _only_used(faces: Faces, rows: np.ndarray) -> tuple[Faces, np.ndarray]:
    used, places = np.unique(rows.ravel(), return_inverse=True)
    return faces[used], places.reshape(rows.shape)


def _failure_notes(faces: Faces, rows: np.ndarray) -> tuple[str, ...]:
    if not (failed := rows >= len(faces)).any():
        return ()
    names = [faces.failures[row - len(faces)] for row in np.unique(rows[failed]).tolist()]
    rejected = f"{counted(int(failed.any(axis=1).sum()), 'pair')} with such an image as rejected"
    return (f"{no_face(names, 'image')} Accuracy counts {rejected}. Other metrics leave them out.",)
