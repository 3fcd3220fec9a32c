"""Measures a default gallery when both sides wear drawn sunglasses, and fails above 2% FPIR.

python -m benchmarks.accuracy.sunglasses [--cache DIR] [--model FILE]

It needs BITFACE_DATA and the models.
"""

import sys

import numpy as np

from benchmarks.accuracy.strangers import (
    GLASSES,
    MOST_FPIR,
    encoded,
    few_among_many,
    from_one_set,
    measure,
    options,
)
from benchmarks.tables import header, row

SETS = "lfw", "orl", "faces94"
GALLERIES = (1, 1), (3, 3), (9, 9), (9, 1)  # The people, and how many of them wear sunglasses.
DRAWS = 72


def table(cache, model):
    """Returns the number of cells that missed the target."""
    header("Faces", "People", "In sunglasses", *(f"FPIR, {kind}" for kind in GLASSES), "FNIR")
    misses = 0
    for name in SETS:
        clean = encoded(cache, name, model=model)
        worn = [encoded(cache, name, kind, model) for kind in GLASSES]
        for size, few in GALLERIES:
            draws = (
                from_one_set(x) if few == size else few_among_many(x, few, clean) for x in worn
            )
            rates = [measure(draw, size, DRAWS, model=model, claims=0) for draw in draws]
            cells = [f"{one['FPIR']:.1f}%" for one in rates]
            row(name, size, few, *cells, f"{np.mean([one['FNIR'] for one in rates]):.0f}%")
            misses += sum(one["FPIR"] > MOST_FPIR for one in rates)
    return misses


if __name__ == "__main__":
    with options(__doc__) as given:
        if misses := table(given.cache, given.model):
            sys.exit(f"{misses} targets were missed.")
