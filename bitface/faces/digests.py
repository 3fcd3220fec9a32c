"""A file is known by a digest of its content, so it may be moved or renamed."""

import functools
import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bitface.errors import InputError
from bitface.faces.archives import archive_files
from bitface.faces.files import read_file
from bitface.faces.lazy import map_rows

_DIGEST_BYTES = 16


def digests_at(paths: Sequence[str]) -> list[bytes]:
    """The digest of the file that is now at each path, or b"" if there is none.

    A path may lead into an archive.
    """

    @functools.cache
    def members(archive: Path) -> dict[Path, Callable[[], bytes]]:
        if (files := archive_files(archive)) is None:
            return {}
        named = zip(files.names, files.places, strict=True)
        return {archive / name: functools.partial(files.read, place) for name, place in named}

    def read(path: str) -> bytes:
        if (file := file_holding(path)) == path:
            return read_file(path)
        return members(Path(file)).get(Path(path), bytes)() if file else b""

    return read_digests(read, paths)[0]


def file_holding(path: str) -> str | None:
    """The path itself if it is a file's, or else the archive that it leads into."""
    if os.path.isfile(path):  # noqa: PTH113  # A Path is slow to make.
        return path
    return next(filter(os.path.isfile, map(str, Path(path).parents)), None)


def read_digests(
    read: Callable[[Any], bytes], places: Sequence[Any]
) -> tuple[list[bytes], dict[int, str]]:
    """Each file's digest, or b"" if it cannot be read, and by position the causes of that."""
    causes: dict[int, str] = {}

    def digest(row: int) -> bytes:
        try:
            content = read(places[row])
        except InputError as error:
            causes[row] = str(error)
            return b""
        return content and hashlib.sha256(content).digest()[:_DIGEST_BYTES]

    return map_rows(digest, range(len(places)), title="Reading files"), causes
