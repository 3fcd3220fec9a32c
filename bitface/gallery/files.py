"""A gallery knows a file by a digest of its content, so the file may be moved or renamed."""

import functools
import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bitface._runtime.progress import progress
from bitface.errors import InputError

_DIGEST_BYTES = 16


def digests_at(paths: Sequence[str]) -> list[bytes]:
    """Of what lies at each path now, which may lead into an archive. b"" if nothing does."""
    if not paths:  # A gallery of codes needs no image library.
        return []
    from bitface.faces.archives import archive_files
    from bitface.faces.files import read_file

    @functools.cache
    def members(archive: Path) -> dict[Path, Callable[[], bytes]]:
        if (files := archive_files(archive)) is None:
            return {}
        named = zip(files.names, files.places, strict=True)
        return {archive / name: functools.partial(files.read, place) for name, place in named}

    def read(path: Path) -> bytes:
        file = next(filter(os.path.isfile, [path, *path.parents]), None)
        if file == path:
            return read_file(path)
        return members(file).get(path, bytes)() if file else b""

    return read_digests(read, list(map(Path, paths)))[0]


def read_digests(
    read: Callable[[Any], bytes], places: Sequence[Any]
) -> tuple[list[bytes], dict[int, str]]:
    """Each file's digest, or b"" if it cannot be read, and by position the causes of that."""
    from bitface.faces.lazy import map_rows

    causes: dict[int, str] = {}

    def digest(row: int) -> bytes:
        advance(1)
        try:
            content = read(places[row])
        except InputError as error:
            causes[row] = str(error)
            return b""
        return content and hashlib.sha256(content).digest()[:_DIGEST_BYTES]

    with progress("Reading files", len(places)) as advance:
        return list(map_rows(digest, range(len(places)))), causes
