"""The file of `Templates.save`: a short header, then rows that can be memory-mapped.

docs/reference/formats.md has the format. It is not an .npz, since ZIP does not align its members.
"""

import json
import mmap
import struct
import zlib

import numpy as np

from bitface._support import npz
from bitface._support.checks import check_format
from bitface._support.paths import PathLike, user_path
from bitface.errors import InputError, refusing
from bitface.templates.packing import Words

MAGIC = b"bitface template"
VERSION = 1
ALIGNMENT = 64  # One cache line.

_PREFIX = struct.Struct("<16sIII")  # The magic, the version, the header's length and its CRC-32.


def write(
    path: PathLike, words: Words, n_bits: int, mask: Words | None, fingerprint: str | None
) -> None:
    """Replace the file atomically, so that a process that has mapped the old one keeps it."""
    planes = [plane.reshape(-1) for plane in (words, mask) if plane is not None]
    checksums = [zlib.crc32(plane.data) for plane in planes]
    fields = {
        "n_rows": len(words),
        "n_bits": n_bits,
        "fingerprint": fingerprint,
        "crc32": checksums,
    }
    header = npz.to_json(fields).encode()
    header += b" " * (-(_PREFIX.size + len(header)) % ALIGNMENT)
    with npz.replacing(user_path(path), "templates") as stream:
        stream.write(_PREFIX.pack(MAGIC, VERSION, len(header), zlib.crc32(header)) + header)
        for plane in planes:
            stream.write(plane.data)


def is_one(path: PathLike) -> bool:
    try:
        with user_path(path).open("rb") as file:
            return file.read(len(MAGIC)) == MAGIC
    except OSError:
        return False


def read(path: PathLike, check: bool) -> tuple[Words, int, Words | None, str | None]:
    """The fields of `Templates`, mapped read-only. Without `check`, no row is read."""
    unreadable = refusing(OSError, f"Cannot read {path}", "Check the path.")
    with unreadable, user_path(path).open("rb") as file:
        prefix = file.read(_PREFIX.size)
        if len(prefix) < _PREFIX.size or not prefix.startswith(MAGIC):
            raise InputError(
                f"{path} is not a file that Templates.save wrote. For an array of packed "
                "codes, use Templates.from_packed(np.load(path))."
            )
        pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    _, version, header_length, header_crc = _PREFIX.unpack(prefix)
    check_format(path, version, VERSION)
    start = _PREFIX.size + header_length
    header = memoryview(pages)[_PREFIX.size : start]
    if not version or not header or zlib.crc32(header) != header_crc:
        raise _damaged(path, "its header fails its checksum")
    fields = json.loads(bytes(header))
    shape = len(fields["crc32"]), fields["n_rows"], -(-fields["n_bits"] // 64)
    if len(pages) != (size := start + 8 * shape[0] * shape[1] * shape[2]):
        raise _damaged(path, f"it has {len(pages):,} bytes, and should have {size:,}")
    planes = np.frombuffer(pages, np.uint8)[start:].view(np.uint64).reshape(shape)
    if check and [zlib.crc32(plane.reshape(-1).data) for plane in planes] != fields["crc32"]:
        raise _damaged(path, "its rows fail their checksum")
    mask = planes[1] if len(planes) > 1 else None
    return planes[0], fields["n_bits"], mask, fields["fingerprint"]


def _damaged(path: PathLike, fault: str) -> InputError:
    return InputError(f"{path} is damaged: {fault}. Restore it from a backup.")
