"""Measures how far a copy of a photograph lies from it, and how near other photographs come.

python -m benchmarks.accuracy.copies [--cache DIR]

It needs BITFACE_DATA and the models. The cache is that of `benchmarks.accuracy.strangers`.
"""

import argparse
import io
import os
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import bitface
from benchmarks.accuracy.strangers import encoded, photographs
from benchmarks.tables import header, row
from bitface.faces import as_faces
from bitface.faces.pixels import fit_within

LIMITS = 0.09, 0.12, 0.15, 0.18
# The share of its size that a copy keeps, and its JPEG quality.
COPIES = {"saved again": (1, 75), "at three quarters": (0.75, 85), "at a half": (0.5, 85)}


def copy_of(image, scale, quality):
    file = io.BytesIO()
    smaller = fit_within(image, round(scale * max(image.shape)))
    Image.fromarray(smaller).save(file, "JPEG", quality=quality)
    return file.getvalue()


def usable(images):
    """The template of each image that could be enrolled, by its position."""
    templates, faces = bitface.DeepSystem().encode_and_grade(as_faces(images, "yunet"))
    found = zip(faces.labels, templates, faces.detections, strict=True)
    return {place: one for place, one, face in found if not (face.flaw or face.ambiguous)}


def report(what, fractions):
    shares = (f"{np.mean(fractions <= limit):.1%}" for limit in LIMITS)
    row(what, f"{len(fractions):,}", f"{fractions.min():.1%}", *shares)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path)
    cache = parser.parse_args().cache
    header("Pairs", "Count", "Nearest", *(f"Within {limit:.0%}" for limit in LIMITS))
    wild = bitface.load_faces(Path(os.environ["BITFACE_DATA"], "wild/compreface"), label=str)
    sets = {"LFW": photographs("lfw")[::16], "ORL": photographs("orl")[::10], "CompreFace": wild}
    for name, faces in sets.items():
        images = [fit_within(image, min(max(image.shape), 2000)) for image in faces.images]
        originals = usable(images)
        for what, settings in COPIES.items():
            copies = usable([copy_of(image, *settings) for image in images])
            both = originals.keys() & copies.keys()
            fractions = [bitface.fractional_hamming(originals[n], copies[n]) for n in both]
            report(f"{name}, a copy {what}", np.ravel(fractions))
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("lfw", "mfr2", "orl", "course", "yale_b"):
            faces = encoded(cache or Path(scratch), name)
            faces = faces[faces.usable]
            first, second = np.triu_indices(len(faces.people), 1)
            fractions = bitface.fractional_hamming(faces.templates)[first, second]
            same = faces.people[first] == faces.people[second]
            report(f"{name}, one person", fractions[same])
            report(f"{name}, two people", fractions[~same])


if __name__ == "__main__":
    main()
