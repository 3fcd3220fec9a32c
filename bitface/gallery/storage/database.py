"""The SQLite file: the one point of commit, and the locks that readers and writers share.

It uses a rollback journal, which goes at each commit. A write-ahead log would keep erased labels,
and could not be read on a read-only disk.

Transactions are functions, not `with` blocks. Ctrl-C can land on entry to any Python function,
`__exit__` included, and would leave the locks held. So each is let go by a built-in call that
stands first in a `finally` of its own.
"""

import errno
import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

from bitface.errors import InputError
from bitface.gallery.storage.integrity import damaged

T = TypeVar("T")

FILE_NAME = "gallery.sqlite"
WAIT_SECONDS = 600.0
VALUES_PER_QUERY = 900  # Every SQLite allows this many parameters.

_SETTINGS = (
    "PRAGMA journal_mode = DELETE",
    "PRAGMA synchronous = EXTRA",
    "PRAGMA fullfsync = ON",
    "PRAGMA secure_delete = ON",
    "PRAGMA temp_store = MEMORY",
    "PRAGMA cache_spill = OFF",  # A spill would shut readers out for the rest of a bulk add.
)


class Database:
    """Transactions that any thread, and the child of a fork, may start."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._reader: sqlite3.Connection | None = None
        # These know their owner, so an interrupted wait cannot release another thread's hold.
        self._read_lock = threading.RLock()
        self._write_lock = threading.RLock()
        self._closed = False
        with _fork_lock:
            _databases.add(self)

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """No one can commit until `work` returns, so keep it short."""
        return self._holding(self._read_lock, -1, lambda: self._read(work))

    def write(self, work: Callable[[sqlite3.Connection], T], *, wait: bool = True) -> T:
        """Be the only writer. Everything commits when `work` returns, or nothing does."""
        patience = WAIT_SECONDS if wait else 0.0
        return self._holding(self._write_lock, patience, lambda: self._write(work, patience))

    def keep_no_free_pages(self) -> None:
        """From now on, each commit gives them back to the disk.

        SQLite does not roll back what it wrote to a free page, so labels could stay there.
        """
        if not self.read(lambda connection: _value(connection, "PRAGMA auto_vacuum")):
            self.write(lambda connection: _vacuum(connection, WAIT_SECONDS))

    def close(self) -> None:
        with self._read_lock:
            self._closed = True
            self._disconnect()

    def __del__(self) -> None:
        self._disconnect()

    def _holding(self, lock: "threading.RLock", patience: float, work: Callable[[], T]) -> T:
        try:
            if not lock.acquire(timeout=patience):
                raise _busy()
            return work()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._named(error) from error
        finally:
            try:  # noqa: SIM105
                lock.release()
            except RuntimeError:  # It was never acquired.
                pass

    def _read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._reader is None:
            self._reader = self._connect()
        try:
            self._reader.execute("BEGIN")
            _execute_when_free(self._reader, "PRAGMA schema_version", WAIT_SECONDS)
            return work(self._reader)
        finally:
            self._reader.rollback()

    def _write(self, work: Callable[[sqlite3.Connection], T], patience: float) -> T:
        connection = self._connect()
        try:
            if not os.access(self.path, os.W_OK):
                raise self._read_only()
            for statement in (*_SETTINGS, "BEGIN IMMEDIATE"):
                _execute_when_free(connection, statement, patience)
            size = _value(connection, "PRAGMA page_count") * _value(connection, "PRAGMA page_size")
            if self.path.stat().st_size > size:  # A crash kept a commit from cutting off old pages.
                _vacuum(connection, patience)
            result = work(connection)
            _execute_when_free(connection, "COMMIT", patience)
            return result
        finally:
            try:
                connection.rollback()  # Closing alone waits for the last cursor to go.
            finally:
                connection.close()

    def _connect(self) -> sqlite3.Connection:
        if self._closed:
            raise InputError("This gallery is closed. Open it again with Gallery.open(path).")
        if not self.path.is_file():  # SQLite would make an empty one.
            raise damaged(self.path, "is missing")
        # The wait is short, and repeated in Python, so that Ctrl-C ends it.
        return sqlite3.connect(
            self.path, timeout=0.02, isolation_level=None, check_same_thread=False
        )

    def _disconnect(self) -> None:
        if self._reader is not None:
            reader, self._reader = self._reader, None
            reader.close()

    def _read_only(self) -> InputError:
        return InputError(
            f"The gallery {self.path.parent} is read-only, and has to be written to. "
            "Use it as its owner, or copy it to a disk that can be written."
        )

    def _named(self, error: Exception) -> Exception:
        code = _code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, 0):
            return damaged(self.path, f"cannot be read ({error})")
        if code == sqlite3.SQLITE_READONLY:
            return self._read_only()
        number = errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO
        return OSError(number, str(error), str(self.path))


def select_in(connection: sqlite3.Connection, query: str, values: list[Any]) -> list[Any]:
    """The rows of a query whose `IN ({})` is to hold any number of values."""
    rows = []
    for start in range(0, len(values), VALUES_PER_QUERY):
        some = values[start : start + VALUES_PER_QUERY]
        rows += connection.execute(query.format(",".join("?" * len(some))), some).fetchall()
    return rows


def _value(connection: sqlite3.Connection, query: str) -> Any:
    return connection.execute(query).fetchall()[0][0]


def _vacuum(connection: sqlite3.Connection, patience: float) -> None:
    """Write the file anew, between two transactions."""
    for statement in ("COMMIT", "PRAGMA auto_vacuum = FULL", "VACUUM", "BEGIN IMMEDIATE"):
        _execute_when_free(connection, statement, patience)


def _execute_when_free(connection: sqlite3.Connection, statement: str, patience: float) -> None:
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute(statement).fetchall()
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise
            if time.monotonic() > deadline:
                raise _busy() from error


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 where Python could not decode what SQLite returned."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _busy() -> TimeoutError:
    return TimeoutError("Another writer keeps the gallery locked. Try again when it has finished.")


# SQLite's record of its locks must not cross a fork: the child would trust locks that it lacks.
_databases: weakref.WeakSet[Database] = weakref.WeakSet()
_fork_lock = threading.Lock()
_held_over_fork = ExitStack()


def _before_fork() -> None:
    _fork_lock.acquire()
    _held_over_fork.callback(_fork_lock.release)
    for database in _databases:
        _held_over_fork.enter_context(database._write_lock)
        _held_over_fork.enter_context(database._read_lock)
        database._disconnect()


def _after_fork() -> None:
    _held_over_fork.pop_all().close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork
    )
