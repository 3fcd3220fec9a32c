"""One-to-many metrics, read from each probe's rank, best mate and best non-mate."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.matching import Tally
from bitface.metrics.verification import resolves

MAX_DENSE_IDENTITIES = 10_000

Ids = NDArray[np.int64]


def rank_rate(summary: Tally, k: int) -> float:
    """The share of the probes with a mate whose identity is among the first `k`."""
    if k < 1:
        raise InputError(f"Ranks count from 1, so k cannot be {k!r}.")
    return float(np.mean(summary.rank[summary.rank > 0] <= k))


def cmc(summary: Tally, n_identities: int) -> NDArray[np.float64]:
    """The cumulative match characteristic: item `k − 1` is the rank-k rate."""
    found = np.bincount(summary.rank, minlength=n_identities + 1)[1:].cumsum()
    return found / found[-1]


@dataclass(frozen=True, eq=False)
class OpenSetCurve:
    """FPIR and FNIR, from the threshold that accepts nothing upwards.

    FPIR is the share of probes with no mate whose best candidate is accepted. FNIR is the share of
    probes with a mate whose mate is not both first and accepted.
    """

    thresholds: NDArray[np.float64] = field(repr=False)
    fpir: NDArray[np.float64] = field(repr=False)
    fnir: NDArray[np.float64] = field(repr=False)
    n_mated: int
    n_non_mated: int

    @classmethod
    def of(cls, summary: Tally, sign: int) -> Self | None:
        """None unless some probes have a mate and some have none. `sign` multiplies thresholds."""
        strangers = np.sort(summary.best_non_mate[summary.rank == 0])
        n_mated = len(summary.rank) - len(strangers)
        if not (n_mated and len(strangers)):
            return None
        found = np.sort(summary.best_mate[summary.rank == 1])
        thresholds = np.unique(np.concatenate([[-np.inf], strangers, found]))
        fpir = np.searchsorted(strangers, thresholds, side="right") / len(strangers)
        fnir = (n_mated - np.searchsorted(found, thresholds, side="right")) / n_mated
        return cls(sign * thresholds, fpir, fnir, n_mated, len(strangers))

    def fnir_at(self, fpir: float) -> float | None:
        """FNIR at the largest threshold whose FPIR is at most `fpir`. None with too few probes."""
        if not resolves(self.n_non_mated, fpir):
            return None
        return float(self.fnir[np.searchsorted(self.fpir, fpir, side="right") - 1])


@dataclass(frozen=True, eq=False)
class Confusion:
    """The cells of the confusion matrix that are not 0, for probes whose person is in the gallery.

    `counts[i]` probes of `labels[true[i]]` were matched to `labels[predicted[i]]`.

    Attributes:
        labels: the people who have a probe, or whom a probe was matched to.
        true: `(n_cells,)`, each cell's row, as a place in `labels`.
        predicted: `(n_cells,)`, each cell's column, as a place in `labels`.
        counts: `(n_cells,)`, the number of probes in each cell.

    >>> result = bitface.evaluate_scores([[1, 9], [2, 8]], ["ann", "bob"], ["ann", "bob"])
    >>> result.confusion.labels, result.confusion.predicted.tolist()
    (['ann', 'bob'], [0, 0])
    """

    labels: list[Hashable] = field(repr=False)
    true: NDArray[np.int64]
    predicted: NDArray[np.int64]
    counts: NDArray[np.int64]

    @classmethod
    def of(cls, summary: Tally, probe_ids: Ids, gallery_ids: Ids, labels: Sequence[Any]) -> Self:
        """`labels[id]` names an id. A tie with another identity goes to that identity."""
        taken_for = np.where(summary.rank == 1, probe_ids, gallery_ids[summary.best_non_mate_index])
        pairs = np.stack([probe_ids, taken_for])[:, summary.rank > 0]
        ids, pairs = np.unique(pairs.ravel(), return_inverse=True)
        true, predicted = pairs.reshape(2, -1)
        cells, counts = np.unique(true * len(ids) + predicted, return_counts=True)
        return cls([labels[i] for i in ids.tolist()], cells // len(ids), cells % len(ids), counts)

    def macro_f1(self) -> float:
        """The mean F1 score of the identities that a probe has or was matched to."""
        n = len(self.labels)
        right = np.bincount(self.true, self.counts * (self.true == self.predicted), n)
        involved = sum(np.bincount(side, self.counts, n) for side in (self.true, self.predicted))
        return float(np.mean(2 * right / involved))

    def matrix(self) -> NDArray[np.int64]:
        """The whole confusion matrix.

        Returns:
            `(n_labels, n_labels)` counts, with a row for each true label and a column for each
            predicted one.

        Raises:
            InputError: if there are more than 10,000 labels.

        >>> result = bitface.evaluate_scores([[1, 9], [2, 8]], ["ann", "bob"], ["ann", "bob"])
        >>> result.confusion.matrix().tolist()
        [[1, 0], [1, 0]]
        """
        if (n := len(self.labels)) > MAX_DENSE_IDENTITIES:
            problem = f"A matrix of {n:,} identities is past the limit of {MAX_DENSE_IDENTITIES:,}."
            raise InputError(f"{problem} Read its cells from .true, .predicted and .counts.")
        matrix = np.zeros((n, n), np.int64)
        matrix[self.true, self.predicted] = self.counts
        return matrix
