"""Changes to a gallery's files, each of which happens in full or not at all.

Rows reach the disk before the commit that counts them, and are overwritten after the commit that
removes or renames them. A crash therefore leaves only uncounted bytes or unfinished overwriting,
and `_tidy` deals with both.
"""

import contextlib
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.gallery.storage.columns import Ids, row_slices, sync_folder, write_private
from bitface.gallery.storage.database import FILE_NAME, Database
from bitface.gallery.storage.device import DeviceCopy
from bitface.gallery.storage.integrity import row_checksums
from bitface.gallery.storage.labels import (
    Label,
    erase_labels,
    insert_labels,
    label_hash,
    replace_labels,
)
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.sources import erase_sources
from bitface.gallery.storage.state import COLUMNS, FORMAT_VERSION, ROW_COLUMNS, State, read_record
from bitface.templates import Templates
from bitface.templates.packing import Words, valid_words

T = TypeVar("T")
Work = Callable[[Snapshot, sqlite3.Connection], T]

_BYTES_PER_PIECE = 1 << 24


@dataclass(frozen=True)
class NewRows:
    """What an `add` writes. `from_names` says that the labels were read from file names."""

    templates: Templates
    labels: list[Label] | None = None
    from_names: bool = False
    framing: str | None = None


def create_storage(folder: Path, state: State, files: dict[str, bytes]) -> None:
    """Build the folder under another name, so that it appears whole or not at all."""
    if folder.exists() or folder.is_symlink():
        raise InputError(f"{folder} exists already. Use Gallery.open, or choose another path.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".bitface-", dir=folder.parent))
    try:
        for name, content in {FILE_NAME: b"", **files}.items():
            write_private(draft / name, content)
        for name in COLUMNS:
            state.column(draft, name).create()
        Database(draft).write(state.create_tables)
        sync_folder(draft)
        draft.rename(folder)
    except BaseException as error:
        shutil.rmtree(draft, ignore_errors=True)
        if isinstance(error, OSError) and folder.exists():
            raise InputError(f"{folder} was made by someone else just now. Open it.") from error
        raise
    sync_folder(folder.parent)


class GalleryStorage:
    """The files of one gallery."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        if not any((folder / name).exists() for name in (FILE_NAME, "codes.bin")):
            advice = (
                "Something else is there. The gallery's path comes before the faces', and a new "
                "gallery needs a path that does not exist yet."
                if folder.exists()
                else "Check the path, or make one with Gallery.create or `bitface enrol`."
            )
            raise InputError(f"There is no gallery at {folder}. {advice}")
        self.folder = folder
        self.device_copy = DeviceCopy(device)
        self._database = Database(folder)
        self._latest: Snapshot | None = None
        self._sound_hashes: dict[int, int] = {}
        state = self.snapshot().stored
        tails = [state.column(folder, name).has_tail() for name in COLUMNS]
        if any(tails) or not state.is_tidy:
            self._tidy_if_possible()

    def close(self) -> None:
        self._database.close()
        self.device_copy.close()
        self._latest = None

    def snapshot(self) -> Snapshot:
        return self._database.read(self._snapshot)

    def read(self, work: Work[T]) -> T:
        return self._database.read(lambda connection: work(self._snapshot(connection), connection))

    def write(self, work: Work[T]) -> T:
        return self._database.write(lambda connection: work(self._current(connection), connection))

    def add(self, choose: Work[NewRows | None]) -> Ids:
        try:
            return self.write(lambda now, labels: _append(now, labels, choose(now, labels)))
        except BaseException:
            self._tidy_if_possible()
            raise

    def remove(self, choose: Work[Ids]) -> Ids:
        return self._overwrite(lambda now, labels: _mark_removed(now, labels, choose(now, labels)))

    def rename(self, choose: Work[Ids], label: Label) -> Ids:
        return self._overwrite(lambda now, db: _mark_renamed(now, db, choose(now, db), label))

    def _overwrite(self, mark: Work[Ids]) -> Ids:
        try:
            ids = self.write(mark)
            self._database.write(self._tidy)
        except KeyboardInterrupt:
            self._tidy_if_possible()
            raise
        return ids

    def _snapshot(self, connection: sqlite3.Connection) -> Snapshot:
        record, latest = read_record(connection, self.folder), self._latest
        if latest is not None and latest.record == record:
            return latest
        snapshot = Snapshot(self.folder, record, self._sound_hashes)
        snapshot.drop_idle_masks(0 if latest is None else latest.n_plain)
        snapshot.to_device = self.device_copy.templates
        self._latest = snapshot
        return snapshot

    def _current(self, connection: sqlite3.Connection) -> Snapshot:
        """Tidy, and in the current format. A migration commits with the change that needs it."""
        snapshot = self._tidy(connection)
        if snapshot.state.format == FORMAT_VERSION:
            return snapshot
        snapshot.state.migrate(connection)
        return self._uncommitted(connection)

    def _tidy(self, connection: sqlite3.Connection) -> Snapshot:
        snapshot = self._uncommitted(connection)
        state = snapshot.state
        for name in COLUMNS:
            state.column(self.folder, name).cut_tail()
        if state.is_tidy:
            return snapshot
        for name in ROW_COLUMNS:
            column = state.column(self.folder, name)
            if name in state.retags:
                column.overwrite(state.retags["ids"], state.retags[name])
            column.erase(snapshot.removed[state.n_erased :])
        state.write(connection, n_erased=state.n_removed, retags={})
        return self._uncommitted(connection)

    def _uncommitted(self, connection: sqlite3.Connection) -> Snapshot:
        """A snapshot of the writer's own, which readers must not be handed."""
        return Snapshot(self.folder, read_record(connection, self.folder), self._sound_hashes)

    def _tidy_if_possible(self) -> None:
        """On a read-only or full disk, or while another writes, leave it to the next writer."""
        with contextlib.suppress(OSError, InputError):
            self._database.write(self._tidy, wait=False)


def _mark_removed(snapshot: Snapshot, connection: sqlite3.Connection, chosen: Ids) -> Ids:
    state, ids = snapshot.state, np.unique(chosen)
    state.column(snapshot.folder, "removed").append([ids])
    erase_labels(ids, connection)
    erase_sources(ids, connection)
    crc = zlib.crc32(ids.data, state.removed_crc)
    state.write(connection, n_removed=state.n_removed + len(ids), removed_crc=crc)
    return ids


def _mark_renamed(
    snapshot: Snapshot, connection: sqlite3.Connection, ids: Ids, label: Label
) -> Ids:
    snapshot.check_rows(ids)  # New checksums must not vouch for a damaged row.
    replace_labels(ids, label, connection)
    hashes = np.full(len(ids), label_hash(label), np.uint32)
    checks = row_checksums(ids, hashes, snapshot.templates[ids])
    retags = {"ids": ids.tolist(), "tags": hashes.tolist(), "checks": checks.tolist()}
    snapshot.state.write(connection, n_renames=snapshot.state.n_renames + 1, retags=retags)
    return ids


def _append(snapshot: Snapshot, connection: sqlite3.Connection, new: NewRows | None) -> Ids:
    if new is None:
        return np.empty(0, np.int64)
    templates = new.templates
    state = snapshot.state.taking(templates, new.framing)
    ids = np.arange(state.n_rows, state.n_rows + len(templates), dtype=np.int64)
    if not len(ids):
        return ids
    hashes = np.zeros(len(ids), np.uint32)
    if new.labels:
        hashes = insert_labels(connection, state.n_rows, new.labels, new.from_names)
    slices = row_slices(0, len(ids), templates.n_bits, _BYTES_PER_PIECE)
    masked = state.masked or templates.mask is not None
    pieces: dict[str, Iterable[NDArray[Any]]] = {
        "codes": (templates.words[rows] for rows in slices),
        "tags": [hashes],
        "checks": [row_checksums(ids, hashes, templates)],
    }
    if masked:
        pieces["masks"] = _mask_pieces(snapshot, templates)
    for name, rows in pieces.items():
        state.column(snapshot.folder, name).append(rows)
    state.write(connection, n_rows=state.n_rows + len(ids), masked=masked)
    return ids


def _mask_pieces(snapshot: Snapshot, templates: Templates) -> Iterator[Words]:
    """The first masked template gives every earlier row a mask that is all valid."""
    valid, n_bits = valid_words(templates.n_bits), templates.n_bits
    if not snapshot.state.masked:
        for rows in row_slices(0, snapshot.state.n_rows, n_bits, _BYTES_PER_PIECE):
            yield valid * ~snapshot.is_removed[rows, None]
    for rows in row_slices(0, len(templates), n_bits, _BYTES_PER_PIECE):
        yield templates.mask_words()[rows]
