"""Summarises every score between two sets of templates, without the matrix."""

import functools
import itertools
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime import cuda
from bitface._runtime.parallel import parallel_map
from bitface.errors import InputError
from bitface.matching.cluster import map_shards, shard_count
from bitface.matching.codes import ONE_SET, PackedCodes, ProbesLike, checked_codes
from bitface.matching.driver import Job, Piece
from bitface.matching.gpu.arguments import device_of, on_host
from bitface.matching.gpu.tally import MOST_BITS, MOST_PER_IDENTITY, tally_on_card
from bitface.matching.kernels import tallying
from bitface.matching.kernels.reducers import ROW_BITS
from bitface.matching.kernels.tallying import HOLE_STOP, START, STOP
from bitface.matching.query import NO_KEY, split_keys

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

COUNT_NS = 0.5
MOST_COLUMNS = 1 << 16  # The most gallery rows in a piece, when one set is matched with itself.


@dataclass(frozen=True)
class Tally:
    """The score summary that every metric reads."""

    scores: Floats  # Distinct and rising.
    genuine_counts: Integers  # For each score.
    impostor_counts: Integers
    genuine_sums: Floats  # For each probe: count, sum and sum of squares.
    impostor_sums: Floats
    best_mate: Floats  # For each probe. Infinite if it has none.
    best_mate_index: Integers  # The lowest gallery row with that score, or -1.
    best_non_mate: Floats
    best_non_mate_index: Integers
    rank: Integers  # By identity, with ties against the probe. 0 if it has no mate.


class Shard(NamedTuple):
    """A stretch of the gallery, sorted by identity, that holds whole identities."""

    codes: PackedCodes
    start: int
    identities: Integers
    rows: Integers  # Each row's number before the gallery was sorted.


class Counts(NamedTuple):
    histogram: Integers
    totals: Integers
    best: Integers

    def add(self, other: "Counts", probes: slice = slice(None)) -> None:
        self.histogram[:] += other.histogram
        self.totals[probes] += other.totals
        self.best[probes] = np.minimum(self.best[probes], other.best)


def tally(
    probes: ProbesLike,
    gallery: ProbesLike,
    probe_ids: ArrayLike,
    gallery_ids: ArrayLike,
    *,
    same_set: bool = False,
    min_overlap: int | None = None,
    threads: int | None = None,
    client: Any = None,
) -> Tally:
    """Summarise all pairs, of which those with equal ids are genuine.

    `same_set` leaves out each code against itself, and if both sides are one object, each pair is
    scored once and counted for both of its codes. With masks the scores are fractions, and the
    histogram alone rounds them, to 65,536 bins. `client` shares the gallery among Dask workers.
    Otherwise a gallery on a GPU is tallied there, unless there are masks or shifts.
    """
    one_set, gpu = same_set and probes is gallery, device_of(gallery)
    probe_codes, gallery_codes = checked_codes(
        on_host(probes), ONE_SET if one_set else on_host(gallery)
    )
    probe_ids, gallery_ids = np.asarray(probe_ids), np.asarray(gallery_ids)
    if (probe_ids.shape, gallery_ids.shape) != (
        probe_codes.rows.shape[:1],
        gallery_codes.rows.shape[:1],
    ):
        raise InputError("Give one label for each probe and one for each gallery template.")
    if same_set and not np.array_equal(probe_ids, gallery_ids):
        raise InputError("All against all needs the same templates and labels on both sides.")
    fractional = probe_codes.masked or gallery_codes.masked

    # Sorted by identity, a probe's mates are one span of rows, and near those of its neighbours.
    probe_keys, gallery_keys = _mated_first(probe_ids, gallery_ids)
    probe_order, rows = (np.argsort(keys, kind="stable") for keys in (probe_keys, gallery_keys))
    identities = gallery_keys[rows]
    first, last = (
        np.searchsorted(identities, probe_keys[probe_order], s) for s in ("left", "right")
    )
    own = np.arange(len(rows)) if same_set else last
    mates = np.column_stack([first, own, own + same_set, last])
    others = np.column_stack([np.zeros_like(first), first, last, np.full_like(last, len(rows))])
    whole = Shard(gallery_codes.select(rows), 0, identities, rows)
    sorted_probes = probe_codes.select(probe_order)
    # A piece must then hold whole identities of probes too, so that no rival counts twice.
    mirrored = one_set and np.max(last - first, initial=0) <= tallying.MOST_COLUMN_PROBES // 2
    whole_set = (identities, rows) if mirrored else None

    def count(spans: Integers, rival_bounds: Integers) -> Counts:
        if mirrored:
            spans = spans.take([HOLE_STOP, HOLE_STOP, HOLE_STOP, STOP], axis=1)
        shared = sorted_probes, whole_set, spans, rival_bounds, min_overlap, threads
        if client is None:
            return _count_shard(whole, *shared)
        shards = _split(whole, shard_count(client), mirrored)
        total, *rest = map_shards(client, _count_shard, shards, *shared)
        total = Counts(*map(np.copy, total))  # Arrays from a worker can be read-only.
        for counts in rest:
            total.add(counts)
        return total

    genuine = count(mates, np.full(len(mates), -1))
    rival_bounds = np.where(genuine.best == NO_KEY, -1, genuine.best >> ROW_BITS)
    if gpu is not None and client is None and one_set == same_set and _suits(sorted_probes, whole):
        impostor = _impostors_on_gpu(gpu, sorted_probes, whole, mates, rival_bounds, genuine)
        impostor.histogram[0] -= len(rows) * same_set  # Each code met itself.
    else:
        impostor = count(others, rival_bounds)

    unsorted = np.argsort(probe_order)
    seen = np.flatnonzero(genuine.histogram + impostor.histogram)
    rank = np.where(genuine.best == NO_KEY, 0, 1 + impostor.totals[:, tallying.RIVALS])
    return Tally(
        seen / (tallying.FRACTION_BINS - 1 if fractional else 1),
        genuine.histogram[seen],
        impostor.histogram[seen],
        _sums(genuine, mates, fractional)[unsorted],
        _sums(impostor, others, fractional)[unsorted],
        *_best(genuine.best[unsorted], fractional),
        *_best(impostor.best[unsorted], fractional),
        rank[unsorted],
    )


