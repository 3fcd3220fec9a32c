"""The reducer behind `tally`: histogram, sums, best score and rank."""

import functools
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from bitface.matching.kernels import simd
from bitface.matching.kernels.reducers import NO_KEY, ROW_BITS, lanes_within
from bitface.matching.kernels.scoring import NO_BOUND
from bitface.matching.kernels.simd import BIT, F32, I32, I64, U16, Memory, Value, Variable

FRACTION_BINS = 65536
# Fractions are summed as whole multiples of 1 / 2**24, so no split of the work changes a result.
FRACTION_SCALE = 2**24
LOW_BITS = 2**32 - 1
EASY_BINS = 2**15  # Four squares of smaller counts add up to less than 2**32.

# The columns of `Counts.totals`.
SUM, SQUARES_LOW, SQUARES_HIGH, RIVALS, OPEN_RUN = range(5)
N_TOTALS = 5
# The columns of `TallyReducer.spans`: the rows to count, less a hole among them.
START, HOLE_START, HOLE_STOP, STOP = range(4)
MOST_COLUMN_PROBES = 2**14  # A square is at most 2**48, so this many fit a column's total.


class Counts(NamedTuple):
    """What a tally adds up."""

    histograms: Any  # Several copies, so that equal scores in a row do not wait on each other.
    totals: Any  # For each probe.
    best: Any  # Each probe's lowest key.

    @classmethod
    def start(cls, n_probes: int, n_bits: int, fractional: bool) -> "Counts":
        n_bins = FRACTION_BINS if fractional else n_bits + 1
        histograms = np.zeros((4 if n_bins < FRACTION_BINS else 1, n_bins), np.int64)
        return cls(histograms, np.zeros((n_probes, N_TOTALS), np.int64), np.full(n_probes, NO_KEY))

    def add(self, other: "Counts", probes: slice = slice(None)) -> None:
        self.histograms[:] += other.histograms
        self.totals[probes] += other.totals
        self.best[probes] = np.minimum(self.best[probes], other.best)


class Columns(NamedTuple):
    """The totals of a piece's gallery rows. In one set, a pair counts for its row too."""

    probes: Any  # For each: its number before sorting, and 1 if it is its identity's first.
    total_bytes: Any  # 4 where the squares fit that, which is faster, or else 8.
    sums: Any  # As bytes.
    squares: Any
    rival_bounds: Any
    rivals: Any
    seen: Any  # A bit for each row that has the current probe's identity as a rival.
    least: Any
    best: Any

    @classmethod
    def start(cls, probes: Any, best: Any, rival_bounds: Any, largest_term: int) -> "Columns":
        """For the rows that have these best keys so far, and these bounds."""
        total_bytes = 4 if len(probes) * largest_term**2 <= LOW_BITS else 8

        def lanes(size: int, dtype: Any, values: Any = ()) -> Any:
            """Whole words of 64 rows, from the start of a cache line."""
            n_bytes = (len(best) + 63 & -64) * size
            memory = np.zeros(n_bytes + simd.CACHE_LINE, np.uint8)
            start = -memory.ctypes.data % simd.CACHE_LINE
            array = memory[start : start + n_bytes].view(dtype)
            array[: len(values)] = values
            return array

        return cls(
            probes,
            total_bytes,
            lanes(total_bytes, np.uint8),
            lanes(total_bytes, np.uint8),
            lanes(4, np.int32, rival_bounds),
            lanes(2, np.uint16),
            lanes(1, np.uint8),
            lanes(4, np.int32, best >> ROW_BITS),
            lanes(8, np.int64, best),
        )

    def add_to(self, totals: Any, best: Any) -> None:
        n_rows, dtype = len(best), np.uint32 if self.total_bytes == 4 else np.int64
        sums, squares = (lanes.view(dtype)[:n_rows] for lanes in (self.sums, self.squares))
        totals[:, SUM] += sums
        totals[:, SQUARES_LOW] += squares & LOW_BITS
        totals[:, SQUARES_HIGH] += squares >> 32
        totals[:, RIVALS] += self.rivals[:n_rows]
        np.minimum(best, self.best[:n_rows], out=best)


