"""Feature maps: what texture lies at each place in a face, whatever the lighting.

Maps are float32 `(face, row, column, channel)`. Every matrix product here takes one face at a time,
so that rounding does not depend on the other faces.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.faces.gabor import GaborBank

Floats = NDArray[np.float32]

SIDE = 64
MAP_SIDE = 32
DIRECTIONS = 8
GAMMA = 0.4
BANK = GaborBank(wavelengths=(3.5, 7.0), n_orientations=DIRECTIONS, stride=SIDE // MAP_SIDE)
FAMILY_WEIGHTS = (1.0, 0.5, 0.5)
CONTRAST_FLOOR = 0.3
POOLING = 0.7


def feature_maps(images: NDArray[np.uint8]) -> Floats:
    """Fine and coarse Gabor energy and signed edges, in 8 directions each."""
    levels = ((np.arange(256, dtype=np.float32) + 1) / 256) ** np.float32(GAMMA)
    grey = levels[images]
    shape = (len(grey), -1, DIRECTIONS, MAP_SIDE, MAP_SIDE)
    energy = np.concatenate([BANK.magnitudes(grey).reshape(shape), _edges(grey)[:, None]], axis=1)
    contrast = smooth(np.sqrt(np.mean(energy**2, axis=2, keepdims=True)), 1.0)
    contrast += CONTRAST_FLOOR * contrast.mean(axis=(3, 4), keepdims=True) + 1e-4
    energy *= np.square(FAMILY_WEIGHTS, dtype=np.float32).reshape(-1, 1, 1, 1) / contrast
    planes = smooth(np.sqrt(energy, out=energy), POOLING).reshape(len(grey), -1, MAP_SIDE, MAP_SIDE)
    return np.ascontiguousarray(planes.transpose(0, 2, 3, 1))


def _edges(grey: Floats) -> Floats:
    blur = gaussian(SIDE, 0.9)
    down, across = np.gradient(blur @ grey @ blur.T, axis=(1, 2))
    angles = (2 * np.pi / DIRECTIONS * np.arange(DIRECTIONS, dtype=np.float32))[:, None, None]
    slopes = np.cos(angles) * across[:, None] + np.sin(angles) * down[:, None]
    slopes -= np.float32(0.7) * np.hypot(down, across)[:, None]
    halve = gaussian(SIDE, 1.0, MAP_SIDE)
    return halve @ np.maximum(slopes, 0, out=slopes) @ halve.T


def smooth(planes: Floats, sigma: float) -> Floats:
    """A Gaussian blur of the last two axes, which are of one length."""
    blur = gaussian(planes.shape[-1], sigma)
    return blur @ planes @ np.ascontiguousarray(blur.T)


@functools.cache
def gaussian(length: int, sigma: float, samples: int | None = None) -> Floats:
    """The matrix that blurs a line of `length` values and takes evenly spread samples of it."""
    weights = np.exp(
        -0.5 * ((centres(length, samples or length)[:, None] - np.arange(length)) / sigma) ** 2
    )
    return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)


def centres(length: int, cells: int) -> Floats:
    """The middles of `cells` equal parts of a line of `length` pixels."""
    return (np.arange(cells, dtype=np.float32) + 0.5) * (length / cells) - 0.5
