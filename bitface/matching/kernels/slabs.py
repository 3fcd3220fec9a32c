"""Brings slabs of the probes and the gallery into a kernel's scratch memory.

Masks need no kernel of their own. With u = code & mask, v = ~code & mask and w = |mask| + |mask′|,
    differing valid bits = (w − hamming(u, v′) − hamming(v, u′)) / 2
    valid bits           = (w − hamming(mask, mask′)) / 2
so a masked scan counts three views of each slab: two into even segments, one into odd ones. The
probe's share of w is taken off its offsets.
"""

from bitface.matching.kernels import simd
from bitface.matching.kernels.few_probes import FewProbesKernel
from bitface.matching.kernels.simd import I64, U8, Memory, Value, Variable
from bitface.matching.kernels.tiles import SLAB_BYTES, Operands, Slab, TileKernel

MASKED_VIEWS = 3
MASK_VIEW = 2


@simd.emitted
def prepare_probe(
    kernel: TileKernel, operands: Operands, slab: Slab, row: Value, probe: Value
) -> None:
    """Make `row` of the probes the block's probe number `probe`."""
    in_code = _bits_in_code(operands, slab)
    code = Variable(_read_slab(kernel, operands.probes, slab, row) & in_code)
    weight = Variable(simd.constant(0))
    with simd.when(operands.n_views > 1):
        mask = _read_mask(kernel, operands.probe_masks, slab, row) & in_code
        code.value = _view(slab, code.value, mask)
        weight.value = (slab.view > 0).where(mask.view(I64).popcount().reduce("add"), 0)
    offset = kernel.offset(slab.segment, probe)
    earlier = (slab.opens_segment > 0).where(0, offset.load(I64))
    offset.store(earlier + kernel.prepare(slab, probe, code.value) - weight.value)


