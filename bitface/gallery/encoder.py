"""The system that a gallery is made with and never changes, and the encoding of its inputs."""

import dataclasses
import hashlib
import uuid
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

import bitface
from bitface._support.checks import check_whole
from bitface._support.text import some
from bitface.decisions.found import FoundFaces
from bitface.errors import InputError, NoFaceError
from bitface.gallery.batch import Batch, checked_labels, from_codes, own_labels
from bitface.gallery.storage import GalleryStorage, State
from bitface.gallery.storage.integrity import damaged
from bitface.gallery.thresholds import with_own_rule
from bitface.matching.codes import MAX_BITS
from bitface.matching.gpu.arguments import on_host
from bitface.matching.shifts import Shifted
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces.detection import Detector
    from bitface.systems import Binariser, System

FILE_NAME = "system.npz"


class Encoder:
    """Makes batches of the templates that a gallery takes, and refuses all others."""

    def __init__(self, storage: GalleryStorage) -> None:
        self._storage = storage
        self._saved = self.read_system()

    @cached_property
    def kept(self) -> "System | Binariser | None":
        return None if self._saved is None else bitface.load_system(self._saved)

    @cached_property
    def detect(self) -> "str | Detector | None":
        """The detector's name, or the detector itself if it has settings of its own."""
        if not (state := self._storage.snapshot().state).detector:
            return state.detect
        from bitface.faces.detection.finding import DETECTORS

        return DETECTORS[str(state.detect)](**state.detector)

    @property
    def system(self) -> "System | None":
        """What the gallery keeps, if that takes faces."""
        return None if self.kept is None or isinstance(self.kept, bitface.Binariser) else self.kept

    def read_system(self) -> bytes | None:
        """The saved system, if there is one. It raises if the file is damaged."""
        state, path = self._storage.snapshot().state, self._storage.folder / FILE_NAME
        if state.system is None:
            return None
        if not path.is_file():
            raise damaged(path, "is missing")
        saved = path.read_bytes()
        if hashlib.sha256(saved).hexdigest() != state.system_sha256:
            raise damaged(path, "fails its checksum")
        return saved

    def codes(self, probes: Any) -> Any:
        """The input of `nearest` or `within` as codes. A gallery's Binariser encodes floats."""
        is_floats = "float" in str(getattr(probes, "dtype", ""))  # In any array library.
        may_be_vectors = is_floats or isinstance(probes, list | tuple)
        if may_be_vectors and self._saved and isinstance(self.kept, bitface.Binariser):
            return _from_vectors(probes, self.kept).templates
        return probes

    def one_probe(self, face: Any, advice: str) -> Batch:
        batch = self.probes(face)
        if len(batch.templates) != 1:
            raise InputError(f"This takes one face, not {len(batch.templates):,}. {advice}.")
        return batch

    def labelled(self, faces: Any, labels: Any) -> Batch:
        """With `labels`, or else with the faces' own, if they have any."""
        batch = self.probes(faces, keep_labels=labels is None)
        if labels is None:
            return batch
        checked = checked_labels(labels, len(batch.templates))
        return dataclasses.replace(batch, labels=checked, from_names=False)

    def probes(self, faces: Any, *, keep_labels: bool = False) -> Batch:
        faces = on_host(faces)
        state = self._storage.snapshot().state
        if isinstance(faces, Shifted):
            raise InputError("Only nearest and within take shifted codes. Give codes.unshifted.")
        if isinstance(faces, FoundFaces):
            batch = Batch(faces.templates, framing=faces.framing, quality=faces.quality)
        elif isinstance(faces, Templates) or (not state.system and isinstance(faces, np.ndarray)):
            batch = from_codes(faces, state)
        elif self.kept is None:
            raise InputError(
                f"This gallery has no system, so it takes Templates or packed codes of "
                f"{state.n_bits} bits, not {type(faces).__name__}. Encode the faces first."
            )
        elif isinstance(self.kept, bitface.Binariser):
            batch = _from_vectors(faces, self.kept)
        else:
            batch = self._from_faces(faces, self.kept, keep_labels)
        state.check_takes(batch.templates, batch.framing)
        return batch

    def _from_faces(self, source: Any, system: "System", keep_labels: bool) -> Batch:
        """Frame and encode every image, or refuse them all."""
        from bitface.faces import Faces, as_faces
        from bitface.faces.detection.quality import with_quality
        from bitface.faces.loading import open_faces

        # The labels are not needed here, so any file name must be accepted.
        faces = as_faces(source if keep_labels else open_faces(source, label=str), self.detect)
        known = source.failures if isinstance(source, Faces) else []
        if missed := faces.failures[len(known) :]:
            cause = faces.unreadable.get(missed[0])
            problem = cause or f"No face was found in {some(missed)}. Use another photograph."
            if len(faces) or len(missed) > 1:
                problem += f" load_faces(path, detect={self.detect!r}) leaves out such ones"
                problem += f" ({len(missed):,} here)."
            raise (InputError if cause else NoFaceError)(problem)
        if faces.detections is None and faces.framing == getattr(self.detect, "name", self.detect):
            faces = with_quality(faces)
        # Bare arrays are labelled by their position, which names no one.
        named = keep_labels and (isinstance(source, Faces) or faces.label_rule is not None)
        labels = own_labels(faces) if named else None
        templates, faces = system.encode_and_grade(faces)
        assert isinstance(templates, Templates)
        stated = system.settings.get("framing")
        framing = stated if stated and faces.framing == "given" else faces.framing
        return Batch(templates, labels, faces.label_rule is not None, framing, faces.quality, faces)


