"""The constants in which a fitted System_B differs from an unfitted one.

Stored templates depend on them. Never edit a recipe: add a new one.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

GRID = 16


@dataclass(frozen=True, eq=False)
class Recipe:
    map_weights: Floats  # Of fine Gabor energy, coarse Gabor energy and signed edges.
    coarse_at_half_size: bool  # Half the size is as accurate, and twice as fast.
    contrast_blur: float
    # A share of the face's mean contrast. It keeps flat parts from turning into noise.
    contrast_floor: float
    # One for each step of alignment, in cells. A grid that bends more freely would also remove the
    # differences between people.
    windows: tuple[float, ...]
    cell_weights: Floats
    mirror_share: float  # How much of its mirror image is mixed into a face.


def cell_weights(mouth_loss: float, mouth_from: float, side_loss: float) -> Floats:
    """Mouths and cheeks move with expression, and the sides hold hair and background."""
    places = (np.arange(GRID, dtype=np.float32) + 0.5) / GRID
    rows = 1 - mouth_loss / (1 + np.exp((mouth_from - places) / 0.07))
    return np.outer(rows, 1 - side_loss * (2 * places - 1) ** 2)


# For an unfitted system, and for a saved fit that holds no `focus`.
PLAIN = Recipe(
    map_weights=np.array([1, 0.5, 0.5], np.float32),
    coarse_at_half_size=False,
    contrast_blur=1.0,
    contrast_floor=0.2,
    windows=(5, 5),
    cell_weights=cell_weights(mouth_loss=0.7, mouth_from=0.52, side_loss=0),
    mirror_share=0,
)
FITTED = Recipe(
    map_weights=np.array([1, 0.4, 0.3], np.float32),
    coarse_at_half_size=True,
    contrast_blur=1.5,
    contrast_floor=0.4,
    windows=(8, 5, 3, 3),
    cell_weights=cell_weights(mouth_loss=0.5, mouth_from=0.45, side_loss=0.45),
    mirror_share=0.1,
)
