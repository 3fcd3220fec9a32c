"""Learns SFace's corrections from the bundled sample, and writes them into the package.

python -m benchmarks.accuracy.deep.train [generator] [dictionary]

The generator's file serves "linear" too. Saved systems give hidden faces their bits through these
files, so replace them only under a new name.
"""

import sys

import numpy as np

from bitface.systems.deep.correction import learn, sface_file, varied_sample
from bitface.systems.deep.crops import FRAMINGS
from bitface.systems.deep.network import sface

ROUNDS = {"generator": 15, "dictionary": 18}

if __name__ == "__main__":
    for method in sys.argv[1:] or ROUNDS:
        for framing in FRAMINGS:
            arrays = learn(method, sface(), varied_sample(framing), framing, ROUNDS[method])
            np.savez_compressed(file := sface_file(method, framing), **arrays)
            print(f"{file.name}: {len(arrays['kept']):,} pairs, {file.stat().st_size:,} bytes")
