"""Times enrolling a folder again, and the calls that manage a gallery.

python -m benchmarks.speed.managing [folder] [calls]

`folder` needs BITFACE_DATA and the models.
"""

import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.speed.gallery import N_BITS, best_of, codes, seconds
from benchmarks.tables import header, row
from bitface import DeepSystem, Gallery, load_faces

N_PHOTOGRAPHS, N_PEOPLE = 1000, 100_000


def photographs_in(folder):
    """LFW's faces, and among them 10 photographs with no face and 10 that are cut short."""
    faces = load_faces(Path(os.environ["BITFACE_DATA"]) / "lfw")[:N_PHOTOGRAPHS]
    for number, (image, label) in enumerate(zip(faces.images, faces.labels, strict=True)):
        (folder / label).mkdir(parents=True, exist_ok=True)
        file = folder / label / f"{number}.jpg"
        Image.fromarray(image // 255 if number % 100 == 0 else image).save(file, quality=90)
        if number % 100 == 1:
            file.write_bytes(file.read_bytes()[:900])
    return folder


def folder(scratch):
    photos, path = photographs_in(scratch / "photos"), scratch / "staff.bitface"
    with Gallery.create(scratch / "warm", DeepSystem(), detect="yunet") as warm:
        warm.enrol(sorted(photos.glob("*/*"))[:8], "anyone")

    def enrol(source):
        with Gallery.open(path) as gallery:
            gallery.enrol(source)

    Gallery.create(path, DeepSystem(), detect="yunet").close()
    first = seconds(partial(enrol, photos))
    row(f"Enrol {N_PHOTOGRAPHS:,} photographs", f"{first:.1f} s")
    for what, source in (
        ("The same again", lambda: photos),
        (
            "The same, after the folder was moved",
            partial(shutil.move, photos, scratch / "moved"),
        ),
    ):
        took = seconds(partial(enrol, source()))
        row(what, f"{1e3 * took:.0f} ms, 1/{first / took:.0f} of the first time")


def calls(scratch):
    with Gallery.create(scratch / "codes.bitface", n_bits=N_BITS) as gallery:
        gallery.calibrate(codes(1000, seed=1), range(1000))
        gallery.add(codes(N_PEOPLE), np.arange(N_PEOPLE))
        jobs = {
            "`people()`": gallery.people,
            "`in`": lambda: 7 in gallery,
            "`rename`": partial(gallery.rename, 7, 7),
            "`identify` among 30": partial(gallery.identify, codes(1), among=range(30)),
            "`duplicates()`": gallery.duplicates,
        }
        for what, took in zip(jobs, best_of(2, *jobs.values()), strict=True):
            row(f"{what}, of {N_PEOPLE:,} people", f"{1e3 * took:,.1f} ms")


if __name__ == "__main__":
    header("Work", "Time")
    with tempfile.TemporaryDirectory() as directory:
        for stage in sys.argv[1:] or ["folder", "calls"]:
            {"folder": folder, "calls": calls}[stage](Path(directory))
