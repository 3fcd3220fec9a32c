"""Finds the pairs within a small radius without scoring every pair.

Deal the bits into `m` parts, and give the parts radii that add up to `radius + 1 - m`. A pair
within the radius is then within a part's own radius in at least one part (multi-index hashing:
Norouzi, Punjani and Fleet 2012). So for each part the codes are sorted into buckets, by a key
made of its bits, and only buckets whose keys are that near are compared. A short sketch of each
code rules out nearly all of their pairs. A pair is listed by the first part that must find it.

The choice of parts changes the time, and never the answer. The time is estimated from random
pairs of the codes themselves, so it allows for skew and clusters.
"""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.jit import read_only
from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import parallel_map, slices, thread_count
from bitface._runtime.progress import progress
from bitface.matching import driver
from bitface.matching.codes import PackedCodes
from bitface.matching.kernels import buckets
from bitface.matching.kernels.buckets import TILE_CODES, TILE_PROBES, Parts, Share, Table
from bitface.matching.kernels.simd import HAS_AVX2, HAS_BYTE_POPCOUNT
from bitface.matching.matches import Matches
from bitface.matching.query import Indices, Query
from bitface.templates.packing import Words, packed_bytes, to_words

KEY_BITS = np.arange(8, 23)
# The larger set is sorted in chunks of this many rows, or of the smaller set's size.
CHUNK_ROWS = 1 << 20
MAX_BLOCK = 256  # Sorted probes are dealt to the pieces in blocks, so a crowded bucket is shared.
PIECE_PROBES = 1 << 18  # The most probes in a piece, in case the sample missed a crowded bucket.
FLIP_WORTH = 3.0  # Each step of a part's radius brings about 2**3 times the pairs.
PLANNING_SHARE = 0.03  # Planning may take this share of the best estimated time so far.
SCAN_SHARE = 0.65  # A scan that finds little takes about this much of `Job.pair_ns`.
# A scan that takes less on each thread is run at once: planning could add a fifth to it.
LEAST_SCAN_NS = 5e6

# Times on one core of a Zen 5.
SORT_NS = 1.3  # For each word that a code's sorting reads or writes.
BUCKET_NS = 20.0  # To start on two buckets.
TILE_NS = 1.3 if HAS_BYTE_POPCOUNT else 8.0 if HAS_AVX2 else 24.0  # For each word of a sketch.
SCORE_NS = 5.0  # For each word of a pair whose sketches are near, and once more.
CALL_NS = 200e3  # Python's work on one table.


def join_if_quicker(query: Query, radius: int, matches: Matches, pair_ns: float) -> bool:
    """Fill `matches` and return True, unless a scan at `pair_ns` would be as quick."""
    n_probes = len(query.probes.rows)
    scan_ns = SCAN_SHARE * pair_ns * n_probes * len(query.gallery.rows) / (1 + query.one_set)
    if query.masked or query.probes.n_shifts > 1 or n_probes > matches.max_probes:
        return False
    if scan_ns < LEAST_SCAN_NS or scan_ns < LEAST_SCAN_NS * thread_count(query.threads):
        return False
    join = Join(query, radius)
    if plan := join.plan(scan_ns):
        join.run(*plan, matches)
    return plan is not None


