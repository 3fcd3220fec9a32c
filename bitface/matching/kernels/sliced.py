"""The AVX-512 tile kernel: bit-sliced adders count 512 codes at once.

A plane holds one bit of 512 codes. Adding the planes at a probe's set bits gives
c = popcount(p & g) for each code, as a binary number that is itself held in planes, and the
distance is |p| + |g| − 2c. A probe with more ones than zeros adds the planes at its zeros, and
the distance is |p| − |g| + 2c. So at most half of the planes are added, at two instructions each:
512 bit comparisons an instruction, where XOR, popcount and add manage 171.

A slab's counter starts at 512 − |g| and gains 2c, so it ends at 768 at most and fits ten planes.
"""

from collections.abc import Callable

from bitface.matching.kernels.tile_kernel import SLAB_BYTES, Slab, TileKernel
from bitface.matching.kernels.vectors import (
    I32,
    I64,
    U8,
    U16,
    Memory,
    Value,
    Variable,
    call,
    constant,
    interleave,
    join,
    loop,
    when,
    zeros,
)

PLANE_BYTES = 64
SLAB_BITS = 8 * SLAB_BYTES
SLAB_PLANES, SUM_PLANES = 10, 16
TREE_LEVELS = 5  # An adder tree takes 32 planes.
ZERO_PLANE = SLAB_BITS  # It follows the columns, and pads a program to whole trees.
HEADER_BYTES = 8


