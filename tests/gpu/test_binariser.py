import numpy as np
import pytest

from bitface import Binariser


@pytest.mark.parametrize("with_vectors", [False, True])
def test_a_binariser_searches_templates_on_the_gpu(cupy, with_vectors):
    vectors = np.random.default_rng(0).standard_normal((150, 16))
    binariser, given = Binariser(16, 256), vectors if with_vectors else None
    templates, queries = binariser.encode(vectors), vectors[:3] + 0.3
    expected = binariser.search(queries, templates, 3, given)
    assert np.array_equal(binariser.search(queries, templates.to("cuda"), 3, given), expected)
