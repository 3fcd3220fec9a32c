"""Grey levels times unit directions, in whole numbers.

Each weight is rounded to a multiple of 2⁻³⁰ and cut into two 16-bit halves, which the processor
multiplies and adds in pairs as fast as it would floats. The sums are exact, so a face has the same
coordinates in any batch, where BLAS would round it differently and now and then flip a bit.
"""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.jit import kernel
from bitface.matching.kernels.processor import VECTOR_BYTES
from bitface.matching.kernels.vectors import (
    I32,
    I64,
    U8,
    U16,
    Memory,
    Value,
    Variable,
    emitted,
    loop,
    zeros,
)
from bitface.parallel import parallel_map

Array = NDArray[Any]

_UNIT = 2**30
_STEP = VECTOR_BYTES // 2  # Pixels.
# A step adds less than 2 × 2⁸ × 2¹⁵ to a 32-bit lane.
_SPAN = 128 * _STEP
_GROUP = 4
_FACES_IN_CACHE = 64
_PRODUCTS_WORTH_THREADS = 1 << 23


class Projection:
    """`(rows - mean) @ directions.T`, for rows of uint8 and directions of length 1."""

    def __init__(self, mean: Array, directions: Array) -> None:
        count, self._pixels = directions.shape
        self._halves = np.zeros((count, 2, self._pixels + -self._pixels % _STEP), np.int16)
        self._offsets = np.empty(count)
        for number, (low, high) in enumerate(self._halves[:, :, : self._pixels]):
            weights = np.rint(directions[number] * _UNIT).astype(np.int32)
            low[:], high[:] = weights, (weights + (1 << 15)) >> 16  # The low half wraps.
            self._offsets[number] = (weights * mean).sum()

    def __call__(self, rows: NDArray[np.uint8]) -> NDArray[np.float64]:
        if len(rows) <= _FACES_IN_CACHE // 4:
            return self._block(rows)
        blocks = np.array_split(rows, 2 * -(-len(rows) // (2 * _FACES_IN_CACHE)))
        small = len(rows) * self._halves[:, 0].size < _PRODUCTS_WORTH_THREADS
        return np.concatenate(parallel_map(self._block, blocks, 1 if small else None))

    def _block(self, rows: NDArray[np.uint8]) -> NDArray[np.float64]:
        count, _, width = self._halves.shape
        padded = rows
        if rows.shape[1] != width or not rows.flags.carray:
            padded = np.zeros((len(rows), width), np.uint8)
            padded[:, : self._pixels] = rows
        coordinates = np.empty((len(rows), count))
        _project(padded, self._halves, self._offsets, coordinates)
        return coordinates


@kernel
def _project(rows: Array, halves: Array, offsets: Array, coordinates: Array) -> None:
    n_faces, n_pixels = rows.shape
    totals = np.zeros((len(halves), n_faces), np.int64)
    grouped = n_faces - n_faces % _GROUP
    for start in range(0, n_pixels, _SPAN):
        for direction in range(len(halves)):
            for face in range(0, grouped, _GROUP):
                _add_group(rows, halves, totals, face, direction, start)
    # A lone face waits on memory, so it takes the weights in the order in which they lie.
    for direction in range(len(halves)):
        for start in range(0, n_pixels, _SPAN):
            for face in range(grouped, n_faces):
                _add_one(rows, halves, totals, face, direction, start)
    for face in range(n_faces):
        for direction in range(len(halves)):
            coordinates[face, direction] = (totals[direction, face] - offsets[direction]) / _UNIT


def _add_products(
    count: int,
    rows: Memory,
    halves: Memory,
    totals: Memory,
    first: Value,
    direction: Value,
    start: Value,
) -> None:
    n_faces, n_pixels = rows.shape
    sums = [[Variable(zeros(I32, _STEP // 2)) for _ in range(2)] for _ in range(count)]
    with loop(start, n_pixels.minimum(start + _SPAN), _STEP) as pixel:
        places = (halves + ((direction * 2 + half) * n_pixels + pixel) * 2 for half in range(2))
        weights = [_signed(place.load(U16, _STEP), I32) for place in places]
        for face, own in enumerate(sums):
            levels = (rows + ((first + face) * n_pixels + pixel)).load(U8, _STEP).to(I32)
            for weight, total in zip(weights, own, strict=True):
                products = levels * weight
                evens, odds = (products.take(range(lane, _STEP, 2)) for lane in range(2))
                total.value += evens + odds
    for face, (low, high) in enumerate(sums):
        place = totals + (direction * n_faces + first + face) * 8
        lanes = _signed(low.value, I64) + (_signed(high.value, I64) << 16)
        place.store(place.load(I64) + lanes.reduce("add"))


def _signed(value: Value, wider: Any) -> Value:
    sign = 1 << (value.element.width - 1)
    return (value ^ sign).to(wider) - sign


def _adder(count: int) -> Any:
    adder: Any = functools.partial(_add_products, count)
    adder.__name__ = f"add_products_of_{count}"
    return emitted(adder)


_add_one, _add_group = _adder(1), _adder(_GROUP)
