"""Labels that seem to name one person."""

from functools import partial

import numpy as np

from bitface._runtime.progress import progress
from bitface.gallery.decisions import Query, neighbour_width
from bitface.gallery.people import EnrolledPeople, with_enrolled_people
from bitface.gallery.ranking import Ranking, nearest_people
from bitface.gallery.storage import GalleryStorage, Ids, Label

_PROBES_AT_ONCE = 1024
_OTHERS_TRIED = 3  # More labels of one person are still linked, through each other.


def duplicates(
    storage: GalleryStorage, fpir: float, threshold: float | None
) -> list[tuple[Label, Label]]:
    return with_enrolled_people(storage, partial(_duplicates, fpir=fpir, threshold=threshold))


def _duplicates(
    people: EnrolledPeople, fpir: float, threshold: float | None
) -> list[tuple[Label, Label]]:
    """Each template is identified as if its own person were not enrolled."""
    rows, links = people.labelled_rows(), []
    with progress("Comparing people", len(rows)) as advance:
        for start in range(0, len(rows), _PROBES_AT_ONCE):
            some = rows[start : start + _PROBES_AT_ONCE]
            links += _links(people, some, fpir, threshold)
            advance(len(some))
    pairs: dict[frozenset[int], tuple[Label, Label]] = {}
    for _, *ends in sorted(links):
        first, second = people.owners(np.array(ends)).tolist()
        labels = people.number.people[first].label, people.number.people[second].label
        pairs.setdefault(frozenset((first, second)), labels)
    return list(pairs.values())


def _links(
    people: EnrolledPeople, rows: Ids, fpir: float, threshold: float | None
) -> list[tuple[float, int, int]]:
    """The distance, and the lower and higher row, of each match with someone else."""
    query, size = Query(people.templates[rows], None, fpir, threshold), len(people.snapshot)
    loosest = query.loosest_threshold(people.snapshot.state, size) + 1e-6
    # Few rows lie near anyone else, and only those need a long list of neighbours.
    rows = rows[_neighbours(people, rows, people.owners(rows), 1).distances[:, 0] <= loosest]
    owners, width = people.owners(rows), neighbour_width(people)
    around = _neighbours(people, rows, owners, width)
    tried = around[:, :_OTHERS_TRIED]
    asking, place = np.nonzero((tried.distances <= loosest) & (tried.owners >= 0))
    best = tried[asking[:, None], place[:, None]]
    if threshold is None and len(asking):
        rankings = around[asking], _neighbours(people, best.rows[:, 0], owners[asking], width)
        hopeful = Query(people.templates[rows[asking]], None, fpir, None)
        limits = hopeful.thresholds(people, best, rankings, size, people.cohort.n_people - 1)
        passed = best.distances[:, 0] <= limits
        asking, best = asking[passed], best[passed]
    lower, higher = np.sort([rows[asking], best.rows[:, 0]], axis=0).tolist()
    return list(zip(best.distances[:, 0].tolist(), lower, higher, strict=True))


def _neighbours(people: EnrolledPeople, rows: Ids, but: Ids, width: int) -> Ranking:
    """In fractions: the people nearest to each row, less the one whom `but` has for it."""
    probes = people.templates[rows]
    ranking = nearest_people(probes, people, width + 1).as_fractions(probes, probes)
    return ranking.without(ranking.owners == but[:, None]).best(width)
