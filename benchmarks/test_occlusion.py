"""Times the occlusion detector, LGBP and the Gabor bank, on the bundled sample."""

import cv2
import numpy as np
import pytest

from bitface import LGBP, Faces, OcclusionDetector
from bitface.faces import colour_stack, sample_faces
from bitface.faces.gabor import GaborBank
from bitface.faces.occlusion import occlude

FIND_SECONDS = 0.010  # The most that one face may take.


def crops(count, kind=None):
    """112×112 colour faces, the size that detection gives."""
    images = np.resize(colour_stack(sample_faces(), (112, 112)), (count, 112, 112, 3))
    faces = Faces(images, range(count))
    return occlude(faces, kind) if kind else faces


def seconds_a_face(benchmark, call, faces, rounds):
    benchmark.pedantic(call, (faces,), rounds=rounds, warmup_rounds=int(rounds > 1))
    benchmark.extra_info["faces"] = len(faces)
    return benchmark.stats["median"] / len(faces)


@pytest.fixture(scope="module")
def detector():
    return OcclusionDetector().fit(sample_faces())


@pytest.mark.parametrize("count", [100, 10_000])
@pytest.mark.parametrize("learner", [OcclusionDetector, LGBP])
def test_fit(benchmark, learner, count):
    seconds_a_face(benchmark, learner().fit, crops(count), rounds=1)


@pytest.mark.parametrize("count", [1, 1000])
@pytest.mark.parametrize("kind", [None, "mask"])
def test_find(benchmark, detector, kind, count):
    faces = crops(count, kind).with_masks(None)
    assert seconds_a_face(benchmark, detector.find, faces, 20 if count == 1 else 1) <= FIND_SECONDS


@pytest.mark.parametrize("count", [1, 1000])
@pytest.mark.parametrize("kind", [None, "mask"])
@pytest.mark.parametrize("code", ["bits", "histograms"])
def test_lgbp_encode(benchmark, code, kind, count):
    system = LGBP(code).fit(sample_faces())
    seconds_a_face(benchmark, system.encode, crops(count, kind), 20 if count == 1 else 1)


def opencv_magnitudes(bank):
    """The same filters, as an OpenCV user would run them."""
    pairs = []
    for wavelength in bank.wavelengths:
        sigma = bank.spread * wavelength
        size = (2 * int(np.ceil(3 * sigma)) + 1,) * 2
        for angle in np.pi * np.arange(bank.n_orientations) / bank.n_orientations:
            phases = 0, np.pi / 2
            pairs.append([cv2.getGaborKernel(size, sigma, angle, wavelength, 1, p) for p in phases])
    return lambda images: [
        [cv2.magnitude(*(cv2.filter2D(image, -1, kernel) for kernel in pair)) for pair in pairs]
        for image in images
    ]


@pytest.mark.parametrize("library", ["bitface", "opencv"])
def test_gabor_bank(benchmark, library):
    bank = GaborBank((2.5, 3.5, 5.0, 7.0), spread=0.35)
    images = np.random.default_rng(0).random((16, 48, 48), np.float32)
    call = bank.magnitudes if library == "bitface" else opencv_magnitudes(bank)
    seconds_a_face(benchmark, call, images, rounds=10)
