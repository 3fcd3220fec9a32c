"""A saved object: a NumPy .npz archive of a JSON header and plain arrays, with no pickle."""

import io
import json
import os
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any, TypeVar

import numpy as np

from bitface._support.checks import check_format
from bitface._support.paths import PathLike, is_path, user_path
from bitface.errors import InputError, refusing

File = PathLike | IO[bytes]
Saved = TypeVar("Saved")


def to_json(value: Any) -> str:
    """Settings as JSON text that is the same on every machine."""
    return json.dumps(value, sort_keys=True, default=_plain)


def write(
    file: File, kind: str, version: int, header: Mapping[str, Any], arrays: Mapping[str, Any]
) -> None:
    """Write a `kind` of object, such as "system", to an open file or a path."""
    text = to_json({**header, "format": f"bitface {kind}", "version": version, "arrays": [*arrays]})
    with replacing(file, kind) as stream:
        np.savez(stream, header=np.frombuffer(text.encode(), np.uint8), **arrays)


@contextmanager
def replacing(file: File, kind: str) -> Iterator[IO[bytes]]:
    """A stream to write to. A path is replaced atomically, by a file private to its owner."""
    if not isinstance(file, str | os.PathLike):
        yield _opened(file, "write")
        return
    path = user_path(file).resolve()
    with refusing(OSError, f"Cannot save the {kind} as {file}", "Choose another path."):
        if path.exists() and not path.is_file():
            raise InputError(f"{file} is a folder or a device. Give the name of a file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".bitface-")
        try:
            with os.fdopen(descriptor, "wb") as stream:
                yield stream
                stream.flush()
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)


def read(
    file: File | bytes,
    kind: str,
    version: int,
    build: Callable[[dict[str, Any], dict[str, np.ndarray]], Saved],
) -> Saved:
    """Read a path, an open file or the bytes of one. `build` takes its header and its arrays."""
    file = io.BytesIO(file) if isinstance(file, bytes | bytearray | memoryview) else file
    source = str(file) if is_path(file) else "The data"
    with refusing(OSError, f"Cannot read {source}", "Check the path."):
        opened = user_path(file).open("rb") if is_path(file) else nullcontext(_opened(file, "read"))
    problem = f"{source} is damaged, or is not a saved bitface {kind}"
    advice = "Give a file that its save() wrote, or restore it from a backup."
    # zipfile, zlib, NumPy and json each have errors of their own.
    with opened as stream, refusing(Exception, problem, advice):
        # NumPy stops at an array's end, and ZIP checks the CRC only at the member's end.
        if (member := zipfile.ZipFile(stream).testzip()) is not None:
            raise ValueError(f"{member} fails its checksum")
        with np.lib.npyio.NpzFile(stream, allow_pickle=False) as archive:
            header = json.loads(archive["header"].tobytes())
            if header["format"] != f"bitface {kind}":
                raise ValueError(f"its header says {header['format']!r:.40}")
            check_format(source, header["version"], version)
            return build(header, {key: archive[key] for key in header["arrays"]})


def _opened(file: Any, method: str) -> IO[bytes]:
    if isinstance(file, io.TextIOBase) or not hasattr(file, method):
        raise InputError(f"Give a path or a file open in binary mode, not a {type(file).__name__}.")
    return file


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else os.fspath(value)
