"""Signs of random projections, with their rounding errors made to cancel.

The sum of the directions, each with its bit's sign, points almost along the vector. The remaining
error causes four fifths of the variance in a Hamming distance. With several bits for each
dimension, flipping a few bits whose projections were near zero removes most of that error.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.systems.binariser import Binariser
from bitface.systems.vectors import unit_rows

# The sum aims this far beyond its natural length, so that flips give up little of that length.
REACH = 1.4
# With fewer bits for each dimension than this, flipping was measured to gain nothing.
MIN_BITS_PER_DIMENSION = 3
# Up to this many bits, the cosines between all directions are kept: 32 MB at most.
MAX_TABLE_BITS = 2048

# Each bit's direction at length 1, and the table of their cosines if it is small.
Geometry = tuple[NDArray[np.float64], NDArray[np.float64] | None]


def shaped_signs(
    vectors: NDArray[np.float64], binariser: Binariser, forced: NDArray[np.int8] | None = None
) -> NDArray[np.bool_]:
    """`(n, bits)`. Each step flips the bit that brings a row's sum nearest to its aim.

    Where `forced` is 1 or −1, it decides the bit, and the other bits make up for its direction.
    """
    bits = binariser.signs(vectors, allow_zeros=forced is not None)
    forced = np.zeros(bits.shape, np.int8) if forced is None else forced
    free = forced == 0
    bits = np.where(free, bits, forced > 0)
    if binariser.bits < MIN_BITS_PER_DIMENSION * binariser.dimensions:
        return bits
    directions, table = _geometry(binariser)
    natural_length = free.sum(axis=1, keepdims=True) * np.sqrt(2 / np.pi / binariser.dimensions)
    signs = np.where(bits, 1.0, -1.0)
    misses = signs @ directions - REACH * natural_length * unit_rows(vectors)
    along, rows = misses @ directions.T, np.arange(len(signs))
    movable = free * signs
    for _ in range(binariser.dimensions):
        # Flipping bit i changes |miss|² by 4 (1 − sign_i · miss · direction_i).
        best = (gains := movable * along).argmax(axis=1)
        steps = np.where(gains[rows, best] > 1, 2 * movable[rows, best], 0)
        if not steps.any():
            break
        cosines = directions[best] @ directions.T if table is None else table[best]
        along -= steps[:, None] * cosines
        movable[rows, best] -= steps
    return np.where(free, movable > 0, bits)


def shortening_signs(
    vector: NDArray[np.float64], length: float, binariser: Binariser
) -> NDArray[np.int8]:
    """Bits to force, so that the sum has this share of its length, and similarities shrink by it.

    The bits with the largest projections are flipped, which takes the fewest: 8 in 1,024 for 95%.
    """
    projections = _geometry(binariser)[0] @ vector
    order = np.argsort(-np.abs(projections), kind="stable")
    sizes = np.abs(projections[order])
    flipped = order[2 * sizes.cumsum() - sizes < (1 - length) * sizes.sum()]
    forced = np.zeros(binariser.bits, np.int8)
    forced[flipped] = -np.sign(projections[flipped])
    return forced


@functools.lru_cache(maxsize=2)
def _geometry(binariser: Binariser) -> Geometry:
    """Each gallery has a binariser of its own, but most of them have the same matrix."""
    return _geometry_of(binariser.matrix.tobytes(), binariser.bits)


@functools.lru_cache(maxsize=2)
def _geometry_of(matrix: bytes, bits: int) -> Geometry:
    directions = unit_rows(np.frombuffer(matrix, "<i2").reshape(-1, bits).T.astype(np.float64))
    return directions, directions @ directions.T if bits <= MAX_TABLE_BITS else None
