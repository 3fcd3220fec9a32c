"""From a set of photographs to the set of their aligned faces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bitface.faces.collection import Faces
from bitface.faces.detection.alignment import SIDE, align, to_frame, warp
from bitface.faces.detection.boxes import Detection
from bitface.faces.detection.finding import Detector, detect_in_each
from bitface.faces.lazy import LazyImages
from bitface.faces.masks import Mask, levels_to_mask, mask_to_levels
from bitface.faces.pixels import Pixels, size_of

# 250 MB of crops. Later ones are cut again from the photograph when they are needed.
HELD_PHOTOGRAPHS = 6_500


@dataclass(frozen=True)
class _Crops:
    photographs: Sequence[Pixels]
    faces: list[tuple[int, Detection]]

    def __call__(self, row: int) -> Pixels:
        photograph, detection = self.faces[row]
        return align(self.photographs[photograph], detection)


def crop_faces(photographs: Faces, detector: Detector, all_faces: bool = False) -> Faces:
    """The main face of each photograph, or all of them, under the photograph's label."""
    crops: dict[int, list[Pixels]] = {}
    masks: dict[int, list[Mask]] = {}

    def cut(row: int, image: Pixels, faces: list[Detection]) -> None:
        if row < HELD_PHOTOGRAPHS:
            crops[row] = [align(image, face) for face in faces]
        if photographs.masks is not None:
            levels = mask_to_levels(photographs.masks[row], size_of(image))
            masks[row] = [levels_to_mask(warp(levels, to_frame(face), SIDE)) for face in faces]

    found, unreadable = detect_in_each(photographs, detector, cut, None if all_faces else 1)
    faces = [(row, face) for row, in_one in enumerate(found) for face in in_one]
    held = [crop for row in sorted(crops) for crop in crops[row]]
    return Faces(
        LazyImages(_Crops(photographs.images, faces), np.arange(len(faces)), held)
        if len(held) < len(faces)
        else held,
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
