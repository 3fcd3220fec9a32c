"""The default network. Stored templates and the shipped calibrations rest on these values."""

import numpy as np

from bitface import DeepSystem, Faces, hamming
from bitface.faces import as_faces, sample_faces

# The first 256 bits of the sample's first face, as a tight crop.
FIRST_BITS = "da5fa55d98caa540ffb663f91ab3ce31ad68eb1d9526533191b36dda64141a4b"


def test_a_template_is_the_same_on_any_opencv(models_folder):
    face = Faces([sample_faces().images[0][34:106, 10:82]], ["a"], framing="tight")
    template = DeepSystem().encode(face)
    assert template.fingerprint == "deep-7ae007c43483407c"
    expected = np.unpackbits(np.frombuffer(bytes.fromhex(FIRST_BITS), np.uint8))
    # Rounding in the network may move a few of the flips.
    assert np.count_nonzero(template.unpack()[0, :256] != expected) <= 12


def test_people_are_told_apart(models_folder):
    gallery, probes = as_faces(sample_faces()[:24:3], "yunet").split(per_subject=1)
    system = DeepSystem()
    distances = hamming(system.encode(probes), system.encode(gallery))
    assert distances.diagonal().max() < 350 < distances[~np.eye(4, dtype=bool)].min()
