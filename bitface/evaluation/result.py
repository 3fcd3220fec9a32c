"""The three kinds of result. Each prints, saves and displays as a report of one column."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from bitface._support.paths import PathLike
from bitface._support.spreadsheets import CsvRows
from bitface.evaluation.measurement import Measurement, Metric, format_number
from bitface.evaluation.report import Report
from bitface.evaluation.run import Run

if TYPE_CHECKING:
    from bitface.faces import Faces

N_CASES, N_MASKS = 6, 12
GENUINE, IMPOSTOR = "Hardest genuine pairs", "Hardest impostor pairs"

# A caption and its pictures. Each picture is a role, such as "Probe", and a row of some faces.
Case = tuple[str, list[tuple[str, "Faces", int]]]


class _Reportable(Measurement):
    def save(self, folder: PathLike, *, pictures: bool = True) -> Path:
        """Write report.html, report.json and CSV tables, with every metric.

        Args:
            folder: where to write. It is made if needed, and files of these names are replaced.
            pictures: False leaves the faces out of the page.

        Returns:
            The path of report.html.

        Raises:
            InputError: if the folder cannot be made.

        >>> bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9]).save("results").name
        'report.html'
        """
        return self._report().save(folder, pictures=pictures)

    def export(self, folder: PathLike, tool: str) -> list[Path]:
        """Write every score in the files that another tool reads.

        Args:
            folder: where to write. It is made if needed.
            tool: "pyeer" for PyEER, or "bob" for bob.measure.

        Returns:
            The paths of the files.

        Raises:
            InputError: if the tool is unknown, or there are more than 10⁹ scores.

        >>> result = bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9])
        >>> len(result.export("scores", "pyeer"))
        2
        """
        return self._report().export(folder, tool)

    def to_text(self, *, full: bool = False) -> str:
        """The result as plain text.

        Args:
            full: True gives every metric. False gives the main ones, as `print` does.

        Returns:
            The lines of the report.

        >>> result = bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9])
        >>> "Genuine mean" in result.to_text(full=True)
        True
        """
        return self._report().to_text(full=full)

    def __str__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()

    def _report(self) -> Report[Self]:
        return Report([self], reference=None)


class Result(Run, _Reportable):
    """One system's scores on one protocol, and every metric read from them.

    Rates are fractions from 0 to 1. Scores are in the matcher's own units. Metrics that need a
    search, such as `rank1`, are None for lists of scores. `scores` is the `(n_probes, n_gallery)`
    matrix, or None if none was kept. `strangers` has the scores of people whom the fit never saw,
    if the system was fitted on the gallery's people.

    >>> result = bitface.evaluate(systems=["A"])["A"]
    >>> result.scores.shape, result.genuine.count, result.genuine.mean < result.impostor.mean
    ((90, 18), 90, True)
    """

    def tables(self) -> dict[str, CsvRows]:
        """Each probe's best mate and best non-mate, and the confusion matrix's cells."""
        if not (self.protocol and (confusion := self.confusion)):
            return {}
        summary, probes, names = self.summary, self.protocol.probes, self.protocol.gallery.names
        columns = [probes.names, probes.labels, [rank or None for rank in summary.rank.tolist()]]
        mate = summary.best_mate, summary.best_mate_index
        for scores, indices in mate, (summary.best_non_mate, summary.best_non_mate_index):
            columns.append(np.where(indices < 0, np.array(None), self.sign * scores).tolist())
            columns.append([None if index < 0 else names[index] for index in indices.tolist()])
        heading = "probe", "label", "rank", "mate_score", "mate", "non_mate_score", "non_mate"
        cells = zip(confusion.true, confusion.predicted, confusion.counts.tolist(), strict=True)
        named = ((confusion.labels[a], confusion.labels[b], count) for a, b, count in cells)
        rows = [heading, *zip(*columns, strict=True)]
        return {"probes": rows, "confusion": [("label", "taken_for", "probes"), *named]}

    def cases(self) -> dict[str, list[Case]]:
        """The faces that a page shows, under their headings. Nothing if there are no images."""
        sides, summary = self.protocol, self.summary
        if not (sides and (gallery := sides.gallery.faces) and (probes := sides.probes.faces)):
            return {}
        mate = "Mate", summary.best_mate, summary.best_mate_index
        other = "Impostor", summary.best_non_mate, summary.best_non_mate_index

        def case(row: int, *candidates: tuple[str, np.ndarray, np.ndarray]) -> Case:
            pictures = [(role, gallery, indices[row]) for role, _, indices in candidates]
            scores = ". ".join(f"{role} at {format_number(at[row])}" for role, at, _ in candidates)
            rank = f", rank {summary.rank[row]}" if candidates[-1] is mate else ""
            return scores + rank, [("Probe", probes, row), *pictures]

        wrong = _lowest(-summary.rank, summary.rank > 1)
        mistakes = f"Misidentified probes: the worst {len(wrong)} of {np.sum(summary.rank > 1):,}"
        return {
            GENUINE: [case(row, mate) for row in _lowest(-summary.best_mate, summary.rank > 0)],
            IMPOSTOR: [case(row, other) for row in _lowest(summary.best_non_mate, other[2] >= 0)],
            mistakes: [case(row, other, mate) for row in wrong],
            **_mask_cases("probes", probes),
            **({} if gallery is probes else _mask_cases("gallery", gallery)),
        }


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PairsResult(Result):
    """A `Result` that also has an item for each pair of a list, in the list's order.

    Attributes:
        names: the names of each pair's two images.
        same: `(n_pairs,)`, whether each pair is genuine.
        folds: `(n_pairs,)`, each pair's fold, counted from 0.
        distances: `(n_pairs,)`. Infinite where no face was found, so that the pair is rejected.
        thresholds: `(n_folds,)`, the largest distance that each fold accepts.
        faces: the faces that the pairs use.
        rows: `(n_pairs, 2)`, the places of each pair's images in `faces`, or -1 if one had no face.

    >>> faces = bitface.sample_faces()
    >>> pairs = [(faces.names[n], faces.names[n + on]) for n in range(0, 60, 6) for on in (1, 6)]
    >>> result = bitface.evaluate_pairs(faces, pairs, "A")
    >>> result.names[0], bool(result.same[0])
    (('s1/1.pgm', 's1/2.pgm'), True)
    """

    names: list[tuple[str, str]]
    same: NDArray[np.bool_]
    folds: NDArray[np.int64]
    distances: NDArray[np.float64]
    thresholds: NDArray[np.float64]
    faces: "Faces"
    rows: NDArray[np.int64]

    @property
    def accepted(self) -> NDArray[np.bool_]:
        """Whether each pair's distance is at most its fold's threshold."""
        return self.distances <= self.thresholds[self.folds]

    @property
    def correct(self) -> NDArray[np.bool_]:
        """Whether each pair was decided correctly."""
        return self.accepted == self.same

    @property
    def n_failed(self) -> int:
        """The number of pairs with an image in which no face was found."""
        return int(np.count_nonzero(np.isinf(self.distances)))

    @property
    def fold_accuracies(self) -> NDArray[np.float64]:
        """Each fold's share of correct decisions."""
        return np.bincount(self.folds, self.correct) / np.bincount(self.folds)

    @property
    def accuracy(self) -> float:
        """The mean of the folds' accuracies."""
        return float(self.fold_accuracies.mean())

    @property
    def standard_error(self) -> float:
        """The standard error of `accuracy`: the folds' sample deviation over √n_folds."""
        return float(self.fold_accuracies.std(ddof=1) / np.sqrt(len(self.thresholds)))

    def tables(self) -> dict[str, CsvRows]:
        heading = "first", "second", "genuine", "fold", "distance", "accepted", "correct"
        columns = self.same, self.folds, self.distances, self.accepted, self.correct
        pairs = zip(self.names, *(column.tolist() for column in columns), strict=True)
        return {"pairs": [heading, *((*names, *rest) for names, *rest in pairs)]}

    def cases(self) -> dict[str, list[Case]]:
        def case(pair: int) -> Case:
            decision = "Accepted" if self.accepted[pair] else "Rejected"
            pictures = [("", self.faces, row) for row in self.rows[pair]]
            return f"{decision} at {format_number(self.distances[pair])}", pictures

        scored = np.isfinite(self.distances)
        return {
            GENUINE: [*map(case, _lowest(-self.distances, scored & self.same))],
            IMPOSTOR: [*map(case, _lowest(self.distances, scored & ~self.same))],
        } | _mask_cases("images", self.faces)

    def _decision_metrics(self) -> dict[str, Metric]:
        accuracy = Metric("Accuracy ± standard error", self.accuracy, spread=self.standard_error)
        failed = Metric("Pairs with no face found", self.n_failed, "count")
        return {"accuracy": accuracy, "failed_pairs": failed}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SplitsResult(_Reportable):
    """The results of repeated splits, and the mean of each metric.

    `d_prime`, `eer`, `rank1`, `accuracy` and each value in `metrics` are means over the splits. A
    metric's `spread` is the sample deviation. Strangers are measured on the first split only.

    Attributes:
        runs: a `Result` for each split.

    >>> result = bitface.evaluate_splits(systems=["A"], per_subject=1, repeats=3)["A"]
    >>> result.eer <= max(run.eer for run in result.runs)
    True
    """

    runs: tuple[Result, ...]

    @property
    def d_prime(self) -> float:
        return float(np.mean([run.d_prime for run in self.runs]))

    @property
    def eer(self) -> float:
        return float(np.mean([run.eer for run in self.runs]))

    @property
    def rank1(self) -> float:
        return float(np.mean([run.rank1 or 0.0 for run in self.runs]))

    accuracy = rank1

    @cached_property
    def metrics(self) -> dict[str, Metric]:
        return {key: self._mean(key, first) for key, first in self.runs[0].metrics.items()}

    @property
    def inverted(self) -> bool:
        return self.runs[0].inverted

    @property
    def notes(self) -> tuple[str, ...]:
        return self.remarks + self.runs[0].notes

    def tables(self) -> dict[str, CsvRows]:
        keys = list(self.runs[-1].metrics)
        rows = ([n, *(run.metrics[key].value for key in keys)] for n, run in enumerate(self.runs))
        return {"splits": [["split", *keys], *rows]}

    def _mean(self, key: str, first: Metric) -> Metric:
        if key not in self.runs[-1].metrics:
            return replace(first, label=f"{first.label}, first split")
        values = np.array([run.metrics[key].value for run in self.runs], float)  # None is NaN.
        mean = None if np.isnan(values).any() else float(values.mean())
        has_spread = len(values) > 1 and np.isfinite(values).all()
        spread = float(values.std(ddof=1)) if has_spread else None
        return replace(first, value=mean, spread=spread, interval=None)


def _mask_cases(role: str, faces: "Faces") -> dict[str, list[Case]]:
    """Faces from the most hidden to the least hidden, at even steps."""
    if faces.masks is None:
        return {}
    hidden = np.array([1 - np.count_nonzero(mask) / mask.size for mask in faces.masks])
    order = np.argsort(-hidden, kind="stable")[: np.count_nonzero(hidden)]
    rows = order[np.linspace(0, len(order) - 1, min(N_MASKS, len(order))).round().astype(int)]
    heading = f"Masks in the {role}: {len(order):,} of {len(faces):,} have hidden parts, in red"
    return {heading: [(f"{hidden[row]:.0%} hidden", [("", faces, row)]) for row in rows]}


def _lowest(values: np.ndarray, among: np.ndarray) -> np.ndarray:
    """The rows with the lowest values, out of those that `among` marks."""
    rows = np.flatnonzero(among)
    return rows[np.argsort(values[rows], kind="stable")[:N_CASES]]
