"""Checks on scores that come from outside."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError


def check_finite(scores: NDArray[Any], what: str, *, skip_diagonal: bool = False) -> None:
    """Refuse anything but finite numbers."""
    if scores.dtype.kind not in "iuf":
        raise InputError(f"{what} must be numbers, not {scores.dtype}.")
    if scores.dtype.kind != "f":
        return
    finite = np.isfinite(scores)
    if skip_diagonal:
        np.fill_diagonal(finite, True)
    if not finite.all():
        place = np.unravel_index(finite.argmin(), scores.shape)
        raise InputError(
            f"{what} hold NaN or infinity ({finite.size - np.count_nonzero(finite):,} in all), "
            f"first {scores[place]} at {list(map(int, place))}. Give each failed comparison your "
            "matcher's worst finite score, or leave it out."
        )
