import pytest

from bitface import Gallery


@pytest.fixture
def path(tmp_path):
    return tmp_path / "staff.bitface"


@pytest.fixture
def gallery(path):
    with Gallery.create(path, n_bits=256) as empty:
        yield empty
