"""Follows faces from frame to frame, and keeps the best view of each.

The whole frame is searched a few times a second. In between, only a small view around each known
face is. Position alone cannot tell who is who after a crossing or a cut, so a face is followed in
short tracklets, which end at any sudden change. Recognition then joins those.
"""

import dataclasses
import itertools
import math
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces.detection.alignment import align, face_view, inverse, transformed
from bitface.faces.detection.boxes import Box, Detection, apart_from, intersections
from bitface.faces.detection.finding import Detector
from bitface.faces.detection.quality import graded
from bitface.faces.pixels import Pixels, fit_within, resize, size_of, to_grey
from bitface.faces.video import Frame

SEARCH_SECONDS = 0.2
# Only the smallest faces need all of a large frame, so most searches are of a smaller copy.
_CLOSE_SEARCH_SECONDS, _QUICK_SIDE = 0.6, 832
_PATIENCE_SECONDS = 0.5  # How long a lost face is looked for where it should be.
# A tracklet lasts as long as its face has been followed so far, within these limits.
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.3, 2.0
_FACE_IN_VIEW = 56
_LEAST_IOU, _MAX_OVERLAP = 0.15, 0.5
# Between one face's thumbnails in consecutive frames. A cut to a look-alike shows only as a fall.
_LEAST_CORRELATION, _MOST_FALL = 0.78, 0.1
_THUMBNAIL, _FACE = (64, 64), (slice(20, 46), slice(22, 42))
_ROUNDING_SECONDS = 1e-3


@dataclass(frozen=True)
class Sighting:
    """A face in one frame. `merit` is higher for a view that is better to recognise it by."""

    frame: int
    seconds: float
    face: Detection
    merit: float
    covered: float  # The most of its box that another face shares.
    thumbnail: Pixels


@dataclass(eq=False)
class Tracklet:
    """One face over a short run of frames.

    It `follows` the tracklet of that number, if any, in the same place. If `smoothly`, nothing
    sudden came between the two.
    """

    number: int
    first: Sighting
    followed_since: float
    follows: int | None = None
    smoothly: bool = False
    velocity: NDArray[np.float64] = field(default_factory=lambda: np.zeros(2))
    correlation: float = 0  # Of its last two sightings.
    last: Sighting = field(init=False)
    best: Sighting = field(init=False)
    _surroundings: tuple[Pixels, Detection] = field(init=False)

    def __post_init__(self) -> None:
        self.last = self.best = self.first

    def add(self, sighting: Sighting, image: Pixels) -> None:
        self.last = sighting
        if sighting is self.first or sighting.merit > self.best.merit:
            self.best, self._surroundings = sighting, _cut_out(image, sighting.face)

    def expected_box(self, seconds: float) -> Box:
        left, top, width, height = self.last.face.box
        across, down = self.velocity * (seconds - self.last.seconds)
        return left + across, top + down, width, height

    def best_crop(self, detector: Detector) -> Pixels:
        """The best face, aligned with as much care as that of a photograph."""
        image, face = self._surroundings
        return align(image, getattr(detector, "refine", lambda *_: face)(image, face))


