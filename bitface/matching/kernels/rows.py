"""The tile kernel for a few probes, which reads the gallery's rows where they lie."""

from bitface.matching.kernels.popcount import Popcount
from bitface.matching.kernels.processor import HAS_AVX2, HAS_BYTE_POPCOUNT, VECTOR_BYTES
from bitface.matching.kernels.table import look_up
from bitface.matching.kernels.tile_kernel import SLAB_BYTES
from bitface.matching.kernels.vectors import (
    I64,
    U8,
    U16,
    Memory,
    Value,
    added,
    call,
    constant,
    loop,
    when,
)

STEP_ROWS = 16


class Rows(Popcount):
    OWN_BYTES = 2 * SLAB_BYTES
    BYTES_PER_NS = 40
    COUNT_STEPS = Popcount.TILE // STEP_ROWS

    def point_at(self, rows: Memory, stride: Value, in_code: Value) -> None:
        """Take a slab of rows, each with 64 readable bytes, of which the bits `in_code` count."""
        own = self.region("own")
        own.store(in_code)
        (own + SLAB_BYTES).store(rows.address)
        (own + SLAB_BYTES + 8).store(stride)

    def popcounts(self, length: Value, xor_with: Memory | None = None) -> Value:
        totals = self.region("staging")
        for shorter, width in ((0, 16), (16, 32), (32, 64)):
            with when((length > shorter) & (length <= width)):
                self._count(width // 8, xor_with, totals)
        return totals.load(U16, self.TILE)

    def _count(self, n_words: int, xor_with: Memory | None, totals: Memory) -> None:
        own = self.region("own")
        in_code = own.load(I64, n_words)
        rows, stride = Memory.at((own + SLAB_BYTES).load(I64)), (own + SLAB_BYTES + 8).load(I64)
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
