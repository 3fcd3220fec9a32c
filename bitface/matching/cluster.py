"""The parallel loop on a Dask cluster. Shards are sent once, and the workers keep them.

Workers need bitface and nothing else. The caller holds every shard, and sends it again if its
worker is lost. A call is one task for each worker, since scheduling a task can cost more than
searching a shard.

Dask's client is called off the main thread: Ctrl-C inside it can leave a lock held that its event
loop needs.
"""

import itertools
import pickle
import threading
import time
import traceback
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from bitface._runtime.interrupts import off_main_thread
from bitface.errors import InputError
from bitface.matching.query import Indices, MatchLimit
from bitface.matching.search import merge_nearest, merge_within, nearest
from bitface.templates import Templates

ATTEMPTS = 8
WORKER_WAIT_SECONDS = 60
SHARD_BYTES = 1 << 28
SHARDS_PER_WORKER = 4
MERGED_AT_ONCE = 8
POLL_SECONDS = 0.001

Search = partial[Any]  # `nearest` or `within`, with every argument but the gallery and `exclude`.
Answer = Any  # The result of a `Search`: several arrays. The last one has the gallery rows.


def shard_count(client: Any) -> int:
    """How many workers there are. Each shares its work among its own cores."""
    return len(off_main_thread(lambda: _workers(client), daemon=True))


def map_shards(
    client: Any, function: Callable[..., Any], shards: Sequence[Any], *shared: Any
) -> list[Any]:
    """`[function(shard, *shared) for shard in shards]`, on the workers.

    They keep the shards, known by their content, until a call brings others or the client closes.
    """
    from dask.base import tokenize

    keys = list(map(tokenize, shards))
    by_key = dict(zip(keys, shards, strict=True))
    work = Work(_each, (function, shared), by_key, by_key.__getitem__)
    results = _by_content.run(client, work)
    return [results[key] for key in keys]


class Work(NamedTuple):
    """Each worker calls `function({key: shard}, *shared)` once, with all the shards that it has."""

    function: Callable[..., dict[Any, Any]]
    shared: tuple[Any, ...]
    keys: Collection[Any]
    shard: Callable[[Any], Any]  # Called only for those that have to be sent.


class KeptShards:
    """The shards of the latest call on each client."""

    def __init__(self) -> None:
        self._futures: dict[tuple[Any, Hashable], Any] = {}

    @property
    def has_shards(self) -> bool:
        return bool(self._futures)

    def run(self, client: Any, work: Work) -> dict[Any, Any]:
        """The workers' results as one dict. Each shard went into exactly one of them."""
        abandoned = threading.Event()
        try:
            parts = off_main_thread(partial(self._retrying, client, work, abandoned), daemon=True)
        finally:
            abandoned.set()
        for part in parts:
            if isinstance(part, Exception):
                raise part
        return {key: result for part in parts for key, result in part.items()}

    def _retrying(self, client: Any, work: Work, abandoned: threading.Event) -> list[Any]:
        check_running(client)
        wanted = set(work.keys)
        self.release(lambda to, key: key not in wanted if to is client else to.status == "closed")
        for attempt in range(ATTEMPTS):
            time.sleep(0.1 * attempt)  # The scheduler needs time to notice a lost worker.
            try:
                return self._attempt(client, work, abandoned)
            except (CancelledError, OSError) as error:  # A worker was lost, with its shards.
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

    def _attempt(self, client: Any, work: Work, abandoned: threading.Event) -> list[Any]:
        held = self._placed(client, work, abandoned)
        if not held or abandoned.is_set():
            return []
        arguments, tasks = client.scatter(_Parcel(work.shared), hash=False), []
        try:
            for worker, shards in held.items():
                placing = {"workers": [worker], "allow_other_workers": True, "pure": False}
                tasks.append(client.submit(_run, work.function, arguments, *shards, **placing))
            while any(task.status == "pending" for task in tasks):
                if abandoned.wait(POLL_SECONDS):
                    return []
            return [task.result() for task in tasks]
        finally:
            for future in (arguments, *tasks):
                future.release()

    def _placed(self, client: Any, work: Work, abandoned: threading.Event) -> dict[str, list[Any]]:
        """Each worker's shards. One that no worker has is sent to the one with the fewest."""
        futures = {key: self._futures.get((client, key)) for key in work.keys}
        kept = {key: one for key, one in futures.items() if one and one.status == "finished"}
        holders = client.who_has(list(kept.values())) if kept else {}
        held: dict[str, list[Any]] = defaultdict(list)
        missing = []
        for key in work.keys:
            if key in kept and (where := holders.get(kept[key].key)):
                held[min(where)].append(kept[key])
            else:
                missing.append(key)
        workers = _workers(client) if missing else []
        for key in missing:
            worker = min(workers, key=lambda one: len(held.get(one, ())))
            future = self._futures[client, key] = _send(client, (key, work.shard(key)), worker)
            held[worker].append(future)
            if abandoned.is_set():  # Its rows may have been erased while it was on its way.
                future.release()
                self._futures.pop((client, key), None)
                break
        return held


class Stretch(NamedTuple):
    """The key of a shard: a range of gallery rows, which can change only by removals."""

    start: int
    stop: int
    n_removed: int
    masked: bool


# A stretch's templates, and which of them are removed, counted from its start.
Shards = Mapping[Stretch, tuple[Templates, Indices]]


