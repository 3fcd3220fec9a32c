"""The images of one enrolment, whatever form they came in, and the usable faces in them."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from bitface._support.labels import label_key
from bitface._support.paths import is_path
from bitface.errors import InputError
from bitface.gallery.batch import checked_labels, is_one_label, own_labels
from bitface.gallery.enrolment.outcomes import Outcomes, Unusable
from bitface.gallery.files import digests_at, read_digests
from bitface.gallery.storage import Person
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces import Faces
    from bitface.gallery.batch import Batch
    from bitface.gallery.encoder import Encoder

NO_PATTERN = "pattern= reads labels from the names of files. Give paths, and no labels."
_NO_FACE = Unusable("No face was found in {name}. Use another photograph.")
_SEVERAL_FACES = Unusable(
    "{name} shows several faces, and its label could be that of another of them. "
    "Crop it to one person."
)


@dataclass(frozen=True)
class Photographs:
    """For each image, whom it is said to show, and its file's digest, or b"" for none.

    Only an image that `is_whole_file` may be known by its digest: Faces may be any part of theirs.
    """

    images: "Faces"
    people: list[Person]
    digests: list[bytes]
    unreadable: dict[int, str]  # The cause, by position.
    is_whole_file: bool
    may_leave_out: bool  # Whether `add` enrols the rest when some are refused.


class Candidates(NamedTuple):
    """Faces that may yet be enrolled, with the position of each one's image."""

    places: list[int]
    templates: Templates

    def without(self, settled: Outcomes | dict[int, int]) -> "Candidates":
        if not settled:
            return self
        rows = [row for row, place in enumerate(self.places) if place not in settled]
        return Candidates([self.places[row] for row in rows], self.templates[rows])


def open_photographs(source: Any, labels: Any, pattern: Any, detect: str | None) -> Photographs:
    """Nothing is decoded yet."""
    from bitface.faces import Faces
    from bitface.faces.loading import open_files

    # With labels given, names that say nothing of who it is must not matter.
    images, files = open_files(source, pattern if labels is None else str)
    if pattern is not None and not (files and labels is None):
        raise InputError(NO_PATTERN)
    if files:
        digests, unreadable = read_digests(files.read, files.places)
        may_leave_out = is_path(source) and (labels is None or is_one_label(labels))
    else:
        unreadable = {}
        digests = digests_at(images.paths) if images.paths else [b""] * len(images)
        may_leave_out = isinstance(source, Faces) and detect in (None, images.framing)
        if labels is None and len(images) and not isinstance(source, Faces):
            raise InputError("Say whom these images show, as in add(image, labels='alice').")
    given = own_labels(images) if labels is None else checked_labels(labels, len(images))
    from_names = labels is None and images.label_rule is not None
    people = [Person(label, from_names) for label in given]
    return Photographs(images, people, digests, unreadable, bool(files), may_leave_out)


def encode(
    photographs: Photographs, places: list[int], encoder: "Encoder"
) -> "tuple[Batch, Candidates, Outcomes]":
    """The faces in the images at `places`, the usable ones, and the other images' refusals."""
    from bitface.faces import as_faces
    from bitface.faces.levels import UnreadableImageError
    from bitface.faces.loading import decodable

    whole = photographs.images
    images = whole[places if len(places) < len(whole) else slice(None)]
    images.labels = list(places)  # A crop keeps its label, and two uploads may have one name.
    try:
        batch = encoder.probes(found := as_faces(images, encoder.detect))
    except UnreadableImageError:  # With no detector, a damaged file shows only as it is encoded.
        batch = encoder.probes(found := decodable(images))
    refused: Outcomes = {
        place: found.unreadable.get(whole.names[place], _NO_FACE)
        for place in set(places).difference(found.labels)
    }
    assert batch.faces is not None
    refused |= _flawed(batch.faces, photographs.people)
    return batch, Candidates(list(found.labels), batch.templates).without(refused), refused


def _flawed(faces: "Faces", people: list[Person]) -> Outcomes:
    """The faces that are too poor, or that may not be those of the people whom the labels name."""
    # With all faces kept, the user chooses among them by giving each its own name.
    keys = (label_key(people[place].label) for place in faces.labels)
    claims = list(zip(faces.photographs or (), keys, strict=False))
    counts, refused = Counter(claims), Outcomes()
    for row, face in enumerate(faces.detections or ()):
        if face.flaw is not None:
            refused[faces.labels[row]] = Unusable(
                f"The face in {{name}} is {face.flaw} to tell people apart "
                f"(quality {face.quality:.2f}). Use a better photograph."
            )
        elif face.ambiguous and (not claims or counts[claims[row]] > 1):
            refused[faces.labels[row]] = _SEVERAL_FACES
    return refused
