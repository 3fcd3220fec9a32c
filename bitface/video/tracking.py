"""Follows faces from frame to frame, and keeps the best view of each.

The detector searches the whole frame a few times a second. In the frames between, a face that
looks unchanged is located by its pixels, and any other by the detector in a small window.

Position cannot tell who is who after a crossing or a cut. So a face is followed only for a short
run of frames, called a tracklet, which ends at any sudden change. Recognition joins the tracklets.
"""

import itertools
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces.detection.alignment import align, enlarged, face_view, to_frame, transformed
from bitface.faces.detection.boxes import Box, Detection, apart_from, intersections
from bitface.faces.detection.finding import Detector
from bitface.faces.detection.orientation import clearer_than, find_turned
from bitface.faces.detection.quality import graded
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels, fit_quickly, halved, resize, size_of, to_grey
from bitface.templates import Templates
from bitface.video.frames import Frame

PATIENCE_SECONDS = 0.5  # How long a lost face is looked for where it should be.
# Just under round times, so that rounding never puts a search off by a frame.
_SEARCH_SECONDS, _FULL_SEARCH_SECONDS = 0.199, 0.599
_QUICK_SIDE = 672  # Small or turned faces are rare, so most searches are upright and at this size.
_MOST_FRAMES_KEPT = 12  # A new face is followed back through the frames since the last search.
# A tracklet lasts twice as long as its face has been followed, within the first two limits. A
# longer one could hide a cross-fade. The third is for a face that is flawed or unchanged.
_SHORTEST_SECONDS, _USUAL_SECONDS, _LONGEST_SECONDS = 0.3, 0.9, 1.9
# At a cut, small copies of two frames differ by more than noise, and correlate less than this.
_NOISE_LEVELS, _CUT_CORRELATION = 4, 0.5
_MOMENT_SECONDS = 0.05  # So soon after a view, only a sudden change needs the detector.
_FACE_IN_WINDOW = 56
_LEAST_IOU = 0.15
_CLEAR_WEIGHT = 0.6  # Losing a face with so good a view starts a search at once.
_SURE_SCORE = 0.8  # Below this, a face's landmarks may not show its way up.
# Correlations between a face's thumbnails. Above the first it is unchanged. Below the second it
# has changed suddenly. A cut to a look-alike shows only as a fall from the frame before.
_UNCHANGED_CORRELATION, _LEAST_CORRELATION, _MOST_FALL = 0.95, 0.78, 0.1
_THUMBNAIL_SIDE, _FACE_IN_THUMBNAIL, _MIDDLE = 64, 28, (slice(19, 45), slice(22, 42))


@dataclass(frozen=True)
class View:
    """A face as the detector found it in one frame."""

    frame: int
    seconds: float
    face: Detection
    inside: float  # The share of its box that lies in the frame.
    hidden: float  # The largest share of its box that another face covers.
    thumbnail: Pixels

    @property
    def weight(self) -> float:
        """Higher for a view that is better to recognise the face by."""
        # Most faces have full quality, and then the score tells which is frontal and not hidden.
        quality = (self.face.quality or 0) + 0.1
        return quality * self.face.score * self.inside * (1 - self.hidden / 2)


