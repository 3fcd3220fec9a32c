"""The parallel loop on a Dask cluster: shards are sent once, and wait on the workers.

Workers need bitface and nothing else. The caller holds every shard, and sends again those that a
lost worker took with it. Dask's client is called off the main thread: Ctrl-C inside it can leave a
lock held that its event loop needs.
"""

import hashlib
import pickle
import time
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.interrupts import off_main_thread
from bitface.matching.search import merge_nearest, nearest
from bitface.templates import Templates

ATTEMPTS = 8
WORKER_WAIT_SECONDS = 60
SHARD_BYTES = 1 << 28
SHARDS_PER_WORKER = 4
POLL_SECONDS = 0.001


def shard_count(client: Any) -> int:
    """How many workers there are. Each shares its work among its own cores."""
    return len(off_main_thread(lambda: _workers(client), daemon=True))


def map_shards(
    client: Any, function: Callable[..., Any], shards: Sequence[Any], *shared: Any
) -> list[Any]:
    """`[function(shard, *shared) for shard in shards]`, on the workers.

    They keep the shards, known by their content, until a call brings others or the client closes.
    """
    keys = [_digest(shard) for shard in shards]
    results = _by_content.map(client, function, dict(zip(keys, shards, strict=True)), shared)
    return [results[key] for key in keys]


class KeptShards:
    """The shards of the latest call on each client."""

    def __init__(self) -> None:
        self._futures: dict[tuple[Any, Hashable], Any] = {}

    def map(
        self,
        client: Any,
        function: Callable[..., Any],
        shards: Mapping[Any, Any],
        shared: tuple[Any, ...],
    ) -> dict[Any, Any]:
        wanted = True

        def retrying() -> dict[Any, Any]:
            return self._retrying(client, function, shards, shared, lambda: wanted)

        try:
            return off_main_thread(retrying, daemon=True)
        finally:
            wanted = False

    def _retrying(
        self,
        client: Any,
        function: Callable[..., Any],
        shards: Mapping[Any, Any],
        shared: tuple[Any, ...],
        is_wanted: Callable[[], bool],
    ) -> dict[Any, Any]:
        _workers(client)
        self.release(lambda to, key: key not in shards if to is client else to.status == "closed")
        results: dict[Any, Any] = {}
        for attempt in range(ATTEMPTS):
            time.sleep(0.1 * attempt)  # The scheduler needs a moment to miss a worker.
            waiting = {key: shard for key, shard in shards.items() if key not in results}
            try:
                self._attempt(client, function, waiting, shared, results, is_wanted)
                return results
            except (CancelledError, OSError) as error:  # A worker went, and its data with it.
                last_error = error
        raise ConnectionError(
            f"The cluster lost workers {ATTEMPTS} times in one call. "
            "See their logs: they may be short of memory."
        ) from last_error

    def release(self, unwanted: Callable[[Any, Any], bool]) -> None:
        """Have the workers delete each shard for which `unwanted(client, key)` holds."""
        for place in list(self._futures):
            if unwanted(*place) and (future := self._futures.pop(place, None)):
                future.release()

    def _attempt(
        self,
        client: Any,
        function: Callable[..., Any],
        shards: Mapping[Any, Any],
        shared: tuple[Any, ...],
        results: dict[Any, Any],
        is_wanted: Callable[[], bool],
    ) -> None:
        load = Counter(dict.fromkeys(_workers(client), 0))
        kept = {
            key: future
            for (to, key), future in self._futures.copy().items()
            if to is client and future.status == "finished"
        }
        holders = client.who_has(list(kept.values())) if kept else {}
        load.update(worker for some in holders.values() for worker in some[:1])
        arguments = client.scatter(_Parcel(shared), hash=False)
        tasks = {}
        try:
            for key, shard in shards.items():
                future = kept.get(key)
                where = future and holders.get(future.key)
                if not where:
                    where = [min(load, key=load.__getitem__)]
                    load.update(where)
                    future = _send(client, shard, where)
                    self._futures[client, key] = future
                    if not is_wanted():  # Its rows may have been erased while it was on its way.
                        future.release()
                        self._futures.pop((client, key), None)
                if not is_wanted():
                    return
                placing = {"workers": list(where), "allow_other_workers": True}
                tasks[key] = client.submit(_run, function, future, arguments, pure=False, **placing)
            for key, task in tasks.items():
                while task.status == "pending" and is_wanted():
                    time.sleep(POLL_SECONDS)
                if not is_wanted():
                    return
                results[key] = task.result()
        finally:
            for future in (arguments, *tasks.values()):
                future.release()


