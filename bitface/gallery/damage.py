"""The error that a damaged gallery raises."""

from pathlib import Path

from bitface.errors import InputError


class DamagedGalleryError(InputError):
    """A file of a gallery does not hold what was written to it."""


def damaged(file: Path, problem: str) -> DamagedGalleryError:
    return DamagedGalleryError(
        f"The gallery is damaged: {file} {problem}. Restore the whole folder from a backup."
    )
