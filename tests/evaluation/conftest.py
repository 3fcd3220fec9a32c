import numpy as np
import pytest

from bitface import Faces
from bitface.systems import BinarySystem


def make_people(n_people=6, each=4, noise=60, seed=0):
    """Noisy copies of a random 8×8 image for each person, named as LFW names its files."""
    random = np.random.default_rng(seed)
    images = np.repeat(random.integers(256, size=(n_people, 8, 8)), each, axis=0)
    images = np.clip(images + random.normal(0, noise, images.shape), 0, 255).astype(np.uint8)
    labels = [f"p{row // each}" for row in range(len(images))]
    names = [f"{label}/{label}_{row % each + 1:04}.png" for row, label in enumerate(labels)]
    return Faces(images, labels, names=names)


@pytest.fixture
def people():
    return make_people()


@pytest.fixture
def spy():
    """A system that needs fitting, and logs the names that each call was given."""
    calls = []

    class Spy(BinarySystem):
        name = title = "spy"
        needs_fit = True
        log = calls

        def _learn(self, faces):
            calls.append(("fit", list(faces.names)))
            return {"mean": np.mean(faces.images, axis=0)}

        def _encode_batch(self, faces):
            calls.append(("encode", list(faces.names)))
            return self._pack_grid(np.array(faces.images) > self.learned["mean"])

    return Spy()
