"""The paths that users give."""

import os
from pathlib import Path
from typing import TypeGuard

from bitface.errors import InputError

PathLike = str | os.PathLike[str]


def is_path(value: object) -> TypeGuard[PathLike]:
    return isinstance(value, str | os.PathLike)


def user_path(path: PathLike) -> Path:
    """With `~` as the home folder."""
    if not is_path(path):
        raise InputError(f"Give a path, as a string or a Path, not a {type(path).__name__}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111  # Path's raises for a file called ~x.
