"""Turk and Pentland's detector: a window is a face if it lies near a fitted face space."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bitface._runtime.blas import one_blas_thread
from bitface.errors import InputError
from bitface.faces.detection.boxes import Detection, suppress
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels, fit_within, resize, size_of, to_grey

_STEPS_IN_A_WINDOW = 8
_MAX_OVERLAP = 0.3
_WEIGHT_INSIDE = 0.5
_MIN_RANGE = 32  # A window with a smaller range of levels is not a face.


@runtime_checkable
class FaceSpace(Protocol):
    """What the window needs of a fitted Eigenfaces or Fisherfaces."""

    @property
    def mean_face(self) -> np.ndarray:
        """(height, width), in grey levels."""

    @property
    def basis(self) -> np.ndarray:
        """The directions of the space, (n, height, width)."""


@dataclass(frozen=True)
class SlidingWindow:
    """A weak detector, kept for teaching and comparison.

    Attributes:
        space: a fitted Eigenfaces or Fisherfaces.
        threshold: the largest distance that counts as a face.
        sizes: the widths of the windows, in pixels.
        max_side: larger photographs are searched at this size, in pixels. `sizes` refer to it.
        name: always "window". It becomes the `framing` of the faces.

    Raises:
        InputError: if `space` is not fitted, or a setting is out of range.

    >>> faces = bitface.sample_faces()
    >>> space = bitface.Eigenfaces(20, size=(23, 28)).fit(faces)
    >>> photograph = np.pad(faces.images[0], 20)
    >>> len(bitface.detect_faces(photograph, bitface.SlidingWindow(space, sizes=(92,))))
    1
    """

    space: FaceSpace
    threshold: float = 0.8
    sizes: tuple[int, ...] = (48, 68, 96, 136, 200, 300)
    max_side: int = 640
    name = "window"

    def __post_init__(self) -> None:
        if not isinstance(self.space, FaceSpace):
            raise InputError("The sliding window needs a fitted Eigenfaces or Fisherfaces.")
        if not 0 < self.threshold < np.inf:
            raise InputError(f"threshold is a distance above 0, not {self.threshold}.")
        if not 16 <= min(self.sizes, default=0) <= self.max_side:
            raise InputError(f"Give window sizes of 16 pixels up to max_side, not {self.sizes}.")

    def distances(self, faces: Pixels) -> NDArray[np.float64]:
        # Each window first takes the mean face's brightness and contrast, so that the exposure
        # does not matter. Its difference from the mean face then counts in full outside the
        # space, and by half inside it, where faces do vary. The unit is the mean face's contrast.
        rows = faces.reshape(len(faces), -1)
        differences = _standardised(rows)
        differences -= self._mean
        inside = differences @ self._directions
        discount = (1 - _WEIGHT_INSIDE**2) * np.vecdot(inside, inside)
        distances = np.sqrt(np.vecdot(differences, differences) - discount)
        return np.where(np.ptp(rows, axis=1) < _MIN_RANGE, np.inf, distances)

    @cached_property
    def _mean(self) -> NDArray[np.float32]:
        return _standardised(self.space.mean_face.reshape(1, -1))

    @cached_property
    def _directions(self) -> NDArray[np.float32]:
        basis = self.space.basis  # Fisherfaces are not at right angles to each other.
        return np.linalg.qr(basis.reshape(len(basis), -1).T)[0].astype(np.float32)

    def find(self, image: Pixels) -> list[Detection]:
        side = max(size_of(image))
        grey = fit_within(to_grey(image), min(side, self.max_side))
        with one_blas_thread():  # Its threads stall on so many small products.
            windows = np.concatenate([self._scan(grey, size) for size in self.sizes])
        boxes, distances = windows[:, :4] * side / max(size_of(grey)), windows[:, 4]
        near = distances <= self.threshold
        scores = 1 - distances[near] / self.threshold
        return suppress(boxes[near], scores, _MAX_OVERLAP)

    def _scan(self, grey: Pixels, size: int) -> NDArray[np.float64]:
        """Left, top, width, height and distance of each window of this size."""
        face = size_of(self.space.mean_face)
        width, height = (round(side * face[0] / size) for side in size_of(grey))
        if width < face[0] or height < face[1]:
            return np.empty((0, 5))
        # One resize of the photograph stands for a resize of each window.
        windows = sliding_window_view(resize(grey, (width, height)), face[::-1])
        step = max(1, face[0] // _STEPS_IN_A_WINDOW)
        rows = windows[::step, ::step]
        distances = np.array(map_rows(lambda row: self.distances(rows[row]), range(len(rows))))
        tops, lefts = np.indices(distances.shape).reshape(2, -1) * step
        boxes = np.column_stack([lefts, tops, np.tile(face, (len(tops), 1))]) * size / face[0]
        return np.column_stack([boxes, distances.ravel()])


def _standardised(rows: np.ndarray) -> NDArray[np.float32]:
    """Each row with mean 0 and length 1."""
    vectors = rows.astype(np.float32)
    vectors -= np.vecdot(vectors, np.ones(rows.shape[1], np.float32))[:, None] / rows.shape[1]
    vectors /= np.maximum(np.sqrt(np.vecdot(vectors, vectors)), 1)[:, None]
    return vectors
