"""Fetches the gallery ahead of the scan, a few lines at every step.

With few probes the scan waits on memory. Asking for a whole tile at once would stall the core,
and then leave the memory idle while the tile is counted.
"""

from bitface.matching.kernels.tile_kernel import CACHE_LINE, Operands, Slab, TileKernel
from bitface.matching.kernels.vectors import I64, Memory, Value, emitted, loop, when

LEAST_BYTES_AHEAD = 16384


def plan_prefetch(
    kernel: TileKernel, operands: Operands, slab: Slab, first: Value, n_steps: Value
) -> None:
    """Share this slab's part of a coming tile among the next `n_steps` calls of `prefetch`."""
    row_bytes = operands.gallery.shape[1]
    ahead = (row_bytes * kernel.TILE).maximum(LEAST_BYTES_AHEAD)
    start, n_bytes = first * row_bytes + ahead + slab.start * kernel.TILE, slab.length * kernel.TILE
    step = ((n_bytes // CACHE_LINE + n_steps - 1) // n_steps) * CACHE_LINE
    for field, value in zip(_fields(kernel), (start, start + n_bytes, step), strict=True):
        field.store(value)


def emit_prefetch(kernel: TileKernel, operands: Operands) -> None:
    start, end, step = (field.load(I64) for field in _fields(kernel))
    stop = end.minimum(start + step)
    with loop(start, stop, CACHE_LINE) as offset:
        (operands.gallery + offset).prefetch()
        with when(operands.gallery_masks.shape[0] > 0):
            (operands.gallery_masks + offset).prefetch()
    _fields(kernel)[0].store(stop)


prefetch = emitted(emit_prefetch)


def _fields(kernel: TileKernel) -> list[Memory]:
    return [kernel.region("prefetch") + 8 * field for field in range(3)]
