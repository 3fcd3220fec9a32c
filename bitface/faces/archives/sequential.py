"""Archives that can only be read from the start: compressed TAR and RAR.

Their order is not the faces' natural order. So one pass gathers a window of the files that
come next in natural order, and most archives fit in the window whole.
"""

import dataclasses
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from bitface.faces.archives.members import (
    Member,
    as_folder,
    checked,
    holds_image,
    reading,
)
from bitface.faces.decoding import HEAD_BYTES
from bitface.faces.files import ImageFiles, check_file_size
from bitface.progress import progress

Members = Callable[[Path], Any]  # A generator of Member.
ContentsAt = Callable[[Path, dict[int, int]], Iterator[tuple[int, bytes]]]  # Sizes by place.

WINDOW_BYTES = 256 << 20
MAX_BYTES = 4 << 30
# Threads ask for rows slightly out of order.
_ROWS_BEHIND = 16


def sequential_files(path: Path, members: Members, contents_at: ContentsAt) -> ImageFiles:
    images: dict[str, tuple[int, int]] = {}
    links: dict[str, str] = {}
    contents: dict[int, bytes] = {}
    total = 0
    with closing(members(path)) as listing:
        for member in checked(listing, path, MAX_BYTES):
            total += member.size
            content = _Content(member)
            if member.target is not None:
                links[member.name] = member.target
            elif holds_image(member, content.head):
                images[member.name] = member.place, member.size
                if total <= WINDOW_BYTES:
                    contents[member.place] = content.whole()
    files = as_folder(path, images, links, bytes)
    window = _Window(path.absolute(), contents_at, files.places, contents)
    return dataclasses.replace(files, places=list(range(len(files.names))), read=window.read)


class _Content:
    """A member's bytes, which can be unpacked only once."""

    def __init__(self, member: Member) -> None:
        self._member = member
        self._bytes: bytes | None = None

    def whole(self) -> bytes:
        if self._bytes is None:
            check_file_size(self._member.size, self._member.name)
            self._bytes = self._member.read(self._member.size)
        return self._bytes

    def head(self) -> bytes:
        return self.whole()[:HEAD_BYTES]


class _Window:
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
        self._room = WINDOW_BYTES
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
