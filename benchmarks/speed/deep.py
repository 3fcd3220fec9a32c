"""Encoding beside a plain `cv2.dnn` loop on the same model: `python -m benchmarks.speed.deep`."""

import time

import cv2
import numpy as np

from benchmarks.accuracy.deep.common import aligned
from bitface import DeepSystem
from bitface.faces import colour_stack, sample_faces
from bitface.faces.occlusion import occlude
from bitface.models import model_path
from bitface.text import table

COUNTS = 1, 128
ROUNDS = {1: 20, 128: 3}


def plain_loop():
    net = cv2.dnn.readNetFromONNX(str(model_path("sface")))

    def embed(faces):
        for image in faces.images:
            net.setInput(cv2.dnn.blobFromImage(image), "data")
            net.forward()

    return embed


def milliseconds_a_face(calls, count):
    """The median for each call. They take turns, so that all meet the same machine."""
    images = np.resize(colour_stack(sample_faces(), (112, 112)), (count, 112, 112, 3))
    clean = aligned(images, range(count))
    face_sets = {False: clean, True: occlude(clean, "mask")}
    seconds = np.empty((ROUNDS[count] + 1, len(calls)))
    for turn in seconds:
        for column, (call, masked) in enumerate(calls):
            start = time.perf_counter()
            call(face_sets[masked])
            turn[column] = time.perf_counter() - start
    return np.median(seconds[1:], axis=0) / count * 1000


if __name__ == "__main__":
    calls = {
        "A plain cv2.dnn loop, to floats": (plain_loop(), False),
        "DeepSystem().encode": (DeepSystem().encode, False),
        "The same, of masked faces": (DeepSystem().encode, True),
    }
    times = np.transpose([milliseconds_a_face(calls.values(), count) for count in COUNTS])
    rows = [[name, *(f"{ms:.1f}" for ms in row)] for name, row in zip(calls, times, strict=True)]
    print(table([[f"ms a face, OpenCV {cv2.__version__}", *(f"of {n}" for n in COUNTS)], *rows]))
