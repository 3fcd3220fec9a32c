"""Chooses a tile kernel for a job, cuts the job into pieces, and scans them."""

import functools
import itertools
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import slices, thread_count
from bitface.matching.kernels.avx2 import Avx2Kernel
from bitface.matching.kernels.avx512 import Avx512Kernel
from bitface.matching.kernels.few_probes import FewProbesKernel
from bitface.matching.kernels.generic import GenericKernel
from bitface.matching.kernels.scan import compiled_scan, count_slabs
from bitface.matching.kernels.simd import HAS_AVX2, HAS_AVX512, HAS_BYTE_POPCOUNT
from bitface.matching.kernels.slabs import MASKED_VIEWS
from bitface.matching.kernels.tiles import Operands, TileKernel
from bitface.matching.query import Query

PIECE_NS = 40e6  # Short enough for Ctrl-C and progress.
INLINE_NS = 100e3  # Waking a thread costs about this much.
SCRATCH_BYTES = 8 << 20  # For each thread's block of probes.
COPY_BYTES = 4 << 20  # The most that a thread copies of a non-contiguous input.
ROW_STEP = 512  # A whole tile of any kernel.
# One set is cut into this many strips. Each strip scores its whole square on the diagonal, so
# narrow strips waste less.
STRIPS = 128

_NO_BOUNDS = np.empty(0, np.int32)


class Piece(NamedTuple):
    probes: slice
    gallery: slice

    @property
    def n_probes(self) -> int:
        return self.probes.stop - self.probes.start

    @property
    def n_gallery(self) -> int:
        return self.gallery.stop - self.gallery.start


