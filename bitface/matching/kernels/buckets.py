"""The compiled half of `join`: sorts codes into buckets, and compares the buckets that are near.

A key and a sketch are both XOR folds of a code's bits. A fold never adds to a distance, so two
codes whose keys or sketches are too far apart are too far apart themselves.
"""

from typing import Any, NamedTuple

from numba import uintp
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from bitface._runtime import jit
from bitface.matching.kernels.reducers import MatchList, add_match
from bitface.matching.kernels.reference import popcount
from bitface.matching.kernels.simd import (
    I32,
    I64,
    Memory,
    Value,
    Variable,
    constant,
    emitted,
    join,
    loop,
    zeros,
)

TILE_PROBES, TILE_CODES = 4, 16  # One tile's pairs are the bits of a word.
# Where a tile's codes start one after its probes: the pairs whose code comes after the probe.
ABOVE_DIAGONAL = ~sum((1 << probe) - 1 << TILE_CODES * probe for probe in range(TILE_PROBES))


def _kernel(function: jit.Function) -> jit.Function:
    return jit.kernel(function, **jit.NO_ALLOCATION)


class Parts(NamedTuple):
    """The code's bits, dealt into parts."""

    masks: Any  # A row of words for each part, and a last one for the whole code.
    radii: Any  # A pair within `radius` is within one of these, in that part.
    radius: Any
    key_bits: Any
    sketch_words: Any  # Of 32 bits each.


class Table(NamedTuple):
    """Codes, and their order by one part's key."""

    part: Any
    codes: Any
    starts: Any  # Where each key's bucket starts. Excluded rows follow the last bucket.
    columns: Any  # The codes' row numbers in that order, each word of their sketches, and scratch.


@_kernel
def fill_table(table: Table, parts: Parts, kept: NDArray[Any]) -> None:
    """A counting sort. `starts` comes as zeros, three more than there are keys."""
    starts, keys, excluded = table.starts, table.columns[-1], 1 << parts.key_bits
    for row in range(len(table.codes)):  # Read each key once: a gallery may erase the row later.
        is_kept = not len(kept) or kept[row >> 6] >> (row & 63) & 1
        key = keys[row] = _key(table.codes, row, parts, table.part) if is_kept else excluded
        starts[uintp(key + 2)] += 1
    for key in range(2, len(starts)):
        starts[uintp(key)] += starts[uintp(key - 1)]
    for row in range(len(table.codes)):
        following = uintp(keys[row] + 1)
        _store(table, parts, row, starts[following])
        starts[following] += 1


@_kernel
def compare_buckets(
    probes: Table,
    gallery: Table,
    parts: Parts,
    flips: Any,
    one_set: bool,
    blocks: Any,
    waiting: Any,
    found: MatchList,
) -> None:
    """Compare blocks of sorted probes with the buckets at their key ^ `flips`.

    A row of `blocks` has its start, its stop and its first probe's key. Pairs whose sketches are
    near are scored some at a time from `waiting`, so that their reads from memory overlap.
    """
    n_waiting = 0
    for block in range(len(blocks)):
        start, stop, key = blocks[block, 0], blocks[block, 1], blocks[block, 2]
        while start < stop:
            while probes.starts[uintp(key + 1)] <= start:
                key += 1
            end = min(probes.starts[uintp(key + 1)], stop)
            for flip in flips:
                if one_set and key ^ flip < key:
                    continue
                bucket = gallery.starts[uintp(key ^ flip)], gallery.starts[uintp((key ^ flip) + 1)]
                for probe in range(start, end, TILE_PROBES):
                    diagonal = one_set and flip == 0
                    code, wanted = (probe + 1, ABOVE_DIAGONAL) if diagonal else (bucket[0], -1)
                    while code < bucket[1]:
                        near = _near_sketches(probes, probe, gallery, code, parts) & wanted
                        while near:
                            pair = trailing_zeros(near)
                            near &= near - 1
                            one, other = probe + pair // TILE_CODES, code + pair % TILE_CODES
                            waiting[uintp(n_waiting)] = _fetch(probes, one) << 32 | _fetch(
                                gallery, other
                            )
                            n_waiting += one < end and other < bucket[1]
                            if n_waiting == len(waiting):
                                _score(probes, gallery, parts, one_set, waiting, found)
                                n_waiting = 0
                        code, wanted = code + TILE_CODES, -1
            start = end
    _score(probes, gallery, parts, one_set, waiting[:n_waiting], found)


