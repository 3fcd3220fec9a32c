"""Who is in a video: the gallery's side of `bitface.video`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from bitface.gallery.scenes import IdentifiedFace, Recogniser

if TYPE_CHECKING:
    from bitface.video.frames import Video


@dataclass(frozen=True)
class Track(IdentifiedFace):
    """One person's time in view in a video. `box`, `quality` and `flaw` are of its best face.

    Attributes:
        first_frame: the first frame that shows the face, counted from 0.
        last_frame: the last frame that shows the face.
        start: the time of the first frame, in seconds.
        end: the time of the last frame, in seconds.
        best_frame: the frame that holds the best face.
        crop: that face, aligned, as `(112, 112, 3)` RGB bytes.
        boxes: from a frame's number to the face's left, top, width and height in it, in pixels.
            It has every frame of the track, except where the face was gone for over 0.5 seconds.

    >>> images = bitface.sample_faces().images
    >>> gallery = bitface.Gallery.create("staff.bitface", "deep", detect="yunet")
    >>> ids = gallery.add(images[0], "ann")
    >>> [track] = gallery.identify_video([images[2]] * 6, fps=10)
    >>> track.label, track.start, track.end, list(track.boxes)
    ('ann', 0.0, 0.5, [0, 1, 2, 3, 4, 5])
    """

    first_frame: int
    last_frame: int
    start: float
    end: float
    best_frame: int
    crop: NDArray[np.uint8] = field(repr=False, compare=False)
    boxes: dict[int, tuple[float, float, float, float]] = field(repr=False, compare=False)


def identify_video(
    recogniser: Recogniser, video: "Video", gap: float, fps: float | None, bgr: bool
) -> Iterator[Track]:
    """Bad arguments are refused now, and frames are read as tracks are asked for."""
    from bitface.video.frames import read_frames
    from bitface.video.joining import Joiner, Recognition

    steps = recogniser.encode, recogniser.identify, recogniser.pair_threshold
    joiner = Joiner(Recognition(recogniser.detector, *steps), gap)
    return (
        Track.of(
            track.answer,
            track.face,
            first_frame=int(track.path[0, 0]),
            last_frame=int(track.path[-1, 0]),
            start=track.start,
            end=track.end,
            best_frame=track.tracklet.best.frame,
            crop=track.tracklet.crop,
            boxes=track.boxes(),
        )
        for track in joiner.tracks(read_frames(video, fps, bgr))
    )
