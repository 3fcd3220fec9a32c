"""YuNet (Wu, Peng and Yu, 2023), a small network that finds faces and five landmarks."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from bitface.errors import InputError
from bitface.faces.detection import orientation
from bitface.faces.detection.alignment import SIDE, inverse, moved, to_frame, warp
from bitface.faces.detection.boxes import Detection, apart_from, intersections
from bitface.faces.detection.quality import with_likeness
from bitface.faces.detection.yunet_search import LEAST_COPY, SMALLEST_LEVEL, run, search
from bitface.faces.pixels import Pixels, size_of

_USUAL_SIDE = 1280
# The side of an aligned view, and the zoom of the frame in it. Landmarks are most precise in the
# close view. In the far one a human face keeps its score, and an animal or a hand does not.
_CLOSE, _FAR = (288, 2.25), (128, 0.8)
_LEAST_VIEW_SCORE = 0.5
# A face needs no more checks if the mean of its score in the search and in the close view reaches
# this. No turned face or animal did.
_CLEAR_SCORE = 0.915
# A box that covers this share of the image leaves no head around it for the far view to show.
_TIGHT_CROP_SHARE = 0.75
_MIRRORED = [1, 0, 2, 4, 3]


@dataclass(frozen=True)
class YuNet:
    """The most accurate detector. It needs the YuNet model.

    Attributes:
        threshold: the lowest score that counts as a face, above 0 and at most 1.
        max_side: larger photographs are searched at this longer side, in pixels. With None,
            they are searched closely enough for faces of 40 to 50 pixels.
        second_look: run the network again on each face. That gives better landmarks, and a `flaw`
            to what is not a human face.
        turn: also find faces that lie on their side or on their head.
        name: always "yunet". It becomes the `framing` of the faces.
        quality_scores: the fixed scores that give a quality of 0 and 1.

    Raises:
        InputError: if `threshold` or `max_side` is out of range.

    >>> len(bitface.detect_faces(bitface.sample_faces().images[0], bitface.YuNet(threshold=0.8)))
    1
    """

    threshold: float = 0.6
    max_side: int | None = None
    second_look: bool = True
    turn: bool = True
    name = "yunet"
    quality_scores = (0.6, 0.9)

    def __post_init__(self) -> None:
        sized = self.max_side is None or SMALLEST_LEVEL <= self.max_side <= 8192
        if not 0 < self.threshold <= 1 or not sized:
            raise InputError(f"{self} needs a threshold of 0 to 1 and a max_side of 128 to 8192.")

    def find(self, image: Pixels) -> list[Detection]:
        """The faces that fill about 2% of the image's longer side or more."""
        return replace(self, max_side=self.max_side or _USUAL_SIDE).find_all(image)

    def find_upright(self, image: Pixels) -> list[Detection]:
        """The faces that `find` gives, with no search for the way up."""
        return search(image, self.threshold, self.max_side or _USUAL_SIDE)

    def least_side(self, side: int, all_faces: bool) -> float:
        """The longer side to which a photograph with this longer side may be reduced."""
        return self.max_side or (max(_USUAL_SIDE, side / 2) if all_faces else LEAST_COPY)

    def find_all(
        self, image: Pixels, reduction: int = 1, main_only: bool = False
    ) -> list[Detection]:
        """The faces that `find` gives, and those too small for it.

        Args:
            image: a grey or RGB uint8 photograph, or a reduced copy of one.
            reduction: how many times smaller that copy is.
            main_only: stop early if a large face is clear. Faces of similar size are still found.

        Returns:
            The faces, in the pixels of `image`.

        >>> len(bitface.YuNet().find_all(bitface.sample_faces().images[0]))
        1
        """
        settings = self.threshold, self.max_side, main_only, reduction
        seen = search(image, *settings, with_traces=self.turn and not main_only)
        found = [face for face in seen if face.score >= self.threshold]
        for turns in orientation.other_ways_up(image, seen, main_only) if self.turn else ():
            faces = search(orientation.turned(image, turns), *settings)
            faces = [orientation.turned_back(face, turns, size_of(image)) for face in faces]
            faces = orientation.clearer_than(faces, found)
            found = faces + apart_from(found, faces)
        return found

    def refine(self, image: Pixels, face: Detection) -> Detection:
        """Find the face's way up and better landmarks. Give it a flaw if it is not human."""
        if not self.second_look:
            return face
        refined, close = _look(image, face, *_CLOSE)
        if (face.score + close) / 2 >= _CLEAR_SCORE:
            return refined
        _, far = _look(image, refined, *_FAR)
        for other in orientation.turned_readings(image, face) if self.turn else ():
            _, other_far = _look(image, other, *_FAR)
            if _confidence(other, other_far) > _confidence(refined, far):
                (refined, close), far = _look(image, other, *_CLOSE), other_far
        [inside] = intersections(refined.box, np.array([[0, 0, *size_of(image)]]))
        is_tight_crop = inside >= _TIGHT_CROP_SHARE * np.prod(size_of(image))
        return refined if is_tight_crop else with_likeness(refined, min(close, far))


def _confidence(face: Detection, far_score: float) -> float:
    """How sure one way up of a face is: the mean of two scores, and more if it needs no turn."""
    return (face.score + far_score) / 2 + orientation.is_upright(face) * orientation.TURN_MARGIN


def _look(image: Pixels, face: Detection, side: int, zoom: float) -> tuple[Detection, float]:
    """The face with landmarks halfway to those of an aligned mirror view, and its score there."""
    transform, frame = to_frame(face) * zoom, SIDE * zoom
    transform[:, 2] += (margin := (side - frame) / 2)
    rows = run(cv2.flip(warp(image, transform, side), 1), _LEAST_VIEW_SCORE)
    shared = intersections((margin, margin, frame, frame), rows[:, :4]) / frame**2
    if shared.max(initial=0) < 1 / 3:
        return face, 0
    seen = rows[shared.argmax(), 4:14].reshape(5, 2)[_MIRRORED] * (-1, 1) + (side - 1, 0)
    landmarks = (moved(seen, inverse(transform)) + np.array(face.landmarks)) / 2
    return Detection.of(face.box, face.score, landmarks), rows[shared >= 1 / 3, 14].max()
