"""Gabor magnitude maps that do not depend on a face's hidden pixels."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bitface.faces import Faces, grey_stack, mask_stack
from bitface.faces.gabor import GaborBank
from bitface.faces.masks import blur_visible, erode

Levels = NDArray[np.float32]

SIDE = 48
WAVELENGTHS = (2.5, 3.5, 5.0, 7.0)
ORIENTATIONS = 8
SPREAD = 0.35
BLACK_LEVEL = 100  # Added before the logarithm, so that noise in shadows is not magnified.
FLAT = 1e-4  # Weaker responses are rounding noise, and count as equal.
FILL_REACH = 3.0  # Pixels.
FLAT_FACE = np.zeros((SIDE, SIDE), np.float32)


@dataclass(frozen=True)
class Maps:
    """Both are (face, filter, row, column). `valid` is None for faces without masks."""

    magnitudes: NDArray[np.float32]
    valid: NDArray[np.bool_] | None

    def neighbours(self, offsets: Iterable[tuple[int, int]], step: int = 1) -> list[Levels]:
        """For each (down, right), the magnitudes beside every `step`-th point, edges mirrored."""
        padded = np.pad(self.magnitudes, ((0, 0), (0, 0), (1, 1), (1, 1)), mode="reflect")
        windows = sliding_window_view(padded, (3, 3), axis=(2, 3))[:, :, ::step, ::step]
        return [windows[..., 1 + down, 1 + right] for down, right in offsets]


def mean_face(faces: Faces) -> Levels:
    """The mean level of each pixel, over the faces in which it is visible."""
    levels, visible = _levels(faces), mask_stack(faces, (SIDE, SIDE))
    counts = visible.sum(axis=0, dtype=np.float32)
    means = levels.sum(axis=0, where=visible) / np.maximum(counts, 1)
    return _filled(means, np.sign(counts))


def gabor_maps(faces: Faces, stride: int, least_visible: float, usual: Levels = FLAT_FACE) -> Maps:
    """The magnitudes at every `stride`-th pixel, and which of them are valid.

    A magnitude is valid if more than `least_visible` of its filter lies on visible pixels. The
    others show the occluder's edge, which is the same in all faces with that occluder. Hidden
    pixels are filled from the `usual` face, so that the filters beside hidden eyes still see eyes.
    """
    bank = GaborBank(WAVELENGTHS, ORIENTATIONS, SPREAD, stride)
    levels = _levels(faces)
    if faces.masks is None:
        return Maps(np.maximum(bank.magnitudes(levels), FLAT), None)
    valid = np.ones((len(faces), len(WAVELENGTHS), SIDE // stride, SIDE // stride), bool)
    for row, mask in enumerate(mask_stack(faces, (SIDE, SIDE))):
        if mask.all():
            continue
        # Resizing has mixed hidden pixels into their neighbours, so those go too.
        visible = erode(mask).astype(np.float32)
        levels[row] = usual + _filled(levels[row] - usual, visible)
        for scale, wavelength in enumerate(WAVELENGTHS):
            share = cv2.GaussianBlur(visible, (0, 0), SPREAD * wavelength) * visible
            valid[row, scale] = share[stride // 2 :: stride, stride // 2 :: stride] > least_visible
    return Maps(np.maximum(bank.magnitudes(levels), FLAT), valid.repeat(ORIENTATIONS, axis=1))


def _levels(faces: Faces) -> Levels:
    return np.log(grey_stack(faces, (SIDE, SIDE)) + np.float32(BLACK_LEVEL))


def _filled(levels: Levels, visible: NDArray[np.float32]) -> Levels:
    """Hidden pixels take the mean of visible ones nearby, so that the outline makes no edge."""
    return np.where(visible > 0, levels, blur_visible(levels, visible, FILL_REACH))
