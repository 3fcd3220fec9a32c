"""Reads ZIP, TAR and RAR archives as if they were folders, without unpacking them to disk."""

import math
import operator
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path

from bitface.faces.archives.members import MAX_EXPANSION, Member, as_folder, checked, reading
from bitface.faces.archives.rar import rar_members
from bitface.faces.archives.tar import gzip_size, tar_members
from bitface.faces.archives.zip import zip_files
from bitface.faces.decoding import HEAD_BYTES
from bitface.faces.files import ImageFiles, read_file

MAX_HELD_BYTES = 4 << 30
ALWAYS_HELD_BYTES = 32 << 20
_GZIP, _BZIP2, _XZ = b"\x1f\x8b", b"BZh", b"\xfd7zXZ"


def archive_files(path: Path) -> ImageFiles | None:
    """The images in an archive of any name, or None if the file is not an archive."""
    head = read_file(path, HEAD_BYTES)
    with reading(path):
        if head.startswith(b"PK"):
            return zip_files(path)
        if head.startswith(b"Rar!"):
            return _held_files(path, rar_members)
        if head.startswith(b"ustar", 257):
            return as_folder(path, tar_members(path.absolute()), operator.call)
        if head.startswith(_GZIP):
            return _held_files(path, tar_members, gzip_size(path))
        if head.startswith((_BZIP2, _XZ)):
            return _held_files(path, tar_members)
    return None


def _held_files(
    path: Path, members: Callable[[Path], Generator[Member, None, None]], at_least: int = 0
) -> ImageFiles:
    """An archive that can only be read from the start: one pass holds its still-encoded images."""
    packed = path.stat().st_size
    plausible: float = max(ALWAYS_HELD_BYTES, MAX_EXPANSION * packed)

    def content(member: Member, head: Callable[[], bytes]) -> bytes:
        nonlocal plausible
        plausible -= member.size
        if plausible < 0:  # It may be a bomb: check all the headers before holding more.
            with closing(members(path)) as headers:
                deque(checked(headers, path, MAX_HELD_BYTES), maxlen=0)
            plausible = math.inf
        return head() + member.read(member.size)

    with closing(members(path)) as listing:
        within_limits = checked(listing, path, MAX_HELD_BYTES, max(at_least, packed))
        return as_folder(path, within_limits, bytes, content)
