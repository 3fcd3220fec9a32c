"""LGBP: local binary patterns of Gabor magnitudes, with hidden regions left out."""

from dataclasses import dataclass
from functools import cached_property
from types import ModuleType

import numpy as np

from bitface._runtime.parallel import parallel_map
from bitface._support.checks import check_choice
from bitface.faces import Faces
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.lgbp import bits, histograms
from bitface.systems.lgbp.maps import FLAT_FACE, mean_face
from bitface.systems.lgbp.whitening import learn, whiten
from bitface.systems.vectors import VectorMetric

ENOUGH_FACES = 400


@dataclass(eq=False)
class LGBP(System):
    """`code="bits"` gives Templates, and `code="histograms"` the histogram sequence (LGBPHS).

    It works unfitted. `fit` learns how faces usually vary, so that what is unusual counts more.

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
        super().__post_init__()

    @property
    def binary(self) -> bool:
        return self.code == "bits"

    @property
    def method(self) -> str:
        compared = (
            "as bits, by Hamming distance" if self.binary else "as a histogram for each region"
        )
        return (
            "Local Gabor binary patterns say where a Gabor filter responds more strongly than at "
            f"the points around. They are compared {compared}."
        )

    def _learn(self, faces: Faces) -> Arrays:
        sample = faces[:: -(-len(faces) // ENOUGH_FACES)]
        usual, batches = mean_face(sample), list(sample.batches(self.batch_size))
        parts = parallel_map(lambda batch: self._form.features(batch, usual), batches)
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

    @property
    def _vector_metric(self) -> VectorMetric:
        return VectorMetric(histograms.distances, histograms.paired)
