"""The distinct values of many scores, in rising order, and how often each occurs.

`numpy.unique` gives the same, but makes a whole evaluation of real-valued scores a fifth slower.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map, thread_count

Array = NDArray[Any]

BLOCK_CELLS = 2**18  # Each pass over a block finds it still in the cache.
RUN_CELLS = 2**15


def count_distinct(scores: Array) -> tuple[Array, Array]:
    """The values as float64, and their counts. `scores` are finite, in any layout."""
    values = scores.astype(scores.dtype if scores.dtype in ("f4", "i4") else float, "K").ravel("K")
    _sort(values, thread_count(None))
    return _count_runs(values)


def _sort(values: Array, threads: int) -> None:
    """Sort in place. The halves on each side of the median are sorted on different threads."""
    if threads < 2 or len(values) < BLOCK_CELLS:
        values.sort()
        return
    middle = len(values) // 2
    values.partition(middle)
    parallel_map(lambda half: _sort(half, (threads + 1) // 2), np.split(values, [middle]))


def _count_runs(ordered: Array) -> tuple[Array, Array]:
    """Moves the distinct values to the front, in blocks. A new array would be slower."""
    is_last = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_last[:-1])
    counts = np.empty(np.count_nonzero(is_last), np.int64)
    done, previous = 0, -1
    for start in range(0, len(ordered), RUN_CELLS):
        lasts = np.flatnonzero(is_last[start : start + RUN_CELLS]) + start
        if len(lasts):
            runs = slice(done, done + len(lasts))
            ordered[runs], counts[done] = ordered[lasts], lasts[0] - previous
            np.subtract(lasts[1:], lasts[:-1], out=counts[runs][1:])
            done, previous = runs.stop, lasts[-1]
    return ordered[:done].astype(float, copy=2 * done < len(ordered)), counts
