"""Scores a Hamming shortlist again, by the true cosine or by the float query against the bits."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.jit import NO_ALLOCATION, kernel, read_only
from bitface._runtime.parallel import parallel_map, slices
from bitface.errors import InputError
from bitface.matching import nearest
from bitface.systems.vectors import unit_rows
from bitface.templates import Templates

Cosines = NDArray[np.float32]
Rows = NDArray[np.int64]

CELLS_AT_ONCE = 1 << 18  # Vectors are gathered this many numbers at a time, to fit the cache.
# Outside these squared lengths, float32 would overflow or lose digits.
SAFE_SQUARES = 1e-30, 1e30
# The most projections or candidates at a time. It limits a search's working memory.
SEARCH_CELLS = 2**22
SHORTLIST_GROWTH = 4
# In standard deviations of a Hamming distance. The margin rises each time that a shortlist grows,
# since more rows lie just past the end of a longer one.
FIRST_MARGIN, MARGIN_STEP = 1.25, 0.25


def first_shortlist(k: int) -> int:
    return 4 * int(k) + 20


def best_rows(
    probes: Templates,
    templates: Templates,
    score: Callable[[Rows, Rows], Cosines],
    k: int,
    shortlist: int | None,
    exclude: ArrayLike | None,
    threads: int | None,
) -> tuple[Cosines, Rows]:
    """Each probe's `k` best by `score(probes' numbers, their rows)`. Ties go to the lower row."""
    length = int(shortlist or first_shortlist(k))
    waiting, margin = np.arange(len(probes)), FIRST_MARGIN
    parts: list[tuple[Rows, Cosines, Rows]] = []
    while len(waiting) or not parts:
        step, unsure = max(1, SEARCH_CELLS // max(min(length, len(templates)), 1)), []
        for which in np.split(waiting, range(step, len(waiting), step)):
            distances, rows = nearest(
                probes[which], templates, length, exclude=exclude, threads=threads
            )
            if shortlist is None and rows.shape[1] == length:
                sure = _is_long_enough(distances, k, probes.n_bits, margin)
                unsure += which[~sure].tolist()
                which, rows = which[sure], rows[sure]
            rows.sort(axis=1)
            cosines = score(which, rows)
            best = np.arange(len(rows))[:, None], np.argsort(-cosines, stable=True)[:, :k]
            parts.append((which, cosines[best], rows[best]))
        waiting = np.array(unsure, np.int64)
        length, margin = length * SHORTLIST_GROWTH, margin + MARGIN_STEP
    numbers, cosines, rows = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(numbers)
    return cosines[order], rows[order]


def _is_long_enough(distances: np.ndarray, k: int, n_bits: int, margin: float) -> NDArray[np.bool_]:
    """Whether each shortlist ends too far past its k-th row for chance to hide a better one.

    For a given angle, the distance is binomial. Where vectors share a direction, their angles
    differ by little more than that noise, and many rows must be scored again.
    """
    kth, last = (distances[:, [k - 1, -1]] / (1 if distances.dtype.kind == "f" else n_bits)).T
    return np.greater_equal(last, kth + margin * np.sqrt(last * (1 - last) / n_bits))


def true_cosines(
    queries: np.ndarray, vectors: np.ndarray, rows: Rows, threads: int | None
) -> Cosines:
    """Of each query with its `rows` of `vectors`. No other row is read."""

    def score(which: slice, rows: Rows) -> np.ndarray:
        units = unit_rows(queries[which].astype(np.float64))[:, None]
        for dtype in np.float32, np.float64:
            with np.errstate(over="ignore", invalid="ignore"):
                found = vectors[rows].astype(dtype, copy=False)
                squares = np.vecdot(found, found)
            if SAFE_SQUARES[0] < squares.min() and squares.max() < SAFE_SQUARES[1]:
                break
        if len(faulty := rows[~((squares > 0) & (squares < np.inf))]):
            raise InputError(
                f"Row {faulty[0]} of vectors is all zeros, or holds NaN or infinity, so no "
                "template was made of it. Give the vectors that were encoded, in their order."
            )
        return np.vecdot(found, units.astype(found.dtype)) / np.sqrt(squares)

    return _in_blocks(score, rows, CELLS_AT_ONCE // vectors.shape[1], threads)


def estimated_cosines(
    projections: NDArray[np.float32], templates: Templates, rows: Rows, threads: int | None
) -> Cosines:
    """Σ pᵢsᵢ / Σ |pᵢ| over the valid bits, for a query's projections p and a template's signs s.

    It is 1 for the query's own bits, and its mean over random directions is the cosine.
    """
    if templates.device != "cpu":
        distinct, places = np.unique(rows, return_inverse=True)
        templates, rows = templates[distinct].to("cpu"), places.reshape(rows.shape)
    n_words = templates.words.shape[1]

    def score(which: slice, rows: Rows) -> np.ndarray:
        weights = np.zeros((len(rows), 64 * n_words), np.int64)
        weights[:, : templates.n_bits] = projections[which]  # Whole numbers, so sums are exact.
        # Into the order of a word's bits, lowest first.
        weights = np.ascontiguousarray(weights.reshape(len(rows), -1, 8)[..., ::-1])
        weights = weights.reshape(len(rows), n_words, 64)
        ones = templates.words[rows]
        if templates.mask is None:
            signed = 2 * _sums(weights, ones) - weights.sum(axis=(1, 2))[:, None]
            return signed / np.maximum(np.abs(weights).sum(axis=(1, 2)), 1)[:, None]
        valid = templates.mask[rows]
        signed = 2 * _sums(weights, ones & valid) - _sums(weights, valid)
        return signed / np.maximum(_sums(np.abs(weights), valid), 1)

    return _in_blocks(score, rows, 4 * CELLS_AT_ONCE // (16 * n_words), threads)


def _in_blocks(
    score: Callable[[slice, Rows], np.ndarray], rows: Rows, n_pairs: int, threads: int | None
) -> Cosines:
    """Calls `score(queries, their rows)` on about `n_pairs` at a time."""
    cosines = np.empty(rows.shape, np.float32)
    parts = slices(rows.shape[1], width := max(min(n_pairs, rows.shape[1]), 1))
    bands = slices(len(rows), max(n_pairs // max(width, 16), 1))

    def fill(block: tuple[slice, slice]) -> None:
        cosines[block] = score(block[0], rows[block])

    parallel_map(fill, [(band, part) for band in bands for part in parts], threads)
    return cosines.clip(-1, 1, out=cosines)


def _sums(weights: NDArray[np.int64], words: NDArray[np.uint64]) -> NDArray[np.int64]:
    """For each query and each of its rows of `words`, the sum of its weights at the set bits."""
    sums = np.empty(words.shape[:2], np.int64)
    _add_weights(read_only(weights), read_only(np.ascontiguousarray(words)), sums)
    return sums


def _add_weights_loop(
    weights: NDArray[np.int64], words: NDArray[np.uint64], sums: NDArray[np.int64]
) -> None:
    for query in range(words.shape[0]):
        for row in range(words.shape[1]):
            total = 0
            for word in range(words.shape[2]):
                bits = np.int64(words[query, row, word])
                for bit in range(64):
                    total += weights[query, word, bit] & -(bits >> bit & 1)
            sums[query, row] = total


_add_weights = kernel(_add_weights_loop, **NO_ALLOCATION)