@jit.inlined
def _score(
    probes: Table, gallery: Table, parts: Parts, one_set: bool, pairs: Any, found: MatchList
) -> None:
    """List the pairs that are within the radius, and that no earlier part has to find."""
    for pair in pairs:
        probe, row = pair >> 32 & 0xFFFFFFFF, pair & 0xFFFFFFFF
        if one_set and probe > row:
            probe, row = row, probe
        score, part = _distance(probes, probe, gallery, row, parts, len(parts.radii)), 0
        while score <= parts.radius and part <= probes.part:
            if _distance(probes, probe, gallery, row, parts, part) <= parts.radii[part]:
                if part == probes.part:
                    add_match(found, probe, score, row)
                break
            part += 1


@_kernel
def count_sample(differences: NDArray[Any], parts: Parts, counts: NDArray[Any]) -> None:
    """For each part, count the pairs whose keys are near, and of those, whose sketches are."""
    for pair in range(len(differences)):
        near = _sketch_weight(differences, pair, parts) <= parts.radius
        for part in range(len(parts.radii)):
            if popcount(_key(differences, pair, parts, part)) <= parts.radii[part]:
                counts[part, 0] += 1
                counts[part, 1] += near


def _word(rows: Memory, row: Value, word: Value) -> Value:
    return (rows + 8 * (row * rows.shape[1] + word)).load(I64)


def _cell(table: Table, column: Value | int, place: Value) -> Memory:
    return table.columns + 4 * (column * table.columns.shape[1] + place)


def _sketch(codes: Memory, row: Value, parts: Parts, word: Value) -> Value:
    folded, n_halves = Variable(constant(0, I32)), 2 * codes.shape[1]
    with loop(word, n_halves, parts.sketch_words) as half:
        folded.value ^= (codes + 4 * (row * n_halves + half)).load(I32)
    return folded.value


@emitted
def _key(codes: Memory, row: Value, parts: Parts, part: Value) -> Value:
    """Bit `i` of each of the part's words goes to bit `i % key_bits` of the key."""
    folded, n_bits = Variable(constant(0)), parts.key_bits
    with loop(0, codes.shape[1]) as word:
        folded.value ^= _word(codes, row, word) & _word(parts.masks, part, word)
    key = folded.value ^ folded.value >> 2 * n_bits >> 2 * n_bits  # 64 is too long a shift.
    key ^= key >> 2 * n_bits
    return (key ^ key >> n_bits) & (constant(1) << n_bits) - 1


@emitted
def _sketch_weight(codes: Memory, row: Value, parts: Parts) -> Value:
    weight = Variable(constant(0, I32))
    with loop(0, parts.sketch_words) as word:
        weight.value += _sketch(codes, row, parts, word).popcount()
    return weight.value


@emitted
def _store(table: Table, parts: Parts, row: Value, place: Value) -> None:
    _cell(table, 0, place).store(row.to(I32))
    with loop(0, parts.sketch_words) as word:
        _cell(table, word + 1, place).store(_sketch(table.codes, row, parts, word))


@emitted
def _near_sketches(probes: Table, probe: Value, gallery: Table, code: Value, parts: Parts) -> Value:
    """A bit for each pair of the tile whose sketches are within the radius."""
    distances = Variable(zeros(I32, TILE_PROBES * TILE_CODES))
    with loop(1, parts.sketch_words + 1) as word:
        column = _cell(gallery, word, code).load(I32, TILE_CODES)
        own = (_cell(probes, word, probe + number).load(I32) for number in range(TILE_PROBES))
        distances.value += join([column ^ sketch for sketch in own]).popcount()
    return (distances.value <= parts.radius).bits()


@emitted
def _fetch(table: Table, place: Value) -> Value:
    """The number of the row at this place. Its code starts on its way to the cache."""
    row = _cell(table, 0, place).load(I32).to(I64)
    (table.codes + 8 * row * table.codes.shape[1]).prefetch(level=1)
    return row


@emitted
def _distance(
    probes: Table, probe: Value, gallery: Table, row: Value, parts: Parts, part: Value
) -> Value:
    total = Variable(constant(0))
    with loop(0, parts.masks.shape[1]) as word:
        differing = _word(probes.codes, probe, word) ^ _word(gallery.codes, row, word)
        total.value += (differing & _word(parts.masks, part, word)).popcount()
    return total.value
