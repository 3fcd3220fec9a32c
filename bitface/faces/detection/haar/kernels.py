"""Runs the cascade over every window of one image.

The usual loop takes one window through the stages. This one takes one stump across a band of
windows, so it has no branch to mispredict. The integral image is dealt into `step`² planes, which
makes the same corner of neighbouring windows neighbours in memory: while many windows are alive,
the stump runs on all of them as vectors, and after that on a list of the survivors.

Integrals wrap at 32 bits. A window's sum is exact all the same, since it is below 2³².
"""

from typing import Any

import numpy as np

from bitface._runtime.jit import helper, kernel

Array = np.ndarray

WINDOW = 24
_BAND_WINDOWS = 2048
# A window in a vector is about this many times as quick as one picked from a list.
_VECTOR_GAIN = 5
# Contrast is measured without the window's outermost pixels, as it was in training.
_INNER = WINDOW - 2
_MIN_DEVIATION = 10


@kernel
def accepted_windows(
    grey: Array, step: int, starts: Array, thresholds: Array, rectangles: Array, stumps: Array
) -> Array:
    """The (left, top) of each window, on a grid of `step` pixels, that passes every stage."""
    height, width = grey.shape
    rows, columns = (height - WINDOW) // step + 1, (width - WINDOW) // step + 1
    sums, squares, offsets = _integrals(grey, step)
    stride = width // step + 1
    band_rows = max(1, _BAND_WINDOWS // stride)
    gains = np.empty(band_rows * stride, np.float32)
    votes = np.empty(len(gains), np.float32)
    alive = np.empty(len(gains), np.uint32)
    found, n_found = np.empty((rows * columns, 2), np.int64), 0
    for top in range(0, rows, band_rows):
        base, n_rows = top * stride, min(band_rows, rows - top)
        span = (n_rows - 1) * stride + columns
        band = sums[base:]
        _contrast_gains(band, squares[base:], offsets, span, gains)
        count = span
        for stage in range(len(thresholds)):
            votes[:span] = 0
            stage_stumps = starts[stage], starts[stage + 1]
            if count * _VECTOR_GAIN > span:
                _vote(band, offsets, gains, rectangles, stumps, stage_stumps, None, span, votes)
            else:
                _vote(band, offsets, gains, rectangles, stumps, stage_stumps, alive, count, votes)
            if stage == 0:
                count = _first_survivors(votes, thresholds[0], gains, span, stride, columns, alive)
            else:
                count = _survivors(votes, thresholds[stage], alive, count)
            if count == 0:
                break
        for window in alive[:count]:
            found[n_found, 0] = window % stride * step
            found[n_found, 1] = (top + window // stride) * step
            n_found += 1
    return found[:n_found]


@helper
def _integrals(grey: Array, step: int) -> tuple[Array, Array, Array]:
    """Integrals of the pixels and their squares, and the offset of each corner in a window."""
    height, width = grey.shape
    stride = width // step + 1
    plane = (height // step + 1) * stride
    row_starts, column_starts = np.empty(height + 1, np.uint32), np.empty(width + 1, np.uint32)
    for y in range(height + 1):
        row_starts[y] = y % step * step * plane + y // step * stride
    for x in range(width + 1):
        column_starts[x] = x % step * plane + x // step
    sums, squares = np.zeros(step * step * plane, np.int32), np.zeros(step * step * plane, np.int32)
    for y in range(height):
        row_sum = row_squares = np.int64(0)
        for x in range(width):
            level = np.int64(grey[y, x])
            row_sum += level
            row_squares += level * level
            above = np.uint64(row_starts[y] + column_starts[x + 1])
            here = np.uint64(row_starts[y + 1] + column_starts[x + 1])
            sums[here] = sums[above] + row_sum
            squares[here] = squares[above] + row_squares
    offsets = np.empty((WINDOW + 1, WINDOW + 1), np.uint64)
    for y in range(WINDOW + 1):
        for x in range(WINDOW + 1):
            offsets[y, x] = row_starts[y] + column_starts[x]
    return sums, squares, offsets


@helper
def _corners(offsets: Array, x: int, y: int, width: int, height: int) -> Any:
    right, bottom = x + width, y + height
    return offsets[y, x], offsets[y, right], offsets[bottom, x], offsets[bottom, right]


@helper
def _area(integral: Array, window: Any, corners: Any) -> Any:
    a, b, c, d = corners
    total = integral[window + a] - integral[window + b] - integral[window + c]
    return np.int32(total + integral[window + d])


@helper
def _contrast_gains(sums: Array, squares: Array, offsets: Array, span: int, gains: Array) -> None:
    """1 / (area × standard deviation) of each window, or 0 where it is too flat to be a face."""
    inner, area = _corners(offsets, 1, 1, _INNER, _INNER), float(_INNER * _INNER)
    for window in range(np.uint64(span)):
        total = np.float64(_area(sums, window, inner))
        spread = np.sqrt(area * _area(squares, window, inner) - total * total)
        gains[window] = 1 / spread if spread > area * _MIN_DEVIATION else 0


@helper
def _vote(
    sums: Array,
    offsets: Array,
    gains: Array,
    rectangles: Array,
    stumps: Array,
    stage: tuple[int, int],
    windows: Array | None,
    count: int,
    votes: Array,
) -> None:
    """Add a stage's votes on `count` windows: those listed, or the first ones."""
    for s in range(stage[0], stage[1]):
        r = rectangles
        first = _corners(offsets, r[s, 0, 0], r[s, 0, 1], r[s, 0, 2], r[s, 0, 3])
        second = _corners(offsets, r[s, 1, 0], r[s, 1, 1], r[s, 1, 2], r[s, 1, 3])
        third = _corners(offsets, r[s, 2, 0], r[s, 2, 1], r[s, 2, 2], r[s, 2, 3])
        weights = r[s, 0, 4], r[s, 1, 4], r[s, 2, 4]
        threshold, below, otherwise = stumps[s, 0], stumps[s, 1], stumps[s, 2]
        for number in range(np.uint64(count)):
            window = number if windows is None else np.uint64(windows[number])
            value = weights[0] * _area(sums, window, first)
            value += weights[1] * _area(sums, window, second)
            if weights[2]:
                value += weights[2] * _area(sums, window, third)
            contrast = np.float32(np.int32(value)) * gains[window]
            votes[window] += below if contrast < threshold else otherwise


@helper
def _first_survivors(
    votes: Array, threshold: float, gains: Array, span: int, stride: int, columns: int, alive: Array
) -> int:
    """As in OpenCV, a window that fails the first stage rules out the next one in its row."""
    count = 0
    for row_start in range(0, span, stride):
        skipped = False
        for window in range(np.uint64(row_start), np.uint64(row_start + columns)):
            tried, passed = (gains[window] > 0) & (not skipped), votes[window] >= threshold
            alive[count] = window
            count += tried & passed
            skipped = tried & (not passed)
    return count


@helper
def _survivors(votes: Array, threshold: float, alive: Array, count: int) -> int:
    kept = 0
    for number in range(count):
        window = alive[number]
        alive[kept] = window
        kept += votes[window] >= threshold
    return kept


@kernel
def groups(squares: Array, tolerance: float) -> Array:
    """A group number for each (left, top, side), which chains of near-equal squares share.

    The squares come from left to right.
    """
    numbers = np.arange(len(squares))
    for i in range(len(squares)):
        for j in range(i - 1, -1, -1):
            dx, dy = squares[i, 0] - squares[j, 0], squares[i, 1] - squares[j, 1]
            if dx > tolerance * squares[i, 2]:
                break
            growth = squares[i, 2] - squares[j, 2]
            furthest_edge = max(abs(dx), abs(dy), abs(dx + growth), abs(dy + growth))
            if furthest_edge <= tolerance * min(squares[i, 2], squares[j, 2]) and numbers[j] != i:
                numbers[:i][numbers[:i] == numbers[j]] = i
    return numbers
