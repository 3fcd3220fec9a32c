"""The one interface to every detector."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, runtime_checkable

import numpy as np

from bitface._runtime.parallel import parallel_map, thread_count
from bitface.errors import InputError
from bitface.faces.collection import Faces
from bitface.faces.detection.alignment import align, enlarged, to_frame
from bitface.faces.detection.boxes import Detection, prominence
from bitface.faces.detection.haar import Haar
from bitface.faces.detection.quality import graded
from bitface.faces.detection.yunet import YuNet
from bitface.faces.files import ImageLike, open_image
from bitface.faces.lazy import MAX_THREADS, map_rows, undecoded
from bitface.faces.levels import UnreadableImageError
from bitface.faces.photograph import Photograph
from bitface.faces.pixels import Pixels, Size, size_of

Cropped = tuple[Detection, Pixels]

_SIMILAR_PROMINENCE = 0.7
# A reduced copy is sharper than a camera's own pixels, so a crop may enlarge it this much.
_MOST_ENLARGED = 1.25
# In a large photograph, a detection with a lower score is rarely a face.
_WORTH_DECODING_AGAIN = 0.8
_PIXELS_AT_ONCE = 72_000_000  # This bounds the memory on a machine with many cores.


@runtime_checkable
class Detector(Protocol):
    """Anything that finds faces. Several threads may call it at once.

    It needs a `name` and `find`. These members are optional:

    - `refine(image, detection)` improves a face. It is called only on those that are kept.
    - `find_all(image)` replaces `find` when every face is wanted.
    - `find_upright(image)` replaces `find` in videos.
    - `quality_scores` are the two scores that give a quality of 0 and 1.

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


DETECTORS: dict[str, Callable[..., Detector]] = {"yunet": YuNet, "haar": Haar}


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


def detect_faces(image: ImageLike, detector: str | Detector = "yunet") -> list[Detection]:
    """Find every face in one image.

    Args:
        image: a path, a file's bytes, an open binary file, a Pillow image, or a grey or RGB array.
        detector: "yunet", "haar" or a `Detector`.

    Returns:
        The faces, with the main one first. The others follow by size, score and place.

    Raises:
        InputError: the image cannot be read, or there is no such detector.

    >>> images = bitface.sample_faces().images
    >>> len(bitface.detect_faces(np.hstack([images[0], images[6]])))
    2
    """
    finder = make_detector(detector)
    return [face for face, _ in faces_in(Photograph(open_image(image)), finder, all_faces=True)]


def faces_in(photograph: Photograph, detector: Detector, all_faces: bool) -> list[Cropped]:
    """The main face or all faces, the most prominent first, each with its aligned crop."""
    faces, size = _search(photograph, detector, all_faces)
    if not (faces or all_faces) and _reduction(photograph, detector) > 1:
        faces, size = _search(photograph, detector, all_faces=True)
    faces = sorted(faces, key=lambda face: prominence(face, size), reverse=True)
    leading = [prominence(face, size) for face in faces[:2]]
    close = len(leading) == 2 and leading[1] >= _SIMILAR_PROMINENCE * leading[0]
    refine = getattr(detector, "refine", lambda _, face: face)

    def finished(row: int) -> Cropped:
        image, face, factor = copy_for(faces[row], photograph, detector)
        crop = align(image, face := refine(image, face))
        face = graded(crop, face, getattr(detector, "quality_scores", None))
        return replace(enlarged(face, factor), ambiguous=row > 0 or close), crop

    return map_rows(finished, range(len(faces if all_faces else faces[:1])))


def copy_for(
    face: Detection, photograph: Photograph, finder: Detector
) -> tuple[Pixels, Detection, int]:
    """The smallest copy that is good enough for the crop, the face in it, and the reduction."""
    factor = _power_of_two(_MOST_ENLARGED / np.hypot(*to_frame(face)[0, :2]))
    if face.score < _WORTH_DECODING_AGAIN:
        factor = max(factor, _reduction(photograph, finder, all_faces=True))
    factor = min(factor, _reduction(photograph, finder))
    return photograph.reduced(factor), enlarged(face, 1 / factor), factor


def _search(
    photograph: Photograph, finder: Detector, all_faces: bool
) -> tuple[list[Detection], Size]:
    """The faces and the size of the photograph, in its own pixels."""
    factor = _reduction(photograph, finder, all_faces)
    image = photograph.reduced(factor)
    if type(finder) is YuNet:
        faces = finder.find_all(image, factor, main_only=not all_faces)
    else:
        faces = (getattr(finder, "find_all", finder.find) if all_faces else finder.find)(image)
    width, height = size_of(image)
    return [enlarged(face, factor) for face in faces], (width * factor, height * factor)


def _reduction(photograph: Photograph, finder: Detector, all_faces: bool = False) -> int:
    """How many times smaller the copy is that the detector searches."""
    if type(finder) is not YuNet:
        return 1
    shorter, longer = photograph.sides
    return _power_of_two(min(longer / finder.least_side(longer, all_faces), shorter))


def _power_of_two(most: float) -> int:
    """The largest up to `most`, and at least 1."""
    return 1 << max(int(most).bit_length() - 1, 0)


def detect_in_each(
    photographs: Faces,
    detector: Detector,
    visit: Callable[[int, Photograph, list[Cropped]], None],
    all_faces: bool,
) -> tuple[list[list[Detection]], dict[str, str]]:
    """The faces in each photograph, and the cause for each name that could not be read.

    `visit(row, photograph, faces)` runs while the photograph is in memory.
    """
    found: list[list[Detection]] = [[] for _ in range(len(photographs))]
    causes: dict[int, str] = {}
    large: dict[int, int] = {}

    def search(row: int) -> None:
        try:
            photograph = Photograph(undecoded(photographs.images, row))
            if row not in large and math.prod(photograph.sides) > _PIXELS_AT_ONCE / MAX_THREADS:
                large[row] = math.prod(photograph.sides)
                return
            visit(row, photograph, faces := faces_in(photograph, detector, all_faces))
            found[row] = [face for face, _ in faces]
        except UnreadableImageError as error:
            causes[row] = str(error)

    map_rows(search, range(len(photographs)), title="Finding faces")
    if large:  # Large photographs come last, on fewer threads, to save memory.
        threads = min(max(_PIXELS_AT_ONCE // max(large.values()), 2), thread_count(None))
        parallel_map(search, sorted(large), threads, "Finding faces in large photographs")
    return found, {photographs.names[row]: causes[row] for row in sorted(causes)}
