"""The mask generator: a small network whose output, from 0 to 1, multiplies a face's features.

After Song et al., "Occlusion Robust Face Recognition Based on Mask Learning with Pairwise
Differential Siamese Network" (2019). It is trained in NumPy, with the face network frozen.
docs/reference/methods.md says where this departs from the paper.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bitface.systems.deep.network import Vectors
from bitface.systems.deep.pairs import Pairs
from bitface.systems.vectors import class_means, unit_rows

Weights = NDArray[np.floating]

UNITS = 64
STEPS, BATCH = 600, 128
LEARNING_RATE, WEIGHT_DECAY = 3e-3, 1e-3
# The loss that keeps people apart is CosFace's, as in the paper.
COSINE_SCALE, COSINE_MARGIN = 16.0, 0.2
CLASSIFICATION_WEIGHT = 0.05


@dataclass(frozen=True)
class MaskGenerator:
    """Two layers, from the hidden blocks and the features' sizes to a weight for each feature."""

    axes: Weights  # A feature is the embedding along one of the corruption's principal axes.
    first_layer: Weights  # The last row of each layer is its bias.
    second_layer: Weights

    @classmethod
    def train(cls, pairs: Pairs) -> Self:
        """Adam on `loss`."""
        rng, corruption = np.random.default_rng(0), pairs.corruption
        axes = np.linalg.eigh(corruption.T @ corruption).eigenvectors
        n_inputs = pairs.hidden.shape[1] + len(axes)
        layers = (
            rng.normal(0, n_inputs**-0.5, (n_inputs + 1, UNITS)),
            np.zeros((UNITS + 1, len(axes))),
        )
        generator, centres = cls(axes, *layers), unit_rows(class_means(pairs.clean, pairs.people))
        moments = [np.zeros((2, *layer.shape)) for layer in layers]
        for step in range(1, STEPS + 1):
            rows = rng.integers(len(pairs.people), size=BATCH)
            rate = LEARNING_RATE * (1 - step / STEPS) * np.sqrt(1 - 0.99**step) / (1 - 0.9**step)
            _, gradients = generator.loss(pairs, rows, centres)
            for layer, gradient, (mean, square) in zip(layers, gradients, moments, strict=True):
                gradient[:-1] += WEIGHT_DECAY * layer[:-1]
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-8)
        return cls(*(weights.astype("<f4") for weights in (axes, *layers)))

    def discard(self, vector: Vectors, hidden: Vectors) -> Vectors:
        """Remove from an embedding what these hidden blocks corrupt."""
        features = vector[None] @ self.axes
        *_, mask = self.activations(features, hidden[None])
        return unit_rows((mask * features) @ self.axes.T)[0]

    def activations(self, features: Vectors, hidden: Vectors) -> tuple[Vectors, Vectors, Vectors]:
        """The input of each layer, and the feature mask."""
        ones = np.ones((len(features), 1))
        inputs = np.hstack([hidden, np.abs(features), ones])
        units = np.hstack([np.maximum(inputs @ self.first_layer, 0), ones])
        return inputs, units, (1 + np.tanh(units @ self.second_layer)) / 2

    def loss(
        self, pairs: Pairs, rows: NDArray[np.int64], centres: Vectors
    ) -> tuple[float, tuple[Vectors, Vectors]]:
        """The mean loss of some pairs, and its gradient for each layer.

        An occluded face should come near its clean twin, and be told from the other people, whose
        clean faces lie around `centres`.
        """
        features = pairs.occluded[rows] @ self.axes
        inputs, units, mask = self.activations(features, pairs.hidden[rows])
        masked = (mask * features) @ self.axes.T
        lengths = np.linalg.norm(masked, axis=1, keepdims=True)
        corrected, twins = masked / lengths, pairs.clean[rows]
        truth = pairs.people[rows, None] == np.arange(len(centres))
        chances = np.exp(COSINE_SCALE * (corrected @ centres.T - COSINE_MARGIN * truth))
        chances /= chances.sum(axis=1, keepdims=True)
        losses = 1 - np.vecdot(corrected, twins) - CLASSIFICATION_WEIGHT * np.log(chances[truth])

        by_corrected = CLASSIFICATION_WEIGHT * COSINE_SCALE * (chances - truth) @ centres - twins
        across = by_corrected - np.vecdot(by_corrected, corrected)[:, None] * corrected
        by_outputs = (across / lengths) @ self.axes * features * 2 * mask * (1 - mask) / len(rows)
        by_units = (by_outputs @ self.second_layer[:-1].T) * (units[:, :-1] > 0)
        return float(losses.mean()), (inputs.T @ by_units, units.T @ by_outputs)
