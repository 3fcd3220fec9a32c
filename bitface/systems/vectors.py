"""Arithmetic on real-valued codes: their distances, lengths and means."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.blas import one_blas_thread
from bitface._runtime.memory import ALWAYS_FITS, check_fits
from bitface._runtime.parallel import parallel_map, thread_count
from bitface.errors import InputError

TILE_SIDE = 1024
ROWS_IN_CACHE = 256


def vector_distances(probes: Any, gallery: Any, *, cosine: bool) -> NDArray[np.float32]:
    """The `(n_probes, n_gallery)` matrix of Euclidean distances, or of 1 − cosine."""
    probes, gallery = _comparable(probes, gallery)
    shape = len(probes), len(gallery)
    if (n_bytes := 4 * shape[0] * shape[1]) > ALWAYS_FITS:
        advice = "Give fewer probes at a time, or encode with bits= and use bitface.nearest."
        check_fits(n_bytes, f"A matrix of {shape[0]:,} × {shape[1]:,} distances", advice)
    distances = np.empty(shape, np.float32)
    _by_tiles(probes, gallery, cosine, distances)
    return distances


def paired_vector_distances(first: Any, second: Any, *, cosine: bool) -> NDArray[np.float32]:
    """The same distances, of row i against row i."""
    first, second = (_widened(side, cosine) for side in _comparable(first, second))
    if len(first) != len(second):
        raise InputError(f"Pairs need as many codes on each side: {len(first)} and {len(second)}.")
    if cosine:
        return np.maximum(1 - np.vecdot(first, second), 0).astype(np.float32)
    return np.linalg.norm(first - second, axis=1).astype(np.float32)


class VectorMetric(NamedTuple):
    """A distance between real-valued codes: of all against all, and of row i against row i."""

    distances: Callable[[Any, Any], NDArray[np.float32]]
    paired: Callable[[Any, Any], NDArray[np.float32]]


EUCLIDEAN = VectorMetric(
    partial(vector_distances, cosine=False), partial(paired_vector_distances, cosine=False)
)
COSINE = VectorMetric(
    partial(vector_distances, cosine=True), partial(paired_vector_distances, cosine=True)
)


def unit_rows(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each row scaled to length 1. A row of zeros stays."""
    lengths = np.sqrt(np.vecdot(rows, rows))[:, None]
    return rows / np.where(lengths > 0, lengths, 1)


def class_means(rows: NDArray[Any], people: NDArray[np.integer[Any]]) -> NDArray[np.float64]:
    """The mean of each person's rows. People are numbered from 0."""
    counts = np.bincount(people)
    groups = np.split(np.argsort(people, kind="stable"), np.cumsum(counts)[:-1])
    sums = np.stack([rows[group].sum(axis=0, dtype=np.float64) for group in groups])
    return sums / counts[:, None]


def _by_tiles(
    probes: NDArray[Any], gallery: NDArray[Any], cosine: bool, distances: NDArray[np.float32]
) -> None:
    """One product gives |a|² + |b|² − 2ab, or 1 − ab. Near vectors lose half its digits."""

    def fill(tile: tuple[slice, ...]) -> None:
        own, others = _extended(probes[tile[0]], cosine), _extended(gallery[tile[1]], cosine)
        own[:, :-2] *= -1 if cosine else -2
        own[:, -2:] = own[:, :-3:-1]
        for rows in _blocks(len(own), ROWS_IN_CACHE):
            block = (own[rows] @ others.T).astype(np.float32)
            np.maximum(block, np.zeros(len(others), np.float32), out=block)
            distances[tile][rows] = block if cosine else np.sqrt(block, out=block)

    height = min(max(-(-len(probes) // thread_count(None)), ROWS_IN_CACHE // 2), TILE_SIDE)
    tiles = itertools.product(_blocks(len(probes), height), _blocks(len(gallery), TILE_SIDE))
    with one_blas_thread():
        parallel_map(fill, list(tiles))


def _extended(rows: NDArray[Any], cosine: bool) -> NDArray[np.float64]:
    """Each row in float64, then its own term of the distance, then 1."""
    extended = np.ones((len(rows), rows.shape[1] + 2))
    wide = extended[:, :-2]
    wide[:] = _widened(rows, True) if cosine else rows
    extended[:, -2] = 0.5 if cosine else np.vecdot(wide, wide)
    return extended


def _comparable(first: Any, second: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    first, second = _codes(first), _codes(second)
    if first.shape[1] != second.shape[1]:
        raise InputError(
            f"Codes of {first.shape[1]} and {second.shape[1]} numbers cannot be compared. "
            "Encode both sides with the same fitted system."
        )
    return first, second


def _codes(codes: Any) -> NDArray[Any]:
    rows = np.asarray(codes)
    rows = rows[None] if rows.ndim == 1 else rows
    if rows.ndim != 2 or rows.dtype.kind != "f":
        raise InputError("Real-valued codes are (n, d) arrays of floats, as `encode` gives them.")
    return rows


def _widened(rows: NDArray[Any], cosine: bool) -> NDArray[np.float64]:
    wide = rows.astype(np.float64)
    return unit_rows(wide) if cosine else wide


def _blocks(count: int, step: int) -> list[slice]:
    return [slice(start, start + step) for start in range(0, count, step)]
