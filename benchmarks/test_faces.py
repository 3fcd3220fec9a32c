"""Loading and detection keep pace with what users would otherwise run."""

import cv2
import pytest

import bitface
from benchmarks.detection import phone_photograph, timed
from benchmarks.loading import CONTAINERS, make_set, seconds, with_bitface, with_pillow
from bitface.faces import sample_faces
from bitface.faces.detection.haar.cascade import CASCADE_FILE

COUNT = 5_000


@pytest.mark.parametrize("container", CONTAINERS)
def test_loading(benchmark, tmp_path, container):
    path = make_set(tmp_path, container, COUNT)
    assert benchmark.pedantic(with_bitface, (path,), rounds=3) == COUNT
    peer = min(seconds(with_pillow, path, COUNT) for _ in range(3))
    assert benchmark.stats["min"] < 1.1 * peer


@pytest.mark.parametrize("detector", ["yunet", "haar"])
def test_a_phone_photograph(benchmark, tmp_path, models_folder, detector):
    path, system = phone_photograph(tmp_path / "phone.jpg"), bitface.DeepSystem()

    def encode():
        return system.encode(bitface.load_faces(path, detect=detector))

    assert len(benchmark.pedantic(encode, rounds=3, warmup_rounds=1)) == 1
    assert benchmark.stats["median"] < 0.5


@pytest.mark.skipif(not hasattr(cv2, "CascadeClassifier"), reason="OpenCV 5 has no cascade")
def test_haar(benchmark):
    image = cv2.resize(sample_faces().images[0], (276, 336))
    assert benchmark.pedantic(bitface.detect_faces, (image, "haar"), rounds=20, warmup_rounds=1)
    classifier = cv2.CascadeClassifier(str(CASCADE_FILE))
    _, peer_ms = timed(lambda grey: classifier.detectMultiScale(grey, 1.1, 3), [image] * 20)
    assert benchmark.stats["mean"] * 1000 < peer_ms
