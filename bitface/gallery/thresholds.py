"""The threshold for a pair of templates: the calibration's, less a margin that is never negative.

A calibration describes people as varied as those it was fitted on. Two things bring strangers
nearer than that, and each earns a margin. One is a cohort of people who resemble each other: this
is adaptive score normalisation. The other is unrecognisable faces, which resemble each other
whoever they show. docs/reference/thresholds.md has the rule.
"""

import functools
import math
import numbers
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.gallery.calibration import DEFAULT_SYSTEM, Calibration, stored_calibrations
from bitface.gallery.storage import State
from bitface.matching import fractional_hamming
from bitface.templates import Templates

Fractions = NDArray[np.float64]

NEIGHBOURS = 10
# A template for each way to spoil a face, from `python -m benchmarks.accuracy.unrecognisable`.
UNRECOGNISABLE_FILE = Path(__file__).with_name("sface_unrecognisable.npy")

# The cohort's margin. Shortfalls count in the calibration's spreads.
_WEIGHTS = np.arange(1, NEIGHBOURS + 1) ** -0.5
_GAIN = 2.1  # Look-alikes' distances also spread wider, which tells more the rarer the rate.
_START, _START_WEIGHT = 2.2, 0.7  # What is assumed, and how many neighbours it counts as.
_SLACK = 0.15  # Varied people often fall short by this much by chance.
# The nearest few may be the same person under other labels, so they cannot decide alone.
_LEAST_SHORTFALL = -2.5
_MOST_SHORTFALL = np.where(np.arange(NEIGHBOURS) < 3, 2.5, np.inf)

# The poor picture's margin. Nearness to an unrecognisable face is a fraction of the bits.
_UNRECOGNISABLE_GAIN, _USUAL_NEARNESS = 1.2, 0.04
# Only a few of a large gallery's pictures can be poor without showing in the cohort. So this share
# of what further comparisons take off the threshold counts towards this margin.
_FEW_COMPARISONS, _SIZE_CREDIT = 20, 0.7
_WORST_QUALITY_MARGIN = 1.4  # In spreads.


@dataclass(frozen=True)
class CohortScores:
    """For each pair, how far from its two templates the nearest other people lie.

    Both arrays are `(pairs, NEIGHBOURS)` fractions of the bits, nearest first, with NaN where there
    is nobody. `n_people` is the number of people that each pair's neighbours were the nearest of.
    """

    around_probes: Fractions
    around_references: Fractions
    n_people: NDArray[np.int64]


@dataclass(frozen=True)
class ThresholdRule:
    """`unrecognisable` holds the system's templates of spoilt faces, if they are known.

    `with_masks` says that the calibration was fitted on masked templates.
    """

    calibration: Calibration
    unrecognisable: Templates | None = None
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
        """For row i against row i, as fractions. With no `cohort`, they are those of a lone person.

        `rate` is shared among `comparisons`. `quality` is each probe's, from 0 to 1.
        """
        spreads = (_START if cohort is None else self._shortfalls(cohort)) - _SLACK
        # The calibration has allowed for some of this already.
        allowed = self.calibration.caution(rate, comparisons)
        likeness = np.maximum(self.calibration.spread * spreads - allowed, 0)
        untightened = self.calibration.fraction(rate, comparisons)
        credit = self.calibration.fraction(rate, min(comparisons, _FEW_COMPARISONS)) - untightened
        poorness = np.maximum(
            self._both_unrecognisable(probes, references) - _SIZE_CREDIT * credit, 0
        )
        if quality is not None:
            doubt = _WORST_QUALITY_MARGIN * (1 - quality) ** 2
            poorness = np.maximum(poorness, self.calibration.spread * doubt)
        # In a cohort of poor pictures both margins measure one thing, so they do not add up.
        margins = np.hypot(likeness, poorness)
        reach = self.calibration.centre - untightened + margins
        if not self.with_masks:  # Over a share f of the bits, distances spread 1/√f times as wide.
            reach /= np.sqrt(overlaps(probes, references))
        return np.maximum(self.calibration.centre - reach, 0)

    def _shortfalls(self, cohort: CohortScores) -> NDArray[np.float64]:
        """The weighted mean of how much nearer the neighbours lie than the calibration expects."""
        sizes, which = np.unique(cohort.n_people, return_inverse=True)
        expected = np.array([self._expected_neighbours(size) for size in sizes.tolist()])[which]
        distances = np.stack([cohort.around_probes, cohort.around_references])
        shortfalls = (expected - distances) / self.calibration.spread
        shown = (distances < 1) & ~np.isnan(shortfalls)  # Too little overlap scores 1.
        weights = shown * _WEIGHTS / 2
        shortfalls = np.where(shown, shortfalls.clip(_LEAST_SHORTFALL, _MOST_SHORTFALL), 0)
        total = _GAIN * (weights * shortfalls).sum(axis=(0, 2)) + _START * _START_WEIGHT
        return total / (weights.sum(axis=(0, 2)) + _START_WEIGHT)

    def _expected_neighbours(self, n_people: int) -> list[float]:
        """Blom's approximation of the order statistics."""
        return [
            self.calibration.quantile((rank - 0.375) / (n_people + 0.25))
            if rank <= n_people
            else np.nan
            for rank in range(1, NEIGHBOURS + 1)
        ]

    def _both_unrecognisable(self, probes: Templates, references: Templates) -> Fractions:
        """Zero unless both templates lie near one kind of unrecognisable face."""
        if self.unrecognisable is None:
            return np.zeros(len(probes))
        first, second = (
            np.maximum(0.5 - fractional_hamming(side, self.unrecognisable).astype(np.float64), 0)
            for side in (probes, references)
        )
        return _UNRECOGNISABLE_GAIN * np.maximum(
            np.sqrt(first * second).max(axis=1) - _USUAL_NEARNESS, 0
        )


def rule_of(state: State, masked: bool) -> ThresholdRule | None:
    """For pairs with or without masks. A calibration of that kind comes first."""
    plain, with_masks = stored_calibrations(state)
    unrecognisable = unrecognisable_of(state.system)
    if with_masks and (masked or plain is None):
        return ThresholdRule(with_masks, unrecognisable, with_masks=True)
    return None if plain is None else ThresholdRule(plain, unrecognisable)


def calibration_of(state: State) -> Calibration | None:
    rule = rule_of(state, state.masked)
    return None if rule is None else rule.calibration


@functools.cache
def unrecognisable_of(system: str | None) -> Templates | None:
    return Templates.from_packed(np.load(UNRECOGNISABLE_FILE)) if system == DEFAULT_SYSTEM else None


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
