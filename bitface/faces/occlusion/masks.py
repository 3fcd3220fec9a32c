"""Masks of what is visible, at the size of their images."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces
from bitface.faces.pixels import Size, size_of

Mask = NDArray[np.bool_]


def resize_mask(visible: Mask, size: Size) -> Mask:
    if visible.all():  # Most faces are clean, and then their masks take no memory.
        return np.broadcast_to(True, size[::-1])
    return cv2.resize(visible * np.uint8(255), size, interpolation=cv2.INTER_LINEAR) > 128


def masks_with(faces: Faces, masks: Sequence[Mask]) -> Sequence[Mask]:
    """These masks, less whatever the faces' own masks hide."""
    if faces.masks is None:
        return masks
    pairs = zip(masks, faces.masks, strict=True)
    return [new & resize_mask(old, size_of(new)) for new, old in pairs]
