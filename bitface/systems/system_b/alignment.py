"""Reads feature maps on a grid of cells that is bent to fit the mean face."""

import numpy as np

from bitface.systems.system_b.maps import MAP_SIDE, Floats, centres, smooth

GRID = 16
STEPS = 2
WINDOW = 5.0
DAMPING = 0.1


def aligned_cells(maps: Floats, mean_face: Floats, steps: int = STEPS) -> Floats:
    """Cells `(face, GRID, GRID, channel)`, each moved by Lucas-Kanade steps toward `mean_face`."""
    slopes = np.stack(np.gradient(mean_face, MAP_SIDE / GRID, axis=(0, 1)), axis=-1)
    stiffness = smooth(np.einsum("yxci,yxcj->ijyx", slopes, slopes), WINDOW).transpose(2, 3, 0, 1)
    damping = DAMPING * np.mean(slopes**2) * mean_face.shape[-1] + 1e-9
    compliance = np.linalg.inv(stiffness + damping * np.eye(2, dtype=np.float32))
    shifts = np.zeros((len(maps), 2, GRID, GRID), np.float32)
    for _ in range(steps):
        error = cells_at(maps, shifts) - mean_face
        pull = np.stack([np.vecdot(error, slopes[..., axis].copy()) for axis in (0, 1)], axis=1)
        shifts -= (compliance.transpose(2, 3, 0, 1) * smooth(pull, WINDOW)[:, None]).sum(axis=2)
    return cells_at(maps, shifts)


def cells_at(maps: Floats, shifts: Floats | float = 0.0) -> Floats:
    """Bilinear samples on the grid, moved by `shifts` `(face, down or across, GRID, GRID)`."""
    line = centres(MAP_SIDE, GRID)
    places = np.clip(
        np.stack(np.meshgrid(line, line, indexing="ij"))[None] + shifts, 0, MAP_SIDE - 1
    )
    corners = np.minimum(places.astype(np.intp), MAP_SIDE - 2)
    down, across = (places - corners).astype(np.float32).transpose(1, 0, 2, 3)[..., None]
    first = (np.arange(len(maps))[:, None, None] * MAP_SIDE + corners[:, 0]) * MAP_SIDE + corners[
        :, 1
    ]
    pixels = maps.reshape(-1, maps.shape[-1])
    cells = pixels.take(first, axis=0) * ((1 - down) * (1 - across))
    cells += pixels.take(first + 1, axis=0) * ((1 - down) * across)
    cells += pixels.take(first + MAP_SIDE, axis=0) * (down * (1 - across))
    cells += pixels.take(first + MAP_SIDE + 1, axis=0) * (down * across)
    return cells
