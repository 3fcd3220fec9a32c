"""Prints the tables of docs/speed.md: `python -m benchmarks.speed.matching [TABLE]...`

Each contender runs in a process of its own, since idle OpenMP threads spin and slow what follows.
They take turns, the best time counts, and their distances must be equal.
"""

import contextlib
import functools
import hashlib
import multiprocessing
import operator
import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np

import bitface
from benchmarks import peers, timing
from benchmarks.speed import limit
from benchmarks.tables import header, print_tables, row

DUEL = ["bitface", "FAISS"]

codes = functools.lru_cache(1)(peers.make_codes)


def contender(task, name, shape, arguments):
    return peers.CONTENDERS[task][name](*codes(*shape), *arguments)


def time_contender(*entry):
    return timing.best_time(contender(*entry))


def digest_distances(task, *entry):
    distances = contender(task, *entry)()
    distances = np.sort(distances) if task == "within" else distances
    return hashlib.sha1(np.ascontiguousarray(distances, np.int32)).digest()


def race(task, shape, *arguments, only=None):
    """Each contender's best seconds."""
    names = only or list(peers.CONTENDERS[task])
    with contextlib.ExitStack() as stack:
        context = multiprocessing.get_context("spawn")
        processes = {name: stack.enter_context(ProcessPoolExecutor(1, context)) for name in names}

        def ask(function, name):
            return processes[name].submit(function, task, name, shape, arguments).result()

        if len({ask(digest_distances, name) for name in names}) > 1:
            sys.exit(f"The contenders' distances differ for {task} {shape}.")
        jobs = {name: functools.partial(ask, time_contender, name) for name in names}
        return timing.race(jobs, measure=operator.call)


def rates(seconds, shape):
    """Billions of bit comparisons a second for each, then bitface's ratio to the fastest peer."""
    comparisons = np.prod(shape[:3], dtype=float)
    fastest_peer = min(took for name, took in seconds.items() if name != "bitface")
    cells = [f"{comparisons / took / 1e9:,.0f}" for took in seconds.values()]
    return *cells, f"**{fastest_peer / seconds['bitface']:.1f}×**"


def top10():
    most = limit.comparisons_a_second()
    header("Bits", "Gallery", *peers.CONTENDERS["nearest"], "Ratio", "Share of the limit")
    widths = [(bits, 100_000) for bits in (64, 128, 256, 512, 1024, 4096)]
    for n_bits, n_gallery in [*widths, (256, 1_000_000), (512, 1_000_000)]:
        shape = 1000, n_gallery, n_bits
        seconds = race("nearest", shape, 10)
        share = f"{np.prod(shape) / seconds['bitface'] / most:.0%}" if most else "unknown"
        row(f"{n_bits:,}", f"{n_gallery:,}", *rates(seconds, shape), share)


def searches():
    header("Search", "Bits", "bitface", "FAISS", "Ratio")
    for n_bits in (64, 128, 512):
        shape, radius = (1000, 100_000, n_bits), int(n_bits / 2 - 1.6 * n_bits**0.5)
        for k in (1, 100):
            row(f"Top {k}", n_bits, *rates(race("nearest", shape, k, only=DUEL), shape))
        row(f"Radius {radius}", n_bits, *rates(race("within", shape, radius), shape))
    for kind in ("clustered", "far to near"):
        shape = 777, 123_457, 384, kind
        row(f"Top 10, {kind}", 384, *rates(race("nearest", shape, 10, only=DUEL), shape))


def few_probes():
    header("Probes", "bitface, ms", "FAISS, ms", "Ratio")
    for n_probes in (1, 2, 3, 4, 5, 8, 16, 32):
        shape = n_probes, 2_000_000, 512
        seconds = race("nearest", shape, 10, only=DUEL)
        row(n_probes, *(f"{1e3 * s:.1f}" for s in seconds.values()), rates(seconds, shape)[-1])


def matrices():
    header("Bits", "Gallery", *peers.CONTENDERS["matrix"], "Ratio")
    for n_bits in (256, 512, 1024, 2560, 16384):
        for n_gallery in (10_000, 50_000):
            shape = 1000, n_gallery, n_bits
            row(f"{n_bits:,}", f"{n_gallery:,}", *rates(race("matrix", shape), shape))


def small():
    header("Matrix", "Bits", "bitface, µs", "FAISS, µs")
    for side in (100, 300, 1000):
        for n_bits in (64, 512, 2560):
            seconds = race("matrix", (side, side, n_bits), only=DUEL)
            row(
                f"{side:,} × {side:,}",
                f"{n_bits:,}",
                *(f"{1e6 * s:,.0f}" for s in seconds.values()),
            )


def masks():
    header("Bits", "Matrix, masked ÷ unmasked", "Top 10, masked ÷ unmasked")
    for n_bits in (64, 256, 512, 2048, 16384):
        plain = codes(1000, min(100_000, 4 * 10**8 // n_bits), n_bits)
        # Three quarters of the bits are valid.
        masked = [
            bitface.Templates.from_packed(side, mask=np.roll(side, 1, 0) | np.roll(side, 2, 0))
            for side in plain
        ]
        calls = [
            functools.partial(bitface.fractional_hamming, masked[0], masked[1][:20_000]),
            functools.partial(bitface.hamming, plain[0], plain[1][:20_000]),
            functools.partial(bitface.nearest, *masked),
            functools.partial(bitface.nearest, *plain),
        ]
        seconds = np.array(list(timing.race(dict(enumerate(calls))).values()))
        row(f"{n_bits:,}", *(f"{ratio:.1f}" for ratio in seconds[::2] / seconds[1::2]))


def scaling():
    header("Call, 512 bits", "Seconds", "Working memory, MB")

    def measure(title, call):
        seconds = timing.race({title: call})[title]
        row(title, f"{seconds:.3f}", f"{timing.working_memory(call) / 1e6:.1f}")

    for n_gallery in (1_000_000, 10_000_000):
        pair = codes(1000, n_gallery, 512)
        measure(f"`nearest`, 1,000 × {n_gallery:,}", functools.partial(bitface.nearest, *pair))
    measure(
        "`hamming`, 1,000 × 50,000", functools.partial(bitface.hamming, *codes(1000, 50_000, 512))
    )


if __name__ == "__main__":
    print(f"{peers.THREADS} threads")
    print_tables(top10, searches, few_probes, matrices, small, masks, scaling)
