"""Finds images that stand on both sides of a comparison, since they flatter every metric."""

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._support.text import counted, some
from bitface.faces import Faces
from bitface.faces.lazy import map_rows


def overlap_notes(gallery: Faces, probes: Faces | None, train: Faces | None) -> tuple[str, ...]:
    """Sentences about probes that are also in the gallery or the training set."""
    tested = gallery if probes is None else probes
    digests = _digests(tested)
    if probes is None:
        first_with = dict(zip(reversed(digests), reversed(range(len(tested))), strict=True))
        copies = [(row, first_with[key]) for row, key in enumerate(digests)]
        names = [(tested.names[row], tested.names[first]) for row, first in copies if row != first]
        note = _note("The set has copies of its own images", names)
    else:
        names = _shared(tested, digests, gallery)
        note = _note("The same image is in the gallery and the probes", names)
    return note + _training_note(tested, digests, train)


def pair_overlap_notes(faces: Faces, rows: NDArray[Any], train: Faces | None) -> tuple[str, ...]:
    """Sentences about pairs of one image, and about images that are in the training set."""
    digests = _digests(faces)
    names = [(faces.names[a], faces.names[b]) for a, b in rows.tolist() if digests[a] == digests[b]]
    note = _note("The same image is on both sides of a pair", names)
    return note + _training_note(faces, digests, train)


def _training_note(tested: Faces, digests: list[bytes], train: Faces | None) -> tuple[str, ...]:
    names = [] if train is None else _shared(tested, digests, train)
    return _note("An image under test is also in the training set", names)


def _shared(tested: Faces, digests: list[bytes], others: Faces) -> list[tuple[str, str]]:
    name_of = dict(zip(_digests(others), others.names, strict=True))
    named = zip(tested.names, digests, strict=True)
    return [(name, name_of[key]) for name, key in named if key in name_of]


def _note(finding: str, names: list[tuple[str, str]]) -> tuple[str, ...]:
    if not names:
        return ()
    examples = some(f"{first} = {second}" for first, second in names)
    return (f"{finding} ({counted(len(names), 'case')}), which inflates every figure: {examples}",)


def _digests(faces: Faces) -> list[bytes]:
    def digest(row: int) -> bytes:
        return hashlib.sha256(np.ascontiguousarray(faces.images[row]).data).digest()

    return map_rows(digest, range(len(faces)), faces.images[0].nbytes) if len(faces) else []
