"""The threshold for a pair of templates: the calibration's, less margins that are never negative.

A calibration describes people as varied as those it was fitted on. Two things bring strangers
nearer than that, and each has a margin. One is a cohort of people who resemble each other: this is
adaptive score normalisation. The other is poor pictures, which resemble each other whoever they
show. docs/reference/thresholds.md has the rule, and docs/results/strangers.md its rates.
"""

import math
import numbers
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bitface.decisions.calibration import Calibration
from bitface.errors import InputError
from bitface.matching import fractional_hamming, paired_distances
from bitface.templates import Templates

Fractions = NDArray[np.float64]  # Of the bits.

NEIGHBOURS = 10  # Chosen, not fitted: enough for a steady mean, and few enough to show a minority.
ALIASES = 3  # Chosen: this many of the nearest people may be one person under other labels.
_MOST_SHORTFALL = 2.5  # In spreads. `course`, the closest set measured, falls short by about 2.
_COHORT_GAIN = 2  # Fitted: keeps one enrolled person of `course` under 2% FPIR.
_USUAL_NEARNESS = 0.045  # Measured: about how near clean faces come to a spoilt kind by chance.
_UNRECOGNISABLE_GAIN = 1.3  # Fitted: keeps dark faces under 2% FPIR.
_SUNGLASSES_GAIN = 2.4  # Fitted: about the most that costs bare faces under a point of FNIR.


@dataclass(frozen=True)
class CohortScores:
    """For each pair, how far from its two templates the nearest other people lie.

    Both arrays are fractions of the bits, with a row for each pair, nearest first. They show the
    nearest `NEIGHBOURS` of `n_people` people, or all of fewer. NaN or infinity stands for nobody.
    """

    around_probes: Fractions
    around_references: Fractions
    n_people: int


@dataclass(frozen=True)
class ThresholdRule:
    """Sets thresholds for pairs of one system's templates. It needs no gallery.

    Attributes:
        calibration: how near different people lie.
        unrecognisable: the system's templates of spoilt faces, if they are known.
        sunglasses: its templates of faces in sunglasses, if they are known.
        with_masks: whether the calibration was fitted on templates with bit masks.
    """

    calibration: Calibration
    unrecognisable: Templates | None = None
    sunglasses: Templates | None = None
    with_masks: bool = False

    def thresholds(
        self,
        probes: Templates,
        references: Templates,
        rate: float,
        comparisons: int = 1,
        cohort: CohortScores | None = None,
        quality: NDArray[np.float32] | None = None,
    ) -> Fractions:
        """The threshold for each probe against the reference in the same row.

        Args:
            probes: `n` templates.
            references: `n` templates.
            rate: the share of strangers who may pass.
            comparisons: the number of templates that share that rate.
            cohort: the pairs' neighbours. Without it, the margin is that of a gallery of one.
            quality: `(n,)`, each probe's quality from 0 to 1.

        Returns:
            `(n,)` fractions of the bits.
        """
        calibration = self.calibration
        shortfall = 1 if cohort is None else self._mean_shortfalls(cohort)
        # The calibration's caution has already allowed for some of the cohort's margin.
        likeness = _COHORT_GAIN * shortfall * calibration.spread
        likeness = np.maximum(likeness - calibration.caution(rate, comparisons), 0)
        poorness = np.maximum(
            _UNRECOGNISABLE_GAIN * _shared_nearness(probes, references, self.unrecognisable),
            _SUNGLASSES_GAIN * _shared_nearness(probes, references, self.sunglasses),
        )
        if quality is not None:
            poorness = np.maximum(poorness, calibration.spread * (1 - quality) ** 2)
        # Many poor pictures would show in the cohort. So the poor picture's margin need only cover
        # a few, and it does not add in full to the cohort's, or to the cost of more comparisons.
        start = calibration.fraction(rate, min(comparisons, NEIGHBOURS))
        margin = np.hypot(start - calibration.fraction(rate, comparisons) + likeness, poorness)
        reach = calibration.centre - start + margin
        if not self.with_masks:  # Over a share f of the bits, distances spread 1/√f times as wide.
            reach /= np.sqrt(overlaps(probes, references))
        return np.maximum(calibration.centre - reach, 0)

    def _mean_shortfalls(self, cohort: CohortScores) -> NDArray[np.float64]:
        """How many spreads nearer the neighbours lie than the calibration expects.

        The mean includes one assumed neighbour who falls short by 1, so a small gallery is strict.
        """
        ranks = np.arange(1, min(cohort.n_people, NEIGHBOURS) + 1)
        shares = (ranks - 0.375) / (cohort.n_people + 0.25)  # Blom's order statistics.
        expected = [self.calibration.quantile(share) for share in shares.tolist()]
        distances = np.stack([cohort.around_probes, cohort.around_references])[..., : len(ranks)]
        shortfalls = (expected - distances) / self.calibration.spread
        shown = distances < 1  # Too little overlap scores 1.
        most = np.where(ranks <= ALIASES, _MOST_SHORTFALL, np.inf)
        total = shortfalls.clip(-_MOST_SHORTFALL, most).sum(axis=(0, 2), where=shown)
        return (total / 2 + 1) / (shown.sum(axis=(0, 2)) / 2 + 1)


def _shared_nearness(
    probes: Templates, references: Templates, kinds: Templates | None
) -> Fractions:
    """Zero unless both templates lie unusually near the same one of these kinds of face."""
    if kinds is None:
        return np.zeros(len(probes))
    first, second = (
        np.maximum(0.5 - fractional_hamming(side, kinds), 0) for side in (probes, references)
    )
    return np.maximum(np.sqrt((first * second).max(axis=1), dtype=np.float64) - _USUAL_NEARNESS, 0)


def checked_threshold(threshold: float, n_bits: int) -> float:
    """A user's threshold, in bits or below 1 as a fraction, as a fraction."""
    if not isinstance(threshold, numbers.Real) or not 0 <= threshold < math.inf:
        raise InputError(
            f"threshold is a number of bits, or below 1 a fraction of them, not {threshold!r}."
        )
    fraction = float(threshold if threshold < 1 else threshold / n_bits)
    if fraction >= 0.5:
        raise InputError(
            f"threshold={threshold!r} is half of the {n_bits:,} bits or more. Strangers differ in "
            "about half, so it would accept them. It bounds a distance, not a similarity: give a "
            "lower one, or leave it out."
        )
    return fraction


def overlaps(first: Templates, second: Templates) -> Fractions:
    """The share of the bits that are valid in both rows, and never quite none."""
    if first.mask is None and second.mask is None:
        return np.ones(len(first))
    counts = np.bitwise_count(first.mask_words() & second.mask_words()).sum(axis=1)
    return np.maximum(counts, 1) / first.n_bits


def paired_fractions(first: Templates, second: Templates) -> Fractions:
    """The distance between the two templates of each row."""
    return as_fractions(paired_distances(first, second), first, second)


def as_fractions(distances: np.ndarray, probes: Templates, references: Templates) -> Fractions:
    """Distances are counts of bits unless either side has bit masks."""
    plain = probes.mask is None and references.mask is None
    return distances.astype(np.float64) / (probes.n_bits if plain else 1)


def as_distances(fractions: Fractions, n_bits: int, masked: bool) -> list[float]:
    """Thresholds in the unit of the distances: whole bits, or float32 fractions with bit masks."""
    if masked:
        return fractions.astype(np.float32).tolist()
    return np.floor(fractions * n_bits + 1e-6).astype(np.int64).tolist()
