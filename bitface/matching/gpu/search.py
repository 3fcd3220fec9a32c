"""The search on a GPU: scans for batches of probes, each in bounded memory."""

import contextlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bitface._runtime import cuda
from bitface._runtime.progress import progress
from bitface.matching.gpu.driver import Batch, Pairs, batches
from bitface.matching.kernels.reducers import NO_KEY, ROW_BITS
from bitface.matching.keys import Keys, split_keys
from bitface.matching.query import Indices, MatchLimit, Query

BATCH_KEYS = 1 << 24  # Exceeded only where one probe needs more.
SPARE_KEYS = 256  # More than the rows of any tile, so that a pass of one tile always has room.
# A radius search counts this many pairs before it first checks `max_matches`.
FIRST_PAIRS = 1 << 28


class GpuSearch:
    """The `Search` for a gallery on a GPU."""

    def __init__(self, query: Query) -> None:
        self.query, self.n_probes = query, len(query.probes.rows)
        self.kept: cuda.GpuArray | None = None

    def nearest(self, k: int) -> Keys:
        best = np.empty((self.n_probes, k), np.int64)
        if not best.size:
            return best
        growth = max(min(8 if self.n_probes > 256 else 64, BATCH_KEYS // (4 * k)), 2)
        room = min(2 * k * growth, self.query.n_kept) + SPARE_KEYS
        with self._on_gpu(), progress("Searching", self.n_probes) as advance:
            for probes in batches(self.query.probes, BATCH_KEYS // (room + k)):
                with self._batch(probes, Pairs.OTHER_ROWS) as batch:
                    best[probes] = _lowest_keys(batch, k, growth, room)
                advance(batch.n_probes)
        return best

    def within(self, bound: int, limit: MatchLimit) -> tuple[Indices, NDArray[np.int32], Indices]:
        counts, parts = np.zeros(self.n_probes, np.int64), [np.empty(0, np.int64)]
        with self._on_gpu(), progress("Searching", self.n_probes) as advance:
            for probes in batches(self.query.probes) if self.query.n_kept else ():
                with self._batch(probes, Pairs.LATER_ROWS) as batch:
                    counts[probes] = _count_matches(batch, self._highest_keys(probes, bound), limit)
                for run in _runs(probes, counts):
                    with self._batch(run, Pairs.LATER_ROWS) as part:
                        highest = self._highest_keys(run, bound)
                        keys, counts[run] = _sorted_matches(part, highest, counts[run])
                    parts.append(keys)
                advance(batch.n_probes)
        return np.r_[0, counts.cumsum()], *split_parts(parts)

    @contextlib.contextmanager
    def _on_gpu(self) -> Iterator[None]:
        rows: cuda.GpuArray = self.query.gallery.rows
        with cuda.using(rows.device.id, "The search"):
            if len(self.query.kept):
                self.kept = cuda.to_gpu(self.query.kept.view(np.uint8))
            yield

    def _batch(self, probes: slice, in_one_set: Pairs) -> Batch:
        pairs = in_one_set if self.query.one_set else Pairs.ALL
        return Batch(self.query, probes, self.kept, pairs=pairs)

    def _highest_keys(self, probes: slice, bound: int) -> cuda.GpuArray:
        keys = np.full(probes.stop - probes.start, (bound + 1 << ROW_BITS) - 1)
        if self.query.one_set:
            keys[self.query.is_excluded(probes)] = -1
        return cuda.to_gpu(keys)


def _lowest_keys(batch: Batch, k: int, growth: int, room: int) -> Keys:
    """Visits the gallery in passes, each of which makes the part seen `growth` times as large.

    A pass collects what beats the k-th best so far: about `k * (growth - 1)` rows for a probe.
    """
    cupy = batch.cupy
    best = cupy.full((batch.n_probes, k), NO_KEY, np.int64)
    bounds, starts = best[:, -1], cupy.arange(batch.n_probes + 1, dtype=np.int64) * room
    done, stop = 0, min(max(k * growth // batch.tile_rows, 1), batch.n_tiles)
    while done < batch.n_tiles:
        found, counts = batch.scan(range(done, stop), bounds, starts)
        most = int(counts.max())
        merged = cupy.concatenate([best, found.reshape(-1, room)[:, : max(most, 1)]], axis=1)
        merged = cupy.sort(merged, axis=1)[:, :k]
        bounds = cupy.minimum(bounds, merged[:, -1])
        if most <= room:
            best, done, stop = merged, stop, min(stop * growth, batch.n_tiles)
        else:  # Keys were lost. Half of the pass runs again, with the tighter bounds.
            stop = (done + stop + 1) // 2
    keys = best.get()
    if np.array_equal(keys[:, -1], bounds.get()):
        return keys
    return _lowest_keys(batch, k, growth, room)  # A row that set a bound has since been erased.


def _count_matches(batch: Batch, highest: cuda.GpuArray, limit: MatchLimit) -> Indices:
    """Count in passes that grow, so that a bound that is far too loose is refused early."""
    counts = np.zeros(batch.n_probes, np.int64)
    no_room = batch.cupy.zeros(batch.n_probes + 1, np.int64)
    done, length = 0, max(FIRST_PAIRS // (batch.n_probes * batch.tile_rows), 1)
    while done < batch.n_tiles:
        visits = range(done, min(done + length, batch.n_tiles))
        more = batch.scan(visits, highest, no_room)[1].get()
        limit.add(int(more.sum(dtype=np.int64)))
        counts += more
        done, length = visits.stop, 8 * length
    return counts


def _runs(probes: slice, counts: Indices) -> Iterator[slice]:
    """Stretches of probes that have matches, few enough to be sorted together."""
    before, start = np.r_[0, counts[probes].cumsum()], 0
    while before[start] < before[-1]:
        stop = max(int(before.searchsorted(before[start] + BATCH_KEYS, "right")) - 1, start + 1)
        if before[stop] > before[start]:
            yield slice(probes.start + start, probes.start + stop)
        start = stop


def _sorted_matches(batch: Batch, highest: cuda.GpuArray, counts: Indices) -> tuple[Keys, Indices]:
    """The keys by probe, and their counts, which differ only if rows were erased meanwhile."""
    cupy = batch.cupy
    while True:
        starts = cuda.to_gpu(np.r_[0, counts.cumsum(dtype=np.int64)])
        keys, found = batch.scan(range(batch.n_tiles), highest, starts)
        expected, counts = counts, found.get()
        if np.array_equal(counts, expected):
            break
    if len(keys) > 1:
        owners = cupy.searchsorted(starts, cupy.arange(len(keys), dtype=np.int64), side="right")
        keys = keys[cupy.lexsort(cupy.stack([keys, owners]))]
    return keys.get(), counts


def split_parts(parts: list[Keys]) -> tuple[NDArray[np.int32], Indices]:
    """Empties `parts`, so that the keys and the answer are not both held whole."""
    stop = sum(map(len, parts))
    scores, rows = np.empty(stop, np.int32), np.empty(stop, np.int64)
    while parts:
        start = stop - len(parts[-1])
        scores[start:stop], rows[start:stop] = split_keys(parts.pop(), fractional=False)
        stop = start
    return scores, rows
