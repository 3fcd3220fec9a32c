"""The deep system: frame, embed, drop what all faces share, and take bits."""

import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_choice, check_whole
from bitface._support.models import file_sha256, in_models_folder
from bitface._support.paths import PathLike, is_path, user_path
from bitface.errors import InputError
from bitface.faces import Faces
from bitface.faces.batches import map_batches
from bitface.faces.detection.alignment import SIDE
from bitface.faces.detection.quality import with_length
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.binariser import Binariser
from bitface.systems.deep import network, own_model
from bitface.systems.deep.bits import shaped_signs, shortening_signs
from bitface.systems.deep.correction import CORRECTIONS, Embeddings, embed, learn
from bitface.systems.deep.crops import FRAMINGS, framing_of
from bitface.systems.deep.network import Channels, Network, NetworkInput, SFace, Vectors, without
from bitface.systems.random_bits import random_signs
from bitface.systems.vectors import unit_rows, vector_distances
from bitface.templates import Templates, pack

MAX_BITS, MAX_SIDE = 16_384, 1024
# A mean needs no more faces than this, and each costs a run of the network.
MAX_FIT_FACES = 256
# The mean of a few people mostly describes those people, so it gets less weight. With this many
# people, the weight is a half.
HALF_WEIGHT_PEOPLE = 8
FEWEST_CORRECTION_PEOPLE = 16
# After a fit, a face of which little is visible is trusted less than similar pairs suggest.
KEPT_PER_VISIBLE_SHARE = 2.3
# With less trust, two strangers would flip the same bits. Such faces take random bits instead.
LEAST_TRUST_TO_SHORTEN = 0.92

_shared_binariser = lru_cache(maxsize=2)(Binariser)  # Making one takes as long as a face.


