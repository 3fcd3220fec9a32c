"""From paths and arrays to Faces."""

import copy
import functools
import os
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from PIL import Image

from bitface.errors import InputError
from bitface.faces.archives import archive_files
from bitface.faces.collection import Faces
from bitface.faces.detection.cropping import crop_faces
from bitface.faces.detection.finding import Detector, make_detector
from bitface.faces.files import ImageFiles, folder_files, listed_files
from bitface.faces.images import is_file
from bitface.faces.lazy import LazyImages, holding_the_first
from bitface.faces.naming import LabelRule, as_text, read_labels
from bitface.faces.pixels import Pixels, Size, checked_size, resize
from bitface.paths import PathLike, is_path, user_path
from bitface.wording import counted


def load_faces(
    path: PathLike | Iterable[PathLike],
    size: Size | None = None,
    label: LabelRule | None = None,
    detect: str | Detector | None = None,
    *,
    all_faces: bool = False,
) -> Faces:
    """Read the images in a folder or a ZIP, TAR or RAR archive, one file, or a list of files.

    Args:
        size: resize every face to (width, height).
        label: a regular expression whose first group is the label, or a function of the path
            inside the folder. By default a folder for each person gives it, or else the file name.
        detect: "yunet", "haar" or a detector, to find, align and crop each photograph's main
            face. Photographs with none are listed in `.failures`, with a warning.
        all_faces: with `detect`, keep every face of each photograph, under that one's label.
    """
    if all_faces and detect is None:
        raise InputError('all_faces=True needs a detector, such as detect="yunet".')
    size = None if size is None else checked_size(size)
    faces = open_faces(path, label)
    if detect is not None:
        faces = crop_faces(faces, make_detector(detect), all_faces)
    if faces.failures:
        warnings.warn(
            f"No face was found in {counted(len(faces.failures), 'photograph')}, such as "
            f"{faces.failures[0]!r}. The result's .failures lists them.",
            stacklevel=2,
        )
    return _ready(faces, size)


def as_faces(faces: Any, detect: str | Detector | None = None) -> Faces:
    """Faces from a path, Faces, one image or several. Arrays are labelled by their position.

    The caller reports `.failures`. Faces that this detector has framed are left as they are.
    """
    detector = None if detect is None else make_detector(detect)
    if not isinstance(faces, Faces):
        items = _items(faces)
        if len(items) and all(map(is_path, items)):
            faces = open_faces(items[0] if items[0] is faces else items)
            faces = faces if detector else _ready(faces)
        else:
            faces = Faces(items, range(len(items)))
    if detector is None or faces.framing == detector.name:
        return faces
    return crop_faces(faces, detector)


def open_faces(path: PathLike | Iterable[PathLike], label: LabelRule | None = None) -> Faces:
    """The images at a path with their labels, before any is decoded."""
    files = _image_files(path)
    source = as_text(os.fspath(path)) if is_path(path) else files.location
    if not files.names:
        raise InputError(f"There are no images in {source}. Check that it is the right path.")
    labels, rule = read_labels(files.names, files.root, label)
    images = LazyImages(files.image, np.arange(len(labels)))
    return Faces(images, labels, names=files.names, source=source, label_rule=rule)


def _image_files(path: Any) -> ImageFiles:
    paths = list(path) if isinstance(path, Iterable) and not is_path(path) else [path]
    if not all(is_path(each) and os.fspath(each) for each in paths):
        raise InputError(
            "Give the path of a folder, an archive or an image. For arrays, "
            "use Faces(images, labels)."
        )
    places = [user_path(each) for each in paths]
    if is_path(path) and places[0].is_dir():
        return folder_files(places[0])
    archive = archive_files(places[0]) if is_path(path) else None
    return archive or listed_files(places)


def _items(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        is_stack = value.ndim > 3 or (value.ndim == 3 and value.shape[2] > 4)
        return value if is_stack else [value]
    if isinstance(value, list):
        return value
    is_one = is_file(value) or isinstance(value, Image.Image) or not isinstance(value, Iterable)
    return [value] if is_one else list(value)


def _ready(faces: Faces, size: Size | None = None) -> Faces:
    """Decode a small set now, so that a bad file shows at once and none is decoded twice."""
    ready = copy.copy(faces)
    ready.images = holding_the_first(functools.partial(_sized, faces.images, size), len(faces))
    return ready


def _sized(images: Sequence[Pixels], size: Size | None, row: int) -> Pixels:
    return images[row] if size is None else resize(images[row], size)
