"""Times default decisions beside the plain search that they rest on.

python -m benchmarks.speed.decisions FOLDER      (makes galleries of 1 GB there, once)
"""

import sys
import tracemalloc
from functools import partial
from pathlib import Path
from timeit import timeit

import numpy as np

from bitface import Gallery, Templates


def codes(count, seed=0):
    return Templates.from_packed(np.random.default_rng(seed).integers(0, 2**64, (count, 8), "u8"))


def gallery_of(folder, size, n_people):
    path = folder / f"{size} of {n_people}"
    if not path.exists():
        with Gallery.create(path, n_bits=512) as gallery:
            gallery.calibrate(codes(1000, seed=1), range(1000))
            gallery.add(codes(size), np.arange(size) % n_people)
    return Gallery.open(path)


def report(title, calls, rounds, before=lambda: None):
    """Each call's best time. They take turns, so that a drift touches them all."""
    times = [[timeit(call, before, number=1) for call in calls.values()] for _ in range(rounds)]
    best = (f"{name} {1e3 * took:.2f}" for name, took in zip(calls, np.min(times, 0), strict=True))
    print(f"{title}: {', '.join(best)} ms", flush=True)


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

    report(f"{len(gallery):,} people", calls, 20)
    report("  just after a change", calls, 8, change)


def many_probes(gallery, title):
    probes = gallery.templates(range(1000))
    calls = {
        "top 10": partial(gallery.nearest, probes),
        "identify strangers": partial(gallery.identify_all, codes(1000, seed=2)),
        "identify its people": partial(gallery.identify_all, probes),
    }
    report(f"1,000 probes, {title}", calls, 3)
    tracemalloc.start()
    gallery.identify_all(probes)
    print(f"  {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
    tracemalloc.stop()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for size in 1000, 10_000_000:
        one_probe(gallery_of(folder, size, size))
    for n_people in 20_000, 3:
        many_probes(
            gallery_of(folder, 20_000, n_people), f"20,000 templates of {n_people:,} people"
        )
