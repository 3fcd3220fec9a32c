"""Names and folders for the files that a report writes."""

import re
from collections.abc import Iterable
from pathlib import Path

from bitface.errors import InputError


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"{folder} cannot be made a folder ({error.strerror}). Choose another."
        ) from error


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """For each result's name, part of a file name that is safe and distinct on any system."""
    stems: dict[str, str] = {}
    for name in names:
        stem = re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:60] or "result"
        while stem.lower() in map(str.lower, stems.values()):
            stem += f"_{len(stems) + 1}"
        stems[name] = stem
    return stems
