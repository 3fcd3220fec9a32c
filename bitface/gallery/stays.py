"""Who is in a video: tracklets are joined into stays, and each stay gets one answer."""

import dataclasses
import itertools
import math
import numbers
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bitface.decisions.answers import Identification
from bitface.decisions.thresholds import checked_threshold
from bitface.errors import InputError
from bitface.gallery.batch import Batch
from bitface.gallery.scenes import IdentifiedFace, Recogniser
from bitface.gallery.thresholds import rule_of
from bitface.matching import fractional_hamming
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces.detection.tracking import Sighting, Tracklet
    from bitface.faces.video import Frame

_BEST_FEW = 3
_LEAST_SHARE_OF_MERIT = 0.9  # A face much worse than the best would only spoil the vote.
_VOTE_POWER = 2  # A view's weight in the vote is its merit to this power.
_RECENT_TRACKLETS = 64
_GLIMPSE_SECONDS = 0.5  # A poor face that nobody matches and that is gone sooner may be no face.
_POOR_QUALITY = 0.6
_COVERED_IN_CROSSING = 0.25
# The false match rates at which two stays are joined: anywhere, if one suddenly takes the other's
# place, and if it runs on from the other.
_FMR_APART, _FMR_IN_PLACE, _FMR_RUNNING_ON = 1e-5, 1e-4, 0.05
_SLACK_APART = 0.04  # Of the bits. Someone who returns looks less the same than after a jolt.


@dataclass(frozen=True)
class Track(IdentifiedFace):
    """One person's stay in a video. `box`, `quality` and `flaw` are those of its best face.

    Attributes:
        first_frame, last_frame: the first and the last in which the face was seen, from 0.
        start, end: the times of those two frames, in seconds.
        best_frame: the frame that holds the best face.
        crop: that face, aligned, as 112×112 RGB.

    >>> images = bitface.sample_faces().images
    >>> gallery = bitface.Gallery.create("staff.bitface", "deep", detect="yunet")
    >>> ids = gallery.add(images[0], "ann")
    >>> [track] = gallery.identify_video([images[2]] * 6, fps=10)
    >>> track.label, track.start, track.end, track.crop.shape
    ('ann', 0.0, 0.5, (112, 112, 3))
    """

    first_frame: int
    last_frame: int
    start: float
    end: float
    best_frame: int
    crop: NDArray[np.uint8] = field(repr=False, compare=False)


def identify_video(
    recogniser: Recogniser, video: Any, gap: float, fps: float | None, bgr: bool
) -> Iterator[Track]:
    """Bad arguments are refused now, and frames are read as tracks are asked for."""
    from bitface.faces.detection import Detection
    from bitface.faces.video import read_frames

    if not isinstance(gap, numbers.Real) or not 0 <= gap < math.inf:
        raise InputError(f"gap is a number of seconds, 0 or more, not {gap!r}.")
    # A stream may run for hours before it shows a face, so the settings are tried on a blank one.
    blank = recogniser.encode(
        [np.zeros((112, 112, 3), np.uint8)], [Detection((0, 0, 1, 1), 1, None, 1)]
    )
    recogniser.decide(blank)
    return _tracks(_Stays(recogniser, gap), read_frames(video, fps, bgr))


def _tracks(stays: "_Stays", frames: "Iterator[Frame]") -> Iterator[Track]:
    from bitface.faces.detection.tracking import Tracker

    tracker = Tracker(stays.recogniser.detector)
    failures: list[Exception] = []

    def until_failure() -> "Iterator[Frame]":
        try:
            yield from frames
        except Exception as error:  # Those in view when a camera fails still get their answers.
            failures.append(error)

    for frame in until_failure():
        stays.add(tracker.step(frame))
        yield from stays.end(frame.seconds, tracker.live)
    stays.add(tracker.live)
    yield from stays.end(math.inf, [])
    if failures:
        raise failures.pop()


def _is_poor(seen: "Sighting") -> bool:
    return (seen.face.quality or 0) < _POOR_QUALITY


def _is_brief(first: "Sighting", last: "Sighting") -> bool:
    return last.seconds - first.seconds < _GLIMPSE_SECONDS


