"""A gallery as it stood at one commit."""

import copy
import dataclasses
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.parallel import parallel_map
from bitface._support.labels import label_key
from bitface._support.text import some
from bitface.errors import InputError
from bitface.gallery.storage.columns import Ids, row_slices, rows_in
from bitface.gallery.storage.database import FILE_NAME
from bitface.gallery.storage.integrity import (
    DamagedGalleryError,
    damaged,
    damaged_rows,
    row_checksums,
)
from bitface.gallery.storage.labels import (
    Label,
    Person,
    ids_with_no_break_spaces,
    label_hash,
    read_labels,
    spelling_hashes,
)
from bitface.gallery.storage.sources import Source, read_sources
from bitface.gallery.storage.state import parse_state
from bitface.templates import Templates
from bitface.templates.packing import valid_words

_HASHES_PER_SCAN = 1 << 19
_BYTES_PER_PIECE = 1 << 20
_NO_IDS = np.empty(0, np.int64)


class Snapshot:
    """Rows never move, and a row's id is its number.

    A later removal or rename overwrites rows under a snapshot. What is read outside a transaction
    has to be confirmed inside one.

    `stored` is the state on disk. `state` is the one that answers follow: see `drop_idle_masks`.
    """

    def __init__(self, folder: Path, record: bytes, sound_hashes: dict[int, int]) -> None:
        self._sound_hashes = sound_hashes  # The CRC-32 of each piece that passed, by its first row.
        self.folder = folder
        self.record = record
        self.state = self.stored = parse_state(record, folder)
        self.n_plain = 0 if self.stored.masked else self.stored.n_rows
        self.passed_over = _NO_IDS
        self.to_device: Callable[[Snapshot], Templates] = attrgetter("templates")
        self._renamed = self.stored.n_renames > 0

    def __len__(self) -> int:
        return self.state.n_rows - self.state.n_removed - len(self.passed_over)

    def drop_idle_masks(self, n_plain: int) -> None:
        """Answer without masks if removals have left none that hides a bit.

        The first `n_plain` rows are known to hide none. masks.bin stays, since others map it.
        """
        if self.stored.masked and self.stored.n_removed:
            firsts = (int(ids[0]) for ids in self._occluded_rows(n_plain) if len(ids))
            self.n_plain = next(firsts, self.stored.n_rows)
            self.state = dataclasses.replace(self.stored, masked=self.n_plain < self.stored.n_rows)

    def _occluded_rows(self, start: int) -> Iterator[Ids]:
        """The enrolled ids whose masks hide a bit, a piece at a time."""
        for rows in self._pieces(start, self.state.n_rows):
            yield rows.start + np.flatnonzero(hides_bits(self._rows[rows]) & ~self.is_removed[rows])

    def passing_over(self, ids: Ids | Sequence[int]) -> "Snapshot":
        """A view in which these rows count as removed too."""
        if not len(ids):
            return self
        view, new = copy.copy(self), np.unique(ids)
        view.passed_over = np.r_[self.passed_over, new[~self.is_removed[new]]]
        view.is_removed = self.is_removed.copy()
        view.is_removed[new] = True
        return view

    @cached_property
    def templates(self) -> Templates:
        """Every row, removed or not. Not for a gallery whose width is still unknown."""
        return self._rows if self.state.masked else dataclasses.replace(self._rows, mask=None)

    @property
    def searched(self) -> Templates:
        """`templates`, on the device that searches them."""
        return self.to_device(self)

    @cached_property
    def _rows(self) -> Templates:
        assert self.state.n_bits is not None
        mask = self._map("masks") if self.stored.masked else None
        return Templates(self._map("codes"), self.state.n_bits, mask, self.state.fingerprint)

    @cached_property
    def label_hashes(self) -> NDArray[np.uint32]:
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

    def ids_of(
        self, people: Sequence[Person], connection: sqlite3.Connection, *, thorough: bool = False
    ) -> Ids:
        """The ids of all these people, ascending. Each of them must be enrolled.

        `thorough` also finds the rows whose hashes are damaged. Its first use reads every row.
        """
        owned = self.ids_of_each(people, connection, thorough=thorough)
        unknown = [person.label for person, ids in zip(people, owned, strict=True) if not ids]
        if not unknown:
            return np.array(sorted({row for ids in owned for row in ids}), np.int64)
        if not thorough:
            return self.ids_of(people, connection, thorough=True)
        raise InputError(
            f"No one in the gallery has the label {some(map(repr, unknown))}. "
            "Check its spelling, or enrol that person first."
        )

    def ids_of_each(
        self, people: Sequence[Person], connection: sqlite3.Connection, *, thorough: bool = False
    ) -> list[list[int]]:
        """Scans the hashes. An index in SQLite would leave copies of erased keys in its pages."""
        likely = self.ids_hashed_as([person.label for person in people], connection)
        doubtful = self._doubtful_hashes() if thorough else _NO_IDS
        found = read_labels(np.concatenate([likely, doubtful]), connection, self._renamed)
        self._require_labels(sorted({*likely.tolist(), *found}), found)
        rows_of, namesakes = defaultdict(list), defaultdict(list)
        for row, owner in found.items():
            rows_of[owner].append(row)
        for owner in filter(None, rows_of):
            namesakes[label_key(owner.label)].append(owner)
        return [
            [
                row
                for owner in person.spellings_among(namesakes[label_key(person.label)])
                for row in rows_of[owner]
            ]
            for person in people
        ]

    def people(self, ids: Ids, connection: sqlite3.Connection) -> list[Person | None]:
        """The label of each id. A hash of 0 says that it has none."""
        distinct = np.unique(ids)
        found = read_labels(distinct, connection, self._renamed)
        self._require_labels(distinct[self.label_hashes[distinct] != 0].tolist(), found)
        return list(map(found.get, ids.tolist()))

    def sound_people(self, ids: Ids, connection: sqlite3.Connection) -> dict[int, Person]:
        """The label of each of these rows that is enrolled, whole and labelled."""
        ids = np.unique(ids[(ids >= 0) & (ids < self.state.n_rows)])
        ids = ids[~self.is_removed[ids]]
        found = read_labels(np.setdiff1d(ids, self.failing(ids)), connection, self._renamed)
        return {row: person for row, person in found.items() if person}

    def sources(self, ids: Ids, connection: sqlite3.Connection) -> list[Source]:
        """The current source of each of these ids that has one."""
        return read_sources(np.unique(ids), connection, self.folder) if self.has_sources else []

    @property
    def has_sources(self) -> bool:
        return self.stored.format > 1

    def check_rows(self, ids: Ids) -> None:
        """Confirm the checksums of rows that are enrolled."""
        if len(failing := self.failing(ids)):
            raise self.checksum_error(failing)

    def checksum_error(self, ids: Ids) -> DamagedGalleryError:
        others = "masks.bin, " * self.stored.masked + "tags.bin or checks.bin"
        problem = f"(or {others}) fails the checksum"
        return damaged_rows(self.folder / "codes.bin", problem, ids.tolist())

    def failing(self, ids: Ids) -> Ids:
        """Those that fail their checksums. Among many ids, each row is read only once."""
        if len(ids) > max(
            rows_in(_BYTES_PER_PIECE // 16, self.state.n_bits), self.state.n_rows // 256
        ):
            wanted = np.zeros(self.state.n_rows, np.bool_)
            wanted[ids] = True
            ids = np.flatnonzero(wanted)
        pieces = (ids[rows] for rows in self._pieces(0, len(ids)))
        return np.unique(np.concatenate([_NO_IDS, *(self._failing(one, one) for one in pieces)]))

    def _doubtful_hashes(self) -> Ids:
        """Enrolled ids that include all whose hashes are damaged.

        Only a row's checksum vouches for its hash. A piece that passed is not read again until its
        hashes change.
        """
        pieces = [_NO_IDS]
        for rows in self._pieces(0, self.state.n_rows):
            crc = zlib.crc32(self.label_hashes[rows].data)
            if self._sound_hashes.get(rows.start) != crc:
                failing = self._failing(np.arange(rows.start, rows.stop), rows)
                pieces.append(failing[~self.is_removed[failing]])
                if not len(pieces[-1]):
                    self._sound_hashes[rows.start] = crc
        return np.concatenate(pieces)

    def _failing(self, ids: Ids, rows: Ids | slice) -> Ids:
        sums = row_checksums(ids, self.label_hashes[rows], self._rows[rows])
        return ids[sums != self.checks[rows]]

    def ids_hashed_as(self, labels: Sequence[Label], connection: sqlite3.Connection) -> Ids:
        """The enrolled ids that may have one of these labels, ascending."""
        spellings = list(map(spelling_hashes, labels))
        hashes = {
            known_hash
            for label, known in zip(labels, spellings, strict=True)
            for known_hash in known or [label_hash(label_key(label))]
        }
        ids = self.ids_with_hashes(np.array(list(hashes), np.uint32))
        if None in spellings:
            ids = np.union1d(ids, ids_with_no_break_spaces(connection, self._renamed))
        return ids[~self.is_removed[ids]]

    def ids_with_hashes(self, wanted: NDArray[np.uint32]) -> Ids:
        """The enrolled ids whose labels have one of these hashes, ascending."""

        def scan(start: int) -> Ids:
            return start + _places_of(wanted, self.label_hashes[start : start + _HASHES_PER_SCAN])

        pieces = parallel_map(scan, range(0, self.state.n_rows, _HASHES_PER_SCAN))
        ids = np.concatenate([_NO_IDS, *pieces])
        return ids[~self.is_removed[ids]]

    def _require_labels(self, ids: list[int], found: dict[int, Person | None]) -> None:
        if lost := [row for row in ids if found.get(row) is None]:
            raise damaged_rows(self.folder / FILE_NAME, "has lost the label", lost)

    def _pieces(self, start: int, stop: int) -> Iterator[slice]:
        return row_slices(start, stop, self.state.n_bits, _BYTES_PER_PIECE)

    def _map(self, name: str) -> NDArray[Any]:
        column, retags = self.stored.column(self.folder, name), self.stored.retags
        if name not in retags:
            return column.map()
        rows = column.map(private=True)  # The file may still hold what a rename has replaced.
        rows[retags["ids"], 0] = retags[name]
        return rows


def hides_bits(templates: Templates) -> NDArray[np.bool_]:
    """For each row, whether its mask has an invalid bit."""
    if templates.mask is None:
        return np.zeros(len(templates), np.bool_)
    return np.asarray((templates.mask != valid_words(templates.n_bits)).any(axis=1))


def _places_of(wanted: NDArray[np.uint32], hashes: NDArray[np.uint32]) -> Ids:
    if len(wanted) == 1:
        return (hashes == wanted[0]).nonzero()[0]
    if len(wanted) <= 16:
        return np.flatnonzero(np.isin(hashes, wanted, kind="sort"))  # Compares with each in turn.
    # For more, isin would sort the hashes. Sift them by their low halves first.
    sieve = np.zeros(1 << 16, np.bool_)
    sieve[wanted.astype(np.uint16)] = True
    places = np.flatnonzero(sieve.take(hashes.astype(np.uint16)))
    return places[np.isin(hashes[places], wanted)]


def _refuse_any(unknown: Ids, reason: str) -> None:
    if unknown.size:
        raise InputError(
            f"No template has the id {unknown[0]}: {reason}. "
            "Gallery.ids() lists those that are there."
        )
