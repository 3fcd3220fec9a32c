"""Times the systems beside their peers: `python -m benchmarks.speed.systems [TABLE]...`"""

import tracemalloc
from functools import partial

import cv2
import numpy as np
from sklearn.decomposition import PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.pipeline import make_pipeline

from benchmarks.synthetic import shifted_faces
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import best_time, race
from bitface import DeepSystem, Eigenfaces, Faces, Fisherfaces, SystemB
from bitface._support.models import model_path
from bitface.faces import colour_stack, sample_faces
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
        "Fit on 100": partial(SystemB().fit, people(100)),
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


if __name__ == "__main__":
    print_tables(system_b, deep, scikit_learn)
