"""Ways to make a photograph poor. Each takes and gives grey or RGB pixels of one size."""

from typing import NamedTuple

import cv2
import numpy as np

from bitface import Faces, detect_faces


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


class Glasses(NamedTuple):
    """Sizes are in gaps between the eyes. A lens is |x|ᵖ + |y|ᵖ < 1, where p is `squareness`."""

    half_width: float
    half_height: float
    drop: float
    squareness: float
    top: tuple
    bottom: tuple
    opacity: float
    frame: tuple = (20, 20, 20)


# The package's unrecognisable templates are made from the first kinds, and never see the last.
FITTED_GLASSES = {
    "round": Glasses(0.44, 0.35, 0.05, 2, (15, 15, 18), (15, 15, 18), 1),
    "square": Glasses(0.46, 0.30, 0.05, 5, (30, 22, 18), (30, 22, 18), 0.9),
    "wrap-round": Glasses(0.68, 0.26, 0, 4, (8, 8, 8), (8, 8, 8), 1),
    "tinted": Glasses(0.45, 0.42, 0.12, 2.5, (40, 20, 10), (150, 100, 60), 0.75),
    "mirrored": Glasses(0.45, 0.36, 0.08, 2.5, (30, 70, 200), (190, 230, 255), 1),
    "large, red frame": Glasses(0.5, 0.48, 0.1, 3, (25, 5, 40), (90, 50, 90), 0.9, (190, 20, 30)),
}
UNSEEN_GLASSES = {
    "small, green": Glasses(0.3, 0.28, 0.02, 2, (10, 50, 25), (10, 50, 25), 0.9, (200, 170, 60)),
}


def in_sunglasses(image, eyes, glasses):
    """Always gives RGB. `eyes` are two (x, y) points."""
    image = np.dstack([image] * 3) if image.ndim == 2 else image
    left, right = (complex(*eye) for eye in eyes)
    rows, columns = np.indices(image.shape[:2])
    place = (columns + 1j * rows - (left + right) / 2) / (right - left)
    across = (abs(place.real) - 0.5) / glasses.half_width
    down = (place.imag - glasses.drop) / glasses.half_height
    radius = np.linalg.norm([across, down], glasses.squareness, axis=0)
    lower = ((down + 1) / 2).clip(0, 1)[..., None]
    tint = (1 - lower) * glasses.top + lower * glasses.bottom
    drawn = image + glasses.opacity * (radius < 1)[..., None] * (tint - image)
    arms = (abs(place.imag + 0.08) < 0.03) & (radius > 1) & (abs(place.real) < 1.1)
    drawn[arms | (abs(radius - 1) < 0.07)] = glasses.frame
    return drawn.astype(np.uint8)


def eyes_of(faces):
    """By row, for the photographs in which a face is found."""
    found = enumerate(map(detect_faces, faces.images))
    return {row: one[0].landmarks[:2] for row, one in found if one}


def everyone_in_sunglasses(faces, eyes, glasses):
    """Drawn on the photographs, so that the detector must then cope with them too."""
    drawn = [in_sunglasses(faces.images[row], pair, glasses) for row, pair in eyes.items()]
    return Faces(drawn, [faces.labels[row] for row in eyes])
