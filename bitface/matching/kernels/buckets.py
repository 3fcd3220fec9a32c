"""The compiled half of `join`: sorts codes into buckets, and compares the buckets that are near.

A key and a sketch are both XOR folds of a code's bits. A fold never adds to a distance, so two
codes whose keys or sketches are too far apart are too far apart themselves.
"""

import functools
from typing import Any, NamedTuple

import numpy as np
from numba import uintp

from bitface._runtime import jit
from bitface.matching.kernels import simd
from bitface.matching.kernels.reducers import MatchList, add_match
from bitface.matching.kernels.simd import I32, I64, U8, Memory, Value, Variable

TILE_PROBES, TILE_CODES = 4, 16  # One tile's pairs are the bits of a word.
WAITING = 64  # Near pairs are scored this many at a time, so that their reads from memory overlap.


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
def fill_table(table: Table, parts: Parts, kept: np.ndarray) -> None:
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


class Share(NamedTuple):
    """One piece of the comparing."""

    probes: Table
    gallery: Table
    parts: Parts
    one_set: Any
    blocks: Any  # Rows of: a start and a stop among the sorted probes, and the first one's key.
    flips: Any  # A probe meets the buckets at its key ^ each of these.
    sketch_columns: Any  # A tuple, so that the loop over them is unrolled.
    waiting: Any  # Scratch, with room for a tile's pairs beyond `WAITING`, and then their count.


def _compare(share: Share, found: MatchList) -> None:
    own_starts, starts, waiting = share.probes.starts, share.gallery.starts, share.waiting
    for block in share.blocks:
        start, stop, key = block[0], block[1], block[2]
        while start < stop:
            while own_starts[uintp(key + 1)] <= start:
                key += 1
            end = min(own_starts[uintp(key + 1)], stop)
            for flip in share.flips:
                bucket, diagonal = key ^ flip, share.one_set and flip == 0
                code = start + 1 if diagonal else starts[uintp(bucket)]
                last = 0 if share.one_set and bucket < key else starts[uintp(bucket + 1)]
                while code < last:
                    probe, limit = start, min(end, code + TILE_CODES - 1) if diagonal else end
                    while probe < limit:
                        probe = _find_near(share, probe, limit, code, last, diagonal) + TILE_PROBES
                        if waiting[-1] >= WAITING:
                            _score(share, found)
                    code += TILE_CODES
            start = end
    _score(share, found)


# For each number of words in a sketch: lists the pairs of a `Share` that are within the radius.
comparer = jit.variants(_compare, **jit.NO_ALLOCATION)


@jit.inlined
def _score(share: Share, found: MatchList) -> None:
    """List the waiting pairs that are within the radius, and that no earlier part has to find."""
    parts, own_part = share.parts, share.probes.part
    for pair in share.waiting[: share.waiting[-1]]:
        probe, row = pair >> 32 & 0xFFFFFFFF, pair & 0xFFFFFFFF
        if share.one_set and probe > row:
            probe, row = row, probe
        score = _distance(share, probe, row, len(parts.radii))
        for part in range(own_part + 1 if score <= parts.radius else 0):
            if _distance(share, probe, row, part) <= parts.radii[part]:
                if part == own_part:
                    add_match(found, probe, score, row)
                break
    share.waiting[-1] = 0


@_kernel
def count_sample(differences: np.ndarray, parts: Parts, counts: np.ndarray) -> None:
    """For each part, count the pairs whose keys are near, and of those, whose sketches are."""
    for pair in range(len(differences)):
        near = _sketch_weight(differences, pair, parts) <= parts.radius
        for part in range(len(parts.radii)):
            if _popcount(_key(differences, pair, parts, part)) <= parts.radii[part]:
                counts[part, 0] += 1
                counts[part, 1] += near


_popcount = simd.emitted(Value.popcount)


def _word(rows: Memory, row: Value, word: Value) -> Value:
    return (rows + 8 * (row * rows.shape[1] + word)).load(I64)


def _cell(table: Table, column: Value | int, place: Value) -> Memory:
    return table.columns + 4 * (column * table.columns.shape[1] + place)


def _sketch(codes: Memory, row: Value, parts: Parts, word: Value) -> Value:
    folded, n_halves = Variable(simd.constant(0, I32)), 2 * codes.shape[1]
    with simd.loop(word, n_halves, parts.sketch_words) as half:
        folded.value ^= (codes + 4 * (row * n_halves + half)).load(I32)
    return folded.value


