"""The tile kernel for a few probes, which reads the gallery's rows where they lie."""

from bitface.matching.kernels.avx2 import look_up
from bitface.matching.kernels.generic import GenericKernel
from bitface.matching.kernels.simd import (
    HAS_AVX2,
    HAS_BYTE_POPCOUNT,
    I64,
    U8,
    U16,
    VECTOR_BYTES,
    Memory,
    Value,
    added,
    call,
    constant,
    loop,
    when,
)
from bitface.matching.kernels.tiles import SLAB_BYTES, Region

STEP_ROWS = 16


class FewProbesKernel(GenericKernel):
    OWN_BYTES = 2 * SLAB_BYTES
    BYTES_PER_NS = 40
    COUNT_STEPS = GenericKernel.TILE // STEP_ROWS

    @property
    def bits_in_code(self) -> Memory:
        return self.region(Region.OWN)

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
        totals = self.region(Region.STAGING)
        for shorter, width in ((0, 16), (16, 32), (32, 64)):
            with when((length > shorter) & (length <= width)):
                self._count(width // 8, xor_with, totals)
        return totals.load(U16, self.TILE)

    def _count(self, n_words: int, xor_with: Memory | None, totals: Memory) -> None:
        in_code = self.bits_in_code.load(I64, n_words)
        rows, stride = Memory.at(self.first_row.load(I64)), self.row_stride.load(I64)
        probe = 0 if xor_with is None else xor_with.load(I64, n_words)

        def count(row: Memory) -> Value:
            return _popcounts(row.load(I64, n_words) ^ probe, in_code)

        with loop(0, self.TILE, STEP_ROWS) as first:
            self.prefetcher.step()
            with loop(first, first + STEP_ROWS, 4) as row:
                # Four rows' counts share each word, so one sum across the vector serves them all.
                four = rows + row * stride
                packed = added(count(four + field * stride) << 16 * field for field in range(4))
                (totals + 2 * row).store(packed.reduce("add"))


def _popcounts(words: Value, counted: Value) -> Value:
    """One register of 64-bit counts, which add up to the counted bits that are set."""
    if HAS_BYTE_POPCOUNT or not HAS_AVX2 or words.lanes < 4:
        return added((words & counted).popcount().split(-(-8 * words.lanes // VECTOR_BYTES)))
    # Fewer instructions than LLVM's own: (4 + low) − (4 − high) is each byte's count.
    above, below = (constant([4 + sign * n.bit_count() for n in range(16)], U8) for sign in (1, -1))
    lows, highs, n_parts = [], [], words.lanes // 4
    for part, mask in zip(words.split(n_parts), counted.view(U8).split(n_parts), strict=True):
        low, high = mask & 15, mask >> 4
        lows.append(look_up(above, part.view(U8) & low))
        highs.append(look_up(below, (part.view(U16) >> 4).view(U8) & high))
    low, high = added(lows), added(highs)
    return call("llvm.x86.avx2.psad.bw", low, high, returns=low.view(I64).ir.type)
