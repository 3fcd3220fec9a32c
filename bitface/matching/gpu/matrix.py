"""Whole matrices on a GPU."""

from dataclasses import replace
from typing import Any

import numpy as np

from bitface._runtime import cuda
from bitface._runtime.progress import tracked
from bitface.errors import InputError
from bitface.matching.codes import PackedCodes
from bitface.matching.gpu.driver import Batch, Ending, batches
from bitface.matching.query import Query

BAND_BYTES = 1 << 28  # What the card holds at a time of a matrix that goes to the host.


def matrix_on_card(query: Query, dtype: np.dtype, out: Any) -> cuda.GpuArray:
    """Room for the matrix on the gallery's GPU: `out`, if that is given and fits."""
    gallery: Any = query.gallery
    gpu, shape = gallery.rows.device.id, (len(query.probes.rows), len(gallery.rows))
    what = f"A {shape[0]:,} × {shape[1]:,} matrix"
    with cuda.using(gpu, what, shape[0] * shape[1] * dtype.itemsize) as cupy:
        if out is None:
            return cupy.empty(shape, dtype)
        matrix = cupy.from_dlpack(out)
        if (matrix.device.id, matrix.dtype, matrix.shape) != (gpu, dtype, shape):
            raise InputError(f"out must be a {dtype} array of shape {shape}, on cuda:{gpu}.")
        if not matrix.flags.c_contiguous or cupy.may_share_memory(matrix, gallery.rows):
            raise InputError("out must be C-contiguous, and share no memory with the codes.")
        return matrix


def fill_matrix(query: Query, matrix: Any, fractions: bool) -> None:
    """Score every pair into `matrix`, which is on the host or on the gallery's GPU."""
    if not matrix.size:
        return
    if not query.masked:  # The kernel divides by this.
        query = replace(query, min_overlap=query.probes.n_bits)
    rows: cuda.GpuArray = query.gallery.rows
    on_host = isinstance(matrix, np.ndarray)
    most = BAND_BYTES // matrix[0].nbytes if on_host else len(matrix)
    settings = {"ending": Ending.MATRIX, "cell": matrix.dtype.itemsize, "fractions": fractions}
    with cuda.using(rows.device.id) as cupy:
        for which in tracked(batches(query.probes, most), "Matching"):
            band = cupy.empty(matrix[which].shape, matrix.dtype) if on_host else matrix[which]
            for shift in range(query.probes.n_shifts):
                shifted = replace(query, probes=_one_shift(query.probes, shift))
                with Batch(shifted, which, None, **settings) as batch:
                    batch.bounds[: batch.n_probes] = 0
                    visits = range(batch.n_tiles)
                    batch.launch(visits, batch.visits_at_once, shift, cells=band.view(np.uint8))
            if on_host:
                band.get(out=matrix[which])


def _one_shift(probes: PackedCodes, shift: int) -> PackedCodes:
    width = probes.rows.shape[1] // probes.n_shifts
    columns = slice(shift * width, (shift + 1) * width)
    return replace(probes, rows=probes.rows[:, columns], masks=probes.masks[:, columns], n_shifts=1)
