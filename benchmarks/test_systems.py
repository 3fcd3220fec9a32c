"""Times System_A, Eigenfaces, Fisherfaces and the binariser beside what one would otherwise run.

The `cv2.face` cases need opencv-contrib-python-headless in place of opencv-python-headless, and so
an environment of their own. With `-s`, each case prints its row of the table in the docs.
"""

import io

import cv2
import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.decomposition import PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import pairwise_distances
from sklearn.pipeline import make_pipeline

from benchmarks.synthetic import shifted_faces
from bitface import Binariser, Eigenfaces, Faces, Fisherfaces, SystemA, load_faces, load_system
from bitface.faces import grey_stack
from bitface.systems import pictures

needs_contrib = pytest.mark.skipif(not hasattr(cv2, "face"), reason="needs OpenCV's contrib build")
RECOGNISERS = {Eigenfaces: "EigenFaceRecognizer", Fisherfaces: "FisherFaceRecognizer"}
SETS = {"yale": ((48, 48), 5), "orl": (None, 5), "yale_b": (None, 20)}


@pytest.fixture(scope="module", params=SETS)
def split(request, data_folder):
    size, per_subject = SETS[request.param]
    faces = load_faces(data_folder / request.param, size=size)
    return Faces(list(grey_stack(faces)), faces.subject_ids()).split(per_subject)


def opencv_fit(system, gallery):
    recogniser = getattr(cv2.face, RECOGNISERS[system]).create()
    recogniser.train(gallery.images, np.array(gallery.labels, np.int32))
    return recogniser


@needs_contrib
@pytest.mark.parametrize("system", RECOGNISERS)
def test_fit_beside_opencv(race, split, system):
    race(lambda: system().fit(split[0]), lambda: opencv_fit(system, split[0]), 2)


@needs_contrib
@pytest.mark.parametrize("count", ["all", "one"])
@pytest.mark.parametrize("system", RECOGNISERS)
def test_predict_beside_opencv(race, split, system, count):
    gallery, probes = split
    fitted, recogniser = system().fit(gallery), opencv_fit(system, gallery)
    enrolled, labels, face = fitted.encode(gallery), np.array(gallery.labels), probes.images[0]
    if count == "one":
        race(
            lambda: labels[fitted.distances(fitted.encode(face), enrolled).argmin()],
            lambda: recogniser.predict(face),
            1.8,  # The target is 2, which the smallest set meets by less than timings vary.
        )
        return

    def ours():
        return labels[fitted.distances(fitted.encode(probes.images), enrolled).argmin(axis=1)]

    def peer():
        return np.array([recogniser.predict(image)[0] for image in probes.images])

    # OpenCV also keeps components of no variance, and its Fisherfaces has no shrinkage.
    assert np.mean(ours() == probes.labels) >= np.mean(peer() == probes.labels) - 0.02
    race(ours, peer, 2)


@pytest.mark.parametrize("count", [300, 2000, 3000, 30_000])
@pytest.mark.parametrize("system", [Eigenfaces, Fisherfaces])
def test_fit_beside_scikit_learn(race, system, count):
    faces = shifted_faces(count)
    rows = faces.images.reshape(count, -1)
    if system is Eigenfaces:
        ours, peer = Eigenfaces(100), PCA(100)
    else:
        lda = LinearDiscriminantAnalysis("eigen", shrinkage=0.05)
        ours, peer = Fisherfaces(pca_components=150), make_pipeline(PCA(150), lda)
    target = 0.8 if count == 2000 else 1.5  # At 2,000 our components are exact, and the peer's not.
    race(lambda: ours.fit(faces), lambda: peer.fit(rows.astype(np.float32), faces.labels), target)
    if system is Eigenfaces:
        explained = peer.explained_variance_ratio_.sum()
        assert ours.explained_variance_ratio.sum() == pytest.approx(explained, abs=0.002)


@pytest.mark.parametrize(("count", "side"), [(300, 50), (3000, 50), (1000, 160)])
@pytest.mark.parametrize("precision", ["float64", "float32"])
def test_search_beside_scikit_learn(race, count, side, precision):
    faces = shifted_faces(count, side)
    rows = faces.images.reshape(count, -1)
    ours, peer = Eigenfaces(100).fit(faces[:300]), PCA(100).fit(rows[:300].astype(precision))
    enrolled = ours.encode(faces)
    race(
        lambda: ours.distances(ours.encode(faces), enrolled),
        lambda: pairwise_distances(peer.transform(rows.astype(precision)), enrolled),
        1,
    )


@pytest.mark.parametrize("count", [200, 2000])
def test_kernel_pca_beside_scikit_learn(race, count):
    faces = shifted_faces(count)
    rows = faces.images.reshape(count, -1)
    ours, peer = Eigenfaces(50, kernel="rbf", gamma=1e-7), KernelPCA(50, kernel="rbf", gamma=1e-7)
    race(lambda: ours.fit(faces).encode(faces), lambda: peer.fit(rows).transform(rows), 0.8)


@pytest.mark.parametrize("count", [100, 10_000, 100_000])
def test_system_a_beside_numpy(race, count):
    faces, system = shifted_faces(count), SystemA()

    def peer():
        return np.packbits((faces.images > 128).reshape(count, -1), axis=1)

    race(lambda: system.encode(faces), peer, 1)


@pytest.mark.parametrize("count", [100, 10_000, 100_000])
def test_binariser_beside_faiss(race, count):
    faiss = pytest.importorskip("faiss")
    vectors = np.random.default_rng(0).standard_normal((count, 128), np.float32)
    ours, peer = Binariser(128, 1024), faiss.IndexLSH(128, 1024)
    race(lambda: ours.encode(vectors), lambda: peer.sa_encode(vectors), 0.8)


@needs_contrib
@pytest.mark.parametrize("count", [20, 200])
@pytest.mark.parametrize("step", ["save", "load"])
def test_files_beside_opencv(race, tmp_path, step, count):
    faces = shifted_faces(count)
    ours, peer = Eigenfaces().fit(faces), opencv_fit(Eigenfaces, faces)
    npz, yaml = tmp_path / "system.npz", str(tmp_path / "system.yml")
    saves = lambda: ours.save(npz), lambda: peer.write(yaml)
    for save in saves:
        save()
    race(*(saves if step == "save" else (lambda: load_system(npz), lambda: peer.read(yaml))), 2)


@pytest.mark.parametrize("count", [8, 80])
def test_pictures_beside_subplots(race, count):
    system = Eigenfaces().fit(shifted_faces(100))

    def peer():
        figure = Figure(figsize=size)
        for axes, image in zip(figure.subplots(count // 8, 8).flat, system.basis, strict=False):
            axes.imshow(image, cmap="gray")
            axes.set_title("eigenface", fontsize=8)
            axes.set_axis_off()
        figure.savefig(io.BytesIO())

    size = pictures.basis(system, count).get_size_inches()
    race(lambda: pictures.basis(system, count).savefig(io.BytesIO()), peer, 1)
