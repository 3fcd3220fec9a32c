"""Learns what varies within a person and between people, and rescales vectors to suit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bitface._support.linalg import gram_pca
from bitface.systems.base import Arrays
from bitface.systems.binariser import LENGTH
from bitface.systems.system_b.maps import CHANNELS, mirrored
from bitface.systems.system_b.recipes import GRID, Floats
from bitface.systems.vectors import class_means

MIRROR_DIRECTIONS = 64
MIRRORED_FACES = 256
USUAL_ASYMMETRY = 1.3  # Asymmetry up to this many times the median variance is kept.
WITHIN_DIRECTIONS = 128
BETWEEN_DIRECTIONS = 256
# Training people for each unit of focus. With fewer, other people would match badly.
PEOPLE_FOR_FOCUS = 7
# A fit of release 0.1.0 holds `between`, whose gains include the focus. Later ones hold `people`
# and `focus`. The names differ so that 0.1.0 fails on a later fit, and does not give wrong bits.
STRETCHES = ("mirror", "within", "between", "people")


@dataclass(frozen=True)
class Stretch:
    """Multiplies a vector's part along each of some orthogonal directions, and keeps the rest."""

    directions: Floats
    gains: Floats

    def __call__(self, vectors: Floats) -> Floats:
        if not len(self.gains):
            return vectors
        # Products of whole numbers are exact, as in Binariser, whatever the batch or the BLAS.
        vectors = _whole(vectors)
        extra = (vectors @ self.directions.T) * (self.gains - 1)
        added = _whole(extra) @ self.directions
        added *= _lengths(extra) / LENGTH**3
        return np.add(vectors, added, out=vectors)


def learn_stretches(vectors: Floats, people: NDArray[np.intp]) -> Arrays:
    """The arrays of three stretches. Each is learned from what the one before it gives."""
    mirror = left_against_right(vectors)
    vectors = mirror(vectors)
    within = within_people(vectors, people)
    between = between_people(within(vectors), people)
    learned: dict[str, NDArray[np.generic]] = {}
    for name, stretch in ("mirror", mirror), ("within", within), ("people", between):
        learned[f"{name}_directions"] = stretch.directions.astype(np.int16)
        learned[f"{name}_gains"] = stretch.gains
    return learned


def stretches_of(learned: Arrays) -> list[Stretch]:
    """The stretches of a fit, in the order in which they apply."""
    if "focus" in learned:
        learned = {**learned, "people_gains": learned["people_gains"] * learned["focus"]}
    return [
        Stretch(learned[f"{name}_directions"].astype(np.float32), learned[f"{name}_gains"])
        for name in STRETCHES
        if f"{name}_gains" in learned
    ]


def channel_whitener(deviations: Floats) -> Floats:
    """The matrix that decorrelates the channels of a cell. One face is enough to learn it."""
    rows = deviations.reshape(-1, CHANNELS)
    variances, axes = np.linalg.eigh((rows.T @ rows).astype(np.float64) / len(rows))
    scales = (variances + 0.5 * variances.mean() + 1e-8) ** -0.5
    return ((axes * scales) @ axes.T).astype(np.float32)


def left_against_right(vectors: Floats) -> Stretch:
    """Shrinks the ways in which many faces differ from their mirror images: turns and side light.

    It needs no second image of anyone. Other asymmetry helps to identify a face, and stays.
    """
    cells = vectors[:: -(-len(vectors) // MIRRORED_FACES)].reshape(-1, GRID, GRID, CHANNELS)
    differences = (cells - mirrored(cells)).reshape(len(cells), -1)
    directions, variances = _principal_directions(differences, MIRRORED_FACES)
    usual = np.median(variances) if len(variances) else 1
    excess = variances / usual - USUAL_ASYMMETRY
    count = min(np.count_nonzero(excess > 0), MIRROR_DIRECTIONS)
    return Stretch(directions[:count], (1 + 4 * excess[:count]) ** -0.5)


def within_people(vectors: Floats, people: NDArray[np.intp]) -> Stretch:
    """Shrinks the directions in which images of one person differ. People are numbered from 0."""
    several = np.bincount(people)[people] > 1
    differences = (vectors - class_means(vectors, people).astype(np.float32)[people])[several]
    directions, variances = _principal_directions(differences, WITHIN_DIRECTIONS)
    return Stretch(directions, np.power(1 + variances / 0.1, -0.5, dtype=np.float32))


def between_people(vectors: Floats, people: NDArray[np.intp]) -> Stretch:
    """Whitens the directions in which these people differ."""
    means = class_means(vectors, people).astype(np.float32)
    directions, variances = _principal_directions(means - means.mean(axis=0), BETWEEN_DIRECTIONS)
    return Stretch(directions, np.power(variances + 0.05, -0.5, dtype=np.float32))


def safe_focus(focus: float, n_people: int) -> float:
    """The focus, lowered for very few people, and for more people than there are directions."""
    most = max(1.0, min(focus, n_people / PEOPLE_FOR_FOCUS))
    return most ** min(1.0, BETWEEN_DIRECTIONS / n_people)


def _principal_directions(rows: Floats, most: int) -> tuple[Floats, Floats]:
    """The leading directions as whole numbers, and their variances over the mean of those."""
    scatters, axes = gram_pca(rows, most)
    # The others are rounding errors.
    scatters = scatters[scatters > 1e-4 * scatters.max(initial=1.0)][:most]
    variances = scatters * len(scatters) / scatters.sum()
    return _whole(axes[: len(scatters)]), variances.astype(np.float32)


def _whole(rows: Floats) -> Floats:
    scaled = rows * (LENGTH / np.maximum(_lengths(rows), 1e-12))
    return np.rint(scaled, out=scaled)


def _lengths(rows: Floats) -> Floats:
    return np.sqrt(np.vecdot(rows, rows))[:, None]
