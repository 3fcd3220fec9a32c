"""YuNet (Wu, Peng and Yu, 2023), a small network that finds faces and five landmarks."""

import functools
import itertools
import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map, thread_count
from bitface._support.models import model_path
from bitface.errors import InputError
from bitface.faces.detection.alignment import SIDE, inverse, moved, to_frame, warp
from bitface.faces.detection.boxes import Detection, apart_from, intersections, suppress
from bitface.faces.detection.orientation import Search, turned, turned_back, turns_to_upright
from bitface.faces.lazy import MAX_THREADS
from bitface.faces.network_pool import NetworkPool
from bitface.faces.pixels import Pixels, fit_within, size_of

Rows = NDArray[np.float64]  # For each face: box, landmarks and score.

_FIRST_LEVEL = 1280
_CLOSEST_SCALE = 2 / 3  # At a half, many faces of 40 to 50 pixels are missed.
# The network knows faces of about 10 to 300 pixels, so the last level is no larger than that.
_LAST_LEVEL = 288
_SMALLEST_LEVEL = 128
_LEVEL_STEP = 3
_SMALLEST_INPUT = 64  # With a side of 32, OpenCV 4 returns garbage boxes.
_MAX_OVERLAP = 0.5
_TILE_SIDE, _TILE_OVERLAP = 640, 96
# Landmarks are most precise on faces of about 200 pixels.
_VIEW_SIDE, _VIEW_ZOOM = 288, 2.25
_VIEW_MARGIN = (_VIEW_SIDE - SIDE * _VIEW_ZOOM) / 2
_MIRRORED = [1, 0, 2, 4, 3]
_LOG_ERRORS_ONLY = 2

_creating = threading.Lock()
# One for each purpose, since a network is slow on the first run after each change of size.
_networks: NetworkPool[dict[str, Any]] = NetworkPool(lambda: defaultdict(_new_network), MAX_THREADS)


