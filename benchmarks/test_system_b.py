"""Times System_B. With `-s`, each case prints its figure for the docs.

The LBPH case needs opencv-contrib-python-headless in place of opencv-python-headless.
"""

import tracemalloc

import cv2
import numpy as np
import pytest

from benchmarks.synthetic import shifted_faces
from benchmarks.test_systems import needs_contrib
from bitface import Faces, SystemB, load_faces, nearest


def people(count, each, side=50):
    return Faces(shifted_faces(count, side).images, np.arange(count) // each)


def peak_megabytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def test_encode_the_course_probes(benchmark, data_folder):
    gallery, probes = (load_faces(data_folder / "course" / f"{s}Set") for s in ("Gallery", "Probe"))
    benchmark.pedantic(SystemB().fit(gallery).encode, (probes,), rounds=10, warmup_rounds=1)
    rate = len(probes) / benchmark.stats["min"]
    print(f"\n{len(probes)} course probes: {rate:,.0f} faces a second")
    assert rate >= 2000


@pytest.mark.parametrize(
    ("fitted_on", "each", "count", "side"),
    [(100, 1, 10_000, 50), (2000, 4, 3000, 50), (100, 1, 3000, 250)],
)
def test_encode(benchmark, fitted_on, each, count, side):
    system, faces = SystemB().fit(people(fitted_on, each)), shifted_faces(count, side)
    benchmark.pedantic(system.encode, (faces,), rounds=1)
    rate = count / benchmark.stats["min"]
    print(f"\n{count:,} at {side}×{side}, fitted on {fitted_on:,}: {rate:,.0f} faces a second")
    assert rate >= 2000


def test_encode_one(benchmark):
    benchmark.pedantic(SystemB().fit(people(100, 1)).encode, (shifted_faces(1),), rounds=200)
    print(f"\nOne face: {1e3 * benchmark.stats['min']:.2f} ms")
    assert benchmark.stats["min"] < 0.003


def test_encode_in_bounded_memory():
    system, faces = SystemB().fit(people(100, 1)), shifted_faces(3000)
    peak = peak_megabytes(lambda: system.encode(faces))
    print(f"\nEncoding takes {peak:.0f} MB")
    assert peak < 20 * (cv2.getNumberOfCPUs() + 1)


@pytest.mark.parametrize(("count", "each"), [(100, 1), (1000, 4), (100_000, 4)])
def test_fit(benchmark, count, each):
    faces = people(count, each)
    peak = peak_megabytes(lambda: SystemB().fit(faces))
    benchmark.pedantic(lambda: SystemB().fit(faces), rounds=1)
    print(f"\nFit on {count:,}: {benchmark.stats['min']:.2f} s, {peak:,.0f} MB")
    assert benchmark.stats["min"] < 60
    assert peak < 2000


@needs_contrib
@pytest.mark.parametrize(("enrolled", "probed"), [(100, 100), (1000, 100)])
def test_identify_beside_opencv_lbph(race, enrolled, probed):
    gallery, probes = people(enrolled, 1), shifted_faces(probed)

    def ours():
        system = SystemB().fit(gallery)
        return nearest(system.encode(probes), system.encode(gallery), k=1)

    def lbph():
        recogniser = cv2.face.LBPHFaceRecognizer.create()
        recogniser.train(list(gallery.images), np.array(gallery.labels, np.int32))
        return [recogniser.predict(image) for image in probes.images]

    race(ours, lbph, 0.9)
