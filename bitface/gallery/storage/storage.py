"""Changes to a gallery's files, each of which happens in full or not at all.

Rows reach the disk before the commit that counts them, and are overwritten after the commit that
removes, renames or moves them. A crash therefore leaves only uncounted bytes or unfinished
overwriting, and `_tidy` deals with both.
"""

import contextlib
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from bitface.errors import InputError
from bitface.gallery.storage import compaction, labels
from bitface.gallery.storage.columns import Ids, row_slices, sync_folder, write_private
from bitface.gallery.storage.database import FILE_NAME, Database
from bitface.gallery.storage.device import DeviceCopy
from bitface.gallery.storage.integrity import row_checksums
from bitface.gallery.storage.labels import Label
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.sources import erase_sources
from bitface.gallery.storage.state import FORMAT_VERSION, ROW_COLUMNS, State, read_record
from bitface.gallery.storage.transaction import Transaction, Work
from bitface.templates import Templates
from bitface.templates.packing import Words, valid_words

T = TypeVar("T")

_BYTES_PER_PIECE = 1 << 24


@dataclass(frozen=True)
class NewRows:
    """What an `add` writes. `from_names` says that the labels were read from file names."""

    templates: Templates
    labels: list[Label] | None = None
    from_names: bool = False
    framing: str | None = None


def create_storage(folder: Path, state: State, files: dict[str, bytes]) -> None:
    if folder.exists() or folder.is_symlink():
        raise InputError(f"{folder} exists already. Use Gallery.open, or choose another path.")
    with drafting(folder) as draft:
        draft.mkdir(0o700)
        for name, content in {FILE_NAME: b"", **files}.items():
            write_private(draft / name, content)
        for column in state.columns(draft).values():
            column.create()
        Database(draft).write(state.create_tables)
        sync_folder(draft)


class MadeMeanwhileError(InputError):
    """Another process made the gallery first."""


@contextlib.contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """A temporary path at which to make the folder, so that it appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".bitface-", dir=folder.parent) as scratch:
        yield (draft := Path(scratch, "draft"))
        try:
            draft.rename(folder)
        except OSError as error:
            taken = MadeMeanwhileError(f"{folder} was made by someone else just now. Open it.")
            raise taken if folder.exists() else error from None
    sync_folder(folder.parent)


class GalleryStorage:
    """The files of one gallery."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        if not (folder / FILE_NAME).exists() and not any(folder.glob("codes*.bin")):
            advice = (
                "Something else is there. Give the gallery's path first, then the photographs. "
                "A new gallery needs a path that does not exist yet."
                if folder.exists()
                else "Check the path, or make one with Gallery.create or `bitface enrol`."
            )
            raise InputError(f"There is no gallery at {folder}. {advice}")
        self.folder = folder
        self.device_copy = DeviceCopy(device)
        self._database = Database(folder)
        self._latest: Snapshot | None = None
        self._sound_crcs: dict[int | str, int] = {}
        if self.read(_is_untidy):
            self._tidy_if_possible()

    def close(self) -> None:
        self._database.close()
        self.device_copy.close()
        self._latest = None

    def snapshot(self) -> Snapshot:
        return self._database.read(self._snapshot)

    def read(self, work: Work[T]) -> T:
        return self._database.read(lambda db: work(Transaction(self._snapshot(db), db)))

    def write(self, work: Work[T]) -> T:
        return self._database.write(lambda db: work(Transaction(self._current(db), db)))

    def add(self, choose: Work[NewRows | None]) -> Ids:
        return self._change(lambda now: _append(now, choose(now)), overwrites=False)

    def remove(self, choose: Work[Ids]) -> Ids:
        """`choose` gives rows, and this returns their ids. So does `rename`."""
        return self._change(lambda now: _mark_removed(now, choose(now)))

    def rename(self, choose: Work[Ids], label: Label, *, singly: bool) -> Ids:
        """`singly` says that the rows were picked one by one, and not as all of a person's."""
        return self._change(lambda now: _mark_renamed(now, choose(now), label, singly))

    def compact(self) -> int:
        self._database.keep_no_free_pages()
        return self._change(compaction.compact)

    def _change(self, work: Work[T], *, overwrites: bool = True) -> T:
        try:
            result = self.write(work)
            if overwrites:
                self.snapshot()  # The old one's maps would keep Windows from deleting their files.
                self._database.write(self._tidy)
        except BaseException:
            self._tidy_if_possible()
            raise
        return result

    def _snapshot(self, connection: sqlite3.Connection) -> Snapshot:
        record, latest = read_record(connection, self.folder), self._latest
        if latest is not None and latest.record == record:
            return latest
        snapshot = Snapshot(self.folder, record, self._sound_crcs)
        if latest is not None and latest.state.n_dropped != snapshot.state.n_dropped:
            latest, self.device_copy = None, DeviceCopy(self.device_copy.device)  # Rows have moved.
        snapshot.drop_idle_masks(0 if latest is None else latest.n_plain)
        snapshot.to_device = self.device_copy.templates
        self._latest = snapshot
        return snapshot

    def _current(self, connection: sqlite3.Connection) -> Snapshot:
        """Tidy, and in the current format. A migration commits with the change that needs it."""
        if (state := self._tidy(connection)).format < FORMAT_VERSION:
            state.migrate(connection)
        return self._uncommitted(connection)

    def _tidy(self, connection: sqlite3.Connection) -> State:
        state = State.parse(read_record(connection, self.folder), self.folder)
        columns = state.columns(self.folder)
        for column in columns.values():
            column.cut_tail()  # It raises if a file is missing, before any other is deleted.
        compaction.delete_unused_files(self.folder, state)
        if state.is_tidy:
            return state
        removed = self._uncommitted(connection).removed[state.n_erased :]
        for name in ROW_COLUMNS:
            if name in state.retags:
                columns[name].overwrite(state.retags["ids"], state.retags[name])
            columns[name].erase(removed)
        state = replace(state, n_erased=state.n_removed, retags={})
        state.write(connection)
        return state

    def _uncommitted(self, connection: sqlite3.Connection) -> Snapshot:
        """A snapshot for the writer alone. Readers must never get it."""
        return Snapshot(self.folder, read_record(connection, self.folder), self._sound_crcs)

    def _tidy_if_possible(self) -> None:
        """On a read-only or full disk, or while another writes, leave it to the next writer."""
        with contextlib.suppress(OSError, InputError):
            self._database.write(self._tidy, wait=False)


