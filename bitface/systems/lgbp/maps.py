"""Gabor magnitude maps that owe nothing to a face's hidden pixels."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, grey_stack, mask_stack
from bitface.faces.gabor import GaborBank

SIDE = 48
WAVELENGTHS = (2.5, 3.5, 5.0, 7.0)
ORIENTATIONS = 8
SPREAD = 0.35
BLACK_LEVEL = 100  # Added before the logarithm, so that noise in shadows is not magnified.
FLAT = 1e-4  # Weaker responses are rounding noise, and count as equal.
FILL_REACH = 3.0  # Pixels.


@dataclass(frozen=True)
class Maps:
    """Both are (face, filter, row, column). `valid` is None for faces without masks."""

    magnitudes: NDArray[np.float32]
    valid: NDArray[np.bool_] | None

    def neighbours(self, down: int, right: int, step: int = 1) -> NDArray[np.float32]:
        """The magnitudes beside every `step`-th point. The border is mirrored."""
        side = self.magnitudes.shape[-1]
        return self._padded[
            ..., 1 + down : 1 + down + side : step, 1 + right : 1 + right + side : step
        ]

    @cached_property
    def _padded(self) -> NDArray[np.float32]:
        return np.pad(self.magnitudes, ((0, 0), (0, 0), (1, 1), (1, 1)), mode="reflect")


def gabor_maps(faces: Faces, stride: int, least_visible: float) -> Maps:
    """The magnitudes at every `stride`-th pixel, and which of them are valid.

    A valid one has more than `least_visible` of its filter's envelope on visible pixels. The
    outline marks the others alike in every face that wears the same mask.
    """
    bank = GaborBank(WAVELENGTHS, ORIENTATIONS, SPREAD, stride)
    levels = np.log(grey_stack(faces, (SIDE, SIDE)) + np.float32(BLACK_LEVEL))
    if faces.masks is None:
        return Maps(np.maximum(bank.magnitudes(levels), FLAT), None)
    valid = np.ones((len(faces), len(WAVELENGTHS), SIDE // stride, SIDE // stride), bool)
    for row, mask in enumerate(mask_stack(faces, (SIDE, SIDE))):
        if mask.all():
            continue
        # Resizing has mixed hidden pixels into their neighbours, so those go too.
        visible = cv2.erode(mask.view(np.uint8), None).astype(np.float32)
        levels[row] = _filled(levels[row], visible)
        for scale, wavelength in enumerate(WAVELENGTHS):
            share = cv2.GaussianBlur(visible, (0, 0), SPREAD * wavelength) * visible
            valid[row, scale] = share[stride // 2 :: stride, stride // 2 :: stride] > least_visible
    return Maps(np.maximum(bank.magnitudes(levels), FLAT), valid.repeat(ORIENTATIONS, axis=1))


def _filled(levels: NDArray[np.float32], visible: NDArray[np.float32]) -> NDArray[np.float32]:
    """Hidden pixels take the mean of visible ones nearby, so that the outline makes no edge."""
    total, weight = (cv2.GaussianBlur(x, (0, 0), FILL_REACH) for x in (levels * visible, visible))
    return np.where(visible > 0, levels, total / (weight + 1e-6))
