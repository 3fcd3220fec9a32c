"""The frames of a video file, an upload, an OpenCV capture or any iterable, as RGB or grey."""

import math
import numbers
import re
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

import cv2
import numpy as np
from PIL import Image

from bitface._runtime.progress import progress
from bitface._support.paths import is_path, user_path
from bitface.errors import InputError
from bitface.faces.files import file_name, is_file, read_file, read_image
from bitface.faces.pixels import Pixels
from bitface.faces.uploads import read_upload

USUAL_FPS = 30.0
_SUFFIX = re.compile(
    r"\.(3gp|asf|avi|flv|h26[45]|m2?ts|m4v|mjpe?g|mkv|mov|mp4|mpe?g|ogv|ts|webm|wmv)"
)
_LEAST_SHARE_READ = 0.9  # Some containers only estimate their number of frames.


@dataclass(frozen=True)
class Frame:
    number: int
    seconds: float
    pixels: Pixels


def is_video(path: PurePath) -> bool:
    return _SUFFIX.fullmatch(path.suffix.lower()) is not None


def read_frames(video: Any, fps: float | None = None, bgr: bool = False) -> Iterator[Frame]:
    """Frames as they are asked for. A file that is no video is refused at once.

    `fps` takes the place of the video's own times. `bgr` describes an iterable's arrays.
    """
    if fps is not None and not (isinstance(fps, numbers.Real) and 0 < fps < math.inf):
        raise InputError(f"fps is the number of frames in a second, such as 25, not {fps!r}.")
    if isinstance(video, cv2.VideoCapture):
        if not video.isOpened():
            raise InputError("This cv2.VideoCapture is not open. Check its camera or its file.")
        return _given(_captured(video), fps or _own_fps(video), bgr=True)
    if is_file(video):
        name = file_name(video) or "The video"
        if is_path(video) and (place := _in_utf8(user_path(video))):
            return _decoded(_open(place, name), name, fps)
        return _through_a_file(video, name, fps)
    is_picture = isinstance(video, np.ndarray) and (
        video.ndim < 3 or (video.ndim == 3 and video.shape[2] <= 4)
    )
    if is_picture or isinstance(video, Image.Image):
        raise InputError("This is one picture, not a video. identify_faces takes a picture.")
    if not isinstance(video, Iterable):
        raise InputError(
            f"Give a video file, a cv2.VideoCapture or an iterable of frames, not {video!r:.60}. "
            "For a camera, pass cv2.VideoCapture(0)."
        )
    return _given(video, fps or USUAL_FPS, bgr)


def _given(images: Iterable[Any], fps: float, bgr: bool) -> Iterator[Frame]:
    for number, image in enumerate(images):
        pixels = read_image(image, f"Frame {number}")
        if bgr and isinstance(image, np.ndarray) and pixels.ndim == 3:
            pixels = cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)
        yield Frame(number, number / fps, pixels)


def _in_utf8(path: Path) -> str | None:
    read_file(path, 1)  # Names the cause if the file cannot be read.
    try:
        return bytes(path.absolute()).decode()  # FFmpeg takes a relative "a:b" for a protocol.
    except UnicodeDecodeError:
        return None


def _through_a_file(video: Any, name: str, fps: float | None) -> Iterator[Frame]:
    """OpenCV can crash the interpreter on a Python stream, and on a name that is not UTF-8."""
    folder = tempfile.TemporaryDirectory()  # It also goes if the frames are never asked for.
    path = Path(folder.name, "video")
    try:
        if is_path(video):
            path.symlink_to(user_path(video).absolute())
        else:
            path.write_bytes(read_upload(video, name))
        frames = _decoded(_open(str(path), name), name, fps)
    except BaseException:
        folder.cleanup()
        raise

    def then_erased() -> Iterator[Frame]:
        with folder:
            yield from frames

    return then_erased()


def _open(place: str, name: str) -> cv2.VideoCapture:
    capture = cv2.VideoCapture(place, cv2.CAP_FFMPEG)
    if not capture.isOpened():
        raise _no_video(name)
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # Phones store upright video on its side.
    return capture


def _decoded(capture: cv2.VideoCapture, name: str, fps: float | None) -> Iterator[Frame]:
    stated = max(int(capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0)
    step = 1 / (fps or _own_fps(capture))
    count, seconds = 0, -step
    try:
        with progress("Reading the video", stated or None) as advance:
            for image in _captured(capture):
                # A phone's frames are unevenly spaced, and a bare stream's carry no time.
                stamp = count * step if fps else capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                seconds = stamp if stamp > seconds else seconds + step
                yield Frame(count, seconds, cv2.cvtColor(image, cv2.COLOR_BGR2RGB))
                count += 1
                advance(1)
    finally:
        capture.release()
    if not count:
        raise _no_video(name)
    if max(count, seconds / step) + 1 < _LEAST_SHARE_READ * stated:
        warnings.warn(
            f"Only {count:,} of the {stated:,} frames of {name} could be read. "
            "It may be damaged or cut short.",
            stacklevel=2,
        )


def _captured(capture: cv2.VideoCapture) -> Iterator[Any]:
    while (read := capture.read())[0]:
        yield read[1]


def _own_fps(capture: cv2.VideoCapture) -> float:
    fps = capture.get(cv2.CAP_PROP_FPS)
    return fps if 0 < fps <= 1000 else USUAL_FPS  # Cameras give 0, or their clock's rate.


def _no_video(name: str) -> InputError:
    return InputError(
        f"{name} cannot be read as a video: it is damaged, or of a kind that OpenCV does not "
        "decode. Convert it to MP4 with H.264."
    )
