"""Times the occlusion detector and LGBP: `python -m benchmarks.speed.occlusion`."""

from functools import partial

import numpy as np

from benchmarks.tables import header, row
from benchmarks.timing import best_time, timed
from bitface import LGBP, Faces, OcclusionDetector
from bitface.faces import colour_stack, sample_faces
from bitface.faces.occlusion import occlude


def crops(count):
    """112×112 colour faces, the size that detection gives."""
    images = np.resize(colour_stack(sample_faces(), (112, 112)), (count, 112, 112, 3))
    return Faces(images, range(count))


def main():
    clean = crops(1000)
    masked = occlude(clean, "mask")
    detector, bits, histograms = OcclusionDetector(), LGBP(), LGBP("histograms")
    header("Clean / masked faces", "One face", "Each of 1,000", "Fit on 100 / 10,000 faces")
    for name, learner, job, hidden in (
        ("Detector", detector, detector.find, masked.with_masks(None)),
        ("`LGBP()`", bits, bits.encode, masked),
        ('`LGBP("histograms")`', histograms, histograms.encode, masked),
    ):
        fits = [timed(partial(learner.fit, crops(count)))[0] for count in (100, 10_000)]
        cells = []
        for count in (1, 1000):
            times = (best_time(partial(job, faces[:count])) / count for faces in (clean, hidden))
            cells.append(" / ".join(f"{seconds * 1000:.1f}" for seconds in times) + " ms")
        row(name, *cells, " / ".join(f"{seconds:.2f}" for seconds in fits) + " s")


if __name__ == "__main__":
    main()