def _from_vectors(vectors: Any, binariser: "Binariser") -> Batch:
    from bitface.faces.files import is_file

    if is_file(vectors) or isinstance(vectors, bitface.Faces):
        raise InputError(
            f"This gallery keeps a Binariser, so it takes vectors of {binariser.dimensions} "
            "numbers, not images or files. Embed them with your model first."
        )
    if isinstance(vectors, list | tuple) and not vectors:
        vectors = np.empty((0, binariser.dimensions), np.float32)
    if isinstance(vectors, np.ndarray) and vectors.dtype.kind == "u":
        # 1,024 packed bits would pass for a vector of 128 numbers.
        raise InputError(
            f"An array of {vectors.dtype} could be vectors, packed codes or an image. Give "
            "vectors as floats, and codes as Templates.from_packed(codes)."
        )
    return Batch(binariser.encode(vectors))


def first_state(
    system: Any, detect: "str | Detector | None", n_bits: int | None
) -> tuple[State, dict[str, bytes]]:
    """The state of a new gallery, and the files that go with it."""
    gallery_id = uuid.uuid4().hex
    if (system is None) == (n_bits is None):
        raise InputError(
            "Give a gallery either a system, as in Gallery.create(path, DeepSystem(), "
            "detect='yunet'), or n_bits= for templates that you make yourself."
        )
    if n_bits is not None:
        check_whole("n_bits", n_bits, 1, MAX_BITS)
        if detect is not None:
            raise InputError("detect= needs a system. With n_bits=, a gallery takes no images.")
        return State(gallery_id, n_bits=int(n_bits)), {}

    from bitface.systems.loading import system_or_binariser

    system = system_or_binariser(system)
    if not isinstance(system, bitface.Binariser):
        system = system.for_newcomers()
    saved = system.to_bytes()
    digest = hashlib.sha256(saved).hexdigest()
    state = State(gallery_id, system=system.fingerprint, system_sha256=digest)
    if isinstance(system, bitface.Binariser):
        if detect is not None:
            raise InputError("A Binariser takes vectors, not images. Leave out detect=.")
        check_whole("A gallery's bits", system.bits, 1, MAX_BITS)
        state = dataclasses.replace(state, n_bits=system.bits, fingerprint=system.fingerprint)
        return state, {FILE_NAME: saved}
    if not system.binary:
        raise InputError(f"A gallery stores bits, and this {system.title} gives none. Set bits=.")
    name, settings = (None, {}) if detect is None else _name_and_settings(detect)
    framing = name or system.settings.get("framing")
    state = dataclasses.replace(state, detect=name, detector=settings, framing=framing)
    return with_own_rule(state, system), {FILE_NAME: saved}


def _name_and_settings(detect: "str | Detector") -> tuple[str, dict[str, Any]]:
    """Only the settings that are not the defaults."""
    from bitface.faces.detection.finding import DETECTORS, make_detector

    if type(detector := make_detector(detect)) not in DETECTORS.values():
        raise InputError(
            "A gallery can keep only a YuNet or a Haar detector. For another, leave detect= out "
            "and pass faces from load_faces(path, detect=detector)."
        )
    usual, given = vars(make_detector(detector.name)), vars(detector).items()
    return detector.name, {k: np.asarray(value).item() for k, value in given if value != usual[k]}
