"""A gallery as it stood at one commit."""

import copy
import dataclasses
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.cuda import to_host
from bitface._runtime.parallel import parallel_map
from bitface.errors import InputError
from bitface.gallery.storage.columns import NO_ROWS, Ids, row_slices, rows_in
from bitface.gallery.storage.integrity import damaged, damaged_rows, row_checksums
from bitface.gallery.storage.state import State
from bitface.templates import Templates
from bitface.templates.packing import valid_words

_HASHES_PER_SCAN = 1 << 19
_BYTES_PER_PIECE = 1 << 20


class Snapshot:
    """A template's row is its place in the files. It is its id too, until a compaction moves it.

    A later change may overwrite rows under a snapshot. What is read outside a transaction has to
    be confirmed inside one. A snapshot is made inside one, while its files are sure to be there.

    `stored` is the state on disk. `state` is the one that answers follow: see `drop_idle_masks`.
    """

    def __init__(self, folder: Path, record: bytes, sound_crcs: dict[int | str, int]) -> None:
        # Checksums that have passed: those of the ids, and of each piece of the label hashes.
        self._sound_crcs = sound_crcs
        self.folder = folder
        self.record = record
        self.state = self.stored = stored = State.parse(record, folder)
        self.n_plain = 0 if stored.masked else stored.n_rows
        self.passed_over = NO_ROWS
        self.to_device: Callable[[Snapshot], Templates] = attrgetter("templates")
        self.columns = stored.columns(folder)
        self.mapped = {
            name: column.map(private=name in stored.retags) for name, column in self.columns.items()
        }
        # A rename may be committed but not yet written to these files.
        for name in ("tags", "checks") if stored.retags else ():
            self.mapped[name][stored.retags["ids"], 0] = stored.retags[name]
        self.label_hashes: NDArray[np.uint32] = self.mapped["tags"][:, 0]

    def __len__(self) -> int:
        return self.state.n_rows - self.state.n_removed - len(self.passed_over)

    def drop_idle_masks(self, n_plain: int) -> None:
        """Answer without masks if removals have left none that hides a bit.

        The first `n_plain` rows are known to hide none. masks.bin stays, since others map it.
        """
        if self.stored.masked and self.stored.n_removed:
            firsts = (int(rows[0]) for rows in self._occluded_rows(n_plain) if len(rows))
            self.n_plain = next(firsts, self.stored.n_rows)
            self.state = dataclasses.replace(self.stored, masked=self.n_plain < self.stored.n_rows)

    def _occluded_rows(self, start: int) -> Iterator[Ids]:
        """The enrolled rows whose masks hide a bit, a piece at a time."""
        for rows in self._pieces(start, self.state.n_rows):
            yield rows.start + np.flatnonzero(hides_bits(self._rows[rows]) & ~self.is_removed[rows])

    def passing_over(self, ids: Sequence[int]) -> "Snapshot":
        """A view in which these ids count as removed too."""
        view, rows = copy.copy(self), self.enrolled_rows(np.unique(np.array(ids, np.int64)))
        view.passed_over = np.r_[self.passed_over, rows]
        view.is_removed = self.is_removed.copy()
        view.is_removed[rows] = True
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
        mask = self.mapped["masks"] if self.stored.masked else None
        return Templates(self.mapped["codes"], self.state.n_bits, mask, self.state.fingerprint)

    @cached_property
    def removed(self) -> Ids:
        """The rows that were removed, in the order of their removal."""
        return self._checked("removed", self.state.removed_crc)

    @cached_property
    def is_removed(self) -> NDArray[np.bool_]:
        flags = np.zeros(self.state.n_rows, np.bool_)
        flags[self.removed] = True
        return flags

    @cached_property
    def _kept_ids(self) -> Ids:
        """They never change, so their checksum is read once for all snapshots."""
        if self._sound_crcs.get("ids") != self.state.ids_crc:
            self._checked("ids", self.state.ids_crc)
            self._sound_crcs["ids"] = self.state.ids_crc
        return self.mapped["ids"][:, 0]

    def ids_at(self, rows: Ids) -> Ids:
        """The rows that a compaction kept have their ids listed. Later ones count on from there."""
        if not self.state.n_kept:
            return rows + self.state.n_dropped if self.state.n_dropped else rows
        kept = self._kept_ids
        return np.where(rows < len(kept), kept.take(rows, mode="clip"), rows + self.state.n_dropped)

    def enrolled_rows(self, ids: Ids) -> Ids:
        """The rows of those of these ids that are enrolled."""
        rows = ids - self.state.n_dropped
        if self.state.n_kept:
            rows = np.where(rows < self.state.n_kept, self._kept_ids.searchsorted(ids), rows)
        rows = rows[(rows >= 0) & (rows < self.state.n_rows) & (self.ids_at(rows) == ids)]
        return rows[~self.is_removed[rows]]

    def issued_ids(self, ids: ArrayLike) -> Ids:
        """A user's ids, of any shape. They may have been removed since."""
        array = np.asarray(list(ids) if isinstance(ids, set | frozenset) else to_host(ids))
        if array.size and array.dtype.kind not in "iu":
            raise InputError(f"Ids are the whole numbers that add returned, not {ids!r:.60}.")
        _refuse_any(array[(array < 0) | (array >= self.state.next_id)], "it was never enrolled")
        return array.astype(np.int64)

    def checked_rows(self, ids: ArrayLike) -> Ids:
        """The rows of a user's ids, in their shape. All of them must be enrolled."""
        array = self.issued_ids(ids)
        if len(rows := self.enrolled_rows(array.ravel())) < array.size:
            _refuse_any(array[~np.isin(array, self.ids_at(rows))], "it was removed")
        return rows.reshape(array.shape)

    def sound_rows(self, rows: Ids) -> Ids:
        """Those that are enrolled and pass their checksums, ascending."""
        rows = rows[~self.is_removed[rows]]
        return np.setdiff1d(rows, self.failing(rows))

    def check_rows(self, rows: Ids) -> None:
        """Confirm the checksums of rows that are enrolled."""
        if len(failing := self.failing(rows)):
            others = "masks.bin, " * self.stored.masked + "tags.bin or checks.bin"
            problem = f"(or {others}) fails the checksum"
            raise damaged_rows(self.columns["codes"].path, problem, self.ids_at(failing).tolist())

    def failing(self, rows: Ids) -> Ids:
        """Those that fail their checksums. Among many rows, each is read only once."""
        many = max(rows_in(_BYTES_PER_PIECE // 16, self.state.n_bits), self.state.n_rows // 256)
        if len(rows) > many:
            wanted = np.zeros(self.state.n_rows, np.bool_)
            wanted[rows] = True
            rows = np.flatnonzero(wanted)
        pieces = (rows[piece] for piece in self._pieces(0, len(rows)))
        return np.unique(np.concatenate([NO_ROWS, *(self._failing(one, one) for one in pieces)]))

    def rows_with_hashes(self, wanted: NDArray[np.uint32]) -> Ids:
        """The enrolled rows whose labels have one of these hashes, ascending."""

        def scan(start: int) -> Ids:
            return start + _places_of(wanted, self.label_hashes[start : start + _HASHES_PER_SCAN])

        pieces = parallel_map(scan, range(0, self.state.n_rows, _HASHES_PER_SCAN))
        rows = np.concatenate([NO_ROWS, *pieces])
        return rows[~self.is_removed[rows]]

    def doubtful_hashes(self) -> Ids:
        """Enrolled rows that include all whose hashes are damaged.

        Only a row's checksum vouches for its hash. A piece that passed is not read again until its
        hashes change.
        """
        pieces = [NO_ROWS]
        for rows in self._pieces(0, self.state.n_rows):
            crc = zlib.crc32(self.label_hashes[rows].data)
            if self._sound_crcs.get(rows.start) != crc:
                failing = self._failing(np.arange(rows.start, rows.stop), rows)
                pieces.append(failing[~self.is_removed[failing]])
                if not len(pieces[-1]):
                    self._sound_crcs[rows.start] = crc
        return np.concatenate(pieces)

    def _failing(self, rows: Ids, index: Ids | slice) -> Ids:
        """`index` picks the same rows. As a slice, it copies nothing."""
        sums = row_checksums(self.ids_at(rows), self.label_hashes[index], self._rows[index])
        return rows[sums != self.mapped["checks"][index, 0]]

    def _checked(self, name: str, crc: int) -> Ids:
        if zlib.crc32((values := self.mapped[name][:, 0]).data) != crc:
            raise damaged(self.columns[name].path, "fails its checksum")
        return values

    def _pieces(self, start: int, stop: int) -> Iterator[slice]:
        return row_slices(start, stop, self.state.n_bits, _BYTES_PER_PIECE)


def hides_bits(templates: Templates) -> NDArray[np.bool_]:
    """For each row, whether its mask has an invalid bit."""
    if templates.mask is None:
        return np.zeros(len(templates), np.bool_)
    return np.asarray((templates.mask != valid_words(templates.n_bits)).any(axis=1))


def _places_of(wanted: NDArray[np.uint32], hashes: NDArray[np.uint32]) -> Ids:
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
