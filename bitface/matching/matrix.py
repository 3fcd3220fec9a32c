"""Every distance: whole matrices, and pairs row by row."""

import contextlib
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import parallel_map
from bitface.errors import InputError
from bitface.matching.codes import (
    ONE_SET,
    CodesLike,
    OneSet,
    ProbesLike,
    checked_codes,
    checked_overlap,
)
from bitface.matching.driver import Job, Piece, run
from bitface.matching.kernels.reducers import MatrixReducer
from bitface.matching.shifts import Shifted
from bitface.templates import Templates

INT32 = np.dtype(np.int32)
CACHED_CELLS = 1 << 22
STORE_NS, LARGE_STORE_NS = 0.05, 0.5  # To write a cell, in the cache and beyond it.
MIRROR_NS = 1.0  # To copy a cell across the diagonal. Narrow codes are counted again in less.
MIRRORED_AT_ONCE = 256
HUGE_PAGE = 2 << 20
PAIRED_WORDS = 1 << 15  # At a time, so that temporaries stay in the cache.


def hamming(
    probes: ProbesLike,
    gallery: CodesLike | OneSet = ONE_SET,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """The number of differing bits between each probe and each gallery code.

    Returns `(n_probes, n_gallery)`. With no gallery, the probes are matched with themselves. With
    masks, only bits that are valid in both count. `dtype` is any integer type that holds the codes'
    width: by default that of `out`, or else int32.

    `probes` and `gallery` are Templates, or packed uint8 or uint64 rows. `out` is an array to
    write into. `threads` is the most to use, and None means every core.

    >>> bitface.hamming(np.array([[0b0000], [0b0111]], np.uint8), dtype=np.uint8)
    array([[0, 3],
           [3, 0]], dtype=uint8)
    """
    job = Job(*checked_codes(probes, gallery), fractional=False)
    if dtype is None:
        dtype = out.dtype if isinstance(out, np.ndarray) else INT32
    return _matrix(job, gallery is ONE_SET, _checked_dtype(dtype, job.n_bits), out, threads)


def fractional_hamming(
    probes: Templates | Shifted,
    gallery: Templates | OneSet = ONE_SET,
    *,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> NDArray[np.float32]:
    """Differing bits divided by the bits valid in both, as float32 `(n_probes, n_gallery)`.

    A pair that shares fewer than `min_overlap` valid bits scores 1.0. The default is a quarter of
    the bits, and for short codes 64 bits or half of them, whichever is fewer. With no gallery, the
    probes are matched with themselves.

    `probes`, `gallery` and `threads` are as for `hamming`.

    >>> probe = bitface.pack([1, 1, 0, 0, 1], mask=[1, 1, 1, 1, 0])
    >>> bitface.fractional_hamming(probe, bitface.pack([1, 0, 0, 0, 0])).tolist()
    [[0.25]]
    """
    first = probes.every_shift if isinstance(probes, Shifted) else probes
    if not isinstance(gallery, Shifted | None):  # These have messages of their own.
        _require_templates(first, first if gallery is ONE_SET else gallery, "fractional_hamming")
    job = Job(*checked_codes(probes, gallery), fractional=True, min_overlap=min_overlap)
    return _matrix(job, gallery is ONE_SET, INT32, None, threads).view(np.float32)


def paired_distances(
    first: Templates,
    second: Templates,
    *,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """Each row of the Templates `first` against the same row of `second`.

    The distance is as `hamming` gives it, or as `fractional_hamming` if either side has masks.
    `min_overlap` and `threads` are as there.

    >>> from bitface.matching import paired_distances
    >>> paired_distances(bitface.pack([[0, 0], [0, 0]]), bitface.pack([[0, 1], [1, 1]])).tolist()
    [1, 2]
    """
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


def _matrix(
    job: Job, one_set: bool, dtype: np.dtype[Any], out: NDArray[Any] | None, threads: int | None
) -> NDArray[Any]:
    shape = len(job.probes.rows), len(job.gallery.rows)
    large = shape[0] * shape[1] > CACHED_CELLS
    if out is not None:
        _check_out(out, shape, dtype, job)
    else:
        out = _new_large_matrix(*shape, dtype) if large else np.empty(shape, dtype)
    matrix = np.asarray(out)
    mirrored = one_set and job.pair_ns > MIRROR_NS
    if large and job.n_bits <= 1024:
        # The system clears each new page. With few rows under way, it is still in the cache.
        job.block = min(job.block, 64)

    def fill(piece: Piece) -> None:
        rows, first = matrix[piece.probes], piece.gallery.start
        job.scan(piece, MatrixReducer(rows.view(np.uint8), dtype.itemsize, first, int(large)))
        if mirrored:
            for start in range(max(first, piece.probes.stop), piece.gallery.stop, MIRRORED_AT_ONCE):
                columns = slice(start, min(start + MIRRORED_AT_ONCE, piece.gallery.stop))
                matrix[columns, piece.probes] = rows[:, columns].copy().T

    cut = job.upper_pieces if mirrored else job.pieces
    run(fill, cut(threads, LARGE_STORE_NS if large else STORE_NS), threads, "Matching")
    return out


def _new_large_matrix(n_rows: int, n_columns: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Starts on a huge page, which spares hundreds of small page faults at each end."""
    n_bytes = dtype.itemsize * n_rows * n_columns
    advice = "Use nearest, within or evaluate_templates, which keep no matrix."
    check_fits(n_bytes, f"A {n_rows:,} × {n_columns:,} matrix", advice)
    memory = np.empty(n_bytes + 2 * HUGE_PAGE, np.uint8)
    start = -memory.ctypes.data % HUGE_PAGE
    return memory[start : start + n_bytes].view(dtype).reshape(n_rows, n_columns)


def _checked_dtype(given: Any, n_bits: int) -> np.dtype[Any]:
    if given is INT32:
        return INT32
    with contextlib.suppress(TypeError, ValueError):  # It is no type, or no integer.
        given = np.dtype(given)
        if given.isnative and np.iinfo(given).max >= n_bits:
            return given
    raise InputError(
        f"The matrix needs an integer type that holds distances up to {n_bits:,}, such as "
        f"{np.min_scalar_type(n_bits)} or int32, not {given}."
    )


def _check_out(out: Any, shape: tuple[int, int], dtype: np.dtype[Any], job: Job) -> None:
    if not (
        isinstance(out, np.ndarray)
        and out.dtype == dtype
        and out.shape == shape
        and out.flags.carray
    ):
        raise InputError(f"out must be a writable, C-contiguous {dtype} array of shape {shape}.")
    if any(np.may_share_memory(out, array) for array in (*job.probes[:2], *job.gallery[:2])):
        raise InputError("out shares memory with the codes. Give it an array of its own.")


def _require_templates(first: Any, second: Any, function: str) -> None:
    if not (isinstance(first, Templates) and isinstance(second, Templates)):
        raise InputError(
            f"{function} takes Templates, which know their number of bits. "
            "Use bitface.pack(bits) or Templates.from_packed(codes, n_bits)."
        )
