import numpy as np
import pytest

from bitface._support import linalg

ROWS = (np.random.default_rng(0).standard_normal((2, 30, 50)) * 0.7 ** np.arange(50)).astype("f4")


def test_the_gram_matrix_gives_what_an_svd_does():
    _, singular, expected = np.linalg.svd(ROWS)
    scatters, axes = linalg.gram_pca(ROWS, 5)
    assert scatters == pytest.approx(singular**2, abs=1e-4)
    assert np.abs(np.vecdot(axes, expected[:, :5])) == pytest.approx(singular[:, :5], rel=1e-4)


def test_subspace_iteration_spans_the_leading_components():
    start = np.random.default_rng(1).standard_normal((50, 8), np.float32)
    basis = linalg.subspace_iteration(lambda: ROWS, start, steps=3)
    leading = np.linalg.svd(np.vstack(ROWS))[2][:4]
    assert np.linalg.norm(leading @ basis, axis=1) == pytest.approx(1, abs=1e-4)