@dataclass(eq=False)
class Tracklet:
    """One face over a short run of frames.

    It `follows` the tracklet of that number, if any, in the same place. If `smoothly`, nothing
    changed suddenly between the two.
    """

    first: View
    followed_since: float
    follows: int | None = None
    smoothly: bool = False
    velocity: NDArray[np.float64] = field(default_factory=lambda: np.zeros(2))
    correlation: float = 0  # Of its face in the last frame with the view before.
    turns: int = 0  # The quarter turns anticlockwise that set the face upright.
    # The next tracklet takes over the fields above, and not those below.
    number: int = field(init=False, default_factory=itertools.count().__next__)
    # For each frame that shows the face: the frame's number, its time and the box.
    path: list[tuple[int, float, *Box]] = field(init=False, default_factory=list)
    latest: View = field(init=False)
    best: View = field(init=False)
    surroundings: tuple[Pixels, Detection] = field(init=False)  # Of the best view.
    crop: Pixels = field(init=False)  # This and the template are set once it has ended.
    template: Templates = field(init=False)

    def add(self, view: View, image: Pixels) -> Self:
        if view is self.first or view.weight > self.best.weight:
            self.best, self.surroundings = view, _cut_out(image, view.face)
        if view.face.score >= _SURE_SCORE:
            cosine, sine = to_frame(view.face)[0, :2]
            self.turns = round(math.atan2(sine, cosine) / (math.pi / 2)) % 4
        self.latest = view
        self.path.append((view.frame, view.seconds, *view.face.box))
        return self

    def continued(self, view: View, image: Pixels) -> "Tracklet":
        """The tracklet that takes this view of its face: itself, or the next."""
        correlation, _ = _located(self.latest, image, view.face.box)
        smoothly = correlation >= self.least_correlation
        if smoothly and self.latest.frame < self.last_frame:
            correlation = self.correlation  # The change has built up over several frames.
        self.move_to(view.face.box, view.seconds, correlation)
        if smoothly and not self.is_long_enough(view):
            return self.add(view, image)
        if not smoothly:
            self.followed_since = view.seconds  # It may be someone else from here on.
        return replace(self, first=view, follows=self.number, smoothly=smoothly).add(view, image)

    def skip_detector(self, frame: Frame, search: bool) -> bool:
        """Whether this frame needs no detector. A face that looks unchanged is added to the path.

        Only the detector can find a lost face again, and a flawed one waits for a `search`. At a
        search the detector also looks at each face that it has not seen lately.
        """
        age, flawed = frame.seconds - self.latest.seconds, bool(self.latest.face.flaw)
        if self.last_frame < frame.number - 1:
            return flawed and not search and age < PATIENCE_SECONDS
        if search and age >= (_USUAL_SECONDS if flawed else _SHORTEST_SECONDS):
            return False
        correlation, box = _located(self.latest, frame.pixels, self.expected_box(frame.seconds))
        least = self.least_correlation if age < _MOMENT_SECONDS else _UNCHANGED_CORRELATION
        if unchanged := correlation >= least:
            self.move_to(box, frame.seconds, correlation)
            self.path.append((frame.number, frame.seconds, *box))
        return unchanged

    def move_to(self, box: Box, seconds: float, correlation: float) -> None:
        speed = (_centre(box) - _centre(self.path[-1][2:])) / (seconds - self.end)
        self.velocity, self.correlation = (self.velocity + speed) / 2, correlation

    def expected_box(self, seconds: float) -> Box:
        left, top, width, height = self.path[-1][2:]
        across, down = (self.velocity * (seconds - self.end)).tolist()
        return left + across, top + down, width, height

    def is_long_enough(self, view: View) -> bool:
        likeness, _ = _best_match(view.thumbnail, self.first.thumbnail[_MIDDLE])
        longest = _LONGEST_SECONDS if likeness >= _UNCHANGED_CORRELATION else _USUAL_SECONDS
        limit = min(max(2 * (self.first.seconds - self.followed_since), _SHORTEST_SECONDS), longest)
        flawed = self.best.face.flaw and view.face.flaw
        return view.seconds - self.first.seconds >= (_LONGEST_SECONDS if flawed else limit)

    @property
    def least_correlation(self) -> float:
        return max(_LEAST_CORRELATION, self.correlation - _MOST_FALL)

    @property
    def last_frame(self) -> int:
        return self.path[-1][0]

    @property
    def end(self) -> float:
        return self.path[-1][1]


