"""Writes the files and archives that the tests read."""

import io
import struct
import tarfile
import zipfile
import zlib

import numpy as np
from PIL import Image

ENCRYPTED, SOLID = 0x04, 0x10


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(
        file, kind, **options
    )
    return file.getvalue()


def flat(level, side=8):
    """A PGM file whose one grey level tells it from the others."""
    return encoded(np.full((side, side), level, np.uint8), "PPM")


def png_header(side):
    """A PNG file that claims this size, and fails if anything tries to decode it."""
    content = encoded(np.zeros((8, 8), np.uint8))[:-20]
    header = png_chunk(b"IHDR", struct.pack(">II", side, side) + content[24:29])
    return content[:8] + header + content[33:]


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def levels(faces):
    return [int(image[0, 0]) for image in faces.images]


def write_folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def write_tar(path, files, mode="w"):
    with tarfile.open(path, mode) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return path


def write_rar4(path, files, flags=0):
    """Stored members, with names in UTF-16 as WinRAR writes them."""

    def block(kind, flags, body):
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    parts = [b"Rar!\x1a\x07\0", block(0x73, 0, bytes(6))]
    for name, content in files.items():
        wide = name.encode("utf-16-le")
        runs = b"".join(b"\xaa" + wide[at : at + 8] for at in range(0, len(wide), 8))
        stored = name.encode("ascii", "replace") + b"\0\0" + runs
        size, checksum = len(content), zlib.crc32(content)
        fields = struct.pack("<IIBIIBBHI", size, size, 2, checksum, 0, 29, 0x30, len(stored), 0x20)
        parts += [
            block(0x74, 0x8200 | flags, fields + stored),
            content[::-1] if flags & ENCRYPTED else content,
        ]
    path.write_bytes(b"".join([*parts, block(0x7B, 0x4000, b"")]))
    return path


def write_rar5(path, files):
    def number(value):
        return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)

    def block(body):
        header = number(len(body)) + body
        return struct.pack("<I", zlib.crc32(header)) + header

    parts = [b"Rar!\x1a\x07\x01\0", block(b"\1\0\0")]
    for name, content in files.items():
        size, stored = number(len(content)), name.encode()
        fields = size + b"\4" + size + b"\x20" + struct.pack("<I", zlib.crc32(content)) + b"\0\0"
        parts += [block(b"\2\2" + fields + number(len(stored)) + stored), content]
    path.write_bytes(b"".join([*parts, block(b"\5\4\0")]))
    return path


WRITERS = {
    "zip": write_zip,
    "tar": write_tar,
    "tar.gz": lambda path, files: write_tar(path, files, "w:gz"),
    "tar.bz2": lambda path, files: write_tar(path, files, "w:bz2"),
    "tar.xz": lambda path, files: write_tar(path, files, "w:xz"),
    "rar4": write_rar4,
    "rar5": write_rar5,
}


def scene(size, *placed):
    """A grey photograph with each (face, left, top, width) pasted on it."""
    canvas = Image.new("L", size, 60)
    for face, left, top, width in placed:
        height = width * face.shape[0] // face.shape[1]
        canvas.paste(Image.fromarray(face).resize((width, height)), (left, top))
    return np.asarray(canvas)