def _mated_first(probe_ids: Integers, gallery_ids: Integers) -> tuple[Integers, Integers]:
    """Ids renumbered so that identities on both sides sort before the rest."""
    distinct, numbers = np.unique(np.concatenate([probe_ids, gallery_ids]), return_inverse=True)
    probes, gallery = np.split(numbers, [len(probe_ids)])
    in_probes, in_gallery = (
        np.bincount(side, None, len(distinct)) > 0 for side in (probes, gallery)
    )
    keys = np.arange(len(distinct)) + len(distinct) * ~(in_probes & in_gallery)
    return keys[probes], keys[gallery]


def _suits(probes: PackedCodes, gallery: Shard) -> bool:
    """Whether a GPU can tally these templates."""
    plain = not (probes.masked or gallery.codes.masked) and probes.n_shifts == 1
    largest = np.bincount(gallery.identities).max(initial=0)
    return plain and probes.n_bits <= MOST_BITS and 0 < largest <= MOST_PER_IDENTITY


def _impostors_on_gpu(
    gpu: int,
    probes: PackedCodes,
    gallery: Shard,
    mates: Integers,
    rival_bounds: Integers,
    genuine: Counts,
) -> Counts:
    """The GPU counts every pair. The few genuine pairs are then subtracted."""
    cuda.gpu_named(f"cuda:{gpu}")
    run_ends = np.flatnonzero(np.diff(gallery.identities, append=-1)) + 1
    spans = mates.take([START, STOP], axis=1)
    histogram, found = tally_on_card(
        gpu, probes, gallery.codes, gallery.rows, run_ends, spans, rival_bounds
    )
    totals = np.zeros((len(found), tallying.N_TOTALS), np.int64)
    totals[:, tallying.SUM], totals[:, tallying.SQUARES_LOW], best, rivals = found.T
    totals -= genuine.totals
    totals[:, tallying.RIVALS] = rivals - (rival_bounds >= 0)  # Less the probe's own identity.
    return Counts(histogram - genuine.histogram, totals, best)


