"""Distances between real-valued codes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError

BATCH_CELLS = 2**21


def vector_distances(probes: Any, gallery: Any, *, cosine: bool) -> NDArray[np.float32]:
    """The `(n_probes, n_gallery)` matrix of Euclidean distances, or of 1 − cosine."""
    probes, gallery = _comparable(probes, gallery, cosine)
    distances = np.empty((len(probes), len(gallery)), np.float32)
    gallery_squares = np.vecdot(gallery, gallery)
    step = max(1, BATCH_CELLS // max(len(gallery), 1))
    for start in range(0, len(probes), step):
        rows = probes[start : start + step]
        if cosine:
            block = -rows @ gallery.T
            block += 1
        else:
            block = -2 * rows @ gallery.T
            block += gallery_squares
            block += np.vecdot(rows, rows)[:, None]
        np.maximum(block, 0, out=distances[start : start + step])
    return distances if cosine else np.sqrt(distances, out=distances)


def paired_vector_distances(first: Any, second: Any, *, cosine: bool) -> NDArray[np.float32]:
    """The same distances, of row i against row i."""
    first, second = _comparable(first, second, cosine)
    if len(first) != len(second):
        raise InputError(f"Pairs need as many codes on each side: {len(first)} and {len(second)}.")
    if cosine:
        return np.maximum(1 - np.vecdot(first, second), 0).astype(np.float32)
    return np.linalg.norm(first - second, axis=1).astype(np.float32)


def unit_rows(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each row scaled to length 1. A row of zeros stays."""
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)


def _comparable(first: Any, second: Any, cosine: bool) -> tuple[NDArray[np.float64], ...]:
    sides = [np.atleast_2d(np.asarray(side)) for side in (first, second)]
    if any(side.ndim != 2 or side.dtype.kind != "f" for side in sides):
        raise InputError("Real-valued codes are (n, d) arrays of floats, as `encode` gives them.")
    if sides[0].shape[1] != sides[1].shape[1]:
        raise InputError(
            f"Codes of {sides[0].shape[1]} and {sides[1].shape[1]} numbers cannot be compared. "
            "Encode both sides with the same fitted system."
        )
    # |a|² + |b|² − 2ab loses half its digits for near vectors, too many for float32.
    wide = (side.astype(np.float64) for side in sides)
    return tuple(unit_rows(side) if cosine else side for side in wide)
