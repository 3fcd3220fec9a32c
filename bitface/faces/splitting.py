"""Chooses which of each subject's images are enrolled."""

import numbers

import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_whole
from bitface._support.text import counted
from bitface.errors import InputError


def gallery_rows(
    subjects: NDArray[np.int64], per_subject: int | None, fraction: float | None, seed: int | None
) -> NDArray[np.bool_]:
    """True for the images that go into the gallery. `subjects` are ids that count from 0."""
    if seed is not None:
        check_whole("seed", seed, lowest=0)
    counts = np.bincount(subjects)
    quotas = _quotas(counts, per_subject, fraction)
    n = len(subjects)
    turns = np.arange(n) if seed is None else np.random.default_rng(seed).permutation(n)
    order = np.lexsort((turns, subjects))
    place = np.empty(n, np.int64)
    place[order] = np.arange(n) - np.repeat(np.cumsum(counts) - counts, counts)
    chosen = place < quotas[subjects]
    if chosen.all():
        most = counted(counts.max(initial=0), "image")
        raise InputError(
            f"The split leaves no probes: no subject has more than {most}. "
            "Put fewer in the gallery, or check that the labels were read correctly."
        )
    return chosen


def _quotas(
    counts: NDArray[np.int64], per_subject: int | None, fraction: float | None
) -> NDArray[np.int64]:
    if (per_subject is None) == (fraction is None):
        raise InputError(
            "Give either per_subject= (--per-subject), such as 5, "
            "or fraction= (--fraction), such as 0.7."
        )
    if fraction is None:
        check_whole("per_subject", per_subject)
        return np.full_like(counts, per_subject)
    if not isinstance(fraction, numbers.Real) or not 0 < float(fraction) < 1:
        raise InputError(f"fraction must lie between 0 and 1, not {fraction!r}.")
    nearest = np.floor(counts * fraction + 0.5).astype(np.int64)
    return np.maximum(1, np.minimum(nearest, counts - 1))
