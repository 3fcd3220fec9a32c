"""Learns SFace's mask dictionaries from the bundled sample, and writes them into the package.

Stored templates of hidden faces were made with the shipped files: replace them only with care.
"""

import numpy as np

from bitface.systems.deep.dictionary import SFACE_FILES, MaskDictionary, varied_sample
from bitface.systems.deep.network import sface

ROUNDS = 18

if __name__ == "__main__":
    for framing, file in SFACE_FILES.items():
        dictionary = MaskDictionary.learn(sface(), varied_sample(framing), framing, ROUNDS)
        np.savez_compressed(file, **vars(dictionary))
        print(f"{file.name}: {len(dictionary.kept):,} entries, {file.stat().st_size:,} bytes")
