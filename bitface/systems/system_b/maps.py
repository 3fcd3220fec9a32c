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
FAMILY_WEIGHTS = np.array([1, 0.5, 0.5], np.float32)  # Fine Gabor, coarse Gabor, signed edges.
CHANNELS = len(FAMILY_WEIGHTS) * DIRECTIONS
BANKS = [GaborBank((length,), DIRECTIONS, 0.55, SIDE // MAP_SIDE) for length in (3.5, 7.0)]
LEVELS = (np.linspace(1 / 256, 1, 256) ** 0.25).astype(np.float32)  # Lifts the shadows.
EDGE_BLUR = 0.8
EDGE_COSINE = 0.7  # An edge counts toward the directions within about 45° of its own.
CONTRAST_BLUR = 1.0
CONTRAST_FLOOR = 0.2  # Of the face's mean contrast, so that flat parts do not turn into noise.
POOLING = 0.55


def feature_maps(images: NDArray[np.uint8]) -> Floats:
    """Grey `(face, SIDE, SIDE)` to `(face, MAP_SIDE, MAP_SIDE, CHANNELS)`."""
    grey = LEVELS.take(images)
    energy = np.concatenate(
        [*(bank.magnitudes(grey) for bank in BANKS), _signed_edges(grey)], axis=1
    )
    families = energy.reshape(len(grey), -1, DIRECTIONS, MAP_SIDE, MAP_SIDE)
    families *= (FAMILY_WEIGHTS[:, None, None] ** 2 / _contrast(families))[:, :, None]
    maps = np.sqrt(energy, out=energy)
    for _ in range(2):  # Each blurs the last axis and moves it to the front: channels end up last.
        maps = _gaussian(MAP_SIDE, POOLING, MAP_SIDE) @ maps.reshape(len(grey), -1, MAP_SIDE).mT
    return maps.reshape(len(grey), MAP_SIDE, MAP_SIDE, CHANNELS)


def smooth(planes: Floats, sigma: float) -> Floats:
    """A Gaussian blur of the last two axes, which are of one length."""
    blur = _gaussian(planes.shape[-1], sigma, planes.shape[-1])
    return blur @ planes @ np.ascontiguousarray(blur.T)


def centres(length: int, parts: int) -> Floats:
    """The middles of equal parts of a line of pixels."""
    return ((np.arange(parts) + 0.5) * (length / parts) - 0.5).astype(np.float32)


def _signed_edges(grey: Floats) -> Floats:
    down, across, compass = _edge_filters()
    slopes = (down @ grey[:, None] @ across).reshape(len(grey), 2, -1)
    edges = compass @ slopes
    edges -= EDGE_COSINE * np.sqrt(np.einsum("nap,nap->np", slopes, slopes))[:, None]
    return np.maximum(edges, 0, out=edges).reshape(len(grey), DIRECTIONS, MAP_SIDE, MAP_SIDE)


@functools.cache
def _edge_filters() -> tuple[Floats, ...]:
    """The two factors of the slopes along x and y, and the unit vector of each direction."""
    blur = _gaussian(SIDE, EDGE_BLUR, MAP_SIDE)
    slope = blur @ np.gradient(np.eye(SIDE), axis=0)
    angles = np.linspace(0, 2 * np.pi, DIRECTIONS, endpoint=False)
    parts = [blur, slope], [slope.T, blur.T], np.transpose([np.cos(angles), np.sin(angles)])
    return tuple(np.ascontiguousarray(part, np.float32) for part in parts)


def _contrast(families: Floats) -> Floats:
    local = smooth(
        np.sqrt(np.einsum("nfdyx,nfdyx->nfyx", families, families) / DIRECTIONS), CONTRAST_BLUR
    )
    return local + (CONTRAST_FLOOR * local.mean(axis=(2, 3), keepdims=True) + 1e-5)


@functools.cache
def _gaussian(length: int, sigma: float, samples: int) -> Floats:
    """The matrix that blurs a line and takes evenly spread samples of it."""
    offsets = (centres(length, samples)[:, None] - np.arange(length)) / sigma
    # Cut off, since the far tail would be subnormal numbers, which are slow to multiply.
    weights = np.exp(-0.5 * offsets**2) * (np.abs(offsets) < 5)
    return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
