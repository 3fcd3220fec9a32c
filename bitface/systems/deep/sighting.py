"""What the network sees of each face, once the hidden parts are left out."""

import functools
from dataclasses import dataclass

import numpy as np

from bitface.faces import Faces
from bitface.faces.pixels import Pixels
from bitface.systems.deep.dictionary import MaskDictionary, sface_dictionary
from bitface.systems.deep.framing import blanked, face_shares, framed_crops, framed_masks
from bitface.systems.deep.network import Network, SFace, Vectors

# With less of a face than this, there is nothing to match.
LEAST_SHARE = 0.15
# Each round runs the network on 216 faces.
RUN_TIME_ROUNDS = 6


@dataclass(frozen=True)
class Sighting:
    """The crops that the network ran on, their unit vectors, and the trust in each, from 0 to 1.

    Faces that are hidden alike look alike. Scaling each side's similarities by its trust keeps
    their impostors below a threshold that was set on clean faces.
    """

    crops: Pixels
    vectors: Vectors
    trust: Vectors


def see(faces: Faces, framing: str, network: Network) -> Sighting:
    crops, trust = framed_crops(faces, framing), np.ones(len(faces))
    if faces.masks is None:
        return Sighting(crops, network.directions(crops), trust)
    visible = framed_masks(faces, framing)
    crops = blanked(crops, visible)
    vectors = network.directions(crops)
    for row in np.flatnonzero(~visible.all(axis=(1, 2))):
        vectors[row], kept = _dictionary(network).discard(vectors[row], visible[row])
        trust[row] = np.sqrt(kept)
    trust[face_shares(visible) < LEAST_SHARE] = 0
    return Sighting(crops, vectors, trust)


@functools.lru_cache(maxsize=4)
def _dictionary(network: Network) -> MaskDictionary:
    if isinstance(network, SFace):
        return sface_dictionary()
    return MaskDictionary.learn(network.directions, RUN_TIME_ROUNDS)
