"""Leaves the hidden parts of a face out of its cells, and makes some of its bits random."""

import numpy as np
from numpy.typing import NDArray

from bitface.faces.masks import erode
from bitface.systems.random_bits import Bits, random_signs
from bitface.systems.system_b.maps import SIDE
from bitface.systems.system_b.recipes import GRID, Floats, Recipe
from bitface.templates import Templates, pack

MARGIN = 3  # Pixels around an occluder are left out too: its edge looks the same in all faces.
LEAST_OF_A_CELL = 0.75
LEAST_OF_A_FACE = 0.15
TRUST_POWER = 0.6  # With a share f of the face visible, a share f ** 0.6 of the bits is kept.


def fill_hidden(images: NDArray[np.uint8], visible: Bits) -> tuple[NDArray[np.uint8], Floats]:
    """The faces, flat where hidden, and 1 for each cell that is seen: `(face, row, column, 1)`."""
    # Resizing has mixed hidden pixels into their neighbours, so those go too.
    clear = np.array([erode(mask) for mask in visible])
    levels = images.sum(axis=(1, 2), where=clear) // np.maximum(clear.sum(axis=(1, 2)), 1)
    unmarked = np.array([erode(mask, MARGIN) for mask in visible])
    shares = unmarked.reshape(len(visible), *(GRID, SIDE // GRID) * 2).mean(axis=(2, 4))
    seen = (shares >= LEAST_OF_A_CELL).astype(np.float32)[..., None]
    return np.where(clear, images, levels.astype(np.uint8)[:, None, None]), seen


def pack_partly_hidden(
    bits: Bits, images: NDArray[np.uint8], seen: Floats, recipe: Recipe
) -> Templates:
    """Every bit depends on the whole face, so the less of it is seen, the more bits are random.

    The random bits differ from face to face. That offsets the likeness of two faces that are
    hidden in the same way.
    """
    shares = np.average(seen[..., 0].astype(float), axis=(1, 2), weights=recipe.cell_weights**2)
    for row in np.flatnonzero(~seen.all(axis=(1, 2, 3))):
        signs = random_signs(images[row], 1 - shares[row] ** TRUST_POWER, bits.shape[1])
        bits[row] = np.where(signs, signs > 0, bits[row])
    return pack(bits, np.broadcast_to(shares[:, None] >= LEAST_OF_A_FACE, bits.shape))
