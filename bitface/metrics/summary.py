"""Makes the score summary from scores that are in memory."""

from collections.abc import Sequence

import numpy as np

from bitface._runtime.parallel import parallel_map, slices, thread_count
from bitface.errors import InputError
from bitface.matching import Tally

Array = np.ndarray

BLOCK_CELLS = 2**18  # Each pass over a block finds it still in the cache.
RUN_CELLS = 2**15
LARGEST = 1e140  # Up to this score, sums of squares stay finite.


def check_finite(scores: Array, what: str, *, skip_diagonal: bool = False) -> None:
    """Refuse anything but finite numbers."""
    if scores.dtype.kind not in "iuf":
        raise InputError(f"{what} must be numbers, not {scores.dtype}.")
    if scores.dtype.kind != "f" or not scores.size:
        return
    largest = min(LARGEST, float(np.finfo(scores.dtype).max))
    if -largest <= scores.min() and scores.max() <= largest:
        return
    finite = np.abs(scores) <= largest
    if skip_diagonal:
        np.fill_diagonal(finite, True)
    if not finite.all():
        place = np.unravel_index(finite.argmin(), scores.shape)
        raise InputError(
            f"{what} hold NaN, infinity or a number past {LARGEST}: first {scores[place]} at "
            f"{list(map(int, place))}, and {finite.size - np.count_nonzero(finite):,} in all. Give "
            "each failed comparison your matcher's worst real score, or leave it out."
        )


