"""The AVX-512 tile kernel: bit-sliced adders count 512 codes at once.

A plane holds one bit of 512 codes. Adding the planes at a probe's set bits gives
c = popcount(p & g) for each code, as a binary number that is itself held in planes, and the
distance is |p| + |g| − 2c. A probe with more ones than zeros adds the planes at its zeros, and
the distance is |p| − |g| + 2c. So at most half of the planes are added, at two instructions each.
Two probes add the planes that they share only once, which saves a quarter. That makes 683 bit
comparisons an instruction, where XOR, popcount and add manage 171.

A slab's counter starts at 512 − |g| and gains 2c, so it ends at 768 at most and fits ten planes.
"""

from collections.abc import Callable

from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import BIT, I32, I64, U8, U16, Memory, Value, Variable
from bitface.matching.kernels.tiles import SLAB_BYTES, Slab, TileKernel

PLANE_BYTES = 64
SLAB_BITS = 8 * SLAB_BYTES
SLAB_PLANES, SUM_PLANES = 10, 16
TREE_PLANES = 16  # Planes are added this many at a time.
TREE_BYTES = 2 * TREE_PLANES  # Their offsets in a program.
ZERO_PLANE = SLAB_BITS  # It follows the columns, and pads a list to whole trees.
CACHED_PROGRAM_BYTES = 1 << 19
NIBBLE_BITS = [-(nibble >> bit & 1) for nibble in range(16) for bit in range(4)]


