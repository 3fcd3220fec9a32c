"""Distances between real-valued codes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.matching.memory import check_fits

PROBE_ROWS = 256
GALLERY_ROWS = 1024


def vector_distances(probes: Any, gallery: Any, *, cosine: bool) -> NDArray[np.float32]:
    """The `(n_probes, n_gallery)` matrix of Euclidean distances, or of 1 − cosine."""
    probes, gallery = _comparable(probes, gallery)
    check_fits(
        4 * len(probes) * len(gallery),
        f"A matrix of {len(probes):,} × {len(gallery):,} distances",
        "Give fewer probes at a time, or encode with bits= and use bitface.nearest.",
    )
    distances = np.empty((len(probes), len(gallery)), np.float32)
    for columns in _blocks(len(gallery), GALLERY_ROWS):
        others = _widened(gallery[columns], cosine)
        other_squares = np.vecdot(others, others)
        for rows in _blocks(len(probes), PROBE_ROWS):
            own = _widened(probes[rows], cosine)
            block = (own * (-1 if cosine else -2)) @ others.T
            block += 1 if cosine else other_squares
            if not cosine:
                block += np.vecdot(own, own)[:, None]
            np.maximum(block, 0, out=distances[rows, columns])
    return distances if cosine else np.sqrt(distances, out=distances)


def paired_vector_distances(first: Any, second: Any, *, cosine: bool) -> NDArray[np.float32]:
    """The same distances, of row i against row i."""
    first, second = (_widened(side, cosine) for side in _comparable(first, second))
    if len(first) != len(second):
        raise InputError(f"Pairs need as many codes on each side: {len(first)} and {len(second)}.")
    if cosine:
        return np.maximum(1 - np.vecdot(first, second), 0).astype(np.float32)
    return np.linalg.norm(first - second, axis=1).astype(np.float32)


def unit_rows(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each row scaled to length 1. A row of zeros stays."""
    lengths = np.sqrt(np.vecdot(rows, rows))[:, None]
    return rows / np.where(lengths > 0, lengths, 1)


def _comparable(first: Any, second: Any) -> list[NDArray[Any]]:
    sides = [np.atleast_2d(np.asarray(side)) for side in (first, second)]
    if any(side.ndim != 2 or side.dtype.kind != "f" for side in sides):
        raise InputError("Real-valued codes are (n, d) arrays of floats, as `encode` gives them.")
    if sides[0].shape[1] != sides[1].shape[1]:
        raise InputError(
            f"Codes of {sides[0].shape[1]} and {sides[1].shape[1]} numbers cannot be compared. "
            "Encode both sides with the same fitted system."
        )
    return sides


def _widened(rows: NDArray[Any], cosine: bool) -> NDArray[np.float64]:
    # |a|² + |b|² − 2ab loses half its digits for near vectors, too many for float32.
    wide = rows.astype(np.float64)
    return unit_rows(wide) if cosine else wide


def _blocks(count: int, step: int) -> list[slice]:
    return [slice(start, start + step) for start in range(0, count, step)]