def _count_shard(
    shard: Shard,
    probes: PackedCodes,
    whole_set: tuple[Integers, Integers] | None,
    spans: Integers,
    rival_bounds: Integers,
    min_overlap: int | None,
    threads: int | None,
) -> Counts:
    """With the identities and rows of a `whole_set`, each pair counts for its gallery row too."""
    mirrored = whole_set is not None
    if whole_set is not None:
        identities, unsorted_rows = whole_set
        one_set = np.column_stack([unsorted_rows, np.diff(identities, prepend=-1) > 0])
    fractional = probes.masked or shard.codes.masked
    job = Job(probes, shard.codes, fractional, min_overlap)
    spans = np.clip(spans - shard.start, 0, len(shard.rows))
    run_ends = np.append(shard.identities[1:] != shard.identities[:-1], True)
    lock = threading.Lock()

    def start(n_probes: int) -> Counts:
        totals = np.zeros((n_probes, tallying.N_TOTALS), np.int64)
        histograms = tallying.histograms_for(job.n_bits, fractional)
        return Counts(histograms, totals, np.full(n_probes, NO_KEY))

    total = start(len(spans))

    def count(piece: Piece) -> None:
        counts = start(piece.n_probes)
        rows = slice(shard.start + piece.gallery.start, shard.start + piece.gallery.stop)
        columns = tallying.NO_COLUMNS
        if mirrored:
            with lock:
                best = total.best[rows].copy()
            largest = tallying.FRACTION_SCALE if fractional else job.n_bits
            columns = tallying.Columns.start(
                one_set[piece.probes], best, rival_bounds[rows], largest
            )
        ends = np.packbits(np.append(run_ends[piece.gallery], [False] * 64), bitorder="little")
        reducer = tallying.TallyReducer(
            spans[piece.probes] - piece.gallery.start,
            rival_bounds[piece.probes].copy(),
            ends,
            shard.rows[piece.gallery].copy(),
            int(fractional),
            *counts,
            columns,
        )
        job.scan(piece, reducer)
        with lock:
            total.add(counts, piece.probes)
            if mirrored:
                columns.add_to(total.totals[rows], total.best[rows])

    if mirrored:
        strip = min(max(len(spans) // 32, job.block), tallying.MOST_COLUMN_PROBES // 4)
        cut = functools.partial(_identity_start, identities)
        pieces = [
            Piece(slice(cut(group.start), cut(group.stop)), rows)
            for group, rows in job.pieces(threads, COUNT_NS, strip, MOST_COLUMNS)
        ]
    else:
        pieces = job.pieces(threads, COUNT_NS)
    parallel_map(count, _fit_to_spans(pieces, spans, shard.identities), threads, "Scoring pairs")
    return total._replace(histogram=total.histogram.sum(axis=0) * (2 if mirrored else 1))


def _fit_to_spans(pieces: Iterable[Piece], spans: Integers, identities: Integers) -> list[Piece]:
    """Cut pieces between identities, so that none counts twice, and drop unneeded rows."""

    @functools.cache
    def needed_rows(start: int, stop: int) -> tuple[int, int]:
        needed = spans[start:stop][spans[start:stop, START] < spans[start:stop, STOP]]
        return int(needed[:, START].min(initial=len(identities))), int(
            needed[:, STOP].max(initial=0)
        )

    fitted, cut = [], functools.cache(functools.partial(_identity_start, identities))
    for probes, rows in pieces:
        first, last = needed_rows(probes.start, probes.stop)
        if (start := max(cut(rows.start), first)) < (stop := min(cut(rows.stop), last)):
            fitted.append(Piece(probes, slice(start, stop)))
    return fitted


def _identity_start(identities: Integers, row: int) -> int:
    return row if row == len(identities) else int(np.searchsorted(identities, identities[row]))


def _split(whole: Shard, n_shards: int, mirrored: bool) -> list[Shard]:
    """Shards of equal work. In one set, a row meets only the probes before it."""
    shares = np.linspace(0, 1, n_shards + 1) ** (0.5 if mirrored else 1)
    cuts = {_identity_start(whole.identities, int(len(whole.rows) * share)) for share in shares}
    stretches = itertools.starmap(slice, itertools.pairwise(sorted(cuts)))
    shards = [
        Shard(whole.codes.select(rows), rows.start, whole.identities[rows], whole.rows[rows])
        for rows in stretches
    ]
    return shards or [whole]


def _sums(counts: Counts, spans: Integers, fractional: bool) -> Floats:
    n_scores = np.maximum(spans[:, 1::2] - spans[:, ::2], 0).sum(axis=1)
    totals, scale = counts.totals, tallying.FRACTION_SCALE if fractional else 1
    carry, low = np.divmod(totals[:, tallying.SQUARES_LOW], 2**32)
    squares = (totals[:, tallying.SQUARES_HIGH] + carry) * 2.0**32 + low
    return np.column_stack([n_scores, totals[:, tallying.SUM] / scale, squares / scale**2])


def _best(keys: Integers, fractional: bool) -> tuple[Floats, Integers]:
    scores, rows = split_keys(keys, fractional)
    found = keys != NO_KEY
    return np.where(found, scores.astype(np.float64), np.inf), np.where(found, rows, -1)
