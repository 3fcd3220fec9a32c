"""Summarises every score between two sets of templates, without the matrix."""

import functools
import itertools
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.parallel import parallel_map
from bitface.errors import InputError
from bitface.matching.cluster import map_shards, shard_count
from bitface.matching.codes import ONE_SET, PackedCodes, ProbesLike, checked_codes
from bitface.matching.driver import Job, Piece
from bitface.matching.gpu.arguments import device_of, on_host
from bitface.matching.gpu.tally import can_tally, tally_on_card
from bitface.matching.kernels import tallying
from bitface.matching.kernels.reducers import NO_KEY, ROW_BITS
from bitface.matching.kernels.tallying import HOLE_STOP, START, STOP, Counts
from bitface.matching.keys import split_keys
from bitface.matching.query import KEEP_ALL, Query, checked_overlap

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
    """Codes that are sorted by identity, or a stretch of them that holds whole identities."""

    codes: PackedCodes
    start: int
    identities: Integers
    rows: Integers  # Each row's number before the codes were sorted.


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
    second = ONE_SET if one_set else on_host(gallery)
    probe_codes, gallery_codes = checked_codes(on_host(probes), second)
    n_probes, n_rows = len(probe_codes.rows), len(gallery_codes.rows)
    probe_ids, gallery_ids = np.asarray(probe_ids), np.asarray(gallery_ids)
    if probe_ids.shape != (n_probes,) or gallery_ids.shape != (n_rows,):
        raise InputError("Give one label for each probe and one for each gallery template.")
    if same_set and not np.array_equal(probe_ids, gallery_ids):
        raise InputError("All against all needs the same templates and labels on both sides.")
    fractional = probe_codes.masked or gallery_codes.masked
    least = checked_overlap(min_overlap, probe_codes.n_bits)

    # Sorted by identity, a probe's mates are one span of rows, and near those of its neighbours.
    probe_keys, gallery_keys = _mated_first(probe_ids, gallery_ids)
    sorted_probes, whole = _sorted(probe_codes, probe_keys), _sorted(gallery_codes, gallery_keys)
    query = Query(sorted_probes.codes, whole.codes, least, threads, n_rows, KEEP_ALL, False)
    first = whole.identities.searchsorted(sorted_probes.identities, "left")
    last = whole.identities.searchsorted(sorted_probes.identities, "right")
    own = np.arange(n_rows) if same_set else last
    mates = np.column_stack([first, own, own + same_set, last])
    others = np.column_stack([np.zeros_like(first), first, last, np.full_like(last, n_rows)])
    # A piece must then hold whole identities of probes too, so that no rival counts twice.
    mirrored = one_set and np.max(last - first, initial=0) <= tallying.MOST_COLUMN_PROBES // 2

    def count(spans: Integers, rival_bounds: Integers) -> Counts:
        if mirrored:
            spans = spans.take([HOLE_STOP, HOLE_STOP, HOLE_STOP, STOP], axis=1)
        shared = sorted_probes, mirrored, spans, rival_bounds, least, threads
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
    suits_gpu = client is None and one_set == same_set
    if gpu is not None and suits_gpu and can_tally(query, whole.identities):
        # The GPU counts every pair. The few genuine pairs are then subtracted.
        impostor = tally_on_card(gpu, query, whole.rows, whole.identities, mates, rival_bounds)
        impostor.histograms[:] -= genuine.histograms
        impostor.histograms[0, 0] -= n_rows * same_set  # Each code met itself.
        impostor.totals[:] -= genuine.totals
    else:
        impostor = count(others, rival_bounds)

    unsorted = np.argsort(sorted_probes.rows)
    seen = np.flatnonzero(genuine.histograms + impostor.histograms)
    rank = np.where(genuine.best == NO_KEY, 0, 1 + impostor.totals[:, tallying.RIVALS])
    return Tally(
        seen / (tallying.FRACTION_BINS - 1 if fractional else 1),
        genuine.histograms[0, seen],
        impostor.histograms[0, seen],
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
    is_mated = np.isin(numbers, probes) & np.isin(numbers, gallery)
    keys = np.where(is_mated, numbers, numbers + len(distinct))
    return keys[: len(probes)], keys[len(probes) :]


def _sorted(codes: PackedCodes, identities: Integers) -> Shard:
    rows = np.argsort(identities, kind="stable")
    return Shard(codes.select(rows), 0, identities[rows], rows)


def _count_shard(
    shard: Shard,
    probes: Shard,
    mirrored: bool,
    spans: Integers,
    rival_bounds: Integers,
    min_overlap: int,
    threads: int | None,
) -> Counts:
    """In a `mirrored` count the probes are the gallery, and each pair counts for its row too.

    The answer has one histogram.
    """
    query = Query(probes.codes, shard.codes, min_overlap, threads, len(shard.rows), KEEP_ALL, False)
    job = Job(query, fractional=query.masked)
    column_probes = np.column_stack([probes.rows, np.diff(probes.identities, prepend=-1) > 0])
    spans = np.clip(spans - shard.start, 0, len(shard.rows))
    run_ends = np.append(shard.identities[1:] != shard.identities[:-1], True)
    total, lock = Counts.start(len(spans), job.n_bits, job.fractional), threading.Lock()

    def count(piece: Piece) -> None:
        counts = Counts.start(piece.n_probes, job.n_bits, job.fractional)
        rows = slice(shard.start + piece.gallery.start, shard.start + piece.gallery.stop)
        columns = tallying.NO_COLUMNS
        if mirrored:
            with lock:
                best = total.best[rows].copy()
            largest = tallying.FRACTION_SCALE if job.fractional else job.n_bits
            columns = tallying.Columns.start(
                column_probes[piece.probes], best, rival_bounds[rows], largest
            )
        ends = np.packbits(np.append(run_ends[piece.gallery], [False] * 64), bitorder="little")
        reducer = tallying.TallyReducer(
            spans[piece.probes] - piece.gallery.start,
            rival_bounds[piece.probes].copy(),
            ends,
            shard.rows[piece.gallery].copy(),
            int(job.fractional),
            counts,
            columns,
        )
        job.scan(piece, reducer)
        with lock:
            total.add(counts, piece.probes)
            if mirrored:
                columns.add_to(total.totals[rows], total.best[rows])

    if mirrored:
        strip = min(max(len(spans) // 32, job.block), tallying.MOST_COLUMN_PROBES // 4)
        cut = functools.partial(_identity_start, probes.identities)
        pieces = [
            Piece(slice(cut(group.start), cut(group.stop)), rows)
            for group, rows in job.pieces(COUNT_NS, strip, MOST_COLUMNS)
        ]
    else:
        pieces = job.pieces(COUNT_NS)
    parallel_map(count, _fit_to_spans(pieces, spans, shard.identities), threads, "Scoring pairs")
    histogram = total.histograms.sum(axis=0, keepdims=True)
    return total._replace(histograms=2 * histogram if mirrored else histogram)


def _fit_to_spans(pieces: Iterable[Piece], spans: Integers, identities: Integers) -> list[Piece]:
    """Cut pieces between identities, so that none counts twice, and drop unneeded rows."""

    @functools.cache
    def needed_rows(start: int, stop: int) -> tuple[int, int]:
        starts, stops = spans[start:stop, START], spans[start:stop, STOP]
        needed = starts < stops
        return int(starts[needed].min(initial=len(identities))), int(stops[needed].max(initial=0))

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
