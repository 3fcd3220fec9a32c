"""The deep system on masked faces: `python -m benchmarks.accuracy.deep.masked [TABLE]...`.

Settings may be chosen on `synthetic` and `regimes`. MFR2 is only ever measured.
"""

import contextlib
from collections import Counter
from unittest.mock import patch

import cv2
import numpy as np

from benchmarks.accuracy.deep.common import aligned, data, in_memory, remembering
from benchmarks.accuracy.occlusion.covers import PARTS, any_texture, boxes_hiding, covered
from benchmarks.accuracy.occlusion.masks import wears_mask
from benchmarks.accuracy.occlusion.recognition import FMR, HIDDEN_SHARES
from benchmarks.tables import header, print_tables, row
from bitface import DeepSystem, Faces, evaluate_pairs, evaluate_scores, fractional_hamming
from bitface.faces import as_faces
from bitface.faces.occlusion import find_occlusions, occlude
from bitface.faces.occlusion.textures import cloth
from bitface.faces.pixels import to_colour
from bitface.systems.deep import dictionary, embedding

SEEDS = range(10)
KINDS = "Both bare", "One masked", "Both masked"


def mfr2():
    """Real masks. The thresholds are those of all the pairs, whatever their kind."""
    faces, pairs = in_memory("mfr2", "yunet"), data("mfr2") / "pairs.txt"
    wears = dict(zip(faces.names, wears_mask(faces, data("mfr2/mfr2_labels.txt")), strict=True))
    header("MFR2 pairs, %", "All ± standard error", *KINDS, "10 seeds ± deviation")
    for bits in 1024, None:
        for occlusion in False, True:
            results = [
                evaluate_pairs(faces, pairs, DeepSystem(bits, seed=seed), occlusion=occlusion)
                for seed in (SEEDS if bits else [0])
            ]
            default, accuracies = results[0], [100 * result.accuracy for result in results]
            masked = np.array([sum(map(wears.get, pair)) for pair in default.names])
            row(
                f"{bits or 'floats'}, occlusion={occlusion}",
                f"{accuracies[0]:.2f} ± {100 * default.standard_error:.2f}",
                *(f"{100 * default.correct[masked == n].mean():.1f}" for n in range(3)),
                f"{np.mean(accuracies):.2f} ± {np.std(accuracies):.2f}" * bool(bits),
            )
    row("Pairs", len(masked), *np.bincount(masked), "")


def mfr2_all():
    """Every pair of MFR2's photographs, at the threshold for 1% FMR between bare faces."""
    faces = in_memory("mfr2", "yunet")
    wears = wears_mask(faces, data("mfr2/mfr2_labels.txt")).astype(int)
    pairs = np.triu_indices(len(faces), 1)
    masked, mated = np.add.outer(wears, wears)[pairs], np.equal.outer(*[faces.labels] * 2)[pairs]
    header("Accepted: genuine / impostor", *KINDS)
    for occlusion, seen in (False, faces), (True, *find_occlusions(faces)):
        codes = DeepSystem().encode(seen)
        scores = fractional_hamming(codes, codes)[pairs]
        accepted = scores <= np.quantile(scores[(masked == 0) & ~mated], FMR)
        kinds = [(masked == n) & same for n in range(3) for same in (mated, ~mated)]
        rates = np.reshape([accepted[kind].mean() for kind in kinds], (3, 2))
        row(f"occlusion={occlusion}", *(f"{a:.1%} / {b:.1%}" for a, b in rates))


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
    """What each step adds. Every face is compared with all the other photographs."""
    clean, masked = lfw_in_masks()
    [found] = find_occlusions(masked)
    no_random_bits = patch.object(DeepSystem, "_trust", lambda _, kept: np.ceil(kept))
    no_dictionary = patch.object(dictionary, "HALF_WEIGHT_ENERGY", np.inf)
    no_zoom = patch.object(embedding, "MOUTHLESS_ZOOM", 1)
    steps = {
        "No handling": (masked, []),
        "Painted over, and mirrored": (found, [no_zoom, no_dictionary, no_random_bits]),
        "+ the second look shrunk": (found, [no_dictionary, no_random_bits]),
        "+ the dictionary": (found, [no_random_bits]),
        "+ coin tosses": (found, []),
    }
    system, mated = DeepSystem(), np.equal.outer(clean.labels, clean.labels)
    genuine, bare = mated & ~np.eye(len(clean), dtype=bool), system.encode(clean)
    threshold = np.quantile(fractional_hamming(bare, bare)[~mated], FMR)
    header(f"{len(clean)} faces", "EER: one masked", "both", "Impostors accepted: one", "both")
    for step, (faces, patches) in steps.items():
        with contextlib.ExitStack() as stack:
            for left_out in patches:
                stack.enter_context(left_out)
            codes = system.encode(faces)
        matrices = [fractional_hamming(codes, others) for others in (bare, codes)]
        eers = [evaluate_scores(genuine=m[genuine], impostor=m[~mated]).eer for m in matrices]
        accepted = [np.mean(scores[~mated] <= threshold) for scores in matrices]
        row(step, *(f"{rate:.2%}" for rate in eers + accepted))


def regimes():
    """The course set by what `fit` saw, which is never the 50 people who are searched."""
    gallery, probes = in_memory("course/GallerySet"), in_memory("course/ProbeSet")
    others, gallery, probes = gallery[::2], gallery[1::2], probes[1::2]
    boxes = [box for share in HIDDEN_SHARES for box in boxes_hiding(share)]
    sets = [covered(probes, PARTS["Eyes"], seed) for seed in range(3)]
    sets += [covered(side, box, n) for box in boxes for n, side in enumerate((gallery, probes))]
    with_masks, *found = find_occlusions(others, *(s.with_masks(None) for s in sets), train=others)
    systems = {
        "Unfitted": DeepSystem(framing="tight"),
        "Fitted without masks": DeepSystem(framing="tight").fit(others),
        "Fitted with masks": DeepSystem(framing="tight").fit(with_masks),
    }
    strangers = np.not_equal.outer(probes.labels, gallery.labels)
    header("", "Rank-1, eyes covered", "Impostors covered alike, at worst")
    for name, system in systems.items():
        enrolled, codes = system.encode(gallery), [system.encode(faces) for faces in found]
        threshold = np.quantile(fractional_hamming(system.encode(probes), enrolled)[strangers], FMR)
        rank1 = [
            evaluate_scores(fractional_hamming(eyes, enrolled), probes.labels, gallery.labels).rank1
            for eyes in codes[:3]
        ]
        accepted = [
            np.mean(fractional_hamming(*sides)[strangers] <= threshold)
            for sides in zip(codes[4::2], codes[3::2], strict=True)
        ]
        row(name, f"{np.mean(rank1):.1%}", f"{max(accepted):.1%}")


if __name__ == "__main__":
    with remembering():
        print_tables(mfr2, mfr2_all, synthetic, regimes)
