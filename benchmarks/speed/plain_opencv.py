"""What a user would write without bitface: YuNet, SFace, NumPy and scikit-learn, as they come.

python -m benchmarks.speed.plain_opencv JOB PATH...

It searches each picture once, the way up that it lies, and has one fixed threshold.
"""

import functools
import os
import sys
from pathlib import Path

import cv2
import numpy as np

SAME_PERSON = 0.363  # The cosine that OpenCV's own example uses.
LONGEST_SIDE = 1280
LANDMARKS = np.float32([[38.3, 51.7], [73.5, 51.5], [56.0, 71.7], [41.5, 92.4], [70.7, 92.2]])


@functools.cache
def networks():
    models = Path(os.environ["BITFACE_MODELS"])
    yunet = str(models / "face_detection_yunet_2023mar_int8bq.onnx")
    sface = str(models / "face_recognition_sface_2021dec_int8bq.onnx")
    return cv2.FaceDetectorYN.create(yunet, "", (320, 320), 0.6), cv2.dnn.readNetFromONNX(sface)


def embeddings(image, most=None):
    (yunet, sface), scale = networks(), LONGEST_SIDE / max(image.shape)
    if scale < 1:
        image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    yunet.setInputSize(image.shape[1::-1])
    found, vectors = yunet.detect(image)[1], np.empty((0, 128), np.float32)
    for face in () if found is None else found[:most]:
        points = face[4:14].reshape(5, 2)
        transform, _ = cv2.estimateAffinePartial2D(points, LANDMARKS, method=cv2.LMEDS)
        crop = cv2.warpAffine(image, transform, (112, 112))
        sface.setInput(cv2.dnn.blobFromImage(crop, swapRB=True), "data")
        vectors = np.vstack([vectors, sface.forward()])
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def enrol(gallery, folder):
    found = {file: embeddings(cv2.imread(str(file)), 1) for file in Path(folder).glob("*/*")}
    names = [file.parent.name for file, vectors in found.items() for _ in vectors]
    np.savez(gallery, vectors=np.vstack(list(found.values())), names=names)
    return names


def identify(gallery, path):
    with np.load(gallery) as stored:
        vectors, names = stored["vectors"], stored["names"]
    answers = []
    for image in _frames(path) if Path(path).suffix == ".mp4" else [cv2.imread(str(path))]:
        for cosines in embeddings(image) @ vectors.T:
            answers.append(str(names[cosines.argmax()]) if cosines.max() > SAME_PERSON else None)
    return answers


def compare(first, second):
    one, other = (embeddings(cv2.imread(str(path)), 1)[0] for path in (first, second))
    return bool(one @ other > SAME_PERSON)


def group(folder):
    return cluster(
        np.vstack([embeddings(cv2.imread(str(one))) for one in Path(folder).glob("*/*")])
    )


def cluster(vectors):
    from sklearn.cluster import AgglomerativeClustering

    settings = {"metric": "cosine", "linkage": "average", "distance_threshold": 1 - SAME_PERSON}
    return AgglomerativeClustering(None, **settings).fit_predict(vectors)


def _frames(path):
    capture = cv2.VideoCapture(str(path))
    while (read := capture.read())[0]:
        yield read[1]


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (enrol, identify, compare, group)}
    print(jobs[sys.argv[1]](*sys.argv[2:]))
