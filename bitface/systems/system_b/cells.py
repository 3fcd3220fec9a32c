"""Feature maps read on a grid of cells, which bends to fit the mean face."""

import numpy as np

from bitface.jit import kernel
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
CENTRES = centres(MAP_SIDE, GRID)
STEPS = 2
WINDOW = 5.0  # In cells. A grid that bends more freely also bends away what tells people apart.
DAMPING = 0.2
# Mouths and cheeks move with expression, so the weight falls from 1 to 0.3 half way down the face.
ROW_WEIGHTS = 1 - 0.7 / (1 + np.exp((0.52 - (CENTRES + 0.5) / MAP_SIDE) / 0.07))


def cells_at(maps: Floats, shifts: Floats | float = 0.0) -> Floats:
    """Cells `(face, row, column, channel)`, moved by shifts `(face, down|across, row, column)`."""
    places = np.empty((len(maps), 2, GRID, GRID), np.float32)
    places[:, 0], places[:, 1] = CENTRES[:, None], CENTRES
    # Unlike clip, fmin and fmax also bring NaN inside the map.
    places = np.fmin(np.fmax(places + shifts, 0), MAP_SIDE - 1.001)
    cells = np.empty((len(maps), GRID, GRID, CHANNELS), np.float32)
    _interpolate(maps, places, cells)
    return cells


@kernel
def _interpolate(maps: Floats, places: Floats, cells: Floats) -> None:
    for face in range(len(maps)):
        for row in range(GRID):
            for column in range(GRID):
                y, x = places[face, 0, row, column], places[face, 1, row, column]
                top, left = np.uint32(y), np.uint32(x)
                down, across = y - np.float32(top), x - np.float32(left)
                upper, lower = maps[face, top], maps[face, top + 1]
                for channel in range(CHANNELS):
                    above, below = upper[left, channel], lower[left, channel]
                    above += across * (upper[left + 1, channel] - above)
                    below += across * (lower[left + 1, channel] - below)
                    cells[face, row, column, channel] = above + down * (below - above)


class Aligner:
    """Moves each cell toward its like in the mean face, by damped Lucas-Kanade steps."""

    def __init__(self, mean_face: Floats) -> None:
        self.mean_face = mean_face
        self.slopes = np.array(np.gradient(mean_face, MAP_SIDE / GRID, axis=(0, 1)))
        (yy, yx), (_, xx) = smooth(np.vecdot(self.slopes[:, None], self.slopes), WINDOW)
        damping = DAMPING * CHANNELS * np.mean(self.slopes**2) + 1e-9
        yy, xx = yy + damping, xx + damping
        self.inverse = np.array([[xx, -yx], [-yx, yy]]) / (yy * xx - yx**2)

    def cells(self, maps: Floats, seen: Floats | None = None) -> Floats:
        shifts = np.zeros((len(maps), 2, GRID, GRID), np.float32)
        for _ in range(STEPS):
            errors = cells_at(maps, shifts) - self.mean_face
            if seen is not None:
                errors *= seen
            pulls = smooth(np.vecdot(errors[:, None], self.slopes), WINDOW)
            shifts -= (self.inverse * pulls[:, None]).sum(axis=2)
        return cells_at(maps, shifts)


def cell_vectors(deviations: Floats) -> Floats:
    """Centred cells as one vector a face, in which no cell can shout the others down.

    Each family in each cell gets a set length, so a shadow or a patch costs only its own area.
    """
    families = deviations.reshape(len(deviations), GRID, GRID, -1, DIRECTIONS)
    weights = ROW_WEIGHTS[:, None, None] * FAMILY_WEIGHTS
    scales = weights / np.sqrt(np.einsum("...i,...i", families, families) + 1e-8)
    return (families * scales[..., None]).reshape(len(deviations), DIMENSIONS)