@dataclass(frozen=True)
class _Shot:
    """A tracklet's best face, encoded."""

    seen: "Sighting"
    crop: NDArray[np.uint8]
    template: Templates

    @property
    def votes(self) -> NDArray[np.float64]:
        bits = np.unpackbits(self.template.words.view(np.uint8), axis=1)
        return (2.0 * bits - 1) * self.seen.merit**_VOTE_POWER

    def is_worse_than(self, other: "_Shot") -> bool:
        return self.seen.merit < _LEAST_SHARE_OF_MERIT * other.seen.merit


@dataclass(frozen=True)
class _Span:
    """What is kept of a tracklet's course."""

    number: int
    follows: int | None
    smoothly: bool
    first_frame: int
    last_frame: int
    crossing: bool  # It may be a second box on the face in front.
    brief: bool
    poor: bool

    @classmethod
    def of(cls, one: "Tracklet") -> "_Span":
        crossing = one.best.covered > _COVERED_IN_CROSSING
        brief, poor = _is_brief(one.first, one.last), _is_poor(one.best)
        frames = one.first.frame, one.last.frame
        return cls(one.number, one.follows, one.smoothly, *frames, crossing, brief, poor)

    @property
    def glimpse(self) -> bool:
        """Whether it may well have been given to the wrong stay."""
        return self.brief and self.poor

    def is_beside(self, other: "_Span") -> bool:
        at_once = self.first_frame <= other.last_frame and other.first_frame <= self.last_frame
        return at_once and not (self.crossing or other.crossing)


@dataclass(eq=False)
class _Stay:
    """Its size is bounded, however long it lasts. `shots` are the best few, best first."""

    first: "Sighting"
    last: "Sighting"
    shots: list[_Shot]
    latest: _Shot
    spans: list[_Span]
    votes: NDArray[np.float64]  # Of all its shots, for each bit.
    answer: Identification = field(init=False)

    @property
    def poor(self) -> bool:
        return _is_poor(self.shots[0].seen)

    @property
    def brief(self) -> bool:
        return _is_brief(self.first, self.last)

    @property
    def templates(self) -> Templates:
        return Templates.concatenate([self.pooled, *self._good([*self.shots, self.latest])])

    def _good(self, shots: list[_Shot]) -> list[Templates]:
        return [shot.template for shot in shots if not shot.is_worse_than(self.shots[0])]

    @property
    def fitful(self) -> bool:
        """Whether it matches nobody and only ever shows for a moment, as a smeared face does."""
        own = {span.number for span in self.spans}
        runs_on = any(span.smoothly and span.follows in own for span in self.spans)
        moments = not runs_on and all(span.brief for span in self.spans)
        return not self.answer and (self.brief or moments)

    def is_smear_of(self, other: "_Stay", links: int) -> bool:
        """A smear can pass for a good face, but it soon gives the place back to the sharp one."""
        return self.fitful and (links >= 2 or (self.brief and not other.brief))

    def is_lapse_in(self, other: "_Stay") -> bool:
        """Whether its template says too little to part it from a stay that it runs into."""
        return self.brief and (self.poor or self.shots[0].is_worse_than(other.shots[0]))

    def probe(self) -> Batch:
        """One probe, so that a long stay gives a stranger no more chances than a photograph."""
        return Batch(self.pooled, quality=np.array([self.shots[0].seen.face.quality], np.float32))

    @property
    def pooled(self) -> Templates:
        best = self.shots[0].template
        if best.mask is not None:
            return best
        return dataclasses.replace(best, words=np.packbits(self.votes > 0, axis=1).view(np.uint64))

    def joined(self, other: "_Stay") -> "_Stay":
        return _Stay(
            min(self.first, other.first, key=lambda seen: seen.frame),
            max(self.last, other.last, key=lambda seen: seen.frame),
            sorted(self.shots + other.shots, key=lambda shot: -shot.seen.merit)[:_BEST_FEW],
            max(self.latest, other.latest, key=lambda shot: shot.seen.frame),
            sorted(self.spans + other.spans, key=lambda span: span.number)[-_RECENT_TRACKLETS:],
            self.votes + other.votes,
        )


