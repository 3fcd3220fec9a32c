"""Turns, scales and crops a face into the 112×112 frame that SFace and ArcFace expect."""

import dataclasses

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface.faces.detection.boxes import Box, Detection
from bitface.faces.pixels import Pixels, resize, size_of, to_colour

Affine = NDArray[np.float64]  # (2, 3), from the photograph to the crop

SIDE = 112
# ArcFace's positions for the five landmarks, as InsightFace and OpenCV have them.
FRAME_LANDMARKS = np.array(
    [
        [38.2946, 51.6963],
        [73.5318, 51.5014],
        [56.0252, 71.7366],
        [41.5493, 92.3655],
        [70.7299, 92.2041],
    ]
)
# Where a square box, as the cascade draws it, lies in the frame: left, top and side.
_BOX_IN_FRAME = (6.0, 13.5, 100.0)
# Below this scale, interpolation alone skips pixels, and hair and noise alias.
_SMOOTH_BELOW = 0.6
SMALL_VIEW_SIDE = 128


def align(image: Pixels, detection: Detection) -> Pixels:
    """Turn, scale and crop a face into the frame that SFace and ArcFace expect.

    Args:
        image: the photograph, as uint8 `(height, width)` or RGB `(height, width, 3)`.
        detection: a face that `detect_faces` found in it.

    Returns:
        uint8 RGB `(112, 112, 3)`. What lies outside the photograph is black.

    >>> from bitface.faces.detection import align
    >>> align(bitface.sample_faces().images[0], bitface.Detection((5, 20, 80, 80), score=1)).shape
    (112, 112, 3)
    """
    return to_colour(warp(image, to_frame(detection), SIDE))


def to_frame(detection: Detection) -> Affine:
    """The similarity transform that puts the face in the frame."""
    if detection.landmarks is not None:
        return similarity(detection.landmarks, FRAME_LANDMARKS)
    left, top, width, height = detection.box
    x, y, side = _BOX_IN_FRAME
    return similarity([[left, top], [left + width, top + height]], [[x, y], [x + side, y + side]])


def similarity(points: ArrayLike, targets: ArrayLike) -> Affine:
    """The rotation, scale and shift with the least squared error: w ≈ az + b in complex numbers."""
    z, w = np.asarray(points) @ (1, 1j), np.asarray(targets) @ (1, 1j)
    centred = z - z.mean()
    a = np.vdot(centred, w) / np.vdot(centred, centred)
    b = w.mean() - a * z.mean()
    return np.array([[a.real, -a.imag, b.real], [a.imag, a.real, b.imag]])


def warp(image: Pixels, transform: Affine, side: int) -> Pixels:
    """A square view of the image through a similarity transform."""
    corners = moved([[0, 0], [side, 0], [0, side], [side, side]], inverse(transform))
    scale = np.hypot(*transform[0, :2])
    margin = 2 / min(scale, 1)
    start = (corners.min(axis=0) - margin).clip(0, np.subtract(size_of(image), 1)).astype(int)
    end = np.maximum(corners.max(axis=0) + margin, start + 1).astype(int)
    region = image[start[1] : end[1], start[0] : end[0]]
    sides = np.array(size_of(region))
    if scale < _SMOOTH_BELOW:
        width, height = np.ceil(sides * scale).astype(int).tolist()
        region = resize(region, (width, height))
    step = sides / size_of(region)
    origin = moved([start + (step - 1) / 2], transform)
    return cv2.warpAffine(region, np.hstack([transform[:, :2] * step, origin.T]), (side, side))


def face_view(image: Pixels, box: Box, face_side: int) -> tuple[Pixels, Affine]:
    """A small view with the box in its middle, about `face_side` wide, and the way into it."""
    left, top, width, height = box
    zoom = face_side / np.sqrt(width * height)
    x, y = SMALL_VIEW_SIDE / 2 - zoom * np.array([left + width / 2, top + height / 2])
    transform = np.array([[zoom, 0, x], [0, zoom, y]])
    return warp(image, transform, SMALL_VIEW_SIDE), transform


def transformed(face: Detection, transform: Affine) -> Detection:
    """The face after a shift, a zoom or quarter turns."""
    left, top, width, height = face.box
    # A box counts from the edges of pixels, and landmarks from their centres.
    corners = moved(np.array([[left, top], [left + width, top + height]]) - 0.5, transform) + 0.5
    box = [*corners.min(axis=0), *np.ptp(corners, axis=0)]
    landmarks = None if face.landmarks is None else moved(face.landmarks, transform)
    return Detection.of(box, face.score, landmarks)


def enlarged(face: Detection, zoom: float) -> Detection:
    """The face in a copy of its image that is `zoom` times as large."""
    if zoom == 1:
        return face
    there = transformed(face, np.column_stack([zoom * np.eye(2), np.full(2, (zoom - 1) / 2)]))
    return dataclasses.replace(face, box=there.box, landmarks=there.landmarks)


def moved(points: ArrayLike, transform: Affine) -> NDArray[np.float64]:
    return np.asarray(points) @ transform[:, :2].T + transform[:, 2]


def inverse(transform: Affine) -> Affine:
    return cv2.invertAffineTransform(transform)
