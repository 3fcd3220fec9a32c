import numpy as np
import pytest
from scipy.spatial.distance import cdist

from bitface import Eigenfaces, InputError
from bitface.systems.vectors import vector_distances


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize("count", [3, 1030])
def test_distances_of_a_few_probes_and_over_several_tiles_equal_scipy(metric, count):
    gallery = np.random.default_rng(0).normal(1000, 100, (1100, 9)).astype(np.float32)
    probes = gallery[:count] + np.float32(0.5)
    distances = vector_distances(probes, gallery, cosine=metric == "cosine")
    assert np.allclose(distances, cdist(probes, gallery, metric), rtol=1e-6, atol=1e-12)


@pytest.mark.parametrize("count", [1, 9])
def test_a_code_of_zeros_is_at_right_angles_and_nan_stays(count):
    gallery = np.array([[0, 0], [3, 4], [np.nan, 1]], np.float32)
    for cosine, expected in ((True, [1, 1, np.nan]), (False, [0, 5, np.nan])):
        distances = vector_distances(np.zeros((count, 2), np.float32), gallery, cosine=cosine)
        np.testing.assert_array_equal(distances, [expected] * count)


def test_a_matrix_that_cannot_fit_is_refused():
    codes = np.broadcast_to(np.float32(1), (10**7, 4))
    with pytest.raises(InputError, match="fewer probes"):
        vector_distances(codes, codes, cosine=False)


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (np.ones((2, 4)), "3 and 4 numbers"),
        (np.ones((1, 3)), "as many"),
        ([[1, 2, 3]] * 2, "floats"),
    ],
)
def test_codes_that_do_not_pair_up_are_refused(other, message):
    with pytest.raises(InputError, match=message):
        Eigenfaces().paired(np.ones((2, 3)), other)
