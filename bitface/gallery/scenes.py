"""Who everybody in a picture or a video is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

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
    from bitface.video.frames import Video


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


@dataclass(frozen=True)
class Track(IdentifiedFace):
    """One person's time in view in a video. `box`, `quality` and `flaw` are of its best face.

    Attributes:
        first_frame: the first frame that shows the face, counted from 0.
        last_frame: the last frame that shows the face.
        start: the time of the first frame, in seconds.
        end: the time of the last frame, in seconds.
        best_frame: the frame that holds the best face.
        crop: that face, aligned, as `(112, 112, 3)` RGB bytes.
        boxes: from a frame's number to the face's left, top, width and height in it, in pixels.
            It has every frame of the track, except where the face was gone for over 0.5 seconds.

    >>> images = bitface.sample_faces().images
    >>> gallery = bitface.Gallery.create("staff.bitface", "deep", detect="yunet")
    >>> ids = gallery.add(images[0], "ann")
    >>> [track] = gallery.identify_video([images[2]] * 6, fps=10)
    >>> track.label, track.start, track.end, list(track.boxes)
    ('ann', 0.0, 0.5, [0, 1, 2, 3, 4, 5])
    """

    first_frame: int
    last_frame: int
    start: float
    end: float
    best_frame: int
    crop: NDArray[np.uint8] = field(repr=False, compare=False)
    boxes: dict[int, tuple[float, float, float, float]] = field(repr=False, compare=False)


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

    def encode(
        self, crops: "list[Pixels]", found: "list[Detection]"
    ) -> "tuple[Templates, list[Detection]]":
        """The templates, and the faces with their final quality."""
        from bitface.faces import Faces

        faces = Faces(crops, range(len(crops)), detections=found, framing=self.detector.name)
        batch = self.encoder.probes(faces)
        assert batch.faces is not None and batch.faces.detections is not None
        return batch.templates, batch.faces.detections

    def identify(self, templates: Templates, faces: "list[Detection]") -> list[Identification]:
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

    def identify_video(
        self, video: "Video", gap: float, fps: float | None, bgr: bool
    ) -> Iterator[Track]:
        """Bad arguments are refused now, and frames are read as tracks are asked for."""
        from bitface.video.frames import read_frames
        from bitface.video.joining import Joiner

        joiner = Joiner(self.detector, self.encode, self.identify, self.pair_threshold, gap)
        return (
            Track.of(
                track.answer,
                track.face,
                first_frame=int(track.path[0, 0]),
                last_frame=int(track.path[-1, 0]),
                start=track.start,
                end=track.end,
                best_frame=track.tracklet.best.frame,
                crop=track.tracklet.crop,
                boxes=track.boxes(),
            )
            for track in joiner.tracks(read_frames(video, fps, bgr))
        )
