"""Makes the default system's templates of unrecognisable faces, into the package.

python -m benchmarks.accuracy.unrecognisable      (needs BITFACE_DATA and the models)

Each is the mean of the bundled faces spoilt in one way, less what they share when they are clean.
Sunglasses are also drawn on the half of LFW that the shipped calibrations were fitted on.
"""

from functools import partial

import numpy as np

from benchmarks.accuracy.spoiling import (
    FITTED_GLASSES,
    blurred,
    darkened,
    everyone_in_sunglasses,
    eyes_of,
    lit_from_the_side,
    shaken,
    shrunk,
    turned,
)
from benchmarks.accuracy.strangers import photographs
from bitface import DeepSystem, Faces, pack
from bitface.decisions.defaults import (
    SUNGLASSES_FILE,
    UNRECOGNISABLE_FILE,
    unrecognisable_templates,
)
from bitface.faces import as_faces, sample_faces
from bitface.faces.detection import YuNet, align
from bitface.systems.deep.bits import shaped_signs

SPOILERS = [
    *(partial(blurred, sigma=sigma) for sigma in (4, 6, 9)),
    *(partial(darkened, exposure=exposure) for exposure in (0.06, 0.02)),
    partial(darkened, exposure=0.06, noise=2),
    *(partial(shrunk, width=width) for width in (16, 10)),
    partial(shaken, length=25),
    *(partial(turned, quarters=quarters) for quarters in (1, 2)),
    lit_from_the_side,
]
DARK = [3, 4, 5, 11]  # Of those.
LFW_PEOPLE = 400


def encode(crops):
    return DeepSystem().encode(Faces(crops, range(len(crops)), framing="aligned"))


def in_sunglasses(faces):
    eyes = eyes_of(faces)
    worn = (everyone_in_sunglasses(faces, eyes, glasses) for glasses in FITTED_GLASSES.values())
    clean, *kinds = (DeepSystem().encode(as_faces(one, "yunet")) for one in (faces, *worn))
    return unrecognisable_templates(kinds, clean)


def merged_without_darkness(first, second, unrecognisable):
    """The mean of two sets' templates, less their likeness to dark faces, which have a margin."""
    binariser = DeepSystem().binariser
    first, second, dark = (
        (2.0 * one.unpack() - 1) @ binariser.matrix.T
        for one in (first, second, unrecognisable[DARK])
    )
    both = first + second
    return pack(shaped_signs(both - both @ np.linalg.pinv(dark) @ dark, binariser))


def mistaken_for_upright(images):
    """Unless it turns them, YuNet finds most upside-down faces with their eyes on the chin."""
    detector = YuNet(turn=False)
    inverted = [turned(image, 2) for image in images]
    return [align(image, face) for image in inverted for face in detector.find(image)[:1]]


if __name__ == "__main__":
    sample, lfw = sample_faces(), photographs("lfw, fitted on")
    crops = list(as_faces(sample[::3], "yunet").images)
    spoilt = [[spoil(crop) for crop in crops] for spoil in SPOILERS]
    kinds = list(map(encode, [*spoilt, mistaken_for_upright(sample.images)]))
    one_each = lfw[np.unique(lfw.labels, return_index=True)[1][:LFW_PEOPLE]]
    unrecognisable = unrecognisable_templates(kinds, encode(crops))
    worn = merged_without_darkness(in_sunglasses(sample), in_sunglasses(one_each), unrecognisable)
    np.save(UNRECOGNISABLE_FILE, unrecognisable.words.view(np.uint8))
    np.save(SUNGLASSES_FILE, worn.words.view(np.uint8))
