"""The mask dictionary: what hiding each set of blocks does to an embedding.

After Song et al., "Occlusion Robust Face Recognition Based on Mask Learning with Pairwise
Differential Siamese Network" (2019). Each entry comes from one face, clean and with blocks hidden.
docs/deep.md says where this departs from the paper.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, as_faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.occlusion import occlude
from bitface.faces.pixels import Pixels
from bitface.faces.sample import sample_folder
from bitface.progress import progress
from bitface.systems.deep.framing import blanked
from bitface.systems.deep.network import Vectors
from bitface.systems.vectors import unit_rows

SFACE_FILE = Path(__file__).with_name("sface_dictionary.npz")

BLOCKS = 7  # Along each side of the frame.
WORN = ("mask", "scarf", "mask", "sunglasses")
# The share of the entries, those most like a face's mask, that say what it corrupts.
NEAREST_SHARE = 1 / 16
# A direction that holds this share of a hidden face's energy keeps half its weight.
HALF_WEIGHT_ENERGY = 0.01
LEVELS = 127


@dataclass(frozen=True)
class MaskDictionary:
    """A row for each pair of a clean face and a hidden one, in 8 bits a number."""

    hidden: NDArray[np.int8]  # The share of each block that was hidden.
    kept: NDArray[np.int8]  # The cosine between the two embeddings.
    corruption: NDArray[np.int8]  # The part of the hidden face's embedding that is not the clean's.

    @classmethod
    def learn(cls, embed: Callable[[Pixels], Vectors], rounds: int) -> Self:
        """From the bundled sample: each round hides a part of each face. `embed` gives units."""
        random = np.random.RandomState(0)
        crops = _varied_sample(random)
        faces = Faces(crops, range(len(crops)), framing="aligned")
        clean, entries = embed(crops), []
        with progress("Learning the mask dictionary", rounds) as advance:
            for turn in range(rounds):
                if turn % 3:
                    visible = np.array([_without_boxes(random) for _ in crops])
                else:
                    visible = np.array(occlude(faces, WORN[turn // 3 % len(WORN)], turn).masks)
                covered = embed(blanked(crops, visible))
                kept = np.vecdot(clean, covered)
                entries.append((_hidden_blocks(visible), kept, covered - kept[:, None] * clean))
                advance(1)
        columns = map(np.concatenate, zip(*entries, strict=True))
        return cls(*(np.rint(column * LEVELS).astype(np.int8) for column in columns))

    def discard(self, vector: Vectors, visible: NDArray[np.bool_]) -> tuple[Vectors, float]:
        """A face's embedding less what its mask corrupts, and how much of a face that leaves."""
        gaps = self.hidden - np.rint(_hidden_blocks(visible[None]) * LEVELS)
        order = np.argsort(np.vecdot(gaps, gaps), kind="stable")
        nearest = order[: round(len(order) * NEAREST_SHARE)]
        corruption = self.corruption[nearest] / LEVELS
        energy = corruption.T @ corruption / len(nearest)
        cleaned = np.linalg.inv(np.eye(len(vector)) + energy / HALF_WEIGHT_ENERGY) @ vector
        return unit_rows(cleaned[None])[0], max(self.kept[nearest].mean() / LEVELS, 0.0)


@functools.cache
def sface_dictionary() -> MaskDictionary:
    """What `python -m benchmarks.deep.dictionary` learned."""
    with np.load(SFACE_FILE) as arrays:
        return MaskDictionary(**arrays)


def _hidden_blocks(visible: NDArray[np.bool_]) -> Vectors:
    blocks = visible.reshape(-1, BLOCKS, SIDE // BLOCKS, BLOCKS, SIDE // BLOCKS)
    return 1 - blocks.mean(axis=(2, 4)).reshape(len(visible), -1)


def _varied_sample(random: np.random.RandomState) -> Pixels:
    """The sample and its mirror image, each face a little turned, scaled, relit and tinted."""
    aligned = np.array(list(as_faces(sample_folder(), detect="yunet").images))
    varied = []
    for crop in np.concatenate([aligned, aligned[:, :, ::-1]]):
        turn = cv2.getRotationMatrix2D((56, 60), random.normal(0, 3), random.normal(1, 0.03))
        levels = cv2.warpAffine(crop, turn, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) / 255
        tint = 1 + random.uniform(0.3, 1.3) * np.array([0.2, -0.04, -0.18])
        varied.append(levels ** random.lognormal(0, 0.25) * tint)
    return np.rint(np.clip(varied, 0, 1) * 255).astype(np.uint8)


def _without_boxes(random: np.random.RandomState) -> NDArray[np.bool_]:
    """One box or two, most of which span the frame."""
    visible = np.ones((SIDE, SIDE), bool)
    for _ in range(1 + (random.rand() < 0.25)):
        centre, reach = random.uniform(0, SIDE, 2), random.uniform(8, SIDE / 2, 2)
        if random.rand() < 0.6:
            reach[random.randint(2)] = SIDE
        (top, left), (bottom, right) = np.clip([centre - reach, centre + reach], 0, SIDE).astype(
            int
        )
        visible[top:bottom, left:right] = False
    return visible
