import itertools

import numpy as np
import pytest

from bitface.faces.occlusion.potts import cheapest_labels, outline


@pytest.mark.parametrize("seed", range(10))
def test_the_cut_is_the_cheapest_of_all_labellings(seed):
    rng = np.random.default_rng(seed)
    evidence = rng.integers(-12, 13, (3, 4)) / 4
    across, down = rng.integers(0, 6, (3, 3)) / 4, rng.integers(0, 6, (2, 4)) / 4

    def cost(labels):
        paid = (
            np.diff(labels, axis=2) * across,
            np.diff(labels, axis=1) * down,
            -evidence * labels,
        )
        return sum(part.sum(axis=(1, 2)) for part in paid)

    every = np.array(list(itertools.product([False, True], repeat=12))).reshape(-1, 3, 4)
    assert cost(cheapest_labels(evidence, across, down)[None]) == cost(every).min()


def test_the_outline_moves_to_an_edge_and_drops_specks():
    image = np.zeros((30, 30), np.uint8)
    image[15:] = 200
    evidence = np.tile((np.arange(30, dtype=np.float32)[:, None] - 16.5) / 10, 30)
    evidence[3, 3] = 1
    np.testing.assert_array_equal(outline(evidence, image), image > 0)
