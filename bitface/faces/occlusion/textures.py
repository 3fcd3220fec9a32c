"""The textures of synthetic occluders."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]

# (random generator, height, width) -> levels from 0 to 255, (height, width) or with 3 channels.
Texture = Callable[[np.random.Generator, int, int], np.ndarray]


def cloth(rng: np.random.Generator, height: int, width: int) -> Field:
    """Plain, pleated, mottled or printed fabric of any colour, unevenly lit."""
    weave = _WEAVES[rng.integers(len(_WEAVES))]
    pattern = weave(rng, height, width)[..., None]
    ground = _colour(rng)
    second = _colour(rng) if rng.random() < 0.5 else ground * rng.uniform(0.4, 0.95)
    light = 1 + rng.uniform(0, 0.25) * clouds(rng, height, width, cells=3)
    return ((ground + pattern * (second - ground)) * light[..., None]).astype(np.float32)


def draped_over(face: NDArray[np.uint8]) -> Texture:
    """Thin fabric about as bright as the skin and lit as the face is, like a surgical mask."""

    def draped(rng: np.random.Generator, height: int, width: int) -> Field:
        light = cv2.GaussianBlur(face, (0, 0), rng.uniform(0.04, 0.1) * width)
        creases = 0.05 * rng.random() * clouds(rng, height, width, cells=12)
        return light * rng.uniform(0.8, 1.4) * (1 + creases - 0.5 * _pleats(rng, height, width))

    return draped


def lens(rng: np.random.Generator, height: int, width: int) -> Field:
    """Dark glass with faint reflections."""
    reflections = rng.uniform(0, 25) * clouds(rng, height, width, cells=int(rng.integers(3, 14)))
    return (_colour(rng) * 0.25 + reflections[..., None]).astype(np.float32)


def clouds(rng: np.random.Generator, height: int, width: int, cells: int) -> Field:
    """Smooth noise around 0, with about `cells` lumps across."""
    coarse = rng.standard_normal((cells, cells), dtype=np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def _colour(rng: np.random.Generator) -> NDArray[np.float64]:
    # Black and white are the commonest colours of masks, so the ends of the scale count more.
    level = np.clip(rng.uniform(-30, 285), 5, 245)
    return np.clip(level + rng.normal(0, rng.uniform(0, 50), 3), 0, 255)


def _wave(height: int, width: int, cycles: float, angle: float, phase: Field | float) -> Field:
    y, x = np.arange(height)[:, None] / height, np.arange(width) / width
    return np.sin(2 * np.pi * cycles * (x * np.cos(angle) + y * np.sin(angle)) + phase)


def _plain(rng: np.random.Generator, height: int, width: int) -> Field:
    return np.zeros((height, width), np.float32)


def _pleats(rng: np.random.Generator, height: int, width: int) -> Field:
    sag = rng.uniform(0, 2) * clouds(rng, height, width, cells=3) + rng.uniform(0, 7)
    folds = _wave(height, width, rng.uniform(5, 14), rng.normal(np.pi / 2, 0.15), sag)
    return rng.uniform(0.1, 0.6) * np.maximum(folds, 0) ** 2


def _mottle(rng: np.random.Generator, height: int, width: int) -> Field:
    scales = np.exp(rng.uniform(np.log(4), np.log(56), 2)).astype(int)
    return 0.5 + 0.25 * np.sum([clouds(rng, height, width, cells) for cells in scales], axis=0)


def _blotches(rng: np.random.Generator, height: int, width: int) -> Field:
    lumps = clouds(rng, height, width, cells=int(rng.integers(5, 30)))
    return np.clip(4 * (lumps - rng.uniform(0, 1)), 0, 1)


def _stripes(rng: np.random.Generator, height: int, width: int) -> Field:
    stripes = _wave(height, width, rng.uniform(3, 20), rng.uniform(0, np.pi), rng.uniform(0, 7))
    return np.clip(0.5 + rng.uniform(0.5, 3) * stripes, 0, 1)


def _plaid(rng: np.random.Generator, height: int, width: int) -> Field:
    return (_stripes(rng, height, width) + _stripes(rng, height, width)) / 2


_WEAVES = (_plain, _plain, _pleats, _pleats, _mottle, _mottle, _blotches, _stripes, _plaid)
