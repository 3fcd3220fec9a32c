"""Exact searches that keep no matrix: their arguments, limits and results, on any device."""

import bisect
import numbers
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.memory import ALWAYS_FITS, check_fits
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.matching.codes import ONE_SET, CodesLike, OneSet, ProbesLike
from bitface.matching.cpu_search import CpuSearch
from bitface.matching.gpu.arguments import beside
from bitface.matching.gpu.search import GpuSearch
from bitface.matching.gpu.shifted import ShiftedSearch
from bitface.matching.query import (
    Indices,
    MatchLimit,
    Query,
    Search,
    checked_query,
    lowest_keys,
    make_keys,
    split_keys,
)

MAX_MATCHES = 100_000_000


def nearest(
    probes: ProbesLike,
    gallery: CodesLike | OneSet = ONE_SET,
    k: int = 10,
    *,
    exclude: ArrayLike | None = None,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> tuple[NDArray[Any], Indices]:
    """Each probe's `k` nearest gallery codes: `(distances, indices)`, nearest first.

    Ties go to the lower index. Distances are int32, or with masks the float32 fractions of
    `fractional_hamming`. `exclude` names gallery rows to leave out, by number or as a boolean for
    each row. `k` is cut to the number of rows that are left. With no gallery, each probe gets its
    neighbours among the other probes.

    `probes`, `gallery`, `min_overlap` and `threads` are as for `fractional_hamming`.

    >>> codes = np.array([[0b0000], [0b0111], [0b0001]], np.uint8)
    >>> distances, indices = bitface.nearest(codes, k=1)
    >>> distances.ravel().tolist(), indices.ravel().tolist()
    ([1, 2, 1], [2, 2, 0])
    """
    check_whole("k", k)
    query = checked_query(probes, gallery, exclude, min_overlap)
    n_probes, k = len(query.probes.rows), min(int(k), max(query.n_kept - query.one_set, 0))
    if (n_bytes := 48 * n_probes * k) > ALWAYS_FITS:
        advice = "Use a smaller k, or fewer probes at a time."
        check_fits(n_bytes, f"The top {k:,} for {n_probes:,} probes", advice)
    return beside(probes, split_keys(_search_for(query, threads).nearest(k), query.masked))


def merge_nearest(
    parts: Iterable[tuple[NDArray[Any], Indices]], k: int
) -> tuple[NDArray[Any], Indices]:
    """The best `k` of several `nearest` results, whose indices share one numbering."""
    parts = list(parts)
    keys = lowest_keys([make_keys(*part) for part in parts], k)
    return split_keys(keys, parts[0][0].dtype == np.float32)


def merge_within(
    parts: Iterable[tuple[Indices, NDArray[Any], Indices]],
) -> tuple[Indices, NDArray[Any], Indices]:
    """Several `within` results for the same probes as one. Give them in the order of their rows."""
    offsets, distances, indices = zip(*parts, strict=True)
    probes = np.concatenate([np.repeat(np.arange(len(o) - 1), np.diff(o)) for o in offsets])
    scores = np.concatenate(distances)
    order = np.argsort(probes << 32 | scores.view(np.int32), kind="stable")
    return np.sum(offsets, axis=0), scores[order], np.concatenate(indices)[order]


def within(
    probes: ProbesLike,
    gallery: CodesLike | OneSet = ONE_SET,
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
    More than `max_matches` in all are refused. With no gallery, the probes are matched among
    themselves: each pair is listed once, under its lower row, and an excluded row is in no pair.

    `exclude`, `min_overlap` and `threads` are as for `nearest`.

    >>> codes = np.array([[0b0000], [0b0111], [0b0001]], np.uint8)
    >>> offsets, distances, indices = bitface.within(codes, radius=2)
    >>> np.repeat(range(3), np.diff(offsets)).tolist(), indices.tolist(), distances.tolist()
    ([0, 1], [2, 2], [1, 2])
    """
    query = checked_query(probes, gallery, exclude, min_overlap)
    bound = _bound(query, radius, fraction)
    offsets, scores, indices = _search_for(query, threads).within(bound, MatchLimit(max_matches))
    if query.masked:
        return beside(probes, (offsets, scores.view(np.float32), indices))
    distances = scores if fraction is None else _fraction(scores, query.probes.n_bits)
    return beside(probes, (offsets, distances, indices))


def _search_for(query: Query, threads: int | None) -> Search:
    """A search runs where its gallery is. Another device joins here, and nowhere else."""
    if isinstance(query.gallery.rows, np.ndarray):
        return CpuSearch(query, threads)
    return (GpuSearch if query.probes.n_shifts == 1 else ShiftedSearch)(query, threads)


def _fraction(differing: ArrayLike, n_bits: int) -> NDArray[np.float32]:
    return np.divide(differing, n_bits, dtype=np.float32)


def _bound(query: Query, radius: float | None, fraction: float | None) -> int:
    """The largest score that is inside."""
    n_bits = query.probes.n_bits
    if (radius is None) == (fraction is None):
        raise InputError("Give either radius= (bits) or fraction= (of the valid bits).")
    if radius is not None:
        if query.masked:
            raise InputError(
                "Masked templates take fraction=, not radius=: "
                "a pair with few valid bits would be inside any radius."
            )
        if not (isinstance(radius, numbers.Real) and radius >= 0) or 0 < radius < 1:
            raise InputError(
                f"radius is a number of bits, 0 or more, not {radius!r}. Did you mean fraction=?"
            )
        return int(min(radius, n_bits))
    if not (isinstance(fraction, numbers.Real) and 0 <= fraction <= 1):
        raise InputError(f"fraction must be from 0 to 1, not {fraction!r}. For bits, use radius=.")
    limit = abs(np.float32(fraction))  # -0.0 has the bit pattern of a negative score.
    if query.masked:
        return int(limit.view(np.int32))
    counts = range(n_bits + 1)
    return bisect.bisect_right(counts, limit, key=lambda bits: _fraction(bits, n_bits)) - 1
