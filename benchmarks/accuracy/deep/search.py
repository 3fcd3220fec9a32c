"""Float probes against bits, on LFW: `python -m benchmarks.accuracy.deep.search`."""

import numpy as np

from benchmarks.accuracy.deep.common import data
from benchmarks.tables import header, row
from bitface import Binariser, DeepSystem, load_faces, nearest

SEEDS = range(30)
WIDTHS = 128, 256, 512, 1024


def rank1(vectors, labels):
    """Each person's first image is the gallery, and all others are probes."""
    enrolled = np.zeros(len(labels), bool)
    enrolled[np.unique(labels, return_index=True)[1]] = True
    gallery, probes = vectors[enrolled], vectors[~enrolled]

    def rate(rows):
        return 100 * np.mean(labels[enrolled][rows] == labels[~enrolled])

    def both(binariser):
        templates = binariser.encode(gallery)
        found = (
            nearest(binariser.encode(probes), templates, 1),
            binariser.search(probes, templates, 1),
        )
        return [rate(rows[:, 0]) for _, rows in found]

    rates = np.array([[both(Binariser(128, bits, seed)) for bits in WIDTHS] for seed in SEEDS])
    means, errors = rates.mean(axis=0).T, rates.std(axis=0, ddof=1).T / np.sqrt(len(SEEDS))
    header("Rank-1, %", *(f"{bits:,} bits" for bits in WIDTHS))
    for name, *figures in zip(["`nearest`", "`search`"], means, errors, strict=True):
        row(name, *(f"{mean:.2f} ± {error:.2f}" for mean, error in zip(*figures, strict=True)))
    floats = rate((probes @ gallery.T).argmax(axis=1))
    print(f"\n{len(probes):,} probes, {len(gallery):,} people. Floats: {floats:.2f}")


if __name__ == "__main__":
    faces = load_faces(data("lfw"))
    rank1(DeepSystem(bits=None, framing="aligned").encode(faces), np.array(faces.labels))
