"""What LGBP learns: each region's mean, and the few ways in which faces vary most there.

Scaling those down lets the finer differences count. Each region is whitened separately, so that a
hidden one cannot affect the others.
"""

import numpy as np
from numpy.typing import NDArray

from bitface._support.linalg import gram_pca
from bitface.systems.base import Arrays

Regions = NDArray[np.float32]  # (face, region, value)
Valid = NDArray[np.bool_] | None

COMPONENTS = 64


def learn(values: Regions, valid: Valid) -> Arrays:
    """The arrays that `whiten` takes. Hidden values count for nothing."""
    seen = np.broadcast_to(True, values.shape) if valid is None else valid
    count = seen.sum(axis=0)
    # The mean of very few faces is mostly those people, so it is drawn towards 0.
    mean = (values.sum(axis=0, where=seen) * count / (count**2 + 2)).astype(np.float32)
    centred = ((values - mean) * seen).swapaxes(0, 1)
    scatters, axes = gram_pca(centred, COMPONENTS, rising=True)
    variances = scatters.astype(np.float32)
    leading = np.maximum(variances[:, -COMPONENTS:], 1e-6)
    axes /= np.sqrt(leading)[..., None]
    level = np.maximum(leading[:, :1], variances.mean(axis=1, keepdims=True) / 2)
    return {"mean": mean, "axes": axes, "gains": np.sqrt(np.minimum(level / leading, 1))}


def whiten(values: Regions, valid: Valid, learned: Arrays) -> Regions:
    """Centred, with the leading components scaled down. Hidden values count as the mean."""
    # In float32, BLAS would round a face differently in another batch, and a bit might flip.
    centred = np.subtract(values, learned["mean"], dtype=np.float64)
    if valid is not None:
        centred *= valid
    by_region, axes = centred.swapaxes(0, 1), learned["axes"]
    by_region += (by_region @ axes.mT * (learned["gains"][:, None] - 1)) @ axes
    return centred.astype(np.float32)
