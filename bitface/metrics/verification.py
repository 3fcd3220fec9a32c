"""One-to-one errors at every threshold: the ROC and DET curves, and the points on them."""

import bisect
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.matching import Tally


@dataclass(frozen=True)
class OperatingPoint:
    """The false match and false non-match rates at one threshold."""

    threshold: float
    fmr: float
    fnmr: float


@dataclass(frozen=True, eq=False)
class ErrorCurve:
    """FMR and FNMR from the threshold that accepts nothing through each distinct score.

    FNMR against FMR is the DET curve, and 1 − FNMR against FMR the ROC curve.
    """

    thresholds: NDArray[np.float64] = field(repr=False)
    fmr: NDArray[np.float64] = field(repr=False)
    fnmr: NDArray[np.float64] = field(repr=False)
    n_genuine: int
    n_impostor: int

    @classmethod
    def of(cls, summary: Tally, *, same_set: bool = False) -> Self:
        """The curve of a summary. With `same_set`, which counts a pair twice, counts are halved."""
        fmr, fnmr = np.zeros((2, len(summary.scores) + 1))
        fmr[1:], fnmr[1:] = summary.impostor_counts, summary.genuine_counts
        n_impostor, n_genuine = np.cumsum(fmr, out=fmr)[-1], np.cumsum(fnmr, out=fnmr)[-1]
        fmr /= n_impostor
        np.subtract(n_genuine, fnmr, out=fnmr)
        fnmr /= n_genuine
        thresholds = np.concatenate([[-np.inf], summary.scores])
        times = 2 if same_set else 1
        return cls(thresholds, fmr, fnmr, int(n_genuine) // times, int(n_impostor) // times)

    def equal_error(self) -> OperatingPoint:
        """Of the two points around the crossing of FMR and FNMR, the one with the smaller sum."""
        past = bisect.bisect(range(len(self.fmr)), 0, key=lambda i: self.fmr[i] - self.fnmr[i])
        before, after = self._point(past - 1), self._point(past)
        if before.fmr == before.fnmr or before.fmr + before.fnmr < after.fmr + after.fnmr:
            return before
        return after

    def at_fmr(self, fmr: float) -> OperatingPoint | None:
        """The largest threshold whose FMR is at most `fmr`. None with under 1 / fmr impostors."""
        index = last_within(self.fmr, fmr, self.n_impostor)
        return None if index is None else self._point(index)

    def most_accurate_threshold(self) -> float:
        """The threshold with the fewest wrong decisions, halfway between two scores."""
        errors = np.rint(self.fmr * self.n_impostor + self.fnmr * self.n_genuine)
        fewest = np.flatnonzero(errors == errors.min())
        index = fewest[len(fewest) // 2]
        return float(self.thresholds[index : index + 2].mean())

    def auc(self) -> float:
        """The area under the ROC curve: how often a genuine score beats an impostor's."""
        widths = np.diff(self.fmr)
        return float(1 - (widths @ self.fnmr[1:] + widths @ self.fnmr[:-1]) / 2)

    def _point(self, index: int) -> OperatingPoint:
        return OperatingPoint(
            float(self.thresholds[index]), float(self.fmr[index]), float(self.fnmr[index])
        )


def last_within(rates: NDArray[np.float64], target: float, n_trials: int) -> int | None:
    """Where rising rates last stay within the target. None if one error in the trials is more."""
    if not 0 < target <= 1:
        raise InputError(f"A target rate is a fraction above 0, as 0.01 for 1%, not {target!r}.")
    if 1 / n_trials > target:
        return None
    return int(np.searchsorted(rates, target, side="right")) - 1
