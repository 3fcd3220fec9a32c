"""Finds the way up of a photograph that lies on its side or on its head.

A detector often takes such a face for an upright one, with landmarks in the wrong places. It is
surer of the same face the right way up, so a small view of the face is scored at each turn.
"""

from collections.abc import Callable

import cv2
import numpy as np

from bitface.faces.detection.alignment import face_view, transformed
from bitface.faces.detection.boxes import Detection
from bitface.faces.pixels import Pixels, Size, fit_within, size_of

# No turned face scores this much, and most upright ones do.
_SURELY_UPRIGHT = 0.925
_SURE_FACE, _CLEAR_FACE = 0.89, 0.8
# How much a turn must add to the score. A face in a mask can score a little more on its head.
_GAIN_IF_SURE, _GAIN_IF_CLEAR, _GAIN_IF_UNCLEAR = 0.01, 0.1, 0.2
_FACE_IN_VIEW = 72
_TRIAL_SIDE = 480
_ROTATIONS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}

Search = Callable[[Pixels], list[Detection]]


def turns_to_upright(
    image: Pixels, found: list[Detection], search: Search, score: Callable[[Pixels], float]
) -> int:
    """How many quarter turns anticlockwise the image needs. In doubt, none.

    `found` are its faces as it lies, `search` finds faces, and `score` rates a view of one.
    """
    if _top_score(found) >= _SURELY_UPRIGHT:
        return 0
    if found:
        view, _ = face_view(image, max(found, key=lambda face: face.score).box, _FACE_IN_VIEW)
        scores = [score(turned(view, turns)) for turns in range(4)]
        if (best := max(scores)) >= _CLEAR_FACE:
            gain = _GAIN_IF_SURE if best >= _SURE_FACE else _GAIN_IF_CLEAR
            return scores.index(best) if best > scores[0] + gain else 0
    # Nothing here is clearly a face, so the whole image is searched at the other turns.
    small = fit_within(image, min(max(size_of(image)), _TRIAL_SIDE))
    scores = [_top_score(search(turned(small, turns))) for turns in (1, 2, 3)]
    wanted = max(_CLEAR_FACE, _top_score(found) + _GAIN_IF_UNCLEAR)
    return 1 + scores.index(max(scores)) if max(scores) >= wanted else 0


def turned(image: Pixels, turns: int) -> Pixels:
    return cv2.rotate(image, _ROTATIONS[turns % 4]) if turns % 4 else image


def turned_back(face: Detection, turns: int, size: Size) -> Detection:
    """A face of the turned image, in the pixels of the original, which has this size."""
    right, bottom = size[0] - 1, size[1] - 1
    transform = np.array(
        {
            1: [[0, -1, right], [1, 0, 0]],
            2: [[-1, 0, right], [0, -1, bottom]],
            3: [[0, 1, 0], [-1, 0, bottom]],
        }[turns],
        float,
    )
    return transformed(face, transform)


def _top_score(faces: list[Detection]) -> float:
    return max((face.score for face in faces), default=0)
