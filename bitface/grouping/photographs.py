"""Finds and encodes the faces in any number of photographs, except those of an earlier run."""

import io
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bitface import __version__
from bitface._runtime.progress import tracked
from bitface.faces import Faces, FacesLike
from bitface.faces.detection import Detector
from bitface.faces.detection.cropping import crop_faces
from bitface.faces.digests import digests_at, file_holding
from bitface.faces.loading import open_faces
from bitface.faces.pixels import Pixels, fit_within
from bitface.grouping.groups import Groups
from bitface.grouping.scan import NO_FACE, UNGROUPED, File, GroupedFace, Scan, earlier_scan
from bitface.systems import System
from bitface.templates import Templates

PHOTOGRAPHS_AT_ONCE = 128
THUMBNAIL_SIDE = 112

# A face, with its template's row, or None if it has a flaw.
Entry = tuple[GroupedFace, int | None]


def scan_photographs(
    source: FacesLike, system: System, detector: Detector, earlier: Scan
) -> tuple[Groups, NDArray[np.int64]]:
    """Every face, and each usable one's photograph. Faces give one each, even if none is found."""
    images, one_each = open_faces(source, label=str), isinstance(source, Faces)
    method = "" if one_each else f"{__version__} {system.fingerprint} {detector}"
    earlier = earlier if method and earlier.method == method else earlier_scan(None)
    paths: list[Any] = images.paths or [None] * len(images)
    files = _stamped(images.paths or [], earlier.files)
    known, parts = _by_digest(earlier), [earlier.templates]
    entries = [known.get(files[path].digest) if path in files else None for path in paths]
    todo = [row for row, faces in enumerate(entries) if faces is None]
    causes = dict(images.unreadable)
    for start in tracked(range(0, len(todo), PHOTOGRAPHS_AT_ONCE), "Finding and encoding faces"):
        crops = images[rows := todo[start : start + PHOTOGRAPHS_AT_ONCE]]
        crops.labels = rows  # A crop keeps its photograph's label.
        if crops.framing == "given":
            crops = crop_faces(crops, detector, not one_each)
        causes |= crops.unreadable
        for row, entry in _encoded(crops, system, parts):
            entries[row] = [*(entries[row] or ()), entry]

    failures, faces, chosen = {name: causes.get(name, NO_FACE) for name in images.failures}, [], []
    numbers = images.photographs or range(len(images))
    for name, path, number, found in zip(images.names, paths, numbers, entries, strict=True):
        if not found and name in causes:
            # The next run tries this file again, and reports its fault again.
            files.pop(path, None)
        if not found and one_each:
            found = [(GroupedFace(name, flaw=causes.get(name, NO_FACE)), None)]
        elif not found:
            failures[name] = causes.get(name, NO_FACE)
        faces += [replace(face, name=name, path=path) for face, _ in found or ()]
        chosen += [(row, number) for _, row in found or () if row is not None]
    kept, photographs = np.array(chosen, np.int64).reshape(-1, 2).T
    framing = detector.name if images.framing == "given" else images.framing
    labels = np.array([UNGROUPED if face.flaw else 0 for face in faces], np.int64)
    templates = Templates.concatenate(parts)[kept]
    return Groups(labels, faces, failures, {}, templates, framing, method, files), photographs


def _stamped(paths: list[str], earlier: dict[str, File]) -> dict[str, File]:
    """Each file's stamp and digest. A file is read only if its size or its times have changed."""
    statuses = {path: os.stat(file) for path in paths if (file := file_holding(path))}  # noqa: PTH116
    stamps = {path: f"{s.st_size} {s.st_mtime_ns} {s.st_ctime_ns}" for path, s in statuses.items()}
    files = {path: old for path, old in earlier.items() if stamps.get(path) == old.stamp}
    changed = [path for path in stamps if path not in files]
    digests = zip(changed, digests_at(changed), strict=True)
    return files | {path: File(stamps[path], digest.hex()) for path, digest in digests if digest}


def _by_digest(scan: Scan) -> dict[str, list[Entry]]:
    rows, by_path = iter(range(len(scan.templates))), defaultdict(list)
    for face in scan.faces:
        by_path[face.path].append((face, None if face.flaw else next(rows)))
    # A path that was given twice lists its faces twice.
    return {
        digest: list({face.box: (face, row) for face, row in by_path[path]}.values())
        for path, (_, digest) in scan.files.items()
    }


def _encoded(crops: Faces, system: System, parts: list[Templates]) -> Iterator[tuple[int, Entry]]:
    """Each crop's label and entry. Its template is added to `parts`. Encoding may show a flaw."""
    detections: Sequence[Any] = crops.detections or [None] * len(crops)
    places = [place for place, face in enumerate(detections) if not (face and face.flaw)]
    templates, graded = system.encode_and_grade(crops[places])
    assert isinstance(templates, Templates)
    rows = {place: row for row, place in enumerate(places, sum(map(len, parts)))}
    parts.append(templates)
    regraded = dict(zip(places, graded.detections or (), strict=False))
    for place, label in enumerate(crops.labels):
        face = regraded.get(place, detections[place])
        box, quality, flaw = (face.box, face.quality, face.flaw) if face else (None, None, None)
        described = GroupedFace("", None, box, quality, flaw, _thumbnail(crops.images[place]))
        yield label, (described, None if flaw else rows[place])


def _thumbnail(crop: Pixels) -> bytes:
    jpeg = io.BytesIO()
    Image.fromarray(fit_within(crop, THUMBNAIL_SIDE)).save(jpeg, "JPEG", quality=80)
    return jpeg.getvalue()
