"""Feature maps: the texture at each place in a face, with the lighting divided out.

Every matrix product here takes one face at a time, so rounding cannot depend on the other faces.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.faces.gabor import GaborBank
from bitface.systems.system_b.recipes import Floats, Recipe

SIDE = 64
MAP_SIDE = 32
DIRECTIONS = 8
FAMILIES = ("Fine Gabor energy", "Coarse Gabor energy", "Signed edges")
CHANNELS = len(FAMILIES) * DIRECTIONS
FINE, COARSE = (GaborBank((length,), DIRECTIONS, 0.55, SIDE // MAP_SIDE) for length in (3.5, 7.0))
COARSE_AT_HALF_SIZE = GaborBank((3.5,), DIRECTIONS, 0.52)
LEVELS = (np.linspace(1 / 256, 1, 256) ** 0.25).astype(np.float32)  # Brightens the shadows.
EDGE_BLUR = 0.8
EDGE_COSINE = 0.7  # An edge counts toward the directions within about 45° of its own.
POOLING = 0.55
# A mirror turns the angle θ into π − θ. Gabor directions span half a turn, and edges a whole one.
_TURNS = np.arange(DIRECTIONS)
_MIRRORED = np.concatenate(
    [
        family * DIRECTIONS + (half_turn - _TURNS) % DIRECTIONS
        for family, half_turn in enumerate((8, 8, 4))
    ]
)


def feature_maps(images: NDArray[np.uint8], recipe: Recipe) -> Floats:
    """Grey `(face, SIDE, SIDE)` to `(face, MAP_SIDE, MAP_SIDE, CHANNELS)`."""
    grey = LEVELS.take(images)
    if recipe.coarse_at_half_size:
        coarse = COARSE_AT_HALF_SIZE.magnitudes(smooth(grey, EDGE_BLUR, MAP_SIDE))
    else:
        coarse = COARSE.magnitudes(grey)
    energy = np.concatenate([FINE.magnitudes(grey), coarse, _signed_edges(grey)], axis=1)
    families = energy.reshape(len(grey), -1, DIRECTIONS, MAP_SIDE, MAP_SIDE)
    families *= (recipe.map_weights[:, None, None] ** 2 / _contrast(families, recipe))[:, :, None]
    maps = np.sqrt(energy, out=energy)
    for _ in range(2):  # Each blurs the last axis and moves it to the front: channels end up last.
        maps = _gaussian(MAP_SIDE, POOLING, MAP_SIDE) @ maps.reshape(len(grey), -1, MAP_SIDE).mT
    return maps.reshape(len(grey), MAP_SIDE, MAP_SIDE, CHANNELS)


def mirrored(maps: Floats) -> Floats:
    """The maps or cells `(..., row, column, channel)` of the mirror image."""
    return maps.take(_MIRRORED, axis=-1)[..., ::-1, :]


def smooth(planes: Floats, sigma: float, side: int | None = None) -> Floats:
    """A Gaussian blur of the last two axes, which are of one length, and become `side` long."""
    blur = _gaussian(planes.shape[-1], sigma, side or planes.shape[-1])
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


def _contrast(families: Floats, recipe: Recipe) -> Floats:
    squares = np.einsum("nfdyx,nfdyx->nfyx", families, families)
    local = smooth(np.sqrt(squares / DIRECTIONS), recipe.contrast_blur)
    return local + (recipe.contrast_floor * local.mean(axis=(2, 3), keepdims=True) + 1e-5)


@functools.cache
def _gaussian(length: int, sigma: float, samples: int) -> Floats:
    """The matrix that blurs a line and takes evenly spread samples of it."""
    offsets = (centres(length, samples)[:, None] - np.arange(length)) / sigma
    # Cut off, since the far tail would be subnormal numbers, which are slow to multiply.
    weights = np.exp(-0.5 * offsets**2) * (np.abs(offsets) < 5)
    return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
