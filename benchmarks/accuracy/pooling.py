"""Measures what pooling a person's photographs gains, and how well duplicates are found.

python -m benchmarks.accuracy.pooling [--cache DIR]

It needs BITFACE_DATA and the models, and exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.accuracy.strangers import Encoded, encoded, from_one_set, photographs, pick
from benchmarks.tables import header, row
from bitface import DeepSystem, Gallery, SystemB
from bitface.gallery.search import identification

DRAWS, PROBES_PER_KIND, CLAIMS_PER_DRAW = 40, 200, 2
MOST_FPIR, MOST_MASKED_FNIR = 2, 6
# The set and its treatment, the photographs of each person, and the number of people.
CASES = [
    *[("mfr2", "clean", 3, size) for size in (3, 12, 23)],
    ("mfr2", "handled", 3, 12),
    *[("lfw", "clean", 3, size) for size in (1, 20, 100)],
    ("orl", "clean", 3, 20),
    ("faces94", "clean", 8, 3),
    ("yale_b", "clean", 3, 3),
    ("yale_b", "clean", 16, 9),
    ("course", "clean", 2, 1),
    ("course", "clean", 2, 20),
    ("lfw", "blurred", 2, 3),
    ("orl", "System_B", 3, 10),
    ("orl", "System_B", 8, 10),
]


@contextmanager
def new_gallery(**settings):
    settings = settings or {"system": DeepSystem(), "detect": "yunet"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Gallery.create(Path(folder) / "g", **settings) as g,
    ):
        yield g


@contextmanager
def gallery_and_faces(cache, name, treatment):
    if treatment != "System_B":
        faces = encoded(cache, name, treatment)
        with new_gallery() as gallery:
            yield gallery, faces.without_quality() if treatment == "blurred" else faces
        return
    images = photographs(name)
    faces = Encoded(SystemB().encode(images), np.array(images.labels), np.ones(len(images)), 0)
    apart = np.isin(faces.people, np.unique(faces.people)[::2])
    with new_gallery(system=SystemB()) as gallery:
        gallery.calibrate(faces.templates[apart], faces.people[apart])
        yield gallery, faces[~apart]


def draws(faces, each, size):
    """Where a person has no image to spare, only strangers are probes."""
    rng = np.random.default_rng(1)
    spare = np.unique(faces.people, return_counts=True)[1].max() > each
    for _ in range(DRAWS if size > 1 else 5 * DRAWS):
        enrolled, probes = from_one_set(faces, each if spare else 1)(size, rng)
        if not spare:
            enrolled = faces[np.isin(faces.people, enrolled.people)]
            probes = probes[~np.isin(probes.people, enrolled.people)]
        known = np.isin(probes.people, enrolled.people)
        kinds = (
            rng.permutation(np.flatnonzero(kind))[:PROBES_PER_KIND] for kind in (known, ~known)
        )
        yield enrolled, probes[np.concatenate(list(kinds))]


def errors(gallery, enrolled, probes):
    """Whether each attempt went wrong. To identify among one person is to verify."""

    def names(rate, among=None):
        answers = identification.identify(gallery._storage, probes.batch, 1, rate, None, among)
        return np.array([answer.label or "" for answer in answers])

    known, named = np.isin(probes.people, enrolled.people), names(0.01)
    claims = list(dict.fromkeys(enrolled.people.tolist()))[:CLAIMS_PER_DRAW]
    passed = [names(0.001, claim)[probes.people != claim] != "" for claim in claims]
    return {
        "FPIR": named[~known] != "",
        "FMR": np.concatenate(passed),
        "FNIR": named[known] != probes.people[known],
    }


def measure(gallery, faces, each, size):
    """In per cent, for the first photograph alone, the nearest of all, and all of them pooled."""
    wrong, tried = Counter(), Counter()

    def count(way, enrolled, probes):
        ids = gallery.add(enrolled.templates, enrolled.people)
        for rate, outcomes in errors(gallery, enrolled, probes).items():
            wrong[way, rate] += outcomes.sum()
            tried[way, rate] += len(outcomes)
        gallery.remove(ids=ids)

    for enrolled, probes in draws(faces, each, size):
        firsts = np.sort(np.unique(enrolled.people, return_index=True)[1])
        count("one", enrolled[firsts], probes)
        count("pooled", enrolled, probes)
        with mock.patch.object(identification, "pooling_gains", return_value=0):
            count("nearest", enrolled, probes)
    return {key: 100 * wrong[key] / tried[key] for key in tried if tried[key]}


def pooling_table(cache):
    """Returns the number of targets that were missed."""
    header("Faces", "People", "Photographs each", "FPIR", "FMR", "FNIR")
    misses = 0
    for name, treatment, each, size in CASES:
        with gallery_and_faces(cache, name, treatment) as (gallery, faces):
            rates = measure(gallery, faces, each, size)
        cells = [
            " / ".join(f"{rates[way, rate]:.{digits}f}" for way in ("one", "nearest", "pooled"))
            if ("one", rate) in rates
            else ""
            for rate, digits in (("FPIR", 1), ("FMR", 2), ("FNIR", 1))
        ]
        treatment = {"clean": "", "handled": "occlusions found"}.get(treatment, treatment)
        row(f"{name}, {treatment}" if treatment else name, size, each, *cells)
        misses += rates["pooled", "FPIR"] > MOST_FPIR
        if name == "mfr2" and not treatment:
            misses += rates["pooled", "FNIR"] > MOST_MASKED_FNIR
    return misses


def duplicates_table(cache):
    """Everyone is enrolled from one photograph, and ten people again under another label."""
    header("Faces", "People", "Duplicates found", "False pairs in a gallery")
    for name in "lfw", "orl", "course", "mfr2":
        faces, rng = encoded(cache, name), np.random.default_rng(1)
        found, false, size = [], [], len(set(faces.people[faces.usable]))
        with new_gallery() as gallery:
            for _ in range(10):
                first = pick(faces, size, rng)
                again = (rest := faces[np.setdiff1d(np.arange(len(faces.people)), first)])[
                    pick(rest, 10, rng)
                ]
                gallery.add(faces.templates[first], faces.people[first])
                gallery.add(again.templates, [f"{label}+" for label in again.people])
                right = [a.rstrip("+") == b.rstrip("+") for a, b in gallery.duplicates()]
                found.append(sum(right) / 10)
                false.append(right.count(False))
                gallery.remove(ids=gallery.ids())
        row(name, f"{size:,}", f"{np.mean(found):.0%}", f"{np.mean(false):.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the templates")
    cache = parser.parse_args().cache
    with tempfile.TemporaryDirectory() as scratch:
        duplicates_table(cache or Path(scratch))
        if misses := pooling_table(cache or Path(scratch)):
            sys.exit(f"{misses} targets were missed.")


if __name__ == "__main__":
    main()