class Stretch(NamedTuple):
    """Names a shard of a gallery whose rows only ever change by being removed."""

    start: int
    stop: int
    n_removed: int
    masked: bool


class RemoteGallery:
    """`nearest` over a growing gallery. Only the shards that changed are sent again."""

    def __init__(self) -> None:
        self._kept = KeptShards()
        self._shard_rows = 0

    def nearest(
        self,
        client: Any,
        probes: Templates,
        gallery: Templates,
        k: int,
        is_removed: NDArray[np.bool_],
        options: Mapping[str, Any],
    ) -> tuple[NDArray[Any], NDArray[np.int64]]:
        empty = nearest(probes, gallery[:0], k, **options)  # Bad input fails here, not on a worker.
        step = self._rows_per_shard(gallery, shard_count(client))
        shards = {}
        for start in range(0, len(gallery), step):
            rows = slice(start, min(start + step, len(gallery)))
            removed = np.flatnonzero(is_removed[rows])
            key = Stretch(start, rows.stop, len(removed), gallery.mask is not None)
            shards[key] = gallery[rows], start, removed
        parts = self._kept.map(client, _search_shard, shards, (probes, k, options))
        return merge_nearest([empty, *parts.values()], k)

    def forget(self, is_removed: NDArray[np.bool_] | None = None) -> None:
        """Take off the workers each shard that holds a row removed since, or else every shard."""
        self._kept.release(
            lambda _, key: (
                is_removed is None
                or np.count_nonzero(is_removed[key.start : key.stop]) != key.n_removed
            )
        )

    def _rows_per_shard(self, gallery: Templates, n_workers: int) -> int:
        """A new size means sending everything, so the old one stays while it is near enough."""
        row_bytes = 8 * gallery.words.shape[1] * (1 if gallery.mask is None else 2)
        best = max(
            min(-(-len(gallery) // (SHARDS_PER_WORKER * n_workers)), SHARD_BYTES // row_bytes), 1
        )
        rows = self._shard_rows
        if not best / 4 <= rows <= best * 2:
            rows = self._shard_rows = best
        return rows


@dataclass(frozen=True, eq=False, repr=False)
class _Parcel:
    """Keeps Dask from taking a tuple apart, and tells it what moving the content would cost."""

    content: Any

    def __sizeof__(self) -> int:
        return sum(part.nbytes for part in _pickled(self.content))


def _send(client: Any, shard: Any, where: list[str]) -> Any:
    try:
        return client.scatter(_Parcel(shard), where, hash=False, timeout=1)
    except KeyError as error:  # The scheduler's word for a worker that it no longer knows.
        raise ConnectionError(f"The worker {where[0]} has gone.") from error


def _run(function: Callable[..., Any], shard: _Parcel, shared: _Parcel) -> Any:
    return function(shard.content, *shared.content)


def _search_shard(
    shard: tuple[Templates, int, NDArray[np.int64]],
    probes: Templates,
    k: int,
    options: Mapping[str, Any],
) -> tuple[NDArray[Any], NDArray[np.int64]]:
    templates, start, removed = shard
    distances, rows = nearest(probes, templates, k, exclude=removed, **options)
    return distances, rows + start


def _workers(client: Any) -> list[str]:
    if not hasattr(client, "scatter") or getattr(client, "status", None) != "running":
        raise InputError(
            f"client= takes a running dask.distributed.Client, not {client!r:.60}. "
            "Install the dask extra, and connect with Client(address)."
        )
    if not (workers := client.nthreads()):
        client.wait_for_workers(1, WORKER_WAIT_SECONDS)
    return list(workers or client.nthreads())


def _pickled(value: Any) -> list[memoryview]:
    """A value's bytes, with no copy of its arrays."""
    buffers: list[pickle.PickleBuffer] = []
    outline = pickle.dumps(value, protocol=5, buffer_callback=buffers.append)
    return [memoryview(outline), *(buffer.raw() for buffer in buffers)]


def _digest(value: Any) -> bytes:
    digest = hashlib.sha256()
    for part in _pickled(value):
        digest.update(part)
    return digest.digest()


_by_content = KeptShards()
