"""The detector's features (Gabor responses on a grid of cells), and the classifier of a patch."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from bitface._support.linalg import Floats, subspace_iteration
from bitface.faces.gabor import GaborBank

SIDE = 56  # The detector works on faces of this size.
CELL = 4
CELLS = SIDE // CELL

TEXTURE_BANK = GaborBank((3.0, 6.0), n_orientations=4, stride=CELL // 2)
SHAPE_BANK = GaborBank((8.0, 16.0), n_orientations=4, spread=0.4, stride=CELL)
BLACK_LEVEL = 30  # Added before the logarithm, so that noise in shadows is not magnified.
FAINT = 0.015  # A response this weak says little.
SHAPE_WEIGHT = 0.8
LEVEL_WEIGHT = 1.5

COMPONENTS = 64
PCA_EXAMPLES = 800
SUPPORT_VECTORS = 300
GAMMA = 0.35  # In units of the examples' total variance.
PENALTY = 1e-4


def cell_features(grey: NDArray[np.uint8]) -> NDArray[np.float32]:
    """(n, SIDE, SIDE) -> (n, CELLS, CELLS, feature): fine energy, coarse phase and grey level."""
    # On logarithms, the responses measure contrast and not the strength of the light.
    levels = np.log(grey + np.float32(BLACK_LEVEL))
    energy = np.log(pool(TEXTURE_BANK.magnitudes(levels), 2) + FAINT / 3)
    shape = SHAPE_BANK.responses(levels)
    shape *= SHAPE_WEIGHT / (np.abs(shape) + FAINT)
    level = pool(levels[:, None], CELL)
    level = LEVEL_WEIGHT * (level - level.mean(axis=(2, 3), keepdims=True))
    planes = np.concatenate([energy, shape.real, shape.imag, level], axis=1)
    return np.ascontiguousarray(planes.transpose(0, 2, 3, 1))


def pool(planes: NDArray[np.float32], side: int) -> NDArray[np.float32]:
    """The mean of each square of this side, over the last two axes."""
    rows = np.add.reduce([planes[..., start::side, :] for start in range(side)])
    return np.add.reduce([rows[..., start::side] for start in range(side)]) / np.float32(side**2)


class PatchSVM(NamedTuple):
    """Scores each point of a patch: about +1 if it is hidden and −1 if it is visible.

    It is PCA, then a least-squares SVM with a Gaussian kernel. Under the squared loss all points
    share one linear system. scikit-learn's PCA, Nystroem and Ridge would double the time of a fit.
    """

    mean: Floats
    axes: Floats
    scale: np.float32
    support: Floats
    weights: Floats
    offsets: Floats

    @classmethod
    def train(cls, features: Floats, targets: Floats, rng: np.random.Generator) -> Self:
        """Learn from examples in random order, with targets from −1 to +1."""
        mean = features[:PCA_EXAMPLES].mean(axis=0)
        start = rng.standard_normal((len(mean), COMPONENTS), dtype=np.float32)
        centred = features[:PCA_EXAMPLES] - mean
        axes = subspace_iteration(lambda: [centred], start, steps=2)  # The kernel needs no order.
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

    def scores(self, features: Floats) -> Floats:
        points = _project(features - self.mean, self.axes) * self.scale
        return _kernel(points, self.support) @ self.weights + self.offsets


def _project(centred: Floats, axes: Floats) -> Floats:
    """The components, then the length of what they leave out, which is large for a new texture."""
    inside = centred @ axes
    outside = np.vecdot(centred, centred) - np.vecdot(inside, inside)
    return np.column_stack([inside, np.sqrt(np.maximum(outside, 0))])


def _kernel(points: Floats, support: Floats) -> Floats:
    exponents = points @ (2 * support.T)
    exponents -= np.vecdot(points, points)[:, None]
    exponents -= np.vecdot(support, support)
    return np.exp(exponents, out=exponents)