@dataclass(eq=False)
class DeepSystem(System):
    """A face network's embedding as bits: SFace's, or that of your own ONNX model.

    `fit` is optional. It learns what the faces of one camera have in common, and leaves that out.
    From faces with occlusion masks it also learns what hidden parts do, in up to 4,000 runs of
    the network.

    Your own model is tried on 54 bundled faces when it is first used. If its pixels are scaled
    wrongly, InputError says which `mean` and `std` work.

    Args:
        bits: the length of a template. None gives unit vectors, compared by 1 − cosine.
        framing: for images in which no detector found the face: "aligned" if they are aligned as
            for ArcFace, or "tight" if they run from brow to chin.
        seed: chooses the random rotations that turn a vector into bits.
        model: the path of an ONNX network from one `(1, 3, side, side)` aligned face to a vector.
        pixel_range: in place of `mean` and `std`, the values that `model` takes for black and
            white, such as (-1, 1). With this, a model that is weak at any scaling is accepted.
        bgr: whether `model` takes blue first. The trial cannot tell, since its faces are grey.
        input_size: the side that `model` takes, in pixels. By default the file's, or else 112.
        input_name: the input of `model` that takes the face. By default its first.
        sha256: the hash of the file of `model`. It is filled in, and another file is refused.
        correction: how hidden parts of a face are treated: by a "linear" filter, by a trained mask
            "generator", or by the "dictionary", which never lets a hidden pixel reach the network.
        mean: `model` takes (level − mean) / std, for levels from 0 to 1. One number, or one for
            each channel in the model's order. By default the trial picks the best usual pair.
        std: the divisor that goes with `mean`, in the same form.

    Raises:
        InputError: if a setting is not valid, or the file of `model` cannot be read.

    >>> bitface.DeepSystem(framing="tight").encode(bitface.sample_faces()[:2]).n_bits
    1024
    """

    bits: int | None = 1024
    framing: str | None = None
    seed: int = 0
    model: PathLike | None = None
    pixel_range: tuple[float, float] | None = None
    bgr: bool = False
    input_size: int | None = None
    input_name: str = ""
    sha256: str | None = None
    correction: str = "linear"
    mean: float | Channels | None = None
    std: float | Channels | None = None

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
        has_scaling = any(one is not None for one in (self.pixel_range, self.mean, self.std))
        side = self.input_size or SIDE
        if self.model is not None:
            self._pin_model(has_scaling)
        elif has_scaling or self.bgr or self.input_name or self.sha256 or side != SIDE:
            raise InputError(
                "mean, std, pixel_range, bgr, input_size, input_name and sha256 describe your own "
                "network. Give its file as model=, or leave them out for SFace."
            )
        self.input_size = self.input_size or SIDE
        self.binary = self.bits is not None
        self._is_new = True
        super().__post_init__()

    @property
    def settings(self) -> dict[str, Any]:
        """The arguments that the system was made with. They cannot be changed."""
        # When they are not given, these two are left out, so stored systems keep their
        # fingerprints.
        unused = ("mean", "std") if self.mean is None else ()
        return {key: value for key, value in super().settings.items() if key not in unused}

    @classmethod
    def _restore(cls, header: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        # A file that names no correction was written with the dictionary, and keeps its bits.
        header["settings"].setdefault("correction", "dictionary")
        system = super()._restore(header, arrays)
        system._is_new = False  # Never refuse a saved system: stored templates depend on it.
        return system

    def _pin_model(self, has_scaling: bool) -> None:
        """Check the settings of the user's own model, and fill in those that were left out."""
        if not is_path(self.model):
            raise InputError(f"model must be the path of an ONNX file, not {self.model!r}.")
        if has_scaling:
            scaling = own_model.checked_scaling(self.pixel_range, self.mean, self.std)
            self.pixel_range, self.mean, self.std = scaling
        self.model = str(user_path(self.model).absolute())
        self.sha256 = self.sha256 or file_sha256(self._model_file())
        if self.input_size is None:
            *_, side = SIDE, *network.own_graph(self._model_file(), self.sha256).input_shape
            self.input_size = side if side in range(1, MAX_SIDE + 1) else SIDE
        check_whole("input_size", self.input_size, highest=MAX_SIDE)
        if not has_scaling:
            _, self.mean, self.std = self._own_network().best_scaling()

    def _vector_distances(self, probes: Codes, gallery: Codes) -> NDArray[np.float32]:
        # A hidden face's vector is short, which draws its distances towards a stranger's.
        return vector_distances(probes, gallery, cosine=True, keep_up_to=1)

    @cached_property
    def binariser(self) -> Binariser | None:
        dimensions = SFace.dimensions if self.model is None else self._network.dimensions
        return None if self.bits is None else _shared_binariser(dimensions, self.bits, self.seed)

    @property
    def method(self) -> str:
        name = "SFace, a convolutional network," if self.model is None else "A neural network"
        if self.bits is None:
            return f"{name} turns the aligned face into a vector. The score is 1 − cosine."
        return (
            f"{name} turns the aligned face into a vector. That is rotated at random and "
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

    def encode_and_grade(self, faces: Faces) -> tuple[Codes, Faces]:
        # A short raw embedding shows that there is no face to recognise, as in MagFace.
        if not faces.detections:
            return super().encode_and_grade(faces)

        def encode_batch(batch: Faces) -> tuple[Any, Vectors]:
            embedded = self._embed(batch, self._learned_correction)
            # The code itself allows for what an occlusion mask hides.
            lengths = np.where(embedded.kept < 1, np.inf, embedded.lengths)
            lengths = self._network.on_sface_scale(lengths)
            return self._finished(self._codes(embedded, batch.masks is not None)), lengths

        with self._blas_threads():
            parts = map_batches(encode_batch, faces, self.batch_size, f"Encoding with {self.title}")
        codes, lengths = zip(*parts, strict=True)
        graded = copy.copy(faces)
        graded.detections = list(map(with_length, faces.detections, np.concatenate(lengths)))
        return (Templates.concatenate if self.binary else np.concatenate)(codes), graded

    def sample_templates(self) -> tuple[Templates, NDArray[np.int64]]:
        """The trial's faces as this system's own model encodes them, and who each shows."""
        own = self._own_network()
        vectors = self._without_common(own.normalised(own.trial_embeddings))
        bits = shaped_signs(vectors, cast(Binariser, self.binariser))
        return pack(bits, fingerprint=self.fingerprint), own_model.trial_faces().subject_ids()

    def _without_common(self, vectors: Vectors) -> Vectors:
        return without(vectors, self.learned["common"]) if self.fitted else vectors

    def _encode_batch(self, faces: Faces) -> Codes:
        return self._codes(self._embed(faces, self._learned_correction), faces.masks is not None)

    def _codes(self, embedded: Embeddings, masked: bool) -> Codes:
        vectors = self._without_common(embedded.vectors)
        trust = self._trust(embedded)
        if self.binariser is None:
            return (vectors * trust[:, None]).astype(np.float32)
        if not masked:
            return pack(shaped_signs(vectors, self.binariser))
        # Some bits are forced, so that a face's similarities are scaled by its trust.
        shortens = (trust >= LEAST_TRUST_TO_SHORTEN) & (self.correction != "dictionary")
        forced = np.empty((len(vectors), self.binariser.bits), np.int8)
        for row, crop in enumerate(embedded.crops):
            if shortens[row]:
                forced[row] = shortening_signs(vectors[row], trust[row], self.binariser)
            else:
                forced[row] = random_signs(crop, 1 - trust[row], self.binariser.bits)
        bits = shaped_signs(vectors, self.binariser, forced)
        return pack(bits, np.broadcast_to(trust[:, None] > 0, bits.shape))

    def _embed(self, faces: Faces, correction: Arrays | None) -> Embeddings:
        framing = framing_of(faces, self.framing)
        return embed(faces, framing, self._network, self.correction, correction)

    def _trust(self, embedded: Embeddings) -> Vectors:
        """The factor, from 0 to 1, by which each face's similarities are scaled.

        Strangers with the same occluder look alike, and would pass a threshold set on bare faces. A
        fit makes that threshold stricter, so the factor is lower after a fit, unless the correction
        was learned from the same faces.
        """
        kept = embedded.kept
        if self.fitted and self.correction != "dictionary":
            kept = np.minimum(kept, KEPT_PER_VISIBLE_SHARE * embedded.visible_share)
        return kept if self.fitted and self._learned_correction is None else np.sqrt(kept)

    @property
    def _learned_correction(self) -> Arrays | None:
        return self.learned if "corruption" in self.learned else None

    @cached_property
    def _network(self) -> Network:
        if self.model is None:
            return network.sface()
        if self._is_new:
            self._own_network().check_scaling(must_work=self.pixel_range is None)
        return self._own_network()

    def _own_network(self) -> own_model.OwnNetwork:
        levels = self.pixel_range or own_model.black_and_white(self.mean or 0, self.std or 1)
        takes = NetworkInput(levels, self.bgr, self.input_size or SIDE, self.input_name)
        return own_model.own_network(self._model_file(), str(self.sha256), takes)

    def _model_file(self) -> Path:
        """A saved system may have moved to a machine that keeps the model elsewhere."""
        path = Path(str(self.model))
        return path if path.exists() else in_models_folder(PureWindowsPath(path).name) or path
