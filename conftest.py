"""Fixtures that the tests and the benchmarks share."""

import os
from pathlib import Path

import pytest

# The workers already fill the cores, and BLAS threads that wait for each other spin.
if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def folder_from(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def data_folder():
    """The research face sets, which are not part of the project."""
    return folder_from("BITFACE_DATA")


@pytest.fixture(scope="session")
def models_folder():
    """The YuNet and SFace models."""
    return folder_from("BITFACE_MODELS")
