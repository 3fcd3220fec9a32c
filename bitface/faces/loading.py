"""From paths, uploads, arrays and the bundled sample to Faces."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from bitface._runtime.cuda import to_host
from bitface._support.paths import PathLike, is_path, user_path
from bitface._support.text import counted
from bitface.errors import InputError
from bitface.faces.archives import archive_files
from bitface.faces.collection import Faces, FacesLike
from bitface.faces.detection.cropping import crop_faces
from bitface.faces.detection.finding import Detector, make_detector
from bitface.faces.files import ImageFiles, folder_files, is_file, listed_files
from bitface.faces.lazy import THREADED_BYTES, LazyImages, map_rows, preload
from bitface.faces.levels import UnreadableImageError
from bitface.faces.naming import LabelRule, as_text, read_labels
from bitface.faces.pixels import Size, checked_size
from bitface.faces.uploads import Upload

Files = PathLike | Upload | Iterable[PathLike | Upload]
_NO_FILE = (
    "Give the path of a folder, an archive or an image, or an image's bytes or open file. "
    "For arrays, use Faces(images, labels)."
)


def load_faces(
    path: Files,
    size: Size | None = None,
    label: LabelRule | None = None,
    detect: str | Detector | None = None,
    *,
    all_faces: bool = False,
) -> Faces:
    """Read image files, and label each by its folder or its name.

    Args:
        path: a folder, a ZIP, TAR or RAR archive, one image or a list of images. An image is a
            path, a file's bytes or an open binary file.
        size: resize every face to (width, height), in pixels.
        label: how to find the label in a path inside the folder: a regular expression whose first
            group is the label, or a function. By default the folder's name is the label, or else
            the file's.
        detect: "yunet", "haar" or a detector, to crop each photograph to its aligned main face.
            Photographs that are damaged or have no face give a warning, and are in `.failures`.
        all_faces: with `detect`, keep every face of each photograph, under that one's label.

    Returns:
        The faces. Those of a folder or an archive are in the order of their paths.

    Raises:
        InputError: there are no images, one cannot be read, or the labels cannot be told.

    >>> from bitface.faces import sample_folder
    >>> faces = bitface.load_faces(sample_folder(), size=(50, 50))
    >>> len(faces), faces.labels[0], faces.images[0].shape
    (108, 's1', (50, 50))
    """
    if all_faces and detect is None:
        raise InputError('all_faces=True needs a detector, such as detect="yunet".')
    size = None if size is None else checked_size(size)
    files = _files_or_pixels(path)
    if not isinstance(files, ImageFiles):
        empty = "The list of files is empty. Check the pattern that made it."
        raise InputError(_NO_FILE if len(files) else empty)
    faces = _faces_in(files, path, label, by_position=label is None and not files.all_named)
    if detect is not None:
        faces = crop_faces(faces, make_detector(detect), all_faces)
    _warn_of_failures(faces)
    if len(faces) == 1 and size is None:  # Read it now, however large: it may be a temporary file.
        faces.images = list(faces.images)
    else:
        faces.images = preload(faces.images, size)
    return faces


def as_faces(faces: FacesLike, detect: str | Detector | None = None) -> Faces:
    """Turn any kind of input into Faces. Arrays and uploads are labelled by their position.

    Args:
        faces: Faces, a folder, an archive, one image or several.
        detect: "yunet", "haar" or a detector, to crop each photograph to its aligned main face.
            Faces that this detector has cropped already are left as they are.

    Returns:
        The faces. Photographs with no face are in `.failures`, and there is no warning.

    Raises:
        InputError: the input holds no images, or one cannot be read.

    >>> from bitface.faces import as_faces
    >>> list(as_faces(np.zeros((3, 50, 50), np.uint8)).labels)
    [0, 1, 2]
    """
    detector = None if detect is None else make_detector(detect)
    opened = open_faces(faces)
    if detector is not None:
        return opened if opened.framing == detector.name else crop_faces(opened, detector)
    if opened is not faces and type(opened.images) is LazyImages:
        opened.images = preload(opened.images)  # A bad file shows at once, and is decoded once.
    return opened


def open_faces(source: Any, label: LabelRule | None = None) -> Faces:
    """Any kind of input as Faces, before any file is decoded. `label=str` suits any names."""
    return open_files(source, label)[0]


def open_files(source: Any, label: LabelRule | None) -> tuple[Faces, ImageFiles | None]:
    """What `open_faces` gives, and its files if the input was paths."""
    if isinstance(source, Faces):
        return source, None
    found = _files_or_pixels(source)
    if not isinstance(found, ImageFiles):
        return Faces(found, range(len(found))), None
    # The sender chooses an upload's name, so never take a label from it.
    on_disk = bool(found.location)
    return _faces_in(found, source, label, by_position=not on_disk), found if on_disk else None


def decodable(images: Faces) -> Faces:
    """The images that can be read. The others are the failures."""

    def cause(row: int) -> str | None:
        try:
            images.images[row]
        except UnreadableImageError as error:
            return str(error)
        return None

    causes = map_rows(cause, range(len(images)), THREADED_BYTES)
    whole = images[[not one for one in causes]]
    whole.unreadable = {name: one for name, one in zip(images.names, causes, strict=True) if one}
    whole.failures = list(whole.unreadable)
    return whole


def sample_folder() -> Path:
    """The files of the bundled ORL sample, a folder for each person.

    Returns:
        The folder that holds those folders.

    >>> from bitface.faces import sample_folder
    >>> (sample_folder() / "s1" / "1.pgm").is_file()
    True
    """
    package = Path(__file__).parents[1]
    installed = package / "data"  # A checkout keeps it beside the package.
    return (installed if installed.is_dir() else package.parent / "data") / "att_faces"


def sample_faces() -> Faces:
    """Six images each of 18 people, by courtesy of AT&T Laboratories Cambridge.

    Returns:
        108 grey faces of 92×112 pixels.

    >>> faces = bitface.sample_faces()
    >>> len(faces), faces.names[0], faces.images[0].shape
    (108, 's1/1.pgm', (112, 92))
    """
    faces = load_faces(sample_folder())
    faces.source = "the bundled ORL sample"
    return faces


def sample_split() -> tuple[Faces, Faces]:
    """The sample as a gallery of each person's first image, and the others as probes.

    Returns:
        The gallery of 18 faces, and the 90 probes.

    >>> from bitface.faces import sample_split
    >>> [len(faces) for faces in sample_split()]
    [18, 90]
    """
    return sample_faces().split(per_subject=1, seed=None)


def _warn_of_failures(faces: Faces) -> None:
    findings = []
    if faceless := [name for name in faces.failures if name not in faces.unreadable]:
        count = counted(len(faceless), "photograph")
        findings.append(f"No face was found in {count}, such as {faceless[0]!r}.")
    if faces.unreadable:
        cause = next(iter(faces.unreadable.values()))
        findings.append(f"{counted(len(faces.unreadable), 'file')} could not be read: {cause}")
    if findings:
        warnings.warn(" ".join([*findings, "The result's .failures lists them."]), stacklevel=3)


def _files_or_pixels(source: Any) -> ImageFiles | Sequence[Any]:
    """Tells the kinds of input apart: files still to be read, or else the images in memory."""
    if isinstance(source := to_host(source), np.ndarray):
        is_stack = source.ndim > 3 or (source.ndim == 3 and source.shape[2] > 4)
        return source if is_stack else [source]  # type: ignore[return-value]
    is_one = is_file(source) or isinstance(source, Image.Image) or not isinstance(source, Iterable)
    items = [source] if is_one else list(source)
    if not (items and all(map(is_file, items))):
        return items
    if any(item == "" for item in items):  # An empty path would mean the current folder.
        raise InputError(_NO_FILE)
    if not is_path(source):
        return listed_files(items)
    if os.path.isdir(path := user_path(source)):  # noqa: PTH112  # Path's raises on a long name.
        return folder_files(path)
    return archive_files(path) or listed_files(items)


def _faces_in(files: ImageFiles, given: Any, label: LabelRule | None, by_position: bool) -> Faces:
    source = as_text(os.fspath(given)) if is_path(given) else files.location or "uploads"
    if not files.names:
        raise InputError(f"There are no images in {source}. Check that it is the right path.")
    rows = range(len(files.names))
    labels, rule = (rows, None) if by_position else read_labels(files.names, files.root, label)
    images = LazyImages(files.file, np.arange(len(rows)))
    faces = Faces(images, labels, names=files.names, source=source, label_rule=rule)
    if files.location:
        # Names are made into composed Unicode, so only a file's place is sure to lead to it.
        named = zip(files.places, files.names, strict=True)
        paths = (place if is_path(place) else f"{files.location}/{name}" for place, name in named)
        faces.paths = list(map(os.path.abspath, paths))
    return faces
