"""What becomes of a row of scores. Each `take` is compiled by Numba and returns the new bound."""

from typing import Any, NamedTuple

from numba import uintp
from numba.cpython.unsafe.numbers import trailing_zeros

from bitface._runtime.jit import inlined
from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import I32, I64, U8, U16, Memory, Value, Variable

# A candidate's key is one integer, score above row, so that ties sort by row.
ROW_BITS = 33
NO_KEY = 2**63 - 1  # Sorts after every key.

PREFETCH_ROWS = 4
MOST_SORTED = 16
SORTED_LANES = simd.VECTOR_BYTES // 8
BISECTIONS = 5
BISECTION_COST = 64  # A bisection takes as long as adding this many candidates.


def _lanes_within(scores: Memory, lane: Value, n_codes: Value, bound: Value) -> Value:
    """A bit for each of the 64 scores from `lane` on that exists and is at most `bound`."""
    present = simd.constant(-1) >> (lane + 64 - n_codes).maximum(0)
    return ((scores + 4 * lane).load(I32, 64) <= bound).bits() & present


lanes_within = simd.emitted(_lanes_within)


def candidate_room(k: int, n_rows: int) -> int:
    """How many keys a probe holds while it seeks its best `k` among so many rows."""
    return k + -k % SORTED_LANES if k <= MOST_SORTED else min(2 * k, n_rows + 1)


@simd.emitted
def _insert_key(keys: Memory, key: Value, k: Value) -> Value:
    """Put a key among sorted ones, without branches on the data, and return the `k`th."""
    earlier = Variable(simd.zeros(I64, SORTED_LANES))
    with simd.loop(0, k, SORTED_LANES) as place:
        held = (keys + 8 * place).load(I64, SORTED_LANES)
        moved_up = earlier.value.take(range(SORTED_LANES - 1, 2 * SORTED_LANES - 1), held)
        (keys + 8 * place).store(held.minimum(moved_up.maximum(key)))
        earlier.value = held
    return (keys + 8 * (k - 1)).load(I64)


@inlined
def _select_key(keys: Any, place: int) -> int:
    """Quickselect, without branches on the data. Smaller keys end up before `place`."""
    low, high = 0, len(keys) - 1
    while low < high:
        middle = (low + high) >> 1
        pivot, keys[middle] = keys[middle], keys[high]
        split = low
        for index in range(low, high):
            key = keys[uintp(index)]
            keys[uintp(index)] = keys[uintp(split)]
            keys[uintp(split)] = key
            split += key < pivot
        keys[high], keys[split] = keys[split], pivot
        low = split + 1 if split <= place else low
        high = split - 1 if split >= place else high
    return keys[place]


@inlined
def add_candidate(candidates: Any, counts: Any, owner: int, key: int, k: int) -> int:
    """Add a key to its owner's candidates. Returns a key that the best `k` cannot be above."""
    keys, count = candidates[uintp(owner)], counts[uintp(owner)]
    if k <= MOST_SORTED:
        return _insert_key(keys, key, k)
    keys[uintp(count)] = key
    counts[uintp(owner)] = count + 1 if count + 1 < len(keys) else k
    return NO_KEY if count + 1 < len(keys) else _select_key(keys, k - 1)


class MatrixReducer(NamedTuple):
    """Writes the scores into some rows of a matrix, from column `column` on."""

    matrix: Any  # As bytes, so that one compiled scan serves every type of integer.
    cell_bytes: Any
    column: Any
    # For a matrix larger than the cache: the processor cannot predict rows so far apart.
    fetch_ahead: Any

    def place_for(self, probe: Value, first: Value, tile: int) -> Memory:
        """Where a whole tile's int32 scores go, without passing through `take`."""
        place = self.cell(probe, first)
        ahead = place + PREFETCH_ROWS * self.matrix.shape[1]
        with simd.when(self.fetch_ahead > 0), simd.loop(0, self.cell_bytes * tile, tile) as start:
            for line in range(0, tile, simd.CACHE_LINE):
                (ahead + (start + line)).prefetch()
        return place

    def cell(self, probe: Value, first: Value) -> Memory:
        in_row = self.cell_bytes * (self.column + first)
        return self.matrix + (probe * self.matrix.shape[1] + in_row)

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        _store_scores(reducer, probe, first, scores, n_codes)
        return bound


@simd.emitted
def _store_scores(
    reducer: MatrixReducer, probe: Value, first: Value, scores: Memory, n_codes: Value
) -> None:
    cells, in_vectors = reducer.cell(probe, first), n_codes & -32
    for element in (U8, U16, I32, I64):
        size = element.width // 8
        with simd.when(reducer.cell_bytes.equals(size)):
            for start, stop, lanes in ((0, in_vectors, 32), (in_vectors, n_codes, 0)):
                with simd.loop(start, stop, lanes or 1) as lane:
                    (cells + size * lane).store((scores + 4 * lane).load(I32, lanes).to(element))


