"""ZIP archives, whose members can be read in any order."""

import functools
import os
import threading
import zipfile
from pathlib import Path

from bitface.errors import InputError
from bitface.faces.archives.members import Member, as_folder, checked, member_name, reading
from bitface.faces.files import ImageFiles
from bitface.faces.naming import as_text

_ENCRYPTED, _UTF8 = 0x1, 0x800
_MADE_ON_UNIX = 3


def zip_files(path: Path) -> ImageFiles:
    read = _Reader(path.absolute())
    archive, _ = read.opened()
    entries = archive.infolist()
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise InputError(f"{as_text(str(path))} is encrypted. Unpack it and give the folder.")
    members = (
        Member(_name(entry), entry.file_size, entry, functools.partial(read, entry))
        for entry in entries
        if not entry.filename.endswith(("/", "\\"))
    )
    # Check all sizes before reading any file.
    return as_folder(path, list(checked(members, path)), read)


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    # macOS and Linux write UTF-8 without setting its flag, and zipfile reads that as CP437.
    if not name.isascii() and entry.create_system == _MADE_ON_UNIX and not entry.flag_bits & _UTF8:
        name = name.encode("cp437", "replace").decode(errors="surrogateescape")
    return member_name(name)


class _Reader:
    """Each process opens the archive for itself, as a fork would share the file's position."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened: dict[int, tuple[zipfile.ZipFile, threading.Lock]] = {}

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return _Reader, (self._path,)

    def opened(self) -> tuple[zipfile.ZipFile, threading.Lock]:
        if (process := os.getpid()) not in self._opened:
            self._opened.setdefault(process, (zipfile.ZipFile(self._path), threading.Lock()))
        return self._opened[process]

    def __call__(self, entry: zipfile.ZipInfo, size: int | None = None) -> bytes:
        with reading(self._path):
            archive, lock = self.opened()
            with lock, archive.open(entry) as member:
                return member.read(entry.file_size if size is None else size)
