"""What a search on any device is given, and the order in which it must answer.

A key is one int64, the score above the gallery row. So sorting keys sorts by score, with ties to
the lower row. A fraction's score is the bit pattern of its float32, which sorts the same way.
"""

import threading
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.cuda import to_host
from bitface._runtime.memory import check_fits
from bitface.errors import InputError
from bitface.matching.codes import (
    ONE_SET,
    CodesLike,
    OneSet,
    PackedCodes,
    ProbesLike,
    checked_overlap,
)
from bitface.matching.gpu.arguments import checked_on_any_device
from bitface.matching.kernels.reducers import NO_KEY as NO_KEY
from bitface.matching.kernels.reducers import ROW_BITS

Indices = NDArray[np.int64]
Keys = NDArray[np.int64]

KEEP_ALL = np.empty(0, np.int64)
_ROW_BITS, _ROW_MASK = np.array(ROW_BITS), np.array(2**ROW_BITS - 1)  # Quicker than Python's ints.


class Query(NamedTuple):
    """The checked arguments of a search."""

    probes: PackedCodes
    gallery: PackedCodes
    masked: bool  # On either side. The scores are then fractions.
    min_overlap: int
    kept: Indices  # A bit for each row that stays in the search, lowest first, or empty for all.
    n_kept: int
    one_set: bool  # The probes are the gallery. No row then meets itself.

    def is_excluded(self, rows: slice | Indices) -> NDArray[np.bool_]:
        kept = self.kept
        numbers = np.arange(rows.start, rows.stop) if isinstance(rows, slice) else rows
        return kept[numbers >> 6] >> (numbers & 63) & 1 == 0 if len(kept) else numbers < 0

    def kept_rows(self) -> Indices:
        """The numbers of the rows that `exclude=` leaves. Quick if they are few."""
        flags = self.kept.view(np.uint8)
        places = np.flatnonzero(flags != 0)
        bits = np.flatnonzero(np.unpackbits(flags[places], bitorder="little").view(np.bool_))
        return (8 * places[bits >> 3] + (bits & 7))[: self.n_kept]


class MatchLimit:
    """Counts the matches of a radius search, and refuses too many before they are stored."""

    def __init__(self, max_matches: int) -> None:
        self.max_matches, self.total, self._lock = max_matches, 0, threading.Lock()

    def add(self, count: int) -> None:
        with self._lock:
            total = self.total = self.total + count
        if total > self.max_matches:
            raise InputError(
                f"More than {self.max_matches:,} pairs are within the bound. "
                "Tighten it, use nearest, or raise max_matches."
            )
        advice = "Tighten the bound, use nearest, or give fewer probes at a time."
        check_fits(8 * count + 12 * total, f"An answer of {total:,} or more matches", advice)


class Search(Protocol):
    """A `Query` on one device. `search._search_for` chooses the device."""

    def nearest(self, k: int) -> Keys:
        """Each probe's `k` lowest keys, sorted. `k` is from 0 to the rows that it can meet."""

    def within(self, bound: int, limit: MatchLimit) -> tuple[Indices, NDArray[np.int32], Indices]:
        """Offsets, scores and rows of the pairs that score up to `bound`, in the keys' order.

        In one set, a pair is listed under its lower row, and only if both rows are kept.
        """


def checked_query(
    probes: ProbesLike,
    gallery: CodesLike | OneSet,
    exclude: ArrayLike | None,
    min_overlap: int | None,
) -> Query:
    first, second = checked_on_any_device(probes, gallery)
    least = checked_overlap(min_overlap, first.n_bits)
    kept, n_kept = _kept_rows(exclude, len(second.rows))
    masked = first.masked or second.masked
    return Query(first, second, masked, least, kept, n_kept, gallery is ONE_SET)


def make_keys(scores: NDArray[Any], rows: Indices) -> Keys:
    return scores.view(np.int32).astype(np.int64) << ROW_BITS | rows


def split_keys(keys: Keys, fractional: bool) -> tuple[NDArray[Any], Indices]:
    """The scores and the rows."""
    scores = (keys >> _ROW_BITS).astype(np.int32)
    return scores.view(np.float32) if fractional else scores, keys & _ROW_MASK


def lowest_keys(parts: list[Keys], k: int) -> Keys:
    """For each probe, the lowest `k` among its keys in all of the parts, sorted."""
    merged = np.concatenate(parts, axis=1)
    merged.sort(axis=1)
    return merged[:, :k]


def _kept_rows(exclude: ArrayLike | None, n_gallery: int) -> tuple[Indices, int]:
    if exclude is None:
        return KEEP_ALL, n_gallery
    rows = np.asarray(to_host(exclude))
    kept = np.full(-(-n_gallery // 64), -1)
    if rows.dtype != np.bool_ or rows.shape != (n_gallery,):
        if rows.size and (rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n_gallery):
            raise InputError(
                f"exclude takes row numbers from 0 to {n_gallery - 1}, "
                f"or a boolean for each of the gallery's {n_gallery} rows."
            )
        numbers, rows = rows.astype(np.int64, copy=False), np.zeros(n_gallery, np.bool_)
        rows[numbers] = True
    kept.view(np.uint8)[: -(-n_gallery // 8)] = ~np.packbits(rows, bitorder="little")
    return kept, n_gallery - int(np.bitwise_count((~kept).view(np.uint64)).sum())
