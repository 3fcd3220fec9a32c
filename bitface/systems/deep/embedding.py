"""The network's embedding of each face, corrected for its hidden parts."""

from dataclasses import dataclass

import numpy as np

from bitface.faces import Faces
from bitface.faces.pixels import Pixels
from bitface.systems.base import Arrays
from bitface.systems.deep.correction import corrected, sample_correction
from bitface.systems.deep.crops import first_looks, framed_masks, hidden_blocks, second_looks
from bitface.systems.deep.network import Network, Vectors
from bitface.systems.vectors import unit_rows

# With less of a face than this, there is nothing to match.
LEAST_SHARE = 0.15
# With less than this hidden, as by most false alarms, a correction does more harm than good.
NEGLIGIBLE_SHARE = 0.15


@dataclass(frozen=True)
class Embeddings:
    """For each face: the crop that the network first ran on, and its unit vector.

    `kept` estimates how much of the face's identity a vector holds: 1 with nothing hidden.
    `lengths` are those of the network's raw outputs.
    """

    crops: Pixels
    vectors: Vectors
    kept: Vectors
    visible_share: Vectors
    lengths: Vectors


def embed(
    faces: Faces, framing: str, network: Network, method: str, correction: Arrays | None
) -> Embeddings:
    """Without a correction, hidden faces take the one that `method` learned from the sample."""
    crops = first_looks(faces, framing, painted=method == "dictionary")
    raw, kept = network.embed(crops), np.ones(len(faces))
    vectors, lengths = network.normalised(raw), np.linalg.norm(raw, axis=1)
    if faces.masks is None:
        return Embeddings(crops, vectors, kept, np.ones(len(faces)), lengths)
    visible = framed_masks(faces, framing)
    hidden = hidden_blocks(visible)
    negligible = 0 if method == "dictionary" else NEGLIGIBLE_SHARE
    if (rows := np.flatnonzero(hidden.mean(axis=1) > negligible)).size:
        correction = correction or sample_correction(method, network, framing)
        again = second_looks(faces[rows], framing, visible[rows], correction.get("mean_face"))
        twice = unit_rows(vectors[rows] + network.directions(again))
        for row, vector in zip(rows, twice, strict=True):
            vectors[row], kept[row] = corrected(method, correction, vector, hidden[row])
    visible_share = 1 - hidden.mean(axis=1)
    kept[visible_share < LEAST_SHARE] = 0
    return Embeddings(crops, vectors, kept, visible_share, lengths)
