"""How far apart the genuine and impostor scores lie: means, deviations and d′."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.matching import Tally

RESAMPLES = 1000
MIN_SUBJECTS = 3
MAX_GROUPS = 4096


@dataclass(frozen=True)
class Distribution:
    """The number, mean and population deviation of some scores."""

    count: int
    mean: float
    std: float


def distribution(summary: Tally, *, genuine: bool, sign: int = 1) -> Distribution:
    """The distribution of the genuine or the impostor scores, after multiplying them by `sign`."""
    totals = (summary.genuine_sums if genuine else summary.impostor_sums).sum(axis=0)
    mean, variance = _moments(totals)
    # The sums are exact even for binned scores, but lose a spread that is tiny beside the mean.
    if variance < 1e-8 * mean**2:
        counts = summary.genuine_counts if genuine else summary.impostor_counts
        scores, counts = summary.scores[counts > 0], counts[counts > 0]
        mean = scores[0] + np.average(scores - scores[0], weights=counts)
        variance = np.average((scores - mean) ** 2, weights=counts)
    return Distribution(int(totals[0]), sign * float(mean), math.sqrt(variance))


def d_prime(genuine: Distribution, impostor: Distribution) -> float:
    """√2·|μ₁ − μ₀| / √(σ₁² + σ₀²)."""
    return float(_d_prime(genuine.mean - impostor.mean, genuine.std**2 + impostor.std**2))


def d_prime_interval(summary: Tally, subjects: NDArray[np.int64]) -> tuple[float, float] | None:
    """A 95% bootstrap interval for d′. None if too few subjects have both kinds of score.

    `subjects` has an id for each row of the summary's sums. Whole subjects are drawn, since the
    scores of one person are not independent. Past `MAX_GROUPS` subjects, random groups of them
    are drawn, which estimates the same spread in less time.
    """
    random = np.random.default_rng(0)
    distinct, rows = np.unique(subjects, return_inverse=True)
    if len(distinct) > MAX_GROUPS:
        rows = random.permutation(len(distinct))[rows] % MAX_GROUPS
    columns = np.hstack([summary.genuine_sums, summary.impostor_sums]).T
    sums = np.array([np.bincount(rows, column) for column in columns])
    if min(np.count_nonzero(sums[0]), np.count_nonzero(sums[3])) < MIN_SUBJECTS:
        return None
    n = sums.shape[1]
    draws = (np.bincount(random.integers(n, size=n), None, n) for _ in range(RESAMPLES))
    totals = np.array([sums @ times_drawn.astype(float) for times_drawn in draws])
    totals = totals[(totals[:, 0] > 0) & (totals[:, 3] > 0)].T
    genuine_mean, genuine_variance = _moments(totals[:3])
    impostor_mean, impostor_variance = _moments(totals[3:])
    values = _d_prime(genuine_mean - impostor_mean, genuine_variance + impostor_variance)
    low, high = np.quantile(values, [0.025, 0.975], method="nearest")
    return float(low), float(high)


def _moments(totals: np.ndarray) -> tuple[Any, Any]:
    count, total, squares = totals
    return total / count, np.maximum(squares / count - (total / count) ** 2, 0)


def _d_prime(gap: Any, variance_sum: Any) -> Any:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(gap == 0, 0.0, np.abs(gap) / np.sqrt(variance_sum / 2))
