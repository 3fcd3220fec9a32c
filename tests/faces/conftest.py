import numpy as np
import pytest

from bitface.faces import sample_faces


@pytest.fixture(scope="session")
def sample():
    return sample_faces()


@pytest.fixture
def grey():
    """Every grey level, in an image that is neither square nor symmetric."""
    return (np.arange(24 * 32) % 256).astype(np.uint8).reshape(24, 32)
