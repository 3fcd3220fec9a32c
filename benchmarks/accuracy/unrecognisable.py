"""Makes the default system's templates of unrecognisable faces, into the package.

python -m benchmarks.accuracy.unrecognisable      (needs the models)

Each is the mean of the bundled faces spoilt in one way, less what they share when they are clean.
"""

from functools import partial

import numpy as np

from benchmarks.accuracy.spoiling import (
    blurred,
    darkened,
    lit_from_the_side,
    shaken,
    shrunk,
    turned,
)
from bitface import DeepSystem, Faces, pack
from bitface.decisions.defaults import UNRECOGNISABLE_FILE
from bitface.faces import as_faces, sample_faces
from bitface.faces.detection import YuNet, align

SPOILERS = [
    *(partial(blurred, sigma=sigma) for sigma in (4, 6, 9)),
    *(partial(darkened, exposure=exposure) for exposure in (0.06, 0.02)),
    partial(darkened, exposure=0.06, noise=2),
    *(partial(shrunk, width=width) for width in (16, 10)),
    partial(shaken, length=25),
    *(partial(turned, quarters=quarters) for quarters in (1, 2)),
    lit_from_the_side,
]


def mean_signs(crops):
    faces = Faces(crops, range(len(crops)), framing="aligned")
    return 2 * DeepSystem().encode(faces).unpack().mean(axis=0) - 1


def mistaken_for_upright(photographs):
    """Unless it turns them, YuNet finds most upside-down faces with their eyes on the chin."""
    detector = YuNet(turn=False)
    images = [turned(image, 2) for image in photographs]
    return [align(image, face) for image in images for face in detector.find(image)[:1]]


if __name__ == "__main__":
    photographs = sample_faces()
    crops = list(as_faces(photographs[::3], "yunet").images)
    spoilt = [[spoil(crop) for crop in crops] for spoil in SPOILERS]
    means = np.array([*map(mean_signs, [*spoilt, mistaken_for_upright(photographs.images)])])
    clean = mean_signs(crops)
    unrecognisable = pack(means - np.outer(means @ clean, clean) / (clean @ clean) > 0)
    np.save(UNRECOGNISABLE_FILE, unrecognisable.words.view(np.uint8))
    print(f"{UNRECOGNISABLE_FILE.name}: {len(unrecognisable)} templates")
