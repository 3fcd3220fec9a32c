"""Learns SFace's corrections from the bundled sample, and writes them into the package.

python -m benchmarks.accuracy.deep.train [landmarks] [generator] [dictionary]

The generator's file serves "linear" too. Saved systems give hidden faces their bits through these
files, so replace them only under a new name.
"""

import sys
from functools import partial

import numpy as np

from bitface import detect_faces, sample_faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.occlusion import occlude
from bitface.systems.deep.correction import learn, sface_file, varied_sample
from bitface.systems.deep.crops import FRAMINGS, filled, framed_crops, framed_masks, hidden_blocks
from bitface.systems.deep.dictionary import MaskDictionary
from bitface.systems.deep.network import sface
from bitface.systems.deep.own_model import LANDMARKS_FILE
from bitface.systems.deep.pairs import Pairs

ROUNDS = {"generator": 15, "dictionary": 18}
WORN = ("mask", "sunglasses", "mask", "scarf")


def painted_boxes(network, faces, framing, rounds):
    """The shipped dictionary, from one look at each face. Two rounds in three hide random boxes."""
    random, crops = np.random.RandomState(0), framed_crops(faces, framing)
    occluded, hidden = [], []
    for turn in range(rounds):
        if turn % 3:
            masked = faces.with_masks([without_boxes(random) for _ in crops])
        else:
            masked = occlude(faces, WORN[turn // 3 % len(WORN)], turn)
        visible = framed_masks(masked, framing)
        occluded.extend(network.directions(filled(crops, visible)))
        hidden.extend(hidden_blocks(visible))
    clean = np.tile(network.directions(crops), (rounds, 1))
    pairs = Pairs(clean, np.array(occluded), np.array(hidden), None, None)
    return vars(MaskDictionary.of_pairs(pairs))


def without_boxes(random):
    """One box or two, most of which span the image."""
    visible = np.ones((SIDE, SIDE), bool)
    for _ in range(1 + (random.rand() < 0.25)):
        centre, reach = random.uniform(0, SIDE, 2), random.uniform(8, SIDE / 2, 2)
        if random.rand() < 0.6:
            reach[random.randint(2)] = SIDE
        corners = np.clip([centre - reach, centre + reach], 0, SIDE)
        (top, left), (bottom, right) = corners.astype(int)
        visible[top:bottom, left:right] = False
    return visible


if __name__ == "__main__":
    if "landmarks" in sys.argv:
        landmarks = [detect_faces(image)[0].landmarks for image in sample_faces().images]
        np.save(LANDMARKS_FILE, np.array(landmarks, "<f8"))
    for method in ROUNDS.keys() & (sys.argv[1:] or ROUNDS):
        for framing in FRAMINGS:
            how = painted_boxes if method == "dictionary" else partial(learn, method)
            arrays = how(sface(), varied_sample(framing), framing, ROUNDS[method])
            np.savez_compressed(file := sface_file(method, framing), **arrays)
            print(f"{file.name}: {len(arrays['kept']):,} pairs, {file.stat().st_size:,} bytes")
