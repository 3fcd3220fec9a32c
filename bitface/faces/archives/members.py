"""What the archive formats share: their members' names, their limits and their errors."""

import functools
import posixpath
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

from bitface._runtime.progress import progress
from bitface.errors import InputError, refusing
from bitface.faces.decoding import HEAD_BYTES, check_file_size, is_clutter, is_image
from bitface.faces.files import ImageFiles, in_natural_order
from bitface.faces.naming import as_text

# Compression hardly shrinks photographs, and about halves raw pixels. More is a zip bomb.
MAX_EXPANSION = 100
ALWAYS_ALLOWED_BYTES = 1 << 30


class Member(NamedTuple):
    """A file in an archive, or a link to the member `target`."""

    name: str
    size: int
    place: Any
    read: Callable[[int], bytes]  # Reads up to this many more bytes.
    target: str | None = None


def member_name(stored: str) -> str:
    """A stored path as a folder listing would give it."""
    return posixpath.normpath(as_text(stored).replace("\\", "/")).lstrip("/")


def checked(
    members: Iterable[Member], path: Path, limit: float = float("inf"), at_least: int = 0
) -> Iterator[Member]:
    """The members, each checked against the limits by its header before it is unpacked.

    `at_least` is what the archive is known to unpack to, before any member is read.
    """
    limit = min(limit, max(ALWAYS_ALLOWED_BYTES, MAX_EXPANSION * path.stat().st_size))
    total = 0
    for member in members:
        total += member.size
        if max(total, at_least) > limit:
            raise InputError(
                f"{as_text(str(path))} unpacks to more than its limit of {limit / 2**30:,.1f} GiB. "
                "If you trust it, unpack it and give the folder."
            )
        yield member


def as_folder(
    path: Path,
    members: Iterable[Member],
    read: Callable[[Any], bytes],
    keep: Callable[[Member, Callable[[], bytes]], Any] = lambda member, _head: member.place,
) -> ImageFiles:
    """The images among the members, without the folder that may enclose them all.

    `keep(member, head)` gives what `read` later takes. `head()` is the member's first bytes.
    """
    images, links = {}, {}
    for member in members:
        head = functools.cache(functools.partial(member.read, HEAD_BYTES))
        if member.target is not None:
            links[member.name] = member.target
        elif is_image(member.name, head):
            check_file_size(member.size, member.name)
            images[member.name] = keep(member, head)
    for name, target in links.items():
        if target in images and not is_clutter(name):
            images[name] = images[target]
        elif is_image(name, lambda: b"no image"):
            raise InputError(
                f"{name} in {as_text(str(path))} is a link to {target}, which is not an image in "
                "the archive. Pack it again with the links followed (tar -h)."
            )
    tops = {name[: name.find("/") + 1] for name in images}
    top = tops.pop() if len(tops) == 1 else ""
    names, places = in_natural_order((name[len(top) :], place) for name, place in images.items())
    root = top[:-1] or as_text(path.name).partition(".")[0]
    return ImageFiles(str(path), root, names, places, read)


def reading(path: Path) -> AbstractContextManager[None]:
    """Report any failure to read this archive as bad input. Each codec has errors of its own."""
    problem = f"{as_text(str(path))} is damaged, cut short or packed in a way that is not read"
    advice = "Encrypted, solid RAR4 and split archives must be unpacked: give the folder."
    return refusing(Exception, problem, f"Fetch it again. {advice}")


def with_progress(entries: Iterable[Any], file: Any, path: Path) -> Iterator[Any]:
    """Each entry in turn, under a bar that shows how far the open archive has been read."""
    shown = 0
    with progress("Reading the archive", path.stat().st_size) as advance:
        for entry in entries:
            advance((position := file.raw.tell()) - shown)
            shown = position
            yield entry
