import numpy as np
import pytest

from bitface.faces import Faces, grey_stack, sample_faces


@pytest.fixture(scope="session")
def small_faces():
    """The bundled sample at 23×28: 18 people with 6 images each."""
    faces = sample_faces()
    return Faces(grey_stack(faces, (23, 28)), faces.labels, names=faces.names)


@pytest.fixture(scope="session")
def small_split(small_faces):
    return small_faces.split(per_subject=3)


@pytest.fixture
def noise():
    """Makes `count` faces of seeded noise."""

    def make(count, height=6, width=4, prefix="face"):
        images = np.random.default_rng(count).integers(0, 256, (count, height, width), np.uint8)
        return Faces(images, range(count), names=[f"{prefix}{row}.png" for row in range(count)])

    return make
