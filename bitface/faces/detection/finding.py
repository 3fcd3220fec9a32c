"""The one interface to every detector."""

import dataclasses
from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from bitface._runtime.progress import progress
from bitface.errors import InputError
from bitface.faces.collection import Faces
from bitface.faces.detection.boxes import Detection, by_prominence, prominence
from bitface.faces.detection.haar import Haar
from bitface.faces.detection.quality import graded
from bitface.faces.detection.yunet import YuNet
from bitface.faces.files import read_image
from bitface.faces.lazy import map_rows
from bitface.faces.levels import UnreadableImageError
from bitface.faces.pixels import Pixels, size_of

LIKE_PROMINENCE = 0.7


@runtime_checkable
class Detector(Protocol):
    """Anything that finds faces. Several threads may call it at once.

    It may also have `refine(image, detection)`, for work that only the wanted faces deserve,
    `find_all(image)`, for a closer search when every face is wanted, `find_upright(image)`, for a
    quicker one in videos, and `quality_scores`, the two scores at which quality may be 0 and 1.

    >>> class Whole:
    ...     name = "whole"
    ...
    ...     def find(self, image):
    ...         return [bitface.Detection((0, 0, image.shape[1], image.shape[0]), score=1)]
    >>> len(bitface.detect_faces(bitface.sample_faces().images[0], Whole()))
    1
    """

    @property
    def name(self) -> str:
        """Becomes the `framing` of the faces that it crops."""

    def find(self, image: Pixels) -> list[Detection]:
        """One detection for each face in a grey or RGB uint8 image."""


DETECTORS: dict[str, Callable[[], Detector]] = {"yunet": YuNet, "haar": Haar}


def make_detector(detector: str | Detector) -> Detector:
    """The detector with this name, or the detector itself."""
    if isinstance(detector, str) and detector in DETECTORS:
        return DETECTORS[detector]()
    if isinstance(detector, Detector) and not isinstance(detector, type):
        return detector
    raise InputError(
        f"There is no detector {detector!r}. Choose {' or '.join(map(repr, DETECTORS))}, "
        "or give a detector object, such as SlidingWindow(fitted_eigenfaces)."
    )


def detect_faces(image: Any, detector: str | Detector = "yunet") -> list[Detection]:
    """Every face in a file, an upload, a Pillow image or an array, with the main face first.

    `detector` is "yunet", "haar" or a `Detector`.

    >>> images = bitface.sample_faces().images
    >>> len(bitface.detect_faces(np.hstack([images[0], images[6]])))
    2
    """
    finder = make_detector(detector)
    return faces_in(read_image(image), finder)


def faces_in(image: Pixels, detector: Detector, most: int | None = None) -> list[Detection]:
    """The `most` prominent faces, or all of them."""
    find = getattr(detector, "find_all", detector.find) if most is None else detector.find
    refine = getattr(detector, "refine", lambda _, face: face)
    faces = by_prominence(find(image), size_of(image))
    leading = [prominence(face, size_of(image)) for face in faces[:2]]
    close = len(leading) == 2 and leading[1] >= LIKE_PROMINENCE * leading[0]

    def finished(row: int) -> Detection:
        face = graded(image, refine(image, faces[row]), getattr(detector, "quality_scores", None))
        return dataclasses.replace(face, rivalled=row > 0 or close)

    return map_rows(finished, range(len(faces[:most])))


def detect_in_each(
    photographs: Faces,
    detector: Detector,
    visit: Callable[[int, Pixels, list[Detection]], None],
    most: int | None = None,
) -> tuple[list[list[Detection]], dict[str, str]]:
    """The faces in each photograph, and the cause for each name that could not be read.

    `visit(row, image, faces)` runs while the image is decoded.
    """
    causes: dict[int, str] = {}
    with progress("Finding faces", len(photographs)) as advance:

        def search(row: int) -> list[Detection]:
            faces = []
            try:
                image = photographs.images[row]
            except UnreadableImageError as error:
                causes[row] = str(error)
            else:
                faces = faces_in(image, detector, most)
                visit(row, image, faces)
            advance(1)
            return faces

        found = map_rows(search, range(len(photographs)))
    return found, {photographs.names[row]: causes[row] for row in sorted(causes)}
