"""Looks for damage: in everything on request, and in as much as is quick on opening."""

import sqlite3
import warnings
from functools import partial

import numpy as np

from bitface.gallery.catalogue import FILE_NAME
from bitface.gallery.damage import DamagedGalleryError, damaged
from bitface.gallery.snapshot import Snapshot
from bitface.gallery.state import COLUMNS
from bitface.gallery.store import Store
from bitface.progress import progress

_ROWS_PER_PIECE = 10_000
_BYTES_PER_PIECE = 1 << 23


def check_on_opening(store: Store) -> None:
    """A small gallery in full; of a large one, the newest rows.

    Damaged rows only warn: their owner needs the gallery open to remove them.
    """
    if (store.folder / FILE_NAME).stat().st_size <= _BYTES_PER_PIECE:
        _check_catalogue(store)
    state = store.snapshot().state
    start = max(state.n_rows - _rows_per_piece(state.n_bits), 0)
    for error in store.read(partial(_row_errors, slice(start, state.n_rows))):
        warnings.warn(str(error), stacklevel=4)


def check_everything(store: Store) -> None:
    _check_catalogue(store)
    state = store.snapshot().stored
    for name in COLUMNS:
        state.column(store.folder, name).map()
    step, errors = _rows_per_piece(state.n_bits), []
    with progress("Checking the gallery", state.n_rows) as advance:
        for start in range(0, state.n_rows, step):
            errors += store.read(partial(_row_errors, slice(start, start + step)))
            advance(step)
    if errors:
        errors[0].ids = sorted({row for error in errors for row in error.ids})
        raise errors[0]


def _rows_per_piece(n_bits: int | None) -> int:
    return max(min(_ROWS_PER_PIECE, 8 * _BYTES_PER_PIECE // (n_bits or 1)), 1)


def _check_catalogue(store: Store) -> None:
    def check(_: Snapshot, connection: sqlite3.Connection) -> None:
        file = store.folder / FILE_NAME
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)").fetchall()
        if verdict != "ok":
            raise damaged(file, f"fails SQLite's check ({verdict!r})")
        [(page_bytes,)] = connection.execute("PRAGMA page_size").fetchall()
        if file.stat().st_size % page_bytes:
            raise damaged(file, "is cut short")

    store.read(check)


def _row_errors(
    rows: slice, snapshot: Snapshot, connection: sqlite3.Connection
) -> list[DamagedGalleryError]:
    ids = rows.start + np.flatnonzero(~snapshot.is_removed[rows])
    failing = snapshot.failing(ids)
    errors = [snapshot.checksum_error(failing)] if len(failing) else []
    try:
        snapshot.people(np.setdiff1d(ids, failing, assume_unique=True), connection)
    except DamagedGalleryError as error:
        if not error.ids:
            raise
        errors.append(error)
    return errors
