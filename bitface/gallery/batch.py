"""From whatever a user hands a gallery to templates and labels."""

import dataclasses
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.gallery.people import Label, checked_labels
from bitface.matching import pack
from bitface.paths import is_path
from bitface.templates import Templates, valid_words

if TYPE_CHECKING:
    from bitface.faces import Faces
    from bitface.systems import System


@dataclass(frozen=True)
class Batch:
    """Templates, with what is known of the faces that they came from."""

    templates: Templates
    labels: list[Label] | None = None
    from_names: bool = False
    framing: str | None = None
    quality: NDArray[np.float32] | None = None  # From 0 to 1, where a detector found the faces.


def from_codes(codes: Any, n_bits: int | None) -> Batch:
    """Templates, packed codes or bits, as the matching functions take them."""
    if isinstance(codes, Templates):
        return Batch(codes)
    if getattr(codes, "dtype", None) == np.bool_:
        return Batch(pack(codes))
    templates = Templates.from_packed(codes)
    if n_bits is not None and n_bits <= templates.n_bits <= 64 * len(valid_words(n_bits)):
        narrowed = Templates.from_packed(codes, n_bits)
        # A plain array has no width of its own, but set bits are not padding.
        if n_bits == templates.n_bits or np.array_equal(narrowed.words, templates.words):
            return Batch(narrowed)
    return Batch(templates)


def from_faces(source: Any, system: "System", detect: str | None, *, labelled: bool) -> Batch:
    """Frame and encode every image, or refuse them all. `labelled` keeps their own labels."""
    from bitface.faces import Faces, as_faces
    from bitface.faces.loading import open_faces

    if not labelled and _is_paths(source):  # Names that say nothing of who it is must not matter.
        source = open_faces(source, label=str)
    faces = as_faces(source, detect)
    known = source.failures if isinstance(source, Faces) else []
    if missed := faces.failures[len(known) :]:
        raise InputError(
            f"No face was found in {', '.join(missed[:3])}{', ...' * (len(missed) > 3)} "
            f"({len(missed):,} in all). Use another photograph, or pass "
            f"load_faces(path, detect={detect!r}), which leaves such ones out."
        )
    # Bare arrays are labelled by their position, which names no one.
    named = labelled and (isinstance(source, Faces) or faces.label_rule is not None)
    labels = own_labels(faces) if named else None
    templates = system.encode(faces)
    assert isinstance(templates, Templates)
    framing = faces.framing if faces.framing != "given" else stated_framing(system) or "given"
    return Batch(templates, labels, faces.label_rule is not None, framing, faces.quality)


def own_labels(faces: "Faces") -> list[Label]:
    if faces.label_rule == "file names" and len(faces) and all(map(_is_a_count, faces.labels)):
        raise InputError(
            f"A file name such as {faces.names[0]} does not say who it shows, and everyone's "
            "would become one person. Give the name (labels=, or --name) or the folder above. "
            r"If these numbers do name people, load the faces with label=r'\d+' (--label)."
        )
    return checked_labels(faces.labels, len(faces))


def with_labels(batch: Batch, labels: Any) -> Batch:
    if labels is None:
        return batch
    checked = checked_labels(labels, len(batch.templates))
    return dataclasses.replace(batch, labels=checked, from_names=False)


def stated_framing(system: "System") -> str | None:
    return system.settings.get("framing")


def _is_a_count(label: str) -> bool:
    return label.isdecimal() and int(label) < 100


def _is_paths(source: Any) -> bool:
    items = source if isinstance(source, list | tuple) and source else [source]
    return all(map(is_path, items))
