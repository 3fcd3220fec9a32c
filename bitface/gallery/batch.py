"""From whatever a user hands a gallery to templates and labels."""

import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.cuda import to_host
from bitface._support.text import some
from bitface.errors import InputError, NoFaceError
from bitface.gallery.storage import Label, Person
from bitface.gallery.storage.state import State
from bitface.gallery.storage.storage import NewRows
from bitface.matching.codes import check_byte_order
from bitface.templates import Templates, pack
from bitface.templates.packing import valid_words

if TYPE_CHECKING:
    from bitface.faces import Faces
    from bitface.faces.detection import Detector
    from bitface.systems import System

Labels = Label | Iterable[Label] | Mapping[int, Label] | None  # A mapping gives names to Groups.
Among = Label | Iterable[Label] | None  # The people to search, or None for everyone.

MAX_LABEL_CHARACTERS = 1000


@dataclass(frozen=True)
class Batch(NewRows):
    """Templates, with what is known of the faces that they came from."""

    quality: NDArray[np.float32] | None = None  # From 0 to 1, where a detector found the faces.
    faces: "Faces | None" = None


def from_codes(codes: Any, state: State) -> Batch:
    """Templates, packed codes or bits, as the matching functions take them."""
    if isinstance(codes, Templates):
        return Batch(codes)
    if getattr(codes, "dtype", None) == np.bool_:
        return Batch(pack(codes))
    check_byte_order(codes, state.fingerprint)
    templates, n_bits = Templates.from_packed(codes), state.n_bits
    if n_bits is not None and n_bits <= templates.n_bits <= 64 * len(valid_words(n_bits)):
        narrowed = Templates.from_packed(codes, n_bits)
        # A plain array has no width of its own, but set bits are not padding.
        if n_bits == templates.n_bits or np.array_equal(narrowed.words, templates.words):
            return Batch(narrowed)
    return Batch(templates)


def from_faces(
    source: Any, system: "System", detect: "str | Detector | None", *, labelled: bool
) -> Batch:
    """Frame and encode every image, or refuse them all. `labelled` keeps their own labels."""
    from bitface.faces import Faces, as_faces
    from bitface.faces.detection.quality import with_quality
    from bitface.faces.loading import open_faces

    # The labels are not needed here, so any file name must be accepted.
    faces = as_faces(source if labelled else open_faces(source, label=str), detect)
    known = source.failures if isinstance(source, Faces) else []
    if missed := faces.failures[len(known) :]:
        cause = faces.unreadable.get(missed[0])
        problem = cause or f"No face was found in {some(missed)}. Use another photograph."
        if len(faces) or len(missed) > 1:
            problem += f" load_faces(path, detect={detect!r}) leaves out such ones"
            problem += f" ({len(missed):,} here)."
        raise (InputError if cause else NoFaceError)(problem)
    if faces.detections is None and faces.framing == getattr(detect, "name", detect):
        faces = with_quality(faces)
    # Bare arrays are labelled by their position, which names no one.
    named = labelled and (isinstance(source, Faces) or faces.label_rule is not None)
    labels = own_labels(faces) if named else None
    templates, faces = system.encode_and_grade(faces)
    assert isinstance(templates, Templates)
    framing = faces.framing if faces.framing != "given" else stated_framing(system) or "given"
    return Batch(templates, labels, faces.label_rule is not None, framing, faces.quality, faces)


def own_labels(faces: "Faces") -> list[Label]:
    if faces.label_rule == "file names" and len(faces) and all(map(_is_a_count, faces.labels)):
        raise InputError(
            f"A file name such as {faces.names[0]} does not say who it shows, and everyone's "
            "would become one person. Give the name (labels=, or --name) or the folder above. "
            r"If these numbers do name people, load the faces with label=r'\d+' (--label)."
        )
    return checked_labels(faces.labels, len(faces))


def check_pattern(pattern: object, applies: bool) -> None:
    if pattern is not None and not applies:
        raise InputError("pattern= reads labels from files' names. Give paths, and no labels.")


def checked_label(label: object) -> Label:
    if isinstance(label, str) and 0 < len(label) <= MAX_LABEL_CHARACTERS:
        return str(label)
    if isinstance(label, int | numbers.Integral) and not isinstance(label, bool):
        return int(label)
    raise InputError(
        f"A label is a whole number, or text of 1 to {MAX_LABEL_CHARACTERS:,} characters, "
        f"not {label!r:.60}. Convert it with str() or int()."
    )


def is_one_label(labels: object) -> bool:
    return isinstance(labels, str | bytes) or not isinstance(labels, Iterable)


def checked_labels(labels: Any, count: int) -> list[Label]:
    """A label for each of `count` templates. A single label stands for all of them."""
    if is_one_label(labels := to_host(labels)):
        return [checked_label(labels)] * count
    if isinstance(labels, Mapping | set | frozenset) or getattr(labels, "ndim", 1) > 1:
        raise InputError(f"Give the labels as a list or a column, not a {type(labels).__name__}.")
    values = labels.tolist() if isinstance(labels, np.ndarray) else labels
    checked = [checked_label(label) for label in values]
    if len(checked) != count:
        raise InputError(
            f"There are {len(checked):,} labels for {count:,} templates. Give one for each."
        )
    return checked


def checked_people(labels: Any) -> list[Person]:
    """The people whom one label, or several, name."""
    labels = [labels] if is_one_label(labels := to_host(labels)) else labels
    return [Person(checked_label(one)) for one in labels]


def stated_framing(system: "System") -> str | None:
    return system.settings.get("framing")


def _is_a_count(label: str) -> bool:
    return label.isdecimal() and int(label) < 100