class Tracker:
    """Takes a video's frames in order. It holds the `live` tracklets and the last few frames."""

    def __init__(self, detector: Detector) -> None:
        self.live: list[Tracklet] = []
        self._find_any_way_up = detector.find
        self._find = getattr(detector, "find_upright", detector.find)
        self._scores = getattr(detector, "quality_scores", None)
        self._searched = self._searched_fully = -math.inf
        self._scene = np.zeros((9, 16), np.uint8)
        self._unsearched: deque[Frame] = deque(maxlen=_MOST_FRAMES_KEPT)

    def step(self, frame: Frame) -> list[Tracklet]:
        """The tracklets that have ended by this frame."""
        before, scene = self.live, self._scene
        self._scene = resize(to_grey(cv2.resize(frame.pixels, (64, 36))), (16, 9))
        differs = cv2.absdiff(self._scene, scene).mean() > _NOISE_LEVELS
        if differs and _best_match(self._scene, scene)[0] < _CUT_CORRELATION:
            # A position in one shot says nothing about the next.
            self.live, self._searched, self._searched_fully = [], -math.inf, -math.inf
            self._unsearched.clear()
        self._follow(frame, frame.seconds - self._searched >= _SEARCH_SECONDS)
        self._unsearched.append(frame)
        if self._searched == frame.seconds:
            self._unsearched.clear()
        return [tracklet for tracklet in before if tracklet not in self.live]

    def _follow(self, frame: Frame, search: bool) -> None:
        sought = [one for one in self.live if not one.skip_detector(frame, search)]
        self.live = [one for one in self.live if one not in sought]
        unchanged = [one.path[-1][2:] for one in self.live if one.end == frame.seconds]
        faces = self._faces(frame, sought, search)
        faces = apart_from(faces, [Detection(box, 1) for box in unchanged])
        places = _matched(faces, [one.expected_box(frame.seconds) for one in sought])
        lost = [one for place, one in enumerate(sought) if place not in places.values()]
        # A face that is lost in a crossing still spoils the view of the other.
        others = unchanged + [one.expected_box(frame.seconds) for one in lost]
        boxes = np.array([face.box for face in faces] + others)
        for row, face in enumerate(faces):
            view = self._view(frame, face, np.delete(boxes, row, axis=0))
            follow = sought[places[row]].continued if row in places else self._begun
            self.live.append(follow(view, frame.pixels))
        self.live += [one for one in lost if frame.seconds - one.end < PATIENCE_SECONDS]

    def _faces(self, frame: Frame, sought: list[Tracklet], search: bool) -> list[Detection]:
        """The faces where `sought` should be, and any others if the whole frame is searched."""
        near = map_rows(
            lambda one: self._find_near(frame, one.expected_box(frame.seconds), one.turns), sought
        )
        faces: list[Detection] = []
        for face in sorted(filter(None, near), key=lambda face: -face.score):
            faces += apart_from([face], faces)
        lost = [one for one, face in zip(sought, near, strict=True) if face is None]
        just_lost = [one for one in lost if one.last_frame == frame.number - 1]
        search = search or any(one.latest.weight >= _CLEAR_WEIGHT for one in just_lost)
        found = clearer_than(self._search(frame, sought), faces) if search else []
        return apart_from(faces, found) + found

    def _search(self, frame: Frame, sought: list[Tracklet]) -> list[Detection]:
        self._searched, side = frame.seconds, max(size_of(frame.pixels))
        due = frame.seconds - self._searched_fully >= _FULL_SEARCH_SECONDS
        if due or any(one.turns for one in sought):
            self._searched_fully = frame.seconds
            return self._find_any_way_up(frame.pixels)
        zoom = side / _QUICK_SIDE if side >= 1.5 * _QUICK_SIDE else 1
        found = self._find(fit_quickly(frame.pixels, round(side / zoom)))
        return [enlarged(face, zoom) for face in found]

    def _find_near(self, frame: Frame, box: Box, turns: int) -> Detection | None:
        window, transform = face_view(frame.pixels, box, _FACE_IN_WINDOW)
        found = find_turned(self._find, window, turns, transform)
        return next((found[row] for row in _matched(found, [box])), None)

    def _view(self, frame: Frame, face: Detection, others: NDArray[np.float64]) -> View:
        image, area = frame.pixels, face.box[2] * face.box[3]
        inside = intersections(face.box, np.array([[0, 0, *size_of(image)]]))[0] / area
        hidden = intersections(face.box, others).max(initial=0) / area
        face = graded(align(image, face), face, self._scores)
        return View(frame.number, frame.seconds, face, inside, hidden, _thumbnail(image, face.box))

    def _begun(self, view: View, image: Pixels) -> Tracklet:
        """The tracklet of a new face. Its path reaches back to where the face appeared."""
        tracklet = Tracklet(view, view.seconds).add(view, image)
        for earlier in reversed(self._unsearched):
            if not (face := self._find_near(earlier, tracklet.path[0][2:], tracklet.turns)):
                break
            tracklet.path.insert(0, (earlier.number, earlier.seconds, *face.box))
        return tracklet