class Join:
    """A radius search of codes that have no masks or shifts."""

    def __init__(self, query: Query, radius: int) -> None:
        self.query, self.radius, self.threads = query, radius, thread_count(query.threads)
        self.sizes = len(query.probes.rows), len(query.gallery.rows)
        self.n_pairs = self.sizes[0] * self.sizes[1] / (1 + query.one_set)
        self.n_words = -(-query.probes.n_bits // 64)
        # Enough that the radius lies four standard deviations below unrelated sketches' distance.
        self.sketch_words = min((radius + 7) // 11 + 1, 2 * self.n_words)
        self.tile_ns = TILE_NS * self.sketch_words
        # The tables that are held at one time take at most three times the codes' memory.
        self.at_once = min(self.threads, 6 * self.n_words // (self.sketch_words + 2))
        step = max(CHUNK_ROWS, min(self.sizes) + 63 & -64)
        self.chunks = list(itertools.product(*(slices(n, step) for n in self.sizes)))
        self.chunk_sizes = [min(n, step) for n in self.sizes][query.one_set :]

    def plan(self, scan_ns: float) -> tuple[Parts, float] | None:
        """The best parts, and the time of the slowest to compare. None if the scan is as quick."""
        best, best_ns, spent_ns = None, scan_ns, 0.0
        for hoped_ns, fixed_ns, n_parts, key_bits in self._layouts(scan_ns):
            if hoped_ns >= best_ns or spent_ns * self.threads > PLANNING_SHARE * best_ns:
                break
            differences, worth, weight = self._sample
            parts = self.parts(worth, int(n_parts), int(key_bits))
            counts = np.zeros((int(n_parts), 2), np.int64)
            buckets.count_sample(differences, parts, counts)
            part_ns = weight * counts @ (self.tile_ns / 64, SCORE_NS * (self.n_words + 1))
            spent_ns += differences.size * n_parts + CALL_NS
            if (total_ns := fixed_ns + part_ns.sum()) < best_ns:
                best, best_ns = (parts, part_ns.max() + fixed_ns / n_parts), total_ns
        return best

    def parts(self, worth: NDArray[np.float64], n_parts: int, key_bits: int) -> Parts:
        """Share out the code's bits among the parts. The weakest part gets the most useful bit."""
        radii = (self.radius - np.arange(n_parts)) // n_parts
        held = -FLIP_WORTH * radii
        owned = np.zeros((n_parts + 1, len(worth)), np.bool_)
        order = np.argsort(-worth)
        for key_bit in range(key_bits):
            bits = order[order % 64 % key_bits == key_bit]
            owners = held.argsort()[np.arange(len(bits)) % n_parts]
            held += np.bincount(owners, worth[bits], n_parts)
            owned[owners, bits] = owned[-1, bits] = True
        masks = np.packbits(owned, axis=1, bitorder="little").view(np.uint64)
        return Parts(masks, radii, self.radius, key_bits, self.sketch_words)

    def _layouts(self, scan_ns: float) -> NDArray[np.float64]:
        """A row for each choice of parts that might beat the scan, the most promising first.

        It holds the time on uniform codes, the time that any codes would take at least, the number
        of parts, and the bits of a key. A part's radius is 0, 1 or 2.
        """
        n_chunks, n_keys, slack = len(self.chunks), 2.0**KEY_BITS, self.radius + 1
        sort_ns = sum(self.chunk_sizes) * SORT_NS * (self.n_words + self.sketch_words + 2)
        round_ns = n_chunks * self.threads * (sort_ns + CALL_NS)  # All threads wait for a round.
        most = min(slack, int(scan_ns / round_ns) * self.at_once)
        n_parts = np.arange(self.radius // 3 + 1, most + 1)[:, None]
        sorting_ns = -(-n_parts // self.at_once) * (round_ns + n_chunks * self.threads * n_keys)

        # The buckets that a probe meets in all parts, from the parts of radius 1 or more, and of 2.
        one, two = (np.clip(slack - radius * n_parts, 0, n_parts) for radius in (1, 2))
        n_met = n_parts + one * KEY_BITS + two * KEY_BITS * (KEY_BITS - 1) / 2
        # On average, each bucket ends half of the way through a tile.
        edge_ns = (self.sizes[0] / TILE_PROBES + self.sizes[1] / TILE_CODES) / 2 * self.tile_ns
        meeting_ns = n_chunks * np.minimum(n_keys, self.sizes[0]) * BUCKET_NS + edge_ns
        fixed_ns = sorting_ns + n_met * meeting_ns / (1 + self.query.one_set)

        share_met = n_met / 2.0 ** np.minimum(KEY_BITS, self.query.probes.n_bits / n_parts)
        hoped_ns = fixed_ns + share_met * self.n_pairs * self.tile_ns / 64
        rows = np.stack(np.broadcast_arrays(hoped_ns, fixed_ns, n_parts, KEY_BITS), axis=-1)
        return rows.reshape(-1, 4)[hoped_ns.argsort(None)]

    @functools.cached_property
    def _sample(self) -> tuple[Words, np.ndarray, float]:
        """The XOR of random pairs, each bit's worth, and how many pairs one sample stands for."""
        query, count = self.query, 4096 + int(self.n_pairs**0.5) // 128
        random = np.random.default_rng(0)
        probes, rows = (random.integers(0, n, count) for n in self.sizes)
        wanted = ~query.is_excluded(rows)
        if query.one_set:
            wanted &= ~query.is_excluded(probes) & (probes != rows)
        differences = _words(query.probes, probes[wanted]) ^ _words(query.gallery, rows[wanted])
        bits = np.unpackbits(differences[:512].view(np.uint8), axis=1, bitorder="little")
        # A bit's worth is how many times it halves the pairs that share a bucket.
        worth = -np.log2(1 - bits.sum(0) / (len(bits) + 1))
        return differences, worth, self.n_pairs / count

    def run(self, parts: Parts, part_ns: float, matches: Matches) -> None:
        """Sort a few parts' tables at a time, and then share out their buckets in short pieces."""
        n_parts, one_set = len(parts.radii), self.query.one_set
        least = max(2 * self.threads, self.chunk_sizes[0] // PIECE_PROBES)
        n_pieces = max(int(part_ns / len(self.chunks) / driver.PIECE_NS), least)
        shapes = [(self.at_once, self.sketch_words + 2, n + TILE_CODES) for n in self.chunk_sizes]
        check_fits(4 * sum(map(np.prod, shapes)), "Sorting the codes", "Give fewer at a time.")
        columns = [np.empty(shape, np.uint32) for shape in shapes]
        words = tuple(range(1, self.sketch_words + 1))
        comparer = buckets.comparer(str(self.sketch_words))

        def sort(part: int) -> list[Table]:
            tables = []
            for (codes, kept), room in zip(sides, columns, strict=True):
                starts = np.zeros(2**parts.key_bits + 3, np.uint32)
                tables.append(Table(part, codes, starts, room[part % self.at_once]))
                buckets.fill_table(tables[-1], parts, kept)
            return tables

        def compare(task: tuple[list[Table], int]) -> None:
            tables, piece = task
            flips = _flips(parts.key_bits, int(parts.radii[tables[0].part]))
            blocks = _blocks(tables[0].starts, piece, n_pieces)
            waiting = np.zeros(buckets.WAITING + TILE_PROBES * TILE_CODES + 1, np.int64)
            share = Share(tables[0], tables[-1], parts, one_set, blocks, flips, words, waiting)
            matches.collect(functools.partial(comparer, share), probes.start, rows.start)
            advance(1)

        with progress("Searching", len(self.chunks) * n_parts * n_pieces) as advance:
            for probes, rows in self.chunks:
                sides = [(_words(self.query.gallery, rows), self.query.kept[rows.start // 64 :])]
                if not one_set:
                    sides.insert(0, (_words(self.query.probes, probes), self.query.kept[:0]))
                for some in slices(n_parts, self.at_once):
                    tables = parallel_map(sort, range(n_parts)[some], self.threads)
                    tasks = list(itertools.product(tables, range(n_pieces)))
                    parallel_map(compare, tasks, self.threads)


def _words(codes: PackedCodes, rows: slice | Indices) -> Words:
    words = to_words(packed_bytes(codes.select(rows).rows), codes.n_bits)
    return read_only(np.require(words, requirements="A"))


def _blocks(starts: NDArray[np.uint32], piece: int, n_pieces: int) -> Indices:
    """One piece's share of the sorted probes, as `Share.blocks`."""
    n_kept = int(starts[-3])
    block = min(n_kept // n_pieces // 64 + TILE_PROBES, MAX_BLOCK)
    first = np.arange(piece * block, n_kept, n_pieces * block)
    keys = starts.searchsorted(first.astype(np.uint32), "right") - 1
    return np.stack([first, np.minimum(first + block, n_kept), keys], axis=1)


@functools.cache
def _flips(key_bits: int, radius: int) -> Indices:
    """Every key with up to `radius` ones."""
    return np.flatnonzero(np.bitwise_count(np.arange(1 << key_bits, dtype=np.uint32)) <= radius)
