"""The patterns as a bit template: each bit compares a Gabor magnitude with a neighbour's."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces
from bitface.systems.lgbp.maps import gabor_maps
from bitface.templates import Templates, pack

# The other four of a pattern's eight comparisons are these, seen from the neighbour.
NEIGHBOURS = ((0, 1), (1, 1), (1, 0), (1, -1))
LEAST_SHARE = 0.25  # Matching's default overlap: a face with less scores 1.0, and needs no tosses.


def features(faces: Faces) -> tuple[NDArray[np.float32], NDArray[np.bool_] | None]:
    """For each bit, the neighbour's contrast with the centre, from −1 to 1, and its validity."""
    maps = gabor_maps(faces, stride=2)
    centres = maps.magnitudes[..., ::2, ::2]
    around = np.stack([maps.neighbours(*step)[..., ::2, ::2] for step in NEIGHBOURS], axis=1)
    contrasts = (around - centres[:, None]) / (around + centres[:, None])
    if maps.valid is None:
        return contrasts.reshape(len(faces), -1), None
    valid = np.tile(maps.valid[..., ::2, ::2].reshape(len(faces), -1), len(NEIGHBOURS))
    return contrasts.reshape(len(faces), -1), valid


def codes(centred: NDArray[np.float32], valid: NDArray[np.bool_] | None) -> Templates:
    """The signs. Half of the hidden bits are masked, and the other half become coin tosses.

    Over a share f of the bits, strangers' distances spread 1/√f times as wide, and more of them
    pass a threshold. The tosses pull a distance towards 0.5 by 2f / (1 + f), which is at most √f.
    They sit in the template, so that every matcher applies them.
    """
    bits = centred > 0
    if valid is None:
        return pack(bits)
    bits &= valid
    valid = valid.copy()
    n_bits = bits.shape[1]
    tossable = np.arange(n_bits) < n_bits // 2
    shares = valid.mean(axis=1)
    for row in np.flatnonzero((shares >= LEAST_SHARE) & (shares < 1)):
        tossed = tossable & ~valid[row]
        bits[row] |= _tosses(bits[row]) & tossed
        valid[row] |= tossed
    return pack(bits, valid)


def _tosses(bits: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Seeded by the visible bits: the same for one image, and unrelated between two."""
    stream = hashlib.shake_128(np.packbits(bits).tobytes()).digest(len(bits) // 8)
    return np.unpackbits(np.frombuffer(stream, np.uint8)).view(bool)
