"""Looks up, renames and removes what is enrolled, by id or by label."""

import sqlite3
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bitface.errors import InputError
from bitface.gallery.batch import checked_label
from bitface.gallery.files import digests_at
from bitface.gallery.search.people import EnrolledPeople, with_enrolled_people
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, Snapshot, Work
from bitface.templates import Templates


def remove(storage: GalleryStorage, label: Label | None, ids: ArrayLike | None) -> Ids:
    if ids is None and label is not None:
        return storage.remove(_ids_with(label))
    if label is None and ids is not None:
        return storage.remove(lambda now, _: now.remaining_ids(ids))
    raise InputError("Say what to remove with either label= or ids=.")


def rename(storage: GalleryStorage, old: Label, new: Label) -> Ids:
    return storage.rename(_ids_with(old), checked_label(new))


def holds(storage: GalleryStorage, label: object) -> bool:
    try:
        person = Person(checked_label(label))
    except InputError:
        return False
    return storage.read(lambda now, labels: any(now.ids_of_each([person], labels)))


def people_of(storage: GalleryStorage) -> dict[Label, int]:
    return with_enrolled_people(storage, EnrolledPeople.counts)


def ids_of(storage: GalleryStorage, label: Label | None) -> Ids:
    if label is None:
        return np.flatnonzero(~storage.snapshot().is_removed)
    return storage.read(_ids_with(label))


def labels_of(storage: GalleryStorage, ids: ArrayLike) -> Any:
    def labels(snapshot: Snapshot, connection: sqlite3.Connection) -> Any:
        checked = snapshot.checked_ids(ids)
        people = snapshot.people(checked.ravel(), connection)
        return _nested([person and person.label for person in people], checked)

    return storage.read(labels)


def sources_of(storage: GalleryStorage, ids: ArrayLike) -> Any:
    checked = storage.snapshot().checked_ids(ids)
    sources = storage.read(lambda now, connection: now.sources(checked, connection))
    found = digests_at([source.path for source in sources])
    paths = {
        id_: path
        for (id_, digest, path), there in zip(sources, found, strict=True)
        if there == digest or not (there and digest)
    }
    return _nested(list(map(paths.get, checked.ravel().tolist())), checked)


def templates_of(storage: GalleryStorage, ids: ArrayLike) -> Templates:
    def read(snapshot: Snapshot, _: sqlite3.Connection) -> Templates:
        checked = snapshot.checked_ids(ids).ravel()
        if snapshot.state.n_bits is None:
            raise InputError("Nothing has been enrolled yet, so there are no templates.")
        snapshot.check_rows(checked)
        return snapshot.templates[checked]

    return storage.read(read)


def _nested(values: list[Any], ids: Ids) -> Any:
    return np.array(values, object).reshape(ids.shape).tolist()


def _ids_with(label: Label) -> Work[Ids]:
    person = Person(checked_label(label))
    return lambda now, labels: now.ids_of([person], labels, thorough=True)
