"""Turk and Pentland's detector: a window is a face if it lies near a fitted face space."""

from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces.detection.boxes import Detection, suppress
from bitface.faces.pixels import Pixels, Size, fit_within, resize, size_of, to_grey

_STEPS_IN_A_WINDOW = 8
_MAX_OVERLAP = 0.3


@runtime_checkable
class FaceSpace(Protocol):
    """What the window needs of a fitted Eigenfaces or Fisherfaces."""

    @property
    def face_size(self) -> Size:
        """The (width, height) at which it was fitted."""

    def distance_in_face_space(self, faces: Pixels) -> NDArray[Any]:
        """For each image of a grey stack, the distance to the nearest known person."""

    def distance_from_face_space(self, faces: Pixels) -> NDArray[Any]:
        """For each image of a grey stack, the length of what the space cannot rebuild."""


@dataclass(frozen=True)
class SlidingWindow:
    """A weak detector, kept for teaching and comparison.

    Attributes:
        space: a fitted Eigenfaces or Fisherfaces.
        threshold: the largest distance that counts as a face. None gives the one nearest window,
            whether or not the photograph shows a face.
        sizes: the widths of the windows, in pixels.
        max_side: larger photographs are searched at this size, to which `sizes` then refer.
    """

    space: FaceSpace
    threshold: float | None = None
    sizes: tuple[int, ...] = (48, 96, 300)
    max_side: int = 640
    name = "window"

    def __post_init__(self) -> None:
        if not isinstance(self.space, FaceSpace):
            raise InputError("The sliding window needs a fitted Eigenfaces or Fisherfaces.")
        if self.threshold is not None and not self.threshold > 0:
            raise InputError(f"threshold is a distance above 0, or None, not {self.threshold}.")
        if not 16 <= min(self.sizes, default=0) <= self.max_side:
            raise InputError(f"Give window sizes of 16 pixels up to max_side, not {self.sizes}.")

    def distances(self, faces: Pixels) -> NDArray[np.float64]:
        """What `threshold` is compared with, for a grey stack at the space's size."""
        inside = self.space.distance_in_face_space(faces)
        return np.hypot(inside, self.space.distance_from_face_space(faces), dtype=float)

    def find(self, image: Pixels) -> list[Detection]:
        side = max(size_of(image))
        grey = fit_within(to_grey(image), min(side, self.max_side))
        windows = np.concatenate([self._scan(grey, size) for size in self.sizes])
        boxes, distances = windows[:, :4] * side / max(size_of(grey)), windows[:, 4]
        limit = distances.min(initial=np.inf) if self.threshold is None else self.threshold
        near = np.flatnonzero(distances <= limit)[: 1 if self.threshold is None else None]
        scores = 1 / (1 + distances[near] / max(limit, 1e-9))
        return suppress(map(Detection.of, boxes[near], scores), _MAX_OVERLAP)

    def _scan(self, grey: Pixels, size: int) -> NDArray[np.float64]:
        """Left, top, width, height and distance of each window of this size."""
        face = self.space.face_size
        width, height = (round(side * face[0] / size) for side in size_of(grey))
        if width < face[0] or height < face[1]:
            return np.empty((0, 5))
        # One resize of the photograph stands for a resize of each window.
        windows = sliding_window_view(resize(grey, (width, height)), face[::-1])
        step = max(1, face[0] // _STEPS_IN_A_WINDOW)
        distances = np.array([self.distances(row) for row in windows[::step, ::step]])
        tops, lefts = np.indices(distances.shape).reshape(2, -1) * step
        boxes = np.column_stack([lefts, tops, np.tile(face, (len(tops), 1))]) * size / face[0]
        return np.column_stack([boxes, distances.ravel()])
