"""Feature maps read on a grid of cells, which bends to fit the mean face."""

from collections.abc import Iterable

import numpy as np

from bitface._runtime.jit import kernel
from bitface.systems.system_b.maps import CHANNELS, DIRECTIONS, MAP_SIDE, centres, mirrored, smooth
from bitface.systems.system_b.recipes import GRID, Floats, Recipe

DIMENSIONS = GRID * GRID * CHANNELS
CENTRES = centres(MAP_SIDE, GRID)
DAMPING = 0.2
RIGID = (40,) * 4  # Windows so wide that the grid moves as a whole.
FAMILY_WEIGHTS = np.array([1, 0.5, 0.5], np.float32)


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
    """Moves each cell toward the same place in the mean face, by damped Lucas-Kanade steps."""

    def __init__(self, mean_face: Floats, windows: Iterable[float]) -> None:
        self.mean_face = mean_face
        self.slopes = np.array(np.gradient(mean_face, MAP_SIDE / GRID, axis=(0, 1)))
        self.steps = [(window, self._inverse(window)) for window in windows]

    def _inverse(self, window: float) -> Floats:
        (yy, yx), (_, xx) = smooth(np.vecdot(self.slopes[:, None], self.slopes), window)
        damping = DAMPING * CHANNELS * np.mean(self.slopes**2) + 1e-9
        yy, xx = yy + damping, xx + damping
        return np.array([[xx, -yx], [-yx, yy]]) / (yy * xx - yx**2)

    def cells(self, maps: Floats, seen: Floats | None = None) -> Floats:
        shifts = np.zeros((len(maps), 2, GRID, GRID), np.float32)
        for window, inverse in self.steps:
            errors = cells_at(maps, shifts)
            errors -= self.mean_face
            if seen is not None:
                errors *= seen
            pulls = smooth(np.vecdot(errors[:, None], self.slopes), window)
            shifts -= (inverse * pulls[:, None]).sum(axis=2)
        return cells_at(maps, shifts)


def symmetric_mean_face(mean_maps: Floats) -> Floats:
    """The mean face averaged with its mirror image, which is aligned to it first."""
    mean_face = cells_at(mean_maps[None])[0]
    mirror_image = np.ascontiguousarray(mirrored(mean_maps[None]))
    return (mean_face + Aligner(mean_face, RIGID).cells(mirror_image)[0]) / 2


def mean_pattern(centre: Floats) -> Floats:
    """Which directions the mean face has in each cell, whatever their strength."""
    families = _by_family(centre)
    return (families - families.mean(axis=-1, keepdims=True)).reshape(centre.shape)


def without_pattern(deviations: Floats, pattern: Floats) -> Floats:
    """Removes each family's part along the mean pattern. Dim or blurred faces agree in it."""
    families, pattern = _by_family(deviations), _by_family(pattern)
    along, whole = (
        np.vecdot(side, pattern).sum(axis=(-3, -2), keepdims=True) for side in (families, pattern)
    )
    return deviations - ((along / (whole + 1e-8))[..., None] * pattern).reshape(deviations.shape)


def cell_vectors(deviations: Floats, recipe: Recipe) -> Floats:
    """Centred cells as one vector a face, in which no cell can outweigh the others.

    Each family in each cell gets a set length, so a shadow or a patch costs only its own area.
    """
    families = _by_family(deviations)
    weights = recipe.cell_weights[..., None] * FAMILY_WEIGHTS
    scales = weights / np.sqrt(np.einsum("...i,...i", families, families) + 1e-8)
    cells = (families * scales[..., None]).reshape(deviations.shape)
    if recipe.mirror_share:
        cells += mirrored(cells) * (recipe.mirror_share / (1 - recipe.mirror_share))
    return cells.reshape(len(cells), DIMENSIONS)


def _by_family(cells: Floats) -> Floats:
    return cells.reshape(*cells.shape[:-1], -1, DIRECTIONS)
