"""Counts the enrolled people and takes a fair sample of them, from the hashes of their labels."""

from dataclasses import dataclass

import numpy as np

from bitface._runtime.parallel import parallel_map
from bitface.gallery.storage import Ids, Snapshot

COHORT_PEOPLE = 1024  # Chosen for speed. The count of a larger gallery is then right within 3%.
HEAVY = 32  # Speed only: a person with this many templates in one list is searched apart.
_HASHES_PER_SCAN = 1 << 19  # Speed only: a piece stays in the cache.


@dataclass(frozen=True)
class Cohort:
    """How many people there are, and the `rows` of a sample of `n_sampled` of them.

    The people with the lowest hashes are a sample that no order of enrolment changes, and the
    highest of those hashes gives their share of all (k minimum values). Up to `COHORT_PEOPLE`
    labels, the sample is everyone and the count is exact.

    `heaviest` has a row of each sampled person who owns enough of the gallery to fill most lists.
    """

    n_people: int
    n_unlabelled: int
    rows: Ids
    n_sampled: int
    heaviest: Ids


def sample_cohort(snapshot: Snapshot) -> Cohort:
    all_hashes, state = snapshot.label_hashes, snapshot.state
    if state.n_erased < state.n_removed or len(snapshot.passed_over):
        all_hashes = np.where(snapshot.is_removed, 0, all_hashes)  # An erased row's hash is 0 too.
    top, share = int(np.iinfo(np.uint32).max), 4 * COHORT_PEOPLE / max(len(snapshot), 1)

    def low_rows(start: int) -> tuple[Ids, int]:
        piece = all_hashes[start : start + _HASHES_PER_SCAN]
        # Subtracting 1 turns 0, which means no label, into the highest value.
        rows = start + np.flatnonzero(piece - 1 < int(min(share, 1) * top))
        return rows, int(np.count_nonzero(piece))

    while True:  # Sorting every hash would be slow.
        pieces = parallel_map(low_rows, range(0, state.n_rows + 1, _HASHES_PER_SCAN))
        rows, n_labelled = np.concatenate([low for low, _ in pieces]), sum(n for _, n in pieces)
        hashes, firsts, counts = np.unique(all_hashes[rows], return_index=True, return_counts=True)
        if len(rows) == n_labelled or len(hashes) > COHORT_PEOPLE:
            break
        share *= 16
    heaviest = rows[firsts[counts >= max(HEAVY, 2 * len(snapshot) / HEAVY)]]
    n_labels, n_unlabelled = len(hashes), max(len(snapshot) - n_labelled, 0)
    if n_labels > COHORT_PEOPLE:
        highest = int(hashes[COHORT_PEOPLE - 1])
        rows = rows[all_hashes[rows] <= highest]
        estimate = (COHORT_PEOPLE - 1) * top // max(highest, 1)
        n_labels = min(max(estimate, COHORT_PEOPLE), n_labelled)
    n_sampled = min(n_labels, COHORT_PEOPLE)
    # Unlabelled templates have no hash, so a sample of more would depend on their order.
    if 0 < n_unlabelled <= COHORT_PEOPLE:
        rows = np.union1d(rows, np.flatnonzero((all_hashes == 0) & ~snapshot.is_removed))
        n_sampled += n_unlabelled
    return Cohort(n_labels + n_unlabelled, n_unlabelled, rows, n_sampled, heaviest)
