"""What the deep benchmarks share. BITFACE_DATA and BITFACE_MODELS name the folders."""

import contextlib
import hashlib
import os
from pathlib import Path
from unittest.mock import patch

import numpy as np

from bitface import Faces, load_faces
from bitface.systems.deep import system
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


@contextlib.contextmanager
def once_for_all_seeds():
    """For systems that differ only in their seed, which comes after `learn` and `embed`."""
    learn, embed, known = system.learn, system.embed, {}

    def learn_once(*arguments):
        if "learned" not in known:
            known["learned"] = learn(*arguments)
        return known["learned"]

    def embed_once(faces, *arguments):
        pixels = b"".join(image.tobytes() for image in faces.images)
        key = hashlib.sha256(pixels).digest(), arguments[-1] is None
        if key not in known:
            known[key] = embed(faces, *arguments)
        return known[key]

    with patch.multiple(system, learn=learn_once, embed=embed_once):
        yield
