"""The mask generator, on embeddings whose corruption is known."""

import numpy as np
import pytest

from bitface.systems.deep.generator import MaskGenerator
from bitface.systems.deep.pairs import Pairs
from bitface.systems.vectors import class_means, unit_rows

DIMENSIONS = 16


def drawn_pairs(seed):
    """Hiding block 0 spoils the first two dimensions, and block 1 the next two."""
    rng, people = np.random.default_rng(seed), np.arange(400) // 2 % 40
    clean = unit_rows(rng.normal(size=(40, DIMENSIONS)))[people]
    hidden = np.eye(2)[np.arange(400) % 2]
    noise = np.zeros_like(clean)
    noise[:, :4] = hidden.repeat(2, axis=1) * rng.normal(size=(400, 4)) * [0.6, 0.8, 1, 1.2]
    return Pairs(clean, unit_rows(clean + noise), hidden, people, np.zeros(0))


def test_the_gradients_are_those_of_the_loss():
    pairs, rng = drawn_pairs(0), np.random.default_rng(1)
    layers = rng.normal(0, 0.5, (DIMENSIONS + 3, 5)), rng.normal(0, 0.5, (6, DIMENSIONS))
    generator = MaskGenerator(np.linalg.qr(rng.normal(size=(DIMENSIONS,) * 2)).Q, *layers)
    batch = pairs, np.arange(20), class_means(pairs.clean, pairs.people)
    loss, gradients = generator.loss(*batch)
    for layer, gradient in zip(layers, gradients, strict=True):
        for place in np.ndindex(layer.shape):
            layer[place] += 1e-7
            slope = (generator.loss(*batch)[0] - loss) / 1e-7
            assert slope == pytest.approx(gradient[place], abs=1e-6)
            layer[place] -= 1e-7


def test_it_masks_what_each_block_spoils_in_people_whom_it_never_saw():
    generator, pairs = MaskGenerator.train(drawn_pairs(0)), drawn_pairs(1)
    *_, mask = generator.activations(pairs.occluded @ generator.axes, pairs.hidden)
    assert 0 <= mask.min() < 0.1 < 0.5 < mask.max() <= 1
    corrected = np.array(list(map(generator.discard, pairs.occluded, pairs.hidden)))
    assert np.vecdot(corrected, pairs.clean).mean() > 0.85 > 0.75 > pairs.kept.mean()
    centres = class_means(pairs.clean, pairs.people)
    assert np.mean((corrected @ centres.T).argmax(axis=1) == pairs.people) > 0.98