NO_COLUMNS = Columns.start(np.empty((0, 2), np.int64), np.empty(0, int), np.empty(0, int), 0)


class TallyReducer(NamedTuple):
    """Counts each probe's scores over a span of a gallery that is sorted by identity."""

    spans: Any  # For each probe.
    # A rival is another identity with a score this good or better. A probe's rank counts its
    # rivals.
    rival_bounds: Any
    run_ends: Any  # A bit for each row that is its identity's last.
    rows: Any  # Each row's number before sorting.
    fractional: Any
    counts: Counts
    columns: Columns

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        spans, best = reducer.spans, reducer.counts.best
        for side in (START, HOLE_STOP):
            start = max(spans[probe, side] - first, 0)
            stop = min(spans[probe, side + 1] - first, n_codes)
            if start >= stop:
                continue
            least = _add_totals(reducer, probe, first, scores, start, stop)
            if least <= best[probe] >> ROW_BITS:
                for lane in range(start, stop, 64):
                    hits = lanes_within(scores, lane, stop, least)
                    while hits:
                        row = reducer.rows[first + lane + trailing_zeros(hits)]
                        hits &= hits - 1
                        best[probe] = min(best[probe], least << ROW_BITS | row)
            _add_to_histograms(reducer, scores, start, stop)
            if len(reducer.columns.probes):
                _add_to_columns(reducer, probe, first, scores, start, stop)
        return bound


@simd.emitted
def _add_totals(
    reducer: TallyReducer, probe: Value, first: Value, scores: Memory, start: Value, stop: Value
) -> Value:
    """Add the scores from `start` to `stop` to the probe's totals, and return the least."""
    totals = [reducer.counts.totals + 8 * (N_TOTALS * probe + column) for column in range(N_TOTALS)]
    rival_bound = (reducer.rival_bounds + 8 * probe).load(I64)
    rivals, open_run = Variable(simd.constant(0)), Variable(totals[OPEN_RUN].load(I64))
    sums, squares = Variable(simd.zeros(I64, 8)), Variable(simd.zeros(I64, 8))
    least = Variable(simd.constant([NO_BOUND] * 16, I32))
    with simd.loop(start & ~63, stop, 64) as word:
        hits = Variable(simd.constant(0))
        # Most words lie wholly inside, and hold counts whose squares fit 32 bits.
        easy = (word >= start) & (word + 64 <= stop)
        easy &= reducer.counts.histograms.shape[1] <= EASY_BINS
        with simd.when(easy):
            row = (scores + 4 * word).load(I32, 64)
            hits.value = (row <= rival_bound).bits()
            least.value = functools.reduce(Value.minimum, row.split(4), least.value)
            for total, terms in ((sums, row), (squares, row * row)):
                pairs = simd.added(terms.split(4)).view(I64)
                total.value += (pairs & LOW_BITS) + (pairs >> 32)
        first_lane, stop_lane = word.maximum(start & ~15), stop.minimum(word + 64)
        with simd.when(~easy), simd.loop(first_lane, stop_lane, 16) as lane:
            lanes = simd.constant([*range(16)], I32) + lane
            inside, score = (lanes >= start) & (lanes < stop), (scores + 4 * lane).load(I32, 16)
            least.value = inside.where(least.value.minimum(score), least.value)
            hits.value |= (inside & (score <= rival_bound)).bits() << (lane - word)
            whole = Variable(score)
            with simd.when(reducer.fractional > 0):
                whole.value = (score.view(F32) * float(FRACTION_SCALE)).to(I32)
            pairs = inside.where(whole.value, 0).view(I64)
            for half in (pairs & LOW_BITS, pairs >> 32):
                sums.value += half
                squares.value += half * half
        # Adding ones along a run carries any hit in it to the run's last bit.
        ends = (reducer.run_ends + (first + word >> 3)).load(I64)
        inner = hits.value & ~ends
        carried = inner + ~ends + open_run.value
        rivals.value += ((carried | hits.value) & ends).popcount()
        open_run.value = (inner | ~ends & ~carried) >> 63
    totals[OPEN_RUN].store(open_run.value)
    square = squares.value.reduce("add")
    additions = sums.value.reduce("add"), square & LOW_BITS, square >> 32, rivals.value
    for total, addition in zip(totals[:OPEN_RUN], additions, strict=True):
        total.store(total.load(I64) + addition)
    return least.value.reduce("smin")


