"""The detectors' accuracy: `python -m benchmarks.accuracy.detection [TABLE]...`.

BITFACE_DATA names the research sets. The `opencv` table needs OpenCV 4, which has the cascade.
"""

import os
from pathlib import Path

import cv2
import numpy as np

import bitface
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import timed
from bitface.faces import as_faces, load_faces
from bitface.faces.detection import SlidingWindow, YuNet, detect_faces
from bitface.faces.detection.boxes import intersections
from bitface.faces.detection.haar.cascade import CASCADE_FILE
from bitface.faces.pixels import to_grey

SETS = ("lfw_photos", "lfw", "yale", "faces94", "orl", "course/GallerySet", "mfr2", "yale_b")
SPOILT = {
    "blur, σ 2": lambda image: cv2.GaussianBlur(image, (0, 0), 2),
    "blur, σ 6": lambda image: cv2.GaussianBlur(image, (0, 0), 6),
    "motion, 25 pixels": lambda image: cv2.blur(image, (25, 1)),
    "6% exposure": lambda image: (image * 0.06).astype(np.uint8),
    "faces of 16 pixels": lambda image: cv2.resize(image, (42, 42), interpolation=cv2.INTER_AREA),
}


def data(name):
    return load_faces(Path(os.environ["BITFACE_DATA"]) / name)


def overlaps(box, faces):
    """Intersection over union of one box with each detection."""
    boxes = np.array([face.box for face in faces]).reshape(-1, 4)
    shared = intersections(box, boxes)
    return shared / (box[2] * box[3] + boxes[:, 2] * boxes[:, 3] - shared)


def each(find, images):
    """What `find` gives for each image, and the milliseconds that one takes."""
    find(images[0])
    seconds, found = timed(lambda: [find(image) for image in images])
    return found, seconds / len(images) * 1000


def opencv():
    classifier = cv2.CascadeClassifier(str(CASCADE_FILE))
    header("", "Exactly one face", "OpenCV's boxes matched", "bitface, ms", "OpenCV, ms")
    for name in ("yale", "lfw_photos"):
        images = [to_grey(image) for image in data(name).images]
        theirs, their_ms = each(lambda image: classifier.detectMultiScale(image, 1.1, 3), images)
        ours, our_ms = each(lambda image: detect_faces(image, "haar"), images)
        matched = [
            overlaps(box, faces).max(initial=0) >= 0.7
            for boxes, faces in zip(theirs, ours, strict=True)
            for box in boxes
        ]
        single = f"{sum(len(faces) == 1 for faces in ours)} of {len(ours)}"
        agreed = f"{sum(matched)} of {len(matched)}"
        row(name, single, agreed, f"{our_ms:.1f}", f"{their_ms:.1f}")


def acquired():
    header("", "Images", "yunet finds a face", "haar finds a face")
    for name in ("lfw_photos", "yale", "faces94", "orl", "course/GallerySet", "mfr2"):
        faces = data(name)
        row(name, len(faces), *(len(as_faces(faces, by)) for by in ("yunet", "haar")))


def turned():
    """Every third image or so is turned, by one, two and three quarters in rotation."""
    header("", "Upright: faces moved", "Turned: found the right way up")
    for name in SETS:
        images = list(data(name).images[:1300])
        as_given = [YuNet(turn=False).find(image) for image in images]
        with_face = [pair for pair in zip(images, as_given, strict=True) if pair[1]]
        moved = sum(YuNet().find(image) != faces for image, faces in with_face)
        right = []
        for number, (image, _) in enumerate(with_face[1::3]):
            faces = detect_faces(np.rot90(image, turns := 1 + number % 3))
            left_eye, right_eye = np.dot(faces[0].landmarks[:2], (1, 1j)) if faces else (1, 1)
            right.append(abs(np.angle((right_eye - left_eye) * 1j**turns)) < 0.7 and bool(faces))
        row(name, f"{moved} of {len(with_face)}", f"{sum(right)} of {len(right)}")


def quality():
    header("", "Faces", "Median quality", "Too poor", "Rivalled")
    photographs = data("lfw_photos").images
    sets = {name: data(name).images[:1300] for name in SETS}
    sets |= {name: list(map(spoil, photographs)) for name, spoil in SPOILT.items()}
    for name, images in sets.items():
        faces = as_faces(list(images), "yunet")
        poor = sum(face.flaw is not None for face in faces.detections)
        rivalled = sum(face.rivalled for face in faces.detections)
        row(name, len(faces), f"{np.median(faces.quality):.2f}", poor, rivalled)


def window():
    """Fitted on a set's first people, and judged by the cascade's box on 77 images of others."""
    header("", "Space", "Sizes", "Face found", "Best box is the face", "False boxes an image")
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
                row(name, space.name, sizes, f"{found} of {len(hits)}", best, false)


if __name__ == "__main__":
    peer = [opencv] if hasattr(cv2, "CascadeClassifier") else []
    print_tables(acquired, turned, quality, window, *peer)
