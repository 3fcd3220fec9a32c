"""The detectors, beside what users would otherwise run: `python -m benchmarks.speed.detection`.

BITFACE_MODELS names the models' folder.
"""

from functools import partial

import cv2
import numpy as np

import bitface
from benchmarks.synthetic import crowd
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import race
from bitface._support.models import model_path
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
    print_tables(crowds)
