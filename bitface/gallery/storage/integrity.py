"""Each row's checksum, and the error that a damaged gallery raises."""

import functools
import hashlib
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bitface._support.text import some
from bitface.errors import InputError
from bitface.templates import Templates
from bitface.templates.packing import valid_words

_BYTES_PER_PIECE = 1 << 18  # Widened to 64 bits while still in cache.


class DamagedGalleryError(InputError):
    """A file of a gallery does not hold what was written to it.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> try:
    ...     gallery.check()
    ... except bitface.DamagedGalleryError as error:
    ...     gallery.remove(ids=error.ids)
    """

    ids: Sequence[int] = ()
    """The rows that were found damaged. Empty where a whole file is."""


def damaged(file: Path, problem: str) -> DamagedGalleryError:
    return DamagedGalleryError(
        f"The gallery is damaged: {file} {problem}. Restore the whole folder from a backup."
    )


def damaged_rows(file: Path, problem: str, ids: Sequence[int]) -> DamagedGalleryError:
    shown = some(ids, 5) + f" ({len(ids):,} in all)" * (len(ids) > 5)
    error = DamagedGalleryError(
        f"The gallery is damaged: {file} {problem} of id {shown}. check() lists every damaged row "
        "in its error's .ids. Erase them with remove(ids=...) and enrol them again, or restore the "
        "whole folder from a backup."
    )
    error.ids = ids
    return error


def utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")  # A file name need not be valid Unicode.


def sealed(row: int, text: str) -> bytes:
    """The text and a checksum that ties it to this row."""
    content = utf8(text)
    return content + _checksum(row, content)


def unsealed(row: int, stored: object) -> str | None:
    """None for anything that `sealed` did not write for this row."""
    if not isinstance(stored, bytes) or stored[-4:] != _checksum(row, stored[:-4]):
        return None
    return stored[:-4].decode("utf-8", "surrogatepass")


def is_erased(stored: object) -> bool:
    return isinstance(stored, bytes) and not any(stored)


def _checksum(row: int, content: bytes) -> bytes:
    return zlib.crc32(content, row & 0xFFFFFFFF).to_bytes(4, "little")


def row_checksums(
    ids: NDArray[np.int64], hashes: NDArray[np.uint32], templates: Templates
) -> NDArray[np.uint32]:
    """The top half of a weighted sum, modulo 2⁶⁴, of each row's id, hash and 32-bit units.

    A mask counts by its invalid bits, so a row keeps its checksum when a gallery gains masks.
    """
    n_units = 2 * templates.words.shape[1]
    weights = _weights(2 + 2 * n_units)
    sums = (ids + 1).astype(np.uint64) * weights[0] + hashes * weights[1]
    step = max(_BYTES_PER_PIECE // (4 * n_units), 1)
    for start in range(0, len(ids), step):
        rows = slice(start, start + step)
        sums[rows] += templates.words[rows].view("<u4") @ weights[2 : 2 + n_units]
        if templates.mask is not None:
            invalid = templates.mask[rows] ^ valid_words(templates.n_bits)
            sums[rows] += invalid.view("<u4") @ weights[2 + n_units :]
    return (sums >> 32).astype(np.uint32)


@functools.cache
def _weights(count: int) -> NDArray[np.uint64]:
    return np.frombuffer(hashlib.shake_128(b"bitface").digest(8 * count), "<u8")
