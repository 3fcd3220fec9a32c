"""Thresholds for a false match rate, from the distances between different people."""

import math
import numbers
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.matching import tally
from bitface.templates import Templates

MIN_PEOPLE = 10
MAX_TEMPLATES = 50_000  # Their 10⁹ pairs take seconds.

_PAIRS_TO_TRUST = 10  # The rarest rate that is fitted rests on this many pairs of people.
_NORMAL = NormalDist()


@dataclass(frozen=True)
class Calibration:
    """How near different people lie to each other, in fractions of the bits.

    A share Φ(z) of their distances is at most `centre + spread·z − bend·z²`, for z up to 0.

    Attributes:
        centre: the median distance.
        spread: the standard deviation of the distances near the median.
        bend: how much heavier the low tail is than a normal one, because of look-alikes.
        n_people: the number of people whom it was measured on.

    >>> gallery = bitface.Gallery.create("staff.bitface", "A")
    >>> calibration = gallery.calibrate(bitface.sample_faces())
    >>> calibration == gallery.calibration, 0 < calibration.centre < 0.5
    (True, True)
    """

    centre: float
    spread: float
    bend: float
    n_people: int

    def fraction(self, rate: float, comparisons: int = 1) -> float:
        """The threshold that lets through a given share of strangers, before any margin.

        Args:
            rate: the chance that a stranger passes at least one comparison, above 0 and up to 0.5.
            comparisons: the number of templates that each stranger is compared with.

        Returns:
            The threshold, as a fraction of the bits.

        Raises:
            InputError: if `rate` is out of range.

        >>> calibration = bitface.Gallery.create("staff", "A").calibrate(bitface.sample_faces())
        >>> calibration.fraction(0.01, comparisons=10) < calibration.fraction(0.01)
        True
        """
        return self._fitted(rate, comparisons) - self.caution(rate, comparisons)

    def caution(self, rate: float, comparisons: int = 1) -> float:
        """How much `fraction` is lowered because the calibration saw only `n_people` people.

        Args:
            rate: the chance that a stranger passes at least one comparison, above 0 and up to 0.5.
            comparisons: the number of templates that each stranger is compared with.

        Returns:
            A fraction of the bits.
        """
        return (self.centre - self._fitted(rate, comparisons)) / math.sqrt(self.n_people)

    def quantile(self, share: float) -> float:
        """The fitted quantile of the distances between different people.

        Args:
            share: between 0 and 1.

        Returns:
            The fraction of the bits that this share of the distances lie within.
        """
        z = _NORMAL.inv_cdf(share)
        return self.centre + self.spread * z - self.bend * min(z, 0.0) ** 2

    def _fitted(self, rate: float, comparisons: int) -> float:
        if not isinstance(rate, numbers.Real) or not 0 < rate <= 0.5:
            raise InputError(
                "A false match rate is a fraction above 0 and up to 0.5, as 0.01 for 1%, "
                f"not {rate!r}."
            )
        fmr = -math.expm1(math.log1p(-rate) / max(comparisons, 1))
        return self.quantile(min(max(fmr, 1e-300), 0.5))


def fit_calibration(
    templates: Templates, people: NDArray[np.int64], seen: NDArray[np.bool_] | None = None
) -> Calibration:
    """Fit to every pair of different people. Anyone who has a `seen` row is left out."""
    left_out = np.isin(people, [] if seen is None else people[seen])
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~left_out))[:MAX_TEMPLATES]
    n_people = len(np.unique(people[rows]))
    if n_people < MIN_PEOPLE:
        whom = " whom the system was not fitted on" if left_out.any() else ""
        raise InputError(
            f"A calibration needs at least {MIN_PEOPLE} people{whom}, and there are {n_people}. "
            "Give faces of more people, or pass threshold= to identify and verify."
        )
    templates = templates[rows]
    summary = tally(templates, templates, people[rows], people[rows], same_set=True)
    fractions = summary.scores / (templates.n_bits if templates.mask is None else 1)
    # Pairs with too little in common score 1, which says nothing of the others.
    counts = np.cumsum(summary.impostor_counts * (fractions < 1))
    if not counts[-1]:
        raise InputError("These faces are too hidden to compare. Calibrate on others.")
    rarest = min(_PAIRS_TO_TRUST / math.comb(n_people, 2), 0.05)
    z = np.linspace(_NORMAL.inv_cdf(rarest), 0, 32)
    quantiles = fractions[np.searchsorted(counts, [counts[-1] * _NORMAL.cdf(at) for at in z])]
    if quantiles[0] == quantiles[-1]:
        raise InputError("These people's templates are all alike. Check the faces and the labels.")
    curvature, spread, centre = np.polyfit(z, quantiles, 2)
    if curvature > 0 or spread < 0:  # A tail is never taken to be lighter than a normal one.
        curvature, (spread, centre) = 0, np.polyfit(z, quantiles, 1)
    return Calibration(float(centre), float(spread), float(-curvature), n_people)
