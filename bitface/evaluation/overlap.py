"""Finds images that stand on both sides of a comparison, since they flatter every figure."""

import hashlib

import numpy as np

from bitface.evaluation.wording import counted, some
from bitface.faces import Faces
from bitface.faces.lazy import map_rows


def digests(faces: Faces) -> list[bytes]:
    """For each face, a value that only the same pixels give."""

    def digest(row: int) -> bytes:
        image = np.ascontiguousarray(faces.images[row])
        return hashlib.sha256(image.data).digest()

    return map_rows(digest, range(len(faces)))


def overlap_notes(gallery: Faces, probes: Faces | None, train: Faces | None) -> tuple[str, ...]:
    """Sentences about probes that are also in the gallery or the training set."""
    tested = gallery if probes is None else probes
    tested_digests = digests(tested)
    notes = []
    for role, others in ("gallery", gallery), ("training set", train):
        if others is None:
            continue
        within = probes is None and role == "gallery"
        seen = {key: row for row, key in enumerate(tested_digests if within else digests(others))}
        copies = [
            f"{tested.names[row]} = {others.names[seen[key]]}"
            for row, key in enumerate(tested_digests)
            if key in seen and not (within and seen[key] == row)
        ]
        if copies:
            notes.append(
                f"The {role} holds the same image as {counted(len(copies), 'probe')}, which "
                f"inflates every figure: {some(copies)}."
            )
    return tuple(notes)
