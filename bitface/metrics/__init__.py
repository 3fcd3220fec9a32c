"""The score summary, and every metric read from it.

The summary is a `Tally`. It can be made from a score matrix, from two lists of scores, or by the
matcher's `tally`, so each metric is written once. Scores are distances here, and a pair is accepted
when its distance is at most the threshold.
"""

from bitface.metrics.identification import Confusion as Confusion
from bitface.metrics.verification import ErrorCurve as ErrorCurve
from bitface.metrics.verification import StrangerScores as StrangerScores
