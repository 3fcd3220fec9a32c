"""The mask dictionary: what hiding each set of blocks does to an embedding.

After Song et al., "Occlusion Robust Face Recognition Based on Mask Learning with Pairwise
Differential Siamese Network" (2019). Each entry comes from one face, clean and with blocks hidden.
docs/reference/methods.md says where this departs from the paper.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bitface.systems.deep.network import Vectors
from bitface.systems.deep.pairs import Pairs
from bitface.systems.vectors import unit_rows

LEVELS = 127
# Use this share of the entries: those whose hidden blocks are most like the face's.
NEAREST_SHARE = 1 / 16
# In `discard`, a direction that holds this share of a hidden face's energy keeps half its weight.
HALF_WEIGHT_ENERGY = 0.01
# The same for `filter`, where the mean of two views has already removed some of that energy.
FILTER_HALF_WEIGHT_ENERGY = 1 / 150


@dataclass(frozen=True)
class MaskDictionary:
    """A row for each pair of a clean face and a hidden one, in 8 bits a number."""

    hidden: NDArray[np.int8]  # The share of each block that was hidden.
    kept: NDArray[np.int8]  # The cosine between the two embeddings.
    corruption: NDArray[np.int8]  # The part of the hidden face's embedding that is not the clean's.

    @classmethod
    def of_pairs(cls, pairs: Pairs) -> Self:
        columns = pairs.hidden, pairs.kept, pairs.corruption
        return cls(*(np.rint(column * LEVELS).astype(np.int8) for column in columns))

    def discard(self, vector: Vectors, hidden: Vectors) -> tuple[Vectors, float]:
        """Remove what these hidden blocks corrupt. Also return how much of the face is left."""
        return self._damped(vector, hidden, NEAREST_SHARE, 0, HALF_WEIGHT_ENERGY)

    def filter(self, vector: Vectors, hidden: Vectors) -> tuple[Vectors, float]:
        """Like `discard`, but by a Wiener filter from more entries. The nearest count most."""
        return self._damped(vector, hidden, 4 * NEAREST_SHARE, 4, FILTER_HALF_WEIGHT_ENERGY)

    def _damped(
        self, vector: Vectors, hidden: Vectors, share: float, decay: float, half_weight: float
    ) -> tuple[Vectors, float]:
        gaps = self.hidden - np.rint(hidden * LEVELS)
        nearest = np.argsort(np.vecdot(gaps, gaps), kind="stable")[: round(len(gaps) * share)]
        weights = np.exp(np.linspace(0, -decay, len(nearest)))
        weights /= weights.sum()
        corruption = self.corruption[nearest] * (np.sqrt(weights)[:, None] / LEVELS)
        damping = np.eye(len(vector)) + corruption.T @ corruption / half_weight
        cleaned = np.linalg.solve(damping, vector).astype(np.float64)
        return unit_rows(cleaned[None])[0], max(float(self.kept[nearest] @ weights) / LEVELS, 0.0)
