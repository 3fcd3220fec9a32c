"""TAR archives, plain or compressed with gzip, bzip2 or xz."""

import functools
import posixpath
import tarfile
from collections.abc import Generator
from pathlib import Path
from typing import Any

from bitface.faces.archives.members import Member, member_name, with_progress
from bitface.faces.files import read_file

_MOST_DEFLATION = 1032


def tar_members(path: Path) -> Generator[Member, None, None]:
    """Each member in turn.

    In an uncompressed TAR, its `place` is a function that reads it again.
    """
    with path.open("rb") as file, tarfile.open(fileobj=file, encoding="utf-8") as opened:
        archive: Any = opened  # The stubs leave out `members`.
        for entry in with_progress(iter(archive.next, None), file, path):
            archive.members.clear()
            name = member_name(entry.name)
            if entry.issparse():
                raise tarfile.ReadError(f"{name} is stored as a sparse file")
            if entry.isfile():
                again = functools.partial(read_file, path, entry.size, entry.offset_data)
                yield Member(name, entry.size, again, archive.extractfile(entry).read)
            elif entry.islnk() or entry.issym():
                folder = posixpath.dirname(name) if entry.issym() else ""
                yield Member(name, 0, 0, bytes, member_name(posixpath.join(folder, entry.linkname)))
        # tarfile takes a damaged header for the end. Reading on also checks gzip's checksum.
        rest = archive.fileobj.read(1 << 20)
        if not rest or any(rest[: tarfile.BLOCKSIZE]):
            raise tarfile.ReadError("it has no end marker")


def gzip_size(path: Path) -> int:
    """A lower bound on what a TAR with gzip unpacks to: the file ends with that, modulo 2³²."""
    packed = path.stat().st_size
    size = int.from_bytes(read_file(path, 4, max(0, packed - 4)), "little")
    # A file that is cut short ends with any bytes.
    return size if size % tarfile.BLOCKSIZE == 0 and size <= _MOST_DEFLATION * packed else 0
