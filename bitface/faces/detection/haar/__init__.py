"""The Viola-Jones cascade, which needs no download. It searches as OpenCV 4's does."""

import itertools
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map
from bitface.errors import InputError
from bitface.faces.detection.boxes import Detection, suppress
from bitface.faces.pixels import Pixels, fit_within, size_of, to_grey

_GROUP_TOLERANCE = 0.2
_MAX_OVERLAP = 0.7
# A face that this many windows agree on gets a score of 0.5.
_HALF_SURE_WINDOWS = 10
_CLOSE_UP_SIDE = 96


@dataclass(frozen=True)
class Haar:
    """Finds upright, frontal faces as square boxes, without landmarks.

    Attributes:
        scale_step: the ratio of each window size to the last.
        neighbours: how many other windows must agree with one for it to count as a face.
        max_side: larger photographs are searched at this longer side. Raise it for crowds.
        name: always "haar". It becomes the `framing` of the faces.

    Raises:
        InputError: if `scale_step` is below 1.01, `neighbours` below 0 or `max_side` below 24.

    >>> photograph = np.pad(bitface.sample_faces().images[0], 30, mode="edge")
    >>> len(bitface.detect_faces(photograph, bitface.Haar(neighbours=5)))
    1
    """

    scale_step: float = 1.1
    neighbours: int = 3
    max_side: int = 1280
    name = "haar"

    def __post_init__(self) -> None:
        if not (self.scale_step >= 1.01 and self.neighbours >= 0 and self.max_side >= 24):
            raise InputError(f"{self} needs scale_step ≥ 1.01, neighbours ≥ 0 and max_side ≥ 24.")

    def find(self, image: Pixels) -> list[Detection]:
        grey = to_grey(image)
        side = max(size_of(grey))
        searched = fit_within(grey, min(side, self.max_side))
        faces = self._search(searched, side / max(size_of(searched)), 0)
        if not faces:
            # The window takes in some of the surroundings, which a close-up lacks.
            small = fit_within(searched, _CLOSE_UP_SIDE)
            faces = self._search(small, side / _CLOSE_UP_SIDE, _CLOSE_UP_SIDE // 4)
        return faces

    def _search(self, grey: Pixels, scale: float, border: int) -> list[Detection]:
        from bitface.faces.detection.haar.kernels import groups

        padded = cv2.copyMakeBorder(grey, border, border, border, border, cv2.BORDER_REPLICATE)
        squares = accepted_squares(padded, self.scale_step)
        squares = squares[np.argsort(squares[:, 0])]
        group_of = groups(squares, _GROUP_TOLERANCE)
        counts = np.bincount(group_of)
        sure = np.flatnonzero(counts > self.neighbours)
        sums = np.transpose([np.bincount(group_of, column)[sure] for column in squares.T])
        boxes = (sums / counts[sure, None] - (border, border, 0))[:, [0, 1, 2, 2]] * scale
        return suppress(boxes, counts[sure] / (counts[sure] + _HALF_SURE_WINDOWS), _MAX_OVERLAP)


def accepted_squares(grey: Pixels, scale_step: float) -> NDArray[np.float64]:
    """(left, top, side) of every window, at every size, that the cascade takes for a face."""
    from bitface.faces.detection.haar.cascade import frontal_cascade
    from bitface.faces.detection.haar.kernels import WINDOW, accepted_windows

    cascade, (width, height) = frontal_cascade(), size_of(grey)

    def at_scale(scale: float) -> NDArray[np.float64]:
        size = round(width / scale), round(height / scale)
        level = cv2.resize(grey, size, interpolation=cv2.INTER_LINEAR_EXACT)
        corners = accepted_windows(level, 1 if scale >= 2 else 2, *cascade)
        squares = np.full((len(corners), 3), float(WINDOW))
        squares[:, :2] = corners
        return np.rint(squares * scale)

    powers = (scale_step**power for power in itertools.count())
    scales = itertools.takewhile(lambda scale: round(WINDOW * scale) <= min(width, height), powers)
    return np.concatenate([np.empty((0, 3)), *parallel_map(at_scale, list(scales))])
