"""Who is enrolled in one state of a gallery, for a decision that takes several searches."""

import contextlib
import sqlite3
import warnings
import weakref
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from bitface.gallery.cohort import Cohort, sample_cohort
from bitface.gallery.ranking import HEAVY
from bitface.gallery.search import UNLOCKED_ATTEMPTS, NearestRows, nearest_rows
from bitface.gallery.storage import DamagedGalleryError, GalleryStorage, Ids, Person, Snapshot, Work
from bitface.gallery.storage.labels import PersonNumbers
from bitface.matching import nearest
from bitface.templates import Templates

T = TypeVar("T")

# What takes long to find out is kept for as long as the snapshot, which any change replaces.
_cohorts: weakref.WeakKeyDictionary[Snapshot, Cohort] = weakref.WeakKeyDictionary()
_heavy_rows: weakref.WeakKeyDictionary[Snapshot, dict[Person, Ids]] = weakref.WeakKeyDictionary()


class _OutdatedError(Exception):
    """A removal or a rename has overwritten rows under the search."""


class _NeededRowError(Exception):
    """The answer cannot do without a damaged row."""


class EnrolledPeople:
    """A snapshot as `ranking.People`. Each row that it names has passed its checksum."""

    def __init__(
        self,
        snapshot: Snapshot,
        read: Callable[[Work[Any]], Any],
        damage: list[DamagedGalleryError],
        search: NearestRows,
    ) -> None:
        self.snapshot, self._read, self._damage = snapshot, read, damage
        self.nearest = partial(search, snapshot)
        self.number = PersonNumbers()
        self.label_of: dict[int, Person | None] = {}
        self._owner_of: dict[int, int] = {}

    @property
    def templates(self) -> Templates:
        return self.snapshot.templates

    @property
    def excluded(self) -> NDArray[np.bool_] | None:
        return self.snapshot.is_removed if len(self.snapshot) < self.snapshot.state.n_rows else None

    @property
    def templates_per_person(self) -> float:
        return max(len(self.snapshot) / max(self.cohort.n_people, 1), 1)

    @property
    def cohort(self) -> Cohort:
        if (cohort := _cohorts.get(self.snapshot)) is None:
            cohort = _cohorts[self.snapshot] = sample_cohort(self.snapshot)
        return cohort

    def heaviest(self) -> Ids:
        return self.owners(self.cohort.heaviest)

    def owners(self, rows: Ids) -> Ids:
        ids = rows.ravel().tolist()
        if unread := sorted(set(ids).difference(self._owner_of)):
            new = np.array(unread, np.int64)
            failing = self.snapshot.failing(new)  # Damage, unless a removal has come in between.

            def read(connection: sqlite3.Connection) -> list[Person | None]:
                self.snapshot.check_rows(failing)
                return self.snapshot.people(new, connection)

            for row, person in zip(unread, self.confirmed(read), strict=True):
                self.label_of[row] = person
                self._owner_of[row] = self.number(person) if person else ~row
        return np.fromiter(map(self._owner_of.get, ids), np.int64, len(ids)).reshape(rows.shape)

    def rows_of(self, owner: int) -> Ids:
        person, known = self.number.people[owner], _heavy_rows.setdefault(self.snapshot, {})
        if (rows := known.get(person)) is None:
            rows = self.confirmed(partial(self.snapshot.ids_of, [person]))
            if len(rows) >= HEAVY:
                known[person] = rows
        return rows

    def rows_that_may_be(self, owners: Ids) -> Ids:
        """All of these people's rows, and perhaps a few more. It reads no label."""
        labels = [self.number.people[owner].label for owner in owners.tolist()]
        return self.confirmed(partial(self.snapshot.ids_hashed_as, labels)) if labels else owners

    def labelled_rows(self) -> Ids:
        return np.flatnonzero((self.snapshot.label_hashes != 0) & ~self.snapshot.is_removed)

    def all_rows_of(self, people: list[Person]) -> Ids:
        """As `rows_of`, but it checks each row, and passes over none of them."""
        try:
            if len(people) == 1:
                rows = self.rows_of(self.number(people[0]))
            else:
                rows = self.confirmed(partial(self.snapshot.ids_of, people))
            failing = self.snapshot.failing(rows)
            self.confirmed(lambda _: self.snapshot.check_rows(failing))
        except DamagedGalleryError as error:
            raise _NeededRowError(error) from None
        return rows

    def confirmed(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do this in a transaction in which all the snapshot's rows are as they were."""

        def attempt(now: Snapshot, connection: sqlite3.Connection) -> T:
            if now.state.n_overwrites != self.snapshot.state.n_overwrites:
                raise _OutdatedError
            return work(connection)

        return self._read(attempt)  # type: ignore[no-any-return]

    def refuse_damaged_first(self, probes: Templates, distances: NDArray[Any]) -> None:
        """Raise if a row that was passed over is a probe's nearest: the next in line is not."""
        if len(rows := self.snapshot.passed_over):
            theirs, places = nearest(probes, self.templates[rows], 1)
            if (first := theirs[:, 0] <= distances).any():
                row = rows[places[first][0, 0]]
                raise _NeededRowError(next(error for error in self._damage if row in error.ids))


def with_enrolled_people(
    storage: GalleryStorage, work: Callable[[EnrolledPeople], T], search: NearestRows = nearest_rows
) -> T:
    """Do this with no lock, and again after a removal: at last under the lock, so that it ends."""
    for _ in range(UNLOCKED_ATTEMPTS):
        with contextlib.suppress(_OutdatedError):
            return _around_damage(storage.snapshot(), storage.read, work, search)
    return storage.read(
        lambda now, labels: _around_damage(now, lambda do: do(now, labels), work, search)
    )


def _around_damage(
    snapshot: Snapshot,
    read: Callable[[Work[Any]], Any],
    work: Callable[[EnrolledPeople], T],
    search: NearestRows,
) -> T:
    """Damaged runners-up are passed over, so that one row cannot shut everyone out."""
    errors: list[DamagedGalleryError] = []
    while True:
        people = EnrolledPeople(snapshot, read, errors, search)
        try:
            answer = work(people)
        except DamagedGalleryError as error:
            snapshot = snapshot.passing_over(error.ids)
            if len(snapshot) == len(people.snapshot):
                raise
            errors.append(error)
            continue
        except _NeededRowError as needed:
            raise needed.args[0] from None
        people.confirmed(lambda _: None)
        for passed_over in errors:
            warnings.warn(str(passed_over), stacklevel=2)
        return answer
