"""Who everybody in a picture is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bitface.decisions.answers import Identification
from bitface.errors import InputError
from bitface.gallery.batch import Among, Batch
from bitface.gallery.encoder import Encoder
from bitface.gallery.search import identification
from bitface.gallery.storage import GalleryStorage

if TYPE_CHECKING:
    from bitface.faces.detection import Detection
    from bitface.faces.pixels import Pixels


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


class Recogniser:
    """A gallery's detector, system and decisions, with the settings of one call."""

    def __init__(
        self,
        storage: GalleryStorage,
        encoder: Encoder,
        k: int,
        fpir: float,
        threshold: float | None,
        among: Among,
    ) -> None:
        from bitface.faces.detection.finding import DETECTORS

        self.storage, self.threshold = storage, threshold
        self._encoder, self._k, self._fpir = encoder, k, fpir
        self._among = list(among) if isinstance(among, Iterator) else among
        state = storage.snapshot().state
        if state.system is None or state.framing not in DETECTORS:
            raise InputError(
                "This gallery has no detector, so it cannot find the faces in a picture. Make it "
                "with a system and detect='yunet', or crop the faces and call identify_all."
            )
        self.detector = DETECTORS[state.framing](**state.detector)

    def encode(self, crops: "list[Pixels]", found: "list[Detection]") -> Batch:
        from bitface.faces import Faces

        faces = Faces(crops, range(len(crops)), detections=found, framing=self.detector.name)
        return self._encoder.probes(faces)

    def decide(self, batch: Batch) -> list[Identification]:
        return identification.identify(
            self.storage, batch, self._k, self._fpir, self.threshold, self._among
        )

    def identify_faces(self, photograph: Any) -> list[IdentifiedFace]:
        from bitface.faces import Faces
        from bitface.faces.detection.finding import faces_in
        from bitface.faces.files import open_image
        from bitface.faces.photograph import Photograph

        if isinstance(photograph, Faces) and len(photograph) == 1:
            photograph = photograph.images[0]
        if not (cropped := faces_in(Photograph(open_image(photograph)), self.detector, True)):
            return []
        found, crops = [face for face, _ in cropped], [crop for _, crop in cropped]
        batch = self.encode(crops, found)
        assert batch.faces is not None and batch.faces.detections is not None
        return list(map(IdentifiedFace.of, self.decide(batch), batch.faces.detections))
