"""Principal components of rows of pixels, found without the pixel × pixel covariance."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.blas import factorising
from bitface.errors import InputError
from bitface.progress import progress

Pixels = NDArray[np.uint8]
Reals = NDArray[np.floating[Any]]

EXACT_FACES = 2048
POWER_STEPS = 4
ROWS_AT_ONCE = 512
# Products of grey levels less 128 are at most 2¹⁴, so float32 holds a sum of 2¹⁰ of them exactly.
EXACT_COLUMNS = 1024
# Variances below this share of the first are rounding noise, as duplicate faces leave.
NOISE = 1e-9
# SciPy can find a few eigenvectors alone. It brings a second pool of BLAS threads, and on two
# cores alternating between the pools made a small fit several times slower.
SCIPY_SIDE = 1000


@dataclass(frozen=True)
class Components:
    """`(row - mean) @ directions.T` gives coordinates that have these `variances`."""

    directions: Reals
    variances: Reals
    total_variance: float


def principal_components(pixels: Pixels, mean: Reals, count: int) -> Components:
    """The leading `count` components, or as many as the faces have."""
    exact = len(pixels) <= max(EXACT_FACES, 2 * count)
    find = _from_inner_products if exact else _by_subspace_iteration
    directions, scatters, total = find(pixels, mean.astype(np.float32), count)
    return Components(directions, scatters / (len(pixels) - 1), total / (len(pixels) - 1))


def leading_eigenvectors(symmetric: Reals, count: int) -> tuple[Reals, Reals]:
    """At most `count` eigenvalues, falling and above zero, and their vectors as rows."""
    side = len(symmetric)
    if side >= max(SCIPY_SIDE, 5 * count):
        from scipy.linalg import eigh

        values, vectors = eigh(
            symmetric.T, subset_by_index=(side - count, side - 1), check_finite=False
        )
    else:
        with factorising(side):
            values, vectors = np.linalg.eigh(symmetric)
    count = min(count, int(np.count_nonzero(values > NOISE * max(values[-1], 1))))
    if count == 0:
        raise InputError("The training images are all alike. Give at least two different faces.")
    return values[::-1][:count], with_fixed_signs(vectors.T[::-1][:count])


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
    for columns in _column_blocks(first):
        block = first[:, columns] - np.float32(128)
        # NumPy halves the work when both sides are one array.
        products += block @ (block if second is first else second[:, columns] - np.float32(128)).T
    return products


def _column_blocks(pixels: Pixels) -> list[slice]:
    return [slice(at, at + EXACT_COLUMNS) for at in range(0, pixels.shape[1], EXACT_COLUMNS)]


def _from_inner_products(
    pixels: Pixels, mean: Reals, count: int
) -> tuple[NDArray[np.float32], Reals, float]:
    """Turk and Pentland's way: if u is an eigenvector of XXᵀ, then Xᵀu is one of XᵀX."""
    products = double_centred(inner_products(pixels, pixels))
    scatters, vectors = leading_eigenvectors(products, count)
    weights = (vectors / np.sqrt(scatters)[:, None]).astype(np.float32)
    directions = np.empty((len(weights), len(mean)), np.float32)
    for columns in _column_blocks(pixels):
        np.matmul(weights, pixels[:, columns] - mean[columns], out=directions[:, columns])
    return directions, scatters, float(products.trace())


def _by_subspace_iteration(
    pixels: Pixels, mean: Reals, count: int
) -> tuple[NDArray[np.float32], Reals, float]:
    """Multiply a seeded random basis by XᵀX a few times, so that time grows with n and not n³."""
    width = min(count + max(count // 4, 20), len(mean))
    blocks = [pixels[at : at + ROWS_AT_ONCE] for at in range(0, len(pixels), ROWS_AT_ONCE)]
    basis = np.random.RandomState(0).standard_normal((len(mean), width)).astype(np.float32)
    with progress("Finding principal components", POWER_STEPS * len(pixels)) as advance:
        for _ in range(POWER_STEPS):
            image = np.zeros_like(basis)
            for block in blocks:
                centred = block - mean
                image += centred.T @ (centred @ basis)
                advance(len(block))
            basis = np.linalg.qr(image)[0]
    scatter, total = np.zeros((width, width)), 0.0
    for block in blocks:
        centred = block - mean
        coordinates = (centred @ basis).astype(np.float64)
        scatter += coordinates.T @ coordinates
        total += float(np.vecdot(centred, centred).sum(dtype=np.float64))
    scatters, rotation = leading_eigenvectors(scatter, count)
    return rotation.astype(np.float32) @ basis.T, scatters, total
