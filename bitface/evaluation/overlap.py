"""Finds images that are on both sides of a comparison, since they make every metric too good."""

import hashlib

import numpy as np

from bitface._support.text import counted, some
from bitface.faces import Faces
from bitface.faces.lazy import map_rows

Notes = tuple[str, ...]

_TRAINED_ON = "An image under test is also in the training set"


def overlap_notes(gallery: Faces, probes: Faces | None, train: Faces | None) -> Notes:
    """Sentences about probes that are also in the gallery or the training set."""
    tested = gallery if probes is None else probes
    digests = _digests(tested)
    if probes is None:
        first_with: dict[bytes, int] = {}
        rows = [(row, first_with.setdefault(key, row)) for row, key in enumerate(digests)]
        names = [(tested.names[row], tested.names[first]) for row, first in rows if row != first]
        note = _note("The set has copies of its own images", names)
    else:
        note = _shared("The same image is in the gallery and the probes", tested, digests, gallery)
    return note + _shared(_TRAINED_ON, tested, digests, train)


def pair_overlap_notes(faces: Faces, rows: np.ndarray, train: Faces | None) -> Notes:
    """Sentences about pairs of one image, and about images that are in the training set."""
    digests = _digests(faces)
    names = [(faces.names[a], faces.names[b]) for a, b in rows.tolist() if digests[a] == digests[b]]
    note = _note("The same image is on both sides of a pair", names)
    return note + _shared(_TRAINED_ON, faces, digests, train)


def _shared(finding: str, tested: Faces, digests: list[bytes], others: Faces | None) -> Notes:
    name_of = dict(zip(_digests(others), others.names, strict=True)) if others else {}
    named = zip(tested.names, digests, strict=True)
    return _note(finding, [(name, name_of[key]) for name, key in named if key in name_of])


def _note(finding: str, names: list[tuple[str, str]]) -> Notes:
    examples = some(f"{first} = {second}" for first, second in names)
    note = f"{finding} ({counted(len(names), 'case')}), so the metrics are too good: {examples}"
    return (note,) if names else ()


def _digests(faces: Faces) -> list[bytes]:
    def digest(row: int) -> bytes:
        return hashlib.sha256(np.ascontiguousarray(faces.images[row]).data).digest()

    return map_rows(digest, range(len(faces)), faces.images[0].nbytes) if len(faces) else []
