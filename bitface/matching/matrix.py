"""Every distance: whole matrices, and pairs row by row."""

import contextlib
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from bitface._runtime.cuda import in_library_of
from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import parallel_map
from bitface.errors import InputError
from bitface.matching.codes import ONE_SET, CodesLike, Distances, OneSet, ProbesLike
from bitface.matching.driver import Job, Piece
from bitface.matching.gpu.arguments import beside, device_of, on_host
from bitface.matching.gpu.matrix import fill_matrix, matrix_on_card
from bitface.matching.kernels.reducers import MatrixReducer
from bitface.matching.query import Query, checked_overlap, checked_query
from bitface.matching.shifts import Shifted
from bitface.templates import Templates

INT32 = np.dtype(np.int32)
CACHED_CELLS = 1 << 22
STORE_NS, LARGE_STORE_NS = 0.05, 0.5  # To write a cell, in the cache and beyond it.
MIRROR_NS = 1.0  # To copy a cell across the diagonal. For narrow codes, counting again is quicker.
MIRRORED_AT_ONCE = 256
SMALL_NS, WHOLE = 5e3, Piece(slice(None), slice(None))  # So small a job is not worth planning.
HUGE_PAGE = 2 << 20
PAIRED_WORDS = 1 << 15  # At a time, so that temporaries stay in the cache.


def hamming(
    probes: ProbesLike,
    gallery: CodesLike | OneSet = ONE_SET,
    out: NDArray[np.integer] | None = None,
    *,
    dtype: DTypeLike | None = None,
    threads: int | None = None,
) -> NDArray[np.integer]:
    """Count the differing bits between each probe and each gallery code.

    With masks, only bits that are valid in both codes count. The work runs where the gallery is:
    on the processor, or on a GPU.

    Args:
        probes: Templates, packed uint8 or uint64 rows of shape `(n_probes, width)`, or `shifted`
            codes.
        gallery: Templates, or packed rows of shape `(n_gallery, width)`. Leave it out to match the
            probes with themselves.
        out: a C-contiguous array of the answer's shape, to write into. It is on the host, or on
            the gallery's GPU.
        dtype: an integer type that holds the number of bits. By default that of `out`, or int32.
        threads: the most threads to use. None means one for each core.

    Returns:
        The distances in bits, of shape `(n_probes, n_gallery)`, in `out` if that is given. If the
        probes are on a GPU, so is the answer.

    Raises:
        InputError: if the codes cannot be compared, or the matrix does not fit in memory.

    >>> bitface.hamming(np.array([[0b0000], [0b0111]], np.uint8), dtype=np.uint8)
    array([[0, 3],
           [3, 0]], dtype=uint8)
    """
    query = checked_query(probes, gallery, threads)
    if dtype is None:
        dtype = INT32 if out is None else str(getattr(out, "dtype", INT32)).removeprefix("torch.")
    return _matrix(probes, query, _checked_dtype(dtype, query.probes.n_bits), out, fractional=False)


