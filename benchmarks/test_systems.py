"""Times System_A, Eigenfaces, Fisherfaces and the binariser beside what one would otherwise run.

The `cv2.face` cases need opencv-contrib-python-headless in place of opencv-python-headless, and so
an environment of their own. With `-s`, each case prints its row of the table in the docs.
"""

import timeit

import cv2
import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import pairwise_distances
from sklearn.pipeline import make_pipeline

from bitface import Binariser, Eigenfaces, Faces, Fisherfaces, SystemA, load_faces
from bitface.faces import grey_stack, sample_faces
from bitface.labels import number_labels

needs_contrib = pytest.mark.skipif(not hasattr(cv2, "face"), reason="needs OpenCV's contrib build")
RECOGNISERS = {Eigenfaces: "EigenFaceRecognizer", Fisherfaces: "FisherFaceRecognizer"}
SETS = {"yale": ((48, 48), 5), "orl": (None, 5), "yale_b": (None, 20)}


@pytest.fixture
def race(benchmark, request):
    """Times both sides, and fails if the peer's time is under `target` times ours."""

    def run(ours, peer, target):
        rounds = int(np.clip(0.3 / timeit.timeit(ours, number=1), 1, 300))
        benchmark.pedantic(ours, rounds=rounds)
        seconds, peer_seconds = benchmark.stats["min"], timeit.timeit(peer, number=1)
        repeats = timeit.repeat(peer, number=1, repeat=min(int(0.5 / peer_seconds), 300))
        peer_seconds = min([peer_seconds, *repeats])
        ratio = benchmark.extra_info["times the peer"] = peer_seconds / seconds
        times = f"{1e3 * seconds:,.2f} ms | {1e3 * peer_seconds:,.2f} ms"
        print(f"\n| {request.node.name} | {times} | {ratio:.1f}× |")
        assert ratio >= target

    return run


@pytest.fixture(scope="module", params=SETS)
def split(request, data_folder):
    size, per_subject = SETS[request.param]
    faces = load_faces(data_folder / request.param, size=size)
    people = number_labels(faces.labels)[0]
    return Faces(list(grey_stack(faces)), people).split(per_subject)


def shifted_faces(count, side=50):
    """The bundled faces, each shifted and with noise, so that no two are alike."""
    sample, random = sample_faces(), np.random.default_rng(0)
    large = grey_stack(sample, (side + 8, side + 8))
    rows, (tops, lefts) = np.arange(count) % len(large), random.integers(9, size=(2, count))
    crops = np.lib.stride_tricks.sliding_window_view(large, (side, side), (1, 2))[rows, tops, lefts]
    return Faces(crops ^ random.integers(8, size=crops.shape, dtype=np.uint8), rows)


def opencv_fit(system, gallery):
    recogniser = getattr(cv2.face, RECOGNISERS[system]).create()
    recogniser.train(gallery.images, np.array(gallery.labels, np.int32))
    return recogniser


@needs_contrib
@pytest.mark.parametrize("system", RECOGNISERS)
def test_fit_beside_opencv(race, split, system):
    race(lambda: system().fit(split[0]), lambda: opencv_fit(system, split[0]), 2)


@needs_contrib
@pytest.mark.parametrize("count", [None, 1], ids=["all", "one"])
@pytest.mark.parametrize("system", RECOGNISERS)
def test_predict_beside_opencv(race, split, system, count):
    gallery, images = split[0], split[1].images[:count]
    fitted, recogniser = system().fit(gallery), opencv_fit(system, gallery)
    enrolled, labels = fitted.encode(gallery), np.array(gallery.labels)

    def ours():
        return labels[fitted.distances(fitted.encode(images), enrolled).argmin(axis=1)].tolist()

    def peer():
        return [recogniser.predict(image)[0] for image in images]

    # OpenCV also keeps components of no variance, and its Fisherfaces has no shrinkage.
    if count is None:
        truth = np.array(split[1].labels)
        assert np.mean(ours() == truth) >= np.mean(peer() == truth) - 0.02
    race(ours, peer, 2 if count is None else 0.25)  # One small face is mostly Python's time.


@pytest.mark.parametrize("count", [300, 3000, 30_000])
@pytest.mark.parametrize("system", [Eigenfaces, Fisherfaces])
def test_fit_beside_scikit_learn(race, system, count):
    faces = shifted_faces(count)
    rows = faces.images.reshape(count, -1)
    if system is Eigenfaces:
        ours, peer = Eigenfaces(100), PCA(100)
    else:
        lda = LinearDiscriminantAnalysis("eigen", shrinkage=0.05)
        ours, peer = Fisherfaces(pca_components=150), make_pipeline(PCA(150), lda)
    race(lambda: ours.fit(faces), lambda: peer.fit(rows.astype(np.float32), faces.labels), 1)
    if system is Eigenfaces:
        explained = peer.explained_variance_ratio_.sum()
        assert ours.explained_variance_ratio.sum() == pytest.approx(explained, abs=0.002)


@pytest.mark.parametrize("count", [300, 3000])
@pytest.mark.parametrize("precision", ["float64", "float32"])
def test_search_beside_scikit_learn(race, count, precision):
    faces = shifted_faces(count)
    rows = faces.images.reshape(count, -1)
    ours, peer = Eigenfaces(100).fit(faces), PCA(100).fit(rows.astype(precision))
    enrolled = ours.encode(faces)
    race(
        lambda: ours.distances(ours.encode(faces), enrolled),
        lambda: pairwise_distances(peer.transform(rows.astype(precision)), enrolled),
        0.8 if precision == "float64" else 0.4,
    )


@pytest.mark.parametrize("count", [100, 10_000, 100_000])
def test_system_a_beside_numpy(race, count):
    faces = shifted_faces(count)

    def peer():
        return np.packbits((faces.images > 128).reshape(count, -1), axis=1)

    race(lambda: SystemA().encode(faces), peer, 0.15)


@pytest.mark.parametrize("count", [100, 10_000, 100_000])
def test_binariser_beside_faiss(race, count):
    faiss = pytest.importorskip("faiss")
    vectors = np.random.default_rng(0).standard_normal((count, 128), np.float32)
    ours, peer = Binariser(128, 1024), faiss.IndexLSH(128, 1024)
    race(lambda: ours.encode(vectors), lambda: peer.sa_encode(vectors), 0.8)
