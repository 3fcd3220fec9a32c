"""`identify_video` beside a loop over every frame: `python -m benchmarks.speed.video`.

It needs BITFACE_DATA and the models.
"""

import itertools
import os
import tempfile
from pathlib import Path

import cv2
import numpy as np
import psutil

import bitface
from benchmarks.clips import FPS, Walk, head, render, write_video
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import race
from bitface._support.models import model_path
from bitface.faces import as_faces, sample_split
from bitface.faces.detection import Detection, align
from bitface.faces.pixels import resize
from bitface.video import read_frames

SIZE, FRAMES = (1280, 720), 4 * FPS


def door(folder):
    """A gallery of the sample's 18 people, and two of them who cross and come nearer."""
    enrolled, others = sample_split()
    gallery = bitface.Gallery.create(folder / "gallery", "deep", detect="yunet")
    gallery.add(as_faces(enrolled, "yunet"))
    walks = [
        Walk(head(others.images[0]), range(FRAMES), (150, 260, 80), (1100, 300, 140)),
        Walk(head(others.images[5]), range(FRAMES), (1100, 400, 90), (150, 440, 160), 15),
    ]
    return gallery, walks


def frame_rates():
    """From an MP4 file to names, with decoding."""
    with tempfile.TemporaryDirectory() as folder:
        gallery, walks = door(Path(folder))
        street = read_frames(Path(os.environ["BITFACE_DATA"], "wild/clips/street.mp4"))
        clips = {
            "A real street, with 8 faces": (resize(frame.pixels, SIZE) for frame in street),
            "Two heads that cross": render(walks, SIZE, np.random.default_rng(0)),
        }
        header("Frames a second, 1280×720", "`identify_video`", "OpenCV, in every frame")
        for name, frames in clips.items():
            path = write_video(Path(folder) / "clip.mp4", frames, SIZE)
            jobs = {
                "ours": lambda path=path: list(gallery.identify_video(path)),
                "bare": bare_loop(path),
            }
            count = sum(1 for _ in decoded(path))
            row(name, *(f"{count / seconds:.0f}" for seconds in race(jobs, rounds=2).values()))


def memory():
    """A stream in which two people never leave, and a third comes and goes."""
    with tempfile.TemporaryDirectory() as folder:
        gallery, walks = door(Path(folder))
        there = [
            Walk(one.head, range(FRAMES), at, at)
            for one, at in zip(walks, [(70, 90, 60), (190, 90, 60)], strict=True)
        ]
        visitor = Walk(
            head(bitface.sample_faces().images[-1]), range(FPS), (300, 90, 60), (330, 90, 60)
        )
        loop = list(render([*there, visitor], (384, 192), np.random.default_rng(0)))
        header("Tracks ended", "Minutes of video", "Resident MB")
        tracks = gallery.identify_video(itertools.cycle(loop))
        for count, track in enumerate(itertools.islice(tracks, 90), 1):
            if count % 30 == 0:
                row(
                    count,
                    f"{track.end / 60:.0f}",
                    f"{psutil.Process().memory_info().rss / 1e6:.0f}",
                )


def decoded(path):
    capture = cv2.VideoCapture(str(path))
    while (read := capture.read())[0]:
        yield read[1]


def bare_loop(path):
    """The least that a loop over every frame can do: it does not even search a gallery."""
    yunet = cv2.FaceDetectorYN.create(str(model_path("yunet")), "", SIZE, 0.6)
    sface = cv2.dnn.readNetFromONNX(str(model_path("sface")))

    def loop():
        for frame in decoded(path):
            rows = yunet.detect(frame)[1]
            for face in () if rows is None else rows:
                crop = align(frame, Detection.of(face[:4], face[14], face[4:14].reshape(5, 2)))
                sface.setInput(cv2.dnn.blobFromImage(crop, swapRB=True), "data")
                sface.forward()

    return loop


if __name__ == "__main__":
    print_tables(frame_rates, memory)
