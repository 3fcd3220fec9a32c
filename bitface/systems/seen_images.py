"""Recognises a system's training images, even if they were resized, mirrored or saved again."""

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces
from bitface.faces.pixels import resize, to_grey
from bitface.matching import nearest

HASH_BYTES = 32
_SIDE, _FREQUENCIES = 32, 16
_COPY_BITS = 32  # Of 256 bits. Copies mostly differ in under 15, and two people in over 35.


def image_hashes(faces: Faces) -> NDArray[np.uint8]:
    """A perceptual hash of each image: the signs of its lowest frequencies."""
    hashes = np.empty((len(faces), HASH_BYTES), np.uint8)
    for row, image in enumerate(faces.images):
        spectrum = cv2.dct(resize(to_grey(image), (_SIDE, _SIDE)).astype(np.float32))
        hashes[row] = np.packbits(spectrum[:_FREQUENCIES, :_FREQUENCIES] > 0)
    return hashes


def are_among(faces: Faces, hashes: bytes) -> NDArray[np.bool_]:
    known = np.frombuffer(hashes, np.uint8).reshape(-1, HASH_BYTES)
    known = np.vstack([known, known ^ 0b01010101])  # A mirror flips the odd frequencies' signs.
    return np.any(nearest(image_hashes(faces), known, k=1)[0] <= _COPY_BITS, axis=1)
