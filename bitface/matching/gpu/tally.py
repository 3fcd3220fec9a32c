"""Sums up every score between two sets of codes on a GPU."""

import numpy as np

from bitface._runtime import cuda
from bitface._runtime.progress import progress
from bitface.matching.codes import PackedCodes
from bitface.matching.gpu.driver import Batch, Ending, batches
from bitface.matching.kernels.reducers import ROW_BITS
from bitface.matching.query import NO_KEY, Indices, Query

# Within these limits, a probe's squares fit 63 bits and a block's histogram fits 32.
MOST_BITS = 2**16
MOST_PER_IDENTITY = 2**23


def tally_on_card(
    gpu: int,
    probes: PackedCodes,
    gallery: PackedCodes,
    rows: Indices,
    run_ends: Indices,
    mates: Indices,
    rival_bounds: Indices,
) -> tuple[Indices, Indices]:
    """The histogram of all pairs, and four totals for each probe, which scan.cu describes.

    The gallery has no masks, and is sorted by identity. `rows` are its numbers before that, and
    `run_ends` has the row after each identity's last. `mates` is each probe's span of rows.
    """
    n_rows, width = len(rows), cuda.padded_width(gallery.n_bits)
    is_last = np.zeros(n_rows // 64 * 64 + 128, np.bool_)  # The kernel reads a word further.
    is_last[run_ends - 1] = True
    totals = np.zeros((len(probes.rows), 4), np.int64)
    totals[:, 2] = NO_KEY
    with cuda.using(gpu, "The tally") as cupy, progress("Scoring pairs", len(totals)) as advance:
        codes = cupy.zeros((n_rows, width), np.uint8)
        cuda.write_rows(codes, gallery.rows)
        query = Query(probes, gallery._replace(rows=codes), False, 0, rows[:0], n_rows, False)
        ends = cuda.to_gpu(np.packbits(is_last, bitorder="little"))
        shared = {"numbers": cuda.to_gpu(rows), "histogram": cupy.zeros(8 * width + 1, np.int64)}
        for which in batches(probes):
            with Batch(query, which, ends, ending=Ending.TALLY) as batch:
                cuts = _cuts(batch, run_ends)
                batch.bounds[: batch.n_probes] = cuda.to_gpu(rival_bounds[which] + 1 << ROW_BITS)
                own = {"cuts": cuts, "starts": mates[which], "found": totals[which]}
                arrays = {name: cuda.to_gpu(array) for name, array in own.items()}
                batch.launch(range(len(cuts) - 1), batch.warps_each, **arrays, **shared)
            arrays["found"].get(out=totals[which])
            advance(batch.n_probes)
        codes.fill(0)  # CuPy does not clear the memory that it frees.
        return shared["histogram"].get()[: gallery.n_bits + 1], totals


def _cuts(batch: Batch, run_ends: Indices) -> Indices:
    """Stretches of about one length, for a warp each. They hold whole identities."""
    n_rows = int(run_ends[-1])
    n_warps = batch.warps_each * -(-batch.n_tiles // batch.visits_at_once)
    length = min(max(-(-n_rows // n_warps), 8 * batch.tile_rows), MOST_PER_IDENTITY)
    return np.unique(
        np.r_[0, run_ends[run_ends.searchsorted(range(length, n_rows, length))], n_rows]
    )
