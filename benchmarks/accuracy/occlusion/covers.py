"""The occluders that the detector is tested on. It trains on none of these textures."""

import functools
import string

import cv2
import numpy as np
from sklearn.datasets import load_sample_image

from bitface.faces.occlusion import occlude

PARTS = {"Lower half": (0, 0.5, 1, 1), "Eyes": (0, 0.16, 1, 0.44)}  # In the course's frame.

photograph = functools.cache(load_sample_image)


def noise(rng, height, width):
    return rng.integers(0, 256, (height, width))


def checks(rng, height, width):
    y, x = np.mgrid[:height, :width] // rng.integers(width // 16, width // 6)
    return np.where((x + y) % 2, rng.uniform(0, 100), rng.uniform(150, 255))


def cells(rng, height, width):
    y, x = np.mgrid[:height, :width]
    seeds = rng.random((60, 1, 1)) * width + 1j * rng.random((60, 1, 1)) * height
    return rng.integers(0, 256, (60, 3))[np.abs(x + 1j * y - seeds).argmin(axis=0)]


def temple(rng, height, width):
    return _crop(photograph("china.jpg"), rng, height, width)


def flower(rng, height, width):
    return _crop(photograph("flower.jpg"), rng, height, width)


def rings(rng, height, width):
    y, x = np.mgrid[:height, :width] / width
    return 128 + 100 * np.sin(rng.uniform(25, 80) * np.hypot(x - rng.random(), y - rng.random()))


def lettering(rng, height, width):
    paper, ink = rng.permutation([rng.uniform(0, 80), rng.uniform(170, 255)])
    page = np.full((200, 200), paper, np.uint8)
    for line in range(24, 224, 26):
        words = "".join(rng.choice(list(string.ascii_letters), 16))
        cv2.putText(page, words, (0, line), cv2.FONT_HERSHEY_SIMPLEX, 0.9, ink, 2)
    return cv2.resize(page, (width, height), interpolation=cv2.INTER_AREA)


TEXTURES = (noise, checks, cells, temple, flower, rings, lettering)


def any_texture(rng, height, width):
    return TEXTURES[rng.integers(len(TEXTURES))](rng, height, width)


def covered(faces, kind, seed=0, texture=any_texture):
    return occlude(faces, kind, seed, texture=texture)


def boxes_hiding(share):
    """The bottom, the top, one side, a band across the middle, and the centre."""
    band, margin = (1 - share) / 2, (1 - share**0.5) / 2
    sides = [(0, 1 - share, 1, 1), (0, 0, 1, share), (0, 0, share, 1), (0, band, 1, 1 - band)]
    return [*sides, (margin, margin, 1 - margin, 1 - margin)]


def _crop(image, rng, height, width):
    side = rng.integers(100, 300)
    top, left = rng.integers(np.subtract(image.shape[:2], side))
    crop = image[top : top + side, left : left + side]
    return cv2.resize(crop, (width, height), interpolation=cv2.INTER_AREA)
