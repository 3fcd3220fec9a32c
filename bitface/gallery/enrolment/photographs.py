"""The images of one enrolment, whatever form they came in, and the usable faces in them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from bitface._support.labels import label_key
from bitface._support.paths import is_path
from bitface.decisions.found import FoundFaces
from bitface.errors import InputError
from bitface.faces import Faces, as_faces
from bitface.faces.digests import digests_at, read_digests
from bitface.faces.levels import UnreadableImageError
from bitface.faces.loading import decodable, open_files
from bitface.gallery.batch import check_pattern, checked_labels, is_one_label, own_labels
from bitface.gallery.encoder import Encoder
from bitface.gallery.enrolment.outcomes import Outcomes, Unusable
from bitface.gallery.storage import Person
from bitface.templates import Templates

_NO_FACE = Unusable("No face was found in {name}. Use another photograph.")
_SEVERAL_FACES = Unusable(
    "{name} shows several faces, and its label could be that of another of them. "
    "Crop it to one person."
)


class Candidates(NamedTuple):
    """Faces that may yet be enrolled, with the position of each one's image."""

    places: list[int]
    templates: Templates
    framing: str | None = None

    def without(self, settled: Outcomes | dict[int, int]) -> "Candidates":
        if not settled:
            return self
        rows = [row for row, place in enumerate(self.places) if place not in settled]
        return Candidates([self.places[row] for row in rows], self.templates[rows], self.framing)


@dataclass(frozen=True)
class Photographs:
    """For each image, whom it is said to show, and its file's digest, or b"" for none.

    Only an image that `is_whole_file` may be known by its digest: a face may be any part of one.
    `encode` gives the usable faces of the images at some positions, and the others' refusals.
    """

    names: list[str]
    paths: list[str] | None
    people: list[Person]
    digests: list[bytes]
    encode: Callable[[list[int]], tuple[Candidates, Outcomes]]
    unreadable: dict[int, str]  # The cause, by position.
    is_whole_file: bool = False
    may_leave_out: bool = True  # Whether `add` enrols the rest when some are refused.
    is_grouped: bool = False  # Whether the faces of each label are known to show one person.


def open_photographs(source: Any, labels: Any, pattern: Any, encoder: Encoder) -> Photographs:
    """Nothing is decoded yet."""
    if isinstance(source, FoundFaces):
        check_pattern(pattern, False)
        people = list(map(Person, checked_labels(labels, len(source.templates))))
        everyone = Candidates(list(range(len(people))), source.templates, source.framing)
        described = source.names, source.paths, people, source.digests
        return Photographs(*described, lambda _: (everyone, {}), {}, is_grouped=True)
    # With labels given, any file name must be accepted.
    images, files = open_files(source, pattern if labels is None else str)
    check_pattern(pattern, bool(files) and labels is None)
    if files:
        digests, unreadable = read_digests(files.read, files.places)
        may_leave_out = is_path(source) and (labels is None or is_one_label(labels))
    else:
        unreadable = {}
        digests = digests_at(images.paths) if images.paths else [b""] * len(images)
        detector = getattr(encoder.detect, "name", encoder.detect)
        may_leave_out = isinstance(source, Faces) and detector in (None, images.framing)
        if labels is None and len(images) and not isinstance(source, Faces):
            raise InputError("Say whom these images show, as in add(image, labels='alice').")
    given = own_labels(images) if labels is None else checked_labels(labels, len(images))
    from_names = labels is None and images.label_rule is not None
    people = [Person(label, from_names) for label in given]
    described = images.names, images.paths, people, digests
    encode = partial(_encode, images, people, encoder)
    return Photographs(*described, encode, unreadable, bool(files), may_leave_out)


def _encode(
    whole: Faces, people: list[Person], encoder: Encoder, places: list[int]
) -> tuple[Candidates, Outcomes]:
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
    refused |= _flawed(batch.faces, people)
    return Candidates(list(found.labels), batch.templates, batch.framing).without(refused), refused


def _flawed(faces: Faces, people: list[Person]) -> Outcomes:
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