def _best_match(image: Pixels, part: Pixels) -> tuple[float, Sequence[int]]:
    """The highest correlation of `part` with the image, and the corner at which it lies there."""
    return cv2.minMaxLoc(cv2.matchTemplate(image, part, cv2.TM_CCOEFF_NORMED))[1::2]


def _located(view: View, image: Pixels, near: Box) -> tuple[float, Box]:
    """The correlation and the place of the best match for an earlier view, at its own size."""
    _, _, width, height = view.face.box
    left, top = _centre(near) - (width / 2, height / 2)
    now = _thumbnail(image, (left, top, width, height))
    correlation, (x, y) = _best_match(now, view.thumbnail[_MIDDLE])
    pixel = math.sqrt(width * height) / _FACE_IN_THUMBNAIL
    left, top = left + (x - _MIDDLE[1].start) * pixel, top + (y - _MIDDLE[0].start) * pixel
    return correlation, (left, top, width, height)


def _thumbnail(image: Pixels, box: Box) -> Pixels:
    """Made at twice the size and then halved, which averages out noise."""
    zoom, side = 2 * _FACE_IN_THUMBNAIL / math.sqrt(box[2] * box[3]), 2 * _THUMBNAIL_SIDE
    x, y = side / 2 - zoom * _centre(box)
    transform = np.array([[zoom, 0, x], [0, zoom, y]])
    large = cv2.warpAffine(image, transform, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return halved(to_grey(large))


def _matched(faces: list[Detection], boxes: list[Box]) -> dict[int, int]:
    """From faces to boxes, one to one, the greatest intersection over union first."""
    ours, theirs = np.reshape([face.box for face in faces], (-1, 1, 4)), np.reshape(boxes, (-1, 4))
    shared = intersections(ours, theirs)
    ious = shared / (ours[..., 2] * ours[..., 3] + theirs[:, 2] * theirs[:, 3] - shared)
    matches = {}
    while ious.max(initial=0) >= _LEAST_IOU:
        row, place = divmod(int(ious.argmax()), len(boxes))
        matches[row] = place
        ious[row] = ious[:, place] = 0
    return matches


def _centre(box: Box) -> NDArray[np.float64]:
    return np.array([box[0] + box[2] / 2, box[1] + box[3] / 2])


def _cut_out(image: Pixels, face: Detection) -> tuple[Pixels, Detection]:
    """A copy of the face and what is around it, so that the whole frame need not be kept."""
    centre, reach = _centre(face.box), 1.25 * max(face.box[2:])
    left, top = (centre - reach).clip(0, np.subtract(size_of(image), 1)).astype(int).tolist()
    right, bottom = (centre + reach).clip(1).astype(int).tolist()
    shift = np.array([[1, 0, -left], [0, 1, -top]], float)
    return image[top : bottom + 1, left : right + 1].copy(), transformed(face, shift)