class Avx512Kernel(TileKernel):
    """A pair's program is a header and three lists of planes: both probes', then each one's own."""

    TILE = 512
    GROUP = 2
    BLOCK = 512
    BYTES_PER_NS = 400
    PROGRAM_BYTES = SLAB_BITS + TREE_BYTES
    OWN_BYTES = (1 + SUM_PLANES) * PLANE_BYTES + 4 * len(NIBBLE_BITS)
    # The header: where each of the lists ends, in 16 bits, and a byte for each probe's flip.
    LIST_ENDS, FLIPS, HEADER_BYTES = (0, 2, 4), 6, 8

    @property
    def zero_plane(self) -> Memory:
        return self.region("own")

    @property
    def initial_counter(self) -> Memory:
        return self.zero_plane + PLANE_BYTES

    @property
    def nibble_bits(self) -> Memory:
        """Each bit of each nibble as a word. Loading one into a plane takes no arithmetic."""
        return self.initial_counter + SUM_PLANES * PLANE_BYTES

    def start(self) -> None:
        self.nibble_bits.store(simd.constant(NIBBLE_BITS, I32))
        self.zero_plane.store(simd.zeros(I32, 16))
        for member in range(self.GROUP):  # With one slab, the upper planes stay as they are here.
            self.sums(0, simd.constant(member)).store(simd.zeros(U16, self.TILE))

    def prepare(self, slab: Slab, probe: Value, code: Value) -> Value:
        weight = code.view(I64).popcount().reduce("add")
        adds_ones = weight <= 4 * slab.length
        in_slab = simd.constant(list(range(SLAB_BYTES)), U8) < slab.length
        program, member = self.program(slab, probe & ~1), probe & 1
        chosen = self.region("columns")  # They are idle while probes are prepared.
        (chosen + member * SLAB_BYTES).store(adds_ones.where(code, in_slab.where(~code, 0)))
        (program + (self.FLIPS + member)).store(adds_ones.to(U8))
        with simd.when(member > 0):
            self._write_lists(program, chosen, slab.length)
        # Flipping the counter turns it into 1,023 minus itself.
        return weight - SLAB_BITS + adds_ones.to(I64)

    def _write_lists(self, program: Memory, chosen: Memory, length: Value) -> None:
        first, second = chosen.load(U8, 2 * SLAB_BYTES).split(2)
        end = Variable(simd.constant(self.HEADER_BYTES))

        def append(planes: Value) -> None:
            chosen.store(planes)
            lanes = simd.constant([*range(16)], I32)
            with simd.loop(0, length, 2) as byte:
                wanted = (chosen + byte).load(U16).repeated(1).view(BIT)
                offsets = (lanes + 8 * byte) * PLANE_BYTES
                packed = simd.call("llvm.x86.avx512.mask.compress.v16i32", offsets, offsets, wanted)
                (program + end.value).store(packed.to(U16))
                end.value += 2 * wanted.bits().popcount()

        # Shared planes that do not fill a tree go to the start of both other lists.
        append(first & second)
        spare = end.value - self.HEADER_BYTES & TREE_BYTES - 1
        end.value -= spare
        (program + self.LIST_ENDS[0]).store(end.value.to(U16))
        leftover = (program + end.value).load(U8, TREE_BYTES)
        for member, own in enumerate((first & ~second, second & ~first)):
            (program + end.value).store(leftover)
            end.value += spare
            append(own)
            padding = simd.constant([ZERO_PLANE * PLANE_BYTES] * TREE_PLANES, U16)
            (program + end.value).store(padding)
            end.value += self.HEADER_BYTES - end.value & TREE_BYTES - 1
            (program + self.LIST_ENDS[member + 1]).store(end.value.to(U16))

    def load(self, slab: Slab) -> None:
        initial = SLAB_BITS - self.popcounts(slab.length)
        self.initial_counter.store(_transpose_bits(initial.to(U8)))
        (self.initial_counter + self.TILE).store(_transpose_bits((initial >> 8).to(U8)))
        with simd.loop(0, slab.length) as position:
            column = self.column(position)
            column.store(_transpose_bits(column.load(U8, self.TILE)))

    def accumulate(self, slab: Slab, probe: Value) -> None:
        program = self.program(slab, probe)
        with simd.when(self.n_slabs * self.block * self.PROGRAM_BYTES > CACHED_PROGRAM_BYTES):
            # A typical pair's lists, four pairs on.
            for line in range(0, 3 * SLAB_BITS // 2 + simd.CACHE_LINE, simd.CACHE_LINE):
                (self.program(slab, probe + 8) + line).prefetch()
        header = program.load(I64)
        ends = [header >> 8 * byte & 0xFFFF for byte in self.LIST_ENDS]
        shared = [_plane(self.initial_counter, bit) for bit in range(SLAB_PLANES)]
        shared = self._add_list(shared, program, simd.constant(self.HEADER_BYTES), ends[0])
        for member in range(self.GROUP):
            counter = self._add_list(shared, program, ends[member], ends[member + 1])
            flip = 0 - (header >> 8 * (self.FLIPS + member) & 1)
            self._add_counter(slab, probe + member, [plane ^ flip for plane in counter])

    def _add_list(
        self, initial: list[Value], program: Memory, start: Value, stop: Value
    ) -> list[Value]:
        """The counter after adding twice each listed plane."""
        counter, planes = [Variable(plane) for plane in initial], self.region("columns")
        with simd.loop(start, stop, TREE_BYTES) as tree:
            carries = []
            for eight in (0, 16):  # Eight planes at a time stay in registers.
                # Loads are the limit here, so each brings four offsets.
                fours = [(program + (tree + eight + half)).load(I64) for half in (0, 8)]
                offsets = (four >> shift & 0xFFFF for four in fours for shift in (0, 16, 32, 48))
                inputs = [_plane(planes + offset, 0) for offset in offsets]
                carries += _add_planes(counter[2], _add_planes(counter[1], inputs))
            (carry,) = _add_planes(counter[4], _add_planes(counter[3], carries))
            for plane in counter[5:]:
                plane.value, carry = plane.value ^ carry, plane.value & carry
        return [plane.value for plane in counter]

    def _add_counter(self, slab: Slab, probe: Value, counter: list[Value]) -> None:
        sums = self.sums(slab.segment, probe)
        with simd.when(slab.opens_segment > 0):
            for bit, plane in enumerate(counter):
                (sums + bit * PLANE_BYTES).store(plane)
            with simd.when(self.n_slabs > 1):
                for bit in range(SLAB_PLANES, SUM_PLANES):
                    (sums + bit * PLANE_BYTES).store(simd.zeros(I32, 16))
        with simd.when(slab.opens_segment.equals(0)):
            carry = simd.zeros(I32, 16)
            for bit in range(SUM_PLANES):
                if bit < SLAB_PLANES:
                    total, carry = _full_adder(_plane(sums, bit), carry, counter[bit])
                else:
                    total, carry = _plane(sums, bit) ^ carry, _plane(sums, bit) & carry
                (sums + bit * PLANE_BYTES).store(total)

    def reaches(self, probe: Value, limit: Value) -> Value:
        # Subtract the sums from the limit, plane by plane, and keep only the borrow.
        borrow = Variable(simd.zeros(I32, 16))

        def subtract(bits: range) -> None:
            for bit in bits:
                plane = _plane(self.sums(0, probe), bit)
                nibble = self.nibble_bits + 16 * (limit >> (bit & ~3) & 15)
                limit_bit = plane.like((nibble + 4 * (bit & 3)).load(I32))
                borrow.value = _logic(
                    lambda b, s, m: b & s | ~m & (b | s), borrow.value, plane, limit_bit
                )

        subtract(range(SLAB_PLANES))
        with simd.when((self.n_slabs > 1) | (limit >= 2**SLAB_PLANES)):
            subtract(range(SLAB_PLANES, SUM_PLANES))
        return (~borrow.value.equals(-1)).any()

    def read_sums(self, segment: Value | int, probe: Value) -> Value:
        sums = self.sums(segment, probe)
        low, high = (_transpose_bits((sums + half).load(U8, self.TILE)) for half in (0, self.TILE))
        order = [0, 4, 1, 5, 2, 6, 3, 7]  # In this order, `interleave` keeps the codes' order.
        parts: list[Value] = []
        for pair in zip(low.split(8), high.split(8), strict=True):
            parts += simd.interleave(*(part.view(I64).take(order).view(U8) for part in pair))
        return simd.join(parts).view(U16)


def _plane(planes: Memory, bit: int) -> Value:
    return (planes + bit * PLANE_BYTES).load(I32, 16)


def _logic(function: Callable[[int, int, int], int], *planes: Value) -> Value:
    """Any function of three bits, in one instruction. It overwrites the first plane's register."""
    truth_table = simd.constant(function(0xF0, 0xCC, 0xAA) & 0xFF, I32)
    return simd.call("llvm.x86.avx512.pternlog.d.512", *planes, truth_table)


def _full_adder(total: Value, first: Value, second: Value) -> tuple[Value, Value]:
    # Reading the carry off the new total spares a register copy.
    total = _logic(lambda t, a, b: t ^ a ^ b, total, first, second)
    return total, _logic(lambda a, b, t: a & b | (a | b) & ~t, first, second, total)


def _add_planes(total: Variable, planes: list[Value]) -> list[Value]:
    """Add an even number of planes into one plane of a counter, and return half as many carries.

    The counter joins last, so that the other adders need not wait for it.
    """
    waiting, carries = [*planes, total.value], []
    while len(waiting) > 1:
        partial, carry = _full_adder(*waiting[:3])
        waiting = [*waiting[3:-1], partial, *waiting[3:][-1:]]
        carries.append(carry)
    total.value = waiting[0]
    return carries


def _transpose_bits(row: Value) -> Value:
    """512 bytes to 8 planes, or back: in each byte, bit i of vector j becomes bit j of vector i."""
    parts = row.view(I32).split(8)
    for shift, low_bits in ((4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555)):
        keep = parts[0].like(low_bits)
        for index in (index for index in range(8) if not index & shift):
            low, high = parts[index], parts[index + shift]
            parts[index] = _logic(lambda a, b, k: b & k | a & ~k, high << shift, low, keep)
            parts[index + shift] = _logic(lambda a, b, k: a & k | b & ~k, low >> shift, high, keep)
    return simd.join(parts).view(U8)
