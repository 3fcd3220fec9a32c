"""YuNet (Wu, Peng and Yu, 2023), a small network that finds faces and five landmarks."""

from dataclasses import dataclass

import cv2
import numpy as np

from bitface.errors import InputError
from bitface.faces.detection.alignment import SIDE, inverse, moved, to_frame, warp
from bitface.faces.detection.boxes import Detection, intersections
from bitface.faces.detection.orientation import Search, turned, turned_back, turns_to_upright
from bitface.faces.detection.yunet_search import LEAST_COPY, SMALLEST_LEVEL, run, search
from bitface.faces.pixels import Pixels, size_of

_USUAL_SIDE = 1280
# Landmarks are most precise on faces of about 200 pixels.
_VIEW_SIDE, _VIEW_ZOOM = 288, 2.25
_VIEW_MARGIN = (_VIEW_SIDE - SIDE * _VIEW_ZOOM) / 2
_MIRRORED = [1, 0, 2, 4, 3]


@dataclass(frozen=True)
class YuNet:
    """The most accurate detector. It needs the YuNet model.

    Attributes:
        threshold: the lowest score that counts as a face.
        max_side: larger photographs are searched at this longer side, in pixels. With None,
            they are searched closely enough for faces of 40 to 50 pixels.
        second_look: run the network again on each face, for landmarks that align it better.
        turn: also find the faces of a photograph that lies on its side or on its head.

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
            raise InputError(f"{self} needs a threshold in 0 to 1 and a max_side of 128 to 8192.")

    def find(self, image: Pixels) -> list[Detection]:
        return self._any_way_up(image, self.find_upright)

    def find_all(self, image: Pixels) -> list[Detection]:
        """The faces that `find` gives, and those too small for it."""
        return self.find_in_copy(image, 1, all_faces=True)

    def find_upright(self, image: Pixels) -> list[Detection]:
        """The faces that `find` gives, with no search for the way up."""
        return search(image, self.threshold, self.max_side or _USUAL_SIDE)

    def least_side(self, side: int, all_faces: bool) -> float:
        """The longer side to which a photograph with this longer side may be reduced."""
        return self.max_side or (max(_USUAL_SIDE, side / 2) if all_faces else LEAST_COPY)

    def find_in_copy(self, image: Pixels, reduction: int, all_faces: bool) -> list[Detection]:
        """The faces in a reduced copy. If not all, then the main one and any of similar size."""
        return self._any_way_up(
            image, lambda one: search(one, self.threshold, self.max_side, not all_faces, reduction)
        )

    def _any_way_up(self, image: Pixels, find: Search) -> list[Detection]:
        found = find(image)
        if self.turn and (turns := turns_to_upright(image, found, self.find_upright, _best_score)):
            return [turned_back(face, turns, size_of(image)) for face in find(turned(image, turns))]
        return found

    def refine(self, image: Pixels, face: Detection) -> Detection:
        """Average the landmarks with those of a second look: close, upright and mirrored."""
        if not self.second_look:
            return face
        transform = to_frame(face) * _VIEW_ZOOM
        transform[:, 2] += _VIEW_MARGIN
        mirrored = cv2.flip(warp(image, transform, _VIEW_SIDE), 1)
        rows = run(mirrored, min(self.threshold, 0.5))
        frame = SIDE * _VIEW_ZOOM
        shared = intersections((_VIEW_MARGIN, _VIEW_MARGIN, frame, frame), rows[:, :4])
        if shared.max(initial=0) < frame * frame / 3:
            return face
        seen = rows[shared.argmax(), 4:14].reshape(5, 2)[_MIRRORED] * (-1, 1) + (_VIEW_SIDE - 1, 0)
        landmarks = (moved(seen, inverse(transform)) + np.array(face.landmarks)) / 2
        return Detection.of(face.box, face.score, landmarks)


def _best_score(view: Pixels) -> float:
    return float(run(view, 0.5)[:, 14].max(initial=0))
