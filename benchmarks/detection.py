"""The detectors' accuracy and speed: `python -m benchmarks.detection [PART]...`.

BITFACE_DATA names the research sets. The `opencv` part needs OpenCV 4, which has the cascade.
"""

import os
import sys
import time
from pathlib import Path

import cv2
import numpy as np

import bitface
from bitface.faces import as_faces, load_faces
from bitface.faces.detection import SlidingWindow, detect_faces
from bitface.faces.detection.boxes import intersections
from bitface.faces.detection.haar.cascade import CASCADE_FILE
from bitface.faces.pixels import to_grey
from bitface.terminal import table


def data(name):
    return load_faces(Path(os.environ["BITFACE_DATA"]) / name)


def overlaps(box, faces):
    """Intersection over union of one box with each detection."""
    boxes = np.array([face.box for face in faces]).reshape(-1, 4)
    shared = intersections(box, boxes)
    return shared / (box[2] * box[3] + boxes[:, 2] * boxes[:, 3] - shared)


def timed(find, images):
    """What `find` gives for each image, and the milliseconds that one takes."""
    find(images[0])
    start = time.perf_counter()
    found = [find(image) for image in images]
    return found, (time.perf_counter() - start) / len(images) * 1000


def opencv():
    classifier = cv2.CascadeClassifier(str(CASCADE_FILE))
    rows = [["", "Exactly one face", "OpenCV's boxes matched", "bitface, ms", "OpenCV, ms"]]
    for name in ("yale", "lfw_photos"):
        images = [to_grey(image) for image in data(name).images]
        theirs, their_ms = timed(lambda image: classifier.detectMultiScale(image, 1.1, 3), images)
        ours, our_ms = timed(lambda image: detect_faces(image, "haar"), images)
        matched = [
            overlaps(box, faces).max(initial=0) >= 0.7
            for boxes, faces in zip(theirs, ours, strict=True)
            for box in boxes
        ]
        single = f"{sum(len(faces) == 1 for faces in ours)} of {len(ours)}"
        agreed = f"{sum(matched)} of {len(matched)}"
        rows.append([name, single, agreed, f"{our_ms:.1f}", f"{their_ms:.1f}"])
    return rows


def acquired():
    rows = [["", "Images", "yunet finds a face", "haar finds a face"]]
    for name in ("lfw_photos", "yale", "faces94", "orl", "course/GallerySet", "mfr2"):
        faces = data(name)
        rows.append([name, len(faces), *(len(as_faces(faces, by)) for by in ("yunet", "haar"))])
    return rows


def window():
    """Fitted on a set's first people, and judged by the cascade's box on 77 images of others."""
    rows = [["", "Space", "Sizes", "Face found", "Best box is the face", "False boxes an image"]]
    for name, first, step in (("yale", 88, 1), ("lfw_photos", 150, 2)):
        faces = data(name)
        train = as_faces(faces[:first], "haar")
        others = faces[[label not in train.labels for label in faces.labels]].images[::step][:77]
        truth = [(image, detect_faces(image, "haar")[:1]) for image in others]
        for space in (bitface.Eigenfaces(20, size=(48, 48)), bitface.Fisherfaces(size=(48, 48))):
            for sizes in ((48, 96, 300), SlidingWindow.sizes):
                find = SlidingWindow(space.fit(train), sizes=sizes).find
                hits = [
                    overlaps(face.box, find(image)) >= 0.5 for image, main in truth for face in main
                ]
                found, best = (sum(hit[:top].any() for hit in hits) for top in (None, 1))
                false = f"{np.mean([(~hit).sum() for hit in hits]):.1f}"
                rows.append([name, space.name, sizes, f"{found} of {len(hits)}", best, false])
    return rows


if __name__ == "__main__":
    parts = {part.__name__: part for part in (acquired, window, opencv)}
    for chosen in sys.argv[1:] or ["acquired", "window"]:
        print(table(parts[chosen]()), end="\n\n")
