"""YuNet (Wu, Peng and Yu, 2023), a small network that finds faces and five landmarks."""

import functools
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces.detection.alignment import SIDE, inverse, moved, to_frame, warp
from bitface.faces.detection.boxes import Detection, intersections, suppress
from bitface.faces.pixels import Pixels, fit_within, size_of
from bitface.models import model_path

# The network knows faces of about 10 to 300 pixels, so the last level is no larger than that.
_LAST_LEVEL = 288
_SMALLEST_LEVEL = 128
_LEVEL_STEP = 3
_SMALLEST_INPUT = 64  # With a side of 32, OpenCV 4 returns garbage boxes.
_MAX_OVERLAP = 0.5
# Landmarks are most precise on faces of about 200 pixels.
_VIEW_SIDE, _VIEW_ZOOM = 288, 2.25
_VIEW_MARGIN = (_VIEW_SIDE - SIDE * _VIEW_ZOOM) / 2
_MIRRORED = [1, 0, 2, 4, 3]
_LOG_ERRORS_ONLY = 2

_creating = threading.Lock()
_this_thread = threading.local()


@dataclass(frozen=True)
class YuNet:
    """The most accurate detector. It needs the YuNet model.

    Attributes:
        threshold: the lowest score that counts as a face.
        max_side: larger photographs are searched at this size. Raise it for crowds.
        second_look: run the network again on each face, for landmarks that align it better.
    """

    threshold: float = 0.6
    max_side: int = 1280
    second_look: bool = True
    name = "yunet"
    quality_scores = (0.6, 0.9)

    def __post_init__(self) -> None:
        if not 0 < self.threshold <= 1 or not _SMALLEST_LEVEL <= self.max_side <= 8192:
            raise InputError(f"{self} needs a threshold in 0 to 1 and a max_side of 128 to 8192.")

    def find(self, image: Pixels) -> list[Detection]:
        found = []
        for number, level in enumerate(self._levels(image)):
            rows = _run(level, self.threshold, f"level {number}")
            rows[:, 4:14] += 0.5  # Landmarks are the centres of pixels.
            rows[:, :14] *= np.tile(np.divide(size_of(image), size_of(level)), 7)
            found.append(rows)
        rows = np.concatenate(found)
        landmarks = rows[:, 4:14].reshape(-1, 5, 2) - 0.5
        return suppress(rows[:, :4], rows[:, 14], _MAX_OVERLAP, landmarks)

    def _levels(self, image: Pixels) -> Iterator[Pixels]:
        side = min(max(*size_of(image), _SMALLEST_LEVEL), self.max_side)
        yield (level := fit_within(image, side))
        while side > _LAST_LEVEL:
            side = max(side // _LEVEL_STEP, _SMALLEST_LEVEL)
            yield (level := fit_within(level, side))

    def refine(self, image: Pixels, face: Detection) -> Detection:
        """Average the landmarks with those of a second look: close, upright and mirrored."""
        if not self.second_look:
            return face
        transform = to_frame(face) * _VIEW_ZOOM
        transform[:, 2] += _VIEW_MARGIN
        mirrored = warp(image, transform, _VIEW_SIDE)[:, ::-1]
        rows = _run(mirrored, min(self.threshold, 0.5), "view")
        frame = SIDE * _VIEW_ZOOM
        shared = intersections((_VIEW_MARGIN, _VIEW_MARGIN, frame, frame), rows[:, :4])
        if shared.max(initial=0) < frame * frame / 3:
            return face
        seen = rows[shared.argmax(), 4:14].reshape(5, 2)[_MIRRORED] * (-1, 1) + (_VIEW_SIDE - 1, 0)
        landmarks = (moved(seen, inverse(transform)) + np.array(face.landmarks)) / 2
        return Detection.of(face.box, face.score, landmarks)


def _run(image: Pixels, threshold: float, purpose: str) -> NDArray[np.float64]:
    """A row for each face: box, landmarks and score."""
    # A network is not thread-safe, and slow on the first run after each change of size.
    networks = vars(_this_thread)
    if purpose not in networks:
        networks[purpose] = _new_network()
    # OpenCV pads to a multiple of 32 in any case, and similar sizes then share one set-up.
    right, below = (max(-side % 32, _SMALLEST_INPUT - side) for side in size_of(image))
    padded = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_CONSTANT)
    bgr = cv2.cvtColor(padded, cv2.COLOR_GRAY2BGR if image.ndim == 2 else cv2.COLOR_RGB2BGR)
    network = networks[purpose]
    network.setInputSize(size_of(bgr))
    network.setScoreThreshold(threshold)
    _, rows = network.detect(bgr)
    return np.empty((0, 15)) if rows is None else rows.astype(float)


def _new_network() -> Any:
    model, log = _model(), getattr(cv2.utils, "logging", cv2)  # They moved after OpenCV 4.12.
    with _creating:
        level = log.getLogLevel()
        log.setLogLevel(_LOG_ERRORS_ONLY)  # OpenCV 5 warns of a setting that it makes itself.
        try:
            # An overlap limit of 1 leaves suppression to the step that all detectors share.
            return cv2.FaceDetectorYN.create("onnx", model, model[:0], (32, 32), 0.5, 1.0)
        except cv2.error as error:
            raise InputError(
                f"OpenCV {cv2.__version__} cannot read the YuNet model, which needs 4.11 or later. "
                "Run pip install -U opencv-python-headless, or use the haar detector."
            ) from error
        finally:
            log.setLogLevel(level)


@functools.cache
def _model() -> NDArray[np.uint8]:
    return np.fromfile(model_path("yunet"), np.uint8)
