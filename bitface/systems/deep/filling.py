"""Paints over hidden pixels, so that what covered them does not reach the network."""

import functools

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces.detection.alignment import FRAME_LANDMARKS, SIDE
from bitface.faces.pixels import Pixels, shrunk
from bitface.systems.deep.framing import GREY

EYES, _, MOUTH_CORNERS = np.split(np.rint(FRAME_LANDMARKS).astype(int), [2, 3])
LENS_RADII = (16, 11)
SKIN_REACH = 4.0  # Pixels.
GREY_WEIGHT = 1e-3


def filled(crops: Pixels, visible: NDArray[np.bool_]) -> Pixels:
    """Flat grey over what is hidden, and sunglasses where both eyes are.

    A face network has seen many sunglasses and no face without eyes.
    """
    painted = crops.copy()
    for crop, mask, eyeless in zip(painted, visible, all_hidden(visible, EYES), strict=True):
        # An outline is never exact, so the pixels that touch it go too.
        clear = shrunk(mask)
        paint = np.rint(_skin(crop, clear) * _beside_lenses()) if eyeless else GREY
        np.copyto(crop, paint, casting="unsafe", where=~clear[..., None])
    return painted


def all_hidden(visible: NDArray[np.bool_], points: NDArray[np.int_]) -> NDArray[np.bool_]:
    """For each of `(n, 112, 112)` masks, whether it hides every one of these (x, y) points."""
    return np.logical_not(visible[:, points[:, 1], points[:, 0]].any(axis=1))


def _skin(crop: Pixels, clear: NDArray[np.bool_]) -> NDArray[np.float32]:
    """The mean of the visible pixels nearby, fading to grey where there are none."""
    weights = clear.astype(np.float32)
    total, weight = (
        cv2.GaussianBlur(plane, (0, 0), SKIN_REACH)
        for plane in (crop * weights[..., None], weights)
    )
    return (total + GREY * GREY_WEIGHT) / (weight[..., None] + GREY_WEIGHT)


@functools.cache
def _beside_lenses() -> NDArray[np.float32]:
    light = np.ones((SIDE, SIDE), np.float32)
    for x, y in EYES.tolist():
        cv2.ellipse(light, (x, y + 1), LENS_RADII, 0, 0, 360, 0, cv2.FILLED)
    return cv2.GaussianBlur(light, (0, 0), 0.8)[..., None]
