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
from bitface.faces import Faces, as_faces, load_faces
from bitface.faces.detection import SlidingWindow, detect_faces
from bitface.faces.detection.boxes import intersections
from bitface.faces.detection.haar.cascade import CASCADE_FILE
from bitface.faces.pixels import fit_within, to_colour, to_grey

SETS = ("lfw_photos", "lfw", "yale", "faces94", "orl", "course/GallerySet", "mfr2", "yale_b")
SPOILT = {
    "blur, σ 2": lambda image: cv2.GaussianBlur(image, (0, 0), 2),
    "blur, σ 6": lambda image: cv2.GaussianBlur(image, (0, 0), 6),
    "motion, 25 pixels": lambda image: cv2.blur(image, (25, 1)),
    "6% exposure": lambda image: (image * 0.06).astype(np.uint8),
    "faces of 16 pixels": lambda image: cv2.resize(image, (42, 42), interpolation=cv2.INTER_AREA),
}
VARIED = (  # Mirrored, halved, far away, and close.
    np.fliplr,
    lambda image: fit_within(image, 256),
    lambda image: cv2.copyMakeBorder(fit_within(image, 160), *[80] * 4, cv2.BORDER_REPLICATE),
    lambda image: image[60:-60, 60:-60],
)


def data(name):
    label = str if name.startswith("wild") else None
    return load_faces(Path(os.environ["BITFACE_DATA"]) / name, label=label)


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


def shows_turn(face, turns):
    left_eye, right_eye = np.dot(face.landmarks[:2], (1, 1j))
    return abs(np.angle((right_eye - left_eye) * 1j**turns)) < 0.7


def beside(upright, image):
    """The two in one picture, `image` in the middle of its right half."""
    picture = np.full((360, 640, 3), (70, 110, 70), np.uint8)
    for middle, part in (160, upright), (480, image):
        top, left = 180 - part.shape[0] // 2, middle - part.shape[1] // 2
        picture[top : top + part.shape[0], left : left + part.shape[1]] = to_colour(part)
    return picture


def turned():
    """Every third image is turned, by one, two and three quarters in rotation."""
    upright = data("faces94").images[0]
    header("", "Upright, but turned", "Turned alone, set upright", "Beside an upright face")
    for name in SETS:
        faces = as_faces(
            Faces(images := list(data(name).images[:1300]), range(len(images))), "yunet"
        )
        wrong = sum(not shows_turn(face, 0) for face in faces.detections)
        lying = [
            (np.rot90(images[at], 1 + n % 3), 1 + n % 3) for n, at in enumerate(faces.labels[1::3])
        ]
        alone = among = 0
        for image, turns in lying:
            alone += any(shows_turn(face, turns) for face in as_faces([image], "yunet").detections)
            found = detect_faces(beside(upright, image))
            among += any(shows_turn(face, turns) and face.box[0] > 320 for face in found)
        row(name, f"{wrong} of {len(faces)}", *(f"{n} of {len(lying)}" for n in (alone, among)))


def quality():
    """A flaw after detection holds for every system. The deep system's encoding may add one."""
    header("", "Images", "Found", "Flawed by the detector", "With SFace", "Ambiguous")
    photographs, animals = data("lfw_photos").images, data("wild/animals").images
    sets = {name: data(name).images[:1300] for name in SETS}
    sets |= {name: list(map(spoil, photographs)) for name, spoil in SPOILT.items()}
    sets |= {"animals": animals, "animals, varied": [v(one) for one in animals for v in VARIED]}
    for name, images in sets.items():
        found = as_faces(list(images), "yunet")
        _, encoded = bitface.DeepSystem().encode_and_grade(found)
        flawed = (sum(bool(face.flaw) for face in each.detections) for each in (found, encoded))
        row(
            name, len(images), len(found), *flawed, sum(face.ambiguous for face in found.detections)
        )


def window():
    """Fitted on a set's first people, and judged by the cascade's box on 77 images of others."""
    header("", "Space", "Face found", "False boxes an image")
    for name, first, step in (("yale", 88, 1), ("lfw_photos", 150, 2)):
        faces = data(name)
        train = as_faces(faces[:first], "haar")
        others = faces[[label not in train.labels for label in faces.labels]].images[::step][:77]
        truth = [(image, detect_faces(image, "haar")[:1]) for image in others]
        for space in (bitface.Eigenfaces(20, size=(48, 48)), bitface.Fisherfaces(size=(48, 48))):
            find = SlidingWindow(space.fit(train)).find
            hits = [
                overlaps(face.box, find(image)) >= 0.5 for image, main in truth for face in main
            ]
            false = f"{np.mean([(~hit).sum() for hit in hits]):.1f}"
            row(name, space.name, f"{sum(hit.any() for hit in hits)} of {len(hits)}", false)


if __name__ == "__main__":
    peer = [opencv] if hasattr(cv2, "CascadeClassifier") else []
    print_tables(acquired, turned, quality, window, *peer)