def _is_untidy(now: Transaction) -> bool:
    state, folder = now.snapshot.stored, now.snapshot.folder
    tails = [column.has_tail() for column in now.snapshot.columns.values()]
    return any(tails) or not state.is_tidy or bool(compaction.unused_files(folder, state))


def _mark_removed(now: Transaction, chosen: Ids) -> Ids:
    state, rows = now.snapshot.state, np.unique(chosen)
    now.snapshot.columns["removed"].append([rows])
    labels.erase_labels(ids := now.snapshot.ids_at(rows), now.connection)
    erase_sources(ids, now.connection)
    crc = zlib.crc32(rows.data, state.removed_crc)
    state.write(now.connection, n_removed=state.n_removed + len(rows), removed_crc=crc)
    return ids


def _mark_renamed(now: Transaction, chosen: Ids, label: Label, singly: bool) -> Ids:
    snapshot, rows = now.snapshot, np.unique(chosen)
    snapshot.check_rows(rows)  # First, or the new checksums would hide damage.
    if len(ids := snapshot.ids_at(rows)):
        labels.replace_labels(ids, label, singly, now.connection)
        hashes = np.full(len(ids), labels.label_hash(label), np.uint32)
        checks = row_checksums(ids, hashes, snapshot.templates[rows])
        retags = {"ids": rows.tolist(), "tags": hashes.tolist(), "checks": checks.tolist()}
        snapshot.state.write(now.connection, n_renames=snapshot.state.n_renames + 1, retags=retags)
    return ids


def _append(now: Transaction, new: NewRows | None) -> Ids:
    if new is None:
        return np.empty(0, np.int64)
    templates = new.templates
    state = now.snapshot.state.taking(templates, new.framing)
    ids = state.next_id + np.arange(len(templates), dtype=np.int64)
    if not len(ids):
        return ids
    hashes = np.zeros(len(ids), np.uint32)
    if new.labels:
        hashes = labels.insert_labels(now.connection, state.next_id, new.labels, new.from_names)
    slices = row_slices(0, len(ids), templates.n_bits, _BYTES_PER_PIECE)
    columns = state.columns(now.snapshot.folder)
    columns["codes"].append(templates.words[rows] for rows in slices)
    columns["tags"].append([hashes])
    columns["checks"].append([row_checksums(ids, hashes, templates)])
    masked = state.masked or templates.mask is not None
    if masked:
        columns["masks"].append(_mask_pieces(now.snapshot, templates))
    state.write(now.connection, n_rows=state.n_rows + len(ids), masked=masked)
    return ids


def _mask_pieces(snapshot: Snapshot, templates: Templates) -> Iterator[Words]:
    """The first masked template gives every earlier row a mask that is all valid."""
    valid, n_bits = valid_words(templates.n_bits), templates.n_bits
    if not snapshot.state.masked:
        for rows in row_slices(0, snapshot.state.n_rows, n_bits, _BYTES_PER_PIECE):
            yield valid * ~snapshot.is_removed[rows, None]
    for rows in row_slices(0, len(templates), n_bits, _BYTES_PER_PIECE):
        yield templates.mask_words()[rows]
