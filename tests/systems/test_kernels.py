"""The systems' compiled loops give what plain NumPy gives."""

import numpy as np
import pytest

from bitface import pack
from bitface.matching.packing import words_above
from bitface.systems.kernels.projection import Projection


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


@pytest.mark.parametrize("low_half", [-(2**15), 2**15 - 1])
def test_white_under_the_largest_weights_wraps_no_sum(low_half):
    directions = np.zeros((3, 20_000))
    directions[0], directions[1, 0], directions[2, -1] = low_half / 2**30, 1, -1
    white = np.full((5, 20_000), 255, np.uint8)
    assert np.array_equal(Projection(np.zeros(20_000), directions)(white), white @ directions.T)


@pytest.mark.parametrize("pixels", [1, 9, 63, 64, 65, 128, 2500])
@pytest.mark.parametrize("threshold", [0, 127, 128, 254])
def test_thresholding_packs_as_pack_does(pixels, threshold):
    rows = np.random.default_rng(pixels).integers(0, 256, (40, 2 * pixels), np.uint8)[:, ::2]
    assert np.array_equal(words_above(rows, threshold), pack(rows > threshold).words)
    padded = np.pad(rows > threshold, ((0, 0), (0, -pixels % 64)))
    assert np.array_equal(words_above(rows, threshold).view(np.uint8), np.packbits(padded, axis=1))
