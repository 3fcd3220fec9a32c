"""System_B's accuracy tables: `python -m benchmarks.accuracy.system_b [TABLE]...`.

BITFACE_DATA names the research sets. Every figure is d′ / rank-1 % / EER %.
"""

import functools
import os
from pathlib import Path

import numpy as np

from benchmarks.tables import header, print_tables, row
from bitface import Faces, SystemA, SystemB, evaluate, load_faces
from bitface._support.labels import number_labels
from bitface.faces import grey_stack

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
    """Fitted on 50 people and measured on the others: the mean of five draws."""
    header("Set", "Unfitted", "`for_newcomers()`", "With the focus")
    for name in "course", "lfw":
        row(name, *map(cell, among_newcomers(name, 50)))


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


def lengths():
    header("Bits", *TUNED_ON)
    for bits in 2048, 512:
        row(bits, *(cell(measure(SystemB(bits), *split(name))) for name in TUNED_ON))


if __name__ == "__main__":
    print_tables(accuracy, seeds, newcomers, lengths)
