"""The score summary, and every metric read from it.

The summary is a `Tally`. A score matrix, two lists of scores and the matcher's `tally` all
produce one, so each metric is written once. Scores are distances here, and a pair is accepted
when its distance is at most the threshold.
"""

from bitface.metrics.identification import Confusion, OpenSetCurve, cmc, rank_rate
from bitface.metrics.separation import Distribution, d_prime, d_prime_interval, distributions
from bitface.metrics.strangers import StrangerScores
from bitface.metrics.summary import check_finite, summarise_lists, summarise_matrix
from bitface.metrics.verification import ErrorCurve, OperatingPoint

__all__ = [
    "Confusion",
    "Distribution",
    "ErrorCurve",
    "OpenSetCurve",
    "OperatingPoint",
    "StrangerScores",
    "check_finite",
    "cmc",
    "d_prime",
    "d_prime_interval",
    "distributions",
    "rank_rate",
    "summarise_lists",
    "summarise_matrix",
]
