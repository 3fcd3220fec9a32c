"""The files that templates came from, and the files that were found to hold no usable face.

Sources are only appended and zeroed, as labels are, and only their ids have an index. Refusals
belong to no id, so any removal erases them all.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from bitface.gallery.storage.columns import Ids
from bitface.gallery.storage.database import FILE_NAME, VALUES_PER_QUERY, select_in
from bitface.gallery.storage.integrity import damaged_rows, is_erased, sealed, unsealed, utf8

_ALL = "SELECT id, digest, path FROM sources"
_ERASE = "UPDATE sources SET digest = zeroblob(length(digest)), path = zeroblob(length(path))"


class Source(NamedTuple):
    """`digest` is that of the file's content, or empty if the gallery never saw the file itself."""

    id: int
    digest: bytes
    path: str


def insert_sources(sources: Iterable[Source], connection: sqlite3.Connection) -> None:
    """Each takes the place of any that has its id and digest."""
    for id_, digest, path in sources:
        connection.execute(f"{_ERASE} WHERE id = ? AND digest = ?", (id_, digest))
        connection.execute("INSERT INTO sources VALUES (?, ?, ?)", (id_, digest, sealed(id_, path)))


def erase_sources(ids: Ids, connection: sqlite3.Connection) -> None:
    connection.executemany(f"{_ERASE} WHERE id = ?", zip(ids.tolist()))
    if len(ids):
        connection.execute("DELETE FROM refusals")


def read_sources(ids: Ids, connection: sqlite3.Connection, folder: Path) -> list[Source]:
    """The latest source of each id that has one."""
    if not connection.execute("SELECT 1 FROM sources LIMIT 1").fetchall():
        return []
    rows = select_in(connection, f"{_ALL} WHERE id IN ({{}}) ORDER BY rowid", ids.tolist())
    latest = {
        id_: Source(id_, digest, unsealed(id_, path) or "")
        for id_, digest, path in rows
        if not is_erased(path)
    }
    if lost := [id_ for id_, source in latest.items() if not source.path]:
        raise damaged_rows(folder / FILE_NAME, "has lost the source", lost)
    return list(latest.values())


def sources_with(digests: set[bytes], connection: sqlite3.Connection) -> list[Source]:
    """Those that are whole. Each query passes over the table, so many digests take it all."""
    if len(digests) <= VALUES_PER_QUERY:
        rows = select_in(connection, f"{_ALL} WHERE digest IN ({{}})", list(digests))
    else:
        rows = connection.execute(_ALL).fetchall()
    found = ((id_, digest, unsealed(id_, path)) for id_, digest, path in rows if digest in digests)
    return [Source(id_, digest, path) for id_, digest, path in found if path]


def ids_from(path: str, connection: sqlite3.Connection) -> list[int]:
    """The ids that have, or had, a source with this path."""
    query = "SELECT id FROM sources WHERE substr(path, 1, length(path) - 4) = ?"
    return [id_ for (id_,) in connection.execute(query, (utf8(path),)).fetchall()]


def insert_refusals(reasons: Mapping[bytes, str], connection: sqlite3.Connection) -> None:
    connection.executemany("REPLACE INTO refusals VALUES (?, ?)", reasons.items())


def read_refusals(keys: list[bytes], connection: sqlite3.Connection) -> dict[bytes, str]:
    return dict(select_in(connection, "SELECT key, reason FROM refusals WHERE key IN ({})", keys))
