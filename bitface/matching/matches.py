"""Collects the matches of a radius search from its pieces, and puts them in order."""

import itertools
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map
from bitface.matching.kernels.reducers import MatchList
from bitface.matching.query import Indices, MatchLimit, Query

FIRST_ROOM = 1 << 20  # A piece with more matches runs a second time.


class Matches:
    """A match is one integer: the probe, the score and the row. Sorted, they are the answer.

    Probes are numbered within groups of up to `max_probes`, so that the three fit. A match takes
    8 bytes and its place in the answer 12, so the peak is under twice the answer.
    """

    def __init__(self, query: Query, bound: int, limit: MatchLimit) -> None:
        self._query, self._limit = query, limit
        self._score_shift = len(query.gallery.rows).bit_length()
        self._probe_shift = self._score_shift + bound.bit_length()
        self.max_probes = 1 << 63 - self._probe_shift
        self._groups: dict[int, list[Indices]] = {}

    def collect(
        self, search: Callable[[MatchList], None], first_probe: int, first_row: int
    ) -> None:
        """Run one piece, which numbers its probes and rows from these. Any thread may call this."""

        def run(room: int) -> tuple[Indices, int]:
            matches, count = np.empty(room, np.int64), np.zeros(1, np.int64)
            search(MatchList(matches, count, first_row, self._probe_shift, self._score_shift))
            return matches[: count[0]], int(count[0])

        matches, count = run(FIRST_ROOM)
        self._limit.add(count)
        if count:
            matches = run(count)[0] if count > FIRST_ROOM else matches.copy()
            self._groups.setdefault(first_probe, []).append(matches)

    def answer(self) -> tuple[Indices, NDArray[np.int32], Indices]:
        """Offsets, scores and rows."""
        firsts = sorted(self._groups)
        sizes = (sum(map(len, self._groups[first])) for first in firsts)
        starts = [0, *itertools.accumulate(sizes)]
        offsets = np.zeros(len(self._query.probes.rows) + 1, np.int64)
        scores, rows = np.empty(starts[-1], np.int32), np.empty(starts[-1], np.int64)

        def finish(group: int) -> None:
            own, first = slice(starts[group], starts[group + 1]), firsts[group]
            matches = np.concatenate(self._groups.pop(first), out=rows[own])
            matches.sort()
            np.add.at(offsets[first + 1 :], matches >> self._probe_shift, 1)
            matches &= (1 << self._probe_shift) - 1
            np.right_shift(matches, self._score_shift, scores[own], casting="unsafe")
            matches &= (1 << self._score_shift) - 1

        parallel_map(finish, range(len(firsts)), self._query.threads)
        return offsets.cumsum(out=offsets), scores, rows
