"""The ORL faces that ship with the package."""

from pathlib import Path

from bitface.faces.collection import Faces
from bitface.faces.loading import load_faces


def sample_folder() -> Path:
    """The sample's files, a folder for each person."""
    package = Path(__file__).parents[1]
    installed = package / "data"  # A checkout keeps it beside the package.
    return (installed if installed.is_dir() else package.parent / "data") / "att_faces"


def sample_faces() -> Faces:
    """Six images each of 18 people, by courtesy of AT&T Laboratories Cambridge."""
    faces = load_faces(sample_folder())
    faces.source = "the bundled ORL sample"
    return faces


def sample_split() -> tuple[Faces, Faces]:
    """The sample as a gallery of each person's first image, and the others as probes."""
    return sample_faces().split(per_subject=1, seed=None)
