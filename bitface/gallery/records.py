"""Looks up and removes what is enrolled, by id or by label."""

import sqlite3
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bitface.errors import InputError
from bitface.gallery.batch import checked_label
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, Snapshot, Work
from bitface.templates import Templates


def remove(storage: GalleryStorage, label: Label | None, ids: ArrayLike | None) -> Ids:
    if ids is None and label is not None:
        return storage.remove(_ids_with(label))
    if label is None and ids is not None:
        return storage.remove(lambda now, _: now.remaining_ids(ids))
    raise InputError("Say what to remove with either label= or ids=.")


def ids_of(storage: GalleryStorage, label: Label | None) -> Ids:
    if label is None:
        return np.flatnonzero(~storage.snapshot().is_removed)
    return storage.read(_ids_with(label))


def labels_of(storage: GalleryStorage, ids: ArrayLike) -> Any:
    def read(snapshot: Snapshot, connection: sqlite3.Connection) -> Any:
        checked = snapshot.checked_ids(ids)
        return checked.shape, snapshot.people(checked.ravel(), connection)

    shape, people = storage.read(read)
    labels = [person.label if person else None for person in people]
    return np.array(labels, object).reshape(shape).tolist()


def templates_of(storage: GalleryStorage, ids: ArrayLike) -> Templates:
    def read(snapshot: Snapshot, _: sqlite3.Connection) -> Templates:
        checked = snapshot.checked_ids(ids).ravel()
        if snapshot.state.n_bits is None:
            raise InputError("Nothing has been enrolled yet, so there are no templates.")
        snapshot.check_rows(checked)
        return snapshot.templates[checked]

    return storage.read(read)


def _ids_with(label: Label) -> Work[Ids]:
    person = Person(checked_label(label))
    return lambda now, labels: now.ids_of([person], labels, thorough=True)
