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
from bitface import Faces, Gallery, SystemA, SystemB, Templates, fractional_hamming, pack
from bitface._support.labels import number_labels
from bitface.systems import system_a
from bitface.systems.system_b import occlusion

RATE = 0.01
DRAWS = 6
COVERED = {"Probes": 0, "Probes, and 2 of the enrolled": 2, "All": 100}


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
    """FPIR, FNIR, and the FNIR of the best fixed threshold for `RATE`, chosen with hindsight."""
    answers = gallery.identify_all(probes, fpir=RATE)
    known, named = np.isin(labels, enrolled), np.array(list(map(bool, answers)))
    right = np.equal([answer.candidates[0].label for answer in answers], labels)
    distances = np.array([answer.candidates[0].distance for answer in answers])
    near = distances < np.quantile(distances[~known], RATE)
    misses = (1 - (passed & right)[known].mean() for passed in (named, near))
    return named[~known].mean(), *misses


def percentages(figures):
    return " / ".join(f"{100 * figure:.1f}" for figure in figures)


def in_a_gallery():
    """FPIR / FNIR / the least FNIR. The enrolled calibrate, unless they are fitted on."""
    columns = "Unfitted", "Fitted on others", "The same, with focus", "Fitted on the enrolled"
    header("Set", "Images enrolled", *columns)
    for name, count in ("course", 1), ("orl", 1), ("orl", 3), ("lfw", 1):
        faces, probes = numbered(name, count)
        runs = []
        for seed in range(DRAWS):
            others, people, strangers = thirds(faces, seed)
            others, enrolled = of(faces, others), of(faces, people)
            asked = of(probes, np.r_[people, strangers])
            focused, own = SystemB().fit(others), SystemB().fit(enrolled).for_newcomers()
            fitted = focused.for_newcomers()
            focused.for_newcomers = lambda kept=focused: kept
            for system in SystemB(), fitted, focused, own:
                sides = enrolled, others if system is own else enrolled, asked
                *stored, asking = ((system.encode(side), side.labels) for side in sides)
                with calibrated(system, *stored) as gallery:
                    runs.append(identify_errors(gallery, people, *asking))
        row(name, count, *map(percentages, np.reshape(runs, (DRAWS, -1, 3)).mean(axis=0)))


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
    header("System", "Random bits", "Covered", "Fixed: FMR / FNMR", "Gallery: FPIR / FNIR")
    for system, without in systems.items():
        for kept, change in ("yes", contextlib.nullcontext()), ("no", without):
            for title, count in COVERED.items():
                with change:
                    runs = np.array(list(covered_errors(system, gallery, probes, count)))
                cells = [percentages([runs[:, n].max(), runs[:, n + 1].mean()]) for n in (0, 2)]
                row(system.title, kept, title, *cells)


def covered_errors(system, gallery, probes, count):
    """At the threshold for `RATE` among bare faces, and in galleries calibrated on bare faces.

    All probes are covered, and `count` of those enrolled in each gallery.
    """
    genuine = np.equal.outer(probes.labels, gallery.labels)
    bare = system.encode(gallery)
    threshold = np.quantile(fractional_hamming(system.encode(probes), bare)[~genuine], RATE)
    for box in boxes_hiding(0.4) + boxes_hiding(0.7):
        asked = system.encode(covered(probes, box, seed=2))
        hidden = system.encode(covered(gallery, box, seed=1))
        references = Templates.concatenate([hidden[: 2 * count], bare[2 * count :]])
        passed = fractional_hamming(asked, references) <= threshold
        runs = []
        for half in slice(0, None, 2), slice(1, None, 2):
            labels = gallery.labels[half]
            with calibrated(system, (references[half], labels), (bare, gallery.labels)) as stored:
                runs.append(identify_errors(stored, labels, asked, probes.labels)[:2])
        yield passed[~genuine].mean(), 1 - passed[genuine].mean(), *np.mean(runs, axis=0)


if __name__ == "__main__":
    print_tables(in_a_gallery, random_bits)
