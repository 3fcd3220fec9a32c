"""RAR archives, through libarchive."""

import contextlib
import ctypes
import functools
import locale
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bitface.errors import InputError
from bitface.faces.archives.members import Member, followed, member_name
from bitface.faces.files import read_file
from bitface.faces.naming import as_text

# The last block of a whole RAR4 or RAR5 archive. libarchive takes any early end for this one.
_END_BLOCK = re.compile(rb"(\x7b\0[\0\x40]\x07|\x03\x05[\0\x04])\0+\Z")
_TAIL_BYTES = 1024


def rar_members(path: Path) -> Iterator[Member]:
    """Each member in turn, with its number as its place."""
    libarchive = _libarchive(path)
    try:
        with (
            followed(path) as (file, show_progress),
            _utf8_names(),
            libarchive.fd_reader(file.fileno()) as entries,
        ):
            for number, entry in enumerate(entries):
                show_progress()
                name, read = member_name(entry.pathname), functools.partial(_read, path, entry)
                if _is_encrypted(libarchive, entry):
                    raise _refusal(path, "it is encrypted")
                if entry.isfile:
                    yield Member(name, entry.size, number, read)
                elif entry.issym:
                    yield Member(name, 0, number, read, member_name(f"{name}/../{entry.linkpath}"))
    except libarchive.ArchiveError as error:
        raise _refusal(path, error.msg) from error
    tail = read_file(path, _TAIL_BYTES, max(0, path.stat().st_size - _TAIL_BYTES))
    if not _END_BLOCK.search(tail):
        raise _refusal(path, "it is cut short, or one of several volumes")


def rar_contents(path: Path, sizes: dict[int, int]) -> Iterator[tuple[int, bytes]]:
    """The content of the members with these numbers."""
    for member in rar_members(path):
        if member.place in sizes:
            yield member.place, member.read(member.size)


def _read(path: Path, entry: Any, size: int) -> bytes:
    try:
        if size < entry.size:
            return next(entry.get_blocks(size), b"")
        return b"".join(entry.get_blocks(min(size + 1, 1 << 20)))
    except _libarchive(path).ArchiveError as error:
        raise _refusal(path, error.msg) from error


def _is_encrypted(libarchive: Any, entry: Any) -> bool:
    """The binding does not offer this, and libarchive would hand over the cipher text."""
    pointer = ctypes.c_void_p(entry._entry_p)
    return bool(libarchive.ffi.libarchive.archive_entry_is_encrypted(pointer))


def _refusal(path: Path, cause: str) -> InputError:
    return InputError(
        f"Cannot read {as_text(str(path))} ({cause}). Encrypted, solid RAR4 and damaged "
        "archives are not read: unpack it and give the folder."
    )


def _libarchive(path: Path) -> Any:
    try:
        import libarchive
    except (ImportError, OSError, AttributeError, TypeError) as error:  # As each system fails.
        raise InputError(
            f"Reading {as_text(str(path))} needs the libarchive library, which was not found. "
            "Install it (libarchive13 on Debian, or with Homebrew or conda). If it is installed, "
            "set the environment variable LIBARCHIVE to the path of the library's file. Or "
            "unpack the archive and give the folder."
        ) from error
    return libarchive


@contextlib.contextmanager
def _utf8_names() -> Iterator[None]:
    """libarchive converts names to the C locale's encoding, which loses all but ASCII."""
    before = locale.setlocale(locale.LC_CTYPE)
    if before not in ("C", "POSIX"):
        yield
        return
    with contextlib.suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, before)
