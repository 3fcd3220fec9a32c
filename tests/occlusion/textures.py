"""Occluders in textures that the detector does not train on."""

import numpy as np

from bitface.faces.occlusion import occlude


def noise(rng, height, width):
    return rng.integers(0, 256, (height, width))


def checks(rng, height, width):
    y, x = np.mgrid[:height, :width] // rng.integers(width // 16, width // 6)
    return np.where((x + y) % 2, rng.uniform(0, 100), rng.uniform(150, 255))


def cells(rng, height, width):
    y, x = np.mgrid[:height, :width]
    seeds = rng.random((60, 1, 1)) * width + 1j * rng.random((60, 1, 1)) * height
    return rng.integers(0, 256, (60, 3))[np.abs(x + 1j * y - seeds).argmin(axis=0)]


def rings(rng, height, width):
    y, x = np.mgrid[:height, :width] / width
    return 128 + 100 * np.sin(rng.uniform(25, 80) * np.hypot(x - rng.random(), y - rng.random()))


TEXTURES = (noise, checks, cells, rings)


def any_texture(rng, height, width):
    return TEXTURES[rng.integers(len(TEXTURES))](rng, height, width)


def covered(faces, kind, seed=0, texture=any_texture):
    return occlude(faces, kind, seed, texture=texture)


def boxes_hiding(share):
    """The bottom, the top, one side, a band across the middle, and the centre."""
    band, margin = (1 - share) / 2, (1 - share**0.5) / 2
    sides = [(0, 1 - share, 1, 1), (0, 0, 1, share), (0, 0, share, 1), (0, band, 1, 1 - band)]
    return [*sides, (margin, margin, 1 - margin, 1 - margin)]
