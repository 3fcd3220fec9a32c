"""Measures a default gallery's decisions against their targets, and exits with 1 if one is missed.

python -m benchmarks.accuracy.strangers [SET...] [--cache DIR] [--model FILE] [--fit]

It needs BITFACE_DATA and the models. `--fit` prints the shipped calibrations' fit instead.
`--model` measures the default thresholds of another ONNX network, whose only target is the FPIR.
"""

import argparse
import functools
import os
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import bitface
from benchmarks.accuracy.occlusion.masks import wears_mask
from benchmarks.accuracy.spoiling import (
    FITTED_GLASSES,
    UNSEEN_GLASSES,
    blurred,
    darkened,
    everyone_in_sunglasses,
    eyes_of,
    shrunk,
)
from benchmarks.tables import header, row
from bitface import DeepSystem, Faces, Gallery, Templates
from bitface.faces import as_faces
from bitface.faces.detection.quality import MIN_QUALITY
from bitface.faces.occlusion import find_occlusions
from bitface.gallery.batch import Batch
from bitface.gallery.search import identification

SPOILERS = {
    "blurred": functools.partial(blurred, sigma=4),
    "dark": functools.partial(darkened, exposure=0.06),
    "16 pixels": functools.partial(shrunk, width=16),
}
GLASSES = FITTED_GLASSES | UNSEEN_GLASSES
SPOILT_IMAGES = 400
MOST_FPIR = 2
# A gallery of n people is drawn this number / n times, and at least FEWEST_DRAWS times.
ENROLMENTS, ENROLMENTS_FOR_FPIR_ALONE, FEWEST_DRAWS = 600, 100, 30
STRANGERS_PER_DRAW, VERIFIED_PER_DRAW = 200, 4
RATES = "FPIR", "FMR", "FNIR", "FNMR"


@dataclass(frozen=True)
class Encoded:
    """The faces that were found in `n_photographs`."""

    templates: Templates
    people: np.ndarray
    quality: np.ndarray
    n_photographs: int

    def __getitem__(self, rows):
        return Encoded(self.templates[rows], self.people[rows], self.quality[rows], 0)

    def __add__(self, other):
        templates = Templates.concatenate([self.templates, other.templates])
        people, quality = np.r_[self.people, other.people], np.r_[self.quality, other.quality]
        return Encoded(templates, people, quality, self.n_photographs + other.n_photographs)

    @property
    def usable(self):
        """What enrolment takes."""
        return self.quality >= MIN_QUALITY

    @property
    def batch(self):
        return Batch(self.templates, quality=self.quality)

    def without_quality(self):
        """As bare templates are: nothing is refused, and no probe is known to be poor."""
        return Encoded(self.templates, self.people, np.ones_like(self.quality), len(self.people))


@functools.cache
def photographs(name):
    data = Path(os.environ["BITFACE_DATA"])
    if name == "lfw, fitted on":
        return lfw_half(bitface.load_faces(data / "lfw"), 0)
    if name == "lfw":
        return lfw_half(bitface.load_faces(data / "lfw"), 1)
    if name == "course":
        first, second = (bitface.load_faces(data / name / s) for s in ("GallerySet", "ProbeSet"))
        return Faces([*first.images, *second.images], first.labels + second.labels)
    faces = bitface.load_faces(data / name)
    return faces[wears_mask(faces, data / name / "mfr2_labels.txt")] if name == "mfr2" else faces


