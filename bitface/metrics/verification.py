"""One-to-one errors: the ROC and DET curves, the points on them, and strangers' false matches."""

import bisect
import math
import numbers
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.matching import Tally

STRIDE = 1024


@dataclass(frozen=True)
class OperatingPoint:
    """The false match and false non-match rates at one threshold."""

    threshold: float
    fmr: float
    fnmr: float


class ErrorCurve:
    """FMR and FNMR at the threshold that accepts nothing, and then at each distinct score.

    FNMR against FMR is the DET curve, and 1 − FNMR against FMR is the ROC curve. The arrays
    `thresholds`, `fmr` and `fnmr` have an item for each point. Real-valued scores can give many
    millions of points, so the arrays are made only when you read them.

    >>> curve = bitface.evaluate_scores(genuine=[1, 3], impostor=[2, 4]).curve
    >>> curve.fmr.tolist(), curve.fnmr.tolist()
    ([0.0, 0.0, 0.5, 0.5, 1.0], [1.0, 0.5, 0.5, 0.0, 0.0])
    """

    def __init__(self, summary: Tally, *, same_set: bool = False, sign: int = 1) -> None:
        # With `same_set` each pair is counted twice, so `n_genuine` and `n_impostor` are halved.
        # `sign` turns the summary's distances into the thresholds' units. To save time and memory,
        # only the points at which FNMR falls are kept, and FMR at every multiple of `STRIDE`.
        self._scores, self._sign = summary.scores, sign
        self._points = range(len(summary.scores) + 1)
        self._impostors = summary.impostor_counts
        self._false_matches = _running(np.add.reduceat(self._impostors, self._points[:-1:STRIDE]))
        self._falls = np.flatnonzero(summary.genuine_counts > 0)  # From this point to the next.
        matches = _running(summary.genuine_counts[self._falls])
        self._misses = matches[-1] - matches  # Before each fall, and after the last.
        times = 2 if same_set else 1
        self.n_genuine = int(matches[-1]) // times
        self.n_impostor = int(self._false_matches[-1]) // times

    def __repr__(self) -> str:
        return f"ErrorCurve(n_genuine={self.n_genuine}, n_impostor={self.n_impostor})"

    @cached_property
    def thresholds(self) -> NDArray[np.float64]:
        return self._sign * np.concatenate([[-np.inf], self._scores])

    @cached_property
    def fmr(self) -> NDArray[np.float64]:
        return _running(self._impostors) / self._false_matches[-1]

    @cached_property
    def fnmr(self) -> NDArray[np.float64]:
        widths = np.diff(self._falls, prepend=-1, append=len(self._scores))
        return np.repeat(self._misses / self._misses[0], widths)

    def equal_error(self) -> OperatingPoint:
        """The point at which FMR and FNMR meet.

        Returns:
            The `threshold`, `fmr` and `fnmr` of the point just before they cross or just after,
            whichever has the smaller sum of the two rates.

        >>> bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9]).curve.equal_error()
        OperatingPoint(threshold=2.0, fmr=0.0, fnmr=0.0)
        """
        past = bisect.bisect(self._points, 0.0, key=lambda at: self._fmr(at) - self._fnmr(at))
        before, after = self._point(past - 1), self._point(past)
        if before.fmr == before.fnmr or before.fmr + before.fnmr < after.fmr + after.fnmr:
            return before
        return after

    def at_fmr(self, fmr: float) -> OperatingPoint | None:
        """The point that accepts the most pairs while it keeps to a false match rate.

        Args:
            fmr: the highest false match rate allowed, as a fraction: 0.01 for 1%.

        Returns:
            Its `threshold`, `fmr` and `fnmr`. None with fewer than 1 / `fmr` impostor pairs.

        Raises:
            InputError: if `fmr` is not above 0 and at most 1.

        >>> bitface.evaluate_scores(genuine=[1, 3], impostor=[2, 4]).curve.at_fmr(0.5)
        OperatingPoint(threshold=3.0, fmr=0.5, fnmr=0.0)
        """
        if not resolves(self.n_impostor, fmr):
            return None
        return self._point(bisect.bisect(self._points, fmr, key=self._fmr) - 1)

    def most_accurate_threshold(self) -> float:
        """The threshold with the fewest wrong decisions.

        Returns:
            A threshold in the scores' units, halfway between two scores.

        >>> bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9]).curve.most_accurate_threshold()
        5.0
        """
        errors = np.rint(self.fmr * self.n_impostor + self.fnmr * self.n_genuine)
        fewest = np.flatnonzero(errors == errors.min())
        index = fewest[len(fewest) // 2]
        return float(self.thresholds[index : index + 2].mean())

    def auc(self) -> float:
        """The area under the ROC curve: how often a genuine score beats an impostor's."""
        from_each_fall = np.add.reduceat(self._impostors, self._falls)[::-1].cumsum()[::-1]
        beaten = from_each_fall - self._impostors[self._falls] / 2
        wins = np.sum(beaten * -np.diff(self._misses))
        return float(wins / self._false_matches[-1] / self._misses[0])

    def _fmr(self, index: int) -> float:
        passed, rest = divmod(index, STRIDE)
        accepted = self._false_matches[passed] + self._impostors[index - rest : index].sum()
        return float(accepted / self._false_matches[-1])

    def _fnmr(self, index: int) -> float:
        return int(self._misses[self._falls.searchsorted(index)]) / int(self._misses[0])

    def _point(self, index: int) -> OperatingPoint:
        distance = float(self._scores[index - 1]) if index else -math.inf
        return OperatingPoint(self._sign * distance, self._fmr(index), self._fnmr(index))


def resolves(n_trials: int, rate: float) -> bool:
    """Whether there are enough trials to measure `rate`: at least 1 / `rate`."""
    if not (isinstance(rate, numbers.Real) and 0 < float(rate) <= 1):
        raise InputError(f"A target rate is a fraction above 0, as 0.01 for 1%, not {rate!r}.")
    return 1 / n_trials <= rate


def _running(counts: np.ndarray) -> NDArray[np.int64]:
    totals = np.zeros(len(counts) + 1, np.int64)
    np.cumsum(counts, out=totals[1:])
    return totals


@dataclass(frozen=True, eq=False)
class StrangerScores:
    """Distances of strangers: people who were left out of a fit. They are in a result's units.

    Attributes:
        n_people: how many people were left out, over all the fits.
        n_fits: how many times the system was fitted again.
        to_gallery: from the strangers' probes to the gallery faces of the fitted people.
        to_each_other: from the strangers' probes to other strangers' gallery faces. This is the
            case of people who are enrolled after the fit.
    """

    n_people: int
    n_fits: int
    to_gallery: NDArray[np.float64] = field(repr=False)
    to_each_other: NDArray[np.float64] = field(repr=False)

    def fmr(self, threshold: float) -> float:
        """How often a stranger is falsely matched to a person whom the fit saw.

        Args:
            threshold: the largest distance that is accepted, such as `result.eer_threshold`.

        Returns:
            The fraction of those comparisons that are accepted.

        Raises:
            InputError: if `threshold` is not a number.

        >>> result = bitface.evaluate(systems="eigenface")["eigenface"]
        >>> 0 < result.strangers.fmr(result.eer_threshold) < 1
        True
        """
        return _accepted(self.to_gallery, threshold)

    def pair_fmr(self, threshold: float) -> float:
        """How often a stranger is falsely matched to another stranger.

        Args:
            threshold: the largest distance that is accepted, such as `result.eer_threshold`.

        Returns:
            The fraction of those comparisons that are accepted.

        Raises:
            InputError: if `threshold` is not a number.

        >>> bitface.evaluate(systems="eigenface")["eigenface"].strangers.pair_fmr(0)
        0.0
        """
        return _accepted(self.to_each_other, threshold)


def _accepted(distances: NDArray[np.float64], threshold: float) -> float:
    if not isinstance(threshold, numbers.Real) or np.isnan(threshold):
        raise InputError(f"A threshold is a distance, such as eer_threshold, not {threshold!r}.")
    return float(np.mean(distances <= threshold))
