"""A report's strangers' rates against true strangers: `python -m benchmarks.accuracy.held_out`.

BITFACE_DATA names the research sets. Each draw evaluates two thirds of a set's people, and the
others, whom no fit and no estimate saw, are the true strangers. Rates are in per cent.
"""

import numpy as np

from benchmarks.accuracy.system_b_strangers import numbered, of
from benchmarks.tables import header, print_tables, row
from bitface import Fisherfaces, SystemB, evaluate

DRAWS = 10
RATES = 0.01, 0.001


def draw(system, gallery, probes, seed):
    """For each rate and each kind of comparison, the estimate and the truth."""
    people = np.random.default_rng(seed).permutation(np.unique(gallery.labels))
    known, strangers = np.split(people, [2 * len(people) // 3])
    [result] = evaluate(of(gallery, known), of(probes, known), system).values()
    fitted, asking = system.ready(of(gallery, known)), of(probes, strangers)
    scores = fitted.distances(fitted.encode(asking), fitted.encode(gallery))
    enrolled = np.isin(gallery.labels, known)
    others = np.not_equal.outer(asking.labels, gallery.labels) & ~enrolled
    kinds = (result.strangers.fmr, scores[:, enrolled]), (result.strangers.pair_fmr, scores[others])
    thresholds = [result.curve.at_fmr(rate).threshold for rate in RATES]
    return [(rate(at), np.mean(true <= at)) for rate, true in kinds for at in thresholds]


def estimate_and_truth():
    """Each cell is the estimate / the truth, as mean ± deviation over the draws."""
    kinds = "Against the gallery", "Stranger pairs"
    header("Set", "System", *(f"{kind}, at {rate:.1%}" for kind in kinds for rate in RATES))
    for name, each, system in (
        ("course", 1, SystemB()),
        ("orl", 1, SystemB()),
        ("lfw", 1, SystemB()),
        ("orl", 5, Fisherfaces()),
    ):
        sides = numbered(name, each)
        draws = 100 * np.array([draw(system, *sides, seed) for seed in range(DRAWS)])
        texts = np.vectorize("{:.1f} ± {:.1f}".format)(
            draws.mean(axis=0), draws.std(axis=0, ddof=1)
        )
        row(name, system.title, *map(" / ".join, texts))


if __name__ == "__main__":
    print_tables(estimate_and_truth)
