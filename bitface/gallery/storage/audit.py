"""Looks for damage: in everything on request, and in as much as is quick on opening."""

import sqlite3
import warnings
from functools import partial

import numpy as np

from bitface._runtime.progress import tracked
from bitface.gallery.storage.columns import rows_in
from bitface.gallery.storage.database import FILE_NAME
from bitface.gallery.storage.integrity import DamagedGalleryError, damaged
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.storage import GalleryStorage

_ROWS_PER_PIECE = 10_000
_BYTES_PER_PIECE = 1 << 23


def check_on_opening(storage: GalleryStorage) -> None:
    """Check a small gallery in full, and the newest rows of a large one.

    Damaged rows only give a warning, since the gallery must be open to remove them.
    """
    if (storage.folder / FILE_NAME).stat().st_size <= _BYTES_PER_PIECE:
        _check_database(storage)
    state = storage.snapshot().state
    start = max(state.n_rows - _rows_per_piece(state.n_bits), 0)
    for error in storage.read(partial(_row_errors, slice(start, state.n_rows))):
        warnings.warn(str(error), stacklevel=4)


def check_everything(storage: GalleryStorage) -> None:
    _check_database(storage)
    # A new snapshot, so that no earlier check is trusted.
    storage.read(lambda now, _: Snapshot(now.folder, now.record, {}).ids_at(now.removed))
    state = storage.snapshot().state
    step, errors = _rows_per_piece(state.n_bits), list[DamagedGalleryError]()
    # From the end, since a compaction meanwhile moves rows towards the start.
    for start in tracked(range(0, state.n_rows, step)[::-1], "Checking the gallery"):
        errors[:0] = storage.read(partial(_row_errors, slice(start, start + step)))
    if errors:
        errors[0].ids = sorted({row for error in errors for row in error.ids})
        raise errors[0]


def _rows_per_piece(n_bits: int | None) -> int:
    return min(_ROWS_PER_PIECE, rows_in(_BYTES_PER_PIECE, n_bits))


def _check_database(storage: GalleryStorage) -> None:
    def check(_: Snapshot, connection: sqlite3.Connection) -> None:
        file = storage.folder / FILE_NAME
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)").fetchall()
        if verdict != "ok":
            raise damaged(file, f"fails SQLite's check ({verdict!r})")
        [(page_bytes,)] = connection.execute("PRAGMA page_size").fetchall()
        if file.stat().st_size % page_bytes:
            raise damaged(file, "is cut short")

    storage.read(check)


def _row_errors(
    piece: slice, snapshot: Snapshot, connection: sqlite3.Connection
) -> list[DamagedGalleryError]:
    rows = piece.start + np.flatnonzero(~snapshot.is_removed[piece])
    sound, errors = snapshot.sound_rows(rows), []
    for check in (
        partial(snapshot.check_rows, np.setdiff1d(rows, sound, assume_unique=True)),
        partial(snapshot.people, sound, connection),
        partial(snapshot.sources, sound, connection),
    ):
        try:
            check()
        except DamagedGalleryError as error:
            if not error.ids:
                raise
            errors.append(error)
    return errors
