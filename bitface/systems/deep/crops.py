"""What the network is given: each face in the detectors' 112×112 frame, its hidden parts filled."""

import functools

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces import Faces
from bitface.faces.detection.alignment import FRAME_LANDMARKS, SIDE
from bitface.faces.lazy import map_rows
from bitface.faces.masks import blur_visible, erode, levels_to_mask, mask_to_levels, resize_mask
from bitface.faces.pixels import Pixels, resize, size_of, to_colour

FRAMINGS = ("aligned", "tight")
GREY = 128

# A tight crop runs from cheek to cheek, and from the brow to the chin.
TIGHT_WIDTH = 72.5
TIGHT_CENTRE = (55.0, 69.5)

# A grid of blocks over the same part of the frame.
BLOCKS = 7
BLOCK_SIDE = 10
FACE_ROWS, FACE_COLUMNS = slice(35, 105), slice(21, 91)

EYES, _, MOUTH_CORNERS = np.split(np.rint(FRAME_LANDMARKS).astype(int), [2, 3])
LENS_RADII = (16, 11)
SKIN_REACH = 4.0  # Pixels.
GREY_WEIGHT = 1e-3
# YuNet guesses a hidden mouth too high, which enlarges the crop. The second look shrinks it by
# this much, so that the right size mostly lies between the two looks.
MOUTHLESS_ZOOM = 0.88


def framing_of(faces: Faces, stated: str | None) -> str:
    """How these faces are framed. Their own `framing` overrides the system's setting."""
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
    """`(n, 112, 112, 3)` RGB. Hidden pixels turn grey first, or resizing would spread them."""

    def crop(row: int) -> Pixels:
        image = faces.images[row]
        width, height = size_of(image)
        if framing == "aligned" and width != height:
            raise InputError(
                f"{faces.names[row]} is {width}×{height}, but an aligned face is square. Load the "
                "faces with detect='yunet', or give framing='tight' if they run from brow to chin."
            )
        if faces.masks is not None:
            image = image.copy()
            image[~resize_mask(faces.masks[row], (width, height))] = GREY
        return to_colour(_in_frame(image, framing, GREY))

    return np.array(map_rows(crop, range(len(faces))))


def framed_masks(faces: Faces, framing: str) -> NDArray[np.bool_]:
    """`(n, 112, 112)`: False where a mask hides the face. A crop's surround is not hidden."""
    visible = np.ones((len(faces), SIDE, SIDE), bool)
    for row, mask in enumerate(faces.masks or ()):
        if not mask.all():
            levels = mask_to_levels(mask, size_of(faces.images[row]))
            visible[row] = levels_to_mask(_in_frame(levels, framing, 255))
    return visible


def hidden_blocks(visible: NDArray[np.bool_]) -> NDArray[np.float64]:
    """`(n, 49)`: the hidden share of each block of the face. Hair and background do not count."""
    blocks = visible[:, FACE_ROWS, FACE_COLUMNS].reshape(len(visible), *(BLOCKS, BLOCK_SIDE) * 2)
    return 1 - blocks.mean(axis=(2, 4)).reshape(len(visible), -1)


def filled(crops: Pixels, visible: NDArray[np.bool_]) -> Pixels:
    """Flat grey over what is hidden, and sunglasses where both eyes are.

    A face network has seen many sunglasses and no face without eyes.
    """
    painted = crops.copy()
    for crop, mask, eyeless in zip(painted, visible, all_hidden(visible, EYES), strict=True):
        # An outline is never exact, so the pixels that touch it go too.
        clear = erode(mask)
        paint = _skin_with_sunglasses(crop, clear) if eyeless else GREY
        np.copyto(crop, paint, casting="unsafe", where=~clear[..., None])
    return painted


def first_looks(faces: Faces, framing: str, painted: bool = False) -> Pixels:
    """Each face as it is, or with its hidden parts painted over.

    A face network copes with a face mask better than with paint along an inexact outline.
    """
    if painted and faces.masks is not None:
        return filled(framed_crops(faces, framing), framed_masks(faces, framing))
    return framed_crops(faces.with_masks(None), framing)


def second_looks(
    faces: Faces, framing: str, visible: NDArray[np.bool_], mean_face: Pixels | None
) -> Pixels:
    """A second view of each face: mirrored, with its hidden parts painted over.

    The network makes different errors on the two views. With a `mean_face`, hidden eyes are filled
    from that face, and a face mask is not painted over.
    """
    crops = framed_crops(faces, framing)
    looks = filled(crops, visible)
    eyeless, mouthless = all_hidden(visible, EYES), all_hidden(visible, MOUTH_CORNERS)
    if mean_face is not None:
        for row in np.flatnonzero(eyeless):
            looks[row] = _filled_from(mean_face, crops[row], erode(visible[row]))
        for row in np.flatnonzero(mouthless & ~eyeless):
            [looks[row]] = framed_crops(faces[[row]].with_masks(None), framing)
    looks = looks[:, :, ::-1].copy()
    if faces.framing == "yunet":
        zoom = cv2.getRotationMatrix2D(EYES.mean(axis=0), 0, MOUTHLESS_ZOOM)
        for row in np.flatnonzero(mouthless):
            looks[row] = cv2.warpAffine(
                looks[row], zoom, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE
            )
    return looks


def all_hidden(visible: NDArray[np.bool_], points: NDArray[np.int_]) -> NDArray[np.bool_]:
    """For each of `(n, 112, 112)` masks, whether it hides every one of these (x, y) points."""
    return np.logical_not(visible[:, points[:, 1], points[:, 0]].any(axis=1))


def _skin_with_sunglasses(crop: Pixels, clear: NDArray[np.bool_]) -> NDArray[np.float32]:
    return np.rint(blur_visible(crop, clear, SKIN_REACH, GREY, GREY_WEIGHT) * _beside_lenses())


def _filled_from(donor: Pixels, crop: Pixels, clear: NDArray[np.bool_]) -> Pixels:
    """The donor's pixels where the crop is hidden, shaded to meet the skin around them."""
    shading = blur_visible(crop - donor.astype(np.float32), clear, SKIN_REACH, 0, GREY_WEIGHT)
    return np.where(clear[..., None], crop, np.rint(donor + shading).clip(0, 255).astype(np.uint8))


@functools.cache
def _beside_lenses() -> NDArray[np.float32]:
    light = np.ones((SIDE, SIDE), np.float32)
    for x, y in EYES.tolist():
        cv2.ellipse(light, (x, y + 1), LENS_RADII, 0, 0, 360, 0, cv2.FILLED)
    return cv2.GaussianBlur(light, (0, 0), 0.8)[..., None]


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
