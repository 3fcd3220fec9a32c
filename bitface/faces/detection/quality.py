"""How well a face can tell people apart, from 0 to 1: the lowest of several grades.

Poor faces matter because they resemble each other, whoever they show.
"""

import copy
import dataclasses
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces.collection import Faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.detection.boxes import Detection
from bitface.faces.pixels import Pixels, resize, to_grey

MIN_QUALITY = 0.3

# For each measure, the values at which the quality is 0 and 1.
_SHARPNESS = (1.09, 1.39)
_LEVELS = (7, 35)
_CLIPPED = (0.8, 0.3)
_WIDTH = (12, 40)
_LIKENESS = (0.75, 0.85)
_EMBEDDING_LENGTH = (6.4, 8.4)  # SFace's. Clear faces have 10 to 14, and hands 3 to 6.
_BLACK, _WHITE = 5, 250
# From the brow to the mouth, in the frame. Hair and background do not count.
_FACE = (slice(36, 100), slice(26, 86))

Grades = dict[str | None, float]  # From a flaw's name to the quality that its measure allows.


def graded(crop: Pixels, face: Detection, scores: Sequence[float] | None) -> Detection:
    """The face of this aligned crop, with its quality. `scores` give a quality of 0 and 1."""
    grades = {"too small": _ramp(min(face.box[2:]), _WIDTH), **_grades(crop)}
    if face.quality is not None:
        grades[face.flaw] = face.quality
    if scores is not None:
        grades["too unclear"] = _ramp(face.score, scores)
    return _worst(face, grades)


def with_likeness(face: Detection, score: float) -> Detection:
    """The face graded by YuNet's score for an aligned view of it."""
    return _worst(face, {"too unlike a human face": _ramp(score, _LIKENESS)})


def with_length(face: Detection, length: float) -> Detection:
    """A graded face, graded by the length of its raw embedding too, on SFace's scale."""
    so_far = 1 if face.quality is None else face.quality
    grade = _ramp(length, _EMBEDDING_LENGTH)
    return _worst(face, {face.flaw: so_far, "too unclear": grade}) if grade < so_far else face


def with_quality(crops: Faces) -> Faces:
    """Faces that the user aligned, with the quality that their pixels alone show."""
    whole = Detection((0, 0, SIDE, SIDE), 1)
    judged = copy.copy(crops)
    judged.detections = [_worst(whole, _grades(resize(one, (SIDE, SIDE)))) for one in crops.images]
    return judged


def _worst(face: Detection, grades: Grades) -> Detection:
    # The first that fails is the cause: a small or dark face is blurred and unclear as well.
    flaws = (flaw for flaw, grade in grades.items() if grade < MIN_QUALITY)
    return dataclasses.replace(face, quality=min(grades.values()), flaw=next(flaws, None))


def _grades(crop: Pixels) -> Grades:
    grey = to_grey(crop)
    levels = np.sort(grey[_FACE], axis=None, kind="stable")
    darkest, lightest = levels[[len(levels) // 50, -len(levels) // 50]].tolist()
    clipped = np.count_nonzero((levels <= _BLACK) | (levels >= _WHITE)) / len(levels)
    exposure = min(_ramp(lightest - darkest, _LEVELS), _ramp(clipped, _CLIPPED))
    return {
        "too dark" if levels.mean() < 128 else "too bright": exposure,
        "too blurred": _ramp(_sharpness(grey), _SHARPNESS),
    }


def _sharpness(grey: Pixels) -> float:
    """How many times weaker more blur makes the gradients, along the axis where that is least.

    A ratio ignores contrast. The first smoothing keeps noise from passing for detail.
    """
    fine = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 1)
    coarse = cv2.GaussianBlur(fine, (0, 0), 2.5)
    return min(_gradient(fine, *axis) / _gradient(coarse, *axis) for axis in ((1, 0), (0, 1)))


def _gradient(grey: NDArray[np.float32], across: int, down: int) -> float:
    return max(cv2.norm(cv2.Sobel(grey, -1, across, down)[_FACE]), 1)


def _ramp(value: float, ends: Sequence[float]) -> float:
    return float(min(max((value - ends[0]) / (ends[1] - ends[0]), 0), 1))
