"""Principal components of rows of pixels, found without the pixel × pixel covariance."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bitface._runtime.parallel import slices
from bitface._runtime.progress import tracked
from bitface._support.linalg import Floats, Reals, eigenvectors, subspace_iteration
from bitface.errors import InputError
from bitface.faces.pixels import Pixels

EXACT_FACES = 2048
POWER_STEPS = 4
ROWS_AT_ONCE = 512
# Products of grey levels minus 128 are at most 2¹⁴, so float32 holds a sum of 2¹⁰ of them exactly.
EXACT_COLUMNS = 1024
# Variances below this share of the first are rounding noise, as duplicate faces leave.
NOISE = 1e-9
# Weights are scaled by this and rounded, so float64 sums their products with pixels exactly.
WEIGHT_SCALE = 2**30


@dataclass(frozen=True)
class Components:
    """`(row - mean) @ directions.T` gives coordinates that have these `variances`."""

    directions: Reals
    variances: Reals
    total_variance: float


class Projection:
    """`(rows - mean) @ directions.T`, for rows of uint8 and directions of length 1.

    The sums are of whole numbers, so a face has the same coordinates in any batch. With floats,
    BLAS would round it differently, and sometimes flip a bit.
    """

    def __init__(self, mean: Reals, directions: Reals) -> None:
        self._weights = np.rint(directions * WEIGHT_SCALE).astype(np.float64)
        self._offsets = np.array([(weights * mean).sum() for weights in self._weights])

    def __call__(self, rows: Pixels) -> Reals:
        totals = np.zeros((len(rows), len(self._weights)))
        for columns in slices(rows.shape[1], EXACT_COLUMNS):
            totals += rows[:, columns].astype(np.float64) @ self._weights[:, columns].T
        return (totals - self._offsets) / WEIGHT_SCALE


def principal_components(pixels: Pixels, mean: Reals, count: int) -> Components:
    """The leading `count` components, or as many as the faces have."""
    exact = len(pixels) <= max(EXACT_FACES, 2 * count)
    find = _from_inner_products if exact else _by_subspace_iteration
    directions, scatters, total = find(pixels, mean.astype(np.float32), count)
    return Components(directions, scatters / (len(pixels) - 1), total / (len(pixels) - 1))


def leading_eigenvectors(symmetric: Reals, count: int) -> tuple[Reals, Reals]:
    """At most `count` eigenvalues, falling and above zero, and their vectors as rows."""
    values, vectors = eigenvectors(symmetric, count)
    count = int(np.count_nonzero(values > NOISE * max(values[0], 1)))
    if count == 0:
        raise InputError("The training images are all alike. Give at least two different faces.")
    return values[:count], with_fixed_signs(vectors[:count])


def with_fixed_signs(rows: Reals) -> Reals:
    """Each row with its largest entry positive, since LAPACK builds differ in the sign."""
    return rows * np.sign(np.take_along_axis(rows, np.abs(rows).argmax(axis=1)[:, None], axis=1))


def double_centred(products: Reals) -> Reals:
    """Inner products as they would be with the mean taken off every vector, in place."""
    means = products.mean(axis=0)
    products -= means - means.mean()
    products -= means[:, None]
    return products


def inner_products(first: Pixels, second: Pixels) -> Reals:
    """`(first - 128) @ (second - 128).T`, exactly."""
    products = np.zeros((len(first), len(second)))
    for columns in slices(first.shape[1], EXACT_COLUMNS):
        block = first[:, columns] - np.float32(128)
        # NumPy halves the work when both sides are one array.
        products += block @ (block if second is first else second[:, columns] - np.float32(128)).T
    return products


def _from_inner_products(pixels: Pixels, mean: Reals, count: int) -> tuple[Floats, Reals, float]:
    """As `linalg.gram_pca`, but exact, and with no copy of the pixels in floats."""
    products = double_centred(inner_products(pixels, pixels))
    scatters, vectors = leading_eigenvectors(products, count)
    weights = (vectors / np.sqrt(scatters)[:, None]).astype(np.float32)
    directions = np.empty((len(weights), len(mean)), np.float32)
    for columns in slices(pixels.shape[1], EXACT_COLUMNS):
        np.matmul(weights, pixels[:, columns] - mean[columns], out=directions[:, columns])
    return directions, scatters, float(products.trace())


def _by_subspace_iteration(pixels: Pixels, mean: Reals, count: int) -> tuple[Floats, Reals, float]:
    width = min(count + max(count // 4, 20), len(mean))
    start = np.random.RandomState(0).standard_normal((len(mean), width)).astype(np.float32)

    def blocks() -> Iterator[Floats]:
        for rows in tracked(slices(len(pixels), ROWS_AT_ONCE), "Finding principal components"):
            yield (pixels[rows] - mean).astype(np.float32, copy=False)

    basis = subspace_iteration(blocks, start, POWER_STEPS)
    scatter, total = np.zeros((width, width)), 0.0
    for centred in blocks():
        coordinates = (centred @ basis).astype(np.float64)
        scatter += coordinates.T @ coordinates
        total += float(np.vecdot(centred, centred).sum(dtype=np.float64))
    scatters, rotation = leading_eigenvectors(scatter, count)
    return rotation.astype(np.float32) @ basis.T, scatters, total
