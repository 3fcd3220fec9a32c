"""The deep system: frame, embed, drop what all faces share, and take bits."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.checks import check_choice, check_whole
from bitface.errors import InputError
from bitface.faces import Faces
from bitface.faces.detection.alignment import SIDE
from bitface.matching import pack
from bitface.models import file_sha256, in_models_folder
from bitface.paths import PathLike, is_path, user_path
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.binariser import Binariser
from bitface.systems.deep.bits import shaped_signs
from bitface.systems.deep.crops import FRAMINGS, framing_of
from bitface.systems.deep.dictionary import MaskDictionary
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
from bitface.systems.vectors import COSINE, VectorMetric, unit_rows

MAX_BITS = 16_384
# A mean needs no more faces than this, and each costs a run of the network.
MAX_FIT_FACES = 256
# The mean of a few people is mostly those people: this many earn it half its weight.
HALF_WEIGHT_PEOPLE = 8
# Each entry of a fitted mask dictionary costs a run of the network, and a round one for each face.
DICTIONARY_ENTRIES = 2048
MAX_DICTIONARY_ROUNDS = 36
FEWEST_DICTIONARY_PEOPLE = 16


@dataclass(eq=False)
class DeepSystem(System):
    """SFace's embedding, or that of your own ONNX `model`, as `bits` bits.

    It takes detected faces as they are. For other images, state their `framing`: "aligned" or
    "tight". `bits=None` gives unit vectors, compared by 1 − cosine. `fit` is optional: it learns
    what the faces of one camera have in common, and leaves that out. From faces that carry masks,
    it also learns what hiding parts of them does, which takes up to 2,300 runs of the network.

    Your own model needs its `pixel_range`, the values that it takes for black and white, and may
    need `bgr`, `input_size` and `input_name`. `sha256` is filled in, and pins the file.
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

    name = "deep"
    title = "Deep"
    uses_masks = True
    batch_size = 128
    runs_network = True
    # Every framing ends in one frame, and the hash stands for the model wherever it lies.
    not_in_fingerprint = "framing", "model", "input_name"

    def __post_init__(self) -> None:
        if self.bits is not None:
            check_whole("bits", self.bits, highest=MAX_BITS)
        check_choice("framing", self.framing, (*FRAMINGS, None))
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

    def _learn(self, faces: Faces) -> Arrays:
        _, firsts = np.unique(faces.subject_ids(), return_index=True)
        chosen = faces[firsts[:: -(-len(firsts) // MAX_FIT_FACES)]]
        embedded = self._embed(chosen, None)
        mean = embedded.vectors.mean(axis=0, keepdims=True)
        weight = len(chosen) / (len(chosen) + HALF_WEIGHT_PEOPLE)
        learned = {"common": (np.sqrt(weight) * unit_rows(mean)).astype("<f4")}
        clean = chosen[embedded.kept == 1]
        if faces.masks is None or len(clean) < FEWEST_DICTIONARY_PEOPLE:
            return learned
        rounds = min(-(-DICTIONARY_ENTRIES // len(clean)), MAX_DICTIONARY_ROUNDS)
        framing = framing_of(clean, self.framing)
        return learned | vars(MaskDictionary.learn(self._network, clean, framing, rounds))

    def _encode_batch(self, faces: Faces) -> Codes:
        embedded = self._embed(faces, self._dictionary)
        vectors = (
            without(embedded.vectors, self.learned["common"]) if self.fitted else embedded.vectors
        )
        trust = self._trust(embedded.kept)
        if self.bits is None:
            return (vectors * trust[:, None]).astype(np.float32)
        if faces.masks is None:
            return pack(shaped_signs(vectors, self.binariser))
        doubts = zip(embedded.crops, 1 - trust, strict=True)
        forced = np.array([random_signs(crop, doubt, self.bits) for crop, doubt in doubts])
        bits = shaped_signs(vectors, self.binariser, forced)
        return pack(bits, np.broadcast_to(trust[:, None] > 0, bits.shape))

    def _embed(self, faces: Faces, dictionary: MaskDictionary | None) -> Embeddings:
        return embed(faces, framing_of(faces, self.framing), self._network, dictionary)

    def _trust(self, kept: Vectors) -> Vectors:
        """What each face's similarities are scaled by, from 0 to 1.

        Strangers who are hidden alike look alike, and would pass a threshold set on clean faces.
        A fit tightens that threshold, and only a dictionary from the same faces keeps pace.
        """
        return kept if self.fitted and self._dictionary is None else np.sqrt(kept)

    @property
    def _dictionary(self) -> MaskDictionary | None:
        arrays = {key: array for key, array in self.learned.items() if key != "common"}
        return MaskDictionary(**arrays) if arrays else None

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