@simd.emitted
def _add_to_columns(
    reducer: TallyReducer, probe: Value, first: Value, scores: Memory, start: Value, stop: Value
) -> None:
    """Add each score to its gallery row's totals."""
    columns = reducer.columns
    row, opens_identity = ((columns.probes + (16 * probe + at)).load(I64) for at in (0, 8))
    with simd.loop(start & -64, stop, 64) as lane:
        score = Variable((scores + 4 * lane).load(I32, 64))
        whole, column = Variable(score.value), first + lane
        with simd.when(reducer.fractional > 0):
            whole.value = (score.value.view(F32) * float(FRACTION_SCALE)).to(I32)
        with simd.when((lane < start) | (lane + 64 > stop)):
            lanes = simd.constant([*range(64)], I32) + lane
            inside = (lanes >= start) & (lanes < stop)
            score.value = inside.where(score.value, NO_BOUND)
            whole.value = inside.where(whole.value, 0)
        for element in (I32, I64):
            size = element.width // 8
            with simd.when(columns.total_bytes.equals(size)):
                term = whole.value.to(element)
                for totals, addition in ((columns.sums, term), (columns.squares, term * term)):
                    cells = totals + size * column
                    cells.store(cells.load(element, 64) + addition)

        seen, rivals = columns.seen + (column >> 3), columns.rivals + 2 * column
        earlier = seen.load(I64) & opens_identity - 1
        hits = (score.value <= (columns.rival_bounds + 4 * column).load(I32, 64)).bits()
        seen.store(earlier | hits)
        rivals.store(rivals.load(U16, 64) + (hits & ~earlier).repeated(1).view(BIT).to(U16))

        least, best = columns.least + 4 * column, columns.best + 8 * column
        improves = score.value <= least.load(I32, 64)
        with simd.when(improves.any()):
            keys, held = score.value.to(I64) << ROW_BITS | row, best.load(I64, 64)
            best.store(improves.where(held.minimum(keys), held))
            least.store(least.load(I32, 64).minimum(score.value))


@simd.emitted
def _add_to_histograms(reducer: TallyReducer, scores: Memory, start: Value, stop: Value) -> None:
    histograms = reducer.counts.histograms
    n_copies, n_bins = histograms.shape
    copies = [histograms + 8 * n_bins * (n_copies - 1).minimum(copy) for copy in range(4)]

    def add(histogram: Memory, bin_number: Value) -> None:
        cell = histogram + 8 * bin_number.to(I64)
        cell.store(cell.load(I64) + 1)

    def add_all(bin_of: Any) -> None:
        in_eights = stop - (stop - start & 7)
        with simd.loop(start, in_eights, 8) as lane:
            for step in range(8):
                add(copies[step % 4], bin_of(scores + 4 * (lane + step)))
        with simd.loop(in_eights, stop) as lane:
            add(copies[0], bin_of(scores + 4 * lane))

    with simd.when(reducer.fractional > 0):
        add_all(lambda score: (score.load(F32) * (FRACTION_BINS - 1.0) + 0.5).to(I32))
    with simd.when(reducer.fractional.equals(0)):
        add_all(lambda score: score.load(I32))
