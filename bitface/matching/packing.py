"""From arrays of bits to `Templates`."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface.errors import InputError
from bitface.jit import read_only
from bitface.matching.kernels.packing import WORD_BITS, pack_bytes
from bitface.parallel import parallel_map
from bitface.templates import Templates, Words, advice_for

BLOCK_BYTES = 1 << 21


def pack(
    bits: ArrayLike, mask: ArrayLike | None = None, *, fingerprint: str | None = None
) -> Templates:
    """Pack `(n, ...)` of bool, 0/1 or 0/255. A 1-D array is one template.

    `mask` marks the valid bits, for each template or once for all of them.
    """
    values = _as_array(bits, "bits")
    words, n_bits = _pack_rows(values, "bits")
    if mask is None:
        return Templates(words, n_bits, None, fingerprint)
    valid = _as_array(mask, "mask")
    if valid.shape not in (values.shape, values.shape[1:]):
        raise InputError(f"The mask has shape {valid.shape}, but the bits have {values.shape}.")
    mask_words, _ = _pack_rows(np.broadcast_to(valid, values.shape), "mask")
    return Templates(words, n_bits, mask_words, fingerprint)


def words_above(rows: NDArray[np.uint8], threshold: int) -> Words:
    """The words of `pack(rows > threshold)`, in one pass."""
    words = np.empty((len(rows), -(-rows.shape[1] // WORD_BITS)), np.uint64)
    _pack_into(words, rows, int(threshold))
    return words


def _pack_into(words: Words, rows: NDArray[Any], threshold: int) -> bool:
    levels = read_only(np.ascontiguousarray(rows).view(np.uint8))
    return pack_bytes(levels, threshold, words, np.empty(WORD_BITS, np.uint8))


def _as_array(values: ArrayLike, what: str) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"The rows of {what} differ in size. Give them one shape.") from error
    if array.dtype.kind not in "buif" or array.ndim == 0:
        advice = f" {advice_for(array.ravel())}" if array.dtype.kind in "USO" else ""
        raise InputError(
            f"{what} must be an array of bool, 0/1 or 0/255, not {values!r:.60}.{advice}"
        )
    return array


def _pack_rows(values: NDArray[Any], what: str) -> tuple[Words, int]:
    values = values if values.ndim > 1 else values[None]
    n_bits = math.prod(values.shape[1:])
    if n_bits == 0:
        raise InputError(f"A template needs at least one bit, but {what} has shape {values.shape}.")
    words = np.empty((len(values), -(-n_bits // WORD_BITS)), np.uint64)
    step = BLOCK_BYTES // (n_bits * values.itemsize) + 1

    def pack_block(start: int) -> None:
        rows = slice(start, start + step)
        block = values[rows].reshape(-1, n_bits)
        block = block if block.dtype.char in "?B" else _as_bool(block, what)
        if not _pack_into(words[rows], block, 0):
            _as_bool(block, what)  # Names the stray value.

    if len(values) <= step:
        pack_block(0)
    else:
        parallel_map(pack_block, range(0, len(values), step))
    return words, n_bits


def _as_bool(values: NDArray[Any], what: str) -> NDArray[np.bool_]:
    ones = (values == 1) | (values == 255)
    if np.count_nonzero(ones) != np.count_nonzero(values):
        stray = values[~ones & (values != 0)][0]
        raise InputError(
            f"{what} must be bool, 0/1 or 0/255, but holds {stray}. Threshold first, as in "
            "pack(values > 0), or use Templates.from_packed for codes that are already packed."
        )
    return ones