class RemoteGallery(KeptShards):
    """Searches of a growing gallery. Only the shards that changed are sent again.

    `removed` always lists every row that was ever removed from that state of the gallery.
    """

    _shard_rows = 0

    def search(
        self, client: Any, search: Search, gallery: Templates, removed: Indices, skipped: Indices
    ) -> Answer:
        """`search(gallery)`. The ascending rows `skipped` are left out of this search alone."""
        empty = search(gallery[:0])  # Bad input fails here, not on a worker.
        step, removed = self._rows_per_shard(gallery, shard_count(client)), np.sort(removed)
        cuts = [*range(0, len(gallery), step), len(gallery)]
        counts = np.diff(removed.searchsorted(cuts)).tolist()
        keys = [
            Stretch(*rows, count, gallery.mask is not None)
            for rows, count in zip(itertools.pairwise(cuts), counts, strict=True)
        ]

        def shard(key: Stretch) -> tuple[Templates, Indices]:
            gone = _in(removed, key.start, key.stop)
            return _blanked(gallery[key.start : key.stop], gone), gone

        parts = self.run(client, Work(_search_in, (search, skipped), keys, shard))
        answers = [empty, *(parts[start] for start in sorted(parts))]
        if search.func is nearest:
            return merge_nearest(answers, search.keywords["k"])
        MatchLimit(search.keywords["max_matches"]).add(sum(len(rows) for *_, rows in answers))
        return merge_within(answers)

    def forget(self, removed: Indices | None = None) -> None:
        """Take off the workers each shard that holds a row removed since, or else every shard."""
        if removed is None:
            self.release(lambda *_: True)
        elif self.has_shards and len(removed):
            rows = np.sort(removed)
            self.release(lambda _, key: len(_in(rows, key.start, key.stop)) > key.n_removed)

    def _rows_per_shard(self, gallery: Templates, n_workers: int) -> int:
        """A new shard size means sending everything again, so keep the old one if it is close."""
        row_bytes = 8 * gallery.words.shape[1] * (1 if gallery.mask is None else 2)
        best = max(
            min(-(-len(gallery) // (SHARDS_PER_WORKER * n_workers)), SHARD_BYTES // row_bytes), 1
        )
        if not best / 4 <= self._shard_rows <= best * 2:
            self._shard_rows = best
        return self._shard_rows


@dataclass(frozen=True, eq=False, repr=False)
class _Parcel:
    """Keeps Dask from taking a tuple apart, and tells it what moving the content would cost."""

    content: Any

    def __sizeof__(self) -> int:
        arrays: list[pickle.PickleBuffer] = []  # Pickled in this way, no array is copied.
        outline = pickle.dumps(self.content, protocol=5, buffer_callback=arrays.append)
        return len(outline) + sum(array.raw().nbytes for array in arrays)


def _send(client: Any, content: Any, worker: str) -> Any:
    try:
        return client.scatter(_Parcel(content), [worker], hash=False, timeout=1)
    except KeyError as error:  # The scheduler raises this for a worker that has gone.
        raise ConnectionError(f"The worker {worker} has gone.") from error


def _run(function: Callable[..., Any], shared: _Parcel, *shards: _Parcel) -> Any:
    """Run a task on a worker, and return any error as its result.

    If it were raised, its traceback would keep the shards in memory after their release.
    """
    try:
        return function(dict(shard.content for shard in shards), *shared.content)
    except Exception as error:
        if not isinstance(error, InputError):
            error.add_note(f"On a worker:\n{traceback.format_exc()}")
        traceback.clear_frames(error.__traceback__)
        return error.with_traceback(None)


def _each(shards: Any, function: Callable[..., Any], shared: tuple[Any, ...]) -> dict[str, Any]:
    return {key: function(shard, *shared) for key, shard in shards.items()}


def _search_in(shards: Shards, search: Search, skipped: Indices) -> dict[int, Answer]:
    """Search each shard. The answers number their rows from the start of the whole gallery."""
    parts, limit = dict[int, Answer](), MatchLimit(search.keywords.get("max_matches", 0))
    for key, (templates, removed) in shards.items():
        exclude = np.concatenate([removed, _in(skipped, key.start, key.stop)])
        *scores, rows = search(templates, exclude=exclude if len(exclude) else None)
        if len(rows):
            parts[key.start] = *scores, rows + key.start
        if search.func is not nearest:
            limit.add(len(rows))
        elif len(parts) == MERGED_AT_ONCE:
            parts = {key.start: merge_nearest(parts.values(), search.keywords["k"])}
    return parts


def _in(ascending: Indices, start: int, stop: int) -> Indices:
    """Those of these rows that lie in a stretch, counted from its start."""
    return ascending[ascending.searchsorted(start) : ascending.searchsorted(stop)] - start


def _blanked(templates: Templates, rows: Indices) -> Templates:
    """The shard with these rows zeroed. The files may still hold a row that was just removed."""
    if len(rows):
        templates = templates[np.arange(len(templates))]
        templates.words[rows] = 0
        if templates.mask is not None:
            templates.mask[rows] = 0
    return templates


def check_running(client: Any) -> None:
    if not hasattr(client, "scatter") or getattr(client, "status", None) != "running":
        raise InputError(
            f"client= takes a running dask.distributed.Client, not {client!r:.60}. "
            "Install the dask extra, and connect with Client(address)."
        )


def _workers(client: Any) -> list[str]:
    check_running(client)
    if not (workers := client.nthreads()):
        client.wait_for_workers(1, WORKER_WAIT_SECONDS)
    return list(workers or client.nthreads())


_by_content = KeptShards()
