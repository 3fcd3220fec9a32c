"""A gallery as it stood at one commit."""

import sqlite3
import zlib
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface.errors import InputError
from bitface.gallery.catalogue import FILE_NAME
from bitface.gallery.checksums import row_checksums
from bitface.gallery.damage import damaged
from bitface.gallery.people import Person, read_label, tag_of
from bitface.gallery.state import parse_state
from bitface.templates import Templates

Ids = NDArray[np.int64]

_TAGS_PER_SCAN = 1 << 18
_IDS_PER_QUERY = 900  # Every SQLite allows this many parameters.


class Snapshot:
    """Rows never move, and a row's id is its number.

    A later removal zeroes rows under a snapshot. What is read outside a transaction has to be
    confirmed inside one.
    """

    def __init__(self, folder: Path, record: bytes) -> None:
        self.folder = folder
        self.record = record
        self.state = parse_state(record, folder)

    def __len__(self) -> int:
        return self.state.n_rows - self.state.n_removed

    @cached_property
    def templates(self) -> Templates:
        """Every row, removed or not. Not for a gallery whose width is still unknown."""
        assert self.state.n_bits is not None
        mask = self._map("masks") if self.state.masked else None
        return Templates(self._map("codes"), self.state.n_bits, mask, self.state.fingerprint)

    @cached_property
    def tags(self) -> NDArray[np.uint32]:
        return self._map("tags")[:, 0]

    @cached_property
    def checks(self) -> NDArray[np.uint32]:
        return self._map("checks")[:, 0]

    @cached_property
    def removed(self) -> Ids:
        """The ids that were removed, in the order of their removal."""
        removed = self._map("removed")[:, 0]
        if zlib.crc32(removed.data) != self.state.removed_crc:
            raise damaged(self.folder / "removed.bin", "fails its checksum")
        return removed

    @cached_property
    def is_removed(self) -> NDArray[np.bool_]:
        flags = np.zeros(self.state.n_rows, np.bool_)
        flags[self.removed] = True
        return flags

    def checked_ids(self, ids: ArrayLike) -> Ids:
        """A user's ids, of any shape, which must all be enrolled."""
        array = self._issued_ids(ids)
        _refuse_any(array[self.is_removed[array]], "it was removed")
        return array

    def remaining_ids(self, ids: ArrayLike) -> Ids:
        """Those of a user's ids that are not yet removed."""
        array = self._issued_ids(ids).ravel()
        return array[~self.is_removed[array]]

    def _issued_ids(self, ids: ArrayLike) -> Ids:
        array = np.asarray(list(ids) if isinstance(ids, set | frozenset) else ids)
        if array.size and array.dtype.kind not in "iu":
            raise InputError(f"Ids are the whole numbers that add returned, not {ids!r:.60}.")
        if array.size:
            _refuse_any(array[(array < 0) | (array >= self.state.n_rows)], "it was never enrolled")
        return array.astype(np.int64)

    def ids_of(self, person: Person, connection: sqlite3.Connection) -> Ids:
        """Scans the tags. An index in SQLite would leave copies of erased keys in its pages."""
        tag = tag_of(person.label)
        pieces = [
            start + np.flatnonzero(self.tags[start : start + _TAGS_PER_SCAN] == tag)
            for start in range(0, self.state.n_rows + 1, _TAGS_PER_SCAN)
        ]
        ids = np.concatenate(pieces)
        ids = ids[~self.is_removed[ids]]
        ids = ids[[bool(found and found.same_as(person)) for found in self.people(ids, connection)]]
        if not len(ids):
            raise InputError(
                f"No one in the gallery has the label {person.label!r}. "
                "Check its spelling, or enrol that person first."
            )
        return ids

    def people(self, ids: Ids, connection: sqlite3.Connection) -> list[Person | None]:
        """The label of each id. A tag of 0 says that it has none."""
        wanted = np.unique(ids[self.tags[ids] != 0]).tolist()
        found: dict[int, Person | None] = {}
        for start in range(0, len(wanted), _IDS_PER_QUERY):
            some = wanted[start : start + _IDS_PER_QUERY]
            query = f"SELECT id, label FROM labels WHERE id IN ({','.join('?' * len(some))})"
            for row, stored in connection.execute(query, some):
                found[row] = read_label(row, stored)
        for row in wanted:
            if found.get(row) is None:
                raise damaged(self.folder / FILE_NAME, f"has lost the label of id {row}")
        return list(map(found.get, ids.tolist()))

    def check_rows(self, ids: Ids) -> None:
        """Confirm the checksums of rows that are enrolled."""
        if not len(ids):
            return
        wrong = row_checksums(ids, self.tags[ids], self.templates[ids]) != self.checks[ids]
        if wrong.any():
            others = "masks.bin, " * self.state.masked + "tags.bin or checks.bin"
            raise damaged(
                self.folder / "codes.bin", f"(or {others}) fails the checksum of id {ids[wrong][0]}"
            )

    def _map(self, name: str) -> NDArray[Any]:
        return self.state.column(self.folder, name).map()


def _refuse_any(unknown: Ids, reason: str) -> None:
    if unknown.size:
        raise InputError(
            f"No template has the id {unknown[0]}: {reason}. "
            "Gallery.ids() lists those that are there."
        )
