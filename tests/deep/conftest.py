import pytest

from bitface import DeepSystem, Faces
from bitface.faces import colour_stack, sample_faces
from tests.deep import tiny_network


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    return tiny_network.write(tmp_path_factory.mktemp("model") / "tiny.onnx")


@pytest.fixture(scope="session")
def tiny(model):
    """Makes systems on the tiny network, which needs no download and no time."""
    return lambda **settings: DeepSystem(**{"model": model, "pixel_range": (-1, 1), **settings})


@pytest.fixture(scope="session")
def faces():
    sample = sample_faces()
    return Faces(colour_stack(sample, (112, 112)), sample.labels, framing="aligned")
