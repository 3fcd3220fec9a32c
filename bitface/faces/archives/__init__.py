"""Reads ZIP, TAR and RAR archives as if they were folders, without unpacking them to disk."""

from pathlib import Path

from bitface.faces.archives.members import reading
from bitface.faces.archives.rar import rar_contents, rar_members
from bitface.faces.archives.sequential import sequential_files
from bitface.faces.archives.tar import gzip_size, plain_tar_files, tar_contents, tar_members
from bitface.faces.archives.zip import zip_files
from bitface.faces.decoding import HEAD_BYTES
from bitface.faces.files import ImageFiles, read_file

_GZIP, _BZIP2, _XZ = b"\x1f\x8b", b"BZh", b"\xfd7zXZ"


def archive_files(path: Path) -> ImageFiles | None:
    """The images in an archive of any name, or None if the file is no archive."""
    head = read_file(path, HEAD_BYTES)
    with reading(path):
        if head.startswith(b"PK"):
            return zip_files(path)
        if head.startswith(b"Rar!"):
            return sequential_files(path, rar_members, rar_contents)
        if head.startswith(b"ustar", 257):
            return plain_tar_files(path)
        if head.startswith(_GZIP):
            return sequential_files(path, tar_members, tar_contents, gzip_size(path))
        if head.startswith((_BZIP2, _XZ)):
            return sequential_files(path, tar_members, tar_contents)
    return None
