"""System_A and System_B against strangers: `python -m benchmarks.accuracy.system_b_strangers`.

BITFACE_DATA names the research sets. Every figure is in per cent.
"""

import contextlib
import tempfile
from unittest.mock import patch

import numpy as np

from benchmarks.accuracy.occlusion.covers import boxes_hiding, covered
from benchmarks.accuracy.system_b import split
from benchmarks.tables import header, print_tables, row
from bitface import Faces, Gallery, SystemA, SystemB, fractional_hamming, pack
from bitface._support.labels import number_labels
from bitface.systems import system_a
from bitface.systems.system_b import occlusion

RATE = 0.01
DRAWS = 6


def numbered(name, per_subject=1):
    sides = split(name, per_subject)
    *people, _ = number_labels(*(side.labels for side in sides), loosely=True)
    return [Faces(side.images, labels) for side, labels in zip(sides, people, strict=True)]


def of(faces, people):
    return faces[np.flatnonzero(np.isin(faces.labels, people))]


def thirds(gallery, seed):
    """The people to fit on, to enrol, and who stay strangers."""
    return np.array_split(np.random.default_rng(seed).permutation(np.unique(gallery.labels)), 3)


@contextlib.contextmanager
def calibrated(system, enrolled, calibration):
    """Each of the two is templates and their labels."""
    with tempfile.TemporaryDirectory() as folder, Gallery.create(f"{folder}/g", system) as gallery:
        gallery.add(*enrolled)
        gallery.calibrate(*calibration)
        yield gallery


def identify_errors(gallery, enrolled, probes, labels):
    """FPIR and FNIR."""
    answers = gallery.identify_all(probes, fpir=RATE)
    known, named = np.isin(labels, enrolled), np.array(list(map(bool, answers)))
    right = np.equal([answer.candidates[0].label for answer in answers], labels)
    return named[~known].mean(), 1 - (named & right)[known].mean()


def percentages(figures):
    return " / ".join(f"{100 * figure:.1f}" for figure in figures)


def in_a_gallery():
    """FPIR / FNIR, in a gallery that is calibrated on its enrolled faces."""
    header("Set", "Images enrolled", "Unfitted", "Fitted")
    for name, count in ("course", 1), ("orl", 1), ("orl", 3), ("lfw", 1):
        faces, probes = numbered(name, count)
        runs = []
        for seed in range(DRAWS):
            others, people, strangers = thirds(faces, seed)
            sides = of(faces, people), of(probes, np.r_[people, strangers])
            for system in SystemB(), SystemB().fit(of(faces, others)).for_newcomers():
                enrolled, asked = ((system.encode(side), side.labels) for side in sides)
                with calibrated(system, enrolled, enrolled) as gallery:
                    runs.append(identify_errors(gallery, people, *asked))
        row(name, count, *map(percentages, np.reshape(runs, (DRAWS, -1, 2)).mean(axis=0)))


def masks_alone(bits, valid, _, fingerprint):
    return pack(bits & valid, valid, fingerprint=fingerprint)


def random_bits():
    """The course set with 40% or 70% hidden: the worst impostors, and the mean of the misses."""
    gallery, probes = numbered("course")
    others, people, strangers = thirds(gallery, 0)
    systems = {
        SystemA(): patch.object(system_a, "pack_with_random_bits", masks_alone),
        SystemB().fit(of(gallery, others)).for_newcomers(): patch.object(
            occlusion, "TRUST_POWER", 0
        ),
    }
    gallery, probes = (of(side, np.r_[people, strangers]) for side in (gallery, probes))
    header("System", "With random bits: FMR / FNMR", "Without")
    for system, without in systems.items():
        cells = []
        for change in contextlib.nullcontext(), without:
            with change:
                fmr, fnmr = np.transpose(list(covered_errors(system, gallery, probes)))
            cells.append(percentages([fmr.max(), fnmr.mean()]))
        row(system.title, *cells)


def covered_errors(system, gallery, probes):
    """FMR and FNMR with every face hidden, at the threshold for `RATE` among bare faces."""
    genuine = np.equal.outer(probes.labels, gallery.labels)
    bare = fractional_hamming(system.encode(probes), system.encode(gallery))
    threshold = np.quantile(bare[~genuine], RATE)
    for box in boxes_hiding(0.4) + boxes_hiding(0.7):
        sides = covered(probes, box, seed=2), covered(gallery, box, seed=1)
        passed = fractional_hamming(*map(system.encode, sides)) <= threshold
        yield passed[~genuine].mean(), 1 - passed[genuine].mean()


if __name__ == "__main__":
    print_tables(in_a_gallery, random_bits)
