"""The AVX2 tile kernel: one byte shuffle compares a nibble of 32 codes with two probes.

For a probe nibble q and a gallery nibble g, e = (popcount(q ^ g) − parity(g) + parity(q)) / 2 is
0, 1 or 2, and the distance is 2·Σe + Σparity(g) − Σparity(q). A 16-entry table over g holds e for
one probe in its low nibbles and for another in its high ones. Seven lookups add up to at most 14,
so they fit those nibbles, and the 18 such rounds of a slab to at most 252, which fits a byte.
"""

from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import I64, U8, U16, Memory, Value, Variable
from bitface.matching.kernels.tiles import SLAB_BYTES, Slab, TileKernel

LANES = 32
ROUND = 7
TABLE_BYTES = 16
N_TABLES = 16 * 16  # One for each pair of probe nibbles.
PARITY = [nibble.bit_count() % 2 for nibble in range(16)]
EXCESS = [((q ^ g).bit_count() - PARITY[g] + PARITY[q]) // 2 for q in range(16) for g in range(16)]


class Avx2Kernel(TileKernel):
    TILE = 128
    SPREAD = 2  # Columns split into nibbles where they lie, to stay in the L1 cache.
    GROUP = 2
    BLOCK = 512
    LOAD_STEPS = 4
    BYTES_PER_NS = 100
    PROGRAM_BYTES = 2 * SLAB_BYTES  # A pair's 128 table offsets fill both probes' programs.
    OWN_BYTES = N_TABLES * TABLE_BYTES + TILE

    @property
    def tables(self) -> Memory:
        return self.region("own")

    @property
    def parities(self) -> Memory:
        return self.tables + N_TABLES * TABLE_BYTES

    def nibbles(self, position: Value) -> Memory:
        return self.region("columns") + position * self.TILE

    def start(self) -> None:
        single = self.region("staging")
        single.store(simd.constant(EXCESS, U8))
        with simd.loop(0, 16) as second:
            table = (single + second * TABLE_BYTES).load(U8, TABLE_BYTES)
            high = (table << 4).take([*range(16)] * 16)
            (self.tables + second * (16 * TABLE_BYTES)).store(simd.constant(EXCESS, U8) | high)

    def prepare(self, slab: Slab, probe: Value, code: Value) -> Value:
        wide = code.to(U16)
        nibbles = ((wide & 15) | (wide >> 4 << 8)).view(U8)
        program = self.program(slab, probe & ~1)
        offsets = Variable(nibbles.to(U16) << 4)
        with simd.when((probe & 1) > 0):
            offsets.value = offsets.value << 4 | program.load(U16, nibbles.lanes)
        program.store(offsets.value)
        return 0 - _parities(nibbles).reduce("add")

    def load(self, slab: Slab) -> None:
        parities = Variable(simd.zeros(U8, self.TILE))
        with simd.loop(0, slab.length) as position:
            with simd.when((position & 16 // self.LOAD_STEPS - 1).equals(0)):
                self.prefetcher.step()
            # In this order, `interleave` later widens the codes into their own order.
            order = [four + word for four in range(0, self.TILE // 8, 4) for word in (0, 2, 1, 3)]
            column = self.column(position).load(I64, len(order)).take(order).view(U8)
            for half, nibbles in enumerate((column & 15, column >> 4)):
                self.nibbles(2 * position + half).store(nibbles)
                parities.value += _parities(nibbles)
        self.parities.store(parities.value)

    def accumulate(self, slab: Slab, probe: Value) -> None:
        program, lanes = self.program(slab, probe), range(0, self.TILE, LANES)

        def excesses(position: Value) -> list[Value]:
            table = (self.tables + (program + 2 * position).load(U16)).load(U8, TABLE_BYTES)
            nibbles = self.nibbles(position)
            return [look_up(table, (nibbles + lane).load(U8, LANES)) for lane in lanes]

        plain, shifted, rest = ([Variable(simd.zeros(U8, LANES)) for _ in lanes] for _ in range(3))
        in_rounds = 2 * slab.length // ROUND * ROUND
        with simd.loop(0, in_rounds, ROUND) as start:
            sums = excesses(start)
            for step in range(1, ROUND):
                sums = [_pinned(a + b) for a, b in zip(sums, excesses(start + step), strict=True)]
            for both, low, high in zip(sums, plain, shifted, strict=True):
                low.value += both
                high.value += (both.view(U16) >> 4).view(U8)
        with simd.loop(in_rounds, 2 * slab.length) as position:
            for total, both in zip(rest, excesses(position), strict=True):
                total.value += both

        counts: tuple[list[Value], list[Value]] = ([], [])
        for lane, low, high, last in zip(lanes, plain, shifted, rest, strict=True):
            parities = (self.parities + lane).load(U8, LANES)
            rounds, tails = _untangle(low.value, high.value), (last.value & 15, last.value >> 4)
            for excess, tail, parts in zip(rounds, tails, counts, strict=True):
                pairs = simd.interleave(excess, tail + tail + parities)
                parts += map(_twice_first_plus_second, pairs)
        for member, parts in enumerate(counts):
            self.add_sums(slab, probe + member, simd.join(parts))


def _untangle(plain: Value, shifted: Value) -> tuple[Value, Value]:
    """The two probes' byte sums, from sums that never masked a nibble off.

    Two neighbouring bytes hold the fields a, b, c, d. Modulo 256, `plain` has summed a + 16b and
    c + 16d, and `shifted` has summed b + 16c and d.
    """
    neighbour = (plain.view(U16) >> 4 & 0x00F0).view(U8)
    second = shifted - neighbour
    return plain - (second << 4), second


def look_up(table: Value, nibbles: Value) -> Value:
    return simd.call("llvm.x86.avx2.pshuf.b", simd.join([table, table]), nibbles)


def _pinned(value: Value) -> Value:
    """LLVM would regroup the sums, and run out of registers."""
    return simd.assembly("", "=x,0", value)


def _parities(nibbles: Value) -> Value:
    parts = nibbles.split(nibbles.lanes // LANES)
    return simd.join([look_up(simd.constant(PARITY, U8), part) for part in parts])


def _twice_first_plus_second(pairs: Value) -> Value:
    weights = simd.constant([2, 1] * (LANES // 2), U8)
    return simd.call("llvm.x86.avx2.pmadd.ub.sw", pairs, weights, returns=pairs.view(U16).ir.type)
