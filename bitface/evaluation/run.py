"""One system's scores on one protocol, and every metric read from them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

from bitface._support.text import counted, some
from bitface.evaluation.measurement import Measurement, Metric
from bitface.evaluation.protocol import Protocol
from bitface.matching import Tally
from bitface.metrics import Confusion, ErrorCurve, StrangerScores, identification, separation

FMR_TARGETS = (0.01, 0.001, 0.0001)
FPIR_TARGETS = (0.1, 0.01)
RANKS = (1, 5, 10)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Run(Measurement):
    """The metrics of a `Result`, without the methods that need a report.

    `summary` always holds distances: similarities are negated in it. `stages` are pictures of one
    face and of what the system makes of it.
    """

    summary: Tally
    protocol: Protocol | None = None
    scores: np.ndarray | None = None
    similarity: bool = False
    strangers: StrangerScores | None = None
    stages: Mapping[str, NDArray[np.uint8]] = field(default_factory=dict)

    @property
    def probe_labels(self) -> Sequence[Hashable] | None:
        """The label of each row of `scores`."""
        return self.protocol.probes.labels if self.protocol else None

    @property
    def gallery_labels(self) -> Sequence[Hashable] | None:
        """The label of each column of `scores`."""
        return self.protocol.gallery.labels if self.protocol else None

    @cached_property
    def genuine(self) -> separation.Distribution:
        """The `count`, `mean` and `std` of the scores of pairs that show the same person."""
        return separation.distribution(self.summary, genuine=True, sign=self.sign)

    @cached_property
    def impostor(self) -> separation.Distribution:
        """The `count`, `mean` and `std` of the scores of pairs that show different people."""
        return separation.distribution(self.summary, genuine=False, sign=self.sign)

    @property
    def d_prime(self) -> float:
        """The decidability index d′: the gap between the two means, in pooled deviations."""
        return separation.d_prime(self.genuine, self.impostor)

    @cached_property
    def d_prime_interval(self) -> tuple[float, float] | None:
        """The 95% confidence interval of d′, from a seeded bootstrap over the probes' subjects."""
        rows = np.arange(len(self.summary.genuine_sums))
        subjects = self.protocol.probe_ids if self.protocol else rows
        return separation.d_prime_interval(self.summary, subjects)

    @property
    def inverted(self) -> bool:
        return self.sign * self.genuine.mean > self.sign * self.impostor.mean

    @cached_property
    def curve(self) -> ErrorCurve:
        """FMR and FNMR at every threshold: the ROC and DET curves."""
        same_set = self.protocol is not None and self.protocol.same_set
        return ErrorCurve(self.summary, same_set=same_set, sign=self.sign)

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
        """The false non-match rate (FRR) at a chosen false match rate (FAR).

        Args:
            fmr: the highest false match rate allowed, as a fraction: 0.01 for 1%.

        Returns:
            The FNMR as a fraction, or None with fewer than 1 / `fmr` impostor pairs.

        Raises:
            InputError: if `fmr` is not above 0 and at most 1.

        >>> result = bitface.evaluate_scores(genuine=[1, 2, 3, 50], impostor=np.arange(10, 110))
        >>> result.fnmr_at(0.01), result.fnmr_at(0.001)
        (0.25, None)
        """
        return point.fnmr if (point := self.curve.at_fmr(fmr)) else None

    def rank(self, k: int) -> float | None:
        """How often the right person is among the `k` nearest people.

        Args:
            k: the number of people to look at, from 1.

        Returns:
            A fraction of the probes whose person is in the gallery. None for lists of scores.

        Raises:
            InputError: if `k` is below 1.

        >>> result = bitface.evaluate_scores([[1, 9], [2, 8]], ["ann", "bob"], ["ann", "bob"])
        >>> result.rank(1), result.rank(2)
        (0.5, 1.0)
        """
        return identification.rank_rate(self.summary, k) if self.protocol else None

    @property
    def rank1(self) -> float | None:
        """`rank(1)`: how often the nearest person is the right one."""
        return self.rank(1)

    @property
    def accuracy(self) -> float | None:
        """The share of correct decisions. For a search, this is rank-1."""
        return self.rank1

    @property
    def cmc(self) -> NDArray[np.float64] | None:
        """The cumulative match characteristic: item `k − 1` is `rank(k)`."""
        return identification.cmc(self.summary, self.protocol.n_enrolled) if self.protocol else None

    @cached_property
    def confusion(self) -> Confusion | None:
        """The confusion matrix: how often each person's probes were matched to each person."""
        if not (sides := self.protocol):
            return None
        return Confusion.of(self.summary, sides.probe_ids, sides.gallery_ids, sides.identities)

    @property
    def macro_f1(self) -> float | None:
        """The mean F1 score of the identities."""
        return self.confusion.macro_f1() if self.confusion else None

    @property
    def n_without_mate(self) -> int:
        """The number of probes whose person is not in the gallery."""
        return int(np.count_nonzero(self.summary.rank == 0))

    @cached_property
    def open_set(self) -> identification.OpenSetCurve | None:
        """FNIR against FPIR. None unless some probes show people who are not in the gallery."""
        return identification.OpenSetCurve.of(self.summary, self.sign)

    def fnir_at(self, fpir: float) -> float | None:
        """How often a search misses a known person, at a chosen rate of naming unknown people.

        Args:
            fpir: the highest false positive identification rate allowed, as a fraction.

        Returns:
            The false negative identification rate as a fraction, or None with fewer than
            1 / `fpir` probes whose person is not in the gallery.

        Raises:
            InputError: if `fpir` is not above 0 and at most 1.

        >>> scores = [[1, 9], [5, 6], [7, 8]]
        >>> bitface.evaluate_scores(scores, ["ann", "eve", "ivy"], ["ann", "bob"]).fnir_at(0.5)
        0.0
        """
        return self.open_set.fnir_at(fpir) if self.open_set else None

    @property
    def sign(self) -> int:
        """Multiply the summary's distances by this to get the matcher's scores."""
        return -1 if self.similarity else 1

    @cached_property
    def metrics(self) -> dict[str, Metric]:
        rows = {
            "d_prime": Metric("d′", self.d_prime, "index", interval=self.d_prime_interval),
            "eer": Metric("EER", self.eer),
            **self._decision_metrics(),
            "eer_threshold": Metric("Threshold at the EER", self.eer_threshold, "score"),
        }
        for fmr in FMR_TARGETS:
            rows[f"fnmr_at_fmr_{fmr}"] = Metric(f"FNMR at FMR {100 * fmr:g}%", self.fnmr_at(fmr))
        rows |= self._stranger_metrics(self.strangers) if self.strangers else {}
        for fpir in FPIR_TARGETS if self.open_set else ():
            rows[f"fnir_at_fpir_{fpir}"] = Metric(f"FNIR at FPIR {fpir:.0%}", self.fnir_at(fpir))
        rows["auc"] = Metric("Area under the ROC curve", self.auc, "area")
        for kind, scores in ("genuine", self.genuine), ("impostor", self.impostor):
            rows[f"{kind}_mean"] = Metric(f"{kind.title()} mean", scores.mean, "score")
            rows[f"{kind}_std"] = Metric(f"{kind.title()} deviation", scores.std, "score")
            rows[f"{kind}_count"] = Metric(f"{kind.title()} scores", scores.count, "count")
        return rows

    @property
    def notes(self) -> tuple[str, ...]:
        notes, sides = list(self.remarks), self.protocol
        if self.inverted:
            kind = "similarities" if self.similarity else "distances"
            notes.append(
                "Genuine pairs score worse than impostors, which d′ hides. Check the labels,"
                f" and that the scores are {kind}: similarity={not self.similarity} reverses them."
            )
        if self.strangers:
            point = self.curve.equal_error()
            notes.append(
                f"At the EER's threshold, {self.strangers.fmr(point.threshold):.2%} of comparisons "
                "with strangers, whom the fit never saw, are false matches. For the people whom it "
                f"saw, the rate is {point.fmr:.2%}."
            )
        if self.n_without_mate:
            lone = f"{counted(self.n_without_mate, 'probe')} with no mate in the gallery"
            notes.append(f"Ranks leave out {lone}. They count as impostors and in FPIR.")
        if sides and not sides.same_set and (lost := sides.gallery.failures):
            notes.append(f"{no_face(lost, 'gallery image')} The metrics leave those out.")
        if sides and (lost := sides.probes.failures):
            rank1 = np.sum(self.summary.rank == 1) / (np.sum(self.summary.rank > 0) + len(lost))
            notes.append(f"{no_face(lost, 'probe')} With those as misses, rank-1 is {rank1:.2%}.")
        return tuple(notes)

    def _decision_metrics(self) -> dict[str, Metric]:
        if not self.protocol:
            return {}
        ranks = [k for k in RANKS if k == 1 or k < self.protocol.n_enrolled]
        rows = {f"rank{k}": Metric(f"Rank-{k}", self.rank(k)) for k in ranks}
        return rows | {"macro_f1": Metric("Macro F1", self.macro_f1)}

    def _stranger_metrics(self, strangers: StrangerScores) -> dict[str, Metric]:
        points = [(f"fmr_{f}", f"FMR {100 * f:g}%", self.curve.at_fmr(f)) for f in FMR_TARGETS[:2]]
        rows = {"stranger_count": Metric("Strangers tried", strangers.n_people, "count")}
        for kind, rate in ("stranger", strangers.fmr), ("stranger_pair", strangers.pair_fmr):
            who = kind.capitalize().replace("_", " ")
            for key, target, at in ("eer", "the EER", self.curve.equal_error()), *points:
                label = f"{who}s accepted at the threshold for {target}"
                rows[f"{kind}_fmr_at_{key}"] = Metric(label, rate(at.threshold) if at else None)
        return rows


def runs_of(result: Measurement) -> tuple[Run, ...]:
    """A run for each split, or the result itself. A report draws the first."""
    return cast(tuple[Run, ...], getattr(result, "runs", (result,)))


def no_face(names: Sequence[str], noun: str) -> str:
    return f"No face was found in {counted(len(names), noun)} ({some(names)})."
