"""Loading, splitting and detection, beside what users would otherwise run.

With `-s`, each case prints its figures. `python -m benchmarks.speed.loading` times larger sets.
"""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps
from sklearn.model_selection import train_test_split

import bitface
from benchmarks.conftest import best_time
from benchmarks.speed.loading import CONTAINERS, make_set, with_bitface, with_pillow
from benchmarks.synthetic import crowd, phone_photograph, shifted_faces
from bitface.faces import grey_stack, sample_faces
from bitface.faces.detection.haar.cascade import CASCADE_FILE
from bitface.models import model_path

CROWDS = pytest.mark.parametrize(("across", "down"), [(2, 1), (5, 4), (10, 10)])


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    return phone_photograph(tmp_path_factory.mktemp("phone") / "phone.jpg")


@pytest.mark.parametrize("count", [300, 3000])
@pytest.mark.parametrize(
    ("container", "kind", "side"),
    [
        *((container, "PPM", 50) for container in CONTAINERS),
        ("folder", "PNG", 50),
        ("folder", "JPEG", 50),
        ("folder", "JPEG", 250),
        ("zip", "JPEG", 250),
    ],
)
def test_loading(race, tmp_path, container, kind, side, count):
    path = make_set(tmp_path, container, count, side, kind)
    assert with_bitface(path) == with_pillow(path) == count
    race(lambda: with_bitface(path), lambda: with_pillow(path), 0.9)


def test_loading_a_phone_photograph(race, phone):
    def peer():
        return np.asarray(ImageOps.exif_transpose(Image.open(phone)))

    race(lambda: bitface.load_faces(phone), peer, 0.9)


@pytest.mark.parametrize("count", [1000, 10_000, 100_000])
def test_split(race, count):
    images, labels = list(shifted_faces(count, 20).images), [f"s{n // 10}" for n in range(count)]
    race(
        lambda: bitface.Faces(images, labels).split(fraction=0.7),
        lambda: train_test_split(images, labels, train_size=0.7, stratify=labels),
        1,
    )


@pytest.mark.parametrize("count", [100, 1000, 10_000])
@pytest.mark.parametrize("side", [50, 120])
def test_resizing(race, count, side):
    faces = shifted_faces(count, side)
    method = cv2.INTER_AREA if side > 64 else cv2.INTER_LINEAR

    def peer():
        return np.stack([cv2.resize(face, (64, 64), interpolation=method) for face in faces.images])

    race(lambda: grey_stack(faces, (64, 64)), peer, 0.8)  # The same call, and our checks.


@pytest.mark.parametrize("detector", ["yunet", "haar"])
def test_a_phone_photograph_is_encoded_in_half_a_second(phone, models_folder, detector):
    system = bitface.DeepSystem()

    def encode():
        return system.encode(bitface.load_faces(phone, detect=detector))

    assert len(encode()) == 1
    print(f"\n{detector}: {(seconds := best_time(encode)):.2f} s")
    assert seconds < 0.5


@pytest.mark.skipif(not hasattr(cv2, "CascadeClassifier"), reason="OpenCV 5 has no cascade")
@CROWDS
def test_haar(race, across, down):
    image, peer = crowd(across, down), cv2.CascadeClassifier(str(CASCADE_FILE))
    assert len(bitface.detect_faces(image, "haar")) >= 0.9 * across * down
    race(
        lambda: bitface.detect_faces(image, "haar"), lambda: peer.detectMultiScale(image, 1.1, 3), 1
    )


@CROWDS
@pytest.mark.parametrize("second_look", [False, True])
def test_yunet(race, models_folder, second_look, across, down):
    image = cv2.cvtColor(crowd(across, down), cv2.COLOR_GRAY2BGR)
    peer = cv2.FaceDetectorYN.create(str(model_path("yunet")), "", image.shape[1::-1], 0.6)
    ours = bitface.YuNet(second_look=second_look)
    assert len(bitface.detect_faces(image, ours)) == len(peer.detect(image)[1]) == across * down
    target = 0.08 if second_look else 0.5  # The network is OpenCV's on both sides.
    race(lambda: bitface.detect_faces(image, ours), lambda: peer.detect(image), target)


@CROWDS
def test_the_sliding_window(race, across, down):
    image, space = crowd(across, down), bitface.Eigenfaces(20, size=(48, 48)).fit(sample_faces())
    mean, basis = space.mean_face.ravel().astype(np.float32), space.basis.reshape(20, -1)
    detector = bitface.SlidingWindow(space, sizes=(96,), max_side=1280)

    def window_by_window():
        for top in range(0, image.shape[0] - 95, 12):
            for left in range(0, image.shape[1] - 95, 12):
                window = cv2.resize(image[top : top + 96, left : left + 96], (48, 48))
                centred = window.ravel() - mean
                yield np.linalg.norm(centred - basis @ centred @ basis)

    race(lambda: bitface.detect_faces(image, detector), lambda: list(window_by_window()), 1)
