"""Who is enrolled in one state of a gallery, for a decision that takes several searches."""

import gc
import warnings
import weakref
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import numpy as np

from bitface._runtime.progress import tracked
from bitface.gallery.search.cohort import HEAVY, Cohort, sample_cohort
from bitface.gallery.search.reading import Reading, read_one_state
from bitface.gallery.search.searcher import Scan, scan_here
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, Snapshot
from bitface.gallery.storage.integrity import DamagedGalleryError
from bitface.gallery.storage.labels import PersonNumbers
from bitface.matching import nearest
from bitface.templates import Templates

T = TypeVar("T")

_LABELS_AT_ONCE = 10_000  # Writers wait for each such read.

# These are slow to compute, so they are cached until a change replaces the snapshot.
_cohorts: weakref.WeakKeyDictionary[Snapshot, Cohort] = weakref.WeakKeyDictionary()
_heavy_rows: weakref.WeakKeyDictionary[Snapshot, dict[Person, Ids]] = weakref.WeakKeyDictionary()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector. Making many objects would start passes over the whole heap."""
    was_enabled = gc.isenabled()
    try:
        gc.disable()
        yield
    finally:
        if was_enabled:
            gc.enable()


class _NeededRowError(Exception):
    """The answer cannot do without a damaged row."""


class EnrolledPeople:
    """Tells whose each row is. Each row that it names has passed its checksum.

    An owner is a person's number. A template with no label is a person with a negative number.
    """

    def __init__(self, reading: Reading, damage: list[DamagedGalleryError], scan: Scan) -> None:
        self.snapshot, self._reading, self._damage = reading.snapshot, reading, damage
        self.scan = scan
        self.number = PersonNumbers()
        self.label_of: dict[int, Label | None] = {}
        self._owner_of: dict[int, int] = {}

    @property
    def templates(self) -> Templates:
        return self.snapshot.templates

    @property
    def cohort(self) -> Cohort:
        if (cohort := _cohorts.get(self.snapshot)) is None:
            cohort = _cohorts[self.snapshot] = sample_cohort(self.snapshot)
        return cohort

    def owners(self, rows: Ids) -> Ids:
        """The owner of each row, in the shape of `rows`. It also fills `label_of` for them."""
        distinct, places = np.unique(rows, return_inverse=True)
        ids = distinct.tolist()
        if unread := [row for row in ids if row not in self._owner_of]:
            self._reading.check_rows(new := np.array(unread, np.int64))
            with collector_paused():
                for row, person in zip(unread, self._read_labels(new), strict=True):
                    self._owner_of[row] = self.number(person) if person else ~row
                    self.label_of[row] = person and person.label
        owners = np.fromiter(map(self._owner_of.get, ids), np.int64, len(ids))
        return owners[places].reshape(rows.shape)

    def _read_labels(self, rows: Ids) -> list[Person | None]:
        return self._reading.confirmed(lambda now: now.people(rows))

    def counts(self) -> dict[Label, int]:
        """Each person's number of templates, under the first spelling of their label."""
        rows, counts = self.labelled_rows(), Counter[int]()
        for start in tracked(range(0, len(rows), _LABELS_AT_ONCE), "Reading labels"):
            with collector_paused():
                people = self._read_labels(rows[start : start + _LABELS_AT_ONCE])
                counts.update(map(self.number, filter(None, people)))
        return {self.number.people[owner].label: count for owner, count in counts.items()}

    def rows_of(self, owner: int) -> Ids:
        person, known = self.number.people[owner], _heavy_rows.setdefault(self.snapshot, {})
        if (rows := known.get(person)) is None:
            rows = self._reading.confirmed(lambda now: now.rows_of([person]))
            if len(rows) >= HEAVY:
                known[person] = rows
        return rows

    def labelled_rows(self) -> Ids:
        return np.flatnonzero((self.snapshot.label_hashes != 0) & ~self.snapshot.is_removed)

    def all_rows_of(self, people: list[Person]) -> Ids:
        """These people's rows. It raises if any of them is damaged."""
        try:
            if len(people) == 1:
                rows = self.rows_of(self.number(people[0]))
            else:
                rows = self._reading.confirmed(lambda now: now.rows_of(people))
            self._reading.check_rows(rows)
        except DamagedGalleryError as error:
            raise _NeededRowError(error) from None
        return rows

    def refuse_damaged_first(self, probes: Templates, distances: np.ndarray) -> None:
        """Raise if a damaged row is a probe's nearest, since the runner-up would be wrong."""
        if len(rows := self.snapshot.passed_over):
            theirs, places = nearest(probes, self.templates[rows], 1)
            if (first := theirs[:, 0] <= distances).any():
                id_ = self.snapshot.ids_at(rows)[places[first][0, 0]]
                raise _NeededRowError(next(error for error in self._damage if id_ in error.ids))


def with_enrolled_people(
    storage: GalleryStorage, work: Callable[[EnrolledPeople], T], scan: Scan = scan_here
) -> T:
    """A damaged row that is not the nearest is skipped with a warning.

    Otherwise one damaged row could stop every answer.
    """

    def attempt(reading: Reading) -> T:
        errors: list[DamagedGalleryError] = []
        while True:
            try:
                answer = work(EnrolledPeople(reading, errors, scan))
                break
            except DamagedGalleryError as error:
                fewer = reading.snapshot.passing_over(error.ids)
                if len(fewer) == len(reading.snapshot):
                    raise
                reading = Reading(fewer, reading.read)
                errors.append(error)
            except _NeededRowError as needed:
                raise needed.args[0] from None
        reading.confirmed(lambda _: None)
        for passed_over in errors:
            warnings.warn(str(passed_over), stacklevel=2)
        return answer

    return read_one_state(storage, attempt)
