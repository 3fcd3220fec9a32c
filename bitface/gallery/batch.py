"""From whatever a user hands a gallery to templates and labels."""

import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.cuda import to_host
from bitface.errors import InputError
from bitface.gallery.storage import Label, Person, State
from bitface.gallery.storage.storage import NewRows
from bitface.matching.codes import check_byte_order
from bitface.templates import Templates, pack
from bitface.templates.packing import valid_words

if TYPE_CHECKING:
    from bitface.faces import Faces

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


def own_labels(faces: "Faces") -> list[Label]:
    are_counts = (label.isdecimal() and int(label) < 100 for label in faces.labels)
    if faces.label_rule == "file names" and len(faces) and all(are_counts):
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
