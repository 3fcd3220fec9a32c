"""RAR archives, through libarchive."""

import contextlib
import ctypes
import functools
import locale
import os
import re
import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

from bitface.errors import refusing
from bitface.faces.archives.members import Member, member_name, with_progress
from bitface.faces.files import read_file
from bitface.faces.naming import as_text

# The last block of a complete RAR4 or RAR5 archive. libarchive does not notice if it is missing.
_END_BLOCK = re.compile(rb"(\x7b\0[\0\x40]\x07|\x03\x05[\0\x04])\0+\Z")
_TAIL_BYTES = 1024
_LC_CTYPE_MASK = 1 if sys.platform == "linux" else 2
_HOW_TO_INSTALL = (
    "Install it (libarchive13 on Debian, or with Homebrew or conda). If it is installed, set the "
    "environment variable LIBARCHIVE to the path of its file. Or give the unpacked folder."
)


def rar_members(path: Path) -> Generator[Member, None, None]:
    """Each member in turn, which can be read until the next is asked for."""
    problem = f"Reading {as_text(str(path))} needs the libarchive library, which was not found"
    with refusing(Exception, problem, _HOW_TO_INSTALL):  # Each system fails in its own way.
        import libarchive
    with path.open("rb") as file, _utf8_names(), libarchive.fd_reader(file.fileno()) as entries:
        for entry in with_progress(entries, file, path):
            name, read = member_name(entry.pathname), functools.partial(_read, entry)
            if _is_encrypted(libarchive, entry):
                raise ValueError("it is encrypted")
            if entry.isfile:
                yield Member(name, entry.size, None, read)
            elif entry.issym:
                yield Member(name, 0, None, read, member_name(f"{name}/../{entry.linkpath}"))
    tail = read_file(path, _TAIL_BYTES, max(0, path.stat().st_size - _TAIL_BYTES))
    if not _END_BLOCK.search(tail):
        raise ValueError("it has no end marker")


def _read(entry: Any, size: int) -> bytes:
    return next(entry.get_blocks(size), b"")


def _is_encrypted(libarchive: Any, entry: Any) -> bool:
    """The Python binding has no such test, and libarchive would return the encrypted bytes."""
    pointer = ctypes.c_void_p(entry._entry_p)
    return bool(libarchive.ffi.libarchive.archive_entry_is_encrypted(pointer))


@contextlib.contextmanager
def _utf8_names() -> Iterator[None]:
    """libarchive converts names to the locale's encoding, and the C locale's holds only ASCII.

    So this thread alone gets UTF-8 meanwhile. The process's locale is only read.
    """
    if os.name != "posix" or locale.setlocale(locale.LC_CTYPE) not in ("C", "POSIX"):
        yield
        return
    libc = ctypes.CDLL(None)
    libc.newlocale.restype = libc.uselocale.restype = ctypes.c_void_p
    utf8 = ctypes.c_void_p(libc.newlocale(_LC_CTYPE_MASK, b"C.UTF-8", None))
    before = ctypes.c_void_p(libc.uselocale(utf8))  # A null locale changes nothing.
    try:
        yield
    finally:
        libc.uselocale(before)
        if utf8:
            libc.freelocale(utf8)