class Tracker:
    """Takes a video's frames in order. It holds no frame, and only the `live` tracklets."""

    def __init__(self, detector: Detector) -> None:
        self.live: list[Tracklet] = []
        self._find = getattr(detector, "find_upright", detector.find)
        self._scores = getattr(detector, "quality_scores", None)
        self._numbers = itertools.count()
        self._searched = self._searched_closely = -math.inf

    def step(self, frame: Frame) -> list[Tracklet]:
        """The tracklets that have ended by this frame."""
        expected = [tracklet.expected_box(frame.seconds) for tracklet in self.live]
        faces = self._faces(frame, expected)
        owners = _matched(faces, expected)
        before, self.live = self.live, []
        lost = [place for place in range(len(before)) if place not in owners.values()]
        # A face that is lost in a crossing still spoils the view of the other.
        boxes = np.array([face.box for face in faces] + [expected[place] for place in lost])
        for row, face in enumerate(faces):
            sighting = self._sighting(frame, face, np.delete(boxes, row, axis=0))
            if row in owners:
                tracklet = self._continued(before[owners[row]], sighting, frame.pixels)
            else:
                tracklet = Tracklet(next(self._numbers), sighting, frame.seconds)
            tracklet.add(sighting, frame.pixels)
            self.live.append(tracklet)
        self.live += [
            before[place]
            for place in lost
            if frame.seconds - before[place].last.seconds < _PATIENCE_SECONDS
        ]
        return [tracklet for tracklet in before if tracklet not in self.live]

    def _faces(self, frame: Frame, expected: list[Box]) -> list[Detection]:
        near = [self._find_near(frame.pixels, box) for box in expected]
        faces: list[Detection] = []
        for face in sorted(filter(None, near), key=lambda face: -face.score):
            faces += apart_from([face], faces, _MAX_OVERLAP)
        just_lost = any(
            face is None and one.last.frame == frame.number - 1 and not one.last.face.flaw
            for face, one in zip(near, self.live, strict=True)
        )
        if just_lost or frame.seconds - self._searched >= SEARCH_SECONDS - _ROUNDING_SECONDS:
            faces += apart_from(self._search(frame), faces, _MAX_OVERLAP)
        return faces

    def _search(self, frame: Frame) -> list[Detection]:
        self._searched, side = frame.seconds, max(size_of(frame.pixels))
        due = frame.seconds - self._searched_closely >= _CLOSE_SEARCH_SECONDS - _ROUNDING_SECONDS
        if due or side < 1.5 * _QUICK_SIDE:
            self._searched_closely = frame.seconds
            return self._find(frame.pixels)
        zoom = side / _QUICK_SIDE
        back = np.array([[zoom, 0, (zoom - 1) / 2], [0, zoom, (zoom - 1) / 2]])
        found = self._find(fit_within(frame.pixels, _QUICK_SIDE))
        return [transformed(face, back) for face in found]

    def _find_near(self, image: Pixels, box: Box) -> Detection | None:
        view, transform = face_view(image, box, _FACE_IN_VIEW)
        found = [transformed(face, inverse(transform)) for face in self._find(view)]
        return next((found[row] for row in _matched(found, [box])), None)

    def _sighting(self, frame: Frame, face: Detection, others: NDArray[np.float64]) -> Sighting:
        face = graded(frame.pixels, face, self._scores)
        area = face.box[2] * face.box[3]
        inside = intersections(face.box, np.array([[0, 0, *size_of(frame.pixels)]]))[0] / area
        covered = intersections(face.box, others).max(initial=0) / area
        # Most faces have full quality, and then the score tells which is frontal and unhidden.
        merit = ((face.quality or 0) + 0.1) * face.score * inside * (1 - covered / 2)
        thumbnail = _thumbnail(frame.pixels, face.box)
        return Sighting(frame.number, frame.seconds, face, merit, covered, thumbnail)

    def _continued(self, before: Tracklet, seen: Sighting, image: Pixels) -> Tracklet:
        """The same tracklet, or the next."""
        shift = _centre(seen.face.box) - _centre(before.last.face.box)
        before.velocity = (before.velocity + shift / (seen.seconds - before.last.seconds)) / 2
        least = max(_LEAST_CORRELATION, before.correlation - _MOST_FALL)
        before.correlation = _correlation(before.last, seen.face.box, image)
        smoothly = before.correlation >= least
        began = before.first.seconds
        limit = min(max(began - before.followed_since, _SHORTEST_SECONDS), _LONGEST_SECONDS)
        if smoothly and seen.seconds - began < limit:
            return before
        number = next(self._numbers)
        return dataclasses.replace(
            before, number=number, first=seen, follows=before.number, smoothly=smoothly
        )


def _matched(faces: list[Detection], boxes: list[Box]) -> dict[int, int]:
    """From faces to boxes, one to one, the greatest intersection over union first."""
    pairs, others = [], np.array(boxes).reshape(-1, 4)
    for row, face in enumerate(faces):
        shared = intersections(face.box, others)
        ious = shared / (face.box[2] * face.box[3] + others[:, 2] * others[:, 3] - shared)
        pairs += [(iou, row, place) for place, iou in enumerate(ious) if iou >= _LEAST_IOU]
    matches: dict[int, int] = {}
    for _, row, place in sorted(pairs, reverse=True):
        if row not in matches and place not in matches.values():
            matches[row] = place
    return matches


def _centre(box: Box) -> NDArray[np.float64]:
    return np.add(box[:2], np.divide(box[2:], 2))


def _thumbnail(image: Pixels, box: Box) -> Pixels:
    return resize(to_grey(face_view(image, box, _FACE_IN_VIEW)[0]), _THUMBNAIL)


def _correlation(before: Sighting, box: Box, image: Pixels) -> float:
    """Of an earlier face with this one. Boxes jitter, so it is sought nearby, at its own size."""
    sides = before.face.box[2:]
    left, top = _centre(box) - np.divide(sides, 2)
    now = _thumbnail(image, (left, top, *sides))
    return float(cv2.matchTemplate(now, before.thumbnail[_FACE], cv2.TM_CCOEFF_NORMED).max())


def _cut_out(image: Pixels, face: Detection) -> tuple[Pixels, Detection]:
    """A copy, since a camera may write its next frame over this one."""
    centre, reach = _centre(face.box), 1.25 * max(face.box[2:])
    left, top = (centre - reach).clip(0, np.subtract(size_of(image), 1)).astype(int).tolist()
    right, bottom = (centre + reach).clip(1).astype(int).tolist()
    shift = np.array([[1, 0, -left], [0, 1, -top]], float)
    return image[top : bottom + 1, left : right + 1].copy(), transformed(face, shift)
