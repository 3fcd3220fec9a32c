"""Holds the files that come next in natural order, and gathers more in one pass of the archive."""

import os
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from bitface.faces.archives.members import reading
from bitface.progress import progress

ContentsAt = Callable[[Path, dict[int, int]], Iterator[tuple[int, bytes]]]  # Sizes by place.

WINDOW_BYTES = 256 << 20
# Past this, the window grows with the archive. Otherwise the time would grow with its square.
MOST_FURTHER_PASSES = 3
# Threads ask for rows slightly out of order.
_ROWS_BEHIND = 16


class Window:
    def __init__(
        self,
        path: Path,
        contents_at: ContentsAt,
        rows: list[tuple[int, int]],
        contents: dict[int, bytes],
    ) -> None:
        self._path, self._contents_at, self._contents = path, contents_at, contents
        self._rows = rows  # The place and the size of each.
        self._ends = np.cumsum([size for _, size in rows])
        unread = sum(size for place, size in rows if place not in contents)
        self._room = max(WINDOW_BYTES, -(-unread // MOST_FURTHER_PASSES))
        self._served = len(contents)
        # One for each process: a fork may copy a lock that another thread holds.
        self._locks: dict[int, threading.Lock] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_locks": {}, "_contents": {}}

    def read(self, row: int) -> bytes:
        place, _ = self._rows[row]
        with self._locks.setdefault(os.getpid(), threading.Lock()):
            if place not in self._contents:
                with reading(self._path):
                    self._move_to(row)
            self._served += 1
            return self._contents[place]

    def _move_to(self, row: int) -> None:
        # Reads at random would cost a pass each. A window that was hardly used grows instead.
        if self._served < len(self._contents) / 100:
            self._room *= 2
        start = min(self._ends[row], self._ends[-1] - self._room)
        first, last = np.searchsorted(self._ends, [start, start + self._room], side="right")
        wanted = dict(self._rows[max(0, min(first, row - _ROWS_BEHIND)) : max(last, row + 1)])
        self._contents, self._served = {}, 0
        self._contents = dict(self._gather(wanted))
        if len(self._contents) < len(wanted):
            raise EOFError("it has changed since it was opened")

    def _gather(self, sizes: dict[int, int]) -> Iterator[tuple[int, bytes]]:
        with progress("Unpacking", len(sizes)) as advance:
            for place_and_content in self._contents_at(self._path, sizes):
                yield place_and_content
                advance(1)
