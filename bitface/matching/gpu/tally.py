"""Sums up every score between two sets of codes on a GPU."""

from dataclasses import replace

import numpy as np

from bitface._runtime import cuda
from bitface._runtime.progress import tracked
from bitface.matching.gpu.driver import Batch, Ending, batches
from bitface.matching.kernels import tallying
from bitface.matching.kernels.reducers import NO_KEY, ROW_BITS
from bitface.matching.query import Indices, Query

# Within these limits, a probe's squares fit 63 bits and a block's histogram fits 32.
MOST_BITS = 2**16
MOST_PER_IDENTITY = 2**23


def can_tally(query: Query, identities: Indices) -> bool:
    plain = not query.masked and query.probes.n_shifts == 1
    largest = np.bincount(identities).max(initial=0)
    return plain and query.probes.n_bits <= MOST_BITS and 0 < largest <= MOST_PER_IDENTITY


def tally_on_card(
    gpu: int, query: Query, rows: Indices, identities: Indices, mates: Indices, bounds: Indices
) -> tallying.Counts:
    """Count all pairs. The histogram and the sums include the genuine ones.

    The gallery is sorted by `identities`, and `rows` are its numbers before that. `mates` and
    `bounds` are each probe's span of genuine rows and its rival bound, as in `TallyReducer`.
    """
    cuda.gpu_named(f"cuda:{gpu}")
    n_bits, width = query.gallery.n_bits, cuda.padded_width(query.gallery.n_bits)
    run_ends = np.flatnonzero(np.diff(identities, append=-1)) + 1
    is_last = np.zeros(len(rows) // 64 * 64 + 128, np.bool_)  # The kernel reads a word further.
    is_last[run_ends - 1] = True
    spans = mates.take([tallying.START, tallying.STOP], axis=1)
    found = np.tile([0, 0, NO_KEY, 0], (len(mates), 1))  # Sum, squares, best key and rivals.
    with cuda.using(gpu, "The tally") as cupy:
        codes = cupy.zeros((len(rows), width), np.uint8)
        cuda.write_rows(codes, query.gallery.rows)
        query = replace(query, gallery=replace(query.gallery, rows=codes))
        ends = cuda.to_gpu(np.packbits(is_last, bitorder="little"))
        shared = {"numbers": cuda.to_gpu(rows), "histogram": cupy.zeros(8 * width + 1, np.int64)}
        for which in tracked(batches(query.probes), "Scoring pairs"):
            with Batch(query, which, ends, ending=Ending.TALLY) as batch:
                cuts = _cuts(batch, run_ends)
                batch.bounds[: batch.n_probes] = cuda.to_gpu(bounds[which] + 1 << ROW_BITS)
                own = {"cuts": cuts, "starts": spans[which], "found": found[which]}
                arrays = {name: cuda.to_gpu(array) for name, array in own.items()}
                batch.launch(range(len(cuts) - 1), batch.warps_each, **arrays, **shared)
            arrays["found"].get(out=found[which])
        codes.fill(0)  # CuPy does not clear the memory that it frees.
        histogram = shared["histogram"].get()[: n_bits + 1]
    totals = np.zeros((len(found), tallying.N_TOTALS), np.int64)
    totals[:, tallying.SUM], totals[:, tallying.SQUARES_LOW], best, rivals = found.T
    totals[:, tallying.RIVALS] = rivals - (bounds >= 0)  # Less the probe's own identity.
    return tallying.Counts(histogram[None], totals, best)


def _cuts(batch: Batch, run_ends: Indices) -> Indices:
    """Stretches of about one length, for a warp each. They hold whole identities."""
    n_rows = int(run_ends[-1])
    n_warps = batch.warps_each * -(-batch.n_tiles // batch.visits_at_once)
    length = min(max(-(-n_rows // n_warps), 8 * batch.tile_rows), MOST_PER_IDENTITY)
    inner = run_ends[run_ends.searchsorted(range(length, n_rows, length))]
    return np.unique(np.r_[0, inner, n_rows])
