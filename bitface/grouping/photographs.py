"""Finds and encodes the faces of any number of photographs, reading each once."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from bitface._runtime.progress import progress
from bitface.decisions.defaults import default_system
from bitface.faces import Faces
from bitface.faces.detection import YuNet
from bitface.faces.detection.cropping import crop_faces
from bitface.faces.loading import open_faces
from bitface.faces.pixels import Pixels, fit_within
from bitface.grouping.groups import GroupedFace
from bitface.templates import Templates

PHOTOGRAPHS_AT_ONCE = 128
THUMBNAIL_SIDE = 112
NO_FACE = "no face was found"


@dataclass(frozen=True)
class Found:
    """`templates` has a row for each of `faces` that has no flaw."""

    faces: list[GroupedFace]
    templates: Templates
    failures: dict[str, str]
    framing: str


def find_and_encode(source: Any) -> Found:
    """Every face of photographs. Faces give one each, even where none is found."""
    one_each = isinstance(source, Faces)
    images = open_faces(source, label=str)
    faces: list[GroupedFace] = []
    parts, failures = [Templates.of_any_width()], _failures(images)
    with progress("Finding and encoding faces", len(images)) as advance:
        for batch in images.batches(PHOTOGRAPHS_AT_ONCE):
            batch.labels = list(range(len(batch)))  # A crop keeps its photograph's label.
            crops = crop_faces(batch, YuNet(), not one_each) if batch.framing == "given" else batch
            templates, graded = _encode_usable(crops)
            found, missed = list(_described(graded, batch)), _failures(crops)
            parts.append(templates)
            if one_each:
                by_row = dict(zip(crops.labels, found, strict=True))
                found = [
                    by_row.get(row) or GroupedFace(name, flaw=missed[name])
                    for row, name in enumerate(batch.names)
                ]
            else:
                failures |= missed
            faces += found
            advance(len(batch))
    framing = YuNet.name if images.framing == "given" else images.framing
    return Found(faces, Templates.concatenate(parts), failures, framing)


def _encode_usable(crops: Faces) -> tuple[Any, Faces]:
    """The templates of the faces with no flaw, and all of the faces. Encoding may show a flaw."""
    if not crops.detections:
        return default_system().encode(crops), crops
    rows = [row for row, face in enumerate(crops.detections) if not face.flaw]
    templates, encoded = default_system().encode_and_grade(crops[rows])
    regraded, graded = dict(zip(rows, encoded.detections or (), strict=True)), crops[:]
    graded.detections = [regraded.get(row, face) for row, face in enumerate(crops.detections)]
    return templates[np.array([not face.flaw for face in regraded.values()], bool)], graded


def _failures(faces: Faces) -> dict[str, str]:
    return {name: faces.unreadable.get(name, NO_FACE) for name in faces.failures}


def _described(crops: Faces, photographs: Faces) -> Iterator[GroupedFace]:
    for place, row in enumerate(crops.labels):
        path = photographs.paths[row] if photographs.paths else None
        face = crops.detections[place] if crops.detections else None
        box, quality, flaw = (face.box, face.quality, face.flaw) if face else (None, None, None)
        thumbnail = _thumbnail(crops.images[place])
        yield GroupedFace(photographs.names[row], path, box, quality, flaw, thumbnail)


def _thumbnail(crop: Pixels) -> bytes:
    jpeg = io.BytesIO()
    Image.fromarray(fit_within(crop, THUMBNAIL_SIDE)).save(jpeg, "JPEG", quality=80)
    return jpeg.getvalue()
