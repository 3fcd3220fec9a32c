"""Searches that take no lock while they scan, and still answer for one whole state.

A removal that commits during a scan zeroes rows under it. The answer is then brought up to the
newer state, which seldom needs more than a look at the rows added since.
"""

import sqlite3
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.damage import DamagedGalleryError
from bitface.gallery.snapshot import Ids, Snapshot
from bitface.gallery.store import Store
from bitface.templates import Templates

T = TypeVar("T")

# The last array of an answer holds its ids.
Answer = tuple[NDArray[Any], ...]
Scan = Callable[[Templates, Snapshot], Answer]

_UNLOCKED_CATCH_UPS = 2


class Search(Protocol):
    def scan(self, snapshot: Snapshot) -> Answer: ...

    def catch_up(self, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer: ...


def exact(store: Store, search: Search, seen: Snapshot) -> tuple[Answer, Snapshot]:
    """The answer, and the state that it is for. It raises if it would hold a damaged row."""
    running = _Running(search, seen)
    running.finish(store, lambda *_: None)
    return running.answer, running.seen


def settled(
    store: Store,
    search: Search,
    seen: Snapshot,
    finish: Callable[[Answer, Snapshot, sqlite3.Connection], T],
) -> tuple[Answer, Snapshot, T]:
    """A ranking, its state, and what `finish` makes of them while all its rows still exist.

    A damaged runner-up is passed over, so that one row cannot shut everyone out. A damaged first
    raises, since the next in line is not the nearest.
    """
    while True:
        running = _Running(search, seen)
        try:
            extra = running.finish(store, finish)
            return running.answer, running.seen, extra
        except DamagedGalleryError as error:
            seen = running.seen.passing_over(error.ids)
            if len(seen) == len(running.seen) or seen.is_removed[running.answer[-1][:, :1]].any():
                raise
            warnings.warn(str(error), stacklevel=2)


class _Running:
    """A search's answer so far, and the state that it is for."""

    def __init__(self, search: Search, seen: Snapshot) -> None:
        self.search, self.seen = search, seen
        self._take(search.scan(seen))

    def finish(
        self, store: Store, finish: Callable[[Answer, Snapshot, sqlite3.Connection], T]
    ) -> T:
        catch_ups = 0

        def attempt(now: Snapshot, connection: sqlite3.Connection) -> Snapshot | tuple[T]:
            if now.state.n_removed != self.seen.state.n_removed:
                if catch_ups < _UNLOCKED_CATCH_UPS:
                    return now
                self._catch_up(now)  # Under the lock, so that removals cannot starve a search.
            if len(self.failing):
                raise self.seen.checksum_error(self.failing)
            return (finish(self.answer, self.seen, connection),)

        while isinstance(outcome := store.read(attempt), Snapshot):
            self._catch_up(outcome)
            catch_ups += 1
        return outcome[0]

    def _catch_up(self, now: Snapshot) -> None:
        before, self.seen = self.seen, now.passing_over(self.seen.passed_over)
        if now.state.masked != before.state.masked:  # The distances have changed their unit.
            self._take(self.search.scan(self.seen))
        else:
            self._take(self.search.catch_up(self.answer, before, self.seen))

    def _take(self, answer: Answer) -> None:
        # With no lock. A failure is damage only if no removal has come in between.
        self.answer, self.failing = answer, self.seen.failing(answer[-1].ravel())


@dataclass(frozen=True)
class Nearest:
    probes: Templates
    k: int
    options: Mapping[str, Any]
    scan_elsewhere: Scan | None = None

    def scan(self, snapshot: Snapshot, which: slice | Ids = slice(None)) -> Answer:
        if self.scan_elsewhere is not None:
            return self.scan_elsewhere(self.probes[which], snapshot)
        return self._scan_from(0, snapshot, self.probes[which])

    def catch_up(self, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer:
        stale = np.flatnonzero(now.is_removed[answer[1]].any(axis=1))
        if len(stale) == len(self.probes):
            return self.scan(now)
        added = self._scan_from(seen.state.n_rows, now, self.probes)
        distances, ids = matching.merge_nearest([(answer[0], answer[1]), added], self.k)
        if len(stale):
            distances[stale], ids[stale] = self.scan(now, stale)
        return distances, ids

    def _scan_from(
        self, start: int, snapshot: Snapshot, probes: Templates
    ) -> tuple[NDArray[Any], Ids]:
        rows, removed = _rows_from(start, snapshot, probes)
        distances, found = matching.nearest(probes, rows, self.k, exclude=removed, **self.options)
        return distances, found + start


@dataclass(frozen=True)
class Within:
    probes: Templates
    options: Mapping[str, Any]

    def scan(self, snapshot: Snapshot, start: int = 0) -> Answer:
        rows, removed = _rows_from(start, snapshot, self.probes)
        offsets, distances, ids = matching.within(
            self.probes, rows, exclude=removed, **self.options
        )
        ids += start
        return offsets, distances, ids

    def catch_up(self, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer:
        numbers = np.arange(len(self.probes))
        parts = [
            (np.repeat(numbers, np.diff(offsets)), distances, ids)
            for offsets, distances, ids in (answer, self.scan(now, seen.state.n_rows))
        ]
        owners, distances, ids = map(np.concatenate, zip(*parts, strict=True))
        order = np.lexsort((ids, distances, owners))
        order = order[~now.is_removed[ids[order]]]
        offsets = np.searchsorted(owners[order], np.arange(len(self.probes) + 1))
        return offsets, distances[order], ids[order]


def _rows_from(
    start: int, snapshot: Snapshot, probes: Templates
) -> tuple[Templates, NDArray[np.bool_] | None]:
    if snapshot.state.n_bits is None:
        return probes[:0], None
    removed = snapshot.is_removed[start:] if len(snapshot) < snapshot.state.n_rows else None
    return snapshot.templates[start:], removed
