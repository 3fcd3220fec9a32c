"""The mask dictionary: what hiding each set of blocks does to an embedding.

After Song et al., "Occlusion Robust Face Recognition Based on Mask Learning with Pairwise
Differential Siamese Network" (2019). Each entry comes from one face, clean and with blocks hidden.
docs/deep.md says where this departs from the paper.
"""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, as_faces, sample_folder
from bitface.faces.detection.alignment import SIDE
from bitface.faces.occlusion import occlude
from bitface.faces.pixels import to_grey
from bitface.progress import progress
from bitface.systems.deep.crops import (
    FACE_COLUMNS,
    FACE_ROWS,
    FRAMINGS,
    filled,
    framed_crops,
    framed_masks,
    hidden_blocks,
)
from bitface.systems.deep.network import Network, SFace, Vectors
from bitface.systems.vectors import unit_rows

SFACE_FILES = {name: Path(__file__).with_name(f"sface_{name}.npz") for name in FRAMINGS}

WORN = ("mask", "sunglasses", "mask", "scarf")
# The share of the entries, those most like a face's mask, that say what it corrupts.
NEAREST_SHARE = 1 / 16
# A direction that holds this share of a hidden face's energy keeps half its weight.
HALF_WEIGHT_ENERGY = 0.01
LEVELS = 127
# For a user's own network. Each round runs it on 216 faces.
RUN_TIME_ROUNDS = 6


@dataclass(frozen=True)
class MaskDictionary:
    """A row for each pair of a clean face and a hidden one, in 8 bits a number."""

    hidden: NDArray[np.int8]  # The share of each block that was hidden.
    kept: NDArray[np.int8]  # The cosine between the two embeddings.
    corruption: NDArray[np.int8]  # The part of the hidden face's embedding that is not the clean's.

    @classmethod
    def learn(cls, network: Network, faces: Faces, framing: str, rounds: int) -> Self:
        """From clean faces. Each round hides a part of each of them."""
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
        columns = map(np.concatenate, zip(*entries, strict=True))
        return cls(*(np.rint(column * LEVELS).astype(np.int8) for column in columns))

    def discard(self, vector: Vectors, hidden: Vectors) -> tuple[Vectors, float]:
        """An embedding less what these hidden blocks corrupt, and how much of a face they leave."""
        gaps = self.hidden - np.rint(hidden * LEVELS)
        order = np.argsort(np.vecdot(gaps, gaps), kind="stable")
        nearest = order[: round(len(order) * NEAREST_SHARE)]
        corruption = self.corruption[nearest] / LEVELS
        energy = corruption.T @ corruption / len(nearest)
        cleaned = np.linalg.inv(np.eye(len(vector)) + energy / HALF_WEIGHT_ENERGY) @ vector
        return unit_rows(cleaned[None])[0], max(self.kept[nearest].mean() / LEVELS, 0.0)


@functools.lru_cache(maxsize=4)
def sample_dictionary(network: Network, framing: str) -> MaskDictionary:
    """From the bundled sample. SFace's is what benchmarks.accuracy.deep.dictionary learned."""
    if not isinstance(network, SFace):
        return MaskDictionary.learn(network, varied_sample(framing), framing, RUN_TIME_ROUNDS)
    with np.load(SFACE_FILES[framing]) as arrays:
        return MaskDictionary(**arrays)


def varied_sample(framing: str) -> Faces:
    """The sample and its mirror image, each face a little turned, scaled, relit and tinted."""
    random = np.random.RandomState(1)
    aligned = np.array(list(as_faces(sample_folder(), detect="yunet").images))
    varied = []
    for crop in np.concatenate([aligned, aligned[:, :, ::-1]]):
        turn = cv2.getRotationMatrix2D((56, 60), random.normal(0, 3), random.normal(1, 0.03))
        levels = cv2.warpAffine(crop, turn, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) / 255
        tint = 1 + random.uniform(0.3, 1.3) * np.array([0.2, -0.04, -0.18])
        varied.append(levels ** random.lognormal(0, 0.25) * tint)
    crops = np.rint(np.clip(varied, 0, 1) * 255).astype(np.uint8)
    if framing == "aligned":
        return Faces(crops, range(len(crops)), framing=framing)
    # Tight crops mostly come from research sets, which are grey and often equalised.
    tight = [to_grey(crop[FACE_ROWS, FACE_COLUMNS]) for crop in crops]
    tight[::2] = [cv2.equalizeHist(crop) for crop in tight[::2]]
    return Faces(tight, range(len(crops)), framing=framing)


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
