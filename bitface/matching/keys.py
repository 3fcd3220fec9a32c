"""Keys: the form in which a search on any device sorts its matches.

A key is one int64, the score above the gallery row. So sorting keys sorts by score, with ties to
the lower row. A fraction's score is the bit pattern of its float32, which sorts the same way.
"""

import numpy as np
from numpy.typing import NDArray

from bitface.matching.kernels.reducers import ROW_BITS
from bitface.matching.query import Indices

Keys = NDArray[np.int64]

_ROW_BITS, _ROW_MASK = np.array(ROW_BITS), np.array(2**ROW_BITS - 1)  # Quicker than Python's ints.


def make_keys(scores: np.ndarray, rows: Indices) -> Keys:
    return scores.view(np.int32).astype(np.int64) << ROW_BITS | rows


def split_keys(keys: Keys, fractional: bool) -> tuple[np.ndarray, Indices]:
    """The scores and the rows."""
    scores = (keys >> _ROW_BITS).astype(np.int32)
    return scores.view(np.float32) if fractional else scores, keys & _ROW_MASK


def lowest_keys(parts: list[Keys], k: int) -> Keys:
    """For each probe, the lowest `k` among its keys in all of the parts, sorted."""
    merged = np.concatenate(parts, axis=1)
    merged.sort(axis=1)
    return merged[:, :k]
