"""The paths that users give."""

import os
import re
from pathlib import Path
from typing import TypeGuard

from bitface.errors import InputError

PathLike = str | os.PathLike[str]

_ADDRESS = re.compile(r"(?P<url>[a-z][a-z0-9+.-]+://)|data:[\w.+-]+/[\w.+=;-]+,", re.IGNORECASE)
# Longer than any system's paths, so it is a file's content in base64 or the like.
_MAX_PATH = 32_767


def is_path(value: object) -> TypeGuard[PathLike]:
    return isinstance(value, str | os.PathLike)


def user_path(path: PathLike) -> Path:
    """With `~` as the home folder."""
    if not is_path(path):
        raise InputError(f"Give a path, as a string or a Path, not a {type(path).__name__}.")
    if isinstance(path, str) and (address := _ADDRESS.match(path)):
        # The rest is not shown: it may hold a password, or a whole photograph.
        kind, step = ("URL", "Download") if address["url"] else ("data URI", "Decode")
        raise InputError(f"A {kind} is not read. {step} it first, and give the file.")
    if isinstance(path, str) and len(path) > _MAX_PATH:
        raise InputError(f"Text of {len(path):,} characters is no path. Decode it if it is base64.")
    return Path(os.path.expanduser(path))  # noqa: PTH111  # Path's raises for a file called ~x.
