"""Occlusion masks: 2-D bool arrays over an image, True where the face is visible."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces.pixels import Pixels, Size, resize, size_of

Mask = NDArray[np.bool_]


def mask_to_levels(visible: Mask, size: Size, interpolation: int | None = None) -> Pixels:
    """A mask as an image of this size, from 0 (hidden) to 255, to be warped as its face is."""
    levels = visible * np.uint8(255)
    if interpolation is None:
        return resize(levels, size)
    return cv2.resize(levels, size, interpolation=interpolation)


def levels_to_mask(levels: Pixels) -> Mask:
    """True where most of a pixel is visible."""
    return levels > 128


def resize_mask(visible: Mask, size: Size, interpolation: int | None = None) -> Mask:
    """A mask at another size. By default it is interpolated as images are."""
    if visible.shape == size[::-1]:
        return visible
    if visible.all():  # Most faces are clean, and then their masks take no memory.
        return np.broadcast_to(True, size[::-1])
    return levels_to_mask(mask_to_levels(visible, size, interpolation))


def intersect(masks: Sequence[Mask], others: Sequence[Mask] | None) -> Sequence[Mask]:
    """Combine each mask with its partner, of any size. A pixel is hidden if either hides it."""
    if others is None:
        return masks
    pairs = zip(masks, others, strict=True)
    return [mask & resize_mask(other, size_of(mask), cv2.INTER_LINEAR) for mask, other in pairs]


def erode(visible: Mask, pixels: int = 1) -> Mask:
    """Also hide everything within this many pixels of a hidden one."""
    square = np.ones((2 * pixels + 1,) * 2, np.uint8)
    return cv2.erode(visible.view(np.uint8), square).astype(bool)


def blur_visible(
    image: np.ndarray,
    visible: np.ndarray,
    sigma: float,
    fallback: float = 0,
    fallback_weight: float = 1e-6,
) -> NDArray[np.float32]:
    """The Gaussian mean of the visible pixels near each pixel, or `fallback` far from them all."""
    weights = visible.astype(np.float32)
    shape = weights.shape + (1,) * (image.ndim - 2)
    total = cv2.GaussianBlur(image * weights.reshape(shape), (0, 0), sigma)
    weight = cv2.GaussianBlur(weights, (0, 0), sigma).reshape(shape)
    return (total + fallback * fallback_weight) / (weight + fallback_weight)
