"""Searches that take no lock while they scan, and still answer for one whole state.

A removal that commits during a scan zeroes rows under it. The answer is then brought up to the
newer state, which seldom needs more than a look at the rows added since.
"""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.batch import Among, checked_people, from_codes
from bitface.gallery.storage import GalleryStorage, Ids, Label, Snapshot
from bitface.matching.cluster import RemoteGallery
from bitface.matching.codes import CodesLike
from bitface.matching.gpu.arguments import on_host
from bitface.templates import Templates

# The last array of an answer holds its ids.
Answer = tuple[NDArray[Any], ...]

_UNLOCKED_CATCH_UPS = 2


class Searcher:
    """Runs a gallery's searches for templates, and holds its shards on a cluster."""

    def __init__(self, storage: GalleryStorage) -> None:
        self._storage = storage
        self._remote = RemoteGallery()

    def nearest(
        self, codes: CodesLike, k: int, client: Any, among: Among, **options: Any
    ) -> tuple[NDArray[Any], Ids]:
        def on_cluster(probes: Templates, now: Snapshot) -> Answer:
            rows = now.templates if now.state.n_bits else probes[:0]
            return self._remote.nearest(client, probes, rows, k, now.is_removed, options)

        snapshot, probes = self._probes(codes)
        if among is not None:
            rows, ids = self._copy_of(among, probes)
            distances, places = matching.nearest(probes, rows, k, **options)
            return distances, ids[places]
        search = Nearest(probes, k, options, None if client is None else on_cluster)
        (distances, ids), now = _consistent(self._storage, search, snapshot)
        self._remote.forget(now.is_removed)
        return distances, ids

    def within(
        self, codes: CodesLike, among: Among, **options: Any
    ) -> tuple[Ids, NDArray[Any], Ids]:
        snapshot, probes = self._probes(codes)
        if among is not None:
            rows, ids = self._copy_of(among, probes)
            offsets, distances, places = matching.within(probes, rows, **options)
            return offsets, distances, ids[places]
        (offsets, distances, ids), _ = _consistent(self._storage, Within(probes, options), snapshot)
        return offsets, distances, ids

    def forget_removed(self) -> None:
        """Let go of the copies of removed templates."""
        now = self._storage.snapshot()
        self._remote.forget(now.is_removed)
        self._storage.device_copy.forget_removed(now)

    def close(self) -> None:
        self._remote.forget()

    def _copy_of(self, among: Label | Iterable[Label], probes: Templates) -> tuple[Templates, Ids]:
        people = checked_people(among)

        def read(now: Snapshot, connection: sqlite3.Connection) -> tuple[Templates, Ids]:
            ids = now.ids_of(people, connection)
            now.check_rows(ids)
            return now.templates[ids] if now.state.n_bits else probes[:0], ids

        return self._storage.read(read)

    def _probes(self, codes: CodesLike) -> tuple[Snapshot, Templates]:
        snapshot = self._storage.snapshot()
        probes = from_codes(on_host(codes), snapshot.state.n_bits).templates
        snapshot.state.check_takes(probes, None)
        return snapshot, probes


class Search(Protocol):
    def scan(self, snapshot: Snapshot) -> Answer: ...

    def catch_up(self, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer: ...


def _consistent(storage: GalleryStorage, search: Search, seen: Snapshot) -> tuple[Answer, Snapshot]:
    """The answer, and the state that it is for. It raises if it would hold a damaged row."""
    answer = search.scan(seen)
    for _ in range(_UNLOCKED_CATCH_UPS):
        failing = seen.failing(answer[-1].ravel())
        now = storage.snapshot()
        if now.state.n_overwrites == seen.state.n_overwrites:  # No row changed while it was read.
            if len(failing):
                raise seen.checksum_error(failing)
            return answer, seen
        answer, seen = _caught_up(search, answer, seen, now), now

    def finish(now: Snapshot, _: sqlite3.Connection) -> tuple[Answer, Snapshot]:
        last = _caught_up(search, answer, seen, now)
        now.check_rows(last[-1].ravel())
        return last, now

    return storage.read(finish)  # Under the lock, so that removals cannot starve a search.


@dataclass(frozen=True)
class Nearest:
    probes: Templates
    k: int
    options: Mapping[str, Any]
    scan_elsewhere: Callable[[Templates, Snapshot], Answer] | None = None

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


def _caught_up(search: Search, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer:
    if now.state.masked != seen.state.masked:  # The distances have changed their unit.
        return search.scan(now)
    return search.catch_up(answer, seen, now)


def _rows_from(
    start: int, snapshot: Snapshot, probes: Templates
) -> tuple[Templates, NDArray[np.bool_] | None]:
    if snapshot.state.n_bits is None:
        return probes[:0], None
    removed = snapshot.is_removed[start:] if snapshot.state.n_removed else None
    return snapshot.searched[start:], removed
