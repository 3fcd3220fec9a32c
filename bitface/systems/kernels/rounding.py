"""Vectors as whole numbers, whose products float32 sums exactly."""

import numpy as np
from numpy.typing import NDArray

from bitface.jit import kernel


@kernel
def scale_and_round(rows: NDArray[np.float64], length: int, whole: NDArray[np.float32]) -> float:
    """Fill `whole` with each row at this length. Returns the least squared length, or NaN."""
    least = np.inf
    for row in range(len(rows)):
        square = 0.0
        for number in rows[row]:
            square += number * number
        if not np.isfinite(square):
            return np.nan
        least = min(least, square)
        scale = length / np.sqrt(square) if square else 0.0
        for at in range(rows.shape[1]):
            whole[row, at] = np.rint(rows[row, at] * scale)
    return least