@simd.emitted
def _key(codes: Memory, row: Value, parts: Parts, part: Value) -> Value:
    """Bit `i` of each of the part's words goes to bit `i % key_bits` of the key."""
    folded, n_bits = Variable(simd.constant(0)), parts.key_bits
    with simd.loop(0, codes.shape[1]) as word:
        folded.value ^= _word(codes, row, word) & _word(parts.masks, part, word)
    key = folded.value ^ folded.value >> 2 * n_bits >> 2 * n_bits  # 64 is too long a shift.
    key ^= key >> 2 * n_bits
    return (key ^ key >> n_bits) & (simd.constant(1) << n_bits) - 1


@simd.emitted
def _sketch_weight(codes: Memory, row: Value, parts: Parts) -> Value:
    weight = Variable(simd.constant(0, I32))
    with simd.loop(0, parts.sketch_words) as word:
        weight.value += _sketch(codes, row, parts, word).popcount()
    return weight.value


@simd.emitted
def _store(table: Table, parts: Parts, row: Value, place: Value) -> None:
    _cell(table, 0, place).store(row.to(I32))
    with simd.loop(0, parts.sketch_words) as word:
        _cell(table, word + 1, place).store(_sketch(table.codes, row, parts, word))


@simd.emitted
def _find_near(
    share: Share, first: Value, limit: Value, code: Value, last: Value, diagonal: Value
) -> Value:
    """Compare 16 codes' sketches with the probes', until a tile has pairs within the radius.

    Those pairs join `waiting`. Returns that tile's first probe, or `limit`.
    """
    radius, stop, columns = share.parts.radius, Variable(limit), share.sketch_columns
    sketches = [_cell(share.gallery, column, code).load(I32, TILE_CODES) for column in columns]

    def distances(probe: Value) -> Value:
        own = (_cell(share.probes, column, probe).load(I32) for column in columns)
        words = map(Value.__xor__, sketches, own)
        if simd.HAS_BYTE_POPCOUNT or len(columns) >= 8:
            return simd.added(word.popcount() for word in words)
        # Here bytes are quicker to count. A product adds up each four, which stay under 256.
        return simd.added(word.view(U8).popcount() for word in words).view(I32) * 0x01010101 >> 24

    with simd.loop(first, stop, TILE_PROBES) as probe:
        rows = [distances(probe + row) for row in range(TILE_PROBES)]
        with simd.when((functools.reduce(Value.minimum, rows) <= radius).any()):
            pairs = simd.constant([*range(64)], U8)
            row, lane = pairs // TILE_CODES, pairs & TILE_CODES - 1
            near = (simd.join(rows) <= radius) & (row < (limit - probe).minimum(TILE_PROBES))
            near &= lane < (last - code).minimum(TILE_CODES)
            # On the diagonal, a code must come after its probe.
            near &= lane + TILE_PROBES - row > (diagonal * (probe + TILE_PROBES - code)).maximum(0)
            _add_waiting(share, probe, code, near.bits())
            stop.value = near.any().where(probe, limit)
    return stop.value


def _add_waiting(share: Share, probe: Value, code: Value, near: Value) -> None:
    """Note the row numbers of a tile's near pairs, and start their codes towards the cache."""
    count, left = share.waiting + 8 * (share.waiting.shape[0] - 1), Variable(near)
    start = count.load(I64)
    count.store(start + near.popcount())
    with simd.loop(start, start + near.popcount()) as slot:
        pair = (~left.value & left.value - 1).popcount()
        left.value &= left.value - 1
        places = code + (pair & TILE_CODES - 1), probe + pair // TILE_CODES
        for half, table in enumerate((share.gallery, share.probes)):
            row = _cell(table, 0, places[half]).load(I32)
            (share.waiting + (8 * slot + 4 * half)).store(row)
            (table.codes + 8 * row.to(I64) * table.codes.shape[1]).prefetch(level=1)


@simd.emitted
def _distance(share: Share, probe: Value, row: Value, part: Value) -> Value:
    total, masks = Variable(simd.constant(0)), share.parts.masks
    with simd.loop(0, masks.shape[1]) as word:
        differing = _word(share.probes.codes, probe, word) ^ _word(share.gallery.codes, row, word)
        total.value += (differing & _word(masks, part, word)).popcount()
    return total.value
