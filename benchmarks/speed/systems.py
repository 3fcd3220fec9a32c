"""The systems beside what one would otherwise run: `python -m benchmarks.speed.systems [TABLE]...`.

The `cv2.face` peers need opencv-contrib-python-headless in place of opencv-python-headless.
"""

import os
import tracemalloc
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from sklearn.decomposition import PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.pipeline import make_pipeline

from benchmarks.synthetic import shifted_faces
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import best_time, race
from bitface import Binariser, DeepSystem, Eigenfaces, Faces, Fisherfaces, SystemB, load_faces
from bitface._support.models import model_path
from bitface.faces import colour_stack, grey_stack, sample_faces
from bitface.faces.occlusion import occlude


def beside(ours, peer):
    """Our milliseconds, the peer's, and the peer's divided by ours."""
    mine, theirs = race({"ours": ours, "peer": peer}).values()
    return f"{1e3 * mine:,.1f}, {1e3 * theirs:,.1f} ({theirs / mine:.1f}×)"


def people(count, each=1):
    return Faces(shifted_faces(count).images, np.arange(count) // each)


def system_b():
    header("Job", "Time", "Peak memory")
    fitted = SystemB().fit(people(100))
    jobs = {
        "Encode one face": partial(fitted.encode, shifted_faces(1)),
        "Encode 3,000": partial(fitted.encode, shifted_faces(3000)),
        "Encode 3,000 of 250×250": partial(fitted.encode, shifted_faces(3000, 250)),
        "Fit on 100": partial(SystemB().fit, people(100)),
        "Fit on 1,000": partial(SystemB().fit, people(1000, 4)),
        "Fit on 100,000 (a sample of 2,048)": partial(SystemB().fit, people(100_000, 4)),
    }
    for name, job in jobs.items():
        seconds = best_time(job)
        tracemalloc.start()
        job()
        row(name, f"{1e3 * seconds:,.1f} ms", f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
        tracemalloc.stop()


def deep():
    net, system = cv2.dnn.readNetFromONNX(str(model_path("sface"))), DeepSystem()

    def plain_loop(faces):
        for image in faces.images:
            net.setInput(cv2.dnn.blobFromImage(image), "data")
            net.forward()

    header("Faces", "A plain `cv2.dnn` loop, ms a face", "`encode`", "`encode`, masked")
    for count in 1, 128:
        images = np.resize(colour_stack(sample_faces(), (112, 112)), (count, 112, 112, 3))
        clean = Faces(images, range(count), framing="aligned")
        jobs = {
            "plain": partial(plain_loop, clean),
            "clean": partial(system.encode, clean),
            "masked": partial(system.encode, occlude(clean, "mask")),
        }
        row(count, *(f"{1e3 * seconds / count:.1f}" for seconds in race(jobs).values()))


def binariser():
    import faiss

    ours, peer = Binariser(128, 1024), faiss.IndexLSH(128, 1024)
    header("Vectors", "`encode`, `IndexLSH.sa_encode`, ms")
    for count in 10_000, 100_000:
        vectors = np.random.default_rng(0).standard_normal((count, 128), np.float32)
        row(f"{count:,}", beside(partial(ours.encode, vectors), partial(peer.sa_encode, vectors)))


def scikit_learn():
    lda = LinearDiscriminantAnalysis("eigen", shrinkage=0.05)
    pairs = {
        "Eigenfaces": (Eigenfaces(100), PCA(100)),
        "Fisherfaces": (Fisherfaces(pca_components=150), make_pipeline(PCA(150), lda)),
        "Kernel PCA": (Eigenfaces(50, kernel="rbf"), KernelPCA(50, kernel="rbf", gamma=1e-7)),
    }
    header("Fit and encode, ms", "300 faces", "2,000")
    for name, pair in pairs.items():
        row(name, *(fit_and_encode(*pair, shifted_faces(count)) for count in (300, 2000)))


def fit_and_encode(ours, peer, faces):
    rows = faces.images.reshape(len(faces), -1).astype(np.float32)
    return beside(
        lambda: ours.fit(faces).encode(faces), lambda: peer.fit(rows, faces.labels).transform(rows)
    )


def opencv():
    """Fit, enrol and identify, on ORL with five images a person in the gallery."""
    if not hasattr(cv2, "face"):
        print("This table needs OpenCV's contrib build.")
        return
    faces = load_faces(Path(os.environ["BITFACE_DATA"]) / "orl")
    gallery, probes = Faces(grey_stack(faces), faces.subject_ids()).split(5)

    def ours(system):
        system.fit(gallery)
        return system.distances(system.encode(probes), system.encode(gallery)).argmin(axis=1)

    def peer(name):
        recogniser = getattr(cv2.face, f"{name}FaceRecognizer").create()
        recogniser.train(list(gallery.images), np.array(gallery.labels, np.int32))
        return [recogniser.predict(image) for image in probes.images]

    header("System", "`cv2.face`", "ms")
    for system, name in (Eigenfaces(), "Eigen"), (Fisherfaces(), "Fisher"), (SystemB(), "LBPH"):
        row(system.title, name, beside(partial(ours, system), partial(peer, name)))


if __name__ == "__main__":
    print_tables(system_b, deep, binariser, scikit_learn, opencv)
