"""The one loop over tiles, for every kernel and reducer."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import typeof, uintp
from numba.extending import overload

from bitface._runtime import jit
from bitface.matching.kernels import simd
from bitface.matching.kernels.scoring import NO_BOUND, score_row
from bitface.matching.kernels.simd import I32, Value
from bitface.matching.kernels.slabs import MASK_VIEW, MASKED_VIEWS, load_slab, prepare_probe
from bitface.matching.kernels.tiles import SEGMENT_SLABS, SLAB_BYTES, Operands, Slab, TileKernel


class ScoreRow(NamedTuple):
    """One probe against one tile."""

    in_block: Any
    probe: Any
    first: Any
    n_codes: Any


def scan(kernel: TileKernel, reducer: Any, operands: Operands, bounds: np.ndarray) -> None:
    """Give the reducer each row of scores that may hold one within its probe's bound, if any."""
    n_probes, n_gallery = len(operands.probes), len(operands.gallery)
    tile, group = _tile(kernel), _group(kernel)
    scores = kernel.scratch[_start(kernel) :]
    n_shifts = operands.n_shifts
    block = kernel.block // n_shifts * n_shifts
    for block_start in range(0, n_probes, block):
        in_block, first_owner = min(block, n_probes - block_start), block_start // n_shifts
        for number in range(kernel.n_slabs):
            slab = _slab(operands, number)
            for probe in range(in_block + -in_block % group):  # The last probe fills its group.
                prepare_probe(kernel, operands, slab, min(block_start + probe, n_probes - 1), probe)

        for first in range(0, n_gallery, tile):
            n_codes = min(tile, n_gallery - first)
            for number in range(kernel.n_slabs):
                slab = _slab(operands, number)
                load_slab(kernel, operands, slab, first, in_block)
                owner, shift, found = first_owner, 0, 0
                for probe in range(in_block):
                    if probe % group == 0:
                        _accumulate(kernel, slab, probe)
                    if number < kernel.n_slabs - 1:
                        continue
                    row = ScoreRow(probe, owner, first, n_codes)
                    bound = bounds[uintp(owner)] if len(bounds) else NO_BOUND
                    wanted = _score(kernel, reducer, operands, row, bound)
                    if n_shifts > 1:
                        if wanted:
                            _keep_least(kernel, found)
                        shift, found = shift + 1, found | wanted
                        if shift < n_shifts:
                            continue
                        wanted, shift, found = found, 0, 0
                    if wanted:
                        bound = _take(reducer, owner, first, scores, n_codes, bound)
                        if len(bounds):
                            bounds[uintp(owner)] = bound
                    owner += 1


_scan_variant = jit.variants(scan, **jit.NO_ALLOCATION)
_compiled: dict[tuple[type, type], Callable[..., None]] = {}


def compiled_scan(
    kernel: TileKernel, reducer: Any, operands: Operands, bounds: np.ndarray
) -> Callable[..., None]:
    """`scan` for these arguments, without Numba's check of their types: it is a fifth of a call.

    So a reducer's fields must have the same types in every call, and arrays be C-contiguous.
    """
    classes = type(kernel), type(reducer)
    if classes not in _compiled:
        operands = Operands._make([*map(jit.read_only, operands[:4]), *operands[4:]])
        signature = tuple(map(typeof, (kernel, reducer, operands, bounds)))
        variant: Any = _scan_variant("_".join(each.__name__ for each in classes))
        _compiled[classes] = variant.compile(signature)
    return _compiled[classes]


def count_slabs(n_bits: int, masked: bool) -> tuple[int, int]:
    """The number of slabs in a code, and of segments."""
    stretches = -(-n_bits // (8 * SLAB_BYTES))
    if masked:
        return MASKED_VIEWS * stretches, 2 * -(-stretches // (SEGMENT_SLABS // 2))
    return stretches, -(-stretches // SEGMENT_SLABS)


@jit.inlined
def _slab(operands: Operands, number: int) -> Slab:
    masked = operands.n_views > 1
    stretch, view = divmod(number, MASKED_VIEWS) if masked else (number, 0)
    start = stretch * SLAB_BYTES
    length = min(SLAB_BYTES, (operands.n_bits + 7) // 8 - start)
    if masked:
        pair, place = divmod(stretch, SEGMENT_SLABS // 2)
        segment = 2 * pair + (view == MASK_VIEW)
    else:
        segment, place = divmod(stretch, SEGMENT_SLABS)
    return Slab(number, start, length, view, segment, int(place == 0 and view != 1))


@simd.emitted
def _start(kernel: TileKernel) -> Value:
    """Set the kernel up, and return where the scores begin in its int32 scratch."""
    kernel.start()
    return kernel.scratch.gap_to(simd.CACHE_LINE) >> 2


@simd.emitted
def _tile(kernel: TileKernel) -> Value:
    return simd.constant(kernel.TILE)


@simd.emitted
def _group(kernel: TileKernel) -> Value:
    return simd.constant(kernel.GROUP)


@simd.emitted
def _accumulate(kernel: TileKernel, slab: Slab, probe: Value) -> None:
    kernel.prefetcher.step()
    kernel.accumulate(slab, probe)


@simd.emitted
def _score(
    kernel: TileKernel, reducer: Any, operands: Operands, row: ScoreRow, bound: Value
) -> Value:
    """Score the row, and return whether the reducer has to take it from the scratch."""
    scores, in_scratch = kernel.region("scores"), simd.constant(1) > 0
    if hasattr(reducer, "place_for"):
        in_scratch = (row.n_codes < kernel.TILE) | (operands.n_shifts > 1)
        in_scratch |= ~reducer.cell_bytes.equals(4)
        scores = scores.choose(in_scratch, reducer.place_for(row.probe, row.first, kernel.TILE))
    if hasattr(reducer, "loosest_bound"):
        bound = bound.maximum(reducer.loosest_bound(row.in_block, row.first, kernel.TILE))
    return score_row(kernel, operands, row.in_block, bound, scores) & in_scratch


@simd.emitted
def _keep_least(kernel: TileKernel, after_others: Value) -> None:
    """Leave the least scores of the shifts so far in the scratch. A skipped row keeps them."""
    scores, least = kernel.region("scores"), kernel.region("least")
    earlier = least.choose(after_others > 0, scores)
    with simd.loop(0, 4 * kernel.TILE, 4 * simd.VECTOR_BYTES) as byte:
        new, old = ((row + byte).load(I32, simd.VECTOR_BYTES) for row in (scores, earlier))
        for row in (scores, least):
            (row + byte).store(new.minimum(old))


def _take(reducer: Any, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
    """`reducer.take(...)`, chosen at compile time. It returns the probe's new bound."""
    raise NotImplementedError


@overload(_take, strict=False, jit_options=jit.INLINED)
def _choose_take(
    reducer: Any, probe: Any, first: Any, scores: Any, n_codes: Any, bound: Any
) -> Any:
    return reducer.instance_class.take
