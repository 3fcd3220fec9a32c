"""Copies the rows that are still enrolled to new files, which one commit then puts in use.

Ids stay: a new column lists those of the copied rows. A row's checksum and its entries in the
database go by its id, so they are copied as they are, and a damaged row is still found damaged.
"""

import re
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from bitface._runtime.progress import tracked
from bitface.gallery.storage.columns import row_slices, sync_folder, zero_file
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.state import ROW_COLUMNS, State
from bitface.gallery.storage.transaction import Transaction

_COLUMN_FILE = re.compile(r"(codes|masks|tags|checks|removed|ids)(\.[0-9]+)?\.bin")
_BYTES_PER_PIECE = 1 << 22


def compact(now: Transaction) -> int:
    """Returns the number of rows that were dropped."""
    if now.snapshot.state.n_removed:
        _copy_rows(now.snapshot).write(now.connection)
    # Each table is written anew. Deleting single rows would move others, and leave copies of them.
    for table, text in {"labels": "label", "new_labels": "label", "sources": "path"}.items():
        kept = f"SELECT * FROM {table} WHERE {text} != zeroblob(length({text})) ORDER BY rowid"
        now.connection.execute(f"CREATE TEMP TABLE kept_{table} AS {kept}")
        now.connection.execute(f"DELETE FROM {table}")
        now.connection.execute(f"INSERT INTO {table} SELECT * FROM kept_{table} ORDER BY rowid")
    return now.snapshot.state.n_removed


def unused_files(folder: Path, state: State) -> list[Path]:
    """The columns from before a compaction, and those of one that was never committed."""
    used = {column.path for column in state.columns(folder).values()}
    return [p for p in folder.glob("*.bin") if p not in used and _COLUMN_FILE.fullmatch(p.name)]


def delete_unused_files(folder: Path, state: State) -> None:
    """Templates are zeroed first, since a later removal could not reach these copies."""
    for path in unused_files(folder, state):
        if path.name.startswith(ROW_COLUMNS):
            with suppress(OSError):  # Some full disks refuse even zeros.
                zero_file(path)
        with suppress(OSError):  # Windows keeps a file while anyone has it mapped.
            path.unlink()


def _copy_rows(snapshot: Snapshot) -> State:
    snapshot.drop_idle_masks(0)
    old, rows = snapshot.state, np.flatnonzero(~snapshot.is_removed)
    empty = replace(old, n_rows=0, n_removed=0, n_erased=0, removed_crc=0, n_kept=0)
    empty = replace(empty, n_dropped=old.n_dropped + old.n_removed)
    columns = empty.columns(snapshot.folder)
    for column in columns.values():
        column.create()
    columns["ids"].append([ids := snapshot.ids_at(rows)])
    for name in tracked(ROW_COLUMNS, "Compacting the gallery"):
        if old.masked or name != "masks":
            pieces = row_slices(0, len(rows), old.n_bits, _BYTES_PER_PIECE)
            columns[name].append(snapshot.mapped[name].take(rows[one], 0) for one in pieces)
    sync_folder(snapshot.folder)
    return replace(empty, n_rows=len(ids), n_kept=len(ids), ids_crc=zlib.crc32(ids.data))