class TopKReducer(NamedTuple):
    """Collects each probe's candidates, and cuts them back to the best `k` when its row is full.

    That costs a few instructions for each candidate, where a heap mispredicts at every level.
    For a small `k` it is quicker still to keep them sorted, which also keeps the bound tight.
    """

    candidates: Any
    counts: Any
    k: Any
    first_row: Any
    kept: Any  # A bit for each gallery row of the scan, or empty to keep them all.
    hits: Any  # Scratch: a word for each 64 codes of a tile.

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        words = _find_hits(reducer, first, scores, n_codes, bound)
        while words:
            word = trailing_zeros(words)
            words &= words - 1
            hits = reducer.hits[uintp(word)]
            while hits:
                code = 64 * word + trailing_zeros(hits)
                hits &= hits - 1
                key = scores[uintp(code)] << ROW_BITS | reducer.first_row + first + code
                worst = add_candidate(reducer.candidates, reducer.counts, probe, key, reducer.k)
                if worst < NO_KEY:  # Rows come in rising order, so a later one must be better.
                    bound = min(bound, (worst >> ROW_BITS) - 1)
        return bound


@simd.emitted
def _find_hits(
    reducer: TopKReducer, first: Value, scores: Memory, n_codes: Value, bound: Value
) -> Value:
    """Write the tile's `hits`, and return a bit for each of their words that is not empty.

    Where far more than `k` are within the bound, as in a first tile, bisection finds a tighter one.
    """
    words, n_hits = Variable(simd.constant(0)), Variable(simd.constant(0))

    def mark(limit: Value) -> None:
        words.value = n_hits.value = simd.constant(0)
        with simd.loop(0, n_codes, 64) as lane:
            hits = Variable(_lanes_within(scores, lane, n_codes, limit))
            with simd.when(reducer.kept.shape[0] > 0):
                hits.value &= (reducer.kept + (first + lane >> 3)).load(I64)
            (reducer.hits + (lane >> 3)).store(hits.value)
            words.value |= (~hits.value.equals(0)).to(I64) << (lane >> 6)
            n_hits.value += hits.value.popcount()

    mark(bound)
    with simd.when(n_hits.value > reducer.k + BISECTION_COST):
        least, most = (Variable(scores.load(I32).repeated(16)) for _ in range(2))
        with simd.loop(0, n_codes, 16) as lane:
            present = simd.constant([*range(16)], I32) + lane < n_codes
            row = present.where((scores + 4 * lane).load(I32, 16), least.value)
            least.value, most.value = least.value.minimum(row), most.value.maximum(row)
        low = Variable(least.value.reduce("smin"))
        high = Variable(most.value.reduce("smax").minimum(bound))
        with simd.loop(0, BISECTIONS):
            middle = low.value + high.value >> 1
            mark(middle)
            enough = n_hits.value >= reducer.k
            low.value = enough.where(low.value, high.value.minimum(middle + 1))
            high.value = enough.where(middle, high.value)
        mark(high.value)
    return words.value


class MatchList(NamedTuple):
    """Holds a radius search's matches, and goes on counting them once it is full."""

    matches: Any
    count: Any
    first_row: Any
    probe_shift: Any
    score_shift: Any


@inlined
def add_match(found: MatchList, probe: int, score: int, row: int) -> None:
    count = found.count[0]
    if count < len(found.matches):
        match = probe << found.probe_shift | score << found.score_shift | row
        found.matches[uintp(count)] = match + found.first_row
    found.count[0] = count + 1


class RadiusReducer(NamedTuple):
    """Lists every pair within its probe's bound."""

    found: MatchList
    kept: Any
    diagonal: Any  # Probe `i` takes only the rows after `diagonal + i`.

    def take(reducer, probe: int, first: int, scores: Any, n_codes: int, bound: int) -> int:
        for lane in range(0, n_codes, 64):
            own = reducer.diagonal + probe - first - lane  # It may lie outside these 64 lanes.
            if own >= 63:
                continue
            hits = lanes_within(scores, lane, n_codes, bound) & -1 << max(own + 1, 0)
            hits &= reducer.kept[(first + lane) >> 6] if len(reducer.kept) else -1
            while hits:
                code = lane + trailing_zeros(hits)
                hits &= hits - 1
                add_match(reducer.found, probe, scores[uintp(code)], first + code)
        return bound
