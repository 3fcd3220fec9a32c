"""What every tile kernel shares: its scratch memory, and the steps that `scan` asks of it."""

import functools
from typing import Any, ClassVar, NamedTuple

from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import I64, U8, U16, Memory, Value, Variable

SLAB_BYTES = 64
# A slab adds less than 1,024 to a kernel's 16-bit sums, so wider codes take several segments.
SEGMENT_SLABS = 64


class Operands(NamedTuple):
    """Rows of bytes, at least `n_bits` wide. Masks with no rows mean that all bits are valid."""

    probes: Any
    probe_masks: Any
    gallery: Any
    gallery_masks: Any
    n_bits: Any
    n_views: Any
    n_shifts: Any  # This many probe rows in turn are one probe, which scores the least of them.
    fractional: Any  # Whether a score is a fraction of the valid bits.
    min_overlap: Any


class Slab(NamedTuple):
    """Up to 64 bytes of each code. Masked codes have three slabs for each such stretch."""

    number: Any
    start: Any
    length: Any
    view: Any  # Which of the three, in a masked scan.
    segment: Any
    opens_segment: Any


class Prefetcher:
    """Fetches the gallery ahead of the scan, a few lines at every step.

    With few probes the scan waits on memory. Asking for a whole tile at once would stall the core,
    and then leave the memory idle while the tile is counted. A core also reads several runs of
    lines much faster than it reads one, so each window of the gallery is fetched as four runs.
    """

    def __init__(self, plan: Memory, runs: int = 4, run_bytes: int = 16384, level: int = 2) -> None:
        self._runs, self._run_bytes, self._level = runs, run_bytes, level
        self._window, self._stride = runs * run_bytes, runs * simd.CACHE_LINE  # A line of each run.
        self._next, self._end, self._step, self._codes, self._masks = (
            plan + 8 * field for field in range(5)
        )

    def plan(self, codes: Memory, masks: Memory, start: Value, size: Value, steps: Value) -> None:
        """Share `size` bytes, a window on from `start`, among the next calls of `step`."""
        self._next.store(start + self._window & -self._stride)
        self._end.store(start + self._window + size & -self._stride)
        self._step.store((size // self._stride + steps - 1) // steps * self._stride)
        self._codes.store(codes.address)
        self._masks.store((masks.shape[0] > 0).where(masks.address, 0))

    def step(self) -> None:
        start, end = self._next.load(I64), self._end.load(I64)
        with simd.when(start < end):
            stop = end.minimum(start + self._step.load(I64))
            codes, masks = self._codes.load(I64), self._masks.load(I64)
            with simd.loop(start, stop, self._stride) as place:
                offset = (place & -self._window) + (place & self._window - 1) // self._runs
                self._fetch_from_each_run(codes + offset)
                with simd.when(~masks.equals(0)):
                    self._fetch_from_each_run(masks + offset)
            self._next.store(stop)

    def _fetch_from_each_run(self, address: Value) -> None:
        for run in range(self._runs):
            (Memory.at(address) + run * self._run_bytes).prefetch(self._level)


class _Fields(NamedTuple):
    scratch: Any
    block: Any  # How many probes the scratch has room for.
    n_slabs: Any
    n_segments: Any


class TileKernel(_Fields):
    """Counts differing bits between a block of probes and a tile of gallery codes.

    From Python it holds an array and three integers. Its other methods emit code, and see those
    fields as run-time values. A pair's distance within a segment is the kernel's sum for the
    pair plus the probe's `offset`.
    """

    TILE: ClassVar[int]  # Gallery codes at a time.
    SPREAD: ClassVar[int] = 1  # Each column has room to grow to this many times its size.
    GROUP: ClassVar[int] = 1  # Probes that one `accumulate` serves.
    BLOCK: ClassVar[int] = 256  # Probes that share a transposed slab, at most.
    PROGRAM_BYTES: ClassVar[int]  # What `prepare` makes of one probe's slab.
    OWN_BYTES: ClassVar[int] = 0
    BYTES_PER_NS: ClassVar[int]  # Rough speed on one core, to size the pieces of work.
    LOADED_BYTES_PER_NS: ClassVar[int] = 16  # Likewise, to fetch and rearrange the gallery.
    # The prefetcher's steps for each 16 bytes of `load`, and for each `accumulate`.
    LOAD_STEPS: ClassVar[int] = 0
    COUNT_STEPS: ClassVar[int] = 1

    @property
    def prefetcher(self) -> Prefetcher:
        return Prefetcher(self.region("prefetch"))

    def start(self) -> None:
        """Fill the kernel's constant tables."""

    def prepare(self, slab: Slab, probe: Value, code: Value) -> Value:
        """Write the program for a probe's 64 bytes, and return what it adds to the offset."""
        raise NotImplementedError

    def load(self, slab: Slab) -> None:
        """Turn the transposed slab in `columns` into the kernel's own form."""

    def accumulate(self, slab: Slab, probe: Value) -> None:
        """Add the loaded slab to the sums of the group that starts at `probe`."""
        raise NotImplementedError

    def reaches(self, probe: Value, limit: Value) -> Value:
        """Whether any sum of the probe's first segment is at most `limit`, a 16-bit number."""
        parts = self.sums(0, probe).load(U16, self.TILE).split(2 * self.TILE // simd.VECTOR_BYTES)
        return (functools.reduce(Value.minimum, parts) <= limit).any()

    def read_sums(self, segment: Value | int, probe: Value) -> Value:
        """The probe's sums, a 16-bit lane for each code."""
        return self.sums(segment, probe).load(U16, self.TILE)

    def add_sums(self, slab: Slab, probe: Value, counts: Value) -> None:
        self.add_counts(slab, self.sums(slab.segment, probe), counts)

    def add_counts(self, slab: Slab, sums: Memory, counts: Value) -> None:
        """Add a slab's counts to its segment's sums."""
        total = Variable(counts)
        with simd.when(slab.opens_segment.equals(0)):
            total.value += sums.load(U16, self.TILE)
        sums.store(total.value)

    def column(self, position: Value | int, columns: Memory | None = None) -> Memory:
        """One byte of each code of the tile."""
        return (columns or self.region("columns")) + position * (self.SPREAD * self.TILE)

    def popcounts(self, length: Value, xor_with: Memory | None = None) -> Value:
        """For each code, the set bits of its slab, after an XOR with the given bytes."""
        total = Variable(simd.zeros(U16, self.TILE))
        # 31 counts of up to 8 fit a byte. 22 at a time cuts a slab evenly.
        with simd.loop(0, length, 22) as start:
            counts = Variable(simd.zeros(U8, self.TILE))
            with simd.loop(start, length.minimum(start + 22)) as position:
                column = self.column(position).load(U8, self.TILE)
                if xor_with is not None:
                    column ^= (xor_with + position).load(U8)
                counts.value += column.popcount()
            total.value += counts.value.to(U16)
        return total.value

    def program(self, slab: Slab, probe: Value) -> Memory:
        return self.region("programs") + (slab.number * self.block + probe) * self.PROGRAM_BYTES

    def sums(self, segment: Value | int, probe: Value) -> Memory:
        # With one slab nothing carries over, so probes reuse a slot that stays in the L1 cache.
        slot = probe & self.n_slabs.equals(1).where(self.GROUP - 1, -1)
        return self.region("sums") + (slot * self.n_segments + segment) * (2 * self.TILE)

    def mask_weights(self, segment: Value) -> Memory:
        """Each code's valid bits, which a pair of segments shares."""
        return self.region("mask_weights") + (segment & ~1) * (2 * self.TILE)

    def offset(self, segment: Value | int, probe: Value) -> Memory:
        return self.region("offsets") + (probe * self.n_segments + segment) * (I64.width // 8)

    def region(self, name: str) -> Memory:
        sizes = self.region_sizes(*self[1:])
        earlier = list(sizes.values())[: list(sizes).index(name)]
        return sum(earlier, start=self.scratch + self.scratch.gap_to(simd.CACHE_LINE))

    @classmethod
    def region_sizes(cls, block: Any, n_slabs: Any, n_segments: Any) -> dict[str, Any]:
        """The map of the scratch memory: each region in order, with its bytes."""
        slab, row = SLAB_BYTES * cls.TILE * cls.SPREAD, 2 * cls.TILE
        return {
            "scores": 4 * cls.TILE,  # One probe's int32 scores, which the reducer takes.
            "least": 4 * cls.TILE,  # The least scores of a probe's shifts so far.
            "prefetch": simd.CACHE_LINE,  # The prefetcher's plan.
            "columns": slab,  # The slab that is being counted.
            "own": cls.OWN_BYTES,  # What only this kernel keeps. Its class names the parts.
            "code_columns": slab,  # With masks: the codes that each view is made from,
            "mask_columns": slab,  # and their masks.
            "staging": SLAB_BYTES * simd.VECTOR_BYTES,  # Copies that last for one step.
            "distances": n_segments * row,  # One probe's 16-bit distances.
            "mask_weights": n_segments * row,  # Each gallery code's valid bits.
            "sums": block * n_segments * row,  # Each probe's 16-bit sum for each code.
            "programs": block * n_slabs * cls.PROGRAM_BYTES,
            "offsets": block * n_segments * 8,  # What turns a probe's sums into distances.
        }

    @classmethod
    def scratch_bytes(cls, block: int, n_slabs: int, n_segments: int) -> int:
        return simd.CACHE_LINE + sum(cls.region_sizes(block, n_slabs, n_segments).values())
