"""Do photographs that are encoded now match the templates of an earlier release as well as before?

python -m benchmarks.accuracy.releases CHECKOUT_OF_THAT_RELEASE [--no-crowds]

Release 0.1.0 needs --no-crowds, since it does not say where its faces were.

Uncropped LFW photographs are pasted into larger pictures. It needs BITFACE_DATA and the models.
BITFACE_INPUTS may name a folder in which to keep the pictures, and each checkout's templates.
"""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

import bitface
from benchmarks.speed.inputs import SIZES, inputs_folder
from benchmarks.tables import header, row
from bitface.faces import as_faces
from bitface.faces.detection import align
from bitface.faces.files import read_image

DATA = Path(os.environ["BITFACE_DATA"])
FACE_IN_LFW = 95  # Pixels across.
ENCODE = """
import sys, numpy, bitface
faces = bitface.load_faces(sys.argv[1], detect="yunet", all_faces="crowd" in sys.argv[1])
bits = bitface.DeepSystem().encode(faces).unpack()
boxes = [face.box for face in getattr(faces, "detections", ())]
numpy.savez(sys.argv[2], bits=bits, boxes=boxes, labels=faces.labels)
"""


def pairs():
    """Two photographs of each person who has as many."""
    files = itertools.groupby(sorted(DATA.glob("lfw_photos/*/*")), lambda file: file.parent)
    return [two for _, own in files if len(two := list(own)[:2]) == 2]


def scene(megapixels, places):
    """`places` gives each photograph's centre and the width of its face."""
    picture = Image.open(DATA / "wild/compreface/017_0.jpg").resize(SIZES[megapixels])
    for file, (x, y, width) in places.items():
        side = round(250 * width / FACE_IN_LFW)
        picture.paste(Image.open(file).resize((side, side)), (x - side // 2, y - side // 2))
    return picture


def portraits(which, megapixels, turns=0):
    """A face in each picture, from 5 to 25% as wide as the picture."""
    if not (folder := inputs_folder() / f"portraits {which} {megapixels} {turns}").exists():
        (width, height), random = SIZES[megapixels], np.random.default_rng([which, megapixels])
        for person, two in enumerate(pairs()):
            place = random.uniform((0.4, 0.4, 0.05), (0.6, 0.6, 0.25)) * (width, height, width)
            picture = scene(megapixels, {two[which]: place.astype(int)})
            (folder / str(person)).mkdir(parents=True)
            picture.rotate(90 * turns, expand=True).save(folder / f"{person}/a.jpg", quality=90)
    return folder


def crowd_places(megapixels):
    spots = itertools.product(range(12), range(10))
    step = np.divide(SIZES[megapixels], (12, 10))
    return (np.add(list(spots)[: len(pairs())], 0.5) * step).astype(int)


def crowd(megapixels, width):
    if not (path := inputs_folder() / f"crowd {megapixels} {width}.jpg").exists():
        places = zip(pairs(), crowd_places(megapixels), strict=True)
        scene(megapixels, {two[1]: (*at, width) for two, at in places}).save(path, quality=90)
    return path


def encoded(path, checkout):
    """For each person whose face was found, its bits."""
    saved = Path(f"{path} {checkout.name}.npz")
    if not saved.exists():
        command = [sys.executable, "-W", "ignore", "-c", ENCODE, path, saved]
        subprocess.run(command, check=True, cwd=checkout)
    found = np.load(saved)
    if path.is_dir():
        return dict(zip(map(int, found["labels"]), found["bits"], strict=True))
    _, megapixels, width = path.stem.split()
    middles = found["boxes"][:, :2] + found["boxes"][:, 2:] / 2
    gaps = np.linalg.norm(crowd_places(int(megapixels))[:, None] - middles, axis=2)
    near = np.flatnonzero(gaps.min(axis=1) < int(width) / 3)
    return dict(zip(near.tolist(), found["bits"][gaps[near].argmin(axis=1)], strict=True))


def cells(gallery, probes):
    people = [person for person in probes if person in gallery]
    sides = (bitface.pack(np.array([side[one] for one in people])) for side in (probes, gallery))
    distances = bitface.hamming(*sides)
    right = np.count_nonzero(distances.argmin(axis=1) == np.arange(len(people)))
    return f"{len(probes)}, {right}, {distances.diagonal().mean():.1f}"


def reduced_against_whole():
    """For real large JPEGs, the bits that a crop from the whole picture would change."""
    files = sorted(DATA.glob("wild/compreface/*_A.jpg"))
    faces, system = as_faces(files, "yunet"), bitface.DeepSystem(framing="aligned")
    whole = [
        align(read_image(file), face) for file, face in zip(files, faces.detections, strict=True)
    ]
    return bitface.hamming(system.encode(faces), system.encode(whole)).diagonal().tolist()


if __name__ == "__main__":
    release = Path(sys.argv[1]).resolve()
    gallery = encoded(portraits(0, 1), release)
    print(f"{len(gallery)} people. Faces found, right at rank 1, and mean genuine distance.\n")
    header("Probes", "Encoded by the release", "Encoded now")
    for title, path in {
        "1 megapixel": portraits(1, 1),
        "1 megapixel, on its side": portraits(1, 1, turns=1),
        "12 megapixels": portraits(1, 12),
        "24 pixels wide in 1 megapixel": crowd(1, 24),
        "50 pixels wide in 12 megapixels": crowd(12, 50),
        "40 pixels wide in 12 megapixels": crowd(12, 40),
        "50 pixels wide in 24 megapixels": crowd(24, 50),
    }.items():
        if path.is_dir() or "--no-crowds" not in sys.argv:
            row(title, *(cells(gallery, encoded(path, tree)) for tree in (release, Path.cwd())))
    print("\nBits that differ from a crop of the whole JPEG:", *reduced_against_whole())
