"""Looks up and removes what is enrolled, by id or by label."""

import os
import sqlite3
from functools import reduce
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from bitface._support.paths import PathLike, user_path
from bitface.errors import InputError
from bitface.gallery.batch import checked_label
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, Snapshot, Work
from bitface.gallery.storage.sources import ids_from, sources_with
from bitface.templates import Templates

T = TypeVar("T")
Nested: TypeAlias = T | list["Nested[T]"]  # One value for one id, and lists for an array of ids.


def remove(storage: GalleryStorage, label: Label | None, ids: ArrayLike | None) -> Ids:
    if ids is None and label is not None:
        return storage.remove(rows_with(label))
    if label is None and ids is not None:
        return storage.remove(lambda now, _: now.enrolled_rows(now.issued_ids(ids).ravel()))
    raise InputError("Say what to remove with either label= or ids=.")


def holds(storage: GalleryStorage, label: object) -> bool:
    try:
        person = Person(checked_label(label))
    except InputError:
        return False
    return storage.read(lambda now, labels: any(now.rows_of_each([person], labels)))


def ids_of(storage: GalleryStorage, label: Label | None, photo: PathLike | None) -> Ids:
    choices = [] if label is None else [rows_with(label)]
    choices += [] if photo is None else [_rows_from(photo)]

    def read(now: Snapshot, connection: sqlite3.Connection) -> Ids:
        rows = [choose(now, connection) for choose in choices] or [np.flatnonzero(~now.is_removed)]
        return now.ids_at(reduce(np.intersect1d, rows))

    return storage.read(read)


def labels_of(storage: GalleryStorage, ids: ArrayLike) -> Nested[Label | None]:
    def read(now: Snapshot, connection: sqlite3.Connection) -> Nested[Label | None]:
        people = now.people((rows := now.checked_rows(ids)).ravel(), connection)
        return _nested([person and person.label for person in people], rows)

    return storage.read(read)


def sources_of(storage: GalleryStorage, ids: ArrayLike) -> Nested[str | None]:
    checked = storage.snapshot().issued_ids(ids)
    sources = storage.read(lambda now, db: now.sources(now.checked_rows(checked), db))
    found = _digests([source.path for source in sources])
    paths = {
        id_: path
        for (id_, digest, path), there in zip(sources, found, strict=True)
        if there == digest or not (there and digest)
    }
    return _nested(list(map(paths.get, checked.ravel().tolist())), checked)


def templates_of(storage: GalleryStorage, ids: ArrayLike) -> Templates:
    def read(now: Snapshot, _: sqlite3.Connection) -> Templates:
        rows = now.checked_rows(ids).ravel()
        if now.state.n_bits is None:
            raise InputError("Nothing has been enrolled yet, so there are no templates.")
        now.check_rows(rows)
        return now.templates[rows]

    return storage.read(read)


def _digests(paths: list[str]) -> list[bytes]:
    if not paths:  # A gallery of codes needs no image library.
        return []
    from bitface.faces.digests import digests_at

    return digests_at(paths)


def _nested(values: list[T], ids: Ids) -> Nested[T]:
    return np.array(values, object).reshape(ids.shape).tolist()


def rows_with(label: Label) -> Work[Ids]:
    person = Person(checked_label(label))
    return lambda now, connection: now.rows_of([person], connection, thorough=True)


def _rows_from(photo: PathLike) -> Work[Ids]:
    """By the file's content, or else by its path, since it may have been changed or deleted."""
    path = os.path.abspath(user_path(photo))  # noqa: PTH100  # As the sources were made.
    digests = set(filter(None, _digests([path])))

    def choose(now: Snapshot, connection: sqlite3.Connection) -> Ids:
        ids = []
        if now.has_sources:
            ids = [one.id for one in sources_with(digests, connection)] or ids_from(
                path, connection
            )
        return now.enrolled_rows(np.unique(np.array(ids, np.int64)))

    return choose
