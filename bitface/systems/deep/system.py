"""The deep system: frame, embed, drop what all faces share, and take bits."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_choice, check_whole
from bitface._support.models import file_sha256, in_models_folder
from bitface._support.paths import PathLike, is_path, user_path
from bitface.errors import InputError
from bitface.faces import Faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.pixels import Pixels
from bitface.matching import pack
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.binariser import Binariser
from bitface.systems.deep.bits import shaped_signs, shortening_signs
from bitface.systems.deep.correction import CORRECTIONS, Correction, learn
from bitface.systems.deep.crops import FRAMINGS, framing_of
from bitface.systems.deep.embedding import Embeddings, embed
from bitface.systems.deep.network import (
    Network,
    NetworkInput,
    SFace,
    Vectors,
    own_network,
    sface,
    without,
)
from bitface.systems.random_bits import random_signs
from bitface.systems.storage import SavedSystem
from bitface.systems.vectors import COSINE, VectorMetric, unit_rows

MAX_BITS = 16_384
# A mean needs no more faces than this, and each costs a run of the network.
MAX_FIT_FACES = 256
# The mean of a few people is mostly those people: this many earn it half its weight.
HALF_WEIGHT_PEOPLE = 8
FEWEST_CORRECTION_PEOPLE = 16
# A face with only its eyes left keeps less than the pairs most like it, which a fit brings out.
KEPT_PER_VISIBLE_SHARE = 2.3
# Strangers with less trust lie so close that their flips would coincide. They take random bits.
LEAST_TRUST_TO_SHORTEN = 0.92


@dataclass(eq=False)
class DeepSystem(System):
    """SFace's embedding, or that of your own ONNX `model`, as `bits` bits.

    It takes detected faces as they are. For other images, state their `framing`: "aligned" or
    "tight". `bits=None` gives unit vectors, compared by 1 − cosine. `fit` is optional: it learns
    what the faces of one camera have in common, and leaves that out. From faces that carry masks,
    it also learns what hiding parts of them does, which takes up to 4,000 runs of the network.

    `correction` is how a face with hidden parts is treated: by a "linear" filter, by a trained mask
    "generator", or by the "dictionary", which never lets a hidden pixel reach the network.

    Your own model needs its `pixel_range`, the values that it takes for black and white, and may
    need `bgr`, `input_size` and `input_name`. `sha256` is filled in, and pins the file.

    `seed` chooses the rotations behind the bits.

    >>> bitface.DeepSystem(framing="tight").encode(bitface.sample_faces()[:2]).n_bits
    1024
    """

    bits: int | None = 1024
    framing: str | None = None
    seed: int = 0
    model: PathLike | None = None
    pixel_range: tuple[float, float] | None = None
    bgr: bool = False
    input_size: int = SIDE
    input_name: str = ""
    sha256: str | None = None
    correction: str = "linear"

    name = "deep"
    title = "Deep"
    uses_masks = True
    batch_size = 128
    runs_network = True
    # Every framing ends in one frame, and the hash stands for the model wherever it lies. Every
    # correction aims at the clean face's code.
    not_in_fingerprint = "framing", "model", "input_name", "correction"

    def __post_init__(self) -> None:
        if self.bits is not None:
            check_whole("bits", self.bits, highest=MAX_BITS)
        check_choice("framing", self.framing, (*FRAMINGS, None))
        check_choice("correction", self.correction, CORRECTIONS)
        check_whole("seed", self.seed, 0, 2**32 - 1)
        check_whole("input_size", self.input_size, highest=1024)
        if self.model is not None:
            self._pin_model()
        elif not all(np.array_equal(self.settings[key], unset) for key, unset in _UNSET.items()):
            raise InputError(
                "pixel_range, bgr, input_size, input_name and sha256 describe your own network. "
                "Give its file as model=, or leave them out for SFace."
            )
        super().__post_init__()

    @classmethod
    def _restore(cls, saved: SavedSystem) -> Self:
        # A file that names no correction was written with the dictionary, and keeps its bits.
        settings = {"correction": "dictionary", **saved.settings}
        return super()._restore(replace(saved, settings=settings))

    def _pin_model(self) -> None:
        if not is_path(self.model):
            raise InputError(f"model must be the path of an ONNX file, not {self.model!r}.")
        levels = np.asarray(self.pixel_range)
        is_pair = levels.shape == (2,) and levels.dtype.kind in "fiu"
        if not is_pair or not -np.inf < levels[0] < levels[1] < np.inf:
            raise InputError(
                "Give the values that your model takes for black and white, such as "
                f"pixel_range=(-1, 1) for ArcFace or (0, 255), not {self.pixel_range!r}."
            )
        self.model = str(user_path(self.model).absolute())
        self.pixel_range = float(levels[0]), float(levels[1])
        self.sha256 = self.sha256 or file_sha256(self._model_file())

    @property
    def binary(self) -> bool:
        return self.bits is not None

    @property
    def _vector_metric(self) -> VectorMetric:
        return VectorMetric(_distances, _paired)

    @cached_property
    def _binariser(self) -> Binariser | None:
        if self.bits is None:
            return None
        dimensions = SFace.dimensions if self.model is None else self._network.dimensions
        return Binariser(dimensions, self.bits, self.seed)

    @property
    def method(self) -> str:
        network = "SFace, a convolutional network," if self.model is None else "A neural network"
        if self.bits is None:
            return f"{network} turns the aligned face into a vector. The score is 1 − cosine."
        return (
            f"{network} turns the aligned face into a vector. That is rotated at random and "
            f"quantised to {self.bits:,} bits, which are compared by Hamming distance."
        )

    def _learn(self, faces: Faces) -> Arrays:
        _, firsts = np.unique(faces.subject_ids(), return_index=True)
        chosen = faces[firsts[:: -(-len(firsts) // MAX_FIT_FACES)]]
        embedded = self._embed(chosen, None)
        mean = embedded.vectors.mean(axis=0, keepdims=True)
        weight = len(chosen) / (len(chosen) + HALF_WEIGHT_PEOPLE)
        learned = {"common": (np.sqrt(weight) * unit_rows(mean)).astype("<f4")}
        clean = chosen[embedded.kept == 1]
        if faces.masks is None or len(clean) < FEWEST_CORRECTION_PEOPLE:
            return learned
        framing = framing_of(clean, self.framing)
        return {**learned, **learn(self.correction, self._network, clean, framing)}

    def _encode_batch(self, faces: Faces) -> Codes:
        embedded = self._embed(faces, self._learned_correction)
        vectors = (
            without(embedded.vectors, self.learned["common"]) if self.fitted else embedded.vectors
        )
        trust = self._trust(embedded)
        if self.bits is None:
            return (vectors * trust[:, None]).astype(np.float32)
        if faces.masks is None:
            return pack(shaped_signs(vectors, self.binariser))
        forced = np.array(list(map(self._forced_signs, embedded.crops, vectors, trust)))
        bits = shaped_signs(vectors, self.binariser, forced)
        return pack(bits, np.broadcast_to(trust[:, None] > 0, bits.shape))

    def _embed(self, faces: Faces, correction: Correction | None) -> Embeddings:
        framing = framing_of(faces, self.framing)
        return embed(faces, framing, self._network, self.correction, correction)

    def _trust(self, embedded: Embeddings) -> Vectors:
        """What each face's similarities are scaled by, from 0 to 1.

        Strangers who are hidden alike look alike, and would pass a threshold set on clean faces.
        A fit tightens that threshold, and only a correction from the same faces keeps pace.
        """
        kept = embedded.kept
        if self.fitted and self.correction != "dictionary":
            kept = np.minimum(kept, KEPT_PER_VISIBLE_SHARE * embedded.visible_share)
        return kept if self.fitted and self._learned_correction is None else np.sqrt(kept)

    def _forced_signs(self, crop: Pixels, vector: Vectors, trust: float) -> NDArray[np.int8]:
        """The bits that scale a face's similarities by `trust`."""
        if self.correction != "dictionary" and trust >= LEAST_TRUST_TO_SHORTEN:
            return shortening_signs(vector, trust, self.binariser)
        return random_signs(crop, 1 - trust, self.binariser.bits)

    @property
    def _learned_correction(self) -> Correction | None:
        if self.learned.keys() <= {"common"}:
            return None
        return Correction.from_arrays(self.correction, self.learned)

    @cached_property
    def _network(self) -> Network:
        if self.pixel_range is None:
            return sface()
        takes = NetworkInput(self.pixel_range, self.bgr, self.input_size, self.input_name)
        return own_network(self._model_file(), self.sha256, takes)

    def _model_file(self) -> Path:
        """A saved system may have moved to a machine that keeps the model elsewhere."""
        path = Path(str(self.model))
        return path if path.exists() else in_models_folder(PureWindowsPath(path).name) or path


_UNSET: dict[str, Any] = {
    "pixel_range": None, "bgr": False, "input_size": SIDE, "input_name": "", "sha256": None,
}  # fmt: skip


def _distances(probes: Any, gallery: Any) -> NDArray[np.float32]:
    distances = COSINE.distances(probes, gallery)
    distances -= 1  # In place, since the matrix may be large.
    distances *= _lengths(probes)[:, None]
    distances *= _lengths(gallery)
    distances += 1
    return distances


def _paired(first: Any, second: Any) -> NDArray[np.float32]:
    return 1 - (1 - COSINE.paired(first, second)) * _lengths(first) * _lengths(second)


def _lengths(vectors: Any) -> NDArray[np.float32]:
    """A hidden face's vector is short, which draws its distances towards a stranger's."""
    return np.linalg.norm(np.atleast_2d(vectors), axis=1).clip(max=1).astype(np.float32)
