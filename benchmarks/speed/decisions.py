"""Times default decisions beside the plain search that they rest on.

python -m benchmarks.speed.decisions FOLDER      (makes galleries of 1 GB there, once)
"""

import sys
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.speed.gallery import N_BITS, codes, peak_bytes, seconds
from benchmarks.tables import header, row
from benchmarks.timing import race
from bitface import Gallery

N_PROBES = 10_000


def gallery_of(folder, size, n_people):
    path = folder / f"{size} of {n_people}"
    if not path.exists():
        with Gallery.create(path, n_bits=N_BITS) as gallery:
            gallery.calibrate(codes(1000, seed=1), range(1000))
            gallery.add(codes(size), np.arange(size) % n_people)
    return Gallery.open(path)


def milliseconds(calls, rounds, before=lambda: None):
    def measure(call):
        before()
        return seconds(call)

    return [f"{1e3 * took:.2f} ms" for took in race(calls, rounds, measure).values()]


def one_probe(gallery):
    known, stranger = gallery.templates([7]), codes(1, seed=2)
    assert gallery.identify(known).label == 7 and not gallery.identify(stranger)
    calls = {
        "top 10": partial(gallery.nearest, stranger),
        "identify a stranger": partial(gallery.identify, stranger),
        "identify someone": partial(gallery.identify, known),
        "verify": partial(gallery.verify, known, 7),
    }

    def change():
        gallery.remove(ids=gallery.add(codes(1, seed=3), "visitor"))

    row(f"One probe, {len(gallery):,} people", *milliseconds(calls, 20), "")
    row("The same, just after a change", *milliseconds(calls, 8, change), "")


def many_probes(gallery, title):
    probes = gallery.templates(np.arange(N_PROBES) % len(gallery))
    calls = {
        "top 10": partial(gallery.nearest, probes),
        "identify strangers": partial(gallery.identify_all, codes(N_PROBES, seed=2)),
        "identify its people": partial(gallery.identify_all, probes),
    }
    times, peak = milliseconds(calls, 3), peak_bytes(calls["identify its people"])
    row(f"{N_PROBES:,} probes, {title}", *times, "", f"{peak / 1e6:.0f} MB")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    header(
        "",
        "`nearest`, top 10",
        "`identify`, stranger",
        "`identify`, enrolled",
        "`verify`",
        "Memory",
    )
    for size in 1000, 10_000_000:
        one_probe(gallery_of(folder, size, size))
    for size, n_people in (1000, 1000), (50_000, 50_000), (50_000, 10_000), (50_000, 3):
        title = f"{size:,} templates of {n_people:,} people"
        many_probes(gallery_of(folder, size, n_people), title)
