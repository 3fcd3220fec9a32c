"""Times a gallery of ten million 512-bit templates, beside an array and FAISS.

python -m benchmarks.speed.gallery FOLDER [STAGE...]      (needs 2 GB there; stages run in order)
"""

import argparse
import shutil
import subprocess
import sys
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np

import bitface
from benchmarks.tables import header, row
from benchmarks.timing import race, timed
from bitface import Gallery, Templates
from bitface._runtime.parallel import parallel_map, thread_count

N_BITS = 512


def codes(count, seed=0):
    words = np.random.default_rng(seed).integers(0, 2**64, (count, N_BITS // 64), np.uint64)
    return Templates.from_packed(words)


def seconds(call):
    return timed(call)[0]


def best_of(rounds, *calls):
    """Single calls in turn, since most of these change or warm what the next one meets."""
    return list(race(dict(enumerate(calls)), rounds, seconds).values())


def peak_bytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def typical_and_worst(what, calls):
    times = 1e3 * np.array([seconds(call) for call in calls])
    row(what, f"{np.median(times):.1f} ms (slowest of {len(times):,}: {times.max():.1f} ms)")


def unlabelled(folder, size, labels=None):
    templates = codes(size)
    shutil.rmtree(folder / "gallery", ignore_errors=True)
    with Gallery.create(folder / "gallery", n_bits=N_BITS) as gallery:
        took = seconds(lambda: gallery.add(templates, labels))
    row(f"Bulk add {'with' if labels else 'without'} labels", f"{size / took:,.0f} a second")


def labelled(folder, size):
    numbers = np.random.default_rng(0).permutation(size).tolist()
    unlabelled(folder, size, [f"Person {number}" for number in numbers])


def changes(folder, _size):
    path, new = folder / "gallery", codes(200, seed=1)
    typical_and_worst("Open", [lambda: Gallery.open(path)] * 10)
    with Gallery.open(path) as gallery:
        names = [f"Visitor {number}" for number in range(len(new))]
        pairs = list(zip(new, names, strict=True))
        typical_and_worst("Add one", [lambda pair=pair: gallery.add(*pair) for pair in pairs])
        gallery.verify(*pairs[0], threshold=0)
        typical_and_worst("Verify", [lambda p=p: gallery.verify(*p, threshold=0) for p in pairs])
        by_label = [lambda name=name: gallery.remove(label=name) for name in names[:100]]
        typical_and_worst("Remove one by label", by_label)
        by_id = [lambda ids=ids: gallery.remove(ids=ids) for ids in map(gallery.ids, names[100:])]
        typical_and_worst("Remove one by id", by_id)


def search(folder, _size):
    with Gallery.open(folder / "gallery") as gallery:
        ids = gallery.ids()
        array, probes = gallery.templates(ids), codes(256, seed=2)
        assert np.array_equal(gallery.nearest(probes)[1], ids[bitface.nearest(probes, array)[1]])
        ours, plain = best_of(
            5, lambda: gallery.nearest(probes), lambda: bitface.nearest(probes, array)
        )
    row(
        f"Top 10 for {len(probes)} probes in {len(array):,}",
        f"{ours:.3f} s, {ours / plain:.2f} of the time on an array",
    )


def many_matches(folder, _size):
    """Where the answer is large, and the cost of checking its rows would show."""
    shutil.rmtree(folder / "small", ignore_errors=True)
    array, probes = codes(20_000), codes(1000, seed=2)
    with Gallery.create(folder / "small", n_bits=N_BITS) as gallery:
        gallery.add(array)
        for name, size in (("within", N_BITS // 2), ("nearest", 5000)):
            ours = partial(getattr(gallery, name), probes, size)
            plain = partial(getattr(bitface, name), probes, array, size)
            times, peaks = best_of(3, ours, plain), (peak_bytes(ours), peak_bytes(plain))
            row(
                f"`{name}` with {ours()[-1].size:,} matches",
                f"{times[0]:.2f} s, {times[0] / times[1]:.2f} of the time on an array, "
                f"and {peaks[0] / peaks[1]:.2f} of the memory",
            )


def singles(folder, _size):
    with Gallery.open(folder / "gallery") as gallery:
        for number, template in enumerate(codes(10_000, seed=3)):
            gallery.add(template, number)


def one_probe(folder, size):
    probe = codes(1, seed=2)
    with Gallery.open(folder / "gallery") as gallery:
        distances, _ = gallery.nearest(probe)
        parts = np.array_split(codes(size).words.ravel(), thread_count(None))
        ours, identifying, reading = best_of(
            15,
            lambda: gallery.nearest(probe),
            lambda: gallery.identify(probe, threshold=0),
            lambda: parallel_map(np.bitwise_or.reduce, parts),
        )
        after_add = min(
            seconds(lambda: gallery.nearest(probe)) for _ in map(gallery.add, codes(5, seed=4))
        )
    # In a process of its own: its idle threads spin, and would slow whatever ran next.
    command = [sys.executable, "-m", __spec__.name, folder, "faiss", "--size", str(size)]
    peer, *found = map(float, subprocess.check_output(command).split())
    assert found == distances[0].tolist()
    row(
        "Top 10 for one probe",
        f"{1e3 * ours:.1f} ms, {peer / ours:.1f}× FAISS ({1e3 * peer:.1f} ms)",
    )
    row("Only reading that many bytes, on every core", f"{1e3 * reading:.1f} ms")
    row("Top 10 for one probe, first after a change", f"{1e3 * after_add:.1f} ms")
    row("Identify one template", f"{1e3 * identifying:.1f} ms")


def faiss(folder, _size):
    from faiss import IndexBinaryFlat

    index, probe = IndexBinaryFlat(N_BITS), codes(1, seed=2).words.view(np.uint8)
    with Gallery.open(folder / "gallery") as gallery:
        index.add(gallery.templates(gallery.ids()[:-5]).words.view(np.uint8))
    print(*best_of(15, lambda: index.search(probe, 10)), *index.search(probe, 10)[0][0])


def small(folder, _size):
    """Where the fixed costs show."""
    for size in (10, 1000, 100_000):
        shutil.rmtree(folder / "small", ignore_errors=True)
        array, probe = codes(size), codes(1, seed=2)
        with Gallery.create(folder / "small", n_bits=N_BITS) as gallery:
            gallery.add(array, range(size))
            calls = {
                "open": partial(Gallery.open, gallery.path),
                "identify": partial(gallery.identify, probe, threshold=0),
                "verify": partial(gallery.verify, probe, 3, threshold=0),
                "top 10": partial(gallery.nearest, probe),
                "top 10 on an array": partial(bitface.nearest, probe, array),
            }
            times = (f"{name} {1e3 * best_of(20, call)[0]:.2f}" for name, call in calls.items())
            row(f"{size:,} templates, one probe", ", ".join(times) + " ms")


def check(folder, _size):
    with Gallery.open(folder / "gallery") as gallery:
        gallery.nearest(codes(256))
        peak = peak_bytes(lambda: gallery.nearest(codes(256)))
        row("Memory that a search allocates", f"{peak / 1e6:.0f} MB")
        row("Check everything", f"{seconds(gallery.check):.1f} s")
    size = sum(file.stat().st_size for file in (folder / "gallery").iterdir())
    row("On disk", f"{size / 1e6:,.0f} MB")


def compact(folder, size):
    """With half of the templates removed, beside a copy of the rest into a new gallery."""
    for count in (size // 10_000, size // 100, size // 10):
        for name in ("small", "copy"):
            shutil.rmtree(folder / name, ignore_errors=True)
        with Gallery.create(folder / "small", n_bits=N_BITS) as gallery:
            ids = gallery.add(codes(count), [f"Person {number}" for number in range(count)])
            gallery.remove(ids=ids[::2])
            moving = min(seconds(partial(gallery.relabel, id_, "Ann")) for id_ in ids[1:10:2])
            with Gallery.create(folder / "copy", n_bits=N_BITS) as new:
                copying, compacting = seconds(partial(copy, gallery, new)), seconds(gallery.compact)
            row(
                f"Compact {count:,}",
                f"{1e3 * compacting:,.0f} ms, {copying / compacting:.1f} times as fast as a copy. "
                f"Relabel one: {1e3 * moving:.1f} ms",
            )


def copy(gallery, new):
    new.add(gallery.templates(gallery.ids()), gallery.labels(gallery.ids()))


def main():
    order = [unlabelled, labelled, search, changes, singles, search, one_probe, check, small]
    order += [many_matches, compact]
    stages = {stage.__name__: stage for stage in [*order, faiss]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("stages", nargs="*", help=", ".join(stages))
    parser.add_argument("--size", type=int, default=10_000_000)
    arguments = parser.parse_args()
    if arguments.stages != ["faiss"]:
        header("What", "Result")
    for stage in [stages[name] for name in arguments.stages] or order:
        stage(arguments.folder, arguments.size)


if __name__ == "__main__":
    main()
