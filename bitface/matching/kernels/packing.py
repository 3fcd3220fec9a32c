"""Packs a byte for each bit into the words of `Templates`, and checks the bytes on the way."""

from typing import Any

from numpy.typing import NDArray

from bitface import jit
from bitface.matching.kernels.vectors import (
    I64,
    U8,
    Memory,
    Value,
    Variable,
    constant,
    emitted,
    loop,
    when,
    zeros,
)

WORD_BITS = 64
HIGH_BIT_FIRST = [lane ^ 7 for lane in range(WORD_BITS)]


@jit.kernel
def pack_bytes(
    values: NDArray[Any], threshold: int, words: NDArray[Any], spare: NDArray[Any]
) -> bool:
    """A byte above `threshold` is a set bit. `spare` holds 64 bytes.

    Returns whether all were 0, 1 or 255.
    """
    return _pack(values, threshold, words, spare) > 0


@emitted
def _pack(values: Memory, threshold: Value, words: Memory, spare: Memory) -> Value:
    n_rows, n_bits = values.shape
    in_words, n_left = n_bits & -WORD_BITS, n_bits & WORD_BITS - 1
    largest = Variable(zeros(U8, WORD_BITS))

    def write(word: Memory, bits: Value) -> None:
        largest.value = largest.value.maximum(bits + 1)  # 255 + 1 is 0.
        word.store((bits.take(HIGH_BIT_FIRST) > threshold).bits())

    with loop(0, n_rows) as row:
        source, target = values + row * n_bits, words + row * words.shape[1] * (I64.width // 8)
        with loop(0, in_words, WORD_BITS) as bit:
            write(target + (bit >> 3), (source + bit).load(U8, WORD_BITS))
        with when(n_left > 0):
            overruns = in_words + WORD_BITS > (n_rows - row) * n_bits
            with when(overruns):
                spare.copy_from(source + in_words, n_left)
            last = spare.choose(overruns, source + in_words).load(U8, WORD_BITS)
            in_row = constant([*range(WORD_BITS)], U8) < n_left
            write(target + (in_words >> 3), in_row.where(last, 0))
    return ~(largest.value > 2).any()
