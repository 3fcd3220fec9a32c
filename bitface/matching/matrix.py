"""Every distance: whole matrices, and pairs row by row."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.matching.codes import CodesLike, checked_codes, checked_overlap
from bitface.matching.driver import Job, Piece, run
from bitface.matching.kernels.reducers import MatrixReducer
from bitface.memory import check_fits
from bitface.parallel import parallel_map
from bitface.templates import Templates

CACHED_CELLS = 1 << 22
STORE_NS, LARGE_STORE_NS = 0.05, 0.5  # To write a cell, in the cache and beyond it.
HUGE_PAGE = 2 << 20
PAIRED_WORDS = 1 << 15  # At a time, so that temporaries stay in the cache.


def hamming(
    probes: CodesLike,
    gallery: CodesLike,
    out: NDArray[np.int32] | None = None,
    *,
    threads: int | None = None,
) -> NDArray[np.int32]:
    """The number of differing bits between each probe and each gallery code.

    With masks, only bits that are valid in both count. Returns int32, `(n_probes, n_gallery)`.
    """
    return _matrix(Job(*checked_codes(probes, gallery), fractional=False), out, threads)


def fractional_hamming(
    probes: Templates,
    gallery: Templates,
    *,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> NDArray[np.float32]:
    """Differing bits divided by the bits valid in both, as float32 `(n_probes, n_gallery)`.

    A pair that shares fewer than `min_overlap` valid bits scores 1.0. The default is a quarter of
    the bits, and for short codes 64 bits or half of them, whichever is fewer.
    """
    _require_templates(probes, gallery, "fractional_hamming")
    job = Job(*checked_codes(probes, gallery), fractional=True, min_overlap=min_overlap)
    return _matrix(job, None, threads).view(np.float32)


def paired_distances(
    first: Templates,
    second: Templates,
    *,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """Row i against row i: as `hamming`, or as `fractional_hamming` if either side has masks."""
    _require_templates(first, second, "paired_distances")
    first.check_comparable(second)
    if len(first) != len(second):
        raise InputError(f"Pairs need as many rows on each side: {len(first)} and {len(second)}.")
    n_bits = first.n_bits or second.n_bits or 1
    first, second = first.at_width(n_bits), second.at_width(n_bits)
    least = checked_overlap(min_overlap, n_bits)
    step = PAIRED_WORDS // first.words.shape[1] + 1

    def count(words: NDArray[np.uint64]) -> NDArray[np.int32]:
        return np.bitwise_count(words).sum(axis=1, dtype=np.int32)

    def score(start: int) -> NDArray[Any]:
        a, b = first[start : start + step], second[start : start + step]
        if a.mask is None and b.mask is None:
            return count(a.words ^ b.words)
        both = a.mask_words() & b.mask_words()
        differing, valid = count((a.words ^ b.words) & both), count(both)
        return np.divide(differing, valid, np.ones(len(a), np.float32), where=valid >= least)

    return np.concatenate(parallel_map(score, range(0, max(len(first), 1), step), threads))


def _matrix(job: Job, out: NDArray[np.int32] | None, threads: int | None) -> NDArray[np.int32]:
    shape = len(job.probes.rows), len(job.gallery.rows)
    large = shape[0] * shape[1] > CACHED_CELLS
    if out is not None:
        _check_out(out, shape, job)
    else:
        out = _new_large_matrix(*shape) if large else np.empty(shape, np.int32)
    matrix = np.asarray(out)
    if large and job.n_bits <= 1024:
        # The system clears each new page. With few rows under way, it is still in the cache.
        job.block = min(job.block, 64)

    def fill(piece: Piece) -> None:
        job.scan(piece, MatrixReducer(matrix[piece.probes], piece.gallery.start, int(large)))

    run(fill, job.pieces(threads, LARGE_STORE_NS if large else STORE_NS), threads, "Matching")
    return out


def _new_large_matrix(n_rows: int, n_columns: int) -> NDArray[np.int32]:
    """Starts on a huge page, which spares hundreds of small page faults at each end."""
    advice = "Use nearest, within or evaluate_templates, which keep no matrix."
    check_fits(4 * n_rows * n_columns, f"A {n_rows:,} × {n_columns:,} matrix", advice)
    cells = np.empty(n_rows * n_columns + 2 * HUGE_PAGE // 4, np.int32)
    start = -cells.ctypes.data % HUGE_PAGE // 4
    return cells[start : start + n_rows * n_columns].reshape(n_rows, n_columns)


def _check_out(out: Any, shape: tuple[int, int], job: Job) -> None:
    if not (
        isinstance(out, np.ndarray)
        and out.dtype == np.int32
        and out.shape == shape
        and out.flags.carray
    ):
        raise InputError(f"out must be a writable, C-contiguous int32 array of shape {shape}.")
    if any(np.may_share_memory(out, array) for array in (*job.probes[:2], *job.gallery[:2])):
        raise InputError("out shares memory with the codes. Give it an array of its own.")


def _require_templates(first: Any, second: Any, function: str) -> None:
    if not (isinstance(first, Templates) and isinstance(second, Templates)):
        raise InputError(
            f"{function} takes Templates, which know their number of bits. "
            "Use bitface.pack(bits) or Templates.from_packed(codes, n_bits)."
        )