def lfw_half(faces, half):
    """The shipped calibrations saw the first half of the people, and never the second."""
    names = np.random.default_rng(0).permutation(np.unique(faces.labels))
    return faces[np.isin(faces.labels, names[: len(names) // 2], invert=bool(half))]


@functools.cache
def with_eyes(name):
    faces = photographs(name)[:SPOILT_IMAGES][:: 1 if name == "lfw" else 2]
    return faces, eyes_of(faces)


def encoded(cache, name, treatment="clean", model=None):
    path = cache / f"{name}, {treatment}{f', {model.stem}' if model else ''}.npz"
    system = DeepSystem(model=model, framing="aligned")
    if not path.exists():
        faces = photographs(name)
        if spoil := SPOILERS.get(treatment):
            faces = faces[:SPOILT_IMAGES]
            faces = Faces(map(spoil, faces.images), faces.labels)
        elif glasses := GLASSES.get(treatment):
            faces = everyone_in_sunglasses(*with_eyes(name), glasses)
        found = faces if treatment == "aligned" else as_faces(faces, "yunet")
        if treatment == "handled":
            (found,) = find_occlusions(found)
        templates, found = system.encode_and_grade(found)
        quality = np.ones(len(found)) if found.quality is None else found.quality
        masks = {} if templates.mask is None else {"mask": templates.mask}
        people = [f"{name} {label}" for label in found.labels]
        np.savez(path, words=templates.words, people=people, quality=quality, n=len(faces), **masks)
    saved, origin = np.load(path), system.fingerprint
    templates = Templates.from_packed(saved["words"], mask=saved.get("mask"), fingerprint=origin)
    return Encoded(templates, saved["people"], saved["quality"], int(saved["n"]))


def pick(faces, n_people, rng, each=1):
    """The rows of `each` random usable images of random people."""
    rows = rng.permutation(np.flatnonzero(faces.usable))
    _, counts = np.unique(faces.people[rows], return_counts=True)
    rows = rows[np.argsort(faces.people[rows], kind="stable")]
    enough = np.flatnonzero(counts > each if each > 1 else counts)
    starts = (counts.cumsum() - counts)[rng.choice(enough, n_people, replace=False)]
    return rows[(starts[:, None] + np.arange(each)).ravel()]


def from_one_set(faces, each=1):
    def draw(n_people, rng):
        rows = pick(faces, n_people, rng, each)
        return faces[rows], faces[np.setdiff1d(np.arange(len(faces.people)), rows)]

    return draw


def few_among_many(few, n_few, many):
    """Probes are of the few's kind."""

    def draw(n_people, rng):
        enrolled, probes = from_one_set(few)(n_few, rng)
        others = many[~np.isin(many.people, enrolled.people)]
        others = others[pick(others, n_people - n_few, rng)]
        # A spoilt copy of an enrolled photograph would be no fair probe.
        return enrolled + others, probes[~np.isin(probes.people, others.people)]

    return draw


def trial(gallery, enrolled, probes, claims, rng):
    """Whether each attempt went wrong, for each rate."""
    ids, storage = gallery.add(enrolled.templates, enrolled.people), gallery._storage
    known = np.isin(probes.people, enrolled.people)
    rows = np.r_[
        np.flatnonzero(known), rng.permutation(np.flatnonzero(~known))[:STRANGERS_PER_DRAW]
    ]
    probes, known = probes[rows], known[rows]

    def named(rate, among=None):
        """What `identify_all` calls once it has templates. `verify` calls it among one person."""
        answers = identification.identify(storage, probes.batch, 1, rate, None, among)
        return np.array([answer.label or "" for answer in answers])

    identified = named(0.01)
    claimed = rng.permutation(np.unique(enrolled.people))[:claims, None]
    genuine = probes.people == claimed
    passed = np.reshape([named(0.001, name) != "" for (name,) in claimed.tolist()], genuine.shape)
    nearest = bitface.fractional_hamming(enrolled.templates, probes.templates).min(axis=0)
    untightened = nearest <= gallery.calibration.fraction(0.01, len(ids))
    gallery.remove(ids=ids)
    return {
        "FPIR": identified[~known] != "",
        "FMR": passed[~genuine],
        "FNIR": identified[known] != probes.people[known],
        "FNMR": passed[genuine] == 0,
        "untightened": untightened[~known],
    }


def measure(draw, n_people, n_draws, aligned=False, model=None, claims=VERIFIED_PER_DRAW):
    framing, detect = ("aligned", None) if aligned else (None, "yunet")
    system = DeepSystem(model=model, framing=framing)
    errors, attempts, rng = Counter(), Counter(), np.random.default_rng(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Gallery.create(Path(folder) / "g", system, detect=detect) as gallery,
    ):
        for _ in range(n_draws):
            for rate, wrong in trial(gallery, *draw(n_people, rng), claims, rng).items():
                errors[rate] += wrong.sum()
                attempts[rate] += len(wrong)
    return {rate: 100 * errors[rate] / max(attempts[rate], 1) for rate in attempts}


def sizes(faces, *more):
    half = len(set(faces.people)) // 2
    most = min(half, len(set(faces.people[faces.usable])))
    return [size for size in sorted({1, 3, 20, most, *more}) if 0 < size <= most or size in more]


def cases(name, encode):
    """Each is a title, the set that enrolment may refuse, a draw, its size, and targets in %."""
    faces = encode(name)
    for size in sizes(faces, *{"lfw": (100, 1000), "course": (2,)}.get(name, ())):
        targets = {"FPIR": MOST_FPIR, "FMR": 0.2, "FNIR": 3}
        if name == "lfw":
            targets["FNIR"] = 6 if size <= 100 else 10
        elif name == "course":
            targets |= {"FMR": 0.4, "FNIR": 8}
        elif name == "mfr2":
            targets["FNIR"] = 25 if size == sizes(faces)[-1] else 100
        elif name == "yale_b":
            targets = {"FPIR": MOST_FPIR}
        yield name, faces, from_one_set(faces), size, targets
    if name == "lfw":
        aligned = encode(name, "aligned")
        for size in 3, 100, 1000:
            yield (
                "lfw, aligned",
                aligned,
                from_one_set(aligned),
                size,
                {"FPIR": MOST_FPIR, "FNIR": 10},
            )
    if name == "mfr2":
        handled = encode(name, "handled")
        for size in sizes(faces):
            yield (
                "mfr2, occlusions found",
                handled,
                from_one_set(handled),
                size,
                {"FPIR": MOST_FPIR},
            )
    if name == "course":
        draw = few_among_many(faces, 10, encode("lfw"))
        yield "10 of course among lfw", faces, draw, 100, {"FPIR": 5, "FNIR": 8}
    if name in ("lfw", "orl"):
        for treatment in SPOILERS:
            spoilt = encode(name, treatment)
            for ending, poor in ("", spoilt), (", as templates", spoilt.without_quality()):
                title = f"{name} {treatment}{ending}"
                for size in sizes(poor):
                    yield title, poor, from_one_set(poor), size, {"FPIR": MOST_FPIR}
                if poor.usable.any():
                    draw = few_among_many(poor, 1, faces)
                    yield f"{title}, in one enrolment", poor, draw, 20, {"FPIR": MOST_FPIR}
                else:
                    row(title, *[""] * 6, "100%")


def fit(cache):
    for framing, treatment in ("yunet", "clean"), ("aligned", "aligned"):
        faces = encoded(cache, "lfw, fitted on", treatment)
        with (
            tempfile.TemporaryDirectory() as folder,
            Gallery.create(Path(folder) / "g", n_bits=faces.templates.n_bits) as gallery,
        ):
            print(f"{framing}: {gallery.calibrate(faces.templates, faces.people)}")


def table(names, cache, model):
    """Returns the number of targets that were missed."""
    header("Faces", "People", "FPIR untightened", *RATES, "Refused")
    misses = 0
    for name in names:
        for title, faces, draw, size, targets in cases(
            name, functools.partial(encoded, cache, model=model)
        ):
            if model:
                targets = {"FPIR": targets["FPIR"]}
            enrolments = ENROLMENTS if "FNIR" in targets else ENROLMENTS_FOR_FPIR_ALONE
            n_draws = max(enrolments // size, FEWEST_DRAWS)
            rates = measure(draw, size, n_draws, title.endswith("aligned"), model)
            missed = {rate for rate, most in targets.items() if rates[rate] > most}
            cells = [
                f"{rates[rate]:.{2 if rate == 'FMR' else 1}f}%"
                + (f" (target {targets[rate]}%)" if rate in missed else "")
                for rate in ("untightened", *RATES)
            ]
            refused = 1 - faces.usable.sum() / faces.n_photographs
            row(title, f"{size:,}", *cells, f"{refused:.0%}")
            misses += len(missed)
    return misses


@contextmanager
def options(description, add_more=lambda parser: None):
    """The command line. Without --cache, the templates go in a temporary folder."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the templates")
    parser.add_argument("--model", type=Path, help="an ONNX network to use in place of SFace")
    add_more(parser)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        given.cache = given.cache or Path(scratch)
        yield given


def main():
    sets = ["lfw", "course", "orl", "yale", "faces94", "mfr2", "yale_b"]

    def add_more(parser):
        parser.add_argument("sets", nargs="*", default=sets, help=", ".join(sets))
        parser.add_argument("--fit", action="store_true")

    with options(__doc__, add_more) as given:
        if given.fit:
            fit(given.cache)
        elif misses := table(given.sets, given.cache, given.model):
            sys.exit(f"{misses} targets were missed.")


if __name__ == "__main__":
    main()
