"""Principal components of wide rows, found without their column × column covariance."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.blas import factorising

Reals = NDArray[np.floating]
Floats = NDArray[np.float32]

# From this size of matrix on, use SciPy, which can compute only the leading eigenvectors. It brings
# a second pool of BLAS threads, which made a small fit several times slower.
SCIPY_SIDE = 1000


def eigenvectors(symmetric: Reals, count: int | None = None) -> tuple[Reals, Reals]:
    """The `count` largest eigenvalues, falling, and their vectors as rows.

    Without a `count` it gives them all, and also takes a stack of matrices.
    """
    side = symmetric.shape[-1]
    if count is not None and side >= max(SCIPY_SIDE, 5 * count):
        from scipy.linalg import eigh

        wanted = side - count, side - 1
        values, vectors = eigh(symmetric.T, subset_by_index=wanted, check_finite=False)
    else:
        with factorising(side):
            values, vectors = np.linalg.eigh(symmetric)
    return values[..., ::-1][..., :count], vectors.mT[..., ::-1, :][..., :count, :]


def gram_pca(centred: Floats, count: int, *, rising: bool = False) -> tuple[Reals, Floats]:
    """The scatter along every principal axis, and the `count` leading axes as rows.

    If u is an eigenvector of XXᵀ, then Xᵀu is one of XᵀX, with the scatter as its squared length.
    `centred` may be a stack of matrices. The largest scatter comes first, or last if `rising`.
    """
    scatters, mixtures = eigenvectors((centred @ centred.mT).astype(np.float64))
    order = slice(None, None, -1 if rising else 1)
    leading = mixtures[..., :count, :][..., order, :]
    return scatters[..., order], leading.astype(np.float32) @ centred


def subspace_iteration(blocks: Callable[[], Iterable[Floats]], start: Floats, steps: int) -> Floats:
    """Orthonormal columns that span about the leading components, in no order.

    Each step multiplies the random columns of `start` by XᵀX, so time grows with n and not n³.
    `blocks()` gives the centred rows of X, in as many parts as suit the memory.
    """
    basis = start
    for _ in range(steps):
        image = np.zeros_like(basis)
        for centred in blocks():
            image += centred.T @ (centred @ basis)
        basis = np.linalg.qr(image)[0]
    return basis
