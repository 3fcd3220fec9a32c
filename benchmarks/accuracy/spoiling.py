"""Ways to make a photograph poor. Each takes and gives grey or RGB pixels of one size."""

import cv2
import numpy as np


def blurred(image, sigma):
    return cv2.GaussianBlur(image, (0, 0), sigma)


def shaken(image, length):
    return cv2.blur(image, (length, 1))


def darkened(image, exposure, noise=0):
    grain = np.random.default_rng(int(image.sum())).normal(0, noise, image.shape[:2])
    return (image.T * exposure + grain.T).T.round().clip(0, 255).astype(np.uint8)


def lit_from_the_side(image):
    light = 0.02 + 0.8 * np.linspace(-1, 1, image.shape[1]).clip(0) ** 2
    return (image.T * light[:, None]).T.astype(np.uint8)


def shrunk(image, width):
    height = width * image.shape[0] // image.shape[1]
    small = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
    return cv2.resize(small, image.shape[1::-1])


def turned(image, quarters):
    return np.rot90(image, quarters).copy()
