"""System_B's accuracy tables: `python -m benchmarks.accuracy.system_b [TABLE]...`.

BITFACE_DATA names the research sets. Every figure is d′ / rank-1 % / EER %.
"""

import contextlib
import functools
import os
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.tables import header, print_tables, row
from bitface import Faces, SystemA, SystemB, evaluate, load_faces
from bitface._support.labels import number_labels
from bitface.faces import grey_stack
from bitface.systems.system_b import cells, maps, recipes, system, whitening

TUNED_ON = ("course", "course, patched", "orl", "yale_cropped", "yale_b")
HELD_OUT = ("faces94", "lfw", "mfr2")
LFW_HELD_OUT_FROM = "H"  # Settings were tried on the people whose names come before it.


def load(folder):
    return load_faces(Path(os.environ["BITFACE_DATA"]) / folder)


def in_memory(faces):
    return Faces(grey_stack(faces), faces.labels, names=faces.names)


@functools.cache
def split(name, per_subject=1):
    """The gallery is each person's first images, and the probes are all the others."""
    if name.startswith("course"):
        probes = "PatchProbeSet" if name.endswith("patched") else "ProbeSet"
        return in_memory(load("course/GallerySet")), in_memory(load(f"course/{probes}"))
    faces = load(name)
    if name == "yale_b":
        faces = faces[np.argsort(["A+000E+00" not in file for file in faces.names], kind="stable")]
    if name == "lfw":
        people = number_labels(faces.labels)[0]
        held_out = np.array(faces.labels) >= LFW_HELD_OUT_FROM
        faces = faces[np.flatnonzero(held_out & (np.bincount(people)[people] >= 3))]
    return in_memory(faces).split(per_subject=per_subject, seed=None)


def measure(method, gallery, probes, train=None):
    result = evaluate(gallery, probes, systems={"system": method}, train=train, strangers=False)[
        "system"
    ]
    return result.d_prime, result.rank1, result.eer


def cell(figures):
    d_prime, rank1, eer = figures
    return f"{d_prime:.2f} / {100 * rank1:.1f} / {100 * eer:.1f}"


def measured_row(title, method, sets=TUNED_ON):
    row(title, *(cell(measure(method, *split(name))) for name in sets))


class Unfitted:
    """Stops `evaluate` from fitting the system."""

    def __init__(self):
        self.encode, self.distances = SystemB().encode, SystemB().distances

    def fit(self, faces):
        return self


def accuracy():
    methods = SystemA(), Unfitted(), SystemB()
    header("Set", "System_A", "System_B, unfitted", "System_B")
    for name in TUNED_ON + HELD_OUT:
        row(name, *(cell(measure(method, *split(name))) for method in methods))


def seeds():
    header("Set", "Mean of 5 seeds", "Worst")
    for name in TUNED_ON + HELD_OUT:
        runs = np.array([measure(SystemB(seed=seed), *split(name)) for seed in range(5)])
        row(name, cell(runs.mean(axis=0)), cell((*runs.min(axis=0)[:2], runs[:, 2].max())))


def newcomers():
    """Fitted on some people and measured on the others: the mean of five draws."""
    kinds = "unfitted", "`train=`", "with focus"
    header("People fitted", *(f"{name}, {kind}" for name in ("course", "lfw") for kind in kinds))
    for count in (1, 10, 20, 50):
        row(count, *map(cell, [*among_newcomers("course", count), *among_newcomers("lfw", count)]))


def among_newcomers(name, count, draws=5):
    gallery, probes = split(name)
    enrolled, probed, _ = number_labels(gallery.labels, probes.labels, loosely=True)
    runs = []
    for seed in range(draws):
        seen, unseen = np.split(np.random.default_rng(seed).permutation(len(gallery)), [count])
        sides = gallery[unseen], probes[np.flatnonzero(np.isin(probed, enrolled[unseen]))]
        methods = Unfitted(), SystemB(), SystemB().fit(gallery[seen])
        runs.append([measure(method, *sides, train=gallery[seen]) for method in methods])
    return np.mean(runs, axis=0)


def several():
    """What the labels of several images a person are worth."""
    header("Set", "Images a person", "Without the within-person step", "With it")
    for name, count in (("orl", 3), ("yale_cropped", 3), ("lfw", 2)):
        with patch.object(whitening, "WITHIN_DIRECTIONS", 0):
            without = measure(SystemB(), *split(name, count))
        row(name, str(count), cell(without), cell(measure(SystemB(), *split(name, count))))


def recipe(**changes):
    return [(system, "FITTED", replace(recipes.FITTED, **changes))]


def only_families(*kept):
    kept = np.array(kept, np.float32)
    weights = (cells, "FAMILY_WEIGHTS", cells.FAMILY_WEIGHTS * kept)
    return [*recipe(map_weights=recipes.FITTED.map_weights * kept), weights]


ABLATIONS = {
    "Nothing": [],
    "Gamma": [(maps, "LEVELS", np.linspace(0, 1, 256, dtype=np.float32))],
    "Fine Gabor energy": only_families(0, 1, 1),
    "Coarse Gabor energy": only_families(1, 0, 1),
    "Signed edges": only_families(1, 1, 0),
    "Alignment": recipe(windows=()),
    "Channel whitening": [
        (system, "channel_whitener", lambda _: np.eye(maps.CHANNELS, dtype=np.float32))
    ],
    "Taking out the mean pattern": [(system, "mean_pattern", np.zeros_like)],
    "Cell weights": recipe(cell_weights=recipes.cell_weights(0, 0, 0)),
    "Mirror step": [*recipe(mirror_share=0), (whitening, "MIRROR_DIRECTIONS", 0)],
    "Between-person step": [(whitening, "BETWEEN_DIRECTIONS", 0)],
}


def ablation():
    header("Left out", *TUNED_ON)
    for title, changes in ABLATIONS.items():
        with contextlib.ExitStack() as patches:
            for change in changes:
                patches.enter_context(patch.object(*change))
            measured_row(title, SystemB())


def settings():
    header("Setting", *TUNED_ON)
    for name, value in (("focus", 1), ("bits", 2048), ("bits", 512)):
        measured_row(f"`{name}={value}`", SystemB(**{name: value}))


if __name__ == "__main__":
    print_tables(accuracy, seeds, newcomers, several, ablation, settings)