def fractional_hamming(
    probes: Templates | Shifted,
    gallery: Templates | OneSet = ONE_SET,
    *,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> NDArray[np.float32]:
    """Divide each pair's differing bits by the bits that are valid in both codes.

    The work runs where the gallery is: on the processor, or on a GPU.

    Args:
        probes: Templates, with or without masks, or `shifted` codes.
        gallery: Templates of the same number of bits. Leave it out to match the probes with
            themselves.
        min_overlap: a pair that shares fewer valid bits than this scores 1.0. The default is a
            quarter of the bits. For short codes it is 64 bits or half of them, whichever is fewer.
        threads: the most threads to use. None means one for each core.

    Returns:
        Fractions from 0 to 1, as float32 of shape `(n_probes, n_gallery)`. If the probes are on a
        GPU, so is the answer.

    Raises:
        InputError: if the codes cannot be compared, or the matrix does not fit in memory.

    >>> probe = bitface.pack([1, 1, 0, 0, 1], mask=[1, 1, 1, 1, 0])
    >>> bitface.fractional_hamming(probe, bitface.pack([1, 0, 0, 0, 0])).tolist()
    [[0.25]]
    """
    first = probes.every_shift if isinstance(probes, Shifted) else probes
    if not isinstance(gallery, Shifted | None):  # Other checks refuse these, with better messages.
        _require_templates(first, first if gallery is ONE_SET else gallery, "fractional_hamming")
    query = checked_query(probes, gallery, threads, min_overlap)
    return _matrix(probes, query, INT32, out=None, fractional=True).view(np.float32)


def paired_distances(
    first: Templates,
    second: Templates,
    *,
    min_overlap: int | None = None,
    threads: int | None = None,
) -> Distances:
    """Score each row of `first` against the same row of `second`.

    Args:
        first: `n` Templates.
        second: `n` Templates of the same number of bits.
        min_overlap: with masks, a pair that shares fewer valid bits than this scores 1.0. The
            default is a quarter of the bits, and more for short codes.
        threads: the most threads to use. None means one for each core.

    Returns:
        `n` distances in int32 bits. If either side has masks, float32 fractions of the valid bits.

    Raises:
        InputError: if the two sides differ in length, width or system.

    >>> from bitface.matching import paired_distances
    >>> paired_distances(bitface.pack([[0, 0], [0, 0]]), bitface.pack([[0, 1], [1, 1]])).tolist()
    [1, 2]
    """
    _require_templates(first, second, "paired_distances")
    first.check_comparable(second)
    if len(first) != len(second):
        raise InputError(f"Pairs need as many rows on each side: {len(first)} and {len(second)}.")
    n_bits = first.n_bits or second.n_bits or 1
    first, second = on_host(first).at_width(n_bits), on_host(second).at_width(n_bits)
    least = checked_overlap(min_overlap, n_bits)
    step = PAIRED_WORDS // first.words.shape[1] + 1

    def count(words: NDArray[np.uint64]) -> NDArray[np.int32]:
        return np.bitwise_count(words).sum(axis=1, dtype=np.int32)

    def score(start: int) -> np.ndarray:
        a, b = first[start : start + step], second[start : start + step]
        if a.mask is None and b.mask is None:
            return count(a.words ^ b.words)
        both = a.mask_words() & b.mask_words()
        differing, valid = count((a.words ^ b.words) & both), count(both)
        return np.divide(differing, valid, np.ones(len(a), np.float32), where=valid >= least)

    return np.concatenate(parallel_map(score, range(0, max(len(first), 1), step), threads))


def _matrix(probes: Any, query: Query, dtype: np.dtype, out: Any, fractional: bool) -> Any:
    """Chooses where the matrix is kept, and what fills it. Fractions are held as int32."""
    rows: Any = query.gallery.rows
    if isinstance(rows, np.ndarray):
        matrix = _matrix_on_host(query, dtype, out)
        _fill(query, np.asarray(matrix), fractional)
    elif device_of(out) is not None or (out is None and device_of(probes) == rows.device.id):
        matrix = matrix_on_card(query, dtype, out)
        fill_matrix(query, matrix, fractional)
        return in_library_of(probes, matrix) if out is None else out
    else:
        matrix = _matrix_on_host(query, dtype, out)
        fill_matrix(query, matrix, fractional)
    return beside(probes, (matrix,))[0] if out is None else out


def _fill(query: Query, matrix: np.ndarray, fractional: bool) -> None:
    job = Job(query, fractional)
    if query.threads is None and 0 < matrix.size * job.pair_ns < SMALL_NS:
        return job.scan(WHOLE, MatrixReducer(matrix.view(np.uint8), matrix.itemsize, 0, 0))
    large, dtype = matrix.size > CACHED_CELLS, matrix.dtype
    mirrored = query.one_set and job.pair_ns > MIRROR_NS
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
    parallel_map(fill, cut(LARGE_STORE_NS if large else STORE_NS), query.threads, "Matching")


def _matrix_on_host(query: Query, dtype: np.dtype, out: Any) -> np.ndarray:
    n_rows, n_columns = shape = len(query.probes.rows), len(query.gallery.rows)
    if out is not None:
        _check_out(out, shape, dtype, query)
        return out
    if n_rows * n_columns <= CACHED_CELLS:
        return np.empty(shape, dtype)
    # Starting on a huge page spares hundreds of small page faults at each end.
    n_bytes = dtype.itemsize * n_rows * n_columns
    advice = "Use nearest, within or evaluate_templates, which keep no matrix."
    check_fits(n_bytes, f"A {n_rows:,} × {n_columns:,} matrix", advice)
    memory = np.empty(n_bytes + 2 * HUGE_PAGE, np.uint8)
    start = -memory.ctypes.data % HUGE_PAGE
    return memory[start : start + n_bytes].view(dtype).reshape(n_rows, n_columns)


def _checked_dtype(given: Any, n_bits: int) -> np.dtype:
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


def _check_out(out: Any, shape: tuple[int, int], dtype: np.dtype, query: Query) -> None:
    is_writable = isinstance(out, np.ndarray) and out.flags.carray
    if not (is_writable and out.dtype == dtype and out.shape == shape):
        raise InputError(
            f"out must be a writable, C-contiguous {dtype} array of shape {shape}: a NumPy array, "
            "or one on the gallery's GPU."
        )
    codes = query.probes.rows, query.probes.masks, query.gallery.rows, query.gallery.masks
    if any(isinstance(one, np.ndarray) and np.may_share_memory(out, one) for one in codes):
        raise InputError("out shares memory with the codes. Give it an array of its own.")


def _require_templates(first: Any, second: Any, function: str) -> None:
    if not (isinstance(first, Templates) and isinstance(second, Templates)):
        raise InputError(
            f"{function} takes Templates, which know their number of bits. "
            "Use bitface.pack(bits) or Templates.from_packed(codes, n_bits)."
        )
