"""The deep system on masked faces: `python -m benchmarks.accuracy.deep.masked [TABLE]...`.

Settings may be chosen on `course` and `regimes`. MFR2 is only ever measured.
"""

import numpy as np

from benchmarks.accuracy.deep.common import (
    data,
    in_memory,
    once_for_all_seeds,
    remembering,
)
from benchmarks.accuracy.occlusion.covers import PARTS, boxes_hiding, covered
from benchmarks.accuracy.occlusion.masks import wears_mask
from benchmarks.accuracy.occlusion.recognition import FMR, HIDDEN_SHARES
from benchmarks.tables import header, print_tables, row
from bitface import DeepSystem, evaluate_pairs, evaluate_scores, fractional_hamming
from bitface.faces.occlusion import find_occlusions
from bitface.systems.deep.correction import CORRECTIONS

SEEDS = range(10)


def mfr2():
    """Real masks, as means over the seeds. The rates are among all pairs of the photographs."""
    faces, pairs = in_memory("mfr2", "yunet"), data("mfr2") / "pairs.txt"
    wears = wears_mask(faces, data("mfr2/mfr2_labels.txt")).astype(int)
    every = np.triu_indices(len(faces), 1)
    masked, mated = np.add.outer(wears, wears)[every], np.equal.outer(*[faces.labels] * 2)[every]
    kinds = [(masked == n) & same for same in (mated, ~mated) for n in (1, 2)]
    header("Method", "Pairs accuracy", "Genuine accepted: one", "both", "Impostors: one", "both")
    [with_masks] = find_occlusions(faces)
    for correction in None, *CORRECTIONS:
        seen, accuracies, rates = with_masks if correction else faces, [], []
        with once_for_all_seeds():
            for seed in SEEDS:
                system = DeepSystem(seed=seed, correction=correction or "linear")
                accuracies.append(100 * evaluate_pairs(seen, pairs, system).accuracy)
                scores = fractional_hamming(*[system.encode(seen)] * 2)[every]
                accepted = scores <= np.quantile(scores[(masked == 0) & ~mated], FMR)
                rates.append([accepted[kind].mean() for kind in kinds])
        method = correction or "No handling"
        accuracy = f"{np.mean(accuracies):.2f} ± {np.std(accuracies):.2f}"
        row(method, accuracy, *(f"{100 * rate:.1f}" for rate in np.mean(rates, axis=0)))


def course():
    """Rank-1 as `evaluate` finds it, with a fit on the gallery: the mean over the seeds."""
    gallery, probes = in_memory("course/GallerySet"), in_memory("course/ProbeSet")
    sets = [covered(probes, box, seed) for box in PARTS.values() for seed in range(3)]
    plain = [gallery, *(faces.with_masks(None) for faces in sets)]
    found = find_occlusions(*plain, train=gallery)
    header("Correction", *(f"Rank-1: {part.lower()} covered" for part in PARTS))
    for correction in None, *CORRECTIONS:
        known, *asked = found if correction else plain
        rank1 = []
        with once_for_all_seeds():
            for seed in SEEDS:
                system = DeepSystem(framing="tight", seed=seed, correction=correction or "linear")
                enrolled = system.fit(known).encode(known)
                rank1.append([_rank1(system.encode(faces), enrolled, known) for faces in asked])
        by_part = np.mean(rank1, axis=0).reshape(len(PARTS), -1).mean(axis=1)
        row(correction or "No handling", *(f"{100 * rate:.1f}" for rate in by_part))


def regimes():
    """The course set by what `fit` saw, which is never the 50 people who are searched."""
    gallery, probes = in_memory("course/GallerySet"), in_memory("course/ProbeSet")
    others, gallery, probes = gallery[::2], gallery[1::2], probes[1::2]
    sets = [covered(probes, PARTS["Eyes"], seed) for seed in range(3)]
    sets += [covered(probes, box, 2) for share in HIDDEN_SHARES for box in boxes_hiding(share)]
    with_masks, *found = find_occlusions(others, *(s.with_masks(None) for s in sets), train=others)
    strangers = ~np.eye(len(probes), dtype=bool)
    header("Correction", "Fit", "Rank-1, eyes covered", "Impostors: mean", "at worst")
    for correction in CORRECTIONS:
        for fit, training in ("None", None), ("Without masks", others), ("With masks", with_masks):
            system = DeepSystem(framing="tight", correction=correction)
            system = system if training is None else system.fit(training)
            enrolled, codes = system.encode(gallery), [system.encode(faces) for faces in found]
            clean = fractional_hamming(system.encode(probes), enrolled)
            threshold = np.quantile(clean[strangers], FMR)
            rank1 = np.mean([_rank1(eyes, enrolled, gallery) for eyes in codes[:3]])
            passed = [np.mean(fractional_hamming(c, c)[strangers] <= threshold) for c in codes[3:]]
            row(correction, fit, *(f"{100 * r:.1f}" for r in (rank1, np.mean(passed), max(passed))))


def _rank1(probe_codes, gallery_codes, gallery):
    """The course's probes stand in the order of its gallery."""
    scores = fractional_hamming(probe_codes, gallery_codes)
    return evaluate_scores(scores, gallery.labels, gallery.labels).rank1


if __name__ == "__main__":
    with remembering():
        print_tables(course, regimes, mfr2)
