"""What the deep benchmarks share. BITFACE_DATA and BITFACE_MODELS name the folders."""

import hashlib
import os
from pathlib import Path
from unittest.mock import patch

import numpy as np

from bitface import Faces, load_faces
from bitface.systems.deep.network import SFace


def data(name):
    return Path(os.environ["BITFACE_DATA"]) / name


def in_memory(name, detect=None):
    """A set that is decoded and searched once, however often it is encoded."""
    faces = load_faces(data(name), detect=detect)
    faces.images = list(faces.images)
    return faces


def aligned(images, labels, masks=None):
    return Faces(images, labels, masks, framing="aligned")


def remembering():
    """While this is entered, the network runs once on each crop, for any number of systems."""
    run, known = SFace.embed, {}

    def embed(network, crops):
        keys = [hashlib.sha256(crop.tobytes()).digest() for crop in crops]
        if new := [row for row, key in enumerate(keys) if key not in known]:
            known.update(zip([keys[row] for row in new], run(network, crops[new]), strict=True))
        return np.array([known[key] for key in keys])

    return patch.object(SFace, "embed", embed)
