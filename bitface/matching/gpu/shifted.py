"""Shifted probes on a GPU: each shift is searched as a probe, and a row keeps its best."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from bitface.matching.gpu.search import GpuSearch, split_parts
from bitface.matching.keys import Keys, make_keys, split_keys
from bitface.matching.query import Indices, MatchLimit, Query

SHIFTS_AT_ONCE = 1 << 13
KEYS_AT_ONCE = 1 << 22


class ShiftedSearch:
    """The `Search` for shifted probes and a gallery on a GPU."""

    def __init__(self, query: Query) -> None:
        self.query = query
        self.n_probes, self.n_shifts = len(query.probes.rows), query.probes.n_shifts

    def nearest(self, k: int) -> Keys:
        """Each of the `k` nearest rows is among the `k` nearest of its best shift."""
        best = np.empty((self.n_probes, k), np.int64)
        for probes, search in self._searches(min(KEYS_AT_ONCE // max(k, 1), SHIFTS_AT_ONCE)):
            found = search.nearest(k)
            offsets, keys = self._best_shifts(np.full(len(found), k), found.ravel())
            best[probes] = keys[offsets[:-1, None] + np.arange(k)]
        return best

    def within(self, bound: int, limit: MatchLimit) -> tuple[Indices, NDArray[np.int32], Indices]:
        counts, parts = np.zeros(self.n_probes, np.int64), []
        for probes, search in self._searches(SHIFTS_AT_ONCE):
            before = limit.total
            offsets, scores, rows = search.within(bound, _FewestPairs(limit, self.n_shifts))
            offsets, keys = self._best_shifts(np.diff(offsets), make_keys(scores, rows))
            limit.add(before + len(keys) - limit.total)
            counts[probes] = np.diff(offsets)
            parts.append(keys)
        return np.r_[0, counts.cumsum()], *split_parts(parts)

    def _searches(self, most_shifts: int) -> Iterator[tuple[slice, GpuSearch]]:
        step = max(most_shifts // self.n_shifts, 1)
        for start in range(0, self.n_probes, step):
            some = self.query.probes.select(probes := slice(start, start + step))
            shape = len(some.rows) * self.n_shifts, -1
            masks = some.masks.reshape(shape) if some.masked else some.masks
            shifts = replace(some, rows=some.rows.reshape(shape), masks=masks, n_shifts=1)
            yield probes, GpuSearch(replace(self.query, probes=shifts))

    def _best_shifts(self, counts: Indices, keys: Keys) -> tuple[Indices, Keys]:
        """From each shift's keys, each probe's offset and sorted keys, with no row twice."""
        owners = np.repeat(np.arange(len(counts)) // self.n_shifts, counts)
        keys = keys[np.lexsort((keys, owners))]
        pairs = make_keys(owners.astype(np.int32), split_keys(keys, fractional=False)[1])
        firsts = np.sort(np.unique(pairs, return_index=True)[1])
        probes = np.arange(len(counts) // self.n_shifts + 1)
        return owners[firsts].searchsorted(probes), keys[firsts]


class _FewestPairs(MatchLimit):
    """Reports the lowest possible number of pairs to `limit`.

    One pair is found several times if several of the probe's shifts match.
    """

    def __init__(self, limit: MatchLimit, n_shifts: int) -> None:
        super().__init__(limit.max_matches * n_shifts + n_shifts)
        self.limit, self.n_shifts = limit, n_shifts

    def add(self, count: int) -> None:
        self.limit.add((self.total + count) // self.n_shifts - self.total // self.n_shifts)
        super().add(count)
