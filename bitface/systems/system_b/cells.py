"""Feature maps read on a grid of cells, which bends to fit the mean face."""

import numpy as np

from bitface.systems.system_b.maps import (
    CHANNELS,
    DIRECTIONS,
    FAMILY_WEIGHTS,
    MAP_SIDE,
    Floats,
    centres,
    smooth,
)

GRID = 16
DIMENSIONS = GRID * GRID * CHANNELS
STEPS = 2
WINDOW = 5.0  # In cells. A grid that bends more freely also bends away what tells people apart.
DAMPING = 0.2
LOWER_FACE_WEIGHT = 0.3  # Mouths and cheeks move with expression.


def cells_at(maps: Floats, shifts: Floats | float = 0.0) -> Floats:
    """Bilinear samples `(face, GRID, GRID, channel)`, moved by `(face, down | across, row, column)`."""
    line = centres(MAP_SIDE, GRID)
    grid = np.stack(np.meshgrid(line, line, indexing="ij"))[None]
    fractions, corners = np.modf(np.clip(grid + shifts, 0, MAP_SIDE - 1.001).swapaxes(0, 1))
    rows, columns = corners.astype(np.intp)
    top_left = (np.arange(len(maps)).reshape(-1, 1, 1) * MAP_SIDE + rows) * MAP_SIDE + columns
    around = top_left[..., None] + np.array([0, 1, MAP_SIDE, MAP_SIDE + 1])
    down, right = fractions
    up, left = 1 - fractions
    shares = np.stack([up * left, up * right, down * left, down * right], axis=-1)
    return (shares[..., None, :] @ maps.reshape(-1, CHANNELS).take(around, axis=0))[..., 0, :]


def aligned_cells(maps: Floats, mean_face: Floats) -> Floats:
    """The cells after damped Lucas-Kanade steps have moved each toward its like in `mean_face`."""
    slopes = np.stack(np.gradient(mean_face, MAP_SIDE / GRID, axis=(0, 1)))
    (yy, yx), (_, xx) = smooth(np.vecdot(slopes[:, None], slopes), WINDOW)
    damping = DAMPING * CHANNELS * np.mean(slopes**2) + 1e-9
    yy, xx = yy + damping, xx + damping
    inverse = np.array([[xx, -yx], [-yx, yy]]) / (yy * xx - yx**2)
    shifts = np.zeros((len(maps), 2, GRID, GRID), np.float32)
    for _ in range(STEPS):
        errors = cells_at(maps, shifts) - mean_face
        pulls = smooth(np.vecdot(errors[:, None], slopes), WINDOW)
        shifts -= (inverse * pulls[:, None]).sum(axis=2)
    return cells_at(maps, shifts)


def cell_vectors(deviations: Floats) -> Floats:
    """Centred cells as one vector a face, in which no cell can shout the others down.

    Each family in each cell gets a set length, so a shadow or a patch costs only its own area.
    """
    families = deviations.reshape(len(deviations), GRID, GRID, -1, DIRECTIONS)
    heights = (np.arange(GRID, dtype=np.float32).reshape(-1, 1, 1) + 0.5) / GRID
    by_row = 1 - (1 - LOWER_FACE_WEIGHT) / (1 + np.exp((0.52 - heights) / 0.07))
    weights = by_row * np.array(FAMILY_WEIGHTS, np.float32)
    scales = weights / np.sqrt(np.einsum("...i,...i", families, families) + 1e-8)
    return (families * scales[..., None]).reshape(len(deviations), DIMENSIONS)
