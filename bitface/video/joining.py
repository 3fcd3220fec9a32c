"""Joins tracklets into tracks, one for each time that a person is in view."""

import dataclasses
import math
import numbers
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse, product

import numpy as np

from bitface.decisions.answers import Identification
from bitface.errors import InputError
from bitface.faces.detection.alignment import SIDE, align, moved, to_frame
from bitface.faces.detection.boxes import Detection
from bitface.faces.detection.finding import Detector
from bitface.faces.detection.quality import graded
from bitface.faces.detection.yunet import YuNet
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels
from bitface.matching import fractional_hamming
from bitface.templates import Templates
from bitface.video.frames import Frame
from bitface.video.tracking import Tracker, Tracklet
from bitface.video.tracks import OpenTrack, is_brief, is_poor, is_worse

# The false match rates at which two tracks join: from different places, if one suddenly takes
# the other's place, and if one runs on smoothly from the other.
_FMR_APART, _FMR_IN_PLACE, _FMR_RUNNING_ON = 1e-5, 1e-4, 0.05
_FMR_SURELY_ONE = 1e-9  # Views that are this near never disagree, however strict the gallery is.
# How much more of the bits may differ: for someone who returns, at a quality of 0, and for each
# pixel that a turn of the head moves the nose in the aligned crop.
_SLACK_APART, _SLACK_IF_POOR, _SLACK_IF_TURNED = 0.04, 0.15, 0.006
_HIDDEN_IN_CROSSING = 0.25
_BATCH_SECONDS = 0.39  # Tracklets that end within this time are encoded and identified together.


@dataclass
class Joiner:
    """Holds the tracks that may still go on. A gallery supplies its functions.

    Bad settings are refused at once.
    """

    detector: Detector
    # From aligned crops and their faces, to templates and the faces with their final quality.
    encode: Callable[[list[Pixels], list[Detection]], tuple[Templates, list[Detection]]]
    identify: Callable[[Templates, list[Detection]], list[Identification]]
    # The fraction of the bits within which strangers match this template at this false match rate.
    threshold: Callable[[Templates, float], float]
    gap: float

    def __post_init__(self) -> None:
        if not isinstance(self.gap, numbers.Real) or not 0 <= self.gap < math.inf:
            raise InputError(f"gap is a number of seconds, 0 or more, not {self.gap!r}.")
        # A stream may run for hours before it shows a face, so the settings are tried on a blank.
        blank, face = np.zeros((SIDE, SIDE, 3), np.uint8), Detection((0, 0, 1, 1), 1, None, 1)
        self.identify(*self.encode([blank], [face]))
        self._open: list[OpenTrack] = []

    def tracks(self, frames: Iterator[Frame]) -> Iterator[OpenTrack]:
        """Each track as it ends. If the source fails, the people in view are yielded first."""
        tracker, ended, due = Tracker(self.detector), list[Tracklet](), 0.0
        while True:
            try:
                frame = next(frames)
            except Exception as error:
                self._add(ended + tracker.live)
                yield from self._ended(math.inf, [])
                if isinstance(error, StopIteration):
                    return
                raise
            ended += tracker.step(frame)
            if frame.seconds >= due:
                self._add(ended)
                ended, due = [], frame.seconds + _BATCH_SECONDS
                yield from self._ended(frame.seconds, tracker.live)

    def _add(self, tracklets: list[Tracklet]) -> None:
        if not tracklets:
            return
        faces = map_rows(self._align, tracklets)
        templates, faces = self.encode([one.crop for one in tracklets], faces)
        for one, template, face in zip(tracklets, templates, faces, strict=True):
            face = dataclasses.replace(one.best.face, quality=face.quality, flaw=face.flaw)
            one.best, one.template = dataclasses.replace(one.best, face=face), template
        tracks = list(map(OpenTrack.of, tracklets))
        self._identify(tracks + self._open)
        for track in tracks:
            self._join(track)

    def _align(self, tracklet: Tracklet) -> Detection:
        """Crop and grade the best view as carefully as the face of a photograph."""
        (image, face), detector = tracklet.surroundings, self.detector
        del tracklet.surroundings
        if isinstance(detector, YuNet) and not tracklet.turns:  # Searches find the other ways up.
            detector = dataclasses.replace(detector, turn=False)
        if hasattr(detector, "refine") and not tracklet.best.face.flaw:
            face = detector.refine(image, face)
        tracklet.crop = align(image, face)
        return graded(tracklet.crop, face, getattr(detector, "quality_scores", None))

    def _ended(self, now: float, live: list[Tracklet]) -> Iterator[OpenTrack]:
        """The tracks that no tracklet can join any more."""
        while over := [track for track in self._open if self._is_over(track, now, live)]:
            self._open.remove(track := min(over, key=lambda track: track.end))
            if other := self._take_partner(track, by_position=True):
                self._join(track.joined(other))
                continue
            self._identify([track])
            if track.answer or not (track.poor and track.brief):  # Else it may be no face.
                yield track

    def _is_over(self, track: OpenTrack, now: float, live: list[Tracklet]) -> bool:
        limit = track.end + self.gap
        may_return = any(track.end < one.first.seconds <= limit for one in live)
        return now > limit and not may_return and not track.links(live)

    def _identify(self, tracks: list[OpenTrack]) -> None:
        templates = Templates.concatenate([track.pooled for track in tracks])
        answers = self.identify(templates, [track.face for track in tracks])
        for track, answer in zip(tracks, answers, strict=True):
            track.answer = answer

    def _join(self, track: OpenTrack) -> None:
        while other := self._take_partner(track, by_position=False):
            track = track.joined(other)
        self._open.append(track)

    def _take_partner(self, track: OpenTrack, by_position: bool) -> OpenTrack | None:
        """The nearest open track that shows the same person."""
        threshold = partial(self.threshold, track.pooled)
        pairs = [TrackPair(track, other, threshold) for other in self._open]
        if not (pairs := [pair for pair in pairs if pair.is_one_person(self.gap, by_position)]):
            return None
        self._open.remove(partner := min(pairs, key=TrackPair.distance).other)
        return partner


