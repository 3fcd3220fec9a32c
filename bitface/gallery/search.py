"""Searches that take no lock while they scan, and still answer for one whole state.

A removal that commits during a scan zeroes rows under it, so the scan is done again.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.batch import Among, checked_people, from_codes
from bitface.gallery.storage import GalleryStorage, Ids, Snapshot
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

UNLOCKED_ATTEMPTS = 3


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

    def search(
        self, kind: str, codes: ProbesLike, client: Any, among: Among, *k: int, **options: Any
    ) -> Any:
        """`kind` is "nearest", which takes `k`, or "within"."""
        here, on_cluster = getattr(matching, kind), getattr(self._remote, kind)

        def scan(now: Snapshot) -> Any:
            if client is not None:
                rows = now.templates if now.state.n_bits else _no_rows(probes)
                return on_cluster(client, probes, rows, now.removed, *k, options)
            rows = now.searched if now.state.n_bits else _no_rows(probes)
            removed = now.is_removed if now.state.n_removed else None
            return here(probes, rows, *k, exclude=removed, **options)

        def copy_of_theirs(now: Snapshot, connection: sqlite3.Connection) -> tuple[Templates, Ids]:
            ids = now.ids_of(checked_people(among), connection)
            now.check_rows(ids)
            return now.templates[ids] if now.state.n_bits else _no_rows(probes), ids

        with self.searching(client):
            snapshot, probes = self._probes(codes)
            if among is None:
                return _consistent(self._storage, scan, snapshot)
            theirs, ids = self._storage.read(copy_of_theirs)
            *found, places = here(probes, theirs, *k, **options)
            return *found, ids[places]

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

    def _probes(self, codes: ProbesLike) -> tuple[Snapshot, Probes]:
        snapshot = self._storage.snapshot()
        if isinstance(codes, Shifted):
            snapshot.state.check_takes(codes.every_shift, None)
            return snapshot, codes
        probes = from_codes(on_host(codes), snapshot.state.n_bits).templates
        snapshot.state.check_takes(probes, None)
        return snapshot, probes


def _consistent(
    storage: GalleryStorage, scan: Callable[[Snapshot], Answer], seen: Snapshot
) -> Answer:
    """The answer for one state. It raises if it would hold a damaged row."""
    for _ in range(UNLOCKED_ATTEMPTS):
        answer = scan(seen)
        failing = seen.failing(answer[-1].ravel())
        now = storage.snapshot()
        if now.state.n_overwrites == seen.state.n_overwrites:  # No row changed while it was read.
            if len(failing):
                raise seen.checksum_error(failing)
            return answer
        seen = now

    def finish(now: Snapshot, _: sqlite3.Connection) -> Answer:
        last = scan(now)
        now.check_rows(last[-1].ravel())
        return last

    return storage.read(finish)  # Under the lock, so that removals cannot starve a search.


def _no_rows(probes: Probes) -> Templates:
    """Stands for a gallery whose width is still unknown."""
    return (probes.every_shift if isinstance(probes, Shifted) else probes)[:0]
