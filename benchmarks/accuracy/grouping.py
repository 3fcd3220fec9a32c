"""Measures `group_faces` and `verify` against their targets, and exits with 1 if one is missed.

python -m benchmarks.accuracy.grouping [groups] [names] [sheet] [pairs] [tuning] [--cache DIR]

It needs BITFACE_DATA and the models. Each set is encoded once, and given to what the two call next.
"""

import argparse
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import bitface
from benchmarks.accuracy.strangers import SPOILERS, SPOILT_IMAGES, lfw_half, photographs
from benchmarks.tables import header, row
from bitface import Faces, Templates
from bitface.decisions.comparison import filled_shares, strict_thresholds
from bitface.decisions.defaults import default_rule, default_system
from bitface.evaluation.readers.pairs import read_pairs
from bitface.faces import as_faces
from bitface.faces.detection.quality import MIN_QUALITY
from bitface.grouping.sorting import people_of
from bitface.matching import paired_distances

SETS = ["lfw", "orl", "faces94", "course", "yale", "yale_cropped", "mfr2", "yale_b", "lfw_photos"]
LEAST_F = {"lfw": 98, "orl": 98, "faces94": 98, "course": 90}
MOST_FMR, MOST_LFW_FNMR = 0.4, 9
MOST_PAIRS = 500_000


@dataclass(frozen=True)
class Encoded:
    """A row for every photograph. One with no face has a quality of 0."""

    templates: Templates
    people: np.ndarray
    quality: np.ndarray
    filled: np.ndarray
    ambiguous: np.ndarray

    def __getitem__(self, rows):
        return Encoded(*(column[rows] for column in vars(self).values()))


def whole_set(name):
    name, _, spoiler = name.partition(", ")
    folder = Path(os.environ["BITFACE_DATA"]) / name
    faces = photographs(name) if name == "course" else bitface.load_faces(folder)
    if spoiler:
        faces = faces[:SPOILT_IMAGES]
        return Faces(map(SPOILERS[spoiler], faces.images), faces.labels)
    return faces


def encoded(cache, name):
    path, system = cache / f"{name.replace('/', ' ')}, every photograph.npz", default_system()
    if not path.exists():
        faces = whole_set(name)
        found = as_faces(Faces(faces.images, range(len(faces))), "yunet")
        templates, found = system.encode_and_grade(found)
        columns = {
            "words": templates.words,
            "quality": found.quality,
            "filled": filled_shares(found),
            "ambiguous": np.array([face.ambiguous for face in found.detections]),
        }
        for key, column in columns.items():
            columns[key] = np.zeros((len(faces), *column.shape[1:]), column.dtype)
            columns[key][found.labels] = column
        np.savez(path, people=faces.subject_ids(), **columns)
    saved = dict(np.load(path))
    templates = Templates.from_packed(saved.pop("words"), fingerprint=system.fingerprint)
    return Encoded(templates, **saved)


def lfw_halves(cache):
    """The people whom the calibration and the default were chosen on, and the others."""
    faces, lfw = whole_set("lfw"), encoded(cache, "lfw")
    first = np.isin(faces.labels, lfw_half(faces, 0).labels)
    return lfw[first], lfw[~first]


def bcubed(faces, threshold=None, **settings):
    """Precision, recall and F in %, and the groups. An ungrouped face is a group of its own."""
    usable, groups = faces.quality >= MIN_QUALITY, np.arange(len(faces.people)) + len(faces.people)
    kept, rule = faces[usable], threshold or default_rule(faces.templates)
    groups[usable] = people_of(kept.templates, rule, kept.quality, groups[usable], **settings)
    _, cells, sizes = np.unique(
        np.c_[groups, faces.people], axis=0, return_inverse=True, return_counts=True
    )
    precision, recall = (
        100 * np.mean(sizes[cells.ravel()] / np.bincount(side)[side])
        for side in (groups, faces.people)
    )
    return precision, recall, 2 / (1 / precision + 1 / recall), len(set(groups[usable]))


def groups(cache):
    header("Faces", "Photographs", "People", "Groups", "Ungrouped", "Precision", "Recall", "F")
    sets = {name: encoded(cache, name) for name in SETS}
    sets["lfw, first half"], sets["lfw, second half"] = lfw_halves(cache)
    misses = 0
    for name, faces in sets.items():
        *rates, n_groups = bcubed(faces)
        counts = len(faces.people), len(set(faces.people)), n_groups
        counts += (np.sum(faces.quality < MIN_QUALITY),)
        row(name, *(f"{n:,}" for n in counts), *(f"{rate:.1f}%" for rate in rates))
        misses += rates[2] < LEAST_F.get(name, 0)
    return misses


