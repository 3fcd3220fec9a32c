"""ZIP archives, whose members can be read in any order."""

import functools
import io
import struct
import zipfile
from pathlib import Path

from bitface.errors import InputError
from bitface.faces.archives.members import (
    Member,
    as_folder,
    checked,
    damaged,
    holds_image,
    member_name,
)
from bitface.faces.decoding import HEAD_BYTES
from bitface.faces.files import ImageFiles
from bitface.faces.naming import as_text

_ENCRYPTED, _UTF8 = 0x1, 0x800
_MADE_ON_UNIX = 3
_LOCAL_HEADER = struct.Struct("<26xHH")  # It ends with the lengths of the two fields after it.


def zip_files(path: Path) -> ImageFiles:
    with zipfile.ZipFile(path) as archive:
        entries = archive.infolist()
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise InputError(f"{as_text(str(path))} is encrypted. Unpack it and give the folder.")
    read = functools.partial(_read, str(path.absolute()))
    members = (
        Member(_name(entry), entry.file_size, entry, functools.partial(read, entry))
        for entry in entries
        if not entry.filename.endswith(("/", "\\"))
    )
    images = {
        member.name: member.place
        for member in list(checked(members, path))  # All sizes first, before any head is read.
        if holds_image(member, functools.partial(member.read, HEAD_BYTES))
    }
    return as_folder(path, images, {}, read)


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    # macOS and Linux write UTF-8 without setting its flag, and zipfile reads that as CP437.
    if not name.isascii() and entry.create_system == _MADE_ON_UNIX and not entry.flag_bits & _UTF8:
        name = name.encode("cp437", "replace").decode(errors="surrogateescape")
    return member_name(name)


def _read(path: str, entry: zipfile.ZipInfo, size: int | None = None) -> bytes:
    """Each read opens the file anew: threads and forks would share an open ZipFile's position."""
    try:
        with io.FileIO(path) as file:
            file.seek(entry.header_offset)
            file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), io.SEEK_CUR)
            member = zipfile.ZipExtFile(file, "r", entry)
            return member.read(entry.file_size if size is None else size)
    except Exception as error:
        raise damaged(path, error) from error
