"""Finds the eyes in a set of crops, so that sunglasses are drawn on them in any framing."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, grey_stack

SIDE = 64
ENOUGH_FACES = 200


@dataclass(frozen=True)
class Layout:
    """The eye line and the distance between the eyes, as fractions of height and width."""

    eye_line: float
    eye_spacing: float

    def place(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """(x, y) in eye spacings from between the eyes -> fractions of the frame."""
        return points * self.eye_spacing + (0.5, self.eye_line)

    def coordinates(self, side: int) -> tuple[np.ndarray, np.ndarray]:
        """The x (a row) and y (a column) of a square image's pixels, in eye spacings."""
        steps = (np.arange(side, dtype=np.float32) + 0.5) / side
        return (steps - 0.5) / self.eye_spacing, (steps[:, None] - self.eye_line) / self.eye_spacing


def find_layout(faces: Faces) -> Layout:
    """In the mean face, the pair of spots darkest against nose bridge, cheeks and forehead."""
    images = grey_stack(faces[:: -(-len(faces) // ENOUGH_FACES)], (SIDE, SIDE))
    mean = images.mean(axis=0, dtype=np.float32)
    mean = cv2.GaussianBlur(mean + mean[:, ::-1], (0, 0), 1.5)
    middle = SIDE // 2
    row, half = np.mgrid[SIDE // 6 : SIDE * 3 // 5, SIDE // 10 : SIDE * 3 // 10]
    eye, cheek = mean[row, middle + half], mean[row + half * 2 // 3, middle + half]
    forehead = mean[np.maximum(row - half, 0), middle + half // 2]
    contrast = np.minimum.reduce([mean[row, middle], cheek, forehead]) - eye
    best = contrast.argmax()
    return Layout(float(row.flat[best] + 0.5) / SIDE, float(2 * half.flat[best] + 1) / SIDE)


def reframe(
    image: NDArray[np.uint8],
    source: Layout,
    target: Layout,
    rng: np.random.Generator,
    stretch: float = 1,
) -> NDArray[np.float32]:
    """A square image with its eyes moved to about where `target` has them, mirrored at random."""
    side = len(image)
    scales = target.eye_spacing / source.eye_spacing * rng.lognormal(0, 0.05, 2)
    tilt, shear = rng.normal(0, 0.05, 2)
    linear = np.array([[1, tilt + shear], [-tilt, 1]]) * scales * (1 - 2 * rng.integers(2), stretch)
    eyes = np.array([0.5, target.eye_line]) * side - 0.5 + rng.normal(0, 1, 2)
    shift = eyes - linear @ (np.array([0.5, source.eye_line]) * side - 0.5)
    warp = np.column_stack([linear, shift])
    moved = cv2.warpAffine(image, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return moved.astype(np.float32)
