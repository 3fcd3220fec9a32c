"""LGBP: local binary patterns of Gabor magnitudes, with hidden regions left out."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.checks import check_choice
from bitface.systems.lgbp import bits, histograms

ENOUGH_FACES = 2000
# The mean of a few faces is mostly those people: it counts as if this many more had shown nothing.
PRIOR_FACES = 2


@dataclass(frozen=True, eq=False)
class LGBP(System):
    """`code="bits"` gives Templates, and `code="histograms"` the histogram sequence (LGBPHS).

    It works unfitted. `fit` learns the mean face's patterns, so that only what differs counts.
    """

    code: str = "bits"

    name = "lgbp"
    title = "LGBP"
    uses_masks = True
    batch_size = 16
    parallel_batches = True

    def __post_init__(self) -> None:
        check_choice("code", self.code, ("bits", "histograms"))

    @property
    def binary(self) -> bool:
        return self.code == "bits"

    def _learn(self, faces: Faces) -> Arrays:
        total: Any = 0.0
        count: Any = PRIOR_FACES
        for batch in faces[:: -(-len(faces) // ENOUGH_FACES)].batches(self.batch_size):
            values, valid = (bits if self.binary else histograms).features(batch)
            total += values.sum(axis=0, where=True if valid is None else valid)
            count += len(batch) if valid is None else valid.sum(axis=0)
        return {"mean": (total / count).astype(np.float32)}

    def _encode_batch(self, faces: Faces) -> Codes:
        form = bits if self.binary else histograms
        values, valid = form.features(faces)
        return form.codes(values - self.learned.get("mean", 0), valid)

    def distances(self, probe_codes: Codes, gallery_codes: Codes) -> NDArray[Any]:
        if self._in_bits(probe_codes, gallery_codes):
            return super().distances(probe_codes, gallery_codes)
        return histograms.distances(probe_codes, gallery_codes)

    def paired(self, first: Codes, second: Codes) -> NDArray[Any]:
        if self._in_bits(first, second):
            return super().paired(first, second)
        return histograms.paired(first, second)
