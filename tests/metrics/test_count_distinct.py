import numpy as np
import pytest

from bitface.metrics import summary

random = np.random.default_rng(0)
EDGES = [0.0, -0.0, 1e-45, -1e-45, 1.0, -1.0, np.finfo("f4").max, np.finfo("f4").min]
SCORES = {
    "any bits": np.nan_to_num(random.integers(2**32, size=6000, dtype="u4").view("f4")),
    "around 0": random.standard_normal(6000, "f4"),
    "neighbours": (random.integers(-300, 300, 6000, "i4") + 2**30).view("f4"),
    "negative neighbours": (random.integers(-300, 300, 6000, "i4") - 2**30).view("f4"),
    "edges": random.choice(np.array(EDGES, "f4"), 6000),
    "whole": random.integers(-300, 300, 6000, "i4"),
    "one value": np.full(6000, 0.25, "f4"),
}


@pytest.mark.parametrize("kind", SCORES)
def test_counts_equal_numpys_in_any_layout(kind, monkeypatch):
    monkeypatch.setattr(summary, "BLOCK_CELLS", 300)
    monkeypatch.setattr(summary, "RUN_CELLS", 70)
    matrix = SCORES[kind].reshape(60, 100)
    unaligned = np.frombuffer(b"\0" + matrix.tobytes(), matrix.dtype, offset=1)
    before = matrix.tobytes()
    for scores in matrix, matrix.T, matrix[::2, 1::3], unaligned, matrix.astype(">f4"):
        found, expected = summary.count_distinct(scores), np.unique(scores, return_counts=True)
        np.testing.assert_array_equal(found[0], expected[0].astype(float), strict=True)
        np.testing.assert_array_equal(found[1], expected[1])
    assert matrix.tobytes() == before
