"""The search on the processor: scans the pieces of a job, and joins what they found."""

import threading
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import thread_count
from bitface.matching.driver import ROW_STEP, Job, Piece, run
from bitface.matching.kernels.neighbours import N_HIT_WORDS, NeighboursReducer
from bitface.matching.kernels.reducers import (
    MATCH_PROBE_BITS,
    MATCH_ROW_BITS,
    MATCH_SCORE_BITS,
    MOST_SORTED,
    ROW_BITS,
    RadiusReducer,
    TopKReducer,
    candidate_room,
)
from bitface.matching.query import NO_KEY, Indices, Keys, MatchLimit, Query, lowest_keys, split_keys

Parts = list[tuple[int, Indices]]  # Each piece's first row and its sorted matches, by first row.

SAMPLED_ROWS, SAMPLE = 2048, 256  # The least set that is sampled, and the largest sample.
PIECE_KEYS = 1 << 19
MERGED_AT_ONCE = 1 << 16
ROW_MASK = (1 << MATCH_ROW_BITS) - 1


class CpuSearch:
    """The `Search` that needs no other hardware."""

    def __init__(self, query: Query, threads: int | None) -> None:
        self.query, self.threads = query, threads
        self.job = Job(query.probes, query.gallery, query.masked, query.min_overlap)

    def nearest(self, k: int) -> Keys:
        n_probes = len(self.query.probes.rows)
        if not (n_probes and k):
            thread_count(self.threads)
            return np.empty((n_probes, k), np.int64)
        # A large k makes candidates of a large share of the pairs.
        pair_ns = 100 * k / self.query.n_kept
        if self.query.one_set:
            return self._neighbours(k, pair_ns)
        best = np.full((n_probes, k), NO_KEY)
        # Each piece sorts its probes' best again, which takes k. So it must span more rows than k.
        pieces = self.job.pieces(self.threads, pair_ns, PIECE_KEYS // k + 1, min_rows=4 * k)
        locks = {piece.probes.start: threading.Lock() for piece in pieces}

        def search(piece: Piece) -> None:
            keys = np.full((piece.n_probes, candidate_room(k, piece.n_gallery)), NO_KEY)
            counts, lock = np.zeros(piece.n_probes, np.int64), locks[piece.probes.start]
            with lock:
                bounds = (best[piece.probes, -1] >> ROW_BITS).astype(np.int32)
            hits = np.empty(ROW_STEP // 64, np.int64)
            reducer = TopKReducer(keys, counts, k, piece.gallery.start, self._kept(piece), hits)
            self.job.scan(piece, reducer, bounds)
            with lock:
                earlier = (
                    [best[piece.probes]] if piece.n_gallery < len(self.job.gallery.rows) else []
                )
                best[piece.probes] = lowest_keys([*earlier, keys], k)

        run(search, pieces, self.threads, "Searching")
        return best

    def _neighbours(self, k: int, pair_ns: float) -> Keys:
        """A piece holds the locks of its two bands, and updates their candidates in place."""
        n_rows = len(self.query.probes.rows)
        candidates = np.full((n_rows, candidate_room(k, n_rows - 1)), NO_KEY)
        counts, worst = np.zeros(n_rows, np.int64), np.full(n_rows, self._likely_worst(k))
        bounds = np.zeros(n_rows + ROW_STEP, np.int32)
        shared = candidates, counts, worst, bounds, self.query.kept, k
        pieces = self.job.band_pairs(self.threads, pair_ns)
        locks = {piece.probes.start: threading.RLock() for piece in pieces}

        def search(piece: Piece) -> None:
            scratch = np.zeros(N_HIT_WORDS + 1, np.int64)
            with locks[piece.probes.start], locks[piece.gallery.start]:
                for band, other in (piece, piece[::-1]):  # A lower row wins a tie.
                    bounds[band] = worst[band] - other.start - 1 >> ROW_BITS
                for strip in self.job.strips(piece):
                    starts = strip.probes.start, strip.gallery.start
                    reducer = NeighboursReducer(*shared, *starts, scratch)
                    self.job.scan(strip, reducer, bounds[strip.probes])

        run(search, pieces, self.threads, "Searching")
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
        some = self.query._replace(probes=self.query.probes.select(rows), one_set=False)
        keys = CpuSearch(some, self.threads).nearest(k + 1)
        keys[split_keys(keys, False)[1] == rows[:, None]] = NO_KEY
        return lowest_keys([keys], k)

    def within(self, bound: int, limit: MatchLimit) -> tuple[Indices, NDArray[np.int32], Indices]:
        found: dict[int, dict[int, Indices]] = {}
        lock = threading.Lock()

        def collect(piece: Piece, room: int) -> tuple[Indices, int]:
            matches, count = np.empty(room, np.int64), np.zeros(1, np.int64)
            bounds = np.full(piece.n_probes, bound, np.int32)
            diagonal = -piece.n_probes
            if self.query.one_set:
                diagonal = piece.probes.start - piece.gallery.start
                bounds[self.query.is_excluded(piece.probes)] = -1
            self.job.scan(piece, RadiusReducer(matches, count, self._kept(piece), diagonal), bounds)
            return matches, int(count[0])

        def search(piece: Piece) -> None:
            matches, count = collect(piece, min(piece.n_probes * piece.n_gallery, 1 << 20))
            limit.add(count)
            if count > len(matches):
                del matches
                matches, _ = collect(piece, count)
            elif count < len(matches):
                matches = matches[:count].copy()
            matches.sort()
            with lock:
                found.setdefault(piece.probes.start, {})[piece.gallery.start] = matches

        cut = self.job.upper_pieces if self.query.one_set else self.job.pieces
        pieces = cut(self.threads, 0.05, 1 << MATCH_PROBE_BITS, 1 << MATCH_ROW_BITS)
        run(search, pieces, self.threads, "Searching")
        return _gather_matches(found, len(self.query.probes.rows), limit.total)

    def _kept(self, piece: Piece) -> Indices:
        return self.query.kept[piece.gallery.start // 64 :]


def _gather_matches(
    found: dict[int, dict[int, Indices]], n_probes: int, total: int
) -> tuple[Indices, NDArray[np.int32], Indices]:
    """Offsets, scores and rows. Empties `found`, which is filed by first probe and first row.

    A match is one integer: the probe, the score and the row, numbered from its piece's start. Its
    rank is the probe and the score. Matches take 8 bytes each and the answer 12, so the peak is
    under twice the answer as long as only a few are merged at a time.
    """
    offsets = np.zeros(n_probes + 1, np.int64)
    scores, indices = np.empty(total, np.int32), np.empty(total, np.int64)
    end = 0
    for first_probe in sorted(found):
        for parts in _stretches(sorted(found.pop(first_probe).items())):
            ranks = np.concatenate([matches >> MATCH_ROW_BITS for _, matches in parts])
            rows = np.concatenate([(matches & ROW_MASK) + first for first, matches in parts])
            order = np.argsort(ranks, kind="stable") if len(parts) > 1 else slice(None)
            start, end = end, end + len(ranks)
            scores[start:end] = ranks[order] & (1 << MATCH_SCORE_BITS) - 1
            indices[start:end] = rows[order]
            counts = np.bincount(ranks >> MATCH_SCORE_BITS)
            offsets[first_probe + 1 :][: len(counts)] += counts
    return offsets.cumsum(out=offsets), scores, indices


def _stretches(whole: Parts) -> Iterator[Parts]:
    """Views of the parts that hold short, consecutive stretches of the merged order."""
    waiting = [whole]
    while waiting:
        parts = [part for part in waiting.pop() if len(part[1])]
        if sum(len(matches) for _, matches in parts) > max(MERGED_AT_ONCE, len(parts)):
            waiting += reversed(_halves(parts))
        elif parts:
            yield parts


def _halves(parts: Parts) -> tuple[Parts, Parts]:
    """What comes before the middle match of the longest part, and the rest."""
    own, longest = max(parts, key=lambda part: len(part[1]))
    pivot = longest[len(longest) // 2]
    before, after = [], []
    for first, matches in parts:
        if first < own:  # Among equal ranks, these rows come first.
            cut = matches.searchsorted(pivot | ROW_MASK, "right")
        else:
            cut = matches.searchsorted(pivot if first == own else pivot & ~ROW_MASK)
        before.append((first, matches[:cut]))
        after.append((first, matches[cut:]))
    return before, after
