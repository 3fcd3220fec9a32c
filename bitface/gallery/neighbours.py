"""Searches that count people, each by their nearest template."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.rule import NEIGHBOURS, Crowd, Fractions
from bitface.templates import Templates

Rows = NDArray[np.int64]

NOBODY = np.iinfo(np.int64).max
HEAVY = 32  # Whoever has this many templates in one list is searched apart from the others.

_BYTES_PER_PIECE = 1 << 22


class People(Protocol):
    """Templates, and whose each is. A template with no label is a person with a negative number."""

    @property
    def templates(self) -> Templates: ...

    @property
    def excluded(self) -> NDArray[np.bool_] | None: ...

    @property
    def templates_per_person(self) -> float:
        """Only speed depends on this."""

    def heaviest(self) -> Rows:
        """A few people who own much of the whole. Only speed depends on them."""

    def owners(self, rows: Rows) -> Rows:
        """The number of each row's person, in the shape of `rows`."""

    def rows_of(self, owner: int) -> Rows: ...


@dataclass(frozen=True)
class Ranking:
    """A row for each probe, nearest first. Past the last person, the distance is infinite."""

    distances: NDArray[np.float64]
    rows: Rows
    owners: Rows

    @classmethod
    def empty(cls, n_probes: int, width: int) -> "Ranking":
        shape = n_probes, width
        return cls(np.full(shape, np.inf), np.full(shape, NOBODY), np.full(shape, NOBODY))

    @property
    def columns(self) -> tuple[NDArray[Any], ...]:
        return self.distances, self.rows, self.owners

    def __getitem__(self, index: Any) -> "Ranking":
        return Ranking(*(column[index] for column in self.columns))

    def __setitem__(self, index: Any, other: "Ranking") -> None:
        for column, values in zip(self.columns, other.columns, strict=True):
            column[index] = values

    def as_fractions(self, probes: Templates, references: Templates) -> "Ranking":
        return Ranking(as_fractions(self.distances, probes, references), self.rows, self.owners)

    def without(self, dropped: NDArray[np.bool_]) -> "Ranking":
        """These leave gaps, which `best` closes."""
        return Ranking(np.where(dropped, np.inf, self.distances), self.rows, self.owners)

    def best(self, width: int, *others: "Ranking") -> "Ranking":
        """The first `width` of these and the others. Ties go to the lower row."""
        parts = (part.columns for part in (self, *others, Ranking.empty(len(self.rows), width)))
        distances, rows, owners = map(np.hstack, zip(*parts, strict=True))
        order = np.lexsort((rows, distances))[:, :width]
        return Ranking(distances, rows, owners)[np.arange(len(order))[:, None], order]


def nearest_people(probes: Templates, people: People, k: int, among: Rows | None = None) -> Ranking:
    """Each probe's `k` nearest people, of all rows or of the ascending rows `among`.

    A list of nearest templates is deepened until it holds enough people. Whoever would fill it is
    searched apart, so no list grows with the number of a person's templates.
    """
    found, apart = Ranking.empty(len(probes), k), Ranking.empty(len(probes), k)
    waiting, pool = np.arange(len(probes)), _Pool(people.templates, people.excluded, among)
    depth, heavy = k * min(round(2 * people.templates_per_person - 1), 4), people.heaviest()
    while len(waiting):
        asking = probes[waiting]
        for owner in np.unique(heavy).tolist():
            distances, rows = pool.take_out(people.rows_of(owner)).nearest(asking, 1)
            own = Ranking(distances, rows, np.full_like(rows, owner))
            apart[waiting] = apart[waiting].best(k, own)
        distances, rows = pool.nearest(asking, depth)
        owners = people.owners(rows)
        order = np.arange(len(rows))[:, None], np.argsort(owners, axis=1, kind="stable")
        grouped = Ranking(distances.astype(np.float64), rows, owners)[order]
        repeated = np.diff(grouped.owners, axis=1, prepend=NOBODY) == 0
        found[waiting] = grouped.without(repeated).best(k, apart[waiting])
        short = ((~repeated).sum(axis=1) < k) & (rows.shape[1] == depth)
        waiting, listed = waiting[short], grouped.owners[short]
        heavy = listed[:, HEAVY - 1 :][listed[:, HEAVY - 1 :] == listed[:, : 1 - HEAVY]]
        depth *= 1 if len(heavy) else 4
    return found


def crowd_around(
    references: Templates,
    owners: Rows,
    rankings: tuple[Ranking, Ranking],
    people: People,
    n_people: int,
    same_person: float,
) -> Crowd:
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
    return Crowd(around_probes, around_references, n_others)


def as_fractions(distances: NDArray[Any], probes: Templates, references: Templates) -> Fractions:
    """Distances are counts of bits unless either side has masks."""
    plain = probes.mask is None and references.mask is None
    return distances.astype(np.float64) / (probes.n_bits if plain else 1)


@dataclass
class _Pool:
    """The rows that a search still covers: those `among`, or else all but the `excluded`."""

    templates: Templates
    excluded: NDArray[np.bool_] | None
    among: Rows | None

    def take_out(self, rows: Rows) -> "_Pool":
        """Move those of these rows that it holds to a pool of their own."""
        if self.among is not None:
            taken = np.isin(self.among, rows)
            rows, self.among = self.among[taken], self.among[~taken]
        else:
            before, self.excluded = self.excluded, np.zeros(len(self.templates), np.bool_)
            self.excluded[rows] = True
            if before is not None:
                rows = rows[~before[rows]]
                self.excluded |= before
        return _Pool(self.templates, None, rows)

    def nearest(self, probes: Templates, k: int) -> tuple[NDArray[Any], Rows]:
        if self.among is None:
            return matching.nearest(probes, self.templates, k, exclude=self.excluded)
        step, parts = max(8 * _BYTES_PER_PIECE // self.templates.n_bits, 1), []
        for start in range(0, max(len(self.among), 1), step):
            rows = self.among[start : start + step]
            distances, places = matching.nearest(probes, self.templates[rows], k)
            parts.append((distances, rows[places]))
        return matching.merge_nearest(parts, k)
