import pytest

from bitface import Gallery
from tests.video.support import staff  # noqa: F401


@pytest.fixture
def path(tmp_path):
    return tmp_path / "staff.bitface"


@pytest.fixture
def gallery(path):
    with Gallery.create(path, n_bits=256) as empty:
        yield empty
