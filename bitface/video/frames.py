"""The frames of a video file, an upload, an OpenCV capture or any iterable, as RGB or grey."""

import itertools
import math
import numbers
import re
import tempfile
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any, TypeAlias

import cv2
import numpy as np
from PIL import Image

from bitface._runtime.progress import progress
from bitface._support.paths import PathLike, is_path, user_path
from bitface.errors import InputError
from bitface.faces.files import ImageLike, file_name, is_file, read_file, read_image
from bitface.faces.pixels import Pixels
from bitface.faces.uploads import Upload, read_upload

Video: TypeAlias = PathLike | Upload | cv2.VideoCapture | Iterable[ImageLike]

USUAL_FPS = 30.0
_SUFFIX = re.compile(
    r"\.(3gp|asf|avi|flv|h26[45]|m2?ts|m4v|mjpe?g|mkv|mov|mp4|mpe?g|ogv|ts|webm|wmv)"
)
# OpenCV reports a bad packet as it does the end. So a failed read is tried again: once for each
# frame that the file still owes, and this many times more. A dead camera gets this many seconds.
_SPARE_READS, _MOST_OWED_READS, _RETRY_SECONDS = 100, 50_000, 10
_MOST_STRETCH = 4  # No real video has pixels that are more times as wide as they are high.
_LEAST_SHARE_READ = 0.9  # Some containers only estimate their number of frames.
_MATROSKA_SIZE = re.compile(rb"\x18\x53\x80\x67\x01(\x00.{6})", re.DOTALL)


@dataclass(frozen=True)
class Frame:
    """One picture of a video.

    Attributes:
        number: its place among the frames that could be read, from 0.
        seconds: its time from the start of the video.
        pixels: `(height, width, 3)` RGB bytes, or `(height, width)` if it was given as grey.

    >>> from bitface.video import read_frames
    >>> next(read_frames([np.zeros((48, 64, 3), np.uint8)])).pixels.shape
    (48, 64, 3)
    """

    number: int
    seconds: float
    pixels: Pixels


def is_video(path: PurePath) -> bool:
    """Whether the name has the suffix of a video."""
    return _SUFFIX.fullmatch(path.suffix.lower()) is not None


def read_frames(video: Video, fps: float | None = None, bgr: bool = False) -> Iterator[Frame]:
    """Read a video as `Gallery.identify_video` does: upright, and with square pixels.

    Args:
        video: a path, bytes, an open file, a `cv2.VideoCapture`, or an iterable of images.
        fps: frames a second. By default a video has its own times, and an iterable has 30.
        bgr: whether an iterable's arrays are BGR, as OpenCV's are, and not RGB.

    Returns:
        The frames. Each is read when it is asked for, and damaged ones are skipped.

    Raises:
        InputError: if `video` is not a video, or cannot be opened.

    >>> from bitface.video import read_frames
    >>> [frame.seconds for frame in read_frames(bitface.sample_faces().images[:3], fps=10)]
    [0.0, 0.1, 0.2]
    """
    if fps is not None and not (isinstance(fps, numbers.Real) and 0 < fps < math.inf):
        raise InputError(f"fps is the number of frames in a second, such as 25, not {fps!r}.")
    if isinstance(video, cv2.VideoCapture):
        if not video.isOpened():
            raise InputError("This cv2.VideoCapture is not open. Check its camera or its file.")
        return _captured(video, fps, "the video", cut_short=False)
    if is_file(video):
        name = file_name(video) or "The video"
        frames = _from_file(video, fps, name)
        if (first := next(frames, None)) is None:
            raise InputError(
                f"{name} cannot be read as a video: it has no picture that OpenCV can decode. "
                "If a player shows one, convert the file to MP4 with H.264."
            )
        return itertools.chain([first], frames)
    # After its first two axes, a picture has at most 4 channels. A stack of frames has more.
    is_picture = isinstance(video, np.ndarray) and math.prod(video.shape[2:]) <= 4
    if is_picture or isinstance(video, Image.Image):
        raise InputError("This is one picture, not a video. identify_faces takes a picture.")
    if not isinstance(video, Iterable):
        raise InputError(
            f"Give a video file, a cv2.VideoCapture or an iterable of frames, not {video!r:.60}. "
            "For a camera, pass cv2.VideoCapture(0)."
        )
    return _given(video, fps or USUAL_FPS, bgr)


