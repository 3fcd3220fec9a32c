"""The saved system: a NumPy .npz archive of a JSON header and plain arrays, with no pickle."""

import io
import json
import os
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.paths import PathLike, user_path

FORMAT = "bitface system"
VERSION = 1
# The systems that a file can name, with their classes.
BUILT_IN = {
    "A": "SystemA",
    "B": "SystemB",
    "eigenface": "Eigenfaces",
    "fisherface": "Fisherfaces",
    "deep": "DeepSystem",
    "lgbp": "LGBP",
}

File = PathLike | IO[bytes]


@dataclass(frozen=True)
class SavedSystem:
    """Everything that a system's codes depend on."""

    name: str
    fingerprint: str
    settings: Mapping[str, Any]
    learned: Mapping[str, NDArray[Any]]
    seen: NDArray[np.uint64]
    binariser: NDArray[np.int16] | None


def to_json(value: Any) -> str:
    """Settings as text that is the same on every machine."""
    return json.dumps(value, sort_keys=True, default=_plain)


def write(saved: SavedSystem, file: File) -> None:
    """Write to an open file, or replace a path all at once by a file private to its owner."""
    if not isinstance(file, str | os.PathLike):
        _write_archive(saved, file)
        return
    path = user_path(file).resolve()
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{file} is a folder or a device. Give the name of a file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".bitface-")
        try:
            with os.fdopen(descriptor, "wb") as stream:
                _write_archive(saved, stream)
                stream.flush()
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot save the system as {file}: {error.strerror}. Choose another path."
        ) from error


def read(file: File | bytes) -> SavedSystem:
    """Read a path, an open file or the bytes of one."""
    if isinstance(file, bytes | bytearray | memoryview):
        file = io.BytesIO(file)
    if not isinstance(file, str | os.PathLike):
        return _read_archive(file, "The data")
    try:
        with user_path(file).open("rb") as stream:
            return _read_archive(stream, str(file))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from error


def _write_archive(saved: SavedSystem, stream: IO[bytes]) -> None:
    arrays: dict[str, Any] = {f"learned.{key}": array for key, array in saved.learned.items()}
    arrays["seen"] = saved.seen
    if saved.binariser is not None:
        arrays["binariser"] = saved.binariser
    header = {
        "format": FORMAT,
        "version": VERSION,
        "system": saved.name,
        "fingerprint": saved.fingerprint,
        "settings": dict(saved.settings),
        "arrays": list(arrays),
    }
    np.savez(stream, header=np.frombuffer(to_json(header).encode(), np.uint8), **arrays)


def _read_archive(stream: IO[bytes], source: str) -> SavedSystem:
    try:
        # NumPy stops at an array's end, and ZIP checks the CRC only at the member's end.
        if (member := zipfile.ZipFile(stream).testzip()) is not None:
            raise ValueError(f"{member} fails its checksum")
        with np.lib.npyio.NpzFile(stream, allow_pickle=False) as archive:
            header = json.loads(archive["header"].tobytes())
            if header["format"] != FORMAT:
                raise ValueError("it has another program's header")
            if header["version"] > VERSION:
                raise InputError(
                    f"{source} was saved in format {header['version']} by a newer bitface, "
                    f"and this one reads format {VERSION}. Upgrade bitface."
                )
            arrays = {key: archive[key] for key in header["arrays"]}
        seen, binariser = arrays.pop("seen"), arrays.pop("binariser", None)
        return SavedSystem(
            name=header["system"],
            fingerprint=header["fingerprint"],
            settings={key: _tuples(value) for key, value in header["settings"].items()},
            learned={key.removeprefix("learned."): array for key, array in arrays.items()},
            seen=seen,
            binariser=binariser,
        )
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib, NumPy and json each have errors of their own.
        raise InputError(
            f"{source} is damaged, or is not a saved bitface system ({error}). "
            "Give a file that a system's save() wrote, or restore it from a backup."
        ) from error


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else os.fspath(value)


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
