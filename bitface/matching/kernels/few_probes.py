"""The tile kernel for a few probes, which reads the gallery's rows where they lie."""

from bitface.matching.kernels import simd
from bitface.matching.kernels.avx2 import look_up
from bitface.matching.kernels.generic import GenericKernel
from bitface.matching.kernels.simd import I64, U8, U16, Memory, Value
from bitface.matching.kernels.tiles import SLAB_BYTES, Prefetcher

STEP_ROWS = 16


class FewProbesKernel(GenericKernel):
    OWN_BYTES = 2 * SLAB_BYTES
    BYTES_PER_NS = 200 if simd.HAS_BYTE_POPCOUNT else 40
    LOADED_BYTES_PER_NS = 64
    COUNT_STEPS = GenericKernel.TILE // STEP_ROWS

    @property
    def prefetcher(self) -> Prefetcher:
        """Zen 5 is fastest with one short run, straight into the first cache."""
        plan = self.region("prefetch")
        if simd.HAS_AVX512:
            return Prefetcher(plan, runs=1, run_bytes=4096, level=1)
        return Prefetcher(plan)

    @property
    def bits_in_code(self) -> Memory:
        return self.region("own")

    @property
    def first_row(self) -> Memory:
        """Holds the address of the slab's first row."""
        return self.bits_in_code + SLAB_BYTES

    @property
    def row_stride(self) -> Memory:
        return self.first_row + I64.width // 8

    def point_at(self, rows: Memory, stride: Value, in_code: Value) -> None:
        """Take a slab of rows, each with 64 readable bytes, of which the bits `in_code` count."""
        self.bits_in_code.store(in_code)
        self.first_row.store(rows.address)
        self.row_stride.store(stride)

    def popcounts(self, length: Value, xor_with: Memory | None = None) -> Value:
        totals = self.region("staging")
        for shorter, width in ((0, 16), (16, 32), (32, 64)):
            with simd.when((length > shorter) & (length <= width)):
                self._count(width // 8, xor_with, totals)
        return totals.load(U16, self.TILE)

    def _count(self, n_words: int, xor_with: Memory | None, totals: Memory) -> None:
        in_code = self.bits_in_code.load(I64, n_words)
        rows, stride = Memory.at(self.first_row.load(I64)), self.row_stride.load(I64)
        probe = 0 if xor_with is None else xor_with.load(I64, n_words)

        with simd.loop(0, self.TILE, STEP_ROWS) as first:
            self.prefetcher.step()
            address, counts = (rows + first * stride).address, []
            for _ in range(STEP_ROWS):
                counts.append(_popcounts(Memory.at(address).load(I64, n_words) ^ probe, in_code))
                address = simd.opaque(address + stride)
            (totals + 2 * first).store(_row_totals(counts))


def _row_totals(rows: list[Value]) -> Value:
    """The sum of each row's lanes, in 16 bits. The rows share the additions across lanes."""
    if rows[0].element == U8:  # Up to 32 each, so four fit a byte.
        evens, odds = _neighbours(_add_neighbours(_add_neighbours(simd.join(rows))))
        return _add_neighbours(evens.to(U16) + odds.to(U16))
    fours = (rows[first : first + 4] for first in range(0, len(rows), 4))
    merged = [simd.added(row << 16 * field for field, row in enumerate(four)) for four in fours]
    packed = simd.join(merged)
    while packed.lanes > len(rows) // 4:
        packed = _add_neighbours(packed)
    return packed.view(U16)


def _neighbours(lanes: Value) -> list[Value]:
    return [lanes.take(range(first, lanes.lanes, 2)) for first in (0, 1)]


def _add_neighbours(lanes: Value) -> Value:
    return simd.added(_neighbours(lanes))


def _popcounts(words: Value, counted: Value) -> Value:
    """One register of counts, which add up to the counted bits that are set."""
    # ARM counts bytes, and takes three more instructions to widen each count.
    if not simd.HAS_AVX2:
        return simd.added((words & counted).view(U8).popcount().split(words.lanes // 2))
    if simd.HAS_BYTE_POPCOUNT or words.lanes < 4:
        return (words & counted).popcount()
    # Fewer instructions than LLVM's own: (4 + low) − (4 − high) is each byte's count.
    above = simd.constant([4 + nibble.bit_count() for nibble in range(16)], U8)
    below = simd.constant([4 - nibble.bit_count() for nibble in range(16)], U8)
    lows, highs, n_parts = [], [], words.lanes // 4
    for part, mask in zip(words.split(n_parts), counted.view(U8).split(n_parts), strict=True):
        low, high = mask & 15, mask >> 4
        lows.append(look_up(above, part.view(U8) & low))
        highs.append(look_up(below, (part.view(U16) >> 4).view(U8) & high))
    low, high = simd.added(lows), simd.added(highs)
    return simd.call("llvm.x86.avx2.psad.bw", low, high, returns=low.view(I64).ir.type)