def choose_kernel(n_probes: int, n_gallery: int, n_bits: int) -> type[TileKernel]:
    """The faster kernels first rearrange both sides, which pays only if each has enough codes."""
    most_few = 6 if HAS_BYTE_POPCOUNT and 512 <= n_bits <= 2048 else min(3, (n_bits + 63) // 128)
    if n_probes <= most_few:
        return FewProbesKernel
    if HAS_AVX512 and n_probes >= 8 and n_gallery >= 768:
        return Avx512Kernel
    return Avx2Kernel if HAS_AVX2 and not HAS_BYTE_POPCOUNT else GenericKernel


class Job:
    """Every probe against every gallery code, on the processor."""

    kernel: Any

    def __init__(self, query: Query, fractional: bool) -> None:
        self.query, self.fractional = query, fractional
        probes, gallery, n_shifts = query.probes, query.gallery, query.probes.n_shifts
        self.n_bits, self.masked = probes.n_bits, query.masked
        self.kernel = choose_kernel(len(probes.rows) * n_shifts, len(gallery.rows), self.n_bits)
        settings = _settings(self.kernel, self.n_bits, self.masked, n_shifts)
        self.block, self.code_bytes, self.pair_ns = settings
        if n_shifts > 1:  # A block holds all of a probe's shifts, however many.
            n_bytes = 4 * _scratch_shape(self.kernel, n_shifts, self.n_bits, self.masked)[0]
            check_fits(n_bytes, f"A probe with {n_shifts:,} shifts", "Use a smaller by=.")

    def pieces(
        self, pair_ns: float, max_probes: int = 2**62, max_rows: int = 2**62, min_rows: int = 1
    ) -> list[Piece]:
        """Split the probes, the gallery or both. `pair_ns` is the reducer's time for a pair."""
        n_probes, n_gallery = len(self.query.probes.rows), len(self.query.gallery.rows)
        if not (n_probes and n_gallery):
            return []
        n_bytes, pair_ns = self.code_bytes, pair_ns + self.pair_ns
        row_ns = n_bytes / self.kernel.LOADED_BYTES_PER_NS
        probe_ns = max(n_gallery, self.kernel.TILE) * pair_ns + row_ns
        if not self.query.probes.rows.flags.c_contiguous:
            max_probes = min(max_probes, COPY_BYTES // n_bytes + 1)
        if not self.query.gallery.rows.flags.c_contiguous:
            max_rows = min(max_rows, COPY_BYTES // n_bytes)
        total_ns = n_probes * probe_ns + n_gallery * row_ns
        if total_ns < 2 * INLINE_NS and n_probes <= max_probes and n_gallery <= max_rows:
            return [Piece(slice(0, n_probes), slice(0, n_gallery))]

        workers = self._workers(total_ns)
        n_groups = -(-n_probes // min(max(self.block, int(PIECE_NS / probe_ns)), max_probes))
        # Splitting the probes repeats the gallery's rearranging. Splitting the gallery repeats
        # the probes' rearranging and the start of each search, when every row is a candidate.
        many_probes = n_probes >= workers * min(self.block // 2, n_gallery // 256 + 1)
        if many_probes or n_gallery < workers * min_rows:
            n_groups = _round_up(n_groups, workers)
        group = -(-n_probes // n_groups)
        if self.query.probes.n_shifts == 1:
            group = min(_round_up(group, self.kernel.GROUP), max_probes)
        n_ranges = max(
            int(n_gallery * (group * pair_ns + row_ns) / PIECE_NS) + 1,
            -(-n_gallery // max(max_rows // ROW_STEP * ROW_STEP, ROW_STEP)),
        )
        if n_groups % workers:
            n_ranges = _round_up(n_ranges, workers)
        rows = _round_up(max(-(-n_gallery // n_ranges), min_rows), ROW_STEP)
        ranges = itertools.product(slices(n_gallery, rows), slices(n_probes, group))
        return [Piece(probes, gallery) for gallery, probes in ranges]

    def upper_pieces(self, pair_ns: float, max_probes: int = 2**62) -> list[Piece]:
        """For one set: pieces that cover the diagonal and the pairs above it, and few others."""
        strip = max(len(self.query.probes.rows) // STRIPS, self.block)
        return above_diagonal(self.pieces(pair_ns, min(strip, max_probes)))

    def band_pairs(self, pair_ns: float) -> list[Piece]:
        """For one set: each band of rows with itself, and then with each later band.

        They come in the rounds of a tournament, so pieces that run together share no band.
        """
        n_rows, pair_ns = len(self.query.gallery.rows), pair_ns + self.pair_ns
        workers = self._workers(n_rows**2 * pair_ns / 2)
        widest = (2 * PIECE_NS / pair_ns) ** 0.5
        if not self.query.gallery.rows.flags.c_contiguous:
            widest = min(widest, COPY_BYTES / self.code_bytes)
        n_bands = _round_up(int(n_rows / widest) + 1, 2 * workers if workers > 1 else 1)
        bands = slices(n_rows, _round_up(-(-n_rows // n_bands), 64))
        last = _round_up(len(bands), 2) - 1

        def round_of(pair: tuple[int, int]) -> int:
            return (2 * pair[0] if pair[1] == last else sum(pair)) % last

        pairs = sorted(itertools.combinations(range(len(bands)), 2), key=round_of)
        return [Piece(band, band) for band in bands] + [Piece(bands[a], bands[b]) for a, b in pairs]

    def _workers(self, total_ns: float) -> int:
        return max(1, min(thread_count(self.query.threads), int(total_ns / INLINE_NS)))

    def strips(self, piece: Piece) -> list[Piece]:
        """A piece of one set, without most of what lies below the diagonal."""
        if piece.probes != piece.gallery:
            return [piece]
        groups = slices(piece.probes.stop, self.block, start=piece.probes.start)
        return above_diagonal(Piece(rows, piece.gallery) for rows in groups)

    def scan(self, piece: Piece, reducer: Any, bounds: NDArray[np.int32] = _NO_BOUNDS) -> None:
        """Feed one piece to a reducer, which numbers probes and rows from the piece's start."""
        probes, gallery = self.query.probes, self.query.gallery
        n_shifts = probes.n_shifts
        operands = Operands(
            _bytes(probes.rows[piece.probes], n_shifts),
            _bytes(probes.masks[piece.probes], n_shifts) if probes.masked else probes.masks,
            _bytes(gallery.rows[piece.gallery]),
            _bytes(gallery.masks[piece.gallery]) if gallery.masked else gallery.masks,
            self.n_bits,
            MASKED_VIEWS if self.masked else 1,
            n_shifts,
            int(self.fractional),
            self.query.min_overlap,
        )
        block = min(self.block * n_shifts, len(operands.probes))
        size, shape = _scratch_shape(self.kernel, block, self.n_bits, self.masked)
        kernel = self.kernel(np.empty(size, np.int32), *shape)
        arguments = kernel, reducer, operands, bounds
        compiled_scan(*arguments)(*arguments)


def above_diagonal(pieces: Iterable[Piece]) -> list[Piece]:
    """Each piece from its first probe's own row on, or from the word of `kept` that holds it."""
    return [
        Piece(probes, slice(max(rows.start, probes.start & -64), rows.stop))
        for probes, rows in pieces
        if probes.start < rows.stop
    ]


def _bytes(rows: np.ndarray, n_shifts: int = 1) -> NDArray[np.uint8]:
    view = np.ascontiguousarray(rows)
    view = view if view.itemsize == 1 else view.view(np.uint8)
    return view if n_shifts == 1 else view.reshape(len(view) * n_shifts, -1)


@functools.lru_cache(64)
def _scratch_shape(
    kernel: Any, block: int, n_bits: int, masked: bool
) -> tuple[int, tuple[int, ...]]:
    shape = _round_up(block, kernel.GROUP), *count_slabs(n_bits, masked)
    return kernel.scratch_bytes(*shape) // 4 + 1, shape


@functools.lru_cache(64)
def _settings(kernel: Any, n_bits: int, masked: bool, n_shifts: int) -> tuple[int, int, float]:
    """The probes in a job's blocks, and the bytes and the time that a pair takes."""
    one, two = (kernel.scratch_bytes(block, *count_slabs(n_bits, masked)) for block in (1, 2))
    block = _round_up(min(SCRATCH_BYTES // (two - one) + 1, kernel.BLOCK), kernel.GROUP)
    n_bytes = (n_bits // 8 + 8) * (MASKED_VIEWS if masked else 1)
    return -(-block // n_shifts), n_bytes, n_shifts * n_bytes / kernel.BYTES_PER_NS


def _round_up(number: int, step: int) -> int:
    return -(-number // step) * step