def names(cache):
    """Every other person's first face is enrolled, and all other faces are grouped."""
    header("Faces", "Enrolled people's faces named", "Named wrongly", "Strangers' faces named")
    for name in ("lfw", "course"):
        faces = encoded(cache, name)
        faces = faces[faces.quality >= MIN_QUALITY]
        firsts = np.unique(faces.people, return_index=True)[1][::2]
        rest = faces[np.delete(np.arange(len(faces.people)), firsts)]
        with (
            tempfile.TemporaryDirectory() as folder,
            bitface.Gallery.create(Path(folder, "gallery"), "deep", detect="yunet") as gallery,
        ):
            gallery.add(faces.templates[firsts], faces.people[firsts])
            found = bitface.group_faces(rest.templates, gallery=gallery)
        given = np.array([found.names.get(group, -1) for group in found.labels.tolist()])
        known, right = np.isin(rest.people, faces.people[firsts]), given == rest.people
        shares = right[known], (~right & (given >= 0))[known], (given >= 0)[~known]
        row(name, *(f"{share.mean():.1%}" for share in shares))
    return 0


def sheet(_cache):
    """One picture with a face of each of the 100 people of `course`."""
    faces = whole_set("course")
    firsts = faces.split(per_subject=1, seed=None)[0].images
    tiles = np.array([np.pad(np.kron(face, np.ones((2, 2), np.uint8)), 20) for face in firsts])
    picture = np.block([list(line) for line in tiles.reshape(10, 10, *tiles.shape[1:])])
    print(f"A sheet of 100 people: {bitface.group_faces([picture]).summary()}")
    return 0


def tuning(cache):
    sets = {"lfw, first half": lfw_halves(cache)[0], "course": encoded(cache, "course")}
    header("Setting", *sets)
    for key, values in ("rate", (0.01, 0.03, 0.1, 0.2, 0.4)), ("threshold", (0.33, 0.35, 0.37)):
        for value in values:
            scores = (bcubed(faces, **{key: value})[2] for faces in sets.values())
            row(f"{key} {value}", *(f"{score:.1f}%" for score in scores))
    return 0


def accepted(faces, first, second, credit=True):
    """The share in % of the pairs that `verify` accepts, among those that it does not refuse."""
    usable = (faces.quality >= MIN_QUALITY) & ~faces.ambiguous
    rows = np.flatnonzero(usable[first] & usable[second])
    rows = np.random.default_rng(0).permutation(rows)[:MOST_PAIRS]
    if not len(rows):
        return np.nan
    a, b = faces[first[rows]], faces[second[rows]]
    trust = np.minimum(a.quality, b.quality), np.minimum(a.filled, b.filled) * credit
    rule = default_rule(a.templates)
    limits = strict_thresholds(rule, a.templates, b.templates, 0.001, *trust) * a.templates.n_bits
    return 100 * np.mean(paired_distances(a.templates, b.templates) <= limits)


def pairs(cache):
    header("Faces", "Refused", "FMR", "FNMR", "FMR, as templates", "FNMR, as templates")
    misses = 0
    for name in [*SETS, "course/PatchProbeSet", "lfw, 16 pixels"]:
        faces = encoded(cache, name)
        same = faces.people[:, None] == faces.people
        impostors, genuine = np.nonzero(np.triu(~same)), np.nonzero(np.triu(same, 1))
        kinds = {name: genuine}
        if name == "lfw":
            listed = read_pairs(
                Path(os.environ["BITFACE_DATA"], "lfw/pairs.txt"), whole_set(name), 0
            )
            kinds["lfw, its listed genuine pairs"] = listed.rows[listed.same].T
        refused = np.mean((faces.quality < MIN_QUALITY) | faces.ambiguous)
        fmr = [accepted(faces, *impostors, credit) for credit in (True, False)]
        for title, mates in kinds.items():
            fnmr = [100 - accepted(faces, *mates, credit) for credit in (True, False)]
            cells = (
                f"{a:.3f}% | {b:.1f}%".replace("nan%", "") for a, b in zip(fmr, fnmr, strict=True)
            )
            row(title, f"{refused:.1%}", *cells)
            misses += (fmr[0] > MOST_FMR) + (name == "lfw" and fnmr[0] > MOST_LFW_FNMR)
    return misses


def main():
    tables = {table.__name__: table for table in (groups, names, sheet, pairs, tuning)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(tables), help=", ".join(tables))
    parser.add_argument("--cache", type=Path, help="a folder that keeps the templates")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        misses = sum(tables[name](arguments.cache or Path(scratch)) for name in arguments.tables)
    if misses:
        sys.exit(f"{misses} targets were missed.")


if __name__ == "__main__":
    main()
