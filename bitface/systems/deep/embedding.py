"""The network's embedding of each face, with the hidden parts left out."""

from dataclasses import dataclass

import cv2
import numpy as np

from bitface.faces import Faces
from bitface.faces.pixels import Pixels
from bitface.systems.deep.crops import (
    EYES,
    MOUTH_CORNERS,
    all_hidden,
    filled,
    framed_crops,
    framed_masks,
    hidden_blocks,
)
from bitface.systems.deep.dictionary import MaskDictionary, sample_dictionary
from bitface.systems.deep.network import Network, Vectors
from bitface.systems.vectors import unit_rows

# With less of a face than this, there is nothing to match.
LEAST_SHARE = 0.15
# YuNet guesses a hidden mouth too high, which enlarges the crop. The second look shrinks it by
# this much, so that the right size mostly lies between the two looks.
MOUTHLESS_ZOOM = 0.88


@dataclass(frozen=True)
class Embeddings:
    """The crops that the network ran on, and their unit vectors.

    `kept` says how much of the whole face's vector each is likely to hold: 1 with nothing hidden.
    """

    crops: Pixels
    vectors: Vectors
    kept: Vectors


def embed(
    faces: Faces, framing: str, network: Network, dictionary: MaskDictionary | None = None
) -> Embeddings:
    """Without a dictionary, hidden faces take that of the bundled sample."""
    crops, kept = framed_crops(faces, framing), np.ones(len(faces))
    if faces.masks is None:
        return Embeddings(crops, network.directions(crops), kept)
    visible = framed_masks(faces, framing)
    crops, hidden = filled(crops, visible), hidden_blocks(visible)
    vectors = network.directions(crops)
    if (rows := np.flatnonzero(hidden.any(axis=1))).size:
        dictionary = dictionary or sample_dictionary(network, framing)
        # With so little to go on, a second look in the mirror is worth its time.
        mirrored = crops[rows, :, ::-1]
        if faces.framing == "yunet":
            for at in np.flatnonzero(all_hidden(visible[rows], MOUTH_CORNERS)):
                mirrored[at] = _from_further_off(mirrored[at])
        twice = unit_rows(vectors[rows] + network.directions(mirrored))
        for row, vector in zip(rows, twice, strict=True):
            vectors[row], kept[row] = dictionary.discard(vector, hidden[row])
    kept[1 - hidden.mean(axis=1) < LEAST_SHARE] = 0
    return Embeddings(crops, vectors, kept)


def _from_further_off(crop: Pixels) -> Pixels:
    zoom = cv2.getRotationMatrix2D(EYES.mean(axis=0), 0, MOUTHLESS_ZOOM)
    return cv2.warpAffine(crop, zoom, crop.shape[:2], borderMode=cv2.BORDER_REPLICATE)
