"""The paths that users give."""

import os
import re
from pathlib import Path
from typing import TypeGuard

from bitface.errors import InputError, refusing

PathLike = str | os.PathLike[str]

# `Path` turns a URL's "//" into "/", so one slash is matched too.
_URL = r"[a-z][a-z0-9+.-]+:/(/|[^/]*@)|(https?|rtsps?|rtmps?|srt|udp):/"
_ADDRESS = re.compile(rf"(?P<url>{_URL})|data:[\w.+/=;-]*,", re.IGNORECASE)
# Linux's limit on a path. Longer text is probably a file's content, as in base64.
_MAX_PATH = 4096


def is_path(value: object) -> TypeGuard[PathLike]:
    return isinstance(value, str | os.PathLike)


def user_path(path: PathLike) -> Path:
    """With `~` as the home folder."""
    if not is_path(path):
        raise InputError(f"Give a path, as a string or a Path, not a {type(path).__name__}.")
    text = os.fsdecode(path)
    if address := _ADDRESS.match(text):
        # The rest is not shown: it may hold a password, or a whole photograph.
        raise InputError(
            "A URL is not read. Download it first, and give the file. For a camera, open the URL "
            "with cv2.VideoCapture in Python, and pass that to identify_video."
            if address["url"]
            else "A data URI is not read. Decode it first, and give the file."
        )
    if len(text) > _MAX_PATH:
        raise InputError(f"{len(text):,} characters are too long for a path. Decode base64 first.")
    return Path(os.path.expanduser(path))  # noqa: PTH111  # Path's raises for a file called ~x.


def make_folder(folder: Path) -> None:
    """The folders that this makes are private to their owner. One that exists stays as it is."""
    with refusing(OSError, f"{folder} cannot be made a folder", "Choose another."):
        for missing in [parent for parent in folder.parents if not parent.exists()][::-1]:
            missing.mkdir(0o700, exist_ok=True)
        folder.mkdir(0o700, exist_ok=True)


def private_file(path: Path) -> Path:
    """Make an empty file that only its owner can read, in place of any file or link at `path`."""
    path.unlink(missing_ok=True)
    path.touch(0o600, exist_ok=False)
    return path
