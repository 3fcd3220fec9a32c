"""Kernel PCA (Schölkopf, Smola and Müller, 1998), on rows of pixels minus the mean face.

scikit-learn's would hold the examples in floats, at up to 2 GB, and round a face differently in
another batch. Here they stay bytes, and their inner products are exact.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bitface._support.linalg import Reals
from bitface.faces.pixels import Pixels
from bitface.systems.subspace import pca

POLYNOMIAL_DEGREE = 3


@dataclass(frozen=True, eq=False)
class Kernel:
    """Describes a face by its similarity to each example: exp(−γ|x − y|²) or (γ x·y + 1)³."""

    kind: str
    gamma: float | None
    examples: Pixels
    mean: Reals

    def features(self, rows: Pixels) -> Reals:
        """`(n, n_examples)`, minus the mean features of the examples."""
        return self._similarity(rows) - self._mean_similarity

    def components(self, count: int) -> pca.Components:
        """The leading components, as weights of the features."""
        centred = pca.double_centred(self._similarity(self.examples))
        scatters, vectors = pca.leading_eigenvectors(centred, count)
        degrees = len(centred) - 1
        weights = vectors / np.sqrt(scatters)[:, None]
        return pca.Components(weights, scatters / degrees, float(centred.trace()) / degrees)

    def _similarity(self, rows: Pixels) -> Reals:
        (shifts, squares), (own_shifts, own_squares) = self._sums(rows), self._own_sums
        gamma = self.gamma or 1 / max(2 * own_squares.mean(), 1)
        products = pca.inner_products(rows, self.examples)
        products -= shifts[:, None]
        products -= own_shifts
        if self.kind == "poly":
            return (gamma * products + 1) ** POLYNOMIAL_DEGREE
        products -= squares[:, None] / 2
        products -= own_squares / 2
        products *= 2 * gamma
        return np.exp(products, out=products)

    def _sums(self, rows: Pixels) -> tuple[Reals, Reals]:
        """For each row, the term that centres its products on the mean, and its squared length."""
        lift = self.mean - 128
        centred = (row - self.mean for row in rows)
        shifts, squares = np.transpose([(row @ lift, row @ row) for row in centred])
        return shifts + lift @ lift / 2, squares

    @cached_property
    def _own_sums(self) -> tuple[Reals, Reals]:
        return self._sums(self.examples)

    @cached_property
    def _mean_similarity(self) -> Reals:
        return self._similarity(self.examples).mean(axis=0)
