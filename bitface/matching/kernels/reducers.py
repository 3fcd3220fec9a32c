"""What becomes of a row of scores. Each `take` is compiled by Numba and returns the new bound."""

from typing import Any, NamedTuple

from numba.cpython.unsafe.numbers import trailing_zeros

from bitface.matching.kernels.vectors import I32, Memory, Value, constant, emitted, loop, when

# A candidate is one integer, score above row, so that ties sort by row.
ROW_BITS = 33
# A radius search also packs the probe's number into a match, so its pieces are smaller.
MATCH_ROW_BITS, MATCH_SCORE_BITS = 21, 30
MATCH_PROBE_BITS = 63 - MATCH_ROW_BITS - MATCH_SCORE_BITS


@emitted
def lanes_within(scores: Memory, lane: Value, n_codes: Value, bound: Value) -> Value:
    """A bit for each of the 64 scores from `lane` on that exists and is at most `bound`."""
    present = constant(-1) >> (lane + 64 - n_codes).maximum(0)
    return ((scores + 4 * lane).load(I32, 64) <= bound).bits() & present


@emitted
def _copy_scores(matrix: Memory, cell: Value, scores: Memory, n_codes: Value) -> None:
    target = matrix + 4 * cell
    with loop(0, n_codes - 31, 32) as lane:
        (target + 4 * lane).store((scores + 4 * lane).load(I32, 32))
    whole = n_codes & ~31
    with when(whole < n_codes):
        (target + 4 * whole).copy_from(scores + 4 * whole, 4 * (n_codes - whole))


class Store(NamedTuple):
    """Writes the scores into some rows of a matrix, from column `column` on."""

    matrix: Any
    column: Any

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        cell = probe * reducer.matrix.shape[1] + reducer.column + first
        _copy_scores(reducer.matrix, cell, scores, n_codes)
        return bound


class TopK(NamedTuple):
    """Keeps each probe's best candidates in a max-heap, which starts full of placeholders."""

    heaps: Any
    first_row: Any
    kept: Any  # A bit for each gallery row of the scan, or empty to keep them all.

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        heaps, k = reducer.heaps, reducer.heaps.shape[1]
        for lane in range(0, n_codes, 64):
            hits = lanes_within(scores, lane, n_codes, bound)
            if len(reducer.kept):
                hits &= reducer.kept[(first + lane) >> 6]
            while hits:
                code = lane + trailing_zeros(hits)
                hits &= hits - 1
                if scores[code] > bound:
                    continue
                candidate = scores[code] << ROW_BITS | reducer.first_row + first + code
                parent, child = 0, 1
                while child < k:
                    child += heaps[probe, min(child + 1, k - 1)] > heaps[probe, child]
                    if heaps[probe, child] < candidate:
                        break
                    heaps[probe, parent] = heaps[probe, child]
                    parent, child = child, 2 * child + 1
                heaps[probe, parent] = candidate
                # Rows come in rising order, so a later one must be strictly better.
                bound = min(bound, (heaps[probe, 0] >> ROW_BITS) - 1)
        return bound


class Radius(NamedTuple):
    """Collects every match, and goes on counting them once `matches` is full."""

    matches: Any
    count: Any
    kept: Any

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        count = reducer.count[0]
        for lane in range(0, n_codes, 64):
            hits = lanes_within(scores, lane, n_codes, bound)
            if len(reducer.kept):
                hits &= reducer.kept[(first + lane) >> 6]
            while hits:
                code = lane + trailing_zeros(hits)
                hits &= hits - 1
                if count < len(reducer.matches):
                    match = probe << MATCH_SCORE_BITS | scores[code]
                    reducer.matches[count] = match << MATCH_ROW_BITS | first + code
                count += 1
        reducer.count[0] = count
        return bound
