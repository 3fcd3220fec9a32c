"""Feature maps: the texture at each place in a face, with the lighting divided out.

Every matrix product here takes one face at a time, so rounding cannot depend on the other faces.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.faces.gabor import GaborBank

Floats = NDArray[np.float32]

SIDE = 64
MAP_SIDE = 32
DIRECTIONS = 8
FAMILY_WEIGHTS = (1.0, 0.5, 0.5)  # Fine Gabor energy, coarse Gabor energy, signed edges.
CHANNELS = len(FAMILY_WEIGHTS) * DIRECTIONS
BANK = GaborBank((3.5, 7.0), DIRECTIONS, spread=0.55, stride=SIDE // MAP_SIDE)
GAMMA = 0.25
EDGE_BLUR = 0.8
EDGE_COSINE = 0.7  # An edge counts toward the directions within about 45° of its own.
CONTRAST_BLUR = 1.0
CONTRAST_FLOOR = 0.2  # Of the face's mean contrast, so that flat parts do not turn into noise.
POOLING = 0.55


def feature_maps(images: NDArray[np.uint8]) -> Floats:
    """Grey `(face, SIDE, SIDE)` to `(face, MAP_SIDE, MAP_SIDE, CHANNELS)`."""
    grey = (np.linspace(1 / 256, 1, 256) ** GAMMA).astype(np.float32).take(images)
    energy = np.concatenate([BANK.magnitudes(grey), _signed_edges(grey)], axis=1)
    families = energy.reshape(len(grey), -1, DIRECTIONS, MAP_SIDE, MAP_SIDE)
    weights = np.array(FAMILY_WEIGHTS, np.float32).reshape(-1, 1, 1)
    families *= (weights**2 / _contrast(families))[:, :, None]
    planes = smooth(np.sqrt(energy, out=energy), POOLING)
    return np.ascontiguousarray(planes.transpose(0, 2, 3, 1))


def smooth(planes: Floats, sigma: float) -> Floats:
    """A Gaussian blur of the last two axes, which are of one length."""
    blur = _gaussian(planes.shape[-1], sigma, planes.shape[-1])
    return blur @ planes @ np.ascontiguousarray(blur.T)


def centres(length: int, parts: int) -> Floats:
    """The middles of equal parts of a line of pixels."""
    return (np.arange(parts, dtype=np.float32) + 0.5) * (length / parts) - 0.5


def _signed_edges(grey: Floats) -> Floats:
    blur = _gaussian(SIDE, EDGE_BLUR, MAP_SIDE)
    slope = blur @ np.gradient(np.eye(SIDE, dtype=np.float32), axis=0)
    slopes = np.stack([blur @ grey @ slope.T, slope @ grey @ blur.T], axis=1)
    slopes = slopes.reshape(len(grey), 2, -1)
    angles = np.linspace(0, 2 * np.pi, DIRECTIONS, endpoint=False, dtype=np.float32)
    edges = np.stack([np.cos(angles), np.sin(angles)], axis=1) @ slopes
    edges -= EDGE_COSINE * np.linalg.norm(slopes, axis=1, keepdims=True)
    return np.maximum(edges, 0, out=edges).reshape(len(grey), DIRECTIONS, MAP_SIDE, MAP_SIDE)


def _contrast(families: Floats) -> Floats:
    local = smooth(np.sqrt(np.mean(families**2, axis=2)), CONTRAST_BLUR)
    return local + (CONTRAST_FLOOR * local.mean(axis=(2, 3), keepdims=True) + 1e-5)


@functools.cache
def _gaussian(length: int, sigma: float, samples: int) -> Floats:
    """The matrix that blurs a line and takes evenly spread samples of it."""
    offsets = (centres(length, samples)[:, None] - np.arange(length)) / sigma
    # Cut off, since the far tail would be subnormal numbers, which are slow to multiply.
    weights = np.exp(-0.5 * offsets**2) * (np.abs(offsets) < 5)
    return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