class Sliced(TileKernel):
    TILE = 512
    BLOCK = 512
    BYTES_PER_NS = 400
    # The number of planes and whether to flip the counter, the planes' offsets, and padding.
    PROGRAM_BYTES = HEADER_BYTES + 2 * (SLAB_BITS // 2 + 2**TREE_LEVELS)
    OWN_BYTES = (1 + SUM_PLANES) * PLANE_BYTES

    @property
    def initial_counter(self) -> Memory:
        return self.region("own") + PLANE_BYTES

    def start(self) -> None:
        self.region("own").store(zeros(I32, 16))

    def prepare(self, slab: Slab, probe: Value, code: Value) -> Value:
        weight = code.view(I64).popcount().reduce("add")
        adds_ones = weight <= 4 * slab.length
        in_slab = constant(list(range(SLAB_BYTES)), U8) < slab.length
        program, chosen = self.program(slab, probe), self.region("staging")
        chosen.store(adds_ones.where(code, in_slab.where(~code, 0)))
        end = Variable(constant(HEADER_BYTES))
        bits, lanes = constant([1 << bit for bit in range(16)], I32), constant([*range(16)], I32)
        with loop(0, slab.length, 2) as byte:
            wanted = (bits & (chosen + byte).load(U16)) > 0
            offsets = (lanes + 8 * byte) * PLANE_BYTES
            packed = call("llvm.x86.avx512.mask.compress.v16i32", offsets, offsets, wanted)
            (program + end.value).store(packed.to(U16))
            end.value += 2 * wanted.bits().popcount()
        (program + end.value).store(constant([ZERO_PLANE * PLANE_BYTES] * 2**TREE_LEVELS, U16))
        program.store(end.value.to(I32))
        (program + 4).store(adds_ones.where(-1, 0).to(I32))
        # Flipping the counter turns it into 1,023 minus itself.
        return weight - SLAB_BITS + adds_ones.to(I64)

    def load(self, slab: Slab) -> None:
        initial = SLAB_BITS - self.column_popcounts(slab.length)
        self.initial_counter.store(_transpose_bits(initial.to(U8)))
        (self.initial_counter + self.TILE).store(_transpose_bits((initial >> 8).to(U8)))
        with loop(0, slab.length) as position:
            column = self.column(position)
            column.store(_transpose_bits(column.load(U8, self.TILE)))

    def accumulate(self, slab: Slab, probe: Value) -> None:
        program, planes = self.program(slab, probe), self.region("columns")
        counter = [Variable(_plane(self.initial_counter, bit)) for bit in range(SLAB_PLANES)]

        def add_tree(offsets: Memory, level: int) -> Value:
            """Add 2**level planes into the counter, and return the carry out of that level."""
            if level == 0:
                return _plane(planes + offsets.load(U16), 0)
            first, second = (add_tree(offsets + half * 2**level, level - 1) for half in (0, 1))
            counter[level].value, carry = _full_adder(counter[level].value, first, second)
            return carry

        with loop(HEADER_BYTES, program.load(I32).to(I64), 2 * 2**TREE_LEVELS) as start:
            carry = add_tree(program + start, TREE_LEVELS)
            for plane in counter[TREE_LEVELS + 1 :]:
                plane.value, carry = plane.value ^ carry, plane.value & carry

        flip = (program + 4).load(I32)
        counts = [plane.value ^ flip for plane in counter]
        sums = self.sums(slab.segment, probe)
        with when(slab.opens_segment > 0):
            sums.store(join(counts + [zeros(I32, 16)] * (SUM_PLANES - SLAB_PLANES)))
        with when(slab.opens_segment.equals(0)):
            carry = zeros(I32, 16)
            for bit in range(SUM_PLANES):
                if bit < SLAB_PLANES:
                    total, carry = _full_adder(_plane(sums, bit), carry, counts[bit])
                else:
                    total, carry = _plane(sums, bit) ^ carry, _plane(sums, bit) & carry
                (sums + bit * PLANE_BYTES).store(total)

    def reaches(self, probe: Value, limit: Value) -> Value:
        # Subtract the sums from the limit, plane by plane, and keep only the borrow.
        borrow = zeros(I32, 16)
        for bit in range(SUM_PLANES):
            limit_bit = borrow.like(0 - (limit >> bit & 1))
            plane = _plane(self.sums(0, probe), bit)
            borrow = _logic(lambda b, s, m: b & s | ~m & (b | s), borrow, plane, limit_bit)
        return (~borrow.equals(-1)).any()

    def read_sums(self, segment: Value | int, probe: Value) -> Value:
        sums = self.sums(segment, probe)
        low, high = (_transpose_bits((sums + half).load(U8, self.TILE)) for half in (0, self.TILE))
        order = [0, 4, 1, 5, 2, 6, 3, 7]  # In this order, `interleave` keeps the codes' order.
        parts: list[Value] = []
        for pair in zip(low.split(8), high.split(8), strict=True):
            parts += interleave(*(part.view(I64).take(order).view(U8) for part in pair))
        return join(parts).view(U16)


def _plane(planes: Memory, bit: int) -> Value:
    return (planes + bit * PLANE_BYTES).load(I32, 16)


def _logic(function: Callable[[int, int, int], int], *planes: Value) -> Value:
    """Any function of three bits, in one instruction. It overwrites the first plane's register."""
    truth_table = constant(function(0xF0, 0xCC, 0xAA) & 0xFF, I32)
    return call("llvm.x86.avx512.pternlog.d.512", *planes, truth_table)


def _full_adder(total: Value, first: Value, second: Value) -> tuple[Value, Value]:
    # Reading the carry off the new total spares a register copy.
    total = _logic(lambda t, a, b: t ^ a ^ b, total, first, second)
    return total, _logic(lambda a, b, t: a & b | (a | b) & ~t, first, second, total)


def _transpose_bits(row: Value) -> Value:
    """512 bytes to 8 planes, or back: in each byte, bit i of vector j becomes bit j of vector i."""
    parts = row.view(I32).split(8)
    for shift, low_bits in ((4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555)):
        keep = parts[0].like(low_bits)
        for index in (index for index in range(8) if not index & shift):
            low, high = parts[index], parts[index + shift]
            parts[index] = _logic(lambda a, b, k: b & k | a & ~k, high << shift, low, keep)
            parts[index + shift] = _logic(lambda a, b, k: a & k | b & ~k, low >> shift, high, keep)
    return join(parts).view(U8)