class TrackPair:
    """The rule that says whether two tracks show one person."""

    def __init__(
        self, one: OpenTrack, other: OpenTrack, threshold: Callable[[float], float]
    ) -> None:
        self.one, self.other, self._threshold = one, other, threshold
        # A poor view that got a name still has a template that tells people apart.
        self._poor = any(track.poor and not track.answer for track in (one, other))
        self._links = one.links(other.recent) + other.links(one.recent)

    def is_one_person(self, gap: float, by_position: bool) -> bool:
        """Join `by_position` only after matching has failed.

        Otherwise a new person could be taken for one who was briefly hidden.
        """
        one, other = self.one, self.other
        absence = max(one.start, other.start) - min(one.end, other.end)
        if (absence > gap and not self._links) or self._are_in_view_together():
            return False
        if one.answer.label is not None and other.answer.label is not None:
            return one.answer.label == other.answer.label
        interrupts = by_position and (self._interrupts(one, other) or self._interrupts(other, one))
        # A sudden smear may well disagree with the sharp face that it interrupts.
        if (self._disagree() and (any(self._links) or not interrupts)) or self._are_both_smears():
            return False
        return interrupts or self._run_into_each_other() or self.distance() <= self._limit()

    def distance(self) -> float:
        return float(fractional_hamming(self.one.templates, self.other.templates).min())

    def _are_in_view_together(self) -> bool:
        def may_be_misplaced(one: Tracklet) -> bool:
            """In a crossing both boxes may be on one face. A poor glimpse may be someone else."""
            glimpse = is_poor(one) and is_brief(one.first.seconds, one.end)
            return one.best.hidden > _HIDDEN_IN_CROSSING or (glimpse and not self._poor)

        ours = filterfalse(may_be_misplaced, self.one.recent)
        pairs = product(ours, filterfalse(may_be_misplaced, self.other.recent))
        return any(a.first.seconds <= b.end and b.first.seconds <= a.end for a, b in pairs)

    def _interrupts(self, short: OpenTrack, long: OpenTrack) -> bool:
        """Whether `short` is only a moment in which the face of `long` was hidden or smeared."""
        worse = short.poor or is_worse(short.tracklet, long.tracklet)
        # A smear can pass for a good face, but it gives the place back. Someone else does not.
        gives_back = short.flickers and len(self._links) >= 2
        return gives_back or (bool(self._links) and short.brief and worse)

    def _disagree(self) -> bool:
        """Whether the pooled templates differ more than their quality and pose can explain.

        A cross-fade is smooth, and its mixed faces match both people. The pooled ones do not.
        """
        a, b = self.one.face, self.other.face
        if a.flaw or b.flaw or not self._links:
            return False
        limit = max(self._strict(_FMR_IN_PLACE), self._threshold(_FMR_SURELY_ONE))
        limit += _SLACK_IF_POOR * (1 - min(a.quality or 0, b.quality or 0))
        # A head turns smoothly. After a sudden change, another pose explains nothing.
        limit += _SLACK_IF_TURNED * abs(_nose(a) - _nose(b)) * any(self._links)
        return bool(fractional_hamming(self.one.pooled, self.other.pooled).item() > limit)

    def _are_both_smears(self) -> bool:
        """Smeared faces resemble each other, whoever they show."""
        return self._poor and not self._links and self.one.flickers and self.other.flickers

    def _run_into_each_other(self) -> bool:
        """One smooth link counts for more than a poor template, and two for more than any."""
        return sum(self._links) >= (1 if self._poor else 2)

    def _limit(self) -> float:
        """The distance within which the two match. It is looser the closer their paths are."""
        if any(self._links):
            return self._threshold(_FMR_RUNNING_ON)
        if self._links:
            return self._strict(_FMR_IN_PLACE)
        return self._strict(_FMR_APART, _SLACK_APART)

    def _strict(self, fmr: float, slack: float = 0) -> float:
        """It is held to the gallery's own threshold, which allows for people who look alike."""
        own = max(self.one.answer.threshold, self.other.answer.threshold)
        return min(self._threshold(fmr), (own if own < 1 else own / self.one.pooled.n_bits) + slack)


def _nose(face: Detection) -> float:
    """How far across the aligned crop the nose lies, which shows where the head is turned."""
    return float(moved(face.landmarks[2], to_frame(face))[0]) if face.landmarks else 0
