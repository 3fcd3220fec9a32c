"""Shows detections on their photographs."""

import re
from collections.abc import Iterable
from pathlib import Path

import cv2
from PIL import Image

from bitface.faces.detection.boxes import Detection
from bitface.faces.pixels import Pixels, to_colour

_MAIN, _OTHER = (0, 220, 0), (255, 170, 0)
# What could lead out of the output folder, or what Windows refuses in a name.
_UNSAFE_IN_PATH = re.compile(r'[\x00-\x1f\\:*?"<>|]|\.(?=\.)|^/')


def draw_faces(image: Pixels, faces: Iterable[Detection]) -> Pixels:
    """An RGB copy with boxes and landmarks: green for the first face and orange for the others."""
    canvas = to_colour(image).copy()
    line = max(1, round(max(canvas.shape) / 400))
    for place, face in enumerate(faces):
        colour = _OTHER if place else _MAIN
        left, top, width, height = map(round, face.box)
        cv2.rectangle(canvas, (left, top), (left + width, top + height), colour, line)
        for x, y in face.landmarks or ():
            cv2.circle(canvas, (round(x), round(y)), line + 1, colour, cv2.FILLED)
    return canvas


def save_drawing(image: Pixels, faces: Iterable[Detection], folder: Path, name: str) -> None:
    """Write `folder/name.faces.jpg`, a name that cannot be the photograph's own."""
    path = folder / f"{_UNSAFE_IN_PATH.sub('_', name)}.faces.jpg"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(draw_faces(image, faces)).save(path, quality=90)
