"""Searches that take no lock while they scan, and still answer for one whole state.

A removal that commits during a scan zeroes rows under it. The answer is then brought up to the
newer state, which seldom needs more than a look at the rows added since.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.batch import Among, checked_people, from_codes
from bitface.gallery.storage import GalleryStorage, Ids, Label, Snapshot
from bitface.matching.cluster import RemoteGallery, check_running
from bitface.matching.codes import ProbesLike
from bitface.matching.gpu.arguments import on_host
from bitface.matching.shifts import Shifted
from bitface.templates import Templates

# The last array of an answer holds its ids.
Answer = tuple[NDArray[Any], ...]
Probes = Templates | Shifted

NearestRows = Callable[
    [Snapshot, Templates, int, NDArray[np.bool_] | None], tuple[NDArray[Any], Ids]
]

_UNLOCKED_CATCH_UPS = 2


def nearest_rows(
    snapshot: Snapshot, probes: Templates, k: int, excluded: NDArray[np.bool_] | None
) -> tuple[NDArray[Any], Ids]:
    """On this machine. `excluded` includes the removed rows."""
    return matching.nearest(probes, snapshot.searched, k, exclude=excluded)


class Searcher:
    """Runs a gallery's searches for templates, and holds its shards on a cluster."""

    def __init__(self, storage: GalleryStorage) -> None:
        self._storage = storage
        self._remote = RemoteGallery()

    def nearest(
        self, codes: ProbesLike, k: int, client: Any, among: Among, **options: Any
    ) -> tuple[NDArray[Any], Ids]:
        def on_cluster(probes: Any, now: Snapshot) -> Answer:
            return self._remote.nearest(
                client, probes, _on_host(now, probes), now.removed, k, options
            )

        with self.searching(client):
            snapshot, probes = self._probes(codes)
            if among is not None:
                rows, ids = self._copy_of(among, probes)
                distances, places = matching.nearest(probes, rows, k, **options)
                return distances, ids[places]
            search = Nearest(probes, k, options, None if client is None else on_cluster)
            distances, ids = _consistent(self._storage, search, snapshot)
            return distances, ids

    def within(
        self, codes: ProbesLike, client: Any, among: Among, **options: Any
    ) -> tuple[Ids, NDArray[Any], Ids]:
        def on_cluster(probes: Any, now: Snapshot) -> Answer:
            return self._remote.within(client, probes, _on_host(now, probes), now.removed, options)

        with self.searching(client):
            snapshot, probes = self._probes(codes)
            if among is not None:
                rows, ids = self._copy_of(among, probes)
                offsets, distances, places = matching.within(probes, rows, **options)
                return offsets, distances, ids[places]
            search = Within(probes, options, None if client is None else on_cluster)
            offsets, distances, ids = _consistent(self._storage, search, snapshot)
            return offsets, distances, ids

    @contextmanager
    def searching(self, client: Any) -> Iterator[NearestRows]:
        """However the search ends, the workers then drop what anyone has removed by that time."""
        if client is not None:
            check_running(client)
        try:
            yield nearest_rows if client is None else partial(self._nearest_rows_on, client)
        finally:
            if self._remote.has_shards:
                self._remote.forget(self._storage.snapshot().removed)

    def forget_removed(self) -> None:
        """Let go of the copies of removed templates."""
        now = self._storage.snapshot()
        self._remote.forget(now.removed)
        self._storage.device_copy.forget_removed(now)

    def close(self) -> None:
        self._remote.forget()

    def _nearest_rows_on(
        self,
        client: Any,
        now: Snapshot,
        probes: Templates,
        k: int,
        excluded: NDArray[np.bool_] | None,
    ) -> tuple[NDArray[Any], Ids]:
        rows = np.flatnonzero([] if excluded is None else excluded)
        skipped = np.setdiff1d(rows, now.removed, assume_unique=True)
        return self._remote.nearest(client, probes, now.templates, now.removed, k, {}, skipped)

    def _copy_of(self, among: Label | Iterable[Label], probes: Probes) -> tuple[Templates, Ids]:
        people = checked_people(among)

        def read(now: Snapshot, connection: sqlite3.Connection) -> tuple[Templates, Ids]:
            ids = now.ids_of(people, connection)
            now.check_rows(ids)
            return now.templates[ids] if now.state.n_bits else _no_rows(probes), ids

        return self._storage.read(read)

    def _probes(self, codes: ProbesLike) -> tuple[Snapshot, Probes]:
        snapshot = self._storage.snapshot()
        if isinstance(codes, Shifted):
            snapshot.state.check_takes(codes.every_shift, None)
            return snapshot, codes
        probes = from_codes(on_host(codes), snapshot.state.n_bits).templates
        snapshot.state.check_takes(probes, None)
        return snapshot, probes