@dataclass(frozen=True)
class YuNet:
    """The most accurate detector. It needs the YuNet model.

    Attributes:
        threshold: the lowest score that counts as a face.
        max_side: larger photographs are searched at this size. None means 1280, and up to two
            thirds of their own size as well when all faces are wanted.
        second_look: run the network again on each face, for landmarks that align it better.
        turn: also find the faces of a photograph that lies on its side or on its head.

    >>> len(bitface.detect_faces(bitface.sample_faces().images[0], bitface.YuNet(threshold=0.8)))
    1
    """

    threshold: float = 0.6
    max_side: int | None = None
    second_look: bool = True
    turn: bool = True
    name = "yunet"
    quality_scores = (0.6, 0.9)

    def __post_init__(self) -> None:
        sized = self.max_side is None or _SMALLEST_LEVEL <= self.max_side <= 8192
        if not 0 < self.threshold <= 1 or not sized:
            raise InputError(f"{self} needs a threshold in 0 to 1 and a max_side of 128 to 8192.")

    def find(self, image: Pixels) -> list[Detection]:
        return self._any_way_up(image, self._search)

    def find_all(self, image: Pixels) -> list[Detection]:
        """The faces that `find` gives, and those too small for it."""
        return self._any_way_up(image, self._search_closely)

    def find_upright(self, image: Pixels) -> list[Detection]:
        """As `find`, with no search for the way up. Videos mix whole frames and small views."""
        side = max(size_of(image))
        size = "small" if side <= _SMALLEST_LEVEL else "medium" if side < _FIRST_LEVEL else "level"
        return self._search(image, size)

    def _any_way_up(self, image: Pixels, search: Search) -> list[Detection]:
        found = search(image)
        if self.turn and (turns := turns_to_upright(image, found, self._try, _best_score)):
            faces = search(turned(image, turns))
            return [turned_back(face, turns, size_of(image)) for face in faces]
        return found

    def _try(self, image: Pixels) -> list[Detection]:
        return self._search(image, "tall trial" if image.shape[0] > image.shape[1] else "trial")

    def _search(self, image: Pixels, purpose: str = "level") -> list[Detection]:
        found = [
            _scaled(_run(level, self.threshold, f"{purpose} {number}"), level, image)
            for number, level in enumerate(self._levels(image))
        ]
        return _suppressed(np.concatenate(found))

    def _levels(self, image: Pixels) -> Iterator[Pixels]:
        side = min(max(*size_of(image), _SMALLEST_LEVEL), self.max_side or _FIRST_LEVEL)
        yield (level := fit_within(image, side))
        while side > _LAST_LEVEL:
            side = max(side // _LEVEL_STEP, _SMALLEST_LEVEL)
            yield (level := fit_within(level, side))

    def _search_closely(self, image: Pixels) -> list[Detection]:
        faces, side = self._search(image), round(max(size_of(image)) * _CLOSEST_SCALE)
        if self.max_side is not None or side <= _FIRST_LEVEL:
            return faces
        found, level = [], image
        while side > _FIRST_LEVEL:
            level = fit_within(level, side)
            found.append(_scaled(_run_in_tiles(level, self.threshold), level, image))
            side //= _LEVEL_STEP
        # A face that was found already keeps its landmarks, and so its template.
        return faces + apart_from(_suppressed(np.concatenate(found)), faces, _MAX_OVERLAP)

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


def _scaled(rows: Rows, level: Pixels, image: Pixels) -> Rows:
    rows[:, 4:14] += 0.5  # Landmarks are the centres of pixels.
    rows[:, :14] *= np.tile(np.divide(size_of(image), size_of(level)), 7)
    rows[:, 4:14] -= 0.5
    return rows


def _suppressed(rows: Rows) -> list[Detection]:
    return suppress(rows[:, :4], rows[:, 14], _MAX_OVERLAP, rows[:, 4:14].reshape(-1, 5, 2))


def _best_score(view: Pixels) -> float:
    return float(_run(view, 0.5, "turn")[:, 14].max(initial=0))


def _run_in_tiles(image: Pixels, threshold: float) -> Rows:
    """The faces that fit in the tiles' overlap. A whole image would take gigabytes."""
    step = _TILE_SIDE - _TILE_OVERLAP
    starts = (range(0, max(side - _TILE_OVERLAP, 1), step) for side in size_of(image))

    def in_tile(corner: tuple[int, ...]) -> Rows:
        left, top = corner
        tile = image[top : top + _TILE_SIDE, left : left + _TILE_SIDE]
        rows = _run(tile, threshold, "tile", _TILE_SIDE)
        rows[:, :2] += corner
        rows[:, 4:14] += np.tile(corner, 5)
        return rows[rows[:, 2:4].max(axis=1) <= _TILE_OVERLAP]

    corners = list(itertools.product(*starts))
    return np.concatenate(parallel_map(in_tile, corners, min(thread_count(None), MAX_THREADS)))


def _run(image: Pixels, threshold: float, purpose: str, least_side: int = _SMALLEST_INPUT) -> Rows:
    # OpenCV pads to a multiple of 32 in any case, and similar sizes then share one set-up.
    right, below = (max(-side % 32, least_side - side) for side in size_of(image))
    padded = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_CONSTANT)
    bgr = cv2.cvtColor(padded, cv2.COLOR_GRAY2BGR if image.ndim == 2 else cv2.COLOR_RGB2BGR)

    def detect(networks: dict[str, Any]) -> Rows:
        network = networks[purpose]
        network.setInputSize(size_of(bgr))
        network.setScoreThreshold(threshold)
        _, rows = network.detect(bgr)
        return np.empty((0, 15)) if rows is None else rows.astype(float)

    return _networks.run(detect)


def _new_network() -> Any:
    model, log = _model(), getattr(cv2.utils, "logging", cv2)  # They moved after OpenCV 4.12.
    with _creating:
        level = log.getLogLevel()
        log.setLogLevel(_LOG_ERRORS_ONLY)  # OpenCV 5 warns of a setting that it makes itself.
        try:
            # An overlap limit of 1 leaves suppression to the step that all detectors share.
            return cv2.FaceDetectorYN.create("onnx", model, model[:0], (32, 32), 0.5, 1.0)
        finally:
            log.setLogLevel(level)


@functools.cache
def _model() -> NDArray[np.uint8]:
    return np.fromfile(model_path("yunet"), np.uint8)
