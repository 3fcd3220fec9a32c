"""Compares grey levels with a threshold and packs the bits, in one pass."""

import numpy as np
from numpy.typing import NDArray

from bitface.jit import kernel, read_only
from bitface.matching.kernels.vectors import U8, Memory, Value, emitted, loop
from bitface.templates import Words

# np.packbits puts the first of each eight in the highest bit.
_PACKED_ORDER = [lane ^ 7 for lane in range(64)]


def words_above(rows: NDArray[np.uint8], threshold: int) -> Words:
    """The words of `pack(rows > threshold)`."""
    words = np.empty((len(rows), -(-rows.shape[1] // 64)), np.uint64)
    _pack_above(read_only(np.ascontiguousarray(rows)), int(threshold), words)
    return words


@emitted
def _whole_words(rows: Memory, threshold: Value, words: Memory, row: Value) -> None:
    with loop(0, rows.shape[1] // 64) as word:
        levels = (rows + (row * rows.shape[1] + word * 64)).load(U8, 64)
        bits = (levels.take(_PACKED_ORDER) > threshold).bits()
        (words + (row * words.shape[1] + word) * 8).store(bits)


@kernel
def _pack_above(rows: NDArray[np.uint8], threshold: int, words: Words) -> None:
    whole, left_over = divmod(rows.shape[1], 64)
    for row in range(len(rows)):
        _whole_words(rows, threshold, words, row)
        if left_over:
            last = 0
            for lane in range(left_over):
                last |= int(rows[row, 64 * whole + lane] > threshold) << (lane ^ 7)
            words[row, whole] = last
