"""The reducer behind `nearest` for one set, where a pair is a candidate for both its rows."""

from typing import Any, NamedTuple

from numba import uintp
from numba.cpython.unsafe.numbers import trailing_zeros

from bitface.matching.kernels import simd
from bitface.matching.kernels.reducers import ROW_BITS, add_candidate
from bitface.matching.kernels.simd import I32, I64, Memory, Value, Variable

REFRESH_PROBES = 32  # How often a tile's loosest bound is taken again.
N_HIT_WORDS = 16  # Two for each 64 codes of the largest tile.


class NeighboursReducer(NamedTuple):
    """Keeps candidates as `TopKReducer` does, for the probe and for each later row of the tile.

    The first five arrays cover the whole set. While a scan runs, no other may touch its rows.
    """

    candidates: Any
    counts: Any
    worst: Any  # The key that a candidate has to beat.
    bounds: Any  # With a tile of padding.
    kept: Any
    k: Any
    first_probe: Any
    first_row: Any
    scratch: Any  # The words of hits, then the loosest bound.

    def loosest_bound(self, in_block: Value, first: Value, tile: int) -> Value:
        """The worst score that any row of the tile wants. Bounds only fall, so it may be stale."""
        loosest = self.scratch + 8 * N_HIT_WORDS
        with simd.when((in_block & REFRESH_PROBES - 1).equals(0)):
            bounds = (self.bounds + 4 * (self.first_row + first)).load(I32, tile)
            loosest.store(bounds.maximum(0).reduce("smax"))
        return loosest.load(I64)

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        own, start, bounds = reducer.first_probe + probe, reducer.first_row + first, reducer.bounds
        words = _find_hits(reducer, own, start, scores, n_codes, bound)
        while words:
            word = trailing_zeros(words)
            words &= words - 1
            hits = reducer.scratch[uintp(word)]
            while hits:
                code = 64 * (word >> 1) + trailing_zeros(hits)
                hits &= hits - 1
                other = own if word & 1 else start + code
                owner, score = uintp(own + start + code - other), scores[uintp(code)]
                if score > bounds[owner]:
                    continue
                key = score << ROW_BITS | other
                worst = add_candidate(reducer.candidates, reducer.counts, owner, key, reducer.k)
                worst = reducer.worst[owner] = min(worst, reducer.worst[owner])
                bounds[owner] = worst - other - 1 >> ROW_BITS  # A scan's rows come in rising order.
        return bounds[uintp(own)]


@simd.emitted
def _find_hits(
    reducer: NeighboursReducer,
    own: Value,
    start: Value,
    scores: Memory,
    n_codes: Value,
    bound: Value,
) -> Value:
    """For each 64 codes, write those that the probe wants and those that want the probe.

    Returns a bit for each such word that is not empty, so that few branches depend on the data.
    """
    some_excluded, words = reducer.kept.shape[0] > 0, Variable(simd.constant(0))
    with simd.loop((own + 1 - start).maximum(0) & -64, n_codes, 64) as lane:
        row = (scores + 4 * lane).load(I32, 64)
        theirs = (reducer.bounds + 4 * (start + lane)).load(I32, 64)
        hits = [Variable((row <= bound).bits()), Variable((row <= theirs).bits())]
        with simd.when(some_excluded | (start + lane <= own) | (lane + 64 > n_codes)):
            counted = simd.constant(-1) << (own + 1 - start - lane).maximum(0)
            counted &= simd.constant(-1) >> (lane + 64 - n_codes).maximum(0)
            for side in hits:
                side.value &= counted
            with simd.when(some_excluded):
                hits[0].value &= (reducer.kept + (start + lane >> 3)).load(I64)
                hits[1].value &= 0 - ((reducer.kept + 8 * (own >> 6)).load(I64) >> (own & 63) & 1)
        for number, side in enumerate(hits):
            word = (lane >> 5) + number
            (reducer.scratch + 8 * word).store(side.value)
            words.value |= (~side.value.equals(0)).to(I64) << word
    return words.value
