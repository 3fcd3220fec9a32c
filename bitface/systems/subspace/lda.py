"""Fisher's linear discriminants: the directions that best separate people."""

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.blas import factorising
from bitface._runtime.parallel import slices
from bitface._support.linalg import Reals
from bitface.errors import InputError
from bitface.systems.subspace.pca import ROWS_AT_ONCE, leading_eigenvectors
from bitface.systems.vectors import class_means

# Scatter within people below this share of the total is rounding noise: the images are identical.
NOISE = 1e-10


def check_people(people: NDArray[np.int64], method: str) -> None:
    """Refuse labels from which nothing can be learned about telling people apart."""
    if people.max() == 0:
        raise InputError(f"{method} needs at least two people, but all faces have one label.")
    if people.max() + 1 == len(people):
        raise InputError(
            f"{method} needs several images of a subject to learn how a face varies, but each of "
            f"the {len(people):,} subjects has one. Fit it on a set that has several, with train= "
            "(--train) in evaluate, or use plain Eigenfaces or System_B."
        )


def separation(rows: Reals, people: NDArray[np.int64]) -> Reals:
    """For each column, the share of its variance that lies between people."""
    offsets = class_means(rows, people) - rows.mean(axis=0, dtype=np.float64)
    return np.bincount(people) @ offsets**2 / (len(rows) * rows.var(axis=0, dtype=np.float64))


def discriminants(
    rows: Reals, people: NDArray[np.int64], count: int, shrinkage: float
) -> tuple[Reals, Reals]:
    """At most `count` unit directions, best first, and the variance within people along each."""
    means = class_means(rows, people)
    within = np.zeros((rows.shape[1], rows.shape[1]))
    for part in slices(len(rows), ROWS_AT_ONCE):
        residuals = rows[part] - means[people[part]]
        within += residuals.T @ residuals
    offsets = (means - rows.mean(axis=0, dtype=np.float64)) * np.sqrt(np.bincount(people))[:, None]
    if within.trace() <= NOISE * np.sum(offsets**2):
        raise InputError(
            "Each subject's images are copies of one image, so there is no variation to learn. "
            "Give different images of a subject, or use Eigenfaces or System_B."
        )
    # With few faces, nobody seems to vary in some directions. Shrinkage stops LDA favouring those.
    floor = shrinkage * within.trace() / len(within) * np.eye(len(within))
    with factorising(len(within)):
        root = np.linalg.cholesky(((1 - shrinkage) * within + floor) / (len(rows) - len(means)))
        whitening = np.linalg.inv(root)
    whitened = whitening @ offsets.T
    _, vectors = leading_eigenvectors(whitened @ whitened.T, min(count, len(means) - 1))
    directions = vectors @ whitening
    lengths = np.linalg.norm(directions, axis=1)
    return directions / lengths[:, None], lengths**-2
