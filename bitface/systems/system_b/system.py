"""System_B: maps, alignment, whitening, signs."""

from dataclasses import dataclass

import numpy as np

from bitface.faces import Faces, grey_stack
from bitface.labels import number_labels
from bitface.systems.base import Arrays, BinarySystem
from bitface.systems.binariser import Binariser
from bitface.systems.system_b.alignment import GRID, aligned_cells, cells_at
from bitface.systems.system_b.maps import SIDE, Floats, centres, feature_maps
from bitface.systems.system_b.whitening import learn_people, stretch
from bitface.templates import Templates, pack

BLOCKS = 32


@dataclass(frozen=True, eq=False)
class SystemB(BinarySystem):
    """Texture that is aligned to the mean face and whitened. Works unfitted; better after `fit`."""

    bits: int = 8192
    seed: int = 0

    name = "B"
    title = "System_B"
    batch_size = 32
    parallel_batches = True

    def _learn(self, faces: Faces) -> Arrays:
        faces = faces[:1000]
        maps = np.concatenate([_maps(batch) for batch in faces.batches(self.batch_size)])
        target = cells_at(maps).mean(axis=0)
        cells = aligned_cells(maps, target)
        centre = cells.mean(axis=0)
        centre += (centre.mean(axis=(0, 1)) - centre) / (len(faces) ** 2 + 1)
        directions, gains = learn_people(_vectors(cells - centre), number_labels(faces.labels)[0])
        return {"target": target, "centre": centre, "directions": directions, "gains": gains}

    def _make_binariser(self) -> Binariser:
        return Binariser(GRID * GRID * 24 // BLOCKS, self.bits // BLOCKS, self.seed)

    def _encode_batch(self, faces: Faces) -> Templates:
        if self.fitted:
            learned = self.learned
            vectors = _vectors(aligned_cells(_maps(faces), learned["target"]) - learned["centre"])
            vectors = stretch(vectors, learned["directions"], learned["gains"])
        else:
            cells = cells_at(_maps(faces))
            vectors = _vectors(cells - cells.mean(axis=(1, 2), keepdims=True))
        order = np.random.RandomState(self.seed).permutation(vectors.shape[1])
        blocks = vectors.take(order, axis=1).reshape(len(faces) * BLOCKS, -1)
        return pack(self.binariser.signs(blocks).reshape(len(faces), -1))


def _maps(faces: Faces) -> Floats:
    return feature_maps(grey_stack(faces, (SIDE, SIDE)))


def _vectors(cells: Floats) -> Floats:
    heights = (centres(1, GRID) + 0.5)[:, None]
    weights = 0.3 + 0.7 / (1 + np.exp((heights - 0.62) / 0.04))
    scales = weights / np.sqrt(np.vecdot(cells, cells) + 1e-6)
    return (cells * scales[..., None]).reshape(len(cells), -1)
