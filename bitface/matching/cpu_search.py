"""The search on the processor: scans the pieces of a job, and merges what they found."""

import threading
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.memory import ALWAYS_FITS
from bitface._runtime.parallel import parallel_map
from bitface.matching.driver import ROW_STEP, Job, Piece
from bitface.matching.join import join_if_quicker
from bitface.matching.kernels import neighbours, reducers
from bitface.matching.kernels.reducers import MOST_SORTED, NO_KEY, ROW_BITS, TopKReducer
from bitface.matching.keys import Keys, lowest_keys, make_keys, split_keys
from bitface.matching.matches import Matches
from bitface.matching.query import KEEP_ALL, Indices, MatchLimit, Query

SAMPLED_ROWS, SAMPLE = 2048, 256  # The smallest set that is sampled, and the sample's size.
PIECE_KEYS = 1 << 19
# The rows that `exclude=` leaves are copied out if their share of the gallery is under this times
# the number of probes, and under a quarter.
FEW_KEPT = 1 / 32

_NO_BOUND = np.array([NO_KEY >> ROW_BITS], np.int32)


class CpuSearch:
    """The `Search` that needs no other hardware."""

    def __init__(self, query: Query) -> None:
        self.query = query
        self.job = Job(query, fractional=query.masked)

    def nearest(self, k: int) -> Keys:
        n_probes = len(self.query.probes.rows)
        if not (n_probes and k):
            return np.empty((n_probes, k), np.int64)
        # A large k makes candidates of a large share of the pairs.
        pair_ns, kept_rows = 100 * k / self.query.n_kept, self._few_kept_rows()
        if self.query.one_set and kept_rows is None:
            return self._neighbours(k, pair_ns)
        if self.query.one_set:
            return self._neighbours_of(np.arange(n_probes), k)
        if kept_rows is not None:
            scores, places = split_keys(self._among(kept_rows).nearest(k), False)
            return make_keys(scores, kept_rows[places])
        # Each piece sorts its probes' best again, which takes k. So it must span more rows than k.
        pieces = self.job.pieces(pair_ns, PIECE_KEYS // k + 1, min_rows=4 * k)
        if len(pieces) == 1:
            keys = self._candidates(pieces[0], k, _NO_BOUND.repeat(n_probes))
            return keys[:, :k] if k <= MOST_SORTED else lowest_keys([keys], k)
        best = np.full((n_probes, k), NO_KEY)
        locks = {piece.probes.start: threading.Lock() for piece in pieces}

        def search(piece: Piece) -> None:
            with locks[piece.probes.start]:
                bounds = (best[piece.probes, -1] >> ROW_BITS).astype(np.int32)
            keys = self._candidates(piece, k, bounds)
            with locks[piece.probes.start]:
                is_whole = piece.n_gallery == len(self.query.gallery.rows)
                parts = [keys] if is_whole else [best[piece.probes], keys]
                best[piece.probes] = lowest_keys(parts, k)

        parallel_map(search, pieces, self.query.threads, "Searching")
        return best

    def _candidates(self, piece: Piece, k: int, bounds: NDArray[np.int32]) -> Keys:
        """Keys for each probe. They include its best `k` that are within its bound."""
        keys = np.empty((len(bounds), reducers.candidate_room(k, piece.n_gallery)), np.int64)
        keys.fill(NO_KEY)
        counts, hits = np.zeros(len(bounds), np.int64), np.empty(ROW_STEP // 64, np.int64)
        reducer = TopKReducer(keys, counts, k, piece.gallery.start, self._kept(piece), hits)
        self.job.scan(piece, reducer, bounds)
        return keys

    def _few_kept_rows(self) -> Indices | None:
        """The rows that `exclude=` leaves, if a copy of them is quicker to search than all."""
        query, n_rows = self.query, len(self.query.gallery.rows)
        if query.n_kept >= n_rows * min(FEW_KEPT * len(query.probes.rows), 0.25):
            return None
        return None if query.n_kept * self.job.code_bytes > ALWAYS_FITS else query.kept_rows()

    def _among(self, rows: Indices) -> "CpuSearch":
        """The same search, in a copy of these rows of the gallery."""
        query = replace(self.query, gallery=self.query.gallery.select(rows), kept=KEEP_ALL)
        probes = query.probes.select(rows) if query.one_set else query.probes
        return CpuSearch(replace(query, probes=probes))

    def _neighbours(self, k: int, pair_ns: float) -> Keys:
        """A piece holds the locks of its two bands, and updates their candidates in place."""
        n_rows = len(self.query.probes.rows)
        candidates = np.full((n_rows, reducers.candidate_room(k, n_rows - 1)), NO_KEY)
        counts, worst = np.zeros(n_rows, np.int64), np.full(n_rows, self._likely_worst(k))
        bounds = np.zeros(n_rows + ROW_STEP, np.int32)
        shared = candidates, counts, worst, bounds, self.query.kept, k
        pieces = self.job.band_pairs(pair_ns)
        locks = {piece.probes.start: threading.RLock() for piece in pieces}

        def search(piece: Piece) -> None:
            scratch = np.zeros(neighbours.N_HIT_WORDS + 1, np.int64)
            with locks[piece.probes.start], locks[piece.gallery.start]:
                for band, other in (piece, piece[::-1]):  # A lower row wins a tie.
                    bounds[band] = worst[band] - other.start - 1 >> ROW_BITS
                for strip in self.job.strips(piece):
                    starts = strip.probes.start, strip.gallery.start
                    reducer = neighbours.NeighboursReducer(*shared, *starts, scratch)
                    self.job.scan(strip, reducer, bounds[strip.probes])

        parallel_map(search, pieces, self.query.threads, "Searching")
        if k > MOST_SORTED:
            candidates.sort(axis=1)
        best = candidates[:, :k]
        if len(short := np.flatnonzero(best[:, -1] == NO_KEY)):
            best[short] = self._neighbours_of(short, k)
        return best

    def _likely_worst(self, k: int) -> int:
        """A key that nearly every row has `k` neighbours below, judged from a sample.

        Starting from it spares most of the candidates. Rows that fall short are searched again.
        """
        n_rows = len(self.query.probes.rows)
        if n_rows < SAMPLED_ROWS:
            return NO_KEY
        sample = np.random.default_rng(0).integers(0, n_rows, min(n_rows // 64 + 1, SAMPLE))
        scores = np.sort(self._neighbours_of(sample, k)[:, -1] >> ROW_BITS)
        return int(scores[len(scores) * 49 // 50]) + 1 << ROW_BITS

    def _neighbours_of(self, rows: Indices, k: int) -> Keys:
        some = replace(self.query, probes=self.query.probes.select(rows), one_set=False)
        keys = CpuSearch(some).nearest(k + 1)
        keys[split_keys(keys, False)[1] == rows[:, None]] = NO_KEY
        return lowest_keys([keys], k)

    def within(self, bound: int, limit: MatchLimit) -> tuple[Indices, NDArray[np.int32], Indices]:
        query, n_probes = self.query, len(self.query.probes.rows)
        if (kept_rows := self._few_kept_rows()) is not None:
            offsets, scores, places = self._among(kept_rows).within(bound, limit)
            if query.one_set:
                offsets = offsets[kept_rows.searchsorted(np.arange(n_probes + 1))]
            return offsets, scores, kept_rows.take(places, out=places, mode="clip")
        matches = Matches(query, bound, limit)
        if join_if_quicker(query, bound, matches, self.job.pair_ns):
            return matches.answer()

        def scan(piece: Piece, found: reducers.MatchList) -> None:
            bounds, diagonal = np.full(piece.n_probes, bound, np.int32), -piece.n_probes
            if query.one_set:
                diagonal = piece.probes.start - piece.gallery.start
                bounds[query.is_excluded(piece.probes)] = -1
            self.job.scan(piece, reducers.RadiusReducer(found, self._kept(piece), diagonal), bounds)

        def search(piece: Piece) -> None:
            matches.collect(partial(scan, piece), piece.probes.start, piece.gallery.start)

        cut = self.job.upper_pieces if query.one_set else self.job.pieces
        parallel_map(search, cut(0.05, matches.max_probes), query.threads, "Searching")
        return matches.answer()

    def _kept(self, piece: Piece) -> Indices:
        return self.query.kept[piece.gallery.start // 64 :]
