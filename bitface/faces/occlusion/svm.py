"""The classifier of one patch: PCA, then a least-squares SVM with a Gaussian kernel.

Under the squared loss all of a patch's points share one linear system, so that one solve trains
an SVM for each of them.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float32]

COMPONENTS = 64
PCA_EXAMPLES = 800
SUPPORT_VECTORS = 300
GAMMA = 0.35  # In units of the examples' total variance.
PENALTY = 1e-4


@dataclass(frozen=True, eq=False)
class PatchSVM:
    """Scores each point of a patch: about +1 if it is hidden and −1 if it is visible."""

    mean: Rows
    axes: Rows
    scale: np.float32
    support: Rows
    weights: Rows
    offsets: Rows

    @classmethod
    def train(cls, features: Rows, targets: Rows, rng: np.random.Generator) -> Self:
        """Learn from examples in random order, with targets from −1 to +1."""
        mean = features[:PCA_EXAMPLES].mean(axis=0)
        axes = _principal_axes(features[:PCA_EXAMPLES] - mean, rng)
        points = _project(features - mean, axes)
        scale = np.sqrt(GAMMA / points.var(axis=0).sum())
        points *= scale
        support = points[-SUPPORT_VECTORS:].copy()
        kernel = _kernel(points, support)
        kernel_mean, target_mean = kernel.mean(axis=0), targets.mean(axis=0)
        kernel -= kernel_mean
        smoothness = _kernel(support, support) + 0.01 * np.eye(len(support))
        system = kernel.T @ kernel + PENALTY * len(points) * smoothness
        weights = np.linalg.solve(system, kernel.T @ (targets - target_mean)).astype(np.float32)
        return cls(mean, axes, scale, support, weights, target_mean - kernel_mean @ weights)

    def scores(self, features: Rows) -> Rows:
        points = _project(features - self.mean, self.axes) * self.scale
        return _kernel(points, self.support) @ self.weights + self.offsets


def _principal_axes(centred: Rows, rng: np.random.Generator) -> Rows:
    """A basis of the leading components, by subspace iteration. The kernel needs no order."""
    axes = rng.standard_normal((centred.shape[1], COMPONENTS), dtype=np.float32)
    for _ in range(2):
        axes = np.linalg.qr(centred.T @ (centred @ axes))[0]
    return axes


def _project(centred: Rows, axes: Rows) -> Rows:
    """The components, then the length of what they leave out, which marks a novel texture."""
    inside = centred @ axes
    outside = np.vecdot(centred, centred) - np.vecdot(inside, inside)
    return np.column_stack([inside, np.sqrt(np.maximum(outside, 0))])


def _kernel(points: Rows, support: Rows) -> Rows:
    exponents = points @ (2 * support.T)
    exponents -= np.vecdot(points, points)[:, None]
    exponents -= np.vecdot(support, support)
    return np.exp(exponents, out=exponents)
