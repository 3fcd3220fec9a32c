"""Exact searches that keep no matrix: their arguments, limits and results, on any device."""

import bisect
import numbers
from collections.abc import Iterable
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.memory import ALWAYS_FITS, check_fits
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.matching.codes import ONE_SET, CodesLike, Distances, OneSet, ProbesLike
from bitface.matching.cpu_search import CpuSearch
from bitface.matching.gpu.arguments import beside
from bitface.matching.gpu.search import GpuSearch
from bitface.matching.gpu.shifted import ShiftedSearch
from bitface.matching.keys import Keys, lowest_keys, make_keys, split_keys
from bitface.matching.query import Indices, MatchLimit, Query, checked_query

MAX_MATCHES = 100_000_000


def nearest(
    probes: ProbesLike,
    gallery: CodesLike | OneSet = ONE_SET,
    k: int = 10,
    *,
    exclude: ArrayLike | None = None,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> tuple[Distances, Indices]:
    """Find each probe's `k` nearest gallery codes, exactly.

    The search runs where the gallery is: on the processor, or on a GPU.

    Args:
        probes: Templates, packed uint8 or uint64 rows of shape `(n_probes, width)`, or `shifted`
            codes.
        gallery: Templates, or packed rows of shape `(n_gallery, width)`. Leave it out to match the
            probes with each other.
        k: how many neighbours to find. It is cut to the number of rows that a probe can meet.
        exclude: gallery rows to leave out: their numbers, or a boolean for each row.
        min_overlap: with masks, a pair that shares fewer valid bits than this scores 1.0. The
            default is a quarter of the bits, and more for short codes.
        threads: the most threads to use. None means one for each core.

    Returns:
        `(distances, indices)`, both of shape `(n_probes, k)`, nearest first. Ties go to the lower
        index. Distances are int32 bits, or float32 fractions of the valid bits if either side has
        masks. Indices are int64 gallery rows. If the probes are on a GPU, so is the answer.

    Raises:
        InputError: if the codes cannot be compared, or the answer does not fit in memory.

    >>> codes = np.array([[0b0000], [0b0111], [0b0001]], np.uint8)
    >>> distances, indices = bitface.nearest(codes, k=1)
    >>> distances.ravel().tolist(), indices.ravel().tolist()
    ([1, 2, 1], [2, 2, 0])
    """
    check_whole("k", k)
    query = checked_query(probes, gallery, threads, min_overlap, exclude)
    n_probes, k = len(query.probes.rows), min(int(k), max(query.n_kept - query.one_set, 0))
    if (n_bytes := 48 * n_probes * k) > ALWAYS_FITS:
        advice = "Use a smaller k, or fewer probes at a time."
        check_fits(n_bytes, f"The top {k:,} for {n_probes:,} probes", advice)
    return beside(probes, split_keys(_search_for(query).nearest(k), query.masked))


def merge_nearest(parts: Iterable[tuple[Distances, Indices]], k: int) -> tuple[Distances, Indices]:
    """Merge the answers of `nearest` for several parts of one gallery.

    Args:
        parts: each part's `(distances, indices)`, with indices numbered in the whole gallery.
        k: how many neighbours to keep.

    Returns:
        The `(distances, indices)` that one search of the whole gallery would give.
    """
    parts = list(parts)
    keys = lowest_keys([make_keys(*part) for part in parts], k)
    return split_keys(keys, parts[0][0].dtype == np.float32)


def merge_within(
    parts: Iterable[tuple[Indices, Distances, Indices]],
) -> tuple[Indices, Distances, Indices]:
    """Merge the answers of `within` for several parts of one gallery.

    Args:
        parts: each part's `(offsets, distances, indices)`, in the order of the gallery's rows, with
            indices numbered in the whole gallery.

    Returns:
        The `(offsets, distances, indices)` that one search of the whole gallery would give.
    """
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
) -> tuple[Indices, Distances, Indices]:
    """Find every gallery code within a given distance of each probe, exactly.

    At a small radius most pairs are never scored, so millions of hashes can be searched for
    near-duplicates. With no gallery, each pair is listed once, under its lower row, and an
    excluded row is in no pair. The search runs where the gallery is: on the processor, or on a GPU.

    Args:
        probes: Templates, packed uint8 or uint64 rows of shape `(n_probes, width)`, or `shifted`
            codes.
        gallery: Templates, or packed rows of shape `(n_gallery, width)`. Leave it out to match the
            probes with each other.
        radius: the most bits that may differ. Codes with masks need `fraction` instead.
        fraction: the largest share of the valid bits that may differ, from 0 to 1.
        exclude: gallery rows to leave out: their numbers, or a boolean for each row.
        min_overlap: with masks, a pair that shares fewer valid bits than this scores 1.0. The
            default is a quarter of the bits, and more for short codes.
        max_matches: the most pairs that the whole answer may hold.
        threads: the most threads to use. None means one for each core.

    Returns:
        `(offsets, distances, indices)`. The matches of probe `i` are the slice
        `offsets[i]:offsets[i + 1]`, nearest first, with ties to the lower index. Distances are
        int32 bits for a radius, and float32 for a fraction. Indices are int64 gallery rows. If the
        probes are on a GPU, so is the answer.

    Raises:
        InputError: if the codes cannot be compared, if both or neither of `radius` and `fraction`
            are given, or if the matches exceed `max_matches` or the free memory.

    >>> codes = np.array([[0b0000], [0b0111], [0b0001]], np.uint8)
    >>> offsets, distances, indices = bitface.within(codes, radius=2)
    >>> np.repeat(range(3), np.diff(offsets)).tolist(), indices.tolist(), distances.tolist()
    ([0, 1], [2, 2], [1, 2])
    """
    query = checked_query(probes, gallery, threads, min_overlap, exclude)
    bound = _bound(query, radius, fraction)
    offsets, scores, indices = _search_for(query).within(bound, MatchLimit(max_matches))
    if query.masked:
        return beside(probes, (offsets, scores.view(np.float32), indices))
    distances = scores if fraction is None else _fraction(scores, query.probes.n_bits)
    return beside(probes, (offsets, distances, indices))


class Search(Protocol):
    """A `Query` on one device. `_search_for` chooses the device."""

    def nearest(self, k: int) -> Keys:
        """Each probe's `k` lowest keys, sorted. `k` is from 0 to the rows that it can meet."""

    def within(self, bound: int, limit: MatchLimit) -> tuple[Indices, NDArray[np.int32], Indices]:
        """Offsets, scores and rows of the pairs that score up to `bound`, in the keys' order.

        In one set, a pair is listed under its lower row, and only if both rows are kept.
        """


def _search_for(query: Query) -> Search:
    """A search runs where its gallery is. Support for another device is added here."""
    if isinstance(query.gallery.rows, np.ndarray):
        return CpuSearch(query)
    return (GpuSearch if query.probes.n_shifts == 1 else ShiftedSearch)(query)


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
