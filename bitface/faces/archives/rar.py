"""RAR archives, through libarchive."""

import contextlib
import functools
import locale
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bitface.errors import InputError
from bitface.faces.archives.members import Member, member_name
from bitface.faces.naming import as_text


def rar_members(path: Path) -> Iterator[Member]:
    """Each member in turn, with its number as its place."""
    libarchive = _libarchive(path)
    try:
        with path.open("rb") as file, _utf8_names(), libarchive.fd_reader(file.fileno()) as entries:
            for number, entry in enumerate(entries):
                name, read = member_name(entry.pathname), functools.partial(_read, path, entry)
                if entry.isfile:
                    yield Member(name, entry.size, number, read)
                elif entry.issym:
                    yield Member(name, 0, number, read, member_name(f"{name}/../{entry.linkpath}"))
    except libarchive.ArchiveError as error:
        raise _refusal(path, error) from error


def _read(path: Path, entry: Any, size: int) -> bytes:
    try:
        # Asking for more than there is reaches the end, where the checksum is compared.
        return b"".join(entry.get_blocks(min(size + 1, 1 << 20)))
    except _libarchive(path).ArchiveError as error:
        raise _refusal(path, error) from error


def _refusal(path: Path, error: Any) -> InputError:
    return InputError(
        f"Cannot read {as_text(str(path))} ({error.msg}). Encrypted, solid RAR4 and damaged "
        "archives are not read: unpack it and give the folder."
    )


def _libarchive(path: Path) -> Any:
    try:
        import libarchive
    except (ImportError, OSError, AttributeError, TypeError) as error:  # As each system fails.
        raise InputError(
            f"Reading {as_text(str(path))} needs the libarchive library, which was not found. "
            "Install it (libarchive13 on Debian, or with Homebrew or conda), or unpack the "
            "archive and give the folder."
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