def _given(images: Iterable[object], fps: float, bgr: bool) -> Iterator[Frame]:
    for number, image in enumerate(images):
        pixels = read_image(image, f"Frame {number}")
        is_bgr = bgr and isinstance(image, np.ndarray) and pixels.ndim == 3
        # Both make a copy, since a camera may write its next frame into the same array.
        pixels = cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB) if is_bgr else pixels.copy()
        yield Frame(number, number / fps, pixels)


def _from_file(video: object, fps: float | None, name: str) -> Iterator[Frame]:
    """FFmpeg gets an absolute path, since it would take "a:b" for an address."""
    with ExitStack() as cleanup:
        if source := user_path(video).absolute() if is_path(video) else None:
            read_file(source, 1)  # Names the cause if the file cannot be read.
        # OpenCV can crash the interpreter on a Python stream, and on a name that is not UTF-8.
        if (path := source) is None or str(path).encode(errors="replace") != bytes(path):
            path = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "video")
            if source:
                path.symlink_to(source)
            else:
                path.write_bytes(read_upload(video, name))
        capture = cv2.VideoCapture(str(path), cv2.CAP_FFMPEG)
        cleanup.callback(capture.release)
        if capture.isOpened():
            yield from _captured(capture, fps, name, _is_cut_short(path))


def _captured(
    capture: cv2.VideoCapture, fps: float | None, name: str, cut_short: bool
) -> Iterator[Frame]:
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # Phones store upright video on its side.
    stated, stretch = max(int(capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0), _stretch(capture)
    own_fps = capture.get(cv2.CAP_PROP_FPS)  # Cameras give 0, or their clock's rate.
    rate = fps or (own_fps if 0 < own_fps <= 1000 else USUAL_FPS)
    # A phone's frames are unevenly spaced. A camera's clock does not start at 0.
    stamped = not fps and (stated > 0 or capture.getBackendName() == "FFMPEG")
    count, seconds, damaged = 0, -1 / rate, cut_short
    with progress("Reading the video", stated or None) as advance:
        while read := _next_image(capture, stated - count):
            image, damaged = read[0], damaged or read[1]
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 if stamped else count / rate
            seconds = stamp if stamp > seconds else seconds + 1 / rate  # Some frames have no time.
            if stretch != (1, 1):
                image = cv2.resize(image, None, fx=stretch[0], fy=stretch[1])
            yield Frame(count, seconds, cv2.cvtColor(image, cv2.COLOR_BGR2RGB))
            count += 1
            advance(1)
    # Too few frames alone prove nothing: trimmed frames, or a longer sound track, also count.
    if damaged and 0 < count < _LEAST_SHARE_READ * stated - 1:
        warnings.warn(
            f"Only {count:,} of the {stated:,} frames of {name} could be read. "
            "It may be damaged or cut short.",
            stacklevel=2,
        )


def _next_image(capture: cv2.VideoCapture, owed: int) -> tuple[Any, bool] | None:
    """The image and whether a read failed before it, or None at the end."""
    deadline = time.monotonic() + _RETRY_SECONDS
    for failures in range(_SPARE_READS + min(max(owed, 0), _MOST_OWED_READS)):
        if (read := capture.read())[0]:
            return read[1], failures > 0
        if failures and time.monotonic() > deadline:
            break
    return None


def _stretch(capture: cv2.VideoCapture) -> tuple[float, float]:
    """The factors, across and down, that make the pixels of an upright frame square."""
    wide, high = capture.get(cv2.CAP_PROP_SAR_NUM), capture.get(cv2.CAP_PROP_SAR_DEN)
    if not 0 < max(wide, high) <= _MOST_STRETCH * min(wide, high):
        return 1, 1
    on_its_side = capture.get(cv2.CAP_PROP_ORIENTATION_META) % 180 == 90
    return (1, wide / high) if on_its_side else (wide / high, 1)


def _is_cut_short(path: Path) -> bool:
    """Whether an AVI or Matroska file is smaller than its header says."""
    head, size = read_file(path, 128), path.stat().st_size
    if head.startswith(b"RIFF"):
        return size < int.from_bytes(head[4:8], "little")
    return any(size < int.from_bytes(stated) for stated in _MATROSKA_SIZE.findall(head))
