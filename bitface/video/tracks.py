"""What is known of one person's track while more tracklets may still join it."""

import dataclasses
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bitface.decisions.answers import Identification
from bitface.faces.detection.boxes import Box
from bitface.templates import Templates
from bitface.video.tracking import PATIENCE_SECONDS, Tracklet

_BEST_FEW = 3
_LEAST_SHARE_OF_WEIGHT = 0.9  # A view with less of the best one's weight is clearly worse.
_VOTE_POWER = 2  # A view's vote on each bit counts as its weight to this power.
_RECENT_TRACKLETS = 64
_BRIEF_SECONDS = 0.5
_POOR_QUALITY = 0.6
_NO_ANSWER = Identification(None, False, 0, ())


def is_brief(start: float, end: float) -> bool:
    return end - start < _BRIEF_SECONDS


def is_poor(tracklet: Tracklet) -> bool:
    return (tracklet.best.face.quality or 0) < _POOR_QUALITY


def is_worse(tracklet: Tracklet, other: Tracklet) -> bool:
    return tracklet.best.weight < _LEAST_SHARE_OF_WEIGHT * other.best.weight


@dataclass(eq=False)
class OpenTrack:
    """Encoded tracklets that show one person. Only `path` grows with its length."""

    best_few: list[Tracklet]  # The best first.
    recent: list[Tracklet]
    votes: NDArray[np.float64]  # For each bit, of all its tracklets.
    path: NDArray[np.float64]  # A row for each frame, in order: its number, its time and the box.
    answer: Identification = _NO_ANSWER

    @classmethod
    def of(cls, one: Tracklet) -> "OpenTrack":
        signs = 2.0 * np.unpackbits(one.template.words.view(np.uint8), axis=1) - 1
        return cls([one], [one], signs * one.best.weight**_VOTE_POWER, np.array(one.path))

    def joined(self, other: "OpenTrack") -> "OpenTrack":
        path = np.concatenate([self.path, other.path])
        return OpenTrack(
            sorted(self.best_few + other.best_few, key=lambda one: -one.best.weight)[:_BEST_FEW],
            sorted(self.recent + other.recent, key=lambda one: one.number)[-_RECENT_TRACKLETS:],
            self.votes + other.votes,
            path[np.unique(path[:, 0], return_index=True)[1]],
            self.answer or other.answer,  # Kept until the track is identified again.
        )

    def __post_init__(self) -> None:
        self.tracklet, self.face = self.best_few[0], self.best_few[0].best.face  # The best ones.
        self.start, self.end = self.path[[0, -1], 1].tolist()
        self.brief, self.poor = is_brief(self.start, self.end), is_poor(self.tracklet)
        # One template by vote, so that a long track gives a stranger only one chance to match.
        best, words = self.tracklet.template, np.packbits(self.votes > 0, axis=1).view(np.uint64)
        self.pooled = dataclasses.replace(best, words=words) if best.mask is None else best
        good = [
            one for one in (*self.best_few, self.recent[-1]) if not is_worse(one, self.tracklet)
        ]
        self.templates = Templates.concatenate([self.pooled, *(one.template for one in good)])

    def links(self, tracklets: list[Tracklet]) -> list[bool]:
        """For each of these that takes the place of one of its own: whether it does so smoothly."""
        own = {one.number for one in self.recent}
        return [one.smoothly for one in tracklets if one.follows in own]

    @property
    def flickers(self) -> bool:
        """Whether it matches nobody and never shows for long, as a face smeared by motion does."""
        in_glimpses = all(is_brief(one.first.seconds, one.end) for one in self.recent)
        runs_on = any(self.links(self.recent))
        return not self.answer and (self.brief or (in_glimpses and not runs_on))

    def boxes(self) -> dict[int, Box]:
        """By frame. Where the face was lost for a moment, its box moves on in a straight line."""
        seen, times, *sides = self.path.T
        frames = np.arange(int(seen[0]), int(seen[-1]) + 1)
        before, after = seen.searchsorted(frames, "right") - 1, seen.searchsorted(frames)
        frames = frames[times[after] - times[before] <= PATIENCE_SECONDS]
        boxes = zip(*(np.interp(frames, seen, side).tolist() for side in sides), strict=True)
        return dict(zip(frames.tolist(), boxes, strict=True))
