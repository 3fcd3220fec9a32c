"""These tests run on a real GPU where there is one, and otherwise under the emulator."""

import gc
import shutil
import sys

import pytest

from bitface import InputError
from bitface._runtime import cuda
from bitface.matching.gpu import driver
from tests.gpu.emulator import cupy as emulated


@pytest.fixture
def emulator(monkeypatch):
    """For tests that change the cards, or look inside them."""
    if not shutil.which("g++"):
        pytest.skip("the GPU emulator needs g++, which is not on PATH")
    monkeypatch.setitem(sys.modules, "cupy", emulated)
    monkeypatch.setattr(emulated, "cards", [emulated.Card(), emulated.Card()])
    # Few warps, so that each visits several tiles of a small gallery.
    monkeypatch.setattr(driver, "WARPS_PER_MULTIPROCESSOR", 8)
    gc.freeze()
    yield emulated
    gc.collect()  # A gallery's copy is zeroed as it goes, which takes CuPy.
    gc.unfreeze()


@pytest.fixture
def cupy(request):
    try:
        cuda.gpu_named("cuda")
    except InputError:
        return request.getfixturevalue("emulator")
    return cuda.load_cupy()
