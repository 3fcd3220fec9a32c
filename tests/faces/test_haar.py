import cv2
import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from bitface.faces import as_faces, load_faces
from bitface.faces.detection import detect_faces
from bitface.faces.detection.haar import accepted_squares
from bitface.faces.detection.haar.cascade import CASCADE_FILE, frontal_cascade
from bitface.faces.detection.haar.kernels import accepted_windows, groups
from tests.faces.makers import scene


def stages_passed(window, cascade, n_stages):
    """The cascade as Viola and Jones describe it, with no integral image. -1 if flat."""
    deviation = window[1:-1, 1:-1].std()
    if deviation <= 10:
        return -1
    for stage in range(n_stages):
        votes = 0
        for stump in range(*cascade.stage_starts[stage : stage + 2]):
            rectangles = cascade.rectangles[stump].tolist()
            value = sum(k * int(window[y : y + h, x : x + w].sum()) for x, y, w, h, k in rectangles)
            threshold, below, otherwise = cascade.stumps[stump].tolist()
            votes += below if value / (22 * 22 * deviation) < threshold else otherwise
        if votes < cascade.stage_thresholds[stage]:
            return stage
    return n_stages


@pytest.mark.parametrize(
    ("size", "step", "n_stages"),
    [((24, 24), 1, 1), ((41, 47), 1, 25), ((53, 50), 2, 3), ((700, 31), 2, 4)],
)
def test_the_kernel_equals_a_plain_loop(sample, size, step, n_stages):
    grey = scene(size, *[(sample.images[n], 45 * n, -3, 28 + 2 * n) for n in range(6)]).copy()
    cascade = frontal_cascade()
    expected = []
    for top in range(0, size[1] - 23, step):
        passed = None
        for left in range(0, size[0] - 23, step):
            window = grey[top : top + 24, left : left + 24]
            passed = None if passed == 0 else stages_passed(window, cascade, n_stages)
            if passed == n_stages:
                expected.append([left, top])
    shortened = cascade._replace(stage_thresholds=cascade.stage_thresholds[:n_stages])
    assert expected
    assert accepted_windows(grey, step, *shortened).tolist() == expected


def test_integrals_may_wrap(sample):
    face = scene((60, 60), (sample.images[0], 12, 10, 30))
    bright = np.pad(face, ((500, 0), (500, 0)), constant_values=255)
    alone = accepted_windows(face.copy(), 1, *frontal_cascade()) + 500
    assert len(alone) > 0
    assert accepted_windows(bright, 1, *frontal_cascade()).tolist() == alone.tolist()


def test_groups_follow_chains():
    squares = np.random.default_rng(0).integers((0, 0, 40), (300, 60, 70), (200, 3)).astype(float)
    squares = squares[np.argsort(squares[:, 0])]
    edges = np.hstack([squares[:, :2], squares[:, :2] + squares[:, 2:]])
    apart = np.abs(edges[:, None] - edges).max(axis=2)
    near = apart <= 0.2 * np.minimum.outer(squares[:, 2], squares[:, 2])
    expected, found = connected_components(near)[1], groups(squares, 0.2)
    together = expected[:, None] == expected
    assert near.sum() < together.sum() < together.size
    assert np.array_equal(found[:, None] == found, together)


@pytest.mark.skipif(not hasattr(cv2, "CascadeClassifier"), reason="OpenCV 5 has no cascade")
def test_the_windows_are_opencvs(sample):
    opencv = cv2.CascadeClassifier(str(CASCADE_FILE))
    for face in sample.images[::20]:
        grey = scene((200, 170), (face, 40, 30, 100))
        theirs = sorted(opencv.detectMultiScale(grey, 1.1, 0)[:, :3].tolist())
        assert sorted(accepted_squares(grey, 1.1).tolist()) == theirs


def test_close_ups_are_found(sample):
    close_ups = [image[25:105, 10:82] for image in sample.images[::6]]
    assert len(as_faces(close_ups, "haar")) >= 16


def test_one_face_in_each_yale_image(data_folder):
    images = load_faces(data_folder / "yale").images
    assert [len(detect_faces(image, "haar")) for image in images] == [1] * 165
