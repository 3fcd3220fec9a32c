"""Evaluates scores that any matcher made."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.checks import check_finite
from bitface.evaluation.given import labelled_side, source_of
from bitface.evaluation.protocol import Protocol
from bitface.evaluation.reading import score_files
from bitface.evaluation.report import title_for
from bitface.evaluation.result import Result
from bitface.metrics import summarise_lists, summarise_matrix
from bitface.paths import is_path, user_path


def evaluate_scores(
    scores: Any = None,
    probe_labels: Any = None,
    gallery_labels: Any = None,
    *,
    genuine: Any = None,
    impostor: Any = None,
    similarity: bool = False,
    same_set: bool = False,
    name: str = "scores",
) -> Result:
    """Measure any matcher, from a matrix with its labels or from genuine and impostor lists.

    Each argument may be a path. `scores[i, j]` is probe i against gallery entry j. With
    `similarity`, higher scores are better. `same_set` says that a square matrix holds one set
    against itself: its diagonal is left out, and one list of labels will do.
    """
    has_matrix = same_set or any(
        part is not None for part in (scores, probe_labels, gallery_labels)
    )
    if scores is not None and genuine is None and impostor is None:
        return _from_matrix(scores, probe_labels, gallery_labels, similarity, same_set, name)
    if not has_matrix and genuine is not None and impostor is not None:
        return _from_lists(genuine, impostor, similarity, name)
    raise InputError(
        "Give either a score matrix with its labels, or genuine= and impostor= scores "
        "(--genuine, --impostor) alone."
    )


def _from_matrix(
    scores: Any, probe_labels: Any, gallery_labels: Any, similarity: bool, same_set: bool, name: str
) -> Result:
    source, row_labels, column_labels = source_of(scores), None, None
    if is_path(scores):
        scores, row_labels, column_labels = score_files.read_score_matrix(user_path(scores))
    matrix = _numbers(scores, "The scores")
    if matrix.ndim != 2 or (same_set and matrix.shape[0] != matrix.shape[1]):
        raise InputError(
            f"The scores have shape {matrix.shape}. Give a row for each probe and a column for "
            "each gallery entry (a square, with same_set), or give genuine= and impostor= lists."
        )
    check_finite(matrix, "The scores", skip_diagonal=same_set)
    if same_set:
        probe_labels = gallery_labels if probe_labels is None else probe_labels
        gallery_labels = probe_labels if gallery_labels is None else gallery_labels
    probes = labelled_side(probe_labels, "probe_labels", len(matrix), source, "row", row_labels)
    gallery = labelled_side(
        gallery_labels, "gallery_labels", matrix.shape[1], source, "column", column_labels
    )
    if same_set and probes.labels != gallery.labels:
        raise InputError("With same_set, the rows and the columns must have the same labels.")
    protocol = Protocol.between(gallery, None if same_set else probes)
    distances = _as_distances(matrix, similarity)
    summary = summarise_matrix(
        distances, protocol.probe_ids, protocol.gallery_ids, same_set=same_set
    )
    remarks = []
    if not same_set and _is_one_set(distances, protocol):
        remarks.append(
            "The matrix is symmetric, with the same labels on both sides. If it holds one set "
            "against itself, its diagonal inflates every figure: give same_set=True (--same-set)."
        )
    return Result(
        name=name,
        title=title_for(name),
        setup=(*protocol.describe(), _direction(similarity)),
        remarks=tuple(remarks),
        summary=summary,
        protocol=protocol,
        scores=matrix,
        similarity=similarity,
    )


def _from_lists(genuine: Any, impostor: Any, similarity: bool, name: str) -> Result:
    lists, setup = [], []
    for kind, given in ("genuine", genuine), ("impostor", impostor):
        scores = score_files.read_score_list(user_path(given)) if is_path(given) else given
        scores = _numbers(scores, f"The {kind} scores").ravel()
        if not len(scores):
            raise InputError(f"There are no {kind} scores. Both kinds are needed.")
        check_finite(scores, f"The {kind} scores")
        lists.append(_as_distances(scores, similarity))
        setup.append((f"{kind.title()} scores", source_of(given)))
    return Result(
        name=name,
        title=title_for(name),
        setup=(*setup, _direction(similarity)),
        summary=summarise_lists(lists[0], lists[1]),
        similarity=similarity,
    )


def _numbers(scores: Any, what: str) -> NDArray[Any]:
    if np.ma.is_masked(scores):
        raise InputError(f"{what} have masked cells. Fill them with your matcher's worst score.")
    try:
        return np.asarray(scores)
    except ValueError as error:
        raise InputError(f"{what} must be an array, with rows of one length.") from error


def _as_distances(scores: NDArray[Any], similarity: bool) -> NDArray[Any]:
    if not similarity:
        return scores
    # Small and unsigned integers would wrap.
    roomy = np.promote_types(scores.dtype, np.int32) if scores.dtype.kind in "iu" else None
    return np.negative(scores, dtype=roomy)


def _is_one_set(distances: NDArray[Any], protocol: Protocol) -> bool:
    corner = distances[:100, :100]
    return np.array_equal(protocol.probe_ids, protocol.gallery_ids) and np.allclose(
        corner, corner.T
    )


def _direction(similarity: bool) -> tuple[str, str]:
    return (
        "Scores",
        "similarities, higher is closer" if similarity else "distances, lower is closer",
    )
