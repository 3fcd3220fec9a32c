"""Finds the way up of faces that lie on their side or on their head.

YuNet misses about half of such faces. It takes the others for upright ones, with a lower score
and with landmarks in the wrong places. So a doubtful picture or face is tried at each turn.
"""

import functools
import itertools
from collections.abc import Callable

import cv2
import numpy as np

from bitface.faces.detection.alignment import Affine, face_view, inverse, to_frame, transformed
from bitface.faces.detection.boxes import Detection, apart_from
from bitface.faces.detection.yunet_search import search
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels, Size, fit_quickly, size_of

# A masked face can score a little more upside down, so a turn must win by this much.
TURN_MARGIN = 0.02
# A face that is the wrong way up hardly ever reaches the first score. Most upright faces reach the
# second.
_UPRIGHT_SCORE, _LIKELY_SCORE = 0.9, 0.8
# A picture is tried at the first size, or at the second if it shows no likely face.
_QUICK_TRIAL_SIDE, _FULL_TRIAL_SIDE = 288, 480
_LEAST_WIDTH_SHARE = 1 / 16  # A share of the longer side. The quick trial misses smaller faces.
_FACE_IN_VIEW = 72
_ROTATIONS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
_likely_faces = functools.partial(search, threshold=_LIKELY_SCORE)


def other_ways_up(image: Pixels, seen: list[Detection], main_only: bool = False) -> list[int]:
    """The quarter turns anticlockwise at which the image shows a face better than as it lies.

    `seen` is what a search found as it lies. If those are all clear faces, no network runs.
    """
    longest = max(size_of(image))
    best = max((face.score for face in seen), default=0)
    side = min(longest, _QUICK_TRIAL_SIDE if best >= _LIKELY_SCORE else _FULL_TRIAL_SIDE)
    upright = [face for face in seen if face.score >= _UPRIGHT_SCORE]
    wide = [face for face in seen if face.box[2] >= _LEAST_WIDTH_SHARE * longest]
    if upright and (main_only or not apart_from(wide, upright, max_overlap=0)):
        return []
    small, zoom = fit_quickly(image, side), np.eye(2, 3) * side / longest

    def shows_more(turns: int) -> bool:
        return bool(clearer_than(find_turned(_likely_faces, small, turns, zoom), seen))

    return list(itertools.compress(_ROTATIONS, map_rows(shows_more, range(1, 4))))


def clearer_than(faces: list[Detection], others: list[Detection]) -> list[Detection]:
    """Those of `faces` that score clearly more than any of `others` in the same place."""
    return [
        face
        for face in faces
        if apart_from([face], [one for one in others if one.score + TURN_MARGIN > face.score])
    ]


def turned_readings(image: Pixels, face: Detection) -> list[Detection]:
    """The same face with other ways up, as the network finds it in a small view at each turn."""
    view, way_in = face_view(image, face.box, _FACE_IN_VIEW)
    found = [one for turns in range(4) for one in find_turned(_likely_faces, view, turns, way_in)]
    return [
        one
        for one in found
        if not apart_from([one], [face]) and abs(np.angle(_up(one) / _up(face), deg=True)) > 30
    ]


def find_turned(
    find: Callable[[Pixels], list[Detection]], view: Pixels, turns: int, way_in: Affine
) -> list[Detection]:
    """The faces in a turned view, in the pixels of the image from which `way_in` leads to it."""
    faces = [turned_back(face, turns, size_of(view)) for face in find(turned(view, turns))]
    return [transformed(face, inverse(way_in)) for face in faces]


def is_upright(face: Detection) -> bool:
    return bool(abs(np.angle(_up(face), deg=True)) < 45)


def turned(image: Pixels, turns: int) -> Pixels:
    return cv2.rotate(image, _ROTATIONS[turns % 4]) if turns % 4 else image


def turned_back(face: Detection, turns: int, size: Size) -> Detection:
    """A face of the turned image, in the pixels of the original, which has this size."""
    right, bottom = size[0] - 1, size[1] - 1
    transforms = (
        [[1, 0, 0], [0, 1, 0]],
        [[0, -1, right], [1, 0, 0]],
        [[-1, 0, right], [0, -1, bottom]],
        [[0, 1, 0], [-1, 0, bottom]],
    )
    return transformed(face, np.array(transforms[turns], float))


def _up(face: Detection) -> complex:
    """The rotation that sets the face upright, as a complex number."""
    return complex(*to_frame(face)[:, 0])
