"""Looks up what is enrolled, by id, by label or by photograph."""

import os
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from bitface._support.paths import PathLike, user_path
from bitface.errors import InputError
from bitface.gallery.batch import checked_label
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, Transaction, Work
from bitface.gallery.storage.sources import ids_from, sources_with
from bitface.templates import Templates

T = TypeVar("T")
Nested: TypeAlias = T | list["Nested[T]"]  # One value for one id, and lists for an array of ids.


def rows_with(label: Label) -> Work[Ids]:
    person = Person(checked_label(label))
    return lambda now: now.rows_of([person], thorough=True)


def rows_to_remove(label: Label | None, ids: ArrayLike | None) -> Work[Ids]:
    if ids is None and label is not None:
        return rows_with(label)
    if label is None and ids is not None:
        return lambda now: now.snapshot.enrolled_rows(now.snapshot.issued_ids(ids).ravel())
    raise InputError("Say what to remove with either label= or ids=.")


def ids_of(storage: GalleryStorage, label: Label | None, photo: PathLike | None) -> Ids:
    """A photograph is known by its content, or else by its path, since it may have changed."""
    path = "" if photo is None else os.path.abspath(user_path(photo))  # noqa: PTH100
    digests = set(filter(None, _digests([path] if path else [])))

    def read(now: Transaction) -> Ids:
        rows = np.flatnonzero(~now.snapshot.is_removed) if label is None else rows_with(label)(now)
        ids = now.snapshot.ids_at(rows)
        if not path:
            return ids
        if not now.has_sources:
            return ids[:0]
        by_content = [source.id for source in sources_with(digests, now.connection)]
        return ids[np.isin(ids, by_content or ids_from(path, now.connection))]

    return storage.read(read)


def labels_of(ids: ArrayLike, now: Transaction) -> Nested[Label | None]:
    rows = now.snapshot.checked_rows(ids)
    return _nested([person and person.label for person in now.people(rows.ravel())], rows)


def sources_of(storage: GalleryStorage, ids: ArrayLike) -> Nested[str | None]:
    """The files are read after the transaction, so that no writer waits for them."""
    checked = storage.snapshot().issued_ids(ids)
    sources = storage.read(lambda now: now.sources(now.snapshot.checked_rows(checked)))
    found = _digests([source.path for source in sources])
    paths = {
        id_: path
        for (id_, digest, path), there in zip(sources, found, strict=True)
        if there == digest or not (there and digest)
    }
    return _nested(list(map(paths.get, checked.ravel().tolist())), checked)


def templates_of(ids: ArrayLike, now: Transaction) -> Templates:
    rows = now.snapshot.checked_rows(ids).ravel()
    if now.snapshot.state.n_bits is None:
        raise InputError("Nothing has been enrolled yet, so there are no templates.")
    now.snapshot.check_rows(rows)
    return now.snapshot.templates[rows]


def _digests(paths: list[str]) -> list[bytes]:
    if not paths:  # A gallery of codes needs no image library.
        return []
    from bitface.faces.digests import digests_at

    return digests_at(paths)


def _nested(values: list[T], ids: Ids) -> Nested[T]:
    return np.array(values, object).reshape(ids.shape).tolist()
