"""The detectors, beside what users would otherwise run: `python -m benchmarks.speed.detection`.

BITFACE_MODELS names the models' folder, and BITFACE_DATA the sets that `turning` reads.
"""

import os
import tempfile
from functools import partial
from pathlib import Path

import cv2
import numpy as np

import bitface
from benchmarks.synthetic import crowd, phone_photograph
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import race
from bitface._support.models import model_path
from bitface.faces import as_faces
from bitface.faces.detection.haar.cascade import CASCADE_FILE


def crowds():
    """Milliseconds for bitface, then for the peer, and the peer's divided by ours."""
    images = [crowd(2, 1), crowd(5, 4), crowd(10, 10)]
    space = bitface.Eigenfaces(20, size=(48, 48)).fit(bitface.sample_faces())
    window = bitface.SlidingWindow(space, sizes=(96,), max_side=1280)
    pairs = {
        "`yunet`": (bitface.YuNet(), opencv_yunet),
        "`YuNet(second_look=False)`": (bitface.YuNet(second_look=False), opencv_yunet),
        "The sliding window": (window, partial(window_by_window, space)),
    }
    if hasattr(cv2, "CascadeClassifier"):  # OpenCV 5 has none.
        pairs["`haar`"] = bitface.Haar(), opencv_haar
    header("Detector", "2 faces, 256×128", "20 faces, 640×512", "100 faces, 1280×1280")
    for name, (detector, peer) in pairs.items():
        cells = []
        for image in images:
            jobs = {"ours": partial(bitface.detect_faces, image, detector), "peer": peer(image)}
            ours, theirs = race(jobs).values()
            cells.append(f"{ours * 1000:.1f}, {theirs * 1000:.1f} ({theirs / ours:.1f}×)")
        row(name, *cells)


def phone():
    """From a 12-megapixel JPEG with an EXIF rotation to a deep template."""
    system = bitface.DeepSystem()
    with tempfile.TemporaryDirectory() as folder:
        path = phone_photograph(Path(folder) / "phone.jpg")
        times = race({by: partial(encode_each, system, [path], by) for by in ("yunet", "haar")})
    header("Detector", "Seconds")
    for detector, seconds in times.items():
        row(detector, f"{seconds:.2f}")


def turning():
    """Milliseconds to find and encode a main face, without and with the search for the way up."""
    data, system = Path(os.environ["BITFACE_DATA"]), bitface.DeepSystem()
    sets = {name: bitface.load_faces(data / name).images[:100] for name in ("lfw_photos", "mfr2")}
    sets["1280×720, no face"] = [np.full((720, 1280, 3), 99, np.uint8)] * 10
    detectors = bitface.YuNet(turn=False), bitface.YuNet()
    header("", "`turn=False`", "Default")
    for name, images in sets.items():
        jobs = {n: partial(encode_each, system, list(images), by) for n, by in enumerate(detectors)}
        row(name, *(f"{seconds * 1000 / len(images):.1f}" for seconds in race(jobs).values()))
    wall = np.full((3000, 4000, 3), 99, np.uint8)
    times = race({n: partial(by.find_all, wall) for n, by in enumerate(detectors)})
    row("All faces, 12 megapixels", *(f"{seconds * 1000:.0f}" for seconds in times.values()))


def encode_each(system, photographs, detector):
    return [system.encode(as_faces(photograph, detector)) for photograph in photographs]


def opencv_haar(image):
    return partial(cv2.CascadeClassifier(str(CASCADE_FILE)).detectMultiScale, image, 1.1, 3)


def opencv_yunet(image):
    network = cv2.FaceDetectorYN.create(str(model_path("yunet")), "", image.shape[::-1], 0.6)
    return partial(network.detect, cv2.cvtColor(image, cv2.COLOR_GRAY2BGR))


def window_by_window(space, image):
    mean, basis = space.mean_face.ravel().astype(np.float32), space.basis.reshape(20, -1)

    def distance(top, left):
        centred = cv2.resize(image[top : top + 96, left : left + 96], (48, 48)).ravel() - mean
        return np.linalg.norm(centred - basis @ centred @ basis)

    tops, lefts = (range(0, side - 95, 12) for side in image.shape)
    return lambda: [distance(top, left) for top in tops for left in lefts]


if __name__ == "__main__":
    print_tables(crowds, phone, turning)
