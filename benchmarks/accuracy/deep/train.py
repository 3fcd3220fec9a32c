"""Learns SFace's corrections from the bundled sample, and writes them into the package.

python -m benchmarks.accuracy.deep.train [landmarks] [generator] [dictionary]

The generator's file serves "linear" too. Saved systems give hidden faces their bits through these
files, so replace them only under a new name.
"""

import sys

import numpy as np

from bitface import detect_faces, sample_faces
from bitface.systems.deep.correction import learn, sface_file, varied_sample
from bitface.systems.deep.crops import FRAMINGS
from bitface.systems.deep.network import sface
from bitface.systems.deep.own_model import LANDMARKS_FILE

ROUNDS = {"generator": 15, "dictionary": 18}

if __name__ == "__main__":
    if "landmarks" in sys.argv:
        landmarks = [detect_faces(image)[0].landmarks for image in sample_faces().images]
        np.save(LANDMARKS_FILE, np.array(landmarks, "<f8"))
    for method in ROUNDS.keys() & (sys.argv[1:] or ROUNDS):
        for framing in FRAMINGS:
            arrays = learn(method, sface(), varied_sample(framing), framing, ROUNDS[method])
            np.savez_compressed(file := sface_file(method, framing), **arrays)
            print(f"{file.name}: {len(arrays['kept']):,} pairs, {file.stat().st_size:,} bytes")
