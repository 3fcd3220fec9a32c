"""Measures `identify_video` on real clips, and on cross-fades between look-alikes.

python -m benchmarks.accuracy.footage [real_clips] [turned_clips] [cross_fades]

It needs BITFACE_DATA and the models. The faces in the clips are model-labelled.
"""

import itertools
import os
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

import bitface
from benchmarks.tables import header, print_tables, row
from bitface.video import read_frames

DATA = Path(os.environ["BITFACE_DATA"])
CLIPS = DATA / "wild/clips"

# Each appearance of a face that a viewer could recognise: its label if it is enrolled, a frame,
# and a point on the face there, as shares of the frame's width and height.
FACES = {
    "stage.mp4": [
        ("pianist", 10, 0.10, 0.56),
        ("singer", 10, 0.855, 0.20),
        ("pianist", 30, 0.55, 0.55),
        ("singer", 98, 0.38, 0.32),
        *((None, 240, *at) for at in [(0.11, 0.25), (0.3, 0.38), (0.53, 0.23), (0.66, 0.38)]),
    ],
    "street.mp4": [
        *((None, 15, *at) for at in [(0.167, 0.64), (0.395, 0.58), (0.458, 0.735), (0.487, 0.627)]),
        *((None, 15, *at) for at in [(0.523, 0.652), (0.586, 0.617), (0.705, 0.644)]),
        (None, 70, 0.615, 0.675),
    ],
    "room.mp4": [],
    "bottles.mp4": [],
    "sign_brother.mkv": [("man", 5, 0.44, 0.24)],
    "sign_book.mkv": [("woman", 5, 0.48, 0.28)],
    "sign_bird.mkv": [(None, 5, 0.49, 0.22)],
    "sign_sister.mkv": [(None, 5, 0.48, 0.28)],
}
ENROLLED_FROM_CLIPS = {"man": "sign_again.mkv", "woman": "sign_walk.mkv"}
COLUMNS = (
    "Faces",
    "With a track",
    "Enrolled",
    "Named",
    "Wrong names",
    "Other tracks with no flaw",
    "Other tracks with a flaw",
)


def real_clips(names=FACES, turns=0):
    header("Clip", *COLUMNS)
    with tempfile.TemporaryDirectory() as folder:
        gallery = bitface.Gallery.create(Path(folder, "gallery"), "deep", detect="yunet")
        gallery.add(DATA / "wild/stills")
        for label, name in ENROLLED_FROM_CLIPS.items():
            gallery.add(next(read_frames(CLIPS / name)).pixels, label)
        for name in names:
            counts = _score(gallery, name, turns)
            row(name, *(counts[column] for column in COLUMNS))


def turned_clips():
    """The clips with faces, on their side and with no rotation tag."""
    real_clips([name for name, faces in FACES.items() if faces], turns=1)


def _score(gallery, name, turns):
    capture = cv2.VideoCapture(str(CLIPS / name))
    height, width = next(read_frames(CLIPS / name)).pixels.shape[:2]
    frames = (np.rot90(frame.pixels, turns) for frame in read_frames(capture))
    others = list(gallery.identify_video(frames, fps=capture.get(cv2.CAP_PROP_FPS)))
    tracks, counts = list(others), Counter()
    for label, frame, x, y in FACES[name]:
        point = (y * height, (1 - x) * width) if turns else (x * width, y * height)
        own = next((track for track in tracks if _holds(track.boxes.get(frame), point)), None)
        others = [track for track in others if track is not own]
        given = None if own is None else own.label
        counts.update({"Faces": 1, "With a track": own is not None, "Enrolled": bool(label)})
        counts["Named" if given == label else "Wrong names"] += bool(given)
    for track in others:
        counts["Wrong names"] += bool(track)
        counts[f"Other tracks with {'a' if track.flaw else 'no'} flaw"] += 1
    return Counter({column: int(count) for column, count in counts.items()})


def _holds(box, point):
    return box is not None and all(0 <= point[n] - box[n] <= box[n + 2] for n in (0, 1))


def cross_fades():
    """Two seconds of an enrolled person of faces94 fade into two seconds of a stranger."""
    faces = bitface.load_faces(DATA / "faces94")
    people = [faces[np.equal(faces.labels, label)] for label in sorted(set(faces.labels))]
    header("Fade, in seconds", "Fades", "Two tracks", "First named", "Name inherited", "Other name")
    with tempfile.TemporaryDirectory() as folder:
        gallery = bitface.Gallery.create(Path(folder, "gallery"), "deep", detect="yunet")
        gallery.add([person.images[0] for person in people[:8]], range(8))
        for steps in 6, 12, 25, 50:
            counts = np.zeros(5, int)
            for known, stranger in zip(itertools.cycle(range(8)), people[8:]):
                before, after = _shot(people[known]), _shot(stranger)
                shares = np.linspace(0, 1, steps)
                fade = [cv2.addWeighted(before[-1], 1 - one, after[0], one, 0) for one in shares]
                tracks = list(gallery.identify_video(before + fade + after, fps=25))
                first = any(track.label == known and 25 in track.boxes for track in tracks)
                last = {track.label for track in tracks if track and 75 + steps in track.boxes}
                counts += 1, len(tracks) == 2, first, known in last, bool(last - {known})
            row(f"{steps / 25:.1f}", *counts)


def _shot(person):
    return [
        cv2.copyMakeBorder(person.images[5 + frame // 3 % 10], 40, 40, 70, 70, cv2.BORDER_CONSTANT)
        for frame in range(50)
    ]


if __name__ == "__main__":
    print_tables(real_clips, turned_clips, cross_fades)
