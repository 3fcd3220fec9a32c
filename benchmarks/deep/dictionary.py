"""Learns SFace's mask dictionary from the bundled sample, and writes it into the package.

Stored templates of hidden faces were made with the shipped file: replace it only with care.
"""

import dataclasses

import numpy as np

from bitface.systems.deep.dictionary import SFACE_FILE, MaskDictionary
from bitface.systems.deep.network import sface

ROUNDS = 18

if __name__ == "__main__":
    dictionary = MaskDictionary.learn(sface().directions, ROUNDS)
    np.savez_compressed(SFACE_FILE, **dataclasses.asdict(dictionary))
    print(f"{len(dictionary.kept):,} entries, {SFACE_FILE.stat().st_size:,} bytes")
