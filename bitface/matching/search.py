"""Exact searches that keep no matrix."""

import bisect
import numbers
import threading
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface.errors import InputError
from bitface.matching.codes import CodesLike, checked_codes
from bitface.matching.driver import Job, Piece, run
from bitface.matching.gathering import gather_matches
from bitface.matching.kernels.reducers import (
    MATCH_PROBE_BITS,
    MATCH_ROW_BITS,
    ROW_BITS,
    Radius,
    TopK,
)
from bitface.memory import check_fits

Indices = NDArray[np.int64]

NO_CANDIDATE = 2**63 - 1
MAX_MATCHES = 100_000_000
_KEEP_ALL = np.empty(0, np.int64)


def nearest(
    probes: CodesLike,
    gallery: CodesLike,
    k: int = 10,
    *,
    exclude: ArrayLike | None = None,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> tuple[NDArray[Any], Indices]:
    """Each probe's `k` nearest gallery codes: `(distances, indices)`, nearest first.

    Ties go to the lower index. Distances are int32, or with masks the float32 fractions of
    `fractional_hamming`. `exclude` names gallery rows to leave out, by number or as a boolean for
    each row. `k` is cut to the number of rows that are left.
    """
    if not isinstance(k, numbers.Integral) or k < 1:
        raise InputError(f"k must be a whole number, 1 or more, not {k!r}.")
    job = _search_job(probes, gallery, min_overlap)
    kept, n_kept = _kept_rows(exclude, len(job.gallery.rows))
    n_probes, k = len(job.probes.rows), min(int(k), n_kept)
    advice = "Use a smaller k, or fewer probes at a time."
    check_fits(48 * n_probes * k, f"The top {k:,} for {n_probes:,} probes", advice)
    best = np.full((n_probes, k), NO_CANDIDATE)
    lock = threading.Lock()

    def search(piece: Piece) -> None:
        candidates = np.full((piece.n_probes, min(2 * k, piece.n_gallery + 1)), NO_CANDIDATE)
        counts, first = np.zeros(piece.n_probes, np.int64), piece.gallery.start
        with lock:
            bounds = (best[piece.probes, -1] >> ROW_BITS).astype(np.int32)
        job.scan(piece, TopK(candidates, counts, k, first, kept[first // 64 :]), bounds)
        with lock:
            best[piece.probes] = _best_of([best[piece.probes], candidates], k)

    # A large k makes candidates of a large share of the pairs.
    pair_ns = 100 * min(k / max(n_kept, 1), 1)
    run(search, job.pieces(threads, pair_ns) if k else [], threads, "Searching")
    return split_candidates(best, job.masked)


def merge_nearest(
    parts: Iterable[tuple[NDArray[Any], Indices]], k: int
) -> tuple[NDArray[Any], Indices]:
    """The best `k` of several `nearest` results, whose indices share one numbering."""
    parts = list(parts)
    candidates = [
        distances.view(np.int32).astype(np.int64) << ROW_BITS | indices
        for distances, indices in parts
    ]
    return split_candidates(_best_of(candidates, k), parts[0][0].dtype == np.float32)


def within(
    probes: CodesLike,
    gallery: CodesLike,
    radius: float | None = None,
    *,
    fraction: float | None = None,
    exclude: ArrayLike | None = None,
    min_overlap: int | None = None,
    max_matches: int = MAX_MATCHES,
    threads: int | None = None,
) -> tuple[Indices, NDArray[Any], Indices]:
    """Every gallery code at most `radius` bits, or `fraction` of the valid bits, from a probe.

    Returns `(offsets, distances, indices)`. Probe `i` owns `offsets[i]:offsets[i + 1]`, sorted as
    `nearest` sorts. Distances are int32 for a radius, and float32 fractions for a fraction.
    More than `max_matches` in all are refused.
    """
    job = _search_job(probes, gallery, min_overlap)
    bound = _bound(job, radius, fraction)
    kept, _ = _kept_rows(exclude, len(job.gallery.rows))
    found: dict[int, dict[int, Indices]] = {}
    total, lock = 0, threading.Lock()

    def collect(piece: Piece, room: int) -> tuple[Indices, int]:
        radius = Radius(
            np.empty(room, np.int64), np.zeros(1, np.int64), kept[piece.gallery.start // 64 :]
        )
        job.scan(piece, radius, np.full(piece.n_probes, bound, np.int32))
        return radius.matches, int(radius.count[0])

    def search(piece: Piece) -> None:
        nonlocal total
        matches, count = collect(piece, min(piece.n_probes * piece.n_gallery, 1 << 20))
        with lock:
            total += count
            if total > max_matches:
                raise InputError(
                    f"More than {max_matches:,} pairs are within the bound. "
                    "Tighten it, use nearest, or raise max_matches."
                )
        advice = "Tighten the bound, use nearest, or give fewer probes at a time."
        check_fits(8 * count + 12 * total, f"An answer of {total:,} or more matches", advice)
        if count > len(matches):
            del matches
            matches, _ = collect(piece, count)
        elif count < len(matches):
            matches = matches[:count].copy()
        matches.sort()
        with lock:
            found.setdefault(piece.probes.start, {})[piece.gallery.start] = matches

    limits = {"max_probes": 1 << MATCH_PROBE_BITS, "max_rows": 1 << MATCH_ROW_BITS}
    run(search, job.pieces(threads, 0.05, **limits), threads, "Searching")
    offsets, scores, indices = gather_matches(found, len(job.probes.rows), total)
    if job.masked:
        return offsets, scores.view(np.float32), indices
    return offsets, scores if fraction is None else _fraction(scores, job.n_bits), indices


def split_candidates(candidates: Indices, fractional: bool) -> tuple[NDArray[Any], Indices]:
    """The scores and the rows that candidates pack."""
    scores = (candidates >> ROW_BITS).astype(np.int32)
    return scores.view(np.float32) if fractional else scores, candidates & (1 << ROW_BITS) - 1


def _search_job(probes: CodesLike, gallery: CodesLike, min_overlap: int | None) -> Job:
    first, second = checked_codes(probes, gallery)
    return Job(first, second, first.masked or second.masked, min_overlap)


def _best_of(candidates: list[Indices], k: int) -> Indices:
    merged = np.concatenate(candidates, axis=1)
    merged.sort(axis=1)
    return merged[:, :k]


def _kept_rows(exclude: ArrayLike | None, n_gallery: int) -> tuple[Indices, int]:
    """A bit for each row that stays in the search, and how many do."""
    if exclude is None:
        return _KEEP_ALL, n_gallery
    rows = np.asarray(exclude)
    kept = np.full(-(-n_gallery // 64), -1)
    if rows.dtype == np.bool_ and rows.shape == (n_gallery,):
        kept.view(np.uint8)[: -(-n_gallery // 8)] = ~np.packbits(rows, bitorder="little")
    elif rows.size:
        if rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n_gallery:
            raise InputError(
                f"exclude takes row numbers from 0 to {n_gallery - 1}, "
                f"or a boolean for each of the gallery's {n_gallery} rows."
            )
        rows = rows.astype(np.int64).ravel()
        np.bitwise_and.at(kept, rows >> 6, ~(1 << (rows & 63)))
    return kept, n_gallery - int(np.bitwise_count((~kept).view(np.uint64)).sum())


def _fraction(differing: ArrayLike, n_bits: int) -> NDArray[np.float32]:
    return np.divide(differing, n_bits, dtype=np.float32)


def _bound(job: Job, radius: float | None, fraction: float | None) -> int:
    """The largest score that is inside."""
    if (radius is None) == (fraction is None):
        raise InputError("Give either radius= (bits) or fraction= (of the valid bits).")
    if radius is not None:
        if job.masked:
            raise InputError(
                "Masked templates take fraction=, not radius=: "
                "a pair with few valid bits would be inside any radius."
            )
        if not (isinstance(radius, numbers.Real) and radius >= 0) or 0 < radius < 1:
            raise InputError(
                f"radius is a number of bits, 0 or more, not {radius!r}. Did you mean fraction=?"
            )
        return int(min(radius, job.n_bits))
    if not (isinstance(fraction, numbers.Real) and 0 <= fraction <= 1):
        raise InputError(f"fraction must be from 0 to 1, not {fraction!r}. For bits, use radius=.")
    limit = abs(np.float32(fraction))  # -0.0 has the bit pattern of a negative score.
    if job.masked:
        return int(limit.view(np.int32))
    counts = range(job.n_bits + 1)
    return bisect.bisect_right(counts, limit, key=lambda bits: _fraction(bits, job.n_bits)) - 1
