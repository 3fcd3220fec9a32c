"""Counts the distinct values of float32 scores without comparing any two.

A score's key is a 32-bit number that orders as the score does. The key's high half picks a bucket,
which is given the low half. A table of 65,536 counts, which stays in the cache, then counts each
bucket in turn.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.jit import NO_ALLOCATION, inlined, kernel, read_only
from bitface.parallel import parallel_map

Array = NDArray[Any]

HALF = 2**16
SIGN = 2**31
GROUP = 16  # One flag stands for this many counts, so that a sparse bucket is scanned quickly.
STRETCHES = 64


def count_float32(shares: list[list[Array]]) -> tuple[Array, Array]:
    """The distinct scores, as float64, and their counts. A share is some blocks of scores."""
    lows, starts = _into_buckets(shares)
    # Stretches of buckets that hold about as many scores each.
    cuts = np.searchsorted(starts, np.linspace(0, len(lows), STRETCHES + 1))
    stretches = list(pairwise(np.unique(cuts).tolist()))

    places = np.zeros(HALF + 1, np.int64)
    parallel_map(
        lambda buckets: _measure(lows, starts, *buckets, np.full(HALF, -1, np.int32), places[1:]),
        stretches,
    )
    np.cumsum(places, out=places)
    scores, counts = np.empty(places[-1]), np.empty(places[-1], np.int64)

    def write(buckets: tuple[int, int]) -> None:
        table, flags = np.zeros(HALF, np.int64), np.zeros(HALF // GROUP, bool)
        _write(lows, starts, *buckets, table, flags, places, scores, counts)

    parallel_map(write, stretches)
    return scores, counts


def _into_buckets(shares: list[list[Array]]) -> tuple[Array, Array]:
    """The keys' low halves, bucket by bucket, and where each bucket starts."""
    sizes = np.zeros((len(shares), HALF), np.int64)

    def size(share: int) -> None:
        for block in shares[share]:
            _size(_bits(block), sizes[share])

    parallel_map(size, range(len(shares)))
    starts = np.concatenate([[0], sizes.sum(axis=0).cumsum()])
    cursors = starts[:-1] + sizes.cumsum(axis=0) - sizes
    lows = np.empty(starts[-1], np.uint16)

    def deal(share: int) -> None:
        for block in shares[share]:
            _deal(_bits(block), cursors[share], lows)

    parallel_map(deal, range(len(shares)))
    return lows, starts


def _bits(block: Array) -> Array:
    return read_only(np.require(block, requirements=["C", "A", "E"]).reshape(-1).view(np.int32))


@inlined
def _key(bits: int) -> Any:
    """From sign and magnitude to an offset from `SIGN`, which also makes −0 equal to 0."""
    magnitude = bits & (SIGN - 1)
    return np.uint32(SIGN - magnitude if bits < 0 else SIGN + magnitude)


@inlined
def _score(key: int) -> Any:
    return np.uint32(key - SIGN if key >= SIGN else 2 * SIGN - key).view(np.float32)


def _kernel(function: Any) -> Any:
    return kernel(function, **NO_ALLOCATION)


@_kernel
def _size(bits: Array, sizes: Array) -> None:
    for value in bits:
        sizes[np.uint16(_key(value) >> 16)] += 1


@_kernel
def _deal(bits: Array, cursors: Array, lows: Array) -> None:
    for value in bits:
        key = _key(value)
        bucket = np.uint16(key >> 16)
        # In bounds even if the scores, which may be a mapped file, changed since they were sized.
        place = min(cursors[bucket], len(lows) - 1)
        cursors[bucket] = place + 1
        lows[np.uint64(place)] = np.uint16(key)


@_kernel
def _measure(
    lows: Array, starts: Array, first: int, stop: int, seen_in: Array, n_distinct: Array
) -> None:
    for bucket in range(first, stop):
        found = 0
        for low in lows[starts[bucket] : starts[bucket + 1]]:
            found += seen_in[low] != bucket
            seen_in[low] = bucket
        n_distinct[bucket] = found


@_kernel
def _write(
    lows: Array,
    starts: Array,
    first: int,
    stop: int,
    table: Array,
    flags: Array,
    places: Array,
    scores: Array,
    counts: Array,
) -> None:
    for bucket in range(first, stop):
        for low in lows[starts[bucket] : starts[bucket + 1]]:
            table[low] += 1
            flags[np.uint16(low // GROUP)] = True
        place, end, group = places[bucket], places[bucket + 1], 0
        while place < end:
            if flags[group]:
                flags[group] = False
                # Every entry is written, and the next overwrites an empty one: no branch to miss.
                for low in range(group * GROUP, (group + 1) * GROUP):
                    if place < end:
                        count, table[low] = table[low], 0
                        scores[place], counts[place] = _score(bucket * HALF + low), count
                        place += count > 0
            group += 1
