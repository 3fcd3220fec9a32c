"""The cohort for score normalisation: the other enrolled people, and how near they lie."""

from dataclasses import dataclass

import numpy as np

from bitface import matching
from bitface._runtime.parallel import parallel_map
from bitface.gallery.ranking import HEAVY, People, Ranking, as_fractions
from bitface.gallery.storage import Ids, Snapshot
from bitface.gallery.thresholds import NEIGHBOURS, CohortScores
from bitface.templates import Templates

COHORT_PEOPLE = 1024

_HEAVIEST_SHARE = 1 / 16
_HASHES_PER_SCAN = 1 << 19
_HASH_VALUES = 2**32 - 1


@dataclass(frozen=True)
class Cohort:
    """How many people there are, and the `rows` of a fair sample of `n_sampled` of them.

    Labels are hashed, so the people with the lowest ones are a sample that no order of enrolment
    changes, and the highest of those hashes gives their share of all (k minimum values). Up to
    `COHORT_PEOPLE` labels, the sample is everyone and the count is exact.

    `heaviest` has a row of each person in the cohort who owns much of the gallery.
    """

    n_people: int
    n_unlabelled: int
    rows: Ids
    n_sampled: int
    heaviest: Ids


def sample_cohort(snapshot: Snapshot) -> Cohort:
    """From the hashes, with no look at a label."""
    share = 4 * COHORT_PEOPLE / max(len(snapshot), 1)
    while True:
        rows, n_labelled = _hashed_up_to(snapshot, int(min(share, 1) * _HASH_VALUES))
        hashes, firsts, counts = np.unique(
            snapshot.label_hashes[rows], return_index=True, return_counts=True
        )
        if len(rows) == n_labelled or len(hashes) > COHORT_PEOPLE:
            break
        share *= 16
    heaviest = rows[firsts[counts >= max(HEAVY, _HEAVIEST_SHARE * len(snapshot))]]
    n_labels, n_unlabelled = len(hashes), max(len(snapshot) - n_labelled, 0)
    if n_labels > COHORT_PEOPLE:
        highest = int(hashes[COHORT_PEOPLE - 1])
        rows = rows[snapshot.label_hashes[rows] <= highest]
        estimate = (COHORT_PEOPLE - 1) * _HASH_VALUES // max(highest, 1)
        n_labels = min(max(estimate, COHORT_PEOPLE), n_labelled)
    n_sampled = min(n_labels, COHORT_PEOPLE)
    if 0 < n_unlabelled <= COHORT_PEOPLE:  # Nothing but their order could pick a sample of more.
        unlabelled = np.flatnonzero(snapshot.label_hashes == 0)
        rows = np.union1d(rows, unlabelled[~snapshot.is_removed[unlabelled]])
        n_sampled += n_unlabelled
    return Cohort(n_labels + n_unlabelled, n_unlabelled, rows, n_sampled, heaviest)


def cohort_scores(
    references: Templates,
    owners: Ids,
    rankings: tuple[Ranking, Ranking],
    people: People,
    n_people: int,
    same_person: float,
) -> CohortScores:
    """The others in the rankings, in fractions, of some probes and of `owners`' references.

    A template with no label that lies within the fraction `same_person` of the reference is taken
    for another of that person's.
    """
    sides, n_others = [], np.full(len(references), n_people - 1)
    for ranking in rankings:
        others = ranking.without(ranking.owners == owners[:, None])
        alike = (others.owners < 0) & (others.distances < np.inf)
        if alike.any():
            pairs = references[np.nonzero(alike)[0]], people.templates[others.rows[alike]]
            alike[alike.nonzero()] = (
                as_fractions(matching.paired_distances(*pairs), *pairs) <= same_person
            )
            n_others = np.minimum(n_others, n_people - 1 - alike.sum(axis=1))
        distances = others.without(alike).best(NEIGHBOURS).distances
        distances[np.isinf(distances)] = np.nan
        sides.append(distances)
    around_probes, around_references = sides
    return CohortScores(around_probes, around_references, n_others)


def _hashed_up_to(snapshot: Snapshot, highest: int) -> tuple[Ids, int]:
    """The enrolled rows with such hashes, and the number of all that have a label."""
    state, all_hashes = snapshot.state, snapshot.label_hashes
    all_erased = state.n_erased == state.n_removed and not len(snapshot.passed_over)

    def scan(start: int) -> tuple[Ids, int]:
        hashes = all_hashes[start : start + _HASHES_PER_SCAN]
        if not all_erased:
            hashes = np.where(snapshot.is_removed[start : start + len(hashes)], 0, hashes)
        low, n_labelled = hashes <= highest, int(np.count_nonzero(hashes))
        if n_labelled < len(hashes):
            low &= hashes != 0
        return start + np.flatnonzero(low), n_labelled

    pieces, counts = zip(
        *parallel_map(scan, range(0, state.n_rows + 1, _HASHES_PER_SCAN)), strict=True
    )
    return np.concatenate(pieces), sum(counts)
