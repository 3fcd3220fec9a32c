"""Who everybody in a picture is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from bitface.decisions.answers import Identification
from bitface.decisions.thresholds import checked_threshold
from bitface.errors import InputError
from bitface.gallery.batch import Among, Batch
from bitface.gallery.encoder import Encoder
from bitface.gallery.search.identification import identify
from bitface.gallery.storage import GalleryStorage
from bitface.gallery.thresholds import rule_of
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces.detection import Detection
    from bitface.faces.pixels import Pixels

    Found = list[Detection]


@dataclass(frozen=True)
class IdentifiedFace(Identification):
    """An `Identification`, with where the face is and how good it is, as in a `Detection`.

    Attributes:
        box: left, top, width and height, in pixels.
        quality: from 0 to 1, how well the face can tell people apart.
        flaw: None, or why it may not be recognised, such as "too blurred".

    >>> images = bitface.sample_faces().images
    >>> gallery = bitface.Gallery.create("staff.bitface", "deep", detect="yunet")
    >>> ids = gallery.add(images[0], "ann")
    >>> [(face.label, face.flaw) for face in gallery.identify_faces(images[2])]
    [('ann', None)]
    """

    box: tuple[float, float, float, float]
    quality: float | None
    flaw: str | None

    @classmethod
    def of(cls, answer: Identification, face: "Detection", **more: Any) -> Any:
        return cls(**vars(answer), box=face.box, quality=face.quality, flaw=face.flaw, **more)


@dataclass
class Recogniser:
    """A gallery's detector, system and decisions, with the settings of one call."""

    storage: GalleryStorage
    encoder: Encoder
    k: int
    fpir: float
    threshold: float | None
    among: Among

    def __post_init__(self) -> None:
        from bitface.faces.detection.finding import DETECTORS

        self.among = list(self.among) if isinstance(self.among, Iterator) else self.among
        state = self.storage.snapshot().state
        if state.system is None or state.framing not in DETECTORS:
            raise InputError(
                "This gallery has no detector, so it cannot find the faces in a picture. Make it "
                "with a system and detect='yunet', or crop the faces and call identify_all."
            )
        self.detector = DETECTORS[state.framing](**state.detector)

    def encode(self, crops: "list[Pixels]", found: "Found") -> "tuple[Templates, Found]":
        """The templates, and the faces with their final quality."""
        from bitface.faces import Faces

        faces = Faces(crops, range(len(crops)), detections=found, framing=self.detector.name)
        batch = self.encoder.probes(faces)
        assert batch.faces is not None and batch.faces.detections is not None
        return batch.templates, batch.faces.detections

    def identify(self, templates: Templates, faces: "Found") -> list[Identification]:
        batch = Batch(templates, quality=np.array([face.quality for face in faces], np.float32))
        return identify(self.storage, batch, self.k, self.fpir, self.threshold, self.among)

    def pair_threshold(self, template: Templates, fmr: float) -> float:
        if rule := rule_of(self.storage.snapshot().state, template.mask is not None):
            return rule.calibration.fraction(fmr)
        assert self.threshold is not None
        return checked_threshold(self.threshold, template.n_bits)

    def identify_faces(self, photograph: Any) -> list[IdentifiedFace]:
        from bitface.faces import Faces
        from bitface.faces.detection.finding import faces_in
        from bitface.faces.files import open_image
        from bitface.faces.photograph import Photograph

        if isinstance(photograph, Faces) and len(photograph) == 1:
            photograph = photograph.images[0]
        if not (cropped := faces_in(Photograph(open_image(photograph)), self.detector, True)):
            return []
        templates, faces = self.encode([crop for _, crop in cropped], [face for face, _ in cropped])
        return list(map(IdentifiedFace.of, self.identify(templates, faces), faces))
