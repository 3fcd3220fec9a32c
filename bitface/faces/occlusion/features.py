"""What the detector sees: Gabor responses on a grid of cells."""

import numpy as np
from numpy.typing import NDArray

from bitface.faces.gabor import GaborBank

SIDE = 56  # The detector works on faces of this size.
CELL = 4
CELLS = SIDE // CELL

TEXTURE_BANK = GaborBank((3.0, 6.0), n_orientations=4, stride=CELL // 2)
SHAPE_BANK = GaborBank((8.0, 16.0), n_orientations=4, spread=0.4, stride=CELL)
BLACK_LEVEL = 30  # Added before the logarithm, so that noise in shadows is not magnified.
FAINT = 0.015  # A response this weak says little.
SHAPE_WEIGHT = 0.8
LEVEL_WEIGHT = 1.5


def cell_features(grey: NDArray[np.uint8]) -> NDArray[np.float32]:
    """(n, SIDE, SIDE) -> (n, CELLS, CELLS, feature): fine energy, coarse phase and grey level."""
    # On logarithms, the responses measure contrast and not the strength of the light.
    levels = np.log(grey + np.float32(BLACK_LEVEL))
    energy = np.log(pool(TEXTURE_BANK.magnitudes(levels), 2) + FAINT / 3)
    shape = SHAPE_BANK.responses(levels)
    shape *= SHAPE_WEIGHT / (np.abs(shape) + FAINT)
    level = pool(levels[:, None], CELL)
    level = LEVEL_WEIGHT * (level - level.mean(axis=(2, 3), keepdims=True))
    planes = np.concatenate([energy, shape.real, shape.imag, level], axis=1)
    return np.ascontiguousarray(planes.transpose(0, 2, 3, 1))


def pool(planes: NDArray[np.float32], side: int) -> NDArray[np.float32]:
    """The mean of each square of this side, over the last two axes."""
    rows = np.add.reduce([planes[..., start::side, :] for start in range(side)])
    return np.add.reduce([rows[..., start::side] for start in range(side)]) / np.float32(side**2)
