"""Joins the matches that the pieces of a radius search found, with little memory to spare.

A match is one integer: the probe, the score and the row, numbered from its piece's start. Its
rank is the probe and the score. Matches take 8 bytes each and the answer 12, so the peak is under
twice the answer as long as only a few are merged at a time.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bitface.matching.kernels.reducers import MATCH_ROW_BITS, MATCH_SCORE_BITS

Indices = NDArray[np.int64]
Parts = list[tuple[int, Indices]]  # Each piece's first row and its sorted matches, by first row.

MERGED_AT_ONCE = 1 << 16
ROW_MASK = (1 << MATCH_ROW_BITS) - 1


def gather_matches(
    found: dict[int, dict[int, Indices]], n_probes: int, total: int
) -> tuple[Indices, NDArray[np.int32], Indices]:
    """Offsets, scores and rows. Empties `found`, which is filed by first probe and first row."""
    offsets = np.zeros(n_probes + 1, np.int64)
    scores, indices = np.empty(total, np.int32), np.empty(total, np.int64)
    end = 0
    for first_probe in sorted(found):
        for parts in _stretches(sorted(found.pop(first_probe).items())):
            ranks = np.concatenate([matches >> MATCH_ROW_BITS for _, matches in parts])
            rows = np.concatenate([(matches & ROW_MASK) + first for first, matches in parts])
            order = np.argsort(ranks, kind="stable") if len(parts) > 1 else slice(None)
            start, end = end, end + len(ranks)
            scores[start:end] = ranks[order] & (1 << MATCH_SCORE_BITS) - 1
            indices[start:end] = rows[order]
            counts = np.bincount(ranks >> MATCH_SCORE_BITS)
            offsets[first_probe + 1 :][: len(counts)] += counts
    return offsets.cumsum(out=offsets), scores, indices


def _stretches(whole: Parts) -> Iterator[Parts]:
    """Views of the parts that hold short, consecutive stretches of the merged order."""
    waiting = [whole]
    while waiting:
        parts = [part for part in waiting.pop() if len(part[1])]
        if sum(len(matches) for _, matches in parts) > max(MERGED_AT_ONCE, len(parts)):
            waiting += reversed(_halves(parts))
        elif parts:
            yield parts


def _halves(parts: Parts) -> tuple[Parts, Parts]:
    """What comes before the middle match of the longest part, and the rest."""
    own, longest = max(parts, key=lambda part: len(part[1]))
    pivot = longest[len(longest) // 2]
    before, after = [], []
    for first, matches in parts:
        if first < own:  # Among equal ranks, these rows come first.
            cut = matches.searchsorted(pivot | ROW_MASK, "right")
        else:
            cut = matches.searchsorted(pivot if first == own else pivot & ~ROW_MASK)
        before.append((first, matches[:cut]))
        after.append((first, matches[cut:]))
    return before, after
