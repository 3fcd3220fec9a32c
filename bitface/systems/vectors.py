"""Arithmetic on real-valued codes: their distances, lengths and means."""

import itertools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.blas import one_blas_thread
from bitface._runtime.cuda import to_host
from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import parallel_map, slices
from bitface.errors import InputError

TILE_ROWS, TILE_COLUMNS = 256, 1024  # A tile of distances stays in the cache.


def vector_distances(
    probes: Any, gallery: Any, *, cosine: bool, keep_up_to: float = 0
) -> NDArray[np.float32]:
    """The `(n_probes, n_gallery)` matrix of Euclidean distances, or of 1 − cosine.

    A vector that is no longer than `keep_up_to` scales its cosines by its length.
    """
    probes, gallery = checked_vectors(probes), checked_vectors(gallery)
    if probes.shape[1] != gallery.shape[1]:
        raise InputError(
            f"Codes of {probes.shape[1]} and {gallery.shape[1]} numbers cannot be compared. "
            "Encode both sides with the same fitted system."
        )
    height, width = len(probes), len(gallery)
    advice = "Give fewer probes at a time, or encode with bits= and use bitface.nearest."
    check_fits(4 * height * width, f"A matrix of {height:,} × {width:,} distances", advice)
    distances = np.empty((height, width), np.float32)

    def fill(tile: tuple[slice, slice]) -> None:
        # In float64, since |a|² + |b|² − 2ab loses half of its digits for near vectors.
        own, others = probes[tile[0]].astype(np.float64), gallery[tile[1]].astype(np.float64)
        if cosine:
            block = -unit_rows(own, keep_up_to) @ unit_rows(others, keep_up_to).T
            block += 1
        else:
            block = -2 * own @ others.T
            block += np.vecdot(own, own)[:, None]
            block += np.vecdot(others, others)
        np.abs(block, out=distances[tile], casting="same_kind")  # Rounding can pass below 0.
        if not cosine:
            np.sqrt(distances[tile], out=distances[tile])

    tiles = itertools.product(slices(height, TILE_ROWS), slices(width, TILE_COLUMNS))
    with one_blas_thread():
        parallel_map(fill, list(tiles))
    return distances


def checked_vectors(codes: Any) -> np.ndarray:
    rows = np.atleast_2d(to_host(codes))
    if rows.ndim != 2 or rows.dtype.kind != "f":
        raise InputError("Real-valued codes are (n, d) arrays of floats, as `encode` gives them.")
    return rows


def unit_rows(rows: NDArray[np.float64], keep_up_to: float = 0) -> NDArray[np.float64]:
    """Each row scaled to length 1. A row whose length is at most `keep_up_to` stays as it is."""
    lengths = np.sqrt(np.vecdot(rows, rows))[:, None]
    return rows / np.where(lengths > keep_up_to, lengths, 1)


def class_means(rows: np.ndarray, people: NDArray[np.integer]) -> NDArray[np.float64]:
    """The mean of each person's rows. People are numbered from 0."""
    counts = np.bincount(people)
    groups = np.split(np.argsort(people, kind="stable"), np.cumsum(counts)[:-1])
    sums = np.stack([rows[group].sum(axis=0, dtype=np.float64) for group in groups])
    return sums / counts[:, None]
