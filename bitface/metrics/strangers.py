"""False matches of people whom a system was not fitted on."""

import numbers
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError


@dataclass(frozen=True, eq=False)
class StrangerScores:
    """Impostor distances of `n_people`, each left out of one of `n_fits`, in a result's units.

    `to_gallery` are from their probes to the fitted people's gallery faces. `to_each_other` are
    from their probes to one another's gallery faces, as when people are enrolled after the fit.
    """

    n_people: int
    n_fits: int
    to_gallery: NDArray[np.float64] = field(repr=False)
    to_each_other: NDArray[np.float64] = field(repr=False)

    def fmr(self, threshold: float) -> float:
        """The share of strangers' comparisons with the gallery that `threshold` accepts.

        >>> result = bitface.evaluate(systems="eigenface")["eigenface"]
        >>> 0 < result.strangers.fmr(result.eer_threshold) < 1
        True
        """
        return _accepted(self.to_gallery, threshold)

    def pair_fmr(self, threshold: float) -> float:
        """The share of comparisons between two strangers that `threshold` accepts.

        >>> bitface.evaluate(systems="eigenface")["eigenface"].strangers.pair_fmr(0)
        0.0
        """
        return _accepted(self.to_each_other, threshold)


def _accepted(distances: NDArray[np.float64], threshold: float) -> float:
    if not isinstance(threshold, numbers.Real) or np.isnan(threshold):
        raise InputError(f"A threshold is a distance, such as eer_threshold, not {threshold!r}.")
    return float(np.mean(distances <= threshold))
