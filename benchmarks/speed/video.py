"""`identify_video` beside loops over every frame: `python -m benchmarks.speed.video`.

BITFACE_MODELS names the models' folder. The faces are those of the bundled sample.
"""

import itertools
import tempfile
from functools import partial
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
        frames = render(walks, SIZE, np.random.default_rng(0))
        path = write_video(Path(folder) / "door.mp4", frames, SIZE)
        jobs = {
            "`identify_video`": lambda: list(gallery.identify_video(path)),
            "OpenCV's YuNet once and SFace on each face, in every frame": bare_loop(path),
            "`identify_faces` in every frame": partial(frame_by_frame, gallery, path),
        }
        times = race(jobs, rounds=2)
        print([track.label for track in jobs["`identify_video`"]()], "\n")
    header("1280×720, two people", "Frames a second", "Time, against `identify_video`")
    for name, seconds in times.items():
        row(name, f"{FRAMES / seconds:.0f}", f"{seconds / times['`identify_video`']:.1f}×")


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
        header("Stays ended", "Minutes of video", "Resident MB")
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


def frame_by_frame(gallery, path):
    return [gallery.identify_faces(cv2.cvtColor(one, cv2.COLOR_BGR2RGB)) for one in decoded(path)]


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
