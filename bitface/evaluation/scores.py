"""Evaluates any other system from what it made: its scores, or its binary codes."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from bitface._support.labels import number_labels
from bitface._support.paths import PathLike, is_path, user_path
from bitface._support.text import counted
from bitface.errors import InputError
from bitface.evaluation.protocol import LabelsLike, Protocol, Side, source_of
from bitface.evaluation.readers.numbers import is_array_file, read_array
from bitface.evaluation.readers.scores import ScoreList, is_score_list, read_score_matrix
from bitface.evaluation.readers.table import Column
from bitface.evaluation.result import Result
from bitface.matching import Shifted, tally
from bitface.matching.codes import ONE_SET, OneSet, ProbesLike, checked_codes
from bitface.matching.gpu.arguments import on_host
from bitface.metrics.summary import check_finite, summarise_lists, summarise_matrix
from bitface.templates import Templates
from bitface.templates import file as template_file
from bitface.templates.packing import as_array

if TYPE_CHECKING:
    from distributed import Client

SYMMETRY_ROWS = 32

_List = tuple[Any, Any, Column | None]  # The scores, what the user gave, and the column read.
_SIMILARITY = re.compile(r"(?!.*dis(t|sim)).*similarity")
_SYMMETRIC = "The matrix is symmetric, with the same labels on both sides"
_DIAGONAL_LEFT_OUT = (
    f"{_SYMMETRIC}, so it is read as one set against itself and its diagonal is left out. "
    "same_set=False (--no-same-set) counts it."
)
_DIAGONAL_ALONE = (
    f"{_SYMMETRIC}, and has genuine pairs only on its diagonal. If it holds one set against "
    "itself, each of those is a face against itself, which measures nothing."
)


def evaluate_scores(
    scores: ArrayLike | PathLike | None = None,
    probe_labels: LabelsLike | None = None,
    gallery_labels: LabelsLike | None = None,
    *,
    genuine: ArrayLike | PathLike | None = None,
    impostor: ArrayLike | PathLike | None = None,
    column: int | str | None = None,
    similarity: bool | None = None,
    same_set: bool | None = None,
    name: str = "scores",
) -> Result:
    """Measure any matcher, from a matrix with its labels or from genuine and impostor lists.

    Scores and labels may be arrays, lists, or the paths of text or .npy files.

    Args:
        scores: an `(n_probes, n_gallery)` matrix. Or a text file that lists genuine and impostor
            scores together, beside a column of 1 and 0, or of target and nontarget.
        probe_labels: a label for each row of the matrix, unless its file has them.
        gallery_labels: a label for each column of the matrix, unless its file has them.
        genuine: in place of `scores`, the scores of pairs that show the same person.
        impostor: with `genuine`, the scores of pairs that show different people.
        column: the column of scores in a text list, as its heading or its number from 1. It is
            needed if more than one column could be the scores.
        similarity: True if higher scores are closer, and False for distances. None means distances,
            unless a list's heading says "similarity".
        same_set: True if the matrix holds one set against itself. Its diagonal is then left out,
            and one list of labels is enough. None assumes this for a symmetric matrix that has the
            same labels on both sides, some of them repeated.
        name: the result's name in a report.

    Returns:
        The metrics. For lists of scores, those that need a search, such as `rank1`, are None.

    Raises:
        InputError: if a score is empty, NaN or infinite, if it is unclear which column holds the
            scores, if the labels do not fit the matrix, or if one kind of pair is missing.

    >>> result = bitface.evaluate_scores([[1, 9], [8, 2]], ["ann", "bob"], ["ann", "bob"])
    >>> result.rank1, result.d_prime
    (1.0, 14.0)
    >>> bitface.evaluate_scores(genuine=[0.9, 0.7], impostor=[0.1, 0.4], similarity=True).eer
    0.0
    """
    labelled = same_set or probe_labels is not None or gallery_labels is not None
    if column is not None and (labelled or not any(map(_text_file, (scores, genuine, impostor)))):
        raise InputError("column= (--column) is for lists of scores in text files. Leave it out.")
    if scores is not None and genuine is None and impostor is None:
        path = None if labelled else _text_file(scores)
        if path and (column is not None or is_score_list(path)):
            file = ScoreList(path, column)
            both = [(kind, scores, file.column) for kind in file.both_kinds()]
            return _from_lists(both, similarity, name)
        return _from_matrix(scores, probe_labels, gallery_labels, bool(similarity), same_set, name)
    if scores is None and not labelled and genuine is not None and impostor is not None:
        if is_path(genuine) and is_path(impostor) and user_path(genuine) == user_path(impostor):
            raise InputError(f"{genuine} is given for both kinds of score. Give it alone.")
        lists = [_read_list(one, column) for one in (genuine, impostor)]
        return _from_lists(lists, similarity, name)
    raise InputError(
        "Give either a score matrix with its labels, one file that lists both kinds of score, or "
        "genuine= and impostor= scores (--genuine, --impostor) alone."
    )


def evaluate_templates(
    gallery: ProbesLike | PathLike,
    probes: ProbesLike | PathLike | OneSet = ONE_SET,
    *,
    gallery_labels: LabelsLike,
    probe_labels: LabelsLike | None = None,
    name: str = "templates",
    min_overlap: int | None = None,
    threads: int | None = None,
    client: "Client | None" = None,
) -> Result:
    """Measure Hamming matching of every probe against the gallery, without ever holding a matrix.

    Args:
        gallery: Templates, an `(n_gallery, n_bytes)` array of packed bits, or the path of a saved
            file of either. If there are no probes, it may also be the result of `shifted`.
        probes: the codes to recognise, in the same forms or `shifted`. Leave it out to match the
            gallery all against all.
        gallery_labels: `n_gallery` labels, or the path of a file that lists them.
        probe_labels: a label for each probe, or the path of a file that lists them.
        name: the result's name in a report.
        min_overlap: for templates with masks, the fewest bits that must be visible in both
            templates of a pair. A pair with fewer scores 1.0. None means a quarter of the bits, and
            for short codes 64 bits or half of them, whichever is fewer.
        threads: how many threads to use. None uses every core that is available.
        client: a Dask client, to share the work among its workers.

    Returns:
        The metrics. Its `scores` is None, since no matrix is made.

    Raises:
        InputError: if the codes differ in width, the labels do not fit them, or there is no genuine
            pair or no impostor pair.

    >>> codes = np.uint8([[0b00000000], [0b00000001], [0b11111111], [0b11111100]])
    >>> bitface.evaluate_templates(codes, gallery_labels=["ann", "ann", "bob", "bob"]).rank1
    1.0
    """
    if (probes is ONE_SET) != (probe_labels is None):
        raise InputError("Give probes and probe_labels= (--probe-labels) together, or neither.")
    known, gallery_side = _coded_side(gallery, gallery_labels, "gallery_labels")
    tested, probe_side = known, None
    if probes is not ONE_SET:
        tested, probe_side = _coded_side(probes, probe_labels, "probe_labels")
    protocol = Protocol.between(gallery_side, probe_side)
    summary = tally(
        tested,
        known,
        protocol.probe_ids,
        protocol.gallery_ids,
        same_set=protocol.same_set,
        min_overlap=min_overlap,
        threads=threads,
        client=client,
    )
    copies = int(np.count_nonzero(summary.best_mate == 0))
    note = f"The gallery holds a mate at distance 0 for {counted(copies, 'probe')}."
    remarks = (f"{note} If it is the same image, the metrics are too good.",) if copies else ()
    setup = protocol.describe()
    return Result(name=name, setup=setup, remarks=remarks, summary=summary, protocol=protocol)


def _coded_side(codes: Any, labels: Any, argument: str) -> tuple[Any, Side]:
    source = source_of(codes)
    if is_path(codes):
        path = user_path(codes)
        codes = Templates.load(path) if template_file.is_one(path) else read_array(path)
    if hasattr(codes, "images"):  # Importing Faces would load the image libraries.
        raise InputError("These are faces, not templates. Give system.encode(faces), or evaluate.")
    has_length = isinstance(codes, Shifted | Templates)
    count = len(codes if has_length else checked_codes(on_host(codes))[0].rows)
    return codes, Side.from_labels(labels, argument, count, source, "template")


def _from_matrix(
    scores: Any, of_rows: Any, of_columns: Any, similarity: bool, same_set: bool | None, name: str
) -> Result:
    source, in_rows, in_columns = source_of(scores), None, None
    if is_path(scores):
        scores, in_rows, in_columns = read_score_matrix(user_path(scores))
    matrix = _numbers(scores, "The scores")
    if matrix.ndim != 2 or (same_set and matrix.shape[0] != matrix.shape[1]):
        raise InputError(
            f"The scores have shape {matrix.shape}. Give a row for each probe and a column for "
            "each gallery entry (a square, with same_set), or give genuine= and impostor= lists."
        )
    check_finite(matrix, "The scores", skip_diagonal=bool(same_set))
    if same_set:
        of_rows = of_columns if of_rows is None else of_rows
        of_columns = of_rows if of_columns is None else of_columns
    height, width = matrix.shape
    probes = Side.from_labels(of_rows, "probe_labels", height, source, "row", in_rows)
    gallery = Side.from_labels(of_columns, "gallery_labels", width, source, "column", in_columns)
    loosely = bool(probes.label_rule or gallery.label_rule)
    ids = number_labels(probes.labels, gallery.labels, loosely=loosely)
    same_labels, remarks = np.array_equal(ids[0], ids[1]), []
    if same_set and not same_labels:
        raise InputError("With same_set, the rows and the columns must have the same labels.")
    if same_set is None and matrix.size and same_labels and _is_symmetric(matrix):
        # Some label must repeat, or no genuine pair would be left.
        same_set = len(np.unique(ids[0])) < len(matrix)
        remarks.append(_DIAGONAL_LEFT_OUT if same_set else _DIAGONAL_ALONE)
    protocol = Protocol.between(gallery, None if same_set else probes)
    sides = protocol.probe_ids, protocol.gallery_ids
    summary = summarise_matrix(_as_distances(matrix, similarity), *sides, same_set=bool(same_set))
    return Result(
        name=name,
        setup=(*protocol.describe(), _direction(similarity)),
        remarks=tuple(remarks),
        summary=summary,
        protocol=protocol,
        scores=matrix,
        similarity=similarity,
    )


def _text_file(source: object) -> Path | None:
    return path if is_path(source) and not is_array_file(path := user_path(source)) else None


def _read_list(source: Any, column: int | str | None) -> _List:
    if path := _text_file(source):
        file = ScoreList(path, column)
        return file.one_kind(), source, file.column
    return read_array(user_path(source)) if is_path(source) else source, source, None


def _from_lists(both: Sequence[_List], similarity: bool | None, name: str) -> Result:
    if similarity is None:
        similarity = any(column and _SIMILARITY.match(column.heading) for *_, column in both)
    lists, setup = [], []
    for kind, (given, source, column) in zip(("genuine", "impostor"), both, strict=True):
        what = f"The {kind} scores"
        scores = _numbers(given, what)
        is_table = scores.ndim == 2 and len(scores) > scores.shape[1] > 1
        if is_table and np.isin(scores[:, [0, -1]], (1, 0, -1)).all(axis=0).sum() == 1:
            raise InputError(f"{what} include a column of 1 or 0. Give the scores alone.")
        if not scores.size:
            raise InputError(f"There are no {kind} scores. Both kinds are needed.")
        check_finite(scores.ravel(), what)
        lists.append(_as_distances(scores.ravel(), similarity))
        origin = f"{source_of(source)}, {column}" if column else source_of(source)
        setup.append((f"{kind.title()} scores", origin))
    summary, described = summarise_lists(lists[0], lists[1]), (*setup, _direction(similarity))
    return Result(name=name, setup=described, summary=summary, similarity=similarity)


def _numbers(scores: Any, what: str) -> np.ndarray:
    if np.ma.is_masked(scores):
        raise InputError(f"{what} have masked cells. Fill them with your matcher's worst score.")
    return as_array(scores, what.lower())


def _as_distances(scores: np.ndarray, similarity: bool) -> np.ndarray:
    if not similarity:
        return scores
    # Small and unsigned integers would wrap.
    roomy = np.promote_types(scores.dtype, np.int32) if scores.dtype.kind in "iu" else None
    return np.negative(scores, dtype=roomy)


def _is_symmetric(matrix: np.ndarray) -> bool:
    """Compares a sample of rows with their columns, and allows for float32 rounding."""
    step = len(matrix) // SYMMETRY_ROWS + 1
    rows, columns = matrix[::step].astype(np.float64), matrix[:, ::step].T
    return bool(np.abs(rows - columns).max() < 1e-5 * np.ptp(rows))


def _direction(similarity: bool) -> tuple[str, str]:
    words = "similarities, higher is closer" if similarity else "distances, lower is closer"
    return "Scores", words
