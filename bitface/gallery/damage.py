"""The error that a damaged gallery raises."""

from collections.abc import Sequence
from pathlib import Path

from bitface.errors import InputError


class DamagedGalleryError(InputError):
    """A file of a gallery does not hold what was written to it."""

    ids: Sequence[int] = ()
    """The rows that were found damaged. Empty where a whole file is."""


def damaged(file: Path, problem: str) -> DamagedGalleryError:
    return DamagedGalleryError(
        f"The gallery is damaged: {file} {problem}. Restore the whole folder from a backup."
    )


def damaged_rows(file: Path, problem: str, ids: Sequence[int]) -> DamagedGalleryError:
    some = ", ".join(map(str, ids[:5])) + f", ... ({len(ids):,} in all)" * (len(ids) > 5)
    error = DamagedGalleryError(
        f"The gallery is damaged: {file} {problem} of id {some}. check() lists every damaged row "
        "in its error's .ids. Erase them with remove(ids=...) and enrol them again, or restore the "
        "whole folder from a backup."
    )
    error.ids = ids
    return error
