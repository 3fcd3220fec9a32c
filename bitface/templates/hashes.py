"""Reads hashes as users hold them: hex strings, integers or bytes, in a list or a column.

Every form is read as one number, whose top bit becomes the first bit of the template.
"""

import contextlib
import math
import operator
import re
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError

Hashes = int | np.integer | Iterable[object]  # A str or bytes alone is one hash.

_BYTES = bytes, bytearray, memoryview


def hash_bytes(values: Hashes, n_bits: int | None) -> tuple[NDArray[np.uint8], int]:
    """A row of bytes for each hash, with zeros after its last bit, and the number of bits."""
    column = _column(values)
    if isinstance(column, np.ndarray):
        n_bits = n_bits or 8 * column.itemsize
        if n_bits <= 64:
            _check_range(int(column.min(initial=0)), int(column.max(initial=0)), n_bits)
            words = (column.astype(np.uint64) << np.uint64(64 - n_bits)).astype(">u8")
            return words.view(np.uint8).reshape(-1, 8), n_bits
        column = column.tolist()
    if not column:
        return np.empty((0, -(-(n_bits or 64) // 8)), np.uint8), n_bits or 64
    if hasattr(column[0], "hash"):  # The objects of the imagehash package print as hex.
        column = list(map(str, column))
    numbers, n_bits = _numbers(column), _width(column, n_bits)
    _check_range(min(numbers), max(numbers), n_bits)
    size, padding, all_ones = -(-n_bits // 8), -n_bits % 8, (1 << n_bits) - 1
    joined = bytearray().join([((one & all_ones) << padding).to_bytes(size) for one in numbers])
    return np.frombuffer(joined, np.uint8).reshape(-1, size), n_bits


def _column(values: Any) -> NDArray[np.integer] | list[Any]:
    """An array of integers, or else a list. NumPy would turn a list of large ints into floats."""
    if isinstance(values, str | bytes | bytearray) or not np.iterable(values):
        return [values]
    if not hasattr(values, "__array__") or "Int128" in str(getattr(values, "dtype", "")):
        return list(values)  # NumPy has no type for the 128-bit integers of polars.
    array = np.asanyarray(values)
    if array.shape[1:] not in ((), (1,)):
        raise InputError(
            f"Give one column of hashes, not an array of shape {array.shape}. "
            "For rows of packed bytes, use Templates.from_packed(codes)."
        )
    if array.dtype.kind in "iu" and not np.ma.is_masked(array):
        return np.asarray(array).ravel()
    if array.dtype.kind == "S":  # As a string, a hash would lose the zero bytes at its end.
        array = array.view(f"V{array.itemsize}")
    return list(array.ravel().tolist())


def _numbers(column: list[Any]) -> list[int]:
    """The first hash says which form all of them have."""
    numbers: list[int] = []
    with contextlib.suppress(TypeError, ValueError):
        if isinstance(column[0], str):
            numbers.extend(int(text, 16) for text in column)
        elif isinstance(column[0], _BYTES):
            numbers.extend(map(int.from_bytes, column))
        elif not isinstance(column[0], bool):
            numbers.extend(map(operator.index, column))
    if len(numbers) < len(column):
        gaps = (row for row, one in enumerate(column) if isinstance(one, float) and math.isnan(one))
        row = next(gaps, len(numbers))
        raise InputError(
            f"The hash in row {row:,} is {column[row]!r:.70}. Give only hex strings, only integers "
            "or only bytes, with none missing. Floats have lost the last bits of a hash: pandas "
            "makes them when a column of integers has a gap, unless you read it as UInt64 or Int64."
        )
    return numbers


def _width(column: list[Any], n_bits: int | None) -> int:
    """The bits of each hash. Given `n_bits`, hex may be shorter, since `hex()` drops zeros."""
    if isinstance(column[0], _BYTES):
        widths = {8 * size for size in set(map(len, column))}
        if n_bits is None and re.fullmatch(b"[0-9a-fA-F]{16,}", b"".join(column[:16])):
            raise InputError(
                "These bytes are hex digits. Decode them: [h.decode() for h in hashes]."
            )
        if n_bits is not None and widths == {n_bits + -n_bits % 8}:
            return n_bits
    elif isinstance(column[0], str) and n_bits is None:
        widths = {4 * len(text.strip().lower().removeprefix("0x")) for text in column}
    else:
        return n_bits or 64
    if n_bits is not None or len(widths) > 1 or 0 in widths:
        raise InputError(
            f"The hashes have {' or '.join(map(str, sorted(widths)[-4:]))} bits"
            f"{f', and n_bits is {n_bits}' * bool(n_bits)}. All must have one length. "
            "For hex strings that have lost their leading zeros, give n_bits=."
        )
    return widths.pop()


def _check_range(lowest: int, highest: int, n_bits: int) -> None:
    """A negative number stands for the same bits as a signed database column holds them."""
    needed = max(highest.bit_length(), (~lowest).bit_length() + 1 if lowest < 0 else 0)
    if needed > n_bits:
        raise InputError(
            f"A hash has {needed} bits, more than {n_bits}. Give its length as n_bits=."
        )
