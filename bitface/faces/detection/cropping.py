"""From a set of photographs to the set of their aligned faces."""

import functools
from collections.abc import Sequence

import numpy as np

from bitface.faces.collection import Faces
from bitface.faces.detection.alignment import SIDE, align, to_frame, warp
from bitface.faces.detection.boxes import Detection
from bitface.faces.detection.finding import Cropped, Detector, copy_for, detect_in_each
from bitface.faces.lazy import LazyImages, undecoded
from bitface.faces.masks import Mask, levels_to_mask, mask_to_levels
from bitface.faces.photograph import Photograph
from bitface.faces.pixels import Pixels, size_of

# 250 MB of crops. Later ones are cut again from the photograph when they are needed.
HELD_PHOTOGRAPHS = 6_500


def crop_faces(photographs: Faces, detector: Detector, all_faces: bool = False) -> Faces:
    """The main face of each photograph, or all of them, under the photograph's label."""
    crops: dict[int, list[Pixels]] = {}
    masks: dict[int, list[Mask]] = {}

    def cut(row: int, photograph: Photograph, faces: list[Cropped]) -> None:
        if row < HELD_PHOTOGRAPHS:
            crops[row] = [crop for _, crop in faces]
        if photographs.masks is not None:
            levels = mask_to_levels(photographs.masks[row], size_of(photograph.reduced(1)))
            masks[row] = [levels_to_mask(warp(levels, to_frame(face), SIDE)) for face, _ in faces]

    found, unreadable = detect_in_each(photographs, detector, cut, all_faces)
    faces = [(row, face) for row, in_one in enumerate(found) for face in in_one]
    held = [crop for row in sorted(crops) for crop in crops[row]]
    again = functools.partial(_cut_again, photographs.images, detector, faces)
    return Faces(
        held if len(held) == len(faces) else LazyImages(again, np.arange(len(faces)), held),
        [photographs.labels[row] for row, _ in faces],
        [mask for row in sorted(masks) for mask in masks[row]] if masks else None,
        names=[
            f"{name}#{place + 1}" if place else name
            for name, in_one in zip(photographs.names, found, strict=True)
            for place in range(len(in_one))
        ],
        paths=None if photographs.paths is None else [photographs.paths[row] for row, _ in faces],
        detections=[face for _, face in faces],
        photographs=[row for row, _ in faces] if all_faces else None,
        framing=detector.name,
        source=photographs.source,
        label_rule=photographs.label_rule,
        failures=photographs.failures
        + [name for name, in_one in zip(photographs.names, found, strict=True) if not in_one],
        unreadable=photographs.unreadable | unreadable,
    )


def _cut_again(
    photographs: Sequence[Pixels], detector: Detector, faces: list[tuple[int, Detection]], row: int
) -> Pixels:
    photograph, face = faces[row]
    return align(*copy_for(face, Photograph(undecoded(photographs, photograph)), detector)[:2])
