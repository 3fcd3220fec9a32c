"""A probe against all of one person's templates together.

What a person's photographs share adds up, and what is peculiar to each cancels. The pooled distance
is that to the sum of the templates, scaled so that strangers' distances keep their centre and about
their spread. It follows from the distances alone, so nothing more is stored.
"""

import numpy as np

from bitface.gallery.calibration import Calibration
from bitface.gallery.people import EnrolledPeople
from bitface.gallery.ranking import NOBODY, Ranking, as_fractions
from bitface.gallery.storage import Ids
from bitface.gallery.thresholds import Fractions, overlaps
from bitface.matching import paired_distances
from bitface.templates import Templates

MOST_POOLED = 16

# In spreads. The threshold shares its rate among templates, but a pool is one try for them all.
# The nearest template may still pass alone, which is a second try.
_CREDIT_FOR_ONE_TRY, _COST_OF_ONE_ALONE = 0.15, 0.35
_CAUTION_FOR_ONE_PERSON = 0.25  # What look-alikes share adds up too, and only a cohort shows it.
_LEAST_CORRELATION = 0.25  # Templates that share less still draw the same strangers.


def pooling_gains(
    probes: Templates, best: Ranking, people: EnrolledPeople, calibration: Calibration
) -> Fractions:
    """How much nearer each probe lies to its first person in `best` than to their nearest row."""
    gains = np.zeros(len(probes))
    if people.cohort.n_sampled == len(people.snapshot):  # Everyone has one template.
        return gains
    owners, pools = _pools(people, best.owners[:, 0])
    if len(several := np.flatnonzero(np.isin(best.owners[:, 0], owners))):
        probes, nearest = probes[several], people.templates[best.rows[several, 0]]
        which = np.searchsorted(owners, best.owners[several, 0])
        centre, shared = calibration.centre, overlaps(probes, nearest)
        pooled = pooled_distances(probes, people.templates, pools, which, centre, shared)
        credit = _CREDIT_FOR_ONE_TRY - _CAUTION_FOR_ONE_PERSON / people.cohort.n_people
        pooled -= credit * calibration.spread
        least = -_COST_OF_ONE_ALONE * calibration.spread
        gains[several] = np.maximum(_fractions(probes, nearest) - pooled, least)
    return gains


def pooled_distances(
    probes: Templates,
    templates: Templates,
    pools: Ids,
    which: Ids,
    centre: float,
    trusted_overlap: Fractions,
) -> Fractions:
    """From probe i to the rows `pools[which[i]]`, which NOBODY pads. Strangers lie around `centre`.

    A pair that shares less of its bits than `trusted_overlap[i]` is noisier, and counts for less.
    """
    held = pools != NOBODY
    nearness, variances = np.zeros(len(probes)), held.sum(axis=1).astype(np.float64)
    for place in range(pools.shape[1]):
        asking = np.flatnonzero(held[which, place])
        pair = probes[asking], templates[pools[which[asking], place]]
        distances = _fractions(*pair)
        weights = np.sqrt(np.minimum(overlaps(*pair) / trusted_overlap[asking], 1))
        nearness[asking] += (centre - distances) * weights * (distances < 1)
        if not place:
            continue
        pool, earlier = np.nonzero(held[:, :place] & held[:, place, None])
        apart = _fractions(templates[pools[pool, place]], templates[pools[pool, earlier]])
        apart[apart == 1] = 0  # Too little overlap to tell, so assume that they add nothing.
        np.add.at(variances, pool, 2 * np.maximum(1 - apart / centre, _LEAST_CORRELATION))
    return centre - nearness / np.sqrt(variances[which])


def _pools(people: EnrolledPeople, owners: Ids) -> tuple[Ids, Ids]:
    """Those of `owners` who have several templates, ascending, and a padded line of rows for each.

    Of more than `MOST_POOLED`, the codes pick some, so that the order of enrolment does not.
    """
    owners = np.unique(owners[owners >= 0])
    rows = people.rows_that_may_be(owners)
    if len(rows) <= len(owners):
        return owners[:0], rows[:0]
    rows = rows[np.argsort(people.templates.words[rows, 0], kind="stable")]
    rows = rows[
        _places_in_groups(people.snapshot.label_hashes[rows].astype(np.int64)) < MOST_POOLED
    ]
    theirs = people.owners(rows)
    places = _places_in_groups(theirs)
    owners = np.intersect1d(owners, theirs[places == 1])
    kept = np.isin(theirs, owners)
    pools = np.full((len(owners), places.max(initial=0) + 1), NOBODY)
    pools[np.searchsorted(owners, theirs[kept]), places[kept]] = rows[kept]
    return owners, pools


def _places_in_groups(keys: Ids) -> Ids:
    """For each key, how many equal ones come before it."""
    order = np.argsort(keys, kind="stable")
    places = np.empty(len(keys), np.int64)
    places[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return places


def _fractions(first: Templates, second: Templates) -> Fractions:
    return as_fractions(paired_distances(first, second), first, second)
