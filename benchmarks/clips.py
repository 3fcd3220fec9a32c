"""Video clips made from still photographs, in which it is known who is where."""

from dataclasses import dataclass

import cv2
import numpy as np

import bitface
from benchmarks.accuracy.spoiling import shaken
from bitface.faces.detection.alignment import SIDE, to_frame, warp
from bitface.faces.pixels import to_colour

FPS = 30
HEAD_SIDE, FACE_IN_HEAD = 160, 80  # The face's box is about this wide.
BLURRED_OF_30, BLUR_IN_FACES = 9, 0.3


def head(photograph):
    """The upright head and its soft outline, as RGBA, or None if no face is found."""
    if not (found := bitface.detect_faces(photograph)):
        return None
    transform = to_frame(found[0])
    transform[:, 2] += (HEAD_SIDE - SIDE) / 2
    oval = cv2.ellipse(np.zeros((HEAD_SIDE,) * 2, np.uint8), ((80, 80), (116, 148), 0), 255, -1)
    covered = warp(np.full(photograph.shape[:2], 255, np.uint8), transform, HEAD_SIDE)
    alpha = cv2.GaussianBlur(cv2.erode(np.minimum(oval, covered), None), (0, 0), 1.5)
    return np.dstack([to_colour(warp(photograph, transform, HEAD_SIDE)), alpha])


@dataclass(frozen=True)
class Walk:
    """A head that moves from one (x, y, width of the face) to another, nodding as it goes.

    In 9 frames of each 30 it is smeared by 0.3 of its width. `phase` says in which.
    """

    head: np.ndarray
    frames: range
    start: tuple
    end: tuple
    phase: int = 0

    def place(self, frame):
        along = (frame - self.frames[0]) / len(self.frames)
        x, y, width = np.add(self.start, along * np.subtract(self.end, self.start))
        return x, y + 0.06 * width * np.sin((frame + self.phase) / 2.5), width

    def draw(self, canvas, frame):
        x, y, width = self.place(frame)
        side = round(1.3 * HEAD_SIDE * width / FACE_IN_HEAD)
        tilt = 8 * np.sin((frame + self.phase) / 9)
        transform = cv2.getRotationMatrix2D((HEAD_SIDE / 2,) * 2, tilt, width / FACE_IN_HEAD)
        transform[:, 2] += (side - HEAD_SIDE) / 2
        sprite = cv2.warpAffine(self.head, transform, (side, side))
        if (frame + self.phase) % FPS < BLURRED_OF_30:
            sprite = shaken(sprite, round(BLUR_IN_FACES * width))
        left, top = round(x - side / 2), round(y - side / 2)
        under = canvas[max(top, 0) : max(top + side, 0), max(left, 0) : max(left + side, 0)]
        if under.size:
            sprite = sprite[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
            alpha = sprite[..., 3].astype(np.float32) / 255
            under[:] = cv2.blendLinear(sprite[..., :3], under, alpha, 1 - alpha)


def render(walks, size, random):
    """RGB frames of a cluttered room, with sensor noise. Later walks pass in front."""
    room = cv2.resize(random.integers(40, 200, (9, 16, 3), np.uint8), size)
    for corners in (random.random((30, 2, 2)) * size).astype(int).tolist():
        cv2.rectangle(room, *corners, random.integers(0, 230, 3).tolist(), 2)
    noise = random.integers(0, 10, (7, *room.shape), np.uint8)
    for frame in range(max(walk.frames.stop for walk in walks)):
        canvas = room.copy()
        for walk in walks:
            if frame in walk.frames:
                walk.draw(canvas, frame)
        yield cv2.add(canvas, noise[frame % len(noise)])


def write_video(path, frames, size):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), FPS, size)
    for frame in frames:
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return path
