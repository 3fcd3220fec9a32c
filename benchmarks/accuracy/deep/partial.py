"""Recognition from parts of faces: `python -m benchmarks.accuracy.deep.partial [orl] [faces94]`.

After Elmahmudi and Ugail, "Deep face recognition using imperfect facial data" (2019).
"""

import numpy as np
from sklearn.svm import SVC

from benchmarks.accuracy.deep.common import aligned, in_memory, remembering
from benchmarks.tables import header, print_tables, row
from bitface import DeepSystem, Templates, hamming

PAPER = "The paper claims about 90%"
TRAINING_SHARE = 0.5

# What each part shows of the 112×112 frame, as (left, top, right, bottom). The halves meet between
# the eyes and the tip of the nose.
PARTS = {
    "Whole face": (0, 0, 112, 112),
    "Three quarters": (0, 0, 74, 112),
    "Top half": (0, 0, 112, 64),
    "Bottom half": (0, 64, 112, 112),
    "Left half": (0, 0, 56, 112),
    "Right half": (56, 0, 112, 112),
    "Eyes": (22, 38, 90, 62),
    "Nose": (42, 54, 70, 82),
    "Mouth": (34, 82, 78, 104),
}


def showing(faces, box):
    """The faces with all else black. They carry no masks, so the system gets no help."""
    left, top, right, bottom = box
    shown = np.zeros((112, 112, 1), np.uint8)
    shown[top:bottom, left:right] = 1
    return aligned([image * shown for image in faces.images], faces.labels)


def classifiers(face_sets):
    """Three functions from faces to labels, trained on these sets."""
    floats, bits = DeepSystem(bits=None), DeepSystem()
    labels = np.concatenate([faces.labels for faces in face_sets])
    vectors = np.concatenate([floats.encode(faces) for faces in face_sets])
    templates = Templates.concatenate([bits.encode(faces) for faces in face_sets])
    svm = SVC(kernel="linear", C=10).fit(vectors, labels)
    return (
        lambda faces: labels[floats.distances(floats.encode(faces), vectors).argmin(axis=1)],
        lambda faces: labels[hamming(bits.encode(faces), templates).argmin(axis=1)],
        lambda faces: svm.predict(floats.encode(faces)),
    )


def experiment(name):
    training, probes = in_memory(name, "yunet").split(fraction=TRAINING_SHARE)
    parts = [showing(training, box) for box in PARTS.values()]
    methods = [*classifiers([training]), *classifiers(parts)]
    rates = [
        [100 * np.mean(method(part) == probes.labels) for method in methods]
        for part in (showing(probes, box) for box in PARTS.values())
    ]
    named = [*zip(PARTS, rates, strict=True), ("Mean of the parts", np.mean(rates[1:], axis=0))]
    header(
        f"{name}, {len(probes)} probes", "Trained on whole faces:", "", "", "With parts:", "", ""
    )
    row("% recognised", *["Cosine", "Hamming", "SVM"] * 2)
    for part, figures in named:
        row(part, *(f"{rate:.1f}" for rate in figures))
    row(PAPER, *[""] * len(methods))


def orl():
    return experiment("orl")


def faces94():
    return experiment("faces94")


if __name__ == "__main__":
    with remembering():
        print_tables(orl, faces94)
