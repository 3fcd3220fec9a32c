"""Kernel PCA (Schölkopf, Smola and Müller, 1998), on rows of pixels less the mean face."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bitface.systems.subspace.pca import Components, Reals, double_centred, leading_eigenvectors

POLYNOMIAL_DEGREE = 3


@dataclass(frozen=True, eq=False)
class Kernel:
    """Describes a face by its likeness to each example: exp(−γ|x − y|²) or (γ x·y + 1)³."""

    kind: str
    gamma: float | None
    examples: Reals

    def features(self, rows: Reals) -> Reals:
        """`(n, n_examples)`, less what the examples themselves average."""
        return self._likeness(rows) - self._own_likeness.mean(axis=0)

    def components(self, count: int) -> Components:
        """The leading components, as weights of the features."""
        centred = double_centred(self._own_likeness)
        scatters, vectors = leading_eigenvectors(centred, count)
        degrees = len(centred) - 1
        weights = vectors / np.sqrt(scatters)[:, None]
        return Components(weights, scatters / degrees, float(centred.trace()) / degrees)

    def _likeness(self, rows: Reals) -> Reals:
        gamma = self.gamma or 1 / max(2 * self._squares.mean(), 1)
        products = rows @ self.examples.T
        if self.kind == "poly":
            return (gamma * products + 1) ** POLYNOMIAL_DEGREE
        return np.exp(gamma * (2 * products - np.vecdot(rows, rows)[:, None] - self._squares))

    @cached_property
    def _own_likeness(self) -> Reals:
        return self._likeness(self.examples)

    @cached_property
    def _squares(self) -> Reals:
        return np.vecdot(self.examples, self.examples)
