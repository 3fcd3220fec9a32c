"""Labels that seem to name one person."""

import dataclasses

import numpy as np

from bitface._runtime.parallel import slices
from bitface._runtime.progress import tracked
from bitface.decisions.thresholds import ALIASES
from bitface.gallery.search.identification import Query
from bitface.gallery.search.people import EnrolledPeople, with_enrolled_people
from bitface.gallery.search.ranking import Ranking, nearest_people
from bitface.gallery.storage import GalleryStorage, Ids, Label

_PROBES_AT_ONCE = 1024


def duplicates(
    storage: GalleryStorage, fpir: float, threshold: float | None
) -> list[tuple[Label, Label]]:
    """Each template is identified as if its own person were not enrolled."""

    def find(people: EnrolledPeople) -> list[tuple[Label, Label]]:
        rows, links = people.labelled_rows(), []
        for piece in tracked(slices(len(rows), _PROBES_AT_ONCE), "Comparing people"):
            query = Query(people, people.templates[rows[piece]], None, fpir, threshold)
            links += _links(query, rows[piece])
        pairs: dict[frozenset[int], tuple[Label, Label]] = {}
        for _, *ends in sorted(links):
            first, second = people.owners(np.array(ends)).tolist()
            labels = people.number.people[first].label, people.number.people[second].label
            pairs.setdefault(frozenset((first, second)), labels)
        return list(pairs.values())

    return with_enrolled_people(storage, find)


def _links(query: Query, rows: Ids) -> list[tuple[float, int, int]]:
    """The distance, and the lower and higher row, of each match with someone else."""
    people, size = query.people, len(query.people.snapshot)
    loosest = query.loosest_threshold(size) + 1e-6
    # Few rows lie near anyone else, and only those need a long list of neighbours.
    rows = rows[_neighbours(people, rows, people.owners(rows), 1).distances[:, 0] <= loosest]
    owners = people.owners(rows)
    around = _neighbours(people, rows, owners, query.width)
    tried = around[:, :ALIASES]  # More labels of one person are still linked, through each other.
    asking, place = np.nonzero((tried.distances <= loosest) & (tried.owners >= 0))
    best = tried[asking[:, None], place[:, None]]
    if query.given is None and len(asking):
        theirs = _neighbours(people, best.rows[:, 0], owners[asking], query.width)
        hopeful = dataclasses.replace(query, probes=people.templates[rows[asking]])
        limits = hopeful.thresholds(best, around[asking], theirs, size, people.cohort.n_people - 1)
        passed = best.distances[:, 0] <= limits
        asking, best = asking[passed], best[passed]
    lower, higher = np.sort([rows[asking], best.rows[:, 0]], axis=0).tolist()
    return list(zip(best.distances[:, 0].tolist(), lower, higher, strict=True))


def _neighbours(people: EnrolledPeople, rows: Ids, but: Ids, width: int) -> Ranking:
    """In fractions: the people nearest to each row, less the one whom `but` has for it."""
    probes = people.templates[rows]
    ranking = nearest_people(probes, people, width + 1).as_fractions(probes, probes)
    return ranking.without(ranking.owners == but[:, None])[:, :width]
