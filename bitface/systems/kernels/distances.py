"""Distances of a few float32 codes from a gallery, which is read once and never widened."""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.jit import kernel

Floats = NDArray[np.float32]


@functools.partial(kernel, fastmath={"reassoc", "contract"})
def direct_distances(probes: Floats, gallery: Floats, cosine: bool, distances: Floats) -> None:
    for row in range(len(probes)):
        probe_square = 0.0
        for number in probes[row]:
            probe_square += np.float64(number) ** 2
        for column in range(len(gallery)):
            product = square = 0.0
            if cosine:
                for at in range(probes.shape[1]):
                    number = np.float64(gallery[column, at])
                    product += number * probes[row, at]
                    square += number * number
                lengths = np.sqrt(probe_square * square)
                distance = 1 - product / (lengths if lengths else 1)
                distances[row, column] = 0 if distance < 0 else distance
            else:
                for at in range(probes.shape[1]):
                    square += (np.float64(gallery[column, at]) - probes[row, at]) ** 2
                distances[row, column] = np.sqrt(square)
