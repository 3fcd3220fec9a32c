"""Photographs, videos and galleries for `jobs` and `calls`. The faces are LFW's.

Each is made once, in the folder BITFACE_INPUTS or else in a temporary one.
"""

import atexit
import functools
import itertools
import math
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import bitface
from benchmarks.clips import Walk, head, render, write_video
from benchmarks.speed.grouping import synthetic
from bitface.gallery.storage import GalleryStorage
from bitface.gallery.storage.sources import Source, insert_sources

PHOTOGRAPH = bitface.sample_faces().paths[0]
PHOTOGRAPHS_EACH = 3
SIZES, VIDEO_SIZE = (
    {1: (1024, 768), 12: (4032, 3024), 24: (6000, 4000)},
    (800, 450),
)  # By megapixels.


@functools.cache
def inputs_folder():
    if not (folder := os.environ.get("BITFACE_INPUTS")):
        atexit.register(shutil.rmtree, folder := tempfile.mkdtemp())
    return Path(folder)


@functools.cache
def _portraits():
    """Three images each of the people who have as many."""
    faces = bitface.load_faces(Path(os.environ["BITFACE_DATA"]) / "lfw")
    people = itertools.groupby(range(len(faces)), faces.labels.__getitem__)
    rows = [list(own)[:PHOTOGRAPHS_EACH] for _, own in people]
    return faces[[row for own in rows if len(own) == PHOTOGRAPHS_EACH for row in own]]


def _head(number):
    return head(_portraits().images[number])


def _save_scene(path, places, size, seed):
    walks = [Walk(_head(row), range(1), place, place, phase=14) for row, place in places.items()]
    Image.fromarray(next(render(walks, size, np.random.default_rng(seed)))).save(path, quality=90)


def album(count, megapixels=1):
    """A folder for each person. Each photograph has one face, 11 to 21% as wide as itself."""
    size = SIZES[megapixels]
    if not (path := inputs_folder() / f"{count} photographs of {megapixels} MP").exists():
        for row in range(count):
            person = path / f"person {row // PHOTOGRAPHS_EACH}"
            person.mkdir(parents=True, exist_ok=True)
            place = np.random.default_rng(row).uniform((300, 250, 110), (700, 500, 220))
            _save_scene(person / f"{row}.jpg", {row: place * size[0] / 1024}, size, row)
    return path


def real_album(megapixels):
    """The real colour photographs of `wild/compreface` that are as large, resized to this size."""
    area = math.prod(SIZES[megapixels])
    if not (path := inputs_folder() / f"real photographs of {megapixels} MP").exists():
        for file in (Path(os.environ["BITFACE_DATA"]) / "wild/compreface").iterdir():
            image = Image.open(file)
            if (scale := math.sqrt(area / math.prod(image.size))) < 1.6:
                (folder := path / file.stem).mkdir(parents=True)
                size = [round(side * scale / 8) * 8 for side in image.size]
                image.resize(size).save(folder / file.name, quality=92)
    return path


def party(n_faces, megapixels=1, width=None):
    """One photograph of as many people. By default their faces are larger if they are few."""
    size, across = SIZES[megapixels], math.ceil(math.sqrt(n_faces))
    width = width or size[0] // (2 * across + 4)
    if not (
        path := inputs_folder() / f"{n_faces} faces of {width} in {megapixels} MP.jpg"
    ).exists():
        places = {
            PHOTOGRAPHS_EACH * one: (
                *(np.add(divmod(one, across)[::-1], 0.5) * size / across),
                width,
            )
            for one in range(n_faces)
        }
        _save_scene(path, places, size, 0)
    return path


def video(n_frames):
    """Every second somebody new walks in, and takes two to cross the room."""
    if not (path := inputs_folder() / f"{n_frames} frames.mp4").exists():
        walks = [
            Walk(
                _head(PHOTOGRAPHS_EACH * one), range(start, start + 60), (90, y, 80), (700, y, 110)
            )
            for one, start in enumerate(range(0, n_frames, 30))
            for y in [130 + 190 * (one % 2)]
        ]
        frames = itertools.islice(render(walks, VIDEO_SIZE, np.random.default_rng(0)), n_frames)
        write_video(path, frames, VIDEO_SIZE)
    return path


def names_of(n_templates):
    return np.array([f"Person {row // 2}" for row in range(n_templates)])


def gallery_of(size):
    """Two synthetic templates for each person, each with a source as if it came from a file."""
    if not (path := inputs_folder() / f"{size} templates.bitface").exists():
        with bitface.Gallery.create(path, "deep", detect="yunet") as gallery:
            gallery.add(synthetic(np.arange(size) // 2, True), names_of(size))
            gallery.add(PHOTOGRAPH, "Ann")
        random = np.random.default_rng(0)
        sources = (Source(row, random.bytes(16), f"/photographs/{row}.jpg") for row in range(size))
        GalleryStorage(path).write(lambda now: insert_sources(sources, now.connection))
    return bitface.Gallery.open(path)
