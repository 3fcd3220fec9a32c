"""Measures the rule that one person's faces must agree, and exits with 1 if it refuses over 1%.

python -m benchmarks.accuracy.enrolment [--cache DIR]

It needs BITFACE_DATA and the models. The cache is that of `benchmarks.accuracy.strangers`.
"""

import argparse
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

import bitface
from benchmarks.accuracy.strangers import Encoded, encoded
from benchmarks.tables import header, row
from bitface.gallery.enrolment.agreement import disagreeing
from bitface.gallery.enrolment.photographs import Candidates, Photographs
from bitface.gallery.storage import Person

SEEDS = 5


def all_of_mfr2():
    faces = bitface.load_faces(Path(os.environ["BITFACE_DATA"], "mfr2"), detect="yunet")
    templates, faces = bitface.DeepSystem().encode_and_grade(faces)
    return Encoded(templates, np.array(faces.labels), faces.quality, 0)


def refused(gallery, faces, labels):
    """The rows that the rule refuses. It is called directly, so that no face is encoded twice."""
    given = Photographs(
        [""] * len(labels), None, [Person(str(one)) for one in labels], [], None, {}
    )
    new = Candidates(list(range(len(labels))), faces.templates)
    return list(gallery._storage.read(partial(disagreeing, given, new, gallery.calibration)))


def rates(faces, seed):
    """The shares refused at once and one at a time, and the share of strangers let in."""
    rng = np.random.default_rng(seed)
    faces = faces[rng.permutation(len(faces.people))]
    turns = np.array([np.sum(faces.people[:n] == one) for n, one in enumerate(faces.people)])
    with (
        tempfile.TemporaryDirectory() as folder,
        bitface.Gallery.create(Path(folder, "gallery"), "deep", detect="yunet") as gallery,
    ):
        at_once = len(refused(gallery, faces, faces.people))
        for turn in range(turns.max() + 1):
            some = faces[turns == turn]
            taken = np.delete(np.arange(len(some.people)), refused(gallery, some, some.people))
            gallery.add(some.templates[taken], some.people[taken])
        labels = rng.permutation(faces.people)
        wrong = labels != faces.people
        stopped = len(refused(gallery, faces[wrong], labels[wrong]))
        return at_once / len(turns), 1 - len(gallery) / len(turns), 1 - stopped / wrong.sum()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        cached = partial(encoded, parser.parse_args().cache or Path(scratch))
        lfw = [cached(half) for half in ("lfw", "lfw, fitted on")]
        sets = {"LFW": lfw[0] + lfw[1], "MFR2": all_of_mfr2()}
        sets |= {name: cached(name) for name in ("orl", "course", "yale_b")}
    header("Set", "Faces", "Refused at once", "Refused one at a time", "Strangers let in")
    worst = {}
    for name, everyone in sets.items():
        faces = everyone[everyone.usable]
        _, which, counts = np.unique(faces.people, return_inverse=True, return_counts=True)
        faces = faces[counts[which] > 1]  # A lone photograph is never refused.
        means = np.mean([rates(faces, seed) for seed in range(SEEDS)], axis=0)
        row(name, f"{len(faces.people):,}", *(f"{share:.1%}" for share in means))
        worst[name] = means[:2].max()
    sys.exit(int(max(worst["LFW"], worst["MFR2"]) > 0.01))


if __name__ == "__main__":
    main()
