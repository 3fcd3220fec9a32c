"""ZIP archives, whose members can be read in any order."""

import functools
import weakref
import zipfile
from pathlib import Path

from bitface.errors import InputError
from bitface.faces.archives.members import (
    Member,
    PerProcess,
    as_folder,
    checked,
    holds_image,
    member_name,
    reading,
)
from bitface.faces.decoding import HEAD_BYTES
from bitface.faces.files import ImageFiles
from bitface.faces.naming import as_text

_ENCRYPTED, _UTF8 = 0x1, 0x800
_MADE_ON_UNIX = 3


def zip_files(path: Path) -> ImageFiles:
    archive = PerProcess(functools.partial(_open, path.absolute()))
    entries = archive.get().infolist()
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise InputError(f"{as_text(str(path))} is encrypted. Unpack it and give the folder.")
    read = functools.partial(_read, path, archive)
    members = (
        Member(name, entry.file_size, number, functools.partial(read, number))
        for number, entry in enumerate(entries)
        if not entry.filename.endswith(("/", "\\")) and (name := _name(entry))
    )
    images = {
        member.name: member.place
        for member in checked(members, path)
        if holds_image(member, functools.partial(member.read, HEAD_BYTES))
    }
    return as_folder(path, images, {}, read)


def _open(path: Path) -> zipfile.ZipFile:
    file = path.open("rb")  # ZipFile's count of when to close its own file is not thread-safe.
    try:
        archive = zipfile.ZipFile(file)
    except BaseException:
        file.close()
        raise
    weakref.finalize(archive, file.close)
    return archive


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    # macOS and Linux write UTF-8 without setting its flag, and zipfile reads that as CP437.
    if entry.create_system == _MADE_ON_UNIX and not entry.flag_bits & _UTF8:
        name = name.encode("cp437", "replace").decode(errors="surrogateescape")
    return member_name(name)


def _read(
    path: Path, archive: PerProcess[zipfile.ZipFile], number: int, size: int | None = None
) -> bytes:
    with reading(path):
        opened = archive.get()
        entry = opened.infolist()[number]
        with opened.open(entry) as member:
            return member.read(entry.file_size if size is None else size)
