"""Face images and their labels: files, archives, detection and alignment."""

from bitface.faces.collection import Faces, FacesLike
from bitface.faces.loading import as_faces, load_faces, sample_faces, sample_folder, sample_split
from bitface.faces.stacks import colour_stack, grey_stack, mask_stack

__all__ = [
    "Faces",
    "FacesLike",
    "as_faces",
    "colour_stack",
    "grey_stack",
    "load_faces",
    "mask_stack",
    "sample_faces",
    "sample_folder",
    "sample_split",
]
