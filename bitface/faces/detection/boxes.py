"""What a detector finds, and how overlapping finds are thinned, ranked and drawn."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import ExifTags, Image

from bitface._support.paths import make_folder, private_file
from bitface.errors import InputError
from bitface.faces.detection.captions import write_caption
from bitface.faces.pixels import Pixels, Size, to_colour

Box = tuple[float, float, float, float]

_MAX_OVERLAP = 0.5
_GREEN, _ORANGE = (0, 220, 0), (255, 170, 0)
_DRAWING_SUFFIXES = ".jpg", ".jpeg", ".png", ".webp"
_SIGNATURE = "bitface --draw"
# What could lead out of the output folder, or what Windows refuses in a name.
_UNSAFE_IN_PATH = re.compile(r'[\x00-\x1f\\:*?"<>|]|\.(?=\.)|^/')


@dataclass(frozen=True)
class Detection:
    """One face. Its positions are in pixels, after any EXIF tag has turned the photograph.

    Attributes:
        box: left, top, width and height. It may reach past the edge of the photograph.
        score: from 0 to 1, higher when surer. Each detector has its own scale.
        landmarks: None, or (x, y) of the eyes, the tip of the nose and the corners of the mouth.
            Of each pair, the one on the left of the upright face comes first.
        quality: from 0 to 1, how well the face can tell people apart. `detect_faces` sets it.
        flaw: None, or why it cannot be enrolled, such as "too blurred" or
            "too unlike a human face".
        ambiguous: whether another face in the photograph could be the main one instead.

    >>> [face] = bitface.detect_faces(bitface.sample_faces().images[0])
    >>> len(face.box), len(face.landmarks), face.flaw
    (4, 5, None)
    """

    box: Box
    score: float
    landmarks: tuple[tuple[float, float], ...] | None = None
    quality: float | None = None
    flaw: str | None = None
    ambiguous: bool = False

    @classmethod
    def of(cls, box: ArrayLike, score: float, landmarks: ArrayLike | None = None) -> "Detection":
        # Arrays become tuples, so that detections compare and print well.
        points = None if landmarks is None else tuple(map(tuple, np.asarray(landmarks).tolist()))
        return cls(tuple(np.asarray(box).tolist()), float(score), points)


class Boxed(Protocol):
    """Anything with a box, such as a `Detection` or an `IdentifiedFace`."""

    @property
    def box(self) -> Box: ...


def intersections(box: ArrayLike, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
    """The area that `box` shares with each row of `boxes`. Boxes `(n, 1, 4)` give a row each."""
    box = np.asarray(box)
    ends = np.minimum(box[..., :2] + box[..., 2:], boxes[:, :2] + boxes[:, 2:])
    sides = np.maximum(ends - np.maximum(box[..., :2], boxes[:, :2]), 0)
    return sides[..., 0] * sides[..., 1]


def suppress(
    boxes: NDArray[np.float64],
    scores: NDArray[np.float64],
    max_overlap: float = _MAX_OVERLAP,
    landmarks: NDArray[np.float64] | None = None,
) -> list[Detection]:
    """Non-maximum suppression: the boxes that overlap no better one too much, best first.

    Overlap is a share of the smaller box, since a box inside a face's is a part of that face.
    """
    kept = []
    left = np.argsort(-scores, kind="stable")
    while len(left):
        best, left = left[0], left[1:]
        points = None if landmarks is None else landmarks[best]
        kept.append(Detection.of(boxes[best], scores[best], points))
        left = left[_are_apart(boxes[best], boxes[left], max_overlap)]
    return kept


def apart_from(
    faces: list[Detection], others: list[Detection], max_overlap: float = _MAX_OVERLAP
) -> list[Detection]:
    """Those of `faces` that overlap none of `others` too much, as `suppress` measures it."""
    if not (faces and others):
        return faces
    ours, theirs = (np.array([face.box for face in side]) for side in (faces, others))
    return list(compress(faces, map(all, _are_apart(ours[:, None], theirs, max_overlap).tolist())))


def _are_apart(
    box: NDArray[np.float64], boxes: NDArray[np.float64], max_overlap: float
) -> NDArray[np.bool_]:
    smaller = np.minimum(box[..., 2] * box[..., 3], boxes[:, 2] * boxes[:, 3])
    return intersections(box, boxes) <= max_overlap * smaller


def prominence(face: Detection, size: Size) -> float:
    """Width × score, falling to a half from the centre of the photograph to a corner."""
    left, top, width, height = face.box
    off_centre = math.dist((left + width / 2, top + height / 2), (size[0] / 2, size[1] / 2))
    return width * face.score * (1 - off_centre / math.hypot(*size))


def draw_faces(
    image: Pixels, faces: Iterable[Boxed], labels: Iterable[object] | None = None
) -> Pixels:
    """Draw the boxes of faces, and any landmarks and labels, on a copy of a photograph.

    Args:
        image: the grey or RGB uint8 photograph in which the faces were found.
        faces: detections, or the faces that `Gallery.identify_faces` returned.
        labels: one for each face, written above a green box. A label of None gives an orange box
            with a question mark. Without labels, the first face is green and the others orange.

    Returns:
        A `(height, width, 3)` RGB uint8 array.

    Raises:
        InputError: if there is not one label for each face.

    >>> from bitface.faces.detection import draw_faces
    >>> face = bitface.Detection((20, 30, 50, 60), score=1)
    >>> draw_faces(np.zeros((100, 100), np.uint8), [face], ["Zoë"]).shape
    (100, 100, 3)
    """
    faces = list(faces)
    names = [None if row else "" for row in range(len(faces))] if labels is None else list(labels)
    if len(names) != len(faces):
        raise InputError(f"Give a label for each of the {len(faces)} faces, not {len(names)}.")
    colours = [_ORANGE if name is None else _GREEN for name in names]
    canvas = to_colour(image).copy()
    line = max(1, round(max(canvas.shape) / 400))
    for face, colour in zip(faces, colours, strict=True):
        left, top, width, height = map(round, face.box)
        cv2.rectangle(canvas, (left, top), (left + width, top + height), colour, line)
        for x, y in getattr(face, "landmarks", None) or ():
            cv2.circle(canvas, (round(x), round(y)), line + 1, colour, cv2.FILLED)
    if labels is None:
        return canvas
    picture = Image.fromarray(canvas)
    for face, name, colour in zip(faces, names, colours, strict=True):
        write_caption(picture, "?" if name is None else str(name), face.box, colour)
    return np.array(picture)


def names_a_picture(place: Path) -> bool:
    return place.suffix.lower() in _DRAWING_SUFFIXES and not place.is_dir()


def drawing_path(place: Path, name: str) -> Path:
    """A picture's own path, or in a folder `name.faces.jpg`, which cannot be the photograph's."""
    if names_a_picture(place):
        return place
    return place / f"{_UNSAFE_IN_PATH.sub('_', name)}.faces.jpg"


def is_drawing(path: Path) -> bool:
    """Whether `save_drawing` wrote this file."""
    try:
        with Image.open(path) as picture:
            return picture.getexif().get(ExifTags.Base.Software) == _SIGNATURE
    except (OSError, Image.DecompressionBombError):
        return False


def save_drawing(
    image: Pixels,
    faces: Iterable[Detection],
    place: Path,
    name: str,
    labels: Iterable[object] | None = None,
) -> None:
    path, exif = drawing_path(place, name), Image.Exif()
    exif[ExifTags.Base.Software] = _SIGNATURE
    make_folder(path.parent)
    private_file(path)  # This also replaces a link to a photograph.
    Image.fromarray(draw_faces(image, faces, labels)).save(path, quality=90, exif=exif)
