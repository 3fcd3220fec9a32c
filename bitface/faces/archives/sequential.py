"""Archives that can only be read from the start: compressed TAR and RAR.

Their order is not the faces' natural order. The pass that lists the files also keeps those that
come first in natural order, which in most archives is all of them.
"""

import dataclasses
import functools
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from bitface.faces.archives import window
from bitface.faces.archives.members import MAX_EXPANSION, Member, as_folder, checked, holds_image
from bitface.faces.decoding import HEAD_BYTES
from bitface.faces.files import ImageFiles
from bitface.labels import natural_key

Members = Callable[[Path], Any]  # A generator of Member.

MAX_BYTES = 4 << 30
_ALWAYS_KEPT_BYTES = 32 << 20


def sequential_files(
    path: Path, members: Members, contents_at: window.ContentsAt, at_least: int = 0
) -> ImageFiles:
    images: dict[str, tuple[int, int]] = {}
    links: dict[str, str] = {}
    first, packed = _FirstFiles(), path.stat().st_size
    # An archive that swells past this may yet be refused, so no more of it is kept meanwhile.
    plausible = max(_ALWAYS_KEPT_BYTES, MAX_EXPANSION * packed)
    with closing(members(path)) as listing:
        for member in checked(listing, path, MAX_BYTES, max(at_least, packed)):
            plausible -= member.size
            content = _Content(member, keep=plausible >= 0 and member.size <= window.WINDOW_BYTES)
            if member.target is not None:
                links[member.name] = member.target
            elif holds_image(member, content.head):
                images[member.name] = member.place, member.size
                if content.keep:
                    first.offer(member, content)
    files = as_folder(path, images, links, bytes)
    read = window.Window(path.absolute(), contents_at, files.places, first.contents).read
    return dataclasses.replace(files, places=list(range(len(files.names))), read=read)


class _Content:
    """A member's bytes, which can be unpacked only once."""

    def __init__(self, member: Member, keep: bool) -> None:
        self._member, self.keep = member, keep
        self._bytes: bytes | None = None

    def whole(self) -> bytes:
        if self._bytes is None:
            self._bytes = self._member.read(self._member.size)
        return self._bytes

    def head(self) -> bytes:
        return self.whole()[:HEAD_BYTES] if self.keep else self._member.read(HEAD_BYTES)


class _FirstFiles:
    """Of the files offered, the window's worth that comes first in natural order."""

    def __init__(self) -> None:
        self.contents: dict[int, bytes] = {}
        self._kept: list[tuple[str, int]] = []
        self._size = 0
        self._key = functools.cache(natural_key)
        self._too_late: str | None = None

    def offer(self, member: Member, content: _Content) -> None:
        if self._too_late is not None and natural_key(member.name) >= self._too_late:
            return
        self.contents[member.place] = content.whole()
        self._kept.append((member.name, member.place))
        self._size += len(content.whole())
        if self._size > window.WINDOW_BYTES * 1.1:  # The slack makes sorting rare.
            self._kept.sort(key=lambda kept: self._key(kept[0]))
            while self._size > window.WINDOW_BYTES:
                name, place = self._kept.pop()
                self._size -= len(self.contents.pop(place))
                self._too_late = self._key(name)
