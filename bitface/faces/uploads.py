"""Image files that come as bytes or as open files, as web frameworks hand them over."""

import contextlib
import io
from typing import IO, Any

from bitface.errors import InputError, refusing
from bitface.faces.decoding import MAX_FILE_BYTES, check_file_size
from bitface.faces.naming import as_text

Upload = bytes | bytearray | memoryview | IO[bytes]


def is_upload(value: object) -> bool:
    if isinstance(value, memoryview):
        return value.ndim == 1  # With more dimensions it holds pixels.
    return isinstance(value, bytes | bytearray) or callable(getattr(value, "read", None))


def upload_name(upload: Any) -> str | None:
    """The file's name, if it has one. Where there is a `filename`, `name` is the form's field."""
    name = upload.filename if hasattr(upload, "filename") else getattr(upload, "name", None)
    return as_text(name) if name and isinstance(name, str) else None


def read_upload(upload: Any, name: str) -> bytes:
    """The whole file, from its start as Pillow reads one. It stays open."""
    if hasattr(upload, "read"):
        upload = _content(getattr(upload, "file", upload), name)  # FastAPI's own read is async.
    check_file_size(len(upload), name)
    return bytes(upload)


def _content(file: Any, name: str) -> bytes:
    if isinstance(file, io.TextIOBase):
        raise InputError(f'{name} is open as text. Open it with "rb".')
    content, errors = io.BytesIO(), (OSError, TypeError, ValueError)
    with refusing(errors, f"Cannot read {name}", "Give an open file or bytes."):
        with contextlib.suppress(AttributeError, OSError):  # A pipe or a socket cannot seek.
            file.seek(0)
        while content.tell() <= MAX_FILE_BYTES and (block := file.read(1 << 20)):
            content.write(block)
    return content.getvalue()