class _Stays:
    """The stays that may yet go on."""

    def __init__(self, recogniser: Recogniser, gap: float) -> None:
        self.recogniser, self._gap = recogniser, gap
        self._open: list[_Stay] = []

    def add(self, tracklets: "list[Tracklet]") -> None:
        if not tracklets:
            return
        crops = [one.best_crop(self.recogniser.detector) for one in tracklets]
        batch = self.recogniser.encode(crops, [one.best.face for one in tracklets])
        for one, crop, template in zip(tracklets, crops, batch.templates, strict=True):
            shot = _Shot(one.best, crop, template)
            self._join(_Stay(one.first, one.last, [shot], shot, [_Span.of(one)], shot.votes))

    def end(self, now: float, live: "list[Tracklet]") -> Iterator[Track]:
        """The stays that no tracklet can join any more."""
        while over := [stay for stay in self._open if self._is_over(stay, now, live)]:
            stay = min(over, key=lambda stay: stay.last.frame)
            self._open.remove(stay)
            if other := self._take_partner(stay, by_place=True):
                self._join(stay.joined(other))
                continue
            first, last, best = stay.first, stay.last, stay.shots[0]
            (answer,) = self.recogniser.decide(stay.probe())  # The gallery may have changed.
            if answer or not (stay.poor and stay.brief):
                yield Track.of(
                    answer,
                    best.seen.face,
                    first_frame=first.frame,
                    last_frame=last.frame,
                    start=first.seconds,
                    end=last.seconds,
                    best_frame=best.seen.frame,
                    crop=best.crop,
                )

    def _is_over(self, stay: _Stay, now: float, live: "list[Tracklet]") -> bool:
        limit = stay.last.seconds + self._gap
        return now > limit and not any(self._may_join(one, stay, limit) for one in live)

    @staticmethod
    def _may_join(tracklet: "Tracklet", stay: _Stay, limit: float) -> bool:
        if any(span.number == tracklet.follows for span in stay.spans):
            return True
        return stay.last.frame < tracklet.first.frame and tracklet.first.seconds <= limit

    def _join(self, stay: _Stay) -> None:
        while True:
            (stay.answer,) = self.recogniser.decide(stay.probe())
            if not (other := self._take_partner(stay, by_place=False)):
                self._open.append(stay)
                return
            stay = stay.joined(other)

    def _take_partner(self, stay: _Stay, by_place: bool) -> _Stay | None:
        distances = [self._distance_if_joinable(stay, other, by_place) for other in self._open]
        if min(distances, default=math.inf) == math.inf:
            return None
        return self._open.pop(int(np.argmin(distances)))

    def _distance_if_joinable(self, one: _Stay, other: _Stay, by_place: bool) -> float:
        """`by_place` is the last resort: sooner, a newcomer would pass for a lapse."""
        pairs = list(itertools.product(one.spans, other.spans))
        poor = one.poor or other.poor
        # Nobody is in two places at once.
        if any(a.is_beside(b) and (poor or not (a.glimpse or b.glimpse)) for a, b in pairs):
            return math.inf
        # For each time that one takes the other's place, whether it does so smoothly.
        links = [b.smoothly for a, b in pairs if b.follows == a.number]
        links += [a.smoothly for a, b in pairs if a.follows == b.number]
        absence = max(one.first.seconds, other.first.seconds) - min(
            one.last.seconds, other.last.seconds
        )
        if absence > self._gap and not links:
            return math.inf
        distance = float(fractional_hamming(one.templates, other.templates).min())
        if one.answer.label is not None and other.answer.label is not None:
            return distance if one.answer.label == other.answer.label else math.inf
        if sum(links) >= (1 if poor else 2):  # The course outweighs one face's template.
            return distance
        if by_place and links:
            for lesser, greater in (one, other), (other, one):
                if lesser.is_lapse_in(greater) or lesser.is_smear_of(greater, len(links)):
                    return distance
        if poor and not links and one.fitful and other.fitful:  # Smears resemble each other.
            return math.inf
        running_on = any(links) or (poor and by_place and bool(links))
        fmr = _FMR_APART if not links else _FMR_RUNNING_ON if running_on else _FMR_IN_PLACE
        limit = self._threshold(fmr, one.latest.template)
        if not running_on:  # The gallery's own threshold allows for people who look alike.
            own = max(one.answer.threshold, other.answer.threshold)
            own = own if own < 1 else own / one.latest.template.n_bits
            limit = min(limit, own if links else own + _SLACK_APART)
        return distance if distance <= limit else math.inf

    def _threshold(self, fmr: float, template: Templates) -> float:
        state, given = self.recogniser.storage.snapshot().state, self.recogniser.threshold
        if rule := rule_of(state, template.mask is not None):
            return rule.calibration.fraction(fmr)
        assert given is not None
        return checked_threshold(given, template.n_bits)
