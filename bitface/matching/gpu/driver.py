"""Chooses the kernel's tile shape, and launches it over a batch of probes."""

import enum
import functools
import math
from importlib import resources
from typing import Any, NamedTuple

import numpy as np

from bitface._runtime import cuda
from bitface._runtime.cuda import GpuArray
from bitface.matching.codes import PackedCodes
from bitface.matching.kernels.reducers import NO_KEY, ROW_BITS
from bitface.matching.query import Query
from bitface.templates.packing import valid_words

BATCH_PROBES = 1 << 14
BATCH_BYTES = 1 << 26  # The most bytes of probes in one batch.
WARPS_PER_MULTIPROCESSOR = 256
WARPS_PER_BLOCK = 4
LAUNCH_BITS = 1 << 47  # Pairs of bits. Ctrl-C waits for one launch: about 60 ms of an H100.


class Pairs(enum.IntEnum):
    """Which gallery rows a probe is compared with. In one set, the probe is itself a row."""

    ALL = 0
    OTHER_ROWS = 1
    LATER_ROWS = 2


class Ending(enum.IntEnum):
    """What the kernel does with its scores."""

    SEARCH = 0
    MATRIX = 1
    TALLY = 2


class TileShape(NamedTuple):
    """The settings that scan.cu is compiled for. Its first lines explain them."""

    slabs: int
    m_tiles: int
    n_tiles: int
    hold: bool
    blocks: int
    masked: int
    pairs: Pairs = Pairs.ALL
    ending: Ending = Ending.SEARCH
    cell: int = 4
    fractions: bool = False

    @property
    def options(self) -> tuple[str, ...]:
        settings = {"row_bits": ROW_BITS, **self._asdict()}
        return "-std=c++17", *(f"-D{name.upper()}={int(n)}" for name, n in settings.items())


def choose_shape(n_probes: int, n_bits: int, masked: bool, gallery_masked: bool) -> TileShape:
    """The shapes that were fastest on an H100. Change them only with timings from a GPU."""
    slabs = cuda.padded_width(n_bits) // cuda.SLAB_BYTES
    if masked:
        shape = TileShape(slabs, 2, 4, slabs <= 2, 2, 1 if gallery_masked else 2)
    elif slabs <= 2:
        shape = TileShape(slabs, 4, 4, True, 3 if slabs == 1 else 2, 0)
    else:
        shape = TileShape(slabs, 2, 8, False, 3, 0)
    return shape._replace(m_tiles=min(shape.m_tiles, -(-n_probes // 16)))


def kernel_source() -> str:
    return resources.files(__package__).joinpath("scan.cu").read_text("utf-8")


@functools.cache
def _kernel(cupy: Any, shape: TileShape) -> Any:
    return cupy.RawKernel(kernel_source(), "scan", shape.options)


def batches(probes: PackedCodes, most: int = BATCH_PROBES) -> list[slice]:
    """The probes in batches of about one size, which is at most `most`."""
    n_probes, fitting = len(probes.rows), BATCH_BYTES // cuda.padded_width(probes.n_bits)
    count = -(-n_probes // max(min(most, fitting, BATCH_PROBES), 1))
    return [slice(n_probes * n // count, n_probes * (n + 1) // count) for n in range(count)]


class Batch:
    """Some probes on the GPU in use, against the whole gallery.

    A search visits the gallery's tiles in a scattered order, so that any stretch of visits is a
    fair sample of it, however it is sorted. `settings` are fields of `TileShape`.
    """

    def __init__(self, query: Query, which: slice, kept: GpuArray | None, **settings: Any) -> None:
        self.cupy, self.query, self.kept = cuda.load_cupy(), query, kept
        probes, gallery = query.probes.select(which), query.gallery
        self.which, self.n_probes = which, len(probes.rows)
        shape = choose_shape(self.n_probes, probes.n_bits, query.masked, gallery.masked)
        self.shape = shape._replace(**settings)
        self.n_groups = -(-self.n_probes // (16 * self.shape.m_tiles))
        self.tile_rows = 8 * self.shape.n_tiles
        self.n_tiles = -(-len(gallery.rows) // self.tile_rows)
        golden_section = int(0.618 * self.n_tiles) if self.shape.ending == Ending.SEARCH else 1
        steps = range(golden_section, 2 * self.n_tiles + 1)
        self.step = next(step for step in steps if math.gcd(step, self.n_tiles) == 1) % self.n_tiles
        multiprocessors = self.cupy.cuda.Device().attributes["MultiProcessorCount"]
        self.warps_each = -(-WARPS_PER_MULTIPROCESSOR * multiprocessors // self.n_groups)

        n_padded, width = 16 * self.shape.m_tiles * self.n_groups, gallery.rows.shape[1]
        tile_bits = n_padded * self.tile_rows * 8 * width * (3 if query.masked else 1)
        self.visits_at_once = max(LAUNCH_BITS // tile_bits, 1)
        self.bounds = self.cupy.full(n_padded, -1, np.int64)  # Padding probes match nothing.
        self.probes = self.cupy.zeros((1 + query.masked, n_padded, width), np.uint8)
        cuda.write_rows(self.probes[0], probes.rows)
        if query.masked:
            valid = valid_words(probes.n_bits)
            every_bit = np.broadcast_to(valid, (self.n_probes, len(valid)))
            cuda.write_rows(self.probes[1], probes.masks if probes.masked else every_bit)

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, *_: object) -> None:
        self.probes.fill(0)  # They may be enrolled templates, and CuPy does not clear freed memory.

    def scan(self, visits: range, bounds: GpuArray, starts: GpuArray) -> tuple[GpuArray, GpuArray]:
        """The keys up to each probe's bound, in no order, and how many each probe has.

        Probe `i` has room from `starts[i]` to `starts[i + 1]`, and its count goes on past that.
        """
        self.bounds[: self.n_probes] = bounds
        found = self.cupy.full(int(starts[-1]), NO_KEY, np.int64)
        counts = self.cupy.zeros(self.n_probes, np.int32)
        first_own = self.which.start * self.query.one_set
        self.launch(
            visits, self.visits_at_once, first_own, starts=starts, found=found, counts=counts
        )
        return found, counts

    def launch(self, visits: range, at_once: int, first_own: int = 0, **arrays: GpuArray) -> None:
        """Run the kernel over `visits`, `at_once` at a time. `arrays` are those of its ending."""
        gallery, null = self.query.gallery, np.uintp(0)
        for first in visits[::at_once]:
            n_visits = min(at_once, visits.stop - first)
            visits_each = -(-n_visits // self.warps_each)
            n_warps = self.n_groups * -(-n_visits // visits_each)
            arguments = (
                *(self.probes[0], self.probes[-1], np.int32(self.n_groups)),
                *(gallery.rows, gallery.masks if gallery.masked else gallery.rows),
                np.int64(len(gallery.rows)),
                *map(np.int32, (first, n_visits, visits_each, self.step, self.query.min_overlap)),
                null if self.kept is None else self.kept,
                self.bounds,
                *(arrays.get(name, null) for name in ("starts", "found", "counts")),
                np.int32(first_own),
                *(arrays.get(name, null) for name in ("cells", "cuts", "numbers", "histogram")),
            )
            grid = (-(-n_warps // WARPS_PER_BLOCK),)
            _kernel(self.cupy, self.shape)(grid, (32 * WARPS_PER_BLOCK,), arguments)
            self.cupy.cuda.get_current_stream().synchronize()
