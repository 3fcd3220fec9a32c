"""Exact Hamming matching: the public functions check, `driver` splits, and `kernels` loop."""

from bitface.matching.fused import Tally, tally
from bitface.matching.matrix import fractional_hamming, hamming, paired_distances
from bitface.matching.packing import pack
from bitface.matching.search import merge_nearest, nearest, within

__all__ = [
    "Tally",
    "fractional_hamming",
    "hamming",
    "merge_nearest",
    "nearest",
    "pack",
    "paired_distances",
    "tally",
    "within",
]
