"""One system's scores on one protocol, and every metric read from them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface import metrics
from bitface._support.text import counted, some
from bitface.evaluation.measurement import Measurement, Metric
from bitface.evaluation.protocol import Protocol
from bitface.faces import Faces
from bitface.matching import Tally

FMR_TARGETS = (0.01, 0.001, 0.0001)
STRANGER_FMR_TARGETS = FMR_TARGETS[:2]
FPIR_TARGETS = (0.1, 0.01)
RANKS = (1, 5, 10)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Run(Measurement):
    """One system on one protocol. Rates are fractions. Scores are in the matcher's own units.

    `scores` is the `(n_probes, n_gallery)` matrix, where one was kept. `summary` always holds
    distances: similarities are negated in it. Metrics that need a search are None without one.
    `strangers` is for a system that was fitted on the gallery's people. `stages` are pictures of
    what the system makes of one face, which is the first of them.
    """

    summary: Tally
    protocol: Protocol | None = None
    scores: NDArray[Any] | None = None
    similarity: bool = False
    strangers: metrics.StrangerScores | None = None
    stages: Mapping[str, NDArray[np.uint8]] = field(default_factory=dict)

    @property
    def probe_labels(self) -> Sequence[Any] | None:
        """Whom each row of `scores` shows."""
        return self.protocol.probes.labels if self.protocol else None

    @property
    def gallery_labels(self) -> Sequence[Any] | None:
        """Whom each column of `scores` shows."""
        return self.protocol.gallery.labels if self.protocol else None

    @property
    def genuine(self) -> metrics.Distribution:
        """The `count`, `mean` and `std` of the scores of one person's pairs."""
        return self._distributions[0]

    @property
    def impostor(self) -> metrics.Distribution:
        """The `count`, `mean` and `std` of the scores of different people's pairs."""
        return self._distributions[1]

    @property
    def d_prime(self) -> float:
        """The decidability index d′: the gap between the two means, in pooled deviations."""
        return metrics.d_prime(self.genuine, self.impostor)

    @cached_property
    def d_prime_interval(self) -> tuple[float, float] | None:
        """The 95% interval, from a seeded bootstrap over the probes' subjects."""
        rows = np.arange(len(self.summary.genuine_sums))
        subjects = self.protocol.probe_ids if self.protocol else rows
        return metrics.d_prime_interval(self.summary, subjects)

    @property
    def inverted(self) -> bool:
        return self.sign * self.genuine.mean > self.sign * self.impostor.mean

    @cached_property
    def curve(self) -> metrics.ErrorCurve:
        """FMR and FNMR at every threshold: the ROC and DET curves."""
        same_set = self.protocol is not None and self.protocol.same_set
        return metrics.ErrorCurve(self.summary, same_set=same_set, sign=self.sign)

    @property
    def eer(self) -> float:
        """The equal error rate, at which FMR (FAR) and FNMR (FRR) meet."""
        point = self.curve.equal_error()
        return (point.fmr + point.fnmr) / 2

    @property
    def eer_threshold(self) -> float:
        """The threshold that gives `eer`."""
        return self.curve.equal_error().threshold

    @cached_property
    def auc(self) -> float:
        """The area under the ROC curve."""
        return self.curve.auc()

    def fnmr_at(self, fmr: float) -> float | None:
        """The FNMR (FRR) at an FMR (FAR) of at most `fmr`. None with under 1 / `fmr` impostors.

        >>> result = bitface.evaluate_scores(genuine=[1, 2, 3, 50], impostor=np.arange(10, 110))
        >>> result.fnmr_at(0.01), result.fnmr_at(0.001)
        (0.25, None)
        """
        point = self.curve.at_fmr(fmr)
        return point.fnmr if point else None

    def rank(self, k: int) -> float | None:
        """The share of the probes with a mate whose identity is among the first `k`.

        >>> result = bitface.evaluate_scores([[1, 9], [2, 8]], ["ann", "bob"], ["ann", "bob"])
        >>> result.rank(1), result.rank(2)
        (0.5, 1.0)
        """
        return metrics.rank_rate(self.summary, k) if self.protocol else None

    @property
    def rank1(self) -> float | None:
        """`rank(1)`: the share of the probes with a mate whose nearest identity is theirs."""
        return self.rank(1)

    @property
    def accuracy(self) -> float | None:
        """The share of right decisions, which for a search is rank-1."""
        return self.rank1

    @property
    def cmc(self) -> NDArray[np.float64] | None:
        """Item `k − 1` is the rank-k rate."""
        return metrics.cmc(self.summary, self.protocol.n_enrolled) if self.protocol else None

    @cached_property
    def confusion(self) -> metrics.Confusion | None:
        """Whom the probes with a mate were taken for."""
        if not (sides := self.protocol):
            return None
        labels = list(sides.identities)
        return metrics.Confusion.of(self.summary, sides.probe_ids, sides.gallery_ids, labels)

    @property
    def macro_f1(self) -> float | None:
        """The mean F1 score of the identities."""
        return self.confusion.macro_f1() if self.confusion else None

    @property
    def n_without_mate(self) -> int:
        """The probes whose subject is not in the gallery."""
        return int(np.count_nonzero(self.summary.rank == 0))

    @cached_property
    def open_set(self) -> metrics.OpenSetCurve | None:
        """FNIR against FPIR, where some probes have no mate."""
        curve = metrics.OpenSetCurve.of(self.summary)
        return curve and replace(curve, thresholds=self.sign * curve.thresholds)

    def fnir_at(self, fpir: float) -> float | None:
        """The FNIR at an FPIR of at most `fpir`. None with under 1 / `fpir` probes with no mate.

        >>> scores = [[1, 9], [5, 6], [7, 8]]
        >>> bitface.evaluate_scores(scores, ["ann", "eve", "ivy"], ["ann", "bob"]).fnir_at(0.5)
        0.0
        """
        return self.open_set.fnir_at(fpir) if self.open_set else None

    @property
    def sign(self) -> int:
        """What turns the summary's distances into the matcher's scores."""
        return -1 if self.similarity else 1

    @cached_property
    def figures(self) -> dict[str, Metric]:
        interval = self.d_prime_interval
        rows = {
            "d_prime": Metric("d′", self.d_prime, "index", interval=interval),
            "eer": Metric("EER", self.eer, "rate"),
            **self._decision_metrics(),
            "eer_threshold": Metric("Threshold at the EER", self.eer_threshold, "score"),
        }
        for fmr in FMR_TARGETS:
            label = f"FNMR at FMR {100 * fmr:g}%"
            rows[f"fnmr_at_fmr_{fmr}"] = Metric(label, self.fnmr_at(fmr), "rate")
        rows |= self._stranger_metrics()
        for fpir in FPIR_TARGETS if self.open_set else ():
            label = f"FNIR at FPIR {100 * fpir:g}%"
            rows[f"fnir_at_fpir_{fpir}"] = Metric(label, self.fnir_at(fpir), "rate")
        rows["auc"] = Metric("Area under the ROC curve", self.auc, "area")
        for kind, scores in ("genuine", self.genuine), ("impostor", self.impostor):
            rows[f"{kind}_mean"] = Metric(f"{kind.title()} mean", scores.mean, "score")
            rows[f"{kind}_std"] = Metric(f"{kind.title()} deviation", scores.std, "score")
            rows[f"{kind}_count"] = Metric(f"{kind.title()} scores", scores.count, "count")
        return rows

    @property
    def notes(self) -> tuple[str, ...]:
        notes = list(super().notes)
        if self.inverted:
            kind = "similarities" if self.similarity else "distances"
            notes.append(
                f"Genuine pairs score worse than impostors, which d′ hides. The scores were read "
                f"as {kind}: check that (similarity={not self.similarity} reverses it), and the "
                "labels."
            )
        if self.strangers:
            notes.append(
                "The system was fitted on the gallery's people, so its thresholds may pass "
                "strangers more often than these impostors. The strangers' rows give that rate, "
                f"from {counted(self.strangers.n_fits, 'fit')} with people held out "
                f"({self.strangers.n_people} in all): against the gallery, and for a pair of "
                "strangers, as when people are enrolled after the fit."
            )
        if self.n_without_mate:
            notes.append(
                f"Ranks leave out {counted(self.n_without_mate, 'probe')} with no mate in the "
                "gallery. They count as impostors and in FPIR."
            )
        if (
            self.protocol
            and not self.protocol.same_set
            and (lost := self.protocol.gallery.failures)
        ):
            notes.append(
                f"No face was found in {counted(len(lost), 'gallery image')} ({some(lost)}). "
                "The figures leave those out."
            )
        if self.protocol and (failures := self.protocol.probes.failures):
            tried = np.count_nonzero(self.summary.rank) + len(failures)
            notes.append(
                f"No face was found in {counted(len(failures), 'probe')} ({some(failures)}). "
                f"With those as misses, rank-1 is {np.sum(self.summary.rank == 1) / tried:.2%}."
            )
        return tuple(notes)

    def _decision_metrics(self) -> dict[str, Metric]:
        if not self.protocol:
            return {}
        ranks = [k for k in RANKS if k == 1 or k < self.protocol.n_enrolled]
        rows = {f"rank{k}": Metric(f"Rank-{k}", self.rank(k), "rate") for k in ranks}
        return rows | {"macro_f1": Metric("Macro F1", self.macro_f1, "rate")}

    def _stranger_metrics(self) -> dict[str, Metric]:
        if not self.strangers:
            return {}
        points: dict[tuple[str, str], metrics.OperatingPoint | None] = {
            ("eer", "the EER"): self.curve.equal_error()
        }
        for fmr in STRANGER_FMR_TARGETS:
            points[f"fmr_{fmr}", f"FMR {100 * fmr:g}%"] = self.curve.at_fmr(fmr)
        kinds = (
            ("stranger", "Strangers' FMR", self.strangers.fmr),
            ("stranger_pair", "Stranger pairs' FMR", self.strangers.pair_fmr),
        )
        return {
            f"{kind}_fmr_at_{key}": Metric(
                f"{what} at {where}", rate(point.threshold) if point else None, "rate"
            )
            for kind, what, rate in kinds
            for (key, where), point in points.items()
        }

    @cached_property
    def _distributions(self) -> list[metrics.Distribution]:
        pair = metrics.distributions(self.summary)
        return [replace(side, mean=self.sign * side.mean) for side in pair]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PairsRun(Run):
    """A run with an item for each pair, in the list's order.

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
        """Whether each pair lies within its fold's threshold."""
        return self.distances <= self.thresholds[self.folds]

    @property
    def correct(self) -> NDArray[np.bool_]:
        """Whether each pair was decided rightly."""
        return self.accepted == self.same

    @property
    def n_failed(self) -> int:
        """The pairs with an image in which no face was found."""
        return int(np.count_nonzero(np.isinf(self.distances)))

    @property
    def fold_accuracies(self) -> NDArray[Any]:
        """Each fold's share of right decisions."""
        return np.bincount(self.folds, self.correct) / np.bincount(self.folds)

    @property
    def accuracy(self) -> float:
        """The mean of the folds' accuracies."""
        return float(self.fold_accuracies.mean())

    @property
    def standard_error(self) -> float:
        """Of `accuracy`: the folds' sample deviation over the root of their number."""
        return float(self.fold_accuracies.std(ddof=1)) / math.sqrt(len(self.thresholds))

    def _decision_metrics(self) -> dict[str, Metric]:
        label = "Accuracy ± standard error"
        return {
            "accuracy": Metric(label, self.accuracy, "rate", spread=self.standard_error),
            "failed_pairs": Metric("Pairs with no face found", self.n_failed, "count"),
        }


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RepeatedRuns(Measurement):
    """A run for each split. Each of `figures` is their mean, with their deviation as spread.

    Strangers are tried on the first split alone.
    """

    runs: tuple[Run, ...]

    @property
    def d_prime(self) -> float:
        return float(np.mean([run.d_prime for run in self.runs]))

    @property
    def eer(self) -> float:
        return float(np.mean([run.eer for run in self.runs]))

    @property
    def rank1(self) -> float:
        return float(np.mean([run.rank1 or 0.0 for run in self.runs]))

    @property
    def accuracy(self) -> float:
        return self.rank1

    @cached_property
    def figures(self) -> dict[str, Metric]:
        return {
            key: _mean(metric, [run.figures[key].value for run in self.runs])
            if key in self.runs[-1].figures
            else replace(metric, label=f"{metric.label}, first split")
            for key, metric in self.runs[0].figures.items()
        }

    @property
    def inverted(self) -> bool:
        return self.runs[0].inverted

    @property
    def notes(self) -> tuple[str, ...]:
        return super().notes + self.runs[0].notes


def first_run(measurement: Measurement) -> Run:
    """The run whose curves, matrix and pictures a report shows."""
    run = measurement.runs[0] if isinstance(measurement, RepeatedRuns) else measurement
    assert isinstance(run, Run)
    return run


def _mean(metric: Metric, values: list[float | None]) -> Metric:
    if None in values:
        return replace(metric, value=None, interval=None)
    numbers = np.array(values, float)
    varies = len(numbers) > 1 and np.isfinite(numbers).all()
    spread = float(numbers.std(ddof=1)) if varies else None
    return replace(metric, value=float(numbers.mean()), spread=spread, interval=None)
