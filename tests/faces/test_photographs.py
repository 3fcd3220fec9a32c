"""Poor, turned and very large photographs."""

import cv2
import numpy as np
import pytest

from bitface.faces import as_faces, load_faces
from bitface.faces.detection import Detection, align, detect_faces
from bitface.faces.detection.orientation import is_upright, turned, turned_back
from bitface.faces.detection.quality import MIN_QUALITY, graded
from tests.faces.makers import scene


@pytest.fixture
def portrait(sample):
    return scene((260, 200), (sample.images[0], 120, 48, 96))


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda image: image, None),
        (lambda image: image // 3, None),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 5), "too blurred"),
        (lambda image: cv2.blur(image, (31, 1)), "too blurred"),
        (lambda image: image // 16, "too dark"),
        (lambda image: cv2.convertScaleAbs(image, alpha=4), "too bright"),
    ],
)
def test_a_flaw_is_named(portrait, spoil, flaw):
    found = detect_faces(portrait, "haar")[0]
    face = graded(align(spoil(portrait), found), found, None)
    assert face.flaw == flaw
    assert 0 <= face.quality < MIN_QUALITY if flaw else 0.8 < face.quality <= 1


def test_size_and_the_score_count_too(portrait):
    (face,) = detect_faces(portrait, "haar")
    small = cv2.resize(portrait, None, fx=0.15, fy=0.15, interpolation=cv2.INTER_AREA)
    tiny = Detection.of(np.multiply(face.box, 0.15), 1)
    assert graded(align(small, tiny), tiny, None).flaw == "too small"
    unsure = Detection(face.box, 0.61)
    assert graded(align(portrait, unsure), unsure, (0.6, 0.9)).flaw == "too unclear"


def test_poor_faces_are_kept_with_their_quality(portrait, models_folder):
    faces = as_faces([cv2.GaussianBlur(portrait, (0, 0), 4.5), portrait], "yunet")
    assert faces.quality[0] < MIN_QUALITY < faces.quality[1]
    assert faces[::-1].quality.tolist() == faces.quality[::-1].tolist()
    assert as_faces([portrait]).quality is None


def test_small_crops_are_usable(data_folder, models_folder):
    faces = as_faces(load_faces(data_folder / "course/GallerySet")[::4], "yunet")
    assert not faces.failures and faces.quality.min() >= MIN_QUALITY


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_turning_back_follows_the_pixels(turns):
    image = np.zeros((30, 50), np.uint8)
    image[4:10, 20:32], image[5, 22] = 1, 2
    lying = turned(image, turns)
    rows, columns = np.nonzero(lying)
    box = columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1
    face = Detection.of(box, 1, np.argwhere(lying == 2)[:, ::-1])
    assert turned_back(face, turns, (50, 30)) == Detection((20, 4, 12, 6), 1, ((22, 5),))


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_photograph_gives_the_upright_crop(portrait, models_folder, turns):
    lying = np.rot90(portrait, turns)
    crops = [align(image, detect_faces(image)[0]).astype(int) for image in (portrait, lying)]
    assert np.abs(crops[0] - crops[1]).mean() < 1


def test_faces_in_masks_are_usable_and_stay_upright(data_folder, models_folder):
    """Some of them score more on their heads."""
    faces = load_faces(data_folder / "mfr2", detect="yunet")
    assert not faces.failures and np.mean(faces.quality < MIN_QUALITY) < 0.02
    assert np.mean(list(map(is_upright, faces.detections))) > 0.995


@pytest.mark.parametrize("turns", [0, 1])
def test_small_faces_in_a_large_photograph(sample, models_folder, turns):
    # Every 272 pixels, so that faces lie on the seams of the tiles.
    small = [(sample.images[5 * n], 226 + 272 * n, 800, 62) for n in range(20)]
    picture = np.rot90(scene((6000, 1500), (sample.images[0], 2800, 50, 500), *small), turns)
    faces = detect_faces(picture)
    assert len(faces) == 21
    [main] = as_faces(picture, "yunet").detections  # It is 400 pixels wide.
    np.testing.assert_allclose(faces[0].landmarks, main.landmarks, atol=20)
