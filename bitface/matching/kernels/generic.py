"""The tile kernel that runs anywhere: XOR and popcount, with 128 codes' counts in registers.

A probe's program is its own bytes. `TileKernel.popcounts` has the loop, which all kernels use.
"""

from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import Value
from bitface.matching.kernels.tiles import SLAB_BYTES, Slab, TileKernel


class GenericKernel(TileKernel):
    TILE = 128
    PROGRAM_BYTES = SLAB_BYTES
    BYTES_PER_NS = 200 if simd.HAS_BYTE_POPCOUNT else simd.VECTOR_BYTES

    def prepare(self, slab: Slab, probe: Value, code: Value) -> Value:
        self.program(slab, probe).store(code)
        return simd.constant(0)

    def accumulate(self, slab: Slab, probe: Value) -> None:
        self.add_sums(slab, probe, self.popcounts(slab.length, self.program(slab, probe)))
