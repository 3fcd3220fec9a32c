"""Fetches the gallery ahead of the scan, a few lines at every step.

With few probes the scan waits on memory. Asking for a whole tile at once would stall the core,
and then leave the memory idle while the tile is counted. A core also reads several runs of lines
much faster than it reads one, so each block of the gallery is fetched as four runs.
"""

from bitface.matching.kernels.vectors import I64, Memory, Value, loop, when

CACHE_LINE = 64
RUNS, RUN_BYTES = 4, 16384
BLOCK_BYTES = RUNS * RUN_BYTES
STRIDE = RUNS * CACHE_LINE  # A line of each run.


class Prefetcher:
    """Keeps its plan in one cache line of scratch memory."""

    def __init__(self, plan: Memory) -> None:
        self._next, self._end, self._step, self._codes, self._masks = (
            plan + 8 * field for field in range(5)
        )

    def plan(self, codes: Memory, masks: Memory, start: Value, size: Value, steps: Value) -> None:
        """Share `size` bytes, a block on from `start`, among the next calls of `step`."""
        self._next.store(start + BLOCK_BYTES & -STRIDE)
        self._end.store(start + BLOCK_BYTES + size & -STRIDE)
        self._step.store((size // STRIDE + steps - 1) // steps * STRIDE)
        self._codes.store(codes.address)
        self._masks.store((masks.shape[0] > 0).where(masks.address, 0))

    def step(self) -> None:
        start, end = self._next.load(I64), self._end.load(I64)
        with when(start < end):
            stop = end.minimum(start + self._step.load(I64))
            codes, masks = self._codes.load(I64), self._masks.load(I64)
            with loop(start, stop, STRIDE) as place:
                offset = (place & -BLOCK_BYTES) + (place & BLOCK_BYTES - 1) // RUNS
                _fetch_from_each_run(codes + offset)
                with when(~masks.equals(0)):
                    _fetch_from_each_run(masks + offset)
            self._next.store(stop)


def _fetch_from_each_run(address: Value) -> None:
    for run in range(RUNS):
        (Memory.at(address) + run * RUN_BYTES).prefetch()
