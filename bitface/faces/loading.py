"""From paths and arrays to Faces."""

import functools
import os
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from bitface.errors import InputError
from bitface.faces.collection import Faces
from bitface.faces.files import ImageFiles, folder_files, listed_files
from bitface.faces.lazy import LazyImages, map_rows
from bitface.faces.naming import LabelRule, as_text, read_labels
from bitface.faces.pixels import Pixels, Size, checked_size, resize

HELD_BYTES = 64 << 20


def load_faces(
    path: str | os.PathLike[str],
    size: Size | None = None,
    label: LabelRule | None = None,
    detect: Any = None,
) -> Faces:
    """Read a folder or one image."""
    files = _image_files(Path(path))
    return _faces_of(files, as_text(str(path)), size, label)


def as_faces(faces: Any, detect: Any = None) -> Faces:
    """Faces from a path, Faces, one image or several. Arrays are labelled by their position."""
    if isinstance(faces, str | os.PathLike):
        return load_faces(faces, detect=detect)
    if isinstance(faces, Faces):
        return faces
    images = [faces] if _is_one_image(faces) else faces
    return Faces(images, range(len(images)))


def _is_one_image(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim < 3 or (value.ndim == 3 and value.shape[2] <= 4)
    return isinstance(value, Image.Image)


def _image_files(path: Path) -> ImageFiles:
    return folder_files(path) if path.is_dir() else listed_files([path])


def _faces_of(files: ImageFiles, source: str, size: Size | None, label: LabelRule | None) -> Faces:
    if not files.names:
        raise InputError(f"There are no images in {source}. Check the path.")
    labels, rule = read_labels(files.names, files.root, label)
    read = files.image if size is None else functools.partial(_resized, files, checked_size(size))
    images = LazyImages(read, np.arange(len(labels)), map_rows(read, range(len(labels))))
    return Faces(images, labels, names=files.names, source=source, label_rule=rule)


def _resized(files: ImageFiles, size: Size, row: int) -> Pixels:
    return resize(files.image(row), size)
