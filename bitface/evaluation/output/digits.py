"""Spells rows of scores for a CSV file, from tables of digits where that can be exact."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

MAX_WHOLE = 2**16
EXPONENTS = range(-45, 39)  # Of ten, for any float32.


def speller(scores: Array) -> Callable[[Array], bytes]:
    """A function from a row to `,1,2,3`, with the digits that give each score back exactly."""
    if scores.dtype == np.float32:
        return _spell_float32
    whole = scores.dtype.kind in "iu"
    if whole and scores.min() >= 0 and (highest := int(scores.max())) < MAX_WHOLE:
        spellings = _table((b",%d" % score for score in range(highest + 1)), 8)
        return lambda row: _joined(spellings.take(row))
    pattern = b",%r" * scores.shape[1]
    return lambda row: pattern % tuple(row.tolist())


def _spell_float32(row: Array) -> bytes:
    """Nine digits tell any two apart. `,-1.23456789e-01` is four pieces of four bytes."""
    heads, quads, tails, scales = _float32_tables()
    finite = np.isfinite(row)
    sizes = np.where(finite, np.abs(row), 0).astype(float)
    powers = np.floor(np.log10(sizes + (sizes == 0))).astype(np.intp) - EXPONENTS.start
    digits = np.minimum(sizes * scales.take(powers) + 0.5, 10**9 - 1).astype(np.intp)
    upper = digits // 10**4
    first = upper // 10**4
    cells = np.empty((len(row), 4), np.uint32)
    cells[:, 0] = heads.take(first + 10 * (row < 0))
    cells[:, 1] = quads.take(upper - first * 10**4)
    cells[:, 2] = quads.take(digits - upper * 10**4)
    cells[:, 3] = tails.take(powers)
    cells.view("S16")[~finite, 0] = [b",%r" % score for score in row[~finite].tolist()]
    return _joined(cells)


@functools.cache
def _float32_tables() -> tuple[Array, ...]:
    return (
        _table((b",%s%d." % (sign, digit) for sign in (b"", b"-") for digit in range(10)), 4),
        _table((b"%04d" % digits for digits in range(10**4)), 4),
        _table((b"e%+03d" % power if power else b"" for power in EXPONENTS), 4),
        10.0 ** (8 - np.array(EXPONENTS)),
    )


def _table(spellings: Iterable[bytes], width: int) -> Array:
    """Each spelling as one integer, padded with zero bytes."""
    return np.array(list(spellings), f"S{width}").view(f"u{width}")


def _joined(cells: Array) -> bytes:
    return cells.tobytes().translate(None, b"\0")
