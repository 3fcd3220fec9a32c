"""Searches that count people, each by their nearest template."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface import matching
from bitface.decisions.thresholds import as_fractions
from bitface.gallery.search.cohort import HEAVY
from bitface.gallery.search.people import EnrolledPeople
from bitface.gallery.storage import Ids
from bitface.gallery.storage.columns import row_slices
from bitface.templates import Templates

_NOBODY = np.iinfo(np.int64).max
_BYTES_PER_PIECE = 1 << 22


@dataclass(frozen=True)
class Ranking:
    """A row for each probe, nearest first. Past the last person, the distance is infinite."""

    distances: NDArray[np.float64]
    rows: Ids
    owners: Ids

    @classmethod
    def empty(cls, n_probes: int, width: int) -> "Ranking":
        shape = n_probes, width
        return cls(np.full(shape, np.inf), np.full(shape, _NOBODY), np.full(shape, _NOBODY))

    @property
    def columns(self) -> tuple[np.ndarray, ...]:
        return self.distances, self.rows, self.owners

    def __getitem__(self, index: Any) -> "Ranking":
        return Ranking(self.distances[index], self.rows[index], self.owners[index])

    def __setitem__(self, index: Any, other: "Ranking") -> None:
        for column, values in zip(self.columns, other.columns, strict=True):
            column[index] = values

    def as_fractions(self, probes: Templates, references: Templates) -> "Ranking":
        return Ranking(as_fractions(self.distances, probes, references), self.rows, self.owners)

    def without(self, dropped: NDArray[np.bool_]) -> "Ranking":
        """The others move up, and the dropped ones go last, at an infinite distance."""
        if not dropped.any():
            return self
        spaced = Ranking(np.where(dropped, np.inf, self.distances), self.rows, self.owners)
        return spaced._in_order(np.argsort(dropped, axis=1, kind="stable"))

    def merged(self, other: "Ranking") -> "Ranking":
        """The nearest of both, as wide as this one. Ties go to the lower row."""
        both = Ranking(*map(np.hstack, zip(self.columns, other.columns, strict=True)))
        return both._in_order(np.lexsort((both.rows, both.distances))[:, : self.rows.shape[1]])

    def _in_order(self, order: Ids) -> "Ranking":
        places = order + self.rows.shape[1] * np.arange(len(order))[:, None]
        return Ranking(*(column.take(places) for column in self.columns))


def nearest_people(
    probes: Templates, people: EnrolledPeople, k: int, among: Ids | None = None
) -> Ranking:
    """Each probe's `k` nearest people, of all rows or of the ascending rows `among`.

    A list of nearest templates is deepened until it holds enough people. Whoever would fill it is
    searched apart, so no list grows with the number of a person's templates.
    """
    snapshot, cohort = people.snapshot, people.cohort
    found, apart = Ranking.empty(len(probes), k), None
    excluded = snapshot.is_removed if len(snapshot) < snapshot.state.n_rows else None
    waiting, scope = np.arange(len(probes)), _Scope(people, excluded, among)
    templates_each = max(len(snapshot) / max(cohort.n_people, 1), 1)
    depth, heavy = k * min(round(templates_each + 0.4), 3), people.owners(cohort.heaviest)
    while len(waiting):
        asking = probes[waiting]
        for owner in sorted(set(heavy.tolist())):
            distances, rows = scope.take_out(people.rows_of(owner)).nearest(asking, 1)
            own = Ranking(distances, rows, np.full_like(rows, owner))
            apart = apart or Ranking.empty(len(probes), k)
            apart[waiting] = apart[waiting].merged(own)
        distances, rows = scope.nearest(asking, depth)
        owners = people.owners(rows)
        repeated = places_in_groups(owners)
        firsts = Ranking(distances, rows, owners).without(repeated > 0)[:, :k]
        found[waiting, : firsts.rows.shape[1]] = firsts
        short = ((repeated == 0).sum(axis=1) < k) & (rows.shape[1] == depth)
        found[waiting[short]] = Ranking.empty(1, k)
        waiting, heavy = waiting[short], owners[short][repeated[short] == HEAVY - 1]
        depth *= 1 if len(heavy) else 4
    return found if apart is None else found.merged(apart)


def places_in_groups(keys: Ids) -> Ids:
    """For each key, how many equal ones come before it along the last axis."""
    positions, n_bits = np.arange(keys.shape[-1]), keys.shape[-1].bit_length()
    ordered = np.sort(keys << n_bits | positions)  # Several times as fast as a stable argsort.
    is_first = np.diff(ordered >> n_bits, prepend=_NOBODY) != 0
    firsts, places = np.maximum.accumulate(positions * is_first, -1), np.empty_like(ordered)
    np.put_along_axis(places, ordered & (1 << n_bits) - 1, positions - firsts, -1)
    return places


@dataclass
class _Scope:
    """The rows that a search still covers: those `among`, or else all but the `excluded`."""

    people: EnrolledPeople
    excluded: NDArray[np.bool_] | None
    among: Ids | None

    def take_out(self, rows: Ids) -> "_Scope":
        """Move those of these rows that it covers to a scope of their own."""
        if self.among is not None:
            taken = np.isin(self.among, rows)
            rows, self.among = self.among[taken], self.among[~taken]
        else:
            before, self.excluded = self.excluded, np.zeros(len(self.people.templates), np.bool_)
            self.excluded[rows] = True
            if before is not None:
                rows = rows[~before[rows]]
                self.excluded |= before
        return _Scope(self.people, None, rows)

    def nearest(self, probes: Templates, k: int) -> tuple[np.ndarray, Ids]:
        if self.among is None:
            search = partial(matching.nearest, probes, k=k)
            return self.people.scan(search, self.people.snapshot, self.excluded)
        parts, count = [], max(len(self.among), 1)
        for piece in row_slices(0, count, self.people.templates.n_bits, _BYTES_PER_PIECE):
            rows = self.among[piece]
            distances, places = matching.nearest(probes, self.people.templates[rows], k)
            parts.append((distances, rows[places]))
        return matching.merge_nearest(parts, k)