def summarise_matrix(
    scores: Array, probe_ids: Array, gallery_ids: Array, *, same_set: bool = False
) -> Tally:
    """Summarise the finite distances of probe `i` to gallery entry `j`.

    Ids count from 0, and equal ids make a pair genuine. `same_set` leaves out the diagonal.
    """
    # Each row of this view runs from just after one diagonal cell to just before the next.
    used = scores.reshape(-1)[1:].reshape(len(scores) - 1, -1)[:, :-1] if same_set else scores

    def work(rows: slice) -> tuple[Array, ...]:
        return _search(scores[rows], probe_ids[rows], gallery_ids, rows.start if same_set else None)

    bands = slices(len(scores), max(1, BLOCK_CELLS // scores.shape[1]))
    blocks = parallel_map(work, bands, title="Ranking the scores")
    genuine, *of_each_probe = map(np.concatenate, zip(*blocks, strict=True))
    return Tally(*_histogram(used, genuine), *of_each_probe)


def summarise_lists(genuine: Array, impostor: Array, subjects: Sequence[Array] = ()) -> Tally:
    """Summarise two lists of finite distances. They hold no search, so there are no ranks.

    `subjects` gives an id for each genuine and each impostor score. The running sums then have a
    row for each subject, and otherwise one row.
    """
    if not subjects:
        sides = np.asarray(genuine, float), np.asarray(impostor, float)
        sums = [np.array([[len(one), one.sum(), np.einsum("i,i", one, one)]]) for one in sides]
    else:
        n_subjects = int(np.concatenate(subjects).max()) + 1
        sums = [_sums(subjects[0], genuine, n_subjects), _sums(subjects[1], impostor, n_subjects)]
    none = np.empty(0, np.int64)
    histogram = _histogram(np.concatenate([genuine, impostor]), genuine)
    return Tally(*histogram, sums[0], sums[1], np.empty(0), none, np.empty(0), none, none)


def _search(
    scores: Array, probe_ids: Array, gallery_ids: Array, diagonal: int | None
) -> tuple[Array, ...]:
    """The genuine scores of some probes, and then the fields that a Tally has for each probe."""
    block = scores.astype(np.float64, order="C")
    same = probe_ids[:, None] == gallery_ids
    left_out = np.divmod(np.flatnonzero(same), len(gallery_ids))
    rows, columns = left_out
    if diagonal is not None:
        rows, columns = (side[left_out[1] != left_out[0] + diagonal] for side in left_out)
    genuine = block[rows, columns]

    best_mate = np.full(len(block), np.inf)
    np.minimum.at(best_mate, rows, genuine)
    best_mate_index = np.full(len(block), len(gallery_ids))
    is_best = genuine == best_mate[rows]
    np.minimum.at(best_mate_index, rows[is_best], columns[is_best])
    mated = best_mate < np.inf

    block[left_out] = 0
    n_impostors = len(gallery_ids) - np.bincount(left_out[0], minlength=len(block))
    impostor_sums = [n_impostors, block.sum(axis=1), np.einsum("ij,ij->i", block, block)]
    block[left_out] = np.inf
    best_non_mate_index = block.argmin(axis=1)
    best_non_mate = block[np.arange(len(block)), best_non_mate_index]

    rank = mated.astype(np.int64)
    beaten = np.flatnonzero(mated & (best_non_mate <= best_mate))
    rank[beaten] += _count_identities(block[beaten] <= best_mate[beaten, None], gallery_ids)
    sums = _sums(rows, genuine, len(block)), np.column_stack(impostor_sums)
    best_mate_index[~mated], best_non_mate_index[n_impostors == 0] = -1, -1
    return genuine, *sums, best_mate, best_mate_index, best_non_mate, best_non_mate_index, rank


def _count_identities(marked: Array, gallery_ids: Array) -> Array:
    """How many different identities each row marks."""
    if not len(marked) or np.bincount(gallery_ids).max() == 1:
        return np.count_nonzero(marked, axis=1)
    rows, columns = np.divmod(np.flatnonzero(marked), len(gallery_ids))
    seen = np.zeros((len(marked), gallery_ids.max() + 1), bool)
    seen[rows, gallery_ids[columns]] = True
    return np.count_nonzero(seen, axis=1)


def _sums(groups: Array, scores: Array, n_groups: int) -> Array:
    """The count, sum and sum of squares of each group's scores."""
    values = np.asarray(scores, float)
    return np.column_stack([np.bincount(groups, values**n, n_groups) for n in range(3)])


def _histogram(scores: Array, genuine: Array) -> tuple[Array, Array, Array]:
    """The distinct values of all the scores, with their genuine and impostor counts."""
    distinct, impostor_counts = count_distinct(scores)
    values, counts = count_distinct(genuine)
    places = np.searchsorted(distinct, values)
    genuine_counts = np.zeros(len(distinct), np.int64)
    genuine_counts[places] = counts
    impostor_counts[places] -= counts
    return distinct, genuine_counts, impostor_counts


def count_distinct(scores: Array) -> tuple[Array, Array]:
    """The distinct values of finite scores in any layout, as rising float64, and their counts.

    `numpy.unique` gives the same, but makes a large evaluation at least a sixth slower.
    """
    values = scores.astype(scores.dtype if scores.dtype in ("f4", "i4") else float, "K").ravel("K")
    _sort(values, thread_count(None))
    return _count_runs(values)


def _sort(values: Array, threads: int) -> None:
    """Sort in place. The halves on each side of the median are sorted on different threads."""
    if threads < 2 or len(values) < BLOCK_CELLS:
        values.sort()
        return
    middle = len(values) // 2
    values.partition(middle)
    parallel_map(lambda half: _sort(half, (threads + 1) // 2), np.split(values, [middle]))


def _count_runs(ordered: Array) -> tuple[Array, Array]:
    """Moves the distinct values to the front, in blocks. A new array would be slower."""
    is_last = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_last[:-1])
    counts = np.empty(np.count_nonzero(is_last), np.int64)
    done, previous = 0, -1
    for start in range(0, len(ordered), RUN_CELLS):
        lasts = np.flatnonzero(is_last[start : start + RUN_CELLS]) + start
        if len(lasts):
            runs = slice(done, done + len(lasts))
            ordered[runs], counts[done] = ordered[lasts], lasts[0] - previous
            np.subtract(lasts[1:], lasts[:-1], out=counts[runs][1:])
            done, previous = runs.stop, lasts[-1]
    return ordered[:done].astype(float, copy=2 * done < len(ordered)), counts
