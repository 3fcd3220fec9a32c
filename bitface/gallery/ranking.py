"""Searches that count people, each by their nearest template."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.gallery.storage import Ids
from bitface.gallery.storage.columns import row_slices
from bitface.templates import Templates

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

    def nearest(
        self, probes: Templates, k: int, excluded: NDArray[np.bool_] | None
    ) -> tuple[NDArray[Any], Ids]:
        """`matching.nearest` in all the templates, wherever they are searched."""

    def heaviest(self) -> Ids:
        """A few people who own much of the whole. Only speed depends on them."""

    def owners(self, rows: Ids) -> Ids:
        """The number of each row's person, in the shape of `rows`."""

    def rows_of(self, owner: int) -> Ids: ...


@dataclass(frozen=True)
class Ranking:
    """A row for each probe, nearest first. Past the last person, the distance is infinite."""

    distances: NDArray[np.float64]
    rows: Ids
    owners: Ids

    @classmethod
    def empty(cls, n_probes: int, width: int) -> "Ranking":
        shape = n_probes, width
        return cls(np.full(shape, np.inf), np.full(shape, NOBODY), np.full(shape, NOBODY))

    @property
    def columns(self) -> tuple[NDArray[Any], ...]:
        return self.distances, self.rows, self.owners

    def __getitem__(self, index: Any) -> "Ranking":
        return Ranking(self.distances[index], self.rows[index], self.owners[index])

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
        joined = self
        if others or self.rows.shape[1] < width:
            parts = (part.columns for part in (self, *others, Ranking.empty(len(self.rows), width)))
            joined = Ranking(*(np.concatenate(same, axis=1) for same in zip(*parts, strict=True)))
        order = np.lexsort((joined.rows, joined.distances))[:, :width]
        return joined[np.arange(len(order))[:, None], order]


def nearest_people(probes: Templates, people: People, k: int, among: Ids | None = None) -> Ranking:
    """Each probe's `k` nearest people, of all rows or of the ascending rows `among`.

    A list of nearest templates is deepened until it holds enough people. Whoever would fill it is
    searched apart, so no list grows with the number of a person's templates.
    """
    found, apart = Ranking.empty(len(probes), k), Ranking.empty(len(probes), k)
    waiting, pool = np.arange(len(probes)), _Pool(people, people.excluded, among)
    depth, heavy = k * min(round(2 * people.templates_per_person - 1), 4), people.heaviest()
    while len(waiting):
        asking = probes[waiting]
        for owner in sorted(set(heavy.tolist())):
            distances, rows = pool.take_out(people.rows_of(owner)).nearest(asking, 1)
            own = Ranking(distances, rows, np.full_like(rows, owner))
            apart[waiting] = apart[waiting].best(k, own)
        distances, rows = pool.nearest(asking, depth)
        owners = people.owners(rows)
        order = np.arange(len(rows))[:, None], np.argsort(owners, axis=1, kind="stable")
        grouped = Ranking(distances.astype(np.float64), rows, owners)[order]
        repeated = np.zeros(rows.shape, np.bool_)
        repeated[:, 1:] = grouped.owners[:, 1:] == grouped.owners[:, :-1]
        found[waiting] = grouped.without(repeated).best(k, apart[waiting])
        short = ((~repeated).sum(axis=1) < k) & (rows.shape[1] == depth)
        waiting, listed = waiting[short], grouped.owners[short]
        heavy = listed[:, HEAVY - 1 :][listed[:, HEAVY - 1 :] == listed[:, : 1 - HEAVY]]
        depth *= 1 if len(heavy) else 4
    return found


def as_fractions(
    distances: NDArray[Any], probes: Templates, references: Templates
) -> NDArray[np.float64]:
    """Distances are counts of bits unless either side has masks."""
    plain = probes.mask is None and references.mask is None
    return distances.astype(np.float64) / (probes.n_bits if plain else 1)


@dataclass
class _Pool:
    """The rows that a search still covers: those `among`, or else all but the `excluded`."""

    people: People
    excluded: NDArray[np.bool_] | None
    among: Ids | None

    def take_out(self, rows: Ids) -> "_Pool":
        """Move those of these rows that it holds to a pool of their own."""
        if self.among is not None:
            taken = np.isin(self.among, rows)
            rows, self.among = self.among[taken], self.among[~taken]
        else:
            before, self.excluded = self.excluded, np.zeros(len(self.people.templates), np.bool_)
            self.excluded[rows] = True
            if before is not None:
                rows = rows[~before[rows]]
                self.excluded |= before
        return _Pool(self.people, None, rows)

    def nearest(self, probes: Templates, k: int) -> tuple[NDArray[Any], Ids]:
        if self.among is None:
            return self.people.nearest(probes, k, self.excluded)
        parts, count = [], max(len(self.among), 1)
        for piece in row_slices(0, count, self.people.templates.n_bits, _BYTES_PER_PIECE):
            rows = self.among[piece]
            distances, places = matching.nearest(probes, self.people.templates[rows], k)
            parts.append((distances, rows[places]))
        return matching.merge_nearest(parts, k)
