"""The labels and sources of a snapshot's rows, which can be read only while a lock is held."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bitface._support.labels import label_key
from bitface._support.text import some
from bitface.errors import InputError
from bitface.gallery.storage import labels
from bitface.gallery.storage.columns import NO_ROWS, Ids
from bitface.gallery.storage.database import FILE_NAME
from bitface.gallery.storage.integrity import damaged_rows
from bitface.gallery.storage.labels import Person
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.sources import Source, read_sources

T = TypeVar("T")


@dataclass(frozen=True)
class Transaction:
    """A snapshot, and a connection to the database in which its rows are still as they were."""

    snapshot: Snapshot
    connection: sqlite3.Connection

    def rows_of(self, people: Sequence[Person], *, thorough: bool = False) -> Ids:
        """The rows of all these people, ascending. Each of them must be enrolled.

        `thorough` also finds the rows whose hashes are damaged. Its first use reads every row.
        """
        owned = self.rows_of_each(people, thorough=thorough)
        unknown = [person.label for person, rows in zip(people, owned, strict=True) if not rows]
        if not unknown:
            return np.array(sorted({row for rows in owned for row in rows}), np.int64)
        if not thorough:
            return self.rows_of(people, thorough=True)
        raise InputError(
            f"No one in the gallery has the label {some(map(repr, unknown))}. "
            "Check its spelling, or enrol that person first."
        )

    def rows_of_each(self, people: Sequence[Person], *, thorough: bool = False) -> list[list[int]]:
        """Scans the hashes. An index in SQLite would leave copies of erased keys in its pages."""
        rows = self._rows_hashed_as(people)
        doubtful = np.setdiff1d(self.snapshot.doubtful_hashes(), rows) if thorough else NO_ROWS
        owners = self.people(rows) + self._people(doubtful, required=False)
        rows_of, namesakes = defaultdict(list), defaultdict(list)
        for row, owner in zip([*rows.tolist(), *doubtful.tolist()], owners, strict=True):
            rows_of[owner].append(row)
        for owner in filter(None, rows_of):
            namesakes[label_key(owner.label)].append(owner)
        spellings = (one.spellings_among(namesakes[label_key(one.label)]) for one in people)
        return [[row for owner in theirs for row in rows_of[owner]] for theirs in spellings]

    def people(self, rows: Ids) -> list[Person | None]:
        """The label of each row. A hash of 0 says that it has none."""
        return self._people(rows, required=self.snapshot.label_hashes[rows] != 0)

    def sound_people(self, ids: Sequence[int]) -> dict[int, Person]:
        """The label of each of these ids that is enrolled, whole and labelled."""
        rows = self.snapshot.sound_rows(self.snapshot.enrolled_rows(np.array(ids, np.int64)))
        found = labels.read_labels(self.snapshot.ids_at(rows), self.connection, self._renamed)
        return {id_: person for id_, person in found.items() if person}

    def sources(self, rows: Ids) -> list[Source]:
        """The current source of each of these rows that has one."""
        ids = self.snapshot.ids_at(np.unique(rows))
        return read_sources(ids, self.connection, self.snapshot.folder) if self.has_sources else []

    @property
    def has_sources(self) -> bool:
        return self.snapshot.stored.format > 1

    @property
    def _renamed(self) -> bool:
        return self.snapshot.stored.n_renames > 0

    def _rows_hashed_as(self, people: Sequence[Person]) -> Ids:
        """The enrolled rows that may have one of these people's labels, ascending."""
        spellings = [labels.spelling_hashes(person.label) for person in people]
        hashes: set[int] = set()
        for person, known in zip(people, spellings, strict=True):
            hashes |= known or {labels.label_hash(label_key(person.label))}
        rows = self.snapshot.rows_with_hashes(np.array(list(hashes), np.uint32))
        if None not in spellings:
            return rows
        others = labels.ids_with_no_break_spaces(self.connection, self._renamed)
        return np.union1d(rows, self.snapshot.enrolled_rows(others))

    def _people(self, rows: Ids, required: NDArray[np.bool_] | bool) -> list[Person | None]:
        """It raises if a label is damaged, or is missing where it is `required`."""
        ids = self.snapshot.ids_at(rows)
        found = labels.read_labels(np.unique(ids), self.connection, self._renamed)
        expected = {*found, *ids[np.broadcast_to(required, ids.shape)].tolist()}
        if lost := sorted(id_ for id_ in expected if found.get(id_) is None):
            raise damaged_rows(self.snapshot.folder / FILE_NAME, "has lost the label", lost)
        return list(map(found.get, ids.tolist()))


Work = Callable[[Transaction], T]
