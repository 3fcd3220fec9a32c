"""Runs examples without ever downloading a model."""

import os
from contextlib import contextmanager
from unittest import mock

import pytest
from threadpoolctl import threadpool_limits

from bitface._support import models


def refuse(model):
    """Neither outcome is an Exception, so no example can catch it."""
    if os.environ.get("BITFACE_MODELS"):
        pytest.fail(f"BITFACE_MODELS does not hold {model.file_name}")
    pytest.skip("an example needs a model, and BITFACE_MODELS is not set")


@contextmanager
def offline():
    # On a busy machine, BLAS's threads spin for seconds on tiny work.
    with mock.patch.object(models, "_download", refuse), threadpool_limits(1):
        yield
