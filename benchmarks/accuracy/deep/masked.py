"""The deep system on masked faces: `python -m benchmarks.accuracy.deep.masked [TABLE]...`.

Settings may be chosen on `synthetic` and `regimes`. MFR2 is only ever measured.
"""

from collections import Counter

import cv2
import numpy as np

from benchmarks.accuracy.deep.common import (
    aligned,
    data,
    in_memory,
    once_for_all_seeds,
    remembering,
)
from benchmarks.accuracy.deep.methods import each_method
from benchmarks.accuracy.occlusion.covers import PARTS, any_texture, boxes_hiding, covered
from benchmarks.accuracy.occlusion.masks import wears_mask
from benchmarks.accuracy.occlusion.recognition import FMR, HIDDEN_SHARES
from benchmarks.tables import header, print_tables, row
from bitface import DeepSystem, Faces, evaluate_pairs, evaluate_scores, fractional_hamming
from bitface.faces import as_faces
from bitface.faces.occlusion import find_occlusions, occlude
from bitface.faces.occlusion.textures import cloth
from bitface.faces.pixels import to_colour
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
    for method, correction, seen in each_method(faces, *find_occlusions(faces)):
        accuracies, rates = [], []
        for seed in SEEDS:
            system = DeepSystem(seed=seed, correction=correction)
            accuracies.append(100 * evaluate_pairs(seen, pairs, system).accuracy)
            scores = fractional_hamming(*[system.encode(seen)] * 2)[every]
            accepted = scores <= np.quantile(scores[(masked == 0) & ~mated], FMR)
            rates.append([accepted[kind].mean() for kind in kinds])
        accuracy = f"{np.mean(accuracies):.2f} ± {np.std(accuracies):.2f}"
        row(method, accuracy, *(f"{100 * rate:.1f}" for rate in np.mean(rates, axis=0)))


def lfw_in_masks():
    """Up to four photographs of 277 people, clean and with masks drawn on before alignment."""
    everyone = in_memory("lfw")
    totals, so_far, rows = Counter(everyone.labels), Counter(), []
    for at, label in enumerate(everyone.labels):
        so_far[label] += 1
        if totals[label] >= 3 and so_far[label] <= 4:
            rows.append(at)
    chosen = everyone[rows[:1000]]
    clean = aligned(map(to_colour, chosen.images), chosen.labels)

    def texture(rng, height, width):
        return (any_texture if rng.random() < 0.2 else cloth)(rng, height, width)

    drawn = occlude(clean, "mask", 5, texture=texture).images
    photographs = [cv2.copyMakeBorder(image, *[24] * 4, cv2.BORDER_REPLICATE) for image in drawn]
    masked = as_faces(Faces(photographs, range(len(clean))), "yunet")
    masked.images = list(masked.images)
    return clean[masked.labels], masked


def synthetic():
    """Every face against all the other photographs, as means over three seeds."""
    clean, masked = lfw_in_masks()
    mated = np.equal.outer(clean.labels, clean.labels)
    genuine = mated & ~np.eye(len(clean), dtype=bool)
    header(f"{len(clean)} faces", "EER: one masked", "both", "Impostors accepted: one", "both")
    for method, correction, seen in each_method(masked, *find_occlusions(masked)):
        rates = []
        for seed in SEEDS[:3]:
            system = DeepSystem(seed=seed, correction=correction)
            bare, codes = system.encode(clean), system.encode(seen)
            threshold = np.quantile(fractional_hamming(bare, bare)[~mated], FMR)
            matrices = [fractional_hamming(codes, others) for others in (bare, codes)]
            eers = [evaluate_scores(genuine=m[genuine], impostor=m[~mated]).eer for m in matrices]
            rates.append(eers + [np.mean(scores[~mated] <= threshold) for scores in matrices])
        row(method, *(f"{100 * rate:.2f}" for rate in np.mean(rates, axis=0)))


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
        print_tables(synthetic, course, regimes, mfr2)
