"""LGBP: local binary patterns of Gabor magnitudes, with hidden regions left out."""

from dataclasses import dataclass
from functools import cached_property, partial
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_choice
from bitface.faces import Faces
from bitface.faces.batches import map_batches
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.lgbp import bits, histograms
from bitface.systems.lgbp.maps import FLAT_FACE, mean_face
from bitface.systems.lgbp.whitening import learn, whiten

ENOUGH_FACES = 400


@dataclass(eq=False)
class LGBP(System):
    """Local Gabor binary patterns, for well aligned faces that may be partly hidden.

    It works without a fit. `fit` learns how faces usually vary, so that rare features count more.

    Args:
        code: "bits" gives Templates. "histograms" gives the histogram sequence (LGBPHS) as floats.

    Raises:
        InputError: if `code` is neither "bits" nor "histograms".

    >>> from bitface.faces.occlusion import occlude
    >>> templates = bitface.LGBP().encode(occlude(bitface.sample_faces()[:2], "scarf"))
    >>> len(templates), bool(templates.unpack_mask().all())
    (2, False)
    """

    code: str = "bits"

    name = "lgbp"
    title = "LGBP"
    uses_masks = True
    batch_size = 16
    parallel_batches = True

    def __post_init__(self) -> None:
        check_choice("code", self.code, ("bits", "histograms"))
        self.binary = self.code == "bits"
        super().__post_init__()

    @property
    def method(self) -> str:
        compared = "as bits, by Hamming distance" if self.binary else "as histograms of regions"
        return (
            "Local Gabor binary patterns say where a Gabor filter responds more strongly than at "
            f"the points around. They are compared {compared}."
        )

    def _learn(self, faces: Faces) -> Arrays:
        sample = faces[:: -(-len(faces) // ENOUGH_FACES)]
        usual = mean_face(sample)
        features = partial(self._form.features, usual=usual)
        parts = map_batches(features, sample, self.batch_size, "Fitting LGBP", parallel=True)
        values, valid = zip(*parts, strict=True)
        seen = None if faces.masks is None else np.concatenate(valid)
        return {"face": usual, **learn(np.concatenate(values), seen)}

    def _encode_batch(self, faces: Faces) -> Codes:
        values, valid = self._form.features(faces, self.learned.get("face", FLAT_FACE))
        return self._form.codes(whiten(values, valid, self._wide) if self.fitted else values, valid)

    @property
    def _form(self) -> ModuleType:
        return bits if self.binary else histograms

    @cached_property
    def _wide(self) -> Arrays:
        return {key: array.astype(np.float64) for key, array in self.learned.items()}

    def _vector_distances(self, probes: Codes, gallery: Codes) -> NDArray[np.float32]:
        return histograms.distances(probes, gallery)
