"""Puts faces where the network expects them: in the 112×112 frame that the detectors give."""

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces import Faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels, resize, size_of, to_colour

FRAMINGS = ("aligned", "tight")
GREY = 128

# A tight crop runs from cheek to cheek, and from the brow to the chin.
TIGHT_WIDTH = 72.5
TIGHT_CENTRE = (55.0, 69.5)


def framing_of(faces: Faces, stated: str | None) -> str:
    """How these faces are framed. What they record counts before what the system was told."""
    if faces.framing != "given":
        return "tight" if faces.framing == "tight" else "aligned"
    if stated is None:
        raise InputError(
            f"The deep system needs to know where the face lies in {faces.names[0]}. For "
            "photographs, load them with detect='yunet' (--detect yunet). For crops, give "
            "DeepSystem framing='aligned' (--framing aligned) if they are aligned as for ArcFace, "
            "or framing='tight' if they run from brow to chin."
        )
    return stated


def framed_crops(faces: Faces, framing: str) -> Pixels:
    """`(n, 112, 112, 3)` RGB."""

    def crop(row: int) -> Pixels:
        image = faces.images[row]
        width, height = size_of(image)
        if framing == "aligned" and width != height:
            raise InputError(
                f"{faces.names[row]} is {width}×{height}, but an aligned face is square. Load the "
                "faces with detect='yunet', or give framing='tight' if they run from brow to chin."
            )
        return to_colour(_in_frame(image, framing, GREY))

    return np.array(map_rows(crop, range(len(faces))))


def framed_masks(faces: Faces, framing: str) -> NDArray[np.bool_]:
    """`(n, 112, 112)`: False where a mask hides the face. A crop's surround is not hidden."""
    visible = np.ones((len(faces), SIDE, SIDE), bool)
    for row, mask in enumerate(faces.masks or ()):
        if not mask.all():
            over_image = resize(mask * np.uint8(255), size_of(faces.images[row]))
            visible[row] = _in_frame(over_image, framing, 255) > 128
    return visible


def blanked(crops: Pixels, visible: NDArray[np.bool_]) -> Pixels:
    """The crops with flat grey over what is hidden, and over the pixels that touch it."""
    square = np.ones((3, 3), np.uint8)
    clear = np.array([cv2.erode(mask.view(np.uint8), square) for mask in visible], bool)
    return np.where(clear[..., None], crops, np.uint8(GREY))


def face_shares(visible: NDArray[np.bool_]) -> NDArray[np.float64]:
    """How much of each face can be seen, leaving hair and background aside."""
    (left, top), side = (
        np.ceil(np.subtract(TIGHT_CENTRE, TIGHT_WIDTH / 2)).astype(int),
        int(TIGHT_WIDTH),
    )
    return visible[:, top : top + side, left : left + side].mean(axis=(1, 2))


def _in_frame(image: Pixels, framing: str, surround: int) -> Pixels:
    if framing == "aligned":
        return resize(image, (SIDE, SIDE))
    width, height = size_of(image)
    if width > TIGHT_WIDTH:  # Shrink first, by averaging: warping alone would alias.
        image = resize(image, (int(TIGHT_WIDTH), max(round(height * int(TIGHT_WIDTH) / width), 1)))
        width, height = size_of(image)
    scale = TIGHT_WIDTH / width
    left, top = TIGHT_CENTRE - scale * (np.array([width, height]) - 1) / 2
    transform = np.array([[scale, 0, left], [0, scale, top]])
    return cv2.warpAffine(image, transform, (SIDE, SIDE), borderValue=(surround,) * 3)
