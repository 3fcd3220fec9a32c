"""The checked arguments of a search or a matrix, on any device."""

import functools
import threading
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.cuda import to_host
from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import thread_count
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.matching.codes import ONE_SET, CodesLike, OneSet, PackedCodes, ProbesLike
from bitface.matching.gpu.arguments import checked_on_any_device

Indices = NDArray[np.int64]

KEEP_ALL = np.empty(0, np.int64)


@dataclass(slots=True)  # Quicker to make and to read than a tuple, which small calls notice.
class Query:
    """Which pairs to score, and how."""

    probes: PackedCodes
    gallery: PackedCodes
    min_overlap: int
    threads: int | None
    n_kept: int
    kept: Indices  # A bit for each row that stays in the search, lowest first, or empty for all.
    one_set: bool  # The probes are the gallery. In a search, no row then meets itself.

    @property
    def masked(self) -> bool:
        """Whether either side has masks. A search's scores are then fractions."""
        return self.probes.masked or self.gallery.masked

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


def checked_query(
    probes: ProbesLike,
    gallery: CodesLike | OneSet,
    threads: int | None,
    min_overlap: int | None = None,
    exclude: ArrayLike | None = None,
) -> Query:
    first, second = checked_on_any_device(probes, gallery)
    least = checked_overlap(min_overlap, first.n_bits)
    n_gallery = len(second.rows)
    kept, n_kept = (KEEP_ALL, n_gallery) if exclude is None else _kept_rows(exclude, n_gallery)
    threads = None if threads is None else thread_count(threads)
    return Query(first, second, least, threads, n_kept, kept, gallery is ONE_SET)


def checked_overlap(min_overlap: int | None, n_bits: int) -> int:
    """The fewest valid bits that a pair must share. Below it, chance makes strangers look alike."""
    if min_overlap is None:
        return _default_overlap(n_bits)
    check_whole("min_overlap, a number of bits,", min_overlap, 0, n_bits)
    return max(int(min_overlap), 1)


@functools.lru_cache(64)
def _default_overlap(n_bits: int) -> int:
    return max(-(-n_bits // 4), min(64, n_bits // 2))


def _kept_rows(exclude: ArrayLike, n_gallery: int) -> tuple[Indices, int]:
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
