"""Checks on scores that come from outside."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError

LARGEST = 1e140  # Sums of squares stay finite.


def check_finite(scores: NDArray[Any], what: str, *, skip_diagonal: bool = False) -> None:
    """Refuse anything but finite numbers."""
    if scores.dtype.kind not in "iuf":
        raise InputError(f"{what} must be numbers, not {scores.dtype}.")
    if scores.dtype.kind != "f" or not scores.size:
        return
    largest = min(LARGEST, float(np.finfo(scores.dtype).max))
    if -largest <= scores.min() and scores.max() <= largest:
        return
    finite = np.abs(scores) <= largest
    if skip_diagonal:
        np.fill_diagonal(finite, True)
    if not finite.all():
        place = np.unravel_index(finite.argmin(), scores.shape)
        raise InputError(
            f"{what} hold NaN, infinity or a number past {LARGEST}: first {scores[place]} at "
            f"{list(map(int, place))}, and {finite.size - np.count_nonzero(finite):,} in all. Give "
            "each failed comparison your matcher's worst real score, or leave it out."
        )
