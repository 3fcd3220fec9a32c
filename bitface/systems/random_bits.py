"""Random bits for partly hidden faces, which keep the false match rate down.

Over a share f of the bits, strangers' distances spread 1/√f times as wide, and more of them pass a
threshold. So some hidden bits are not masked, but become random bits, which pull every distance
towards 0.5. They are stored in the template, so every search applies them.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from bitface.templates import Templates, pack

Bits = NDArray[np.bool_]

LEAST_SHARE = 0.25  # The default `min_overlap`. A face with fewer valid bits scores 1.0 anyway.


def pack_with_random_bits(
    bits: Bits, valid: Bits, random: Bits, fingerprint: str | None = None
) -> Templates:
    """Packs rows of bits. A hidden bit becomes random where `random`, and is else masked."""
    bits, valid = bits & valid, valid.copy()
    shares = valid.mean(axis=1)
    for row in np.flatnonzero((shares >= LEAST_SHARE) & (shares < 1)):
        drawn = random & ~valid[row]
        bits[row] |= _random_bits(bits[row]) & drawn
        valid[row] |= drawn
    return pack(bits, valid, fingerprint=fingerprint)


def random_signs(crop: NDArray[np.uint8], share: float, bits: int) -> NDArray[np.int8]:
    """1 or −1 for a share of the bits, and else 0. The same for one crop, unrelated between two."""
    draws = np.frombuffer(hashlib.shake_128(crop.tobytes()).digest(2 * bits), "<u2")
    return np.where(draws < share * 2**16, np.where(draws & 1, 1, -1), 0).astype(np.int8)


def _random_bits(bits: Bits) -> Bits:
    """Seeded by the visible bits: the same for one image, and unrelated between two."""
    seed = np.packbits(bits).tobytes()
    stream = np.frombuffer(hashlib.shake_128(seed).digest(len(seed)), np.uint8)
    return np.unpackbits(stream, count=len(bits)).view(bool)
