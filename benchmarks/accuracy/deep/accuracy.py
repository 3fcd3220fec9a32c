"""The deep system on clean faces: `python -m benchmarks.accuracy.deep.accuracy [TABLE]...`."""

from unittest.mock import patch

import numpy as np

from benchmarks.accuracy.deep.common import data, in_memory, remembering
from benchmarks.tables import header, print_tables, row
from bitface import DeepSystem, evaluate, evaluate_pairs, evaluate_scores
from bitface.systems.deep import bits as shaping

SEEDS = range(10)


def over_seeds(faces, pairs, bits):
    """The mean accuracy, and its deviation between seeds."""
    systems = [DeepSystem(bits, "aligned", seed) for seed in (SEEDS if bits else [0])]
    accuracies = [100 * evaluate_pairs(faces, pairs, system).accuracy for system in systems]
    return f"{np.mean(accuracies):.2f}" + f" ± {np.std(accuracies):.2f}" * bool(bits)


def lfw():
    faces, pairs = in_memory("lfw"), data("lfw") / "pairs.txt"
    widths = 128, 256, 512, 1024, None
    shaped = [over_seeds(faces, pairs, bits) for bits in widths]
    with patch.object(shaping, "MIN_BITS_PER_DIMENSION", np.inf):
        plain = [over_seeds(faces, pairs, bits) for bits in (512, 1024)]
    header("LFW pairs, %", *(bits or "floats" for bits in widths))
    row("DeepSystem", *shaped)
    row("Plain signs", "", "", *plain, "")


def photographs():
    header("Uncropped LFW pairs, %", "1024", "floats")
    for detector in "yunet", "haar":
        faces, pairs = in_memory("lfw_photos", detector), data("lfw_photos") / "pairs.txt"
        row(detector, *(over_seeds(faces, pairs, bits) for bits in (1024, None)))


def identification():
    """d′ / rank-1 / EER, with each person's first image as the gallery."""
    gallery = in_memory("course/GallerySet")
    splits = {
        "course": (gallery, in_memory("course/ProbeSet")),
        "course, patched": (gallery, in_memory("course/PatchProbeSet")),
    }
    for name in "orl", "yale", "faces94":
        splits[name] = in_memory(name, "yunet").split(per_subject=1, seed=None)
    header("Set", "Fitted on the gallery", "Unfitted")
    for name, (gallery, probes) in splits.items():
        system = DeepSystem(framing="tight")  # Detected faces keep their own framing.
        scores = system.distances(system.encode(probes), system.encode(gallery))
        unfitted = evaluate_scores(scores, probes.labels, gallery.labels)
        results = evaluate(gallery, probes, [system], strangers=False)["deep"], unfitted
        row(name, *(f"{r.d_prime:.2f} / {r.rank1:.1%} / {r.eer:.1%}" for r in results))


if __name__ == "__main__":
    with remembering():
        print_tables(lfw, photographs, identification)
