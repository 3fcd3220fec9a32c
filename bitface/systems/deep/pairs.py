"""What corrections learn from: embeddings of one face, clean and with an occluder drawn on."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import tracked
from bitface.faces import Faces
from bitface.faces.occlusion.layout import find_layout
from bitface.faces.occlusion.occluders import draw_occluder
from bitface.faces.occlusion.training import random_shape
from bitface.faces.pixels import Pixels, fit_within
from bitface.systems.deep.crops import first_looks, framed_masks, hidden_blocks, second_looks
from bitface.systems.deep.network import Network, Vectors
from bitface.systems.vectors import unit_rows

# Each face gets these occluders in turn. Different faces start at different ones.
OCCLUDERS = (
    "mask", "blindfold", "side", "sunglasses", "mask", "band",
    "blindfold", "scarf", "side", "mask", "block", "blindfold", "centre", "side", "centre",
)  # fmt: skip
LARGEST_SIDE = 224  # Occluders take long to draw on large images, and the network sees no more.


@dataclass(frozen=True)
class Pairs:
    """All but `mean_face` have a row for each pair."""

    clean: Vectors
    occluded: Vectors
    hidden: Vectors  # The share of each block that was hidden.
    people: NDArray[np.intp]  # Numbered from 0.
    mean_face: Pixels

    @classmethod
    def draw(
        cls, network: Network, faces: Faces, framing: str, rounds: int, painted: bool = False
    ) -> Self:
        """From clean faces. Each round occludes each of them. `painted` hides the occluder too."""
        images = [fit_within(image, LARGEST_SIDE) for image in faces.images]
        faces = Faces(images, faces.labels, framing=framing)
        crops, layout = first_looks(faces, framing), find_layout(faces)
        mean_face = np.rint(crops.mean(axis=0)).astype(np.uint8)
        rng, occluded, hidden = np.random.default_rng(0), [], []
        for turn in tracked(range(rounds), "Learning what occlusion does"):
            drawn, masks = [], []
            for row, image in enumerate(images):
                shape = random_shape(OCCLUDERS[(row + turn) % len(OCCLUDERS)], layout, rng)
                picture, occluder = draw_occluder(image, shape, layout, rng)
                drawn.append(picture)
                masks.append(~occluder)
            wearing = Faces(drawn, faces.labels, masks, framing=framing)
            visible = framed_masks(wearing, framing)
            first = network.directions(first_looks(wearing, framing, painted))
            again = second_looks(wearing, framing, visible, None if painted else mean_face)
            occluded.append(unit_rows(first + network.directions(again)))
            hidden.append(hidden_blocks(visible))
        clean = np.tile(network.directions(crops), (rounds, 1))
        people = np.tile(faces.subject_ids(), rounds)
        return cls(clean, np.concatenate(occluded), np.concatenate(hidden), people, mean_face)

    @property
    def kept(self) -> Vectors:
        """The cosine between the two embeddings."""
        return np.vecdot(self.clean, self.occluded)

    @property
    def corruption(self) -> Vectors:
        """The part of the occluded face's embedding that is not the clean one's."""
        return self.occluded - self.kept[:, None] * self.clean
