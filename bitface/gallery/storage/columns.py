"""Flat files of fixed-width rows, which are appended to, overwritten in place and memory-mapped."""

import errno
import mmap
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from bitface.gallery.storage.integrity import damaged

Ids = NDArray[np.int64]

NO_ROWS: Ids = np.empty(0, np.int64)
HEADER_BYTES = 64  # One cache line, so that rows stay aligned.
_BYTES_PER_WRITE = 1 << 24


@dataclass(frozen=True)
class Column:
    """One file, and how many of its rows are committed. Any later bytes are ignored."""

    path: Path
    gallery_id: str
    dtype: str
    width: int
    n_rows: int

    def create(self) -> None:
        write_private(self.path, self._header())

    def map(self, *, private: bool = False) -> np.ndarray:
        """The committed rows. Only those that are touched take memory.

        They are read-only, unless `private`: what is written then never reaches the file.
        """
        access = mmap.ACCESS_COPY if private else mmap.ACCESS_READ
        with self._open("rb") as file:
            pages = mmap.mmap(file.fileno(), self._offset(self.n_rows), access=access)
        return np.ndarray((self.n_rows, self.width), self.dtype, pages, HEADER_BYTES)

    def append(self, pieces: Iterable[np.ndarray]) -> None:
        """Write rows after the committed ones, and wait for the disk."""
        with self._open("r+b") as file:
            file.seek(self._offset(self.n_rows))
            for piece in pieces:
                file.write(np.ascontiguousarray(piece, self.dtype).data)
            _sync(file)

    def erase(self, rows: Ids) -> None:
        """Overwrite rows with zeros, and wait for the disk."""
        rows = np.sort(rows[rows < self.n_rows])
        if not len(rows):
            return
        ends = np.flatnonzero(np.diff(rows) != 1)
        firsts, lasts = rows[np.r_[0, ends + 1]].tolist(), rows[np.r_[ends, -1]].tolist()
        with self._open("r+b") as file:
            for first, last in zip(firsts, lasts, strict=True):
                start, stop = self._offset(first), self._offset(last + 1)
                file.seek(start)
                for at in range(start, stop, _BYTES_PER_WRITE):
                    file.write(bytes(min(stop - at, _BYTES_PER_WRITE)))
            _sync(file)

    def overwrite(self, rows: list[int], values: list[int]) -> None:
        """Set rows of one number each, and wait for the disk."""
        with self._open("r+b") as file:
            for row, value in zip(rows, np.array(values, self.dtype)[:, None], strict=True):
                file.seek(self._offset(row))
                file.write(value.data)
            _sync(file)

    def has_tail(self) -> bool:
        """Whether a change that was never committed left bytes behind."""
        with self._open("rb") as file:
            return file.seek(0, os.SEEK_END) > self._offset(self.n_rows)

    def cut_tail(self) -> None:
        """Windows cannot shorten a file that anyone has mapped. Zeros stay there instead."""
        if not self.has_tail():
            return
        with self._open("r+b") as file:
            try:
                file.truncate(self._offset(self.n_rows))
            except OSError:
                _zero_from(file, self._offset(self.n_rows))
            _sync(file)

    @contextmanager
    def _open(self, mode: str) -> Iterator[Any]:
        if not self.path.is_file():
            raise damaged(self.path, "is missing")
        with self.path.open(mode) as file:
            missing = self._offset(self.n_rows) - os.fstat(file.fileno()).st_size
            if missing > 0:
                raise damaged(self.path, f"is cut short by {missing:,} bytes")
            if file.read(HEADER_BYTES) != self._header():
                raise damaged(self.path, "is overwritten, or belongs to another gallery")
            yield file

    def _header(self) -> bytes:
        return f"bitface {self.path.stem} {self.gallery_id}\n".encode().ljust(HEADER_BYTES, b"\0")

    def _offset(self, row: int) -> int:
        return HEADER_BYTES + row * self.width * np.dtype(self.dtype).itemsize


def row_slices(start: int, stop: int, n_bits: int | None, n_bytes: int) -> Iterator[slice]:
    """Runs of rows whose codes take about `n_bytes`."""
    step = rows_in(n_bytes, n_bits)
    return (slice(first, min(first + step, stop)) for first in range(start, stop, step))


def rows_in(n_bytes: int, n_bits: int | None) -> int:
    return max(8 * n_bytes // max(n_bits or 0, 64), 1)


def write_private(path: Path, content: bytes) -> None:
    """Make a file that only its owner can read, and wait for the disk."""
    path.touch(0o600, exist_ok=False)
    with path.open("wb") as file:
        file.write(content)
        _sync(file)


def zero_file(path: Path) -> None:
    """Overwrite all of a column's file with zeros, which also reach those who have it mapped."""
    with path.open("r+b") as file:
        if any(file.read(HEADER_BYTES)):
            _zero_from(file, HEADER_BYTES)
            file.seek(0)
            # The header goes last, so a zeroed header shows that the rest is done.
            file.write(bytes(HEADER_BYTES))
            _sync(file)


def sync_folder(folder: Path) -> None:
    """Wait until the names in a folder are on disk. Windows and some file systems cannot."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)


def _zero_from(file: BinaryIO, start: int) -> None:
    file.seek(start)
    while piece := file.read(_BYTES_PER_WRITE):
        if piece != (zeros := bytes(len(piece))):
            file.seek(-len(piece), os.SEEK_CUR)
            file.write(zeros)


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
