"""Searches for templates, on this machine or on a cluster."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.batch import Among, checked_people, from_codes
from bitface.gallery.search.reading import Reading, read_one_state
from bitface.gallery.storage import GalleryStorage, Snapshot
from bitface.matching.cluster import RemoteGallery, Search, check_running
from bitface.matching.codes import ProbesLike
from bitface.matching.gpu.arguments import beside, on_host
from bitface.matching.shifts import Shifted

# Runs a search over a snapshot's rows, less the excluded ones. Those include the removed ones.
Scan = Callable[[Search, Snapshot, NDArray[np.bool_] | None], Any]


def scan_here(search: Search, now: Snapshot, excluded: NDArray[np.bool_] | None) -> Any:
    return search(now.searched, exclude=excluded)


class Searcher:
    """Runs a gallery's searches for templates, and holds its shards on a cluster."""

    def __init__(self, storage: GalleryStorage) -> None:
        self._storage = storage
        self._remotes = defaultdict[int, RemoteGallery](RemoteGallery)  # By `n_dropped`.

    def search(
        self, kind: str, codes: ProbesLike, client: Any, among: Among, **options: Any
    ) -> Any:
        """`kind` is "nearest" or "within". An answer's last array has the ids."""
        people = None if among is None else checked_people(among)

        def work(scan: Scan, reading: Reading) -> Any:
            snapshot, probes = reading.snapshot, codes
            if isinstance(probes, Shifted):
                templates = probes.every_shift
            else:
                probes = templates = from_codes(on_host(probes), snapshot.state).templates
            snapshot.state.check_takes(templates, None)
            search = partial(getattr(matching, kind), probes, **options)
            rows = None if people is None else reading.confirmed(lambda now: now.rows_of(people))
            if snapshot.state.n_bits is None:  # Nothing was ever enrolled.
                return search(templates[:0])
            if rows is not None:
                *answer, places = search(snapshot.templates[rows])
                reading.check_rows(rows)
                return *answer, snapshot.ids_at(rows)[places]
            excluded = snapshot.is_removed if snapshot.state.n_removed else None
            *answer, found = scan(search, snapshot, excluded)
            reading.check_rows(found.ravel())
            return *answer, snapshot.ids_at(found)

        with self.searching(client) as scan:
            return beside(codes, read_one_state(self._storage, partial(work, scan)))

    @contextmanager
    def searching(self, client: Any) -> Iterator[Scan]:
        """However the search ends, the workers then drop every template that has been removed."""
        if client is not None:
            check_running(client)
        try:
            yield scan_here if client is None else partial(self._on_cluster, client)
        finally:
            if any(remote.has_shards for remote in list(self._remotes.values())):
                self.forget_removed()

    def forget_removed(self) -> None:
        """Let go of the copies of removed templates, and of all from before a compaction."""
        on_device, now = self._storage.read(lambda held: (self._storage.device_copy, held.snapshot))
        for n_dropped, remote in list(self._remotes.items()):
            remote.forget(now.removed if n_dropped == now.state.n_dropped else None)
        on_device.forget_removed(now)

    def close(self) -> None:
        for remote in list(self._remotes.values()):
            remote.forget()

    def _on_cluster(self, client: Any, search: Search, now: Snapshot, excluded: Any) -> Any:
        rows = np.flatnonzero([] if excluded is None else excluded)
        skipped = np.setdiff1d(rows, now.removed, assume_unique=True)
        remote = self._remotes[now.state.n_dropped]
        return remote.search(client, search, now.templates, now.removed, skipped)
