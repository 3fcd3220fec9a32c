"""Checks arrays of bits or of packed codes, and turns them into padded 64-bit words and back."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime import cuda
from bitface._runtime.parallel import parallel_map, slices
from bitface.errors import InputError, refusing

Words = NDArray[np.uint64]

PACKED_AT_ONCE = 1 << 21  # Bytes, so that temporaries stay in the cache.

_PACKED = {np.dtype(np.uint8), np.dtype(np.uint64)}
_ADVICE = (
    "Use bitface.pack(bits) for 0/1 values, Templates.from_hashes for hashes as hex, integers or "
    'bytes, Templates.from_signs for the int8 "binary" codes of sentence-transformers, or '
    "bitface.Binariser for embeddings."
)


def check_packed(codes: ArrayLike) -> np.ndarray:
    """Packed codes as a plain 2-D array, without a copy."""
    codes = cuda.to_host(codes)
    if not isinstance(codes, np.ndarray) or codes.dtype not in _PACKED:
        found = f"dtype {codes.dtype}" if isinstance(codes, np.ndarray) else type(codes).__name__
        raise InputError(f"Packed codes are uint8 or uint64 arrays, not {found}. {_ADVICE}")
    if codes.ndim not in (1, 2) or codes.shape[-1] == 0:
        raise InputError(
            f"Packed codes have shape (n, width), with a width of 1 or more, not {codes.shape}. "
            "Use bitface.pack(images) for binary images."
        )
    return np.asarray(codes if codes.ndim == 2 else codes[None])


def valid_words(n_bits: int) -> Words:
    """One row of words with every bit set but the padding."""
    return np.packbits(np.arange(-(-n_bits // 64) * 64) < n_bits).view(np.uint64)


def as_array(values: ArrayLike, what: str) -> np.ndarray:
    with refusing(ValueError, f"The rows of {what} differ in length", "Give rows of one length."):
        return np.asarray(cuda.to_host(values))


def pack_rows(values: np.ndarray, what: str) -> tuple[Words, int]:
    if values.dtype.kind not in "buif" or values.ndim == 0:
        raise InputError(
            f"{what} must be an array of bool, 0/1 or 0/255, not {values!r:.60}. {_ADVICE}"
        )
    values = np.atleast_2d(values)
    n_bits = math.prod(values.shape[1:])
    if n_bits == 0:
        raise InputError(f"A template needs at least one bit, but {what} has shape {values.shape}.")
    words = np.zeros((len(values), -(-n_bits // 64)), np.uint64)
    step = PACKED_AT_ONCE // (n_bits * values.itemsize) + 1

    def pack_block(rows: slice) -> None:
        bits = _as_bool(values[rows].reshape(-1, n_bits), what)
        # With short rows, packing them as one is several times as fast.
        packed = np.packbits(bits, axis=1 if n_bits % 8 else None).reshape(-1, -(-n_bits // 8))
        words[rows].view(np.uint8)[:, : packed.shape[1]] = packed

    parallel_map(pack_block, slices(len(values), step))
    return words, n_bits


def _as_bool(values: np.ndarray, what: str) -> NDArray[np.bool_]:
    if values.dtype == np.bool_:
        return values
    ones = (values == 1) | (values == 255)
    if np.count_nonzero(ones) != np.count_nonzero(values):
        stray = values[~ones & (values != 0)][0]
        raise InputError(
            f"{what} must be bool, 0/1 or 0/255, but holds {stray}. Threshold first, as in "
            "pack(values > 0), or use Templates.from_packed for codes that are already packed."
        )
    return ones


def packed_bytes(codes: ArrayLike) -> NDArray[np.uint8]:
    return np.ascontiguousarray(check_packed(codes)).view(np.uint8)


def to_words(rows: NDArray[np.uint8], n_bits: int) -> Words:
    """Packed rows as words with zero padding. They are copied only if they must be."""
    if rows.shape[1] % 8 == 0:
        words = rows.view(np.uint64)
        if n_bits % 64 == 0 or not np.any(words[:, -1] & ~valid_words(n_bits)[-1]):
            return words
    words = np.zeros((len(rows), -(-n_bits // 64)), np.uint64)
    words.view(np.uint8)[:, : rows.shape[1]] = rows
    words[:, -1] &= valid_words(n_bits)[-1]
    return words


def unpack(words: Words, n_bits: int) -> NDArray[np.bool_]:
    return np.unpackbits(words.view(np.uint8), axis=1, count=n_bits).view(np.bool_)