class Search(Protocol):
    def scan(self, snapshot: Snapshot) -> Answer: ...

    def catch_up(self, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer: ...


def _consistent(storage: GalleryStorage, search: Search, seen: Snapshot) -> Answer:
    """The answer for one state. It raises if it would hold a damaged row."""
    answer = search.scan(seen)
    for _ in range(_UNLOCKED_CATCH_UPS):
        failing = seen.failing(answer[-1].ravel())
        now = storage.snapshot()
        if now.state.n_overwrites == seen.state.n_overwrites:  # No row changed while it was read.
            if len(failing):
                raise seen.checksum_error(failing)
            return answer
        answer, seen = _caught_up(search, answer, seen, now), now

    def finish(now: Snapshot, _: sqlite3.Connection) -> Answer:
        last = _caught_up(search, answer, seen, now)
        now.check_rows(last[-1].ravel())
        return last

    return storage.read(finish)  # Under the lock, so that removals cannot starve a search.


@dataclass(frozen=True)
class Nearest:
    probes: Probes
    k: int
    options: Mapping[str, Any]
    scan_elsewhere: Callable[[Probes, Snapshot], Answer] | None = None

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
        self, start: int, snapshot: Snapshot, probes: Probes
    ) -> tuple[NDArray[Any], Ids]:
        rows, removed = _rows_from(start, snapshot, probes)
        distances, found = matching.nearest(probes, rows, self.k, exclude=removed, **self.options)
        return distances, found + start


@dataclass(frozen=True)
class Within:
    probes: Probes
    options: Mapping[str, Any]
    scan_elsewhere: Callable[[Probes, Snapshot], Answer] | None = None

    def scan(self, snapshot: Snapshot) -> Answer:
        if self.scan_elsewhere is not None:
            return self.scan_elsewhere(self.probes, snapshot)
        return self._scan_from(0, snapshot)

    def catch_up(self, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer:
        parts = (answer[0], answer[1], answer[2]), self._scan_from(seen.state.n_rows, now)
        offsets, distances, ids = matching.merge_within(parts)
        kept = np.flatnonzero(~now.is_removed[ids])
        return kept.searchsorted(offsets), distances[kept], ids[kept]

    def _scan_from(self, start: int, snapshot: Snapshot) -> tuple[Ids, NDArray[Any], Ids]:
        rows, removed = _rows_from(start, snapshot, self.probes)
        offsets, distances, ids = matching.within(
            self.probes, rows, exclude=removed, **self.options
        )
        ids += start
        return offsets, distances, ids


def _caught_up(search: Search, answer: Answer, seen: Snapshot, now: Snapshot) -> Answer:
    if now.state.masked != seen.state.masked:  # The distances have changed their unit.
        return search.scan(now)
    return search.catch_up(answer, seen, now)


def _no_rows(probes: Probes) -> Templates:
    """Stands for a gallery whose width is still unknown."""
    return (probes.every_shift if isinstance(probes, Shifted) else probes)[:0]


def _on_host(snapshot: Snapshot, probes: Probes) -> Templates:
    return snapshot.templates if snapshot.state.n_bits else _no_rows(probes)


def _rows_from(
    start: int, snapshot: Snapshot, probes: Probes
) -> tuple[Templates, NDArray[np.bool_] | None]:
    if snapshot.state.n_bits is None:
        return _no_rows(probes), None
    removed = snapshot.is_removed[start:] if snapshot.state.n_removed else None
    return snapshot.searched[start:], removed