@simd.emitted
def load_slab(
    kernel: TileKernel, operands: Operands, slab: Slab, first: Value, n_probes: Value
) -> None:
    """Load the slab of the tile that starts at gallery row `first`."""
    n_groups = (n_probes + kernel.GROUP - 1) // kernel.GROUP
    counting_steps = operands.n_views * n_groups * kernel.COUNT_STEPS
    if isinstance(kernel, FewProbesKernel):
        _plan_prefetch(kernel, operands, slab, first, counting_steps)
        _load_rows(kernel, operands, slab, first)
    else:
        n_sides = (operands.gallery_masks.shape[0] > 0).where(2, 1)
        steps_for_16_bytes = n_sides * (kernel.TILE // simd.VECTOR_BYTES) + kernel.LOAD_STEPS
        loading_steps = steps_for_16_bytes * (slab.length + 15 >> 4)
        _plan_prefetch(kernel, operands, slab, first, loading_steps + counting_steps)
        _load_columns(kernel, operands, slab, first, n_sides)
    with simd.when(slab.view.equals(MASK_VIEW)):
        kernel.add_counts(slab, kernel.mask_weights(slab.segment), kernel.popcounts(slab.length))
    kernel.load(slab)


def _plan_prefetch(
    kernel: TileKernel, operands: Operands, slab: Slab, first: Value, n_steps: Value
) -> None:
    """Each slab fetches its share of the next tile's bytes."""
    with simd.when(slab.view.equals(0)):
        start = (first + kernel.TILE) * operands.gallery.shape[1] + slab.start * kernel.TILE
        size = slab.length * kernel.TILE
        kernel.prefetcher.plan(operands.gallery, operands.gallery_masks, start, size, n_steps)


def _load_rows(kernel: FewProbesKernel, operands: Operands, slab: Slab, first: Value) -> None:
    """Masked rows go by way of a copy, and so do the last ones, which 64 bytes would overrun."""
    n_rows, row_bytes = operands.gallery.shape
    start, copies = first * row_bytes + slab.start, kernel.region("columns")
    overruns = start + (kernel.TILE - 1) * row_bytes + SLAB_BYTES > n_rows * row_bytes
    copied = overruns | (operands.n_views > 1)
    with simd.when(copied), simd.loop(first, n_rows.minimum(first + kernel.TILE)) as row:
        code = Variable(_read_slab(kernel, operands.gallery, slab, row))
        with simd.when(operands.n_views > 1):
            mask = _read_mask(kernel, operands.gallery_masks, slab, row)
            code.value = _view(slab, ~code.value, mask)
        (copies + (row - first) * SLAB_BYTES).store(code.value)
    rows = copies.choose(copied, operands.gallery + start)
    kernel.point_at(rows, copied.where(SLAB_BYTES, row_bytes), _bits_in_code(operands, slab))


def _load_columns(
    kernel: TileKernel, operands: Operands, slab: Slab, first: Value, n_sides: Value
) -> None:
    masked = operands.n_views > 1
    # Unmasked codes go straight to the columns, and masked ones wait beside their masks.
    with simd.when(slab.view.equals(0)), simd.loop(0, n_sides) as side:
        is_codes = side.equals(0)
        rows = operands.gallery.choose(is_codes, operands.gallery_masks)
        waiting = kernel.region("code_columns").choose(is_codes, kernel.region("mask_columns"))
        _transpose(kernel, rows, slab, first, waiting.choose(masked, kernel.region("columns")))
    with simd.when(masked):
        _load_view(kernel, operands, slab)
    last = kernel.column(slab.length - 1)
    last.store(last.load(U8, kernel.TILE) & _last_byte_bits(operands, slab))


def _view(slab: Slab, code: Value, mask: Value) -> Value:
    flip = slab.view.equals(1).where(-1, 0)
    return ((code ^ flip) | slab.view.equals(MASK_VIEW).where(-1, 0)) & mask


def _load_view(kernel: TileKernel, operands: Operands, slab: Slab) -> None:
    unmasked = (operands.gallery_masks.shape[0] > 0).where(0, -1)
    with simd.loop(0, slab.length) as position:
        code = kernel.column(position, kernel.region("code_columns")).load(U8, kernel.TILE)
        mask = kernel.column(position, kernel.region("mask_columns")).load(U8, kernel.TILE)
        kernel.column(position).store(_view(slab, ~code, mask | unmasked))


def _last_byte_bits(operands: Operands, slab: Slab) -> Value:
    """Which bits of the slab's last byte belong to the code: the rest never count."""
    padding = (8 * (slab.start + slab.length) - operands.n_bits).maximum(0)
    return simd.constant(255) << padding


def _bits_in_code(operands: Operands, slab: Slab) -> Value:
    lanes, last = simd.constant(list(range(SLAB_BYTES)), U8), slab.length - 1
    partial = lanes.equals(last).where(lanes.like(_last_byte_bits(operands, slab)), 0)
    return (lanes < last).where(255, partial)


def _read_slab(kernel: TileKernel, rows: Memory, slab: Slab, row: Value) -> Value:
    n_rows, stride = rows.shape
    start, staging = row * stride + slab.start, kernel.region("staging")
    overruns = start + SLAB_BYTES > n_rows * stride
    with simd.when(overruns):
        staging.copy_from(rows + start, slab.length)
    return staging.choose(overruns, rows + start).load(U8, SLAB_BYTES)


def _read_mask(kernel: TileKernel, masks: Memory, slab: Slab, row: Value) -> Value:
    mask = Variable(simd.constant([255] * SLAB_BYTES, U8))
    with simd.when(masks.shape[0] > 0):
        mask.value = _read_slab(kernel, masks, slab, row)
    return mask.value


def _transpose(kernel: TileKernel, rows: Memory, slab: Slab, first: Value, columns: Memory) -> None:
    """Lanes past the gallery's end, and columns past the slab's, are left with any bytes."""
    n_rows, row_bytes = rows.shape
    staging = kernel.region("staging")
    with simd.loop(0, (n_rows - first).minimum(kernel.TILE), simd.VECTOR_BYTES) as lane:
        source = rows + ((first + lane) * row_bytes + slab.start)
        # Reads are 16 bytes wide, so the last rows go by way of a copy.
        last_start = (first + lane + simd.VECTOR_BYTES - 1) * row_bytes + slab.start
        overruns = last_start + slab.length + 15 > n_rows * row_bytes
        overruns |= first + lane + simd.VECTOR_BYTES > n_rows
        n_present = (n_rows - first - lane).minimum(simd.VECTOR_BYTES)
        with simd.when(overruns), simd.loop(0, n_present) as row:
            (staging + row * SLAB_BYTES).copy_from(source + row * row_bytes, slab.length)
        source, stride = staging.choose(overruns, source), overruns.where(SLAB_BYTES, row_bytes)
        with simd.loop(0, slab.length, 16) as start:
            kernel.prefetcher.step()
            blocks, address, vectors = range(0, simd.VECTOR_BYTES, 16), (source + start).address, []
            for _ in range(16):
                starts = (Memory.at(address) + block * stride for block in blocks)
                vectors.append(simd.join([row.load(U8, 16) for row in starts]))
                address = simd.opaque(address + stride)
            for _ in range(4):  # Four perfect shuffles transpose each 16 × 16 block.
                vectors = [half for i in range(8) for half in simd.interleave(*vectors[i::8])]
            for position, vector in enumerate(vectors):
                (kernel.column(start + position, columns) + lane).store(vector)
