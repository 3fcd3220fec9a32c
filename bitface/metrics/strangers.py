"""False matches of people whom a system was not fitted on."""

import numbers
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError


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
