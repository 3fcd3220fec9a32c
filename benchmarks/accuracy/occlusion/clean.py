"""LGBP on clean faces, and what fitting does for people whom it never saw."""

import numpy as np

import bitface
from benchmarks.tables import header, row

CODES = ("bits", "histograms")


def lgbp_table(data, gallery, probes):
    """d′ / rank-1 / EER with each person's first image as the gallery."""
    splits = {"course": (gallery, probes)}
    for name in ("orl", "yale_cropped"):
        splits[name] = bitface.load_faces(data / name).split(per_subject=1, seed=None)
    header("Set", "Bits", "Histograms", "Half: unfitted", "Half: fitted on the other half")
    for name, (gallery, probes) in splits.items():
        cells = [_figures(bitface.LGBP(code).fit(gallery), gallery, probes) for code in CODES]
        others, half = gallery[::2], gallery[1::2]
        newcomers = probes[np.isin(probes.labels, half.labels)]
        systems = bitface.LGBP(), bitface.LGBP().fit(others)
        row(name, *cells, *(_figures(system, half, newcomers) for system in systems))


def _figures(system, gallery, probes):
    scores = system.distances(system.encode(probes), system.encode(gallery))
    result = bitface.evaluate_scores(scores, probes.labels, gallery.labels)
    return f"{result.d_prime:.2f} / {result.rank1:.1%} / {result.eer:.1%}"
