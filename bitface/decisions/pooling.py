"""A probe against all of one person's templates together.

What a person's photographs share adds up, and what is peculiar to each cancels. The pooled distance
is the distance to the sum of the templates, scaled so that strangers' distances keep their centre
and about their spread. It follows from the distances alone, so nothing more is stored.
"""

import numpy as np
from numpy.typing import NDArray

from bitface.decisions.calibration import Calibration
from bitface.decisions.thresholds import Fractions, overlaps, paired_fractions
from bitface.templates import Templates

MOST_POOLED = 16  # Chosen for speed: every pair in a pool is compared.
NO_ROW = -1


def pooled_distances(
    probes: Templates,
    templates: Templates,
    pools: NDArray[np.int64],
    which: NDArray[np.int64],
    centre: float,
    trusted_overlap: Fractions,
) -> Fractions:
    """The distance from probe i to the sum of the rows `pools[which[i]]`, which NO_ROW pads.

    Strangers lie around `centre`. A pair that shares less of its bits than `trusted_overlap[i]` is
    noisier, and counts for less.
    """
    held = pools != NO_ROW
    nearness, variances = np.zeros(len(probes)), held.sum(axis=1).astype(np.float64)
    for place in range(pools.shape[1]):
        asking = np.flatnonzero(held[which, place])
        pair = probes[asking], templates[pools[which[asking], place]]
        distances = paired_fractions(*pair)
        weights = np.sqrt(np.minimum(overlaps(*pair) / trusted_overlap[asking], 1))
        nearness[asking] += (centre - distances) * weights * (distances < 1)
        if not place:
            continue
        pool, earlier = np.nonzero(held[:, :place] & held[:, place, None])
        apart = paired_fractions(templates[pools[pool, place]], templates[pools[pool, earlier]])
        apart[apart == 1] = 0  # Too little overlap to tell, so assume that they add nothing.
        np.add.at(variances, pool, 2 * np.maximum(1 - apart / centre, 0))
    return centre - nearness / np.sqrt(variances[which])


def pooling_gains(
    nearer_by: Fractions, calibration: Calibration, rate: float, n_people: int, n_templates: int
) -> Fractions:
    """What to add to the threshold of a nearest template, if the pool lies `nearer_by` that much.

    A probe has two tries, each with half of the rate. The pools share theirs among the people, and
    the single templates share theirs among the templates.
    """
    pooled = calibration.fraction(rate, 2 * n_people) + nearer_by
    alone = calibration.fraction(rate, 2 * n_templates)
    return np.maximum(pooled, alone) - calibration.fraction(rate, n_templates)
