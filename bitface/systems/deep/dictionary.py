"""The mask dictionary: what hiding each set of blocks does to an embedding.

After Song et al., "Occlusion Robust Face Recognition Based on Mask Learning with Pairwise
Differential Siamese Network" (2019). Each entry comes from one face, clean and with blocks hidden.
docs/reference/methods.md says where this departs from the paper.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import progress
from bitface.faces import Faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.occlusion import occlude
from bitface.systems.deep.crops import filled, framed_crops, framed_masks, hidden_blocks
from bitface.systems.deep.network import Network, Vectors
from bitface.systems.deep.pairs import Pairs
from bitface.systems.vectors import unit_rows

LEVELS = 127
WORN = ("mask", "sunglasses", "mask", "scarf")
# The share of the entries, those most like a face's mask, that say what it corrupts.
NEAREST_SHARE = 1 / 16
# In `discard`, a direction that holds this share of a hidden face's energy keeps half its weight.
HALF_WEIGHT_ENERGY = 0.01
# The same in `filter`, where two looks have averaged some of that energy away.
FILTER_HALF_WEIGHT_ENERGY = 1 / 150


@dataclass(frozen=True)
class MaskDictionary:
    """A row for each pair of a clean face and a hidden one, in 8 bits a number."""

    hidden: NDArray[np.int8]  # The share of each block that was hidden.
    kept: NDArray[np.int8]  # The cosine between the two embeddings.
    corruption: NDArray[np.int8]  # The part of the hidden face's embedding that is not the clean's.

    @classmethod
    def of_pairs(cls, pairs: Pairs) -> Self:
        return cls._rounded(pairs.hidden, pairs.kept, pairs.corruption)

    @classmethod
    def learn(cls, network: Network, faces: Faces, framing: str, rounds: int) -> Self:
        """From clean faces, by one look. Each round paints over a part of each of them."""
        random, faces = np.random.RandomState(0), faces.with_masks(None)
        crops = framed_crops(faces, framing)
        clean, entries = network.directions(crops), []
        with progress("Learning the mask dictionary", rounds) as advance:
            for turn in range(rounds):
                if turn % 3:
                    masked = faces.with_masks([_without_boxes(random) for _ in crops])
                else:
                    masked = occlude(faces, WORN[turn // 3 % len(WORN)], turn)
                visible = framed_masks(masked, framing)
                covered = network.directions(filled(crops, visible))
                kept = np.vecdot(clean, covered)
                entries.append((hidden_blocks(visible), kept, covered - kept[:, None] * clean))
                advance(1)
        return cls._rounded(*map(np.concatenate, zip(*entries, strict=True)))

    @classmethod
    def _rounded(cls, *columns: Vectors) -> Self:
        return cls(*(np.rint(column * LEVELS).astype(np.int8) for column in columns))

    def discard(self, vector: Vectors, hidden: Vectors) -> tuple[Vectors, float]:
        """An embedding less what these hidden blocks corrupt, and how much of a face they leave."""
        nearest = self._nearest(hidden, NEAREST_SHARE)
        corruption = self.corruption[nearest] / LEVELS
        energy = corruption.T @ corruption / len(nearest)
        cleaned = np.linalg.inv(np.eye(len(vector)) + energy / HALF_WEIGHT_ENERGY) @ vector
        return unit_rows(cleaned[None])[0], max(self.kept[nearest].mean() / LEVELS, 0.0)

    def filter(self, vector: Vectors, hidden: Vectors) -> tuple[Vectors, float]:
        """The same by a Wiener filter from more entries, of which the nearest count most."""
        nearest = self._nearest(hidden, 4 * NEAREST_SHARE)
        weights = np.exp(np.linspace(0, -4, len(nearest)))
        weights /= weights.sum()
        corruption = self.corruption[nearest] * (np.sqrt(weights)[:, None] / LEVELS)
        damping = np.eye(len(vector)) + corruption.T @ corruption / FILTER_HALF_WEIGHT_ENERGY
        cleaned = np.linalg.solve(damping, vector).astype(np.float64)
        return unit_rows(cleaned[None])[0], max(float(self.kept[nearest] @ weights) / LEVELS, 0.0)

    def _nearest(self, hidden: Vectors, share: float) -> NDArray[np.intp]:
        gaps = self.hidden - np.rint(hidden * LEVELS)
        return np.argsort(np.vecdot(gaps, gaps), kind="stable")[: round(len(gaps) * share)]


def _without_boxes(random: np.random.RandomState) -> NDArray[np.bool_]:
    """One box or two, most of which span the image."""
    visible = np.ones((SIDE, SIDE), bool)
    for _ in range(1 + (random.rand() < 0.25)):
        centre, reach = random.uniform(0, SIDE, 2), random.uniform(8, SIDE / 2, 2)
        if random.rand() < 0.6:
            reach[random.randint(2)] = SIDE
        corners = np.clip([centre - reach, centre + reach], 0, SIDE)
        (top, left), (bottom, right) = corners.astype(int)
        visible[top:bottom, left:right] = False
    return visible
