"""Exact Hamming matching: the public functions check, `driver` splits, and `kernels` loop."""

from bitface.matching.matrix import fractional_hamming, hamming, paired_distances
from bitface.matching.search import merge_nearest, merge_within, nearest, within
from bitface.matching.shifts import Shifted, shifted
from bitface.matching.tally import Tally, tally

__all__ = [
    "Shifted",
    "Tally",
    "fractional_hamming",
    "hamming",
    "merge_nearest",
    "merge_within",
    "nearest",
    "paired_distances",
    "shifted",
    "tally",
    "within",
]
