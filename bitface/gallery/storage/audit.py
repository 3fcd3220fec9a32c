"""Looks for damage: in everything on request, and in as much as is quick on opening."""

import warnings
from functools import partial

import numpy as np

from bitface._runtime.progress import tracked
from bitface.gallery.storage.columns import rows_in
from bitface.gallery.storage.database import FILE_NAME
from bitface.gallery.storage.integrity import DamagedGalleryError, damaged
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.storage import GalleryStorage
from bitface.gallery.storage.transaction import Transaction

_ROWS_PER_PIECE = 10_000
_BYTES_PER_PIECE = 1 << 23


def check_on_opening(storage: GalleryStorage) -> None:
    """Check a small gallery in full, and the newest rows of a large one.

    Damaged rows only give a warning, since the gallery must be open to remove them.
    """
    if (storage.folder / FILE_NAME).stat().st_size <= _BYTES_PER_PIECE:
        storage.read(_check_database)
    state = storage.snapshot().state
    start = max(state.n_rows - _rows_per_piece(state.n_bits), 0)
    for error in storage.read(partial(_row_errors, slice(start, state.n_rows))):
        warnings.warn(str(error), stacklevel=4)


def check_everything(storage: GalleryStorage) -> None:
    storage.read(_check_database)
    storage.read(_check_ids)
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


def _check_database(now: Transaction) -> None:
    file = now.snapshot.folder / FILE_NAME
    [(verdict,)] = now.connection.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        raise damaged(file, f"fails SQLite's check ({verdict!r})")
    [(page_bytes,)] = now.connection.execute("PRAGMA page_size").fetchall()
    if file.stat().st_size % page_bytes:
        raise damaged(file, "is cut short")


def _check_ids(now: Transaction) -> None:
    """Reading the lists of ids confirms them. A new snapshot trusts no earlier check."""
    Snapshot(now.snapshot.folder, now.snapshot.record, {}).ids_at(now.snapshot.removed)


def _row_errors(piece: slice, now: Transaction) -> list[DamagedGalleryError]:
    rows = piece.start + np.flatnonzero(~now.snapshot.is_removed[piece])
    sound, errors = now.snapshot.sound_rows(rows), []
    failing = np.setdiff1d(rows, sound, assume_unique=True)
    checks = (now.snapshot.check_rows, failing), (now.people, sound), (now.sources, sound)
    for check, checked in checks:
        try:
            check(checked)
        except DamagedGalleryError as error:
            if not error.ids:
                raise
            errors.append(error)
    return errors
