import numpy as np
import pytest

from bitface.systems.subspace.pca import Projection


@pytest.mark.parametrize(
    ("faces", "pixels", "count"), [(1, 1, 1), (7, 33, 3), (18, 9001, 5), (261, 2304, 20)]
)
def test_a_projection_is_the_matrix_product_in_any_batch(faces, pixels, count):
    random = np.random.default_rng(pixels)
    rows = random.integers(0, 256, (faces, pixels), np.uint8)
    mean, directions = random.uniform(0, 255, pixels), random.standard_normal((count, pixels))
    directions = (directions / np.linalg.norm(directions, axis=1)[:, None]).astype(np.float32)
    project = Projection(mean, directions)
    together = project(rows)
    np.testing.assert_allclose(together, (rows - mean) @ directions.T, rtol=0, atol=2e-5)
    assert np.array_equal(together, np.vstack([project(row[None]) for row in rows]))
    assert np.array_equal(together, project(np.asfortranarray(rows)))
