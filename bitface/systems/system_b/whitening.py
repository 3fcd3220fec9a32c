"""Learns which directions tell people apart, and stretches vectors along them."""

import numpy as np
from numpy.typing import NDArray

from bitface.systems.binariser import LENGTH
from bitface.systems.system_b.maps import Floats

MAX_DIRECTIONS = 256


def stretch(vectors: Floats, directions: Floats, gains: Floats) -> Floats:
    """Multiply by each gain the part of the vectors that lies along its direction."""
    vectors = whole(vectors)
    extra = (vectors @ directions.T) * (gains - 1) / LENGTH
    lengths = np.linalg.norm(extra, axis=1, keepdims=True) / LENGTH
    return vectors + (whole(extra) @ directions) * (lengths / LENGTH)


def whole(rows: Floats) -> Floats:
    lengths = np.sqrt(np.vecdot(rows, rows))[:, None]
    return np.rint(rows * (LENGTH / np.maximum(lengths, 1e-12)))


def principal_directions(rows: Floats) -> tuple[Floats, Floats]:
    variances, mixes = np.linalg.eigh((rows @ rows.T).astype(np.float64))
    kept = np.flatnonzero(variances > 1e-4 * variances[-1] + 1e-6)[::-1][:MAX_DIRECTIONS]
    return whole(mixes[:, kept].T.astype(np.float32) @ rows), variances[kept].astype(np.float32)


def learn_people(vectors: Floats, people: NDArray[np.int64]) -> tuple[Floats, Floats]:
    members = (people == np.unique(people)[:, None]).astype(np.float32)
    means = members @ vectors / members.sum(axis=1, keepdims=True)
    directions, variances = principal_directions(means - means.mean(axis=0))
    typical = variances.sum() / max(len(variances), 1)
    return directions, max(1, len(means) / 4) * np.sqrt(typical / (variances + 0.05 * typical))
