"""Looks for damage: in everything on request, and in as much as is quick on opening."""

import numpy as np

from bitface.gallery.catalogue import FILE_NAME
from bitface.gallery.damage import damaged
from bitface.gallery.state import COLUMNS
from bitface.gallery.store import Store
from bitface.progress import progress

_ROWS_PER_PIECE = 10_000
_BYTES_PER_PIECE = 1 << 23


def check_on_opening(store: Store) -> None:
    """A small gallery in full; of a large one, the newest rows."""
    if (store.folder / FILE_NAME).stat().st_size <= _BYTES_PER_PIECE:
        _check_catalogue(store)
    state = store.snapshot().state
    _check_rows(store, max(state.n_rows - _rows_per_piece(state.n_bits), 0), state.n_rows)


def check_everything(store: Store) -> None:
    _check_catalogue(store)
    state = store.snapshot().state
    for name in COLUMNS:
        state.column(store.folder, name).map()
    step = _rows_per_piece(state.n_bits)
    with progress("Checking the gallery", state.n_rows) as advance:
        for start in range(0, state.n_rows, step):
            _check_rows(store, start, min(start + step, state.n_rows))
            advance(step)


def _rows_per_piece(n_bits: int | None) -> int:
    return max(min(_ROWS_PER_PIECE, 8 * _BYTES_PER_PIECE // (n_bits or 1)), 1)


def _check_catalogue(store: Store) -> None:
    with store.reading() as (_, connection):
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        raise damaged(store.folder / FILE_NAME, f"fails SQLite's check ({verdict!r})")


def _check_rows(store: Store, start: int, stop: int) -> None:
    with store.reading() as (snapshot, connection):
        ids = start + np.flatnonzero(~snapshot.is_removed[start:stop])
        snapshot.check_rows(ids)
        snapshot.people(ids, connection)
