"""Small scenes of the sample's faces, and a gallery that knows some of them."""

import cv2
import numpy as np
import pytest

import bitface
from bitface import Gallery
from tests.faces.makers import scene

SHOTS = np.reshape(bitface.sample_faces().images, (18, 6, 112, 92))
ANN, BOB, STRANGER, OTHER = SHOTS[0, 2], SHOTS[1, 2], SHOTS[16, 0], SHOTS[17, 0]
NAMES = ["ann", "Bøb Ж", *(f"p{number}" for number in range(4))]
SIZE = 288, 128


@pytest.fixture(scope="module")
def staff(models_folder, tmp_path_factory):
    path = tmp_path_factory.mktemp("scenes") / "staff.bitface"
    with Gallery.create(path, "deep", detect="yunet") as gallery:
        gallery.add(list(SHOTS[: len(NAMES), 0]), NAMES)
        yield gallery


def frame(*placed):
    return scene(SIZE, *((face, left, 16, 80) for face, left in placed))


def spans(tracks):
    found = [(track.label, track.first_frame, track.last_frame) for track in tracks]
    return sorted(found, key=lambda span: (span[1], str(span[0])))


def write_video(path, frames, fps=10, codec="mp4v"):
    colour = [np.dstack([one] * 3) if one.ndim == 2 else one[..., ::-1] for one in frames]
    size = colour[0].shape[1::-1]
    plain = path.with_name(f"plain{path.suffix}")
    writer = cv2.VideoWriter(str(plain), cv2.VideoWriter.fourcc(*codec), fps, size)
    for one in colour:
        writer.write(one)
    writer.release()
    return plain.rename(path)


GROUP = frame((ANN, 4), (STRANGER, 104), (BOB, 204))
EMPTY = frame()
