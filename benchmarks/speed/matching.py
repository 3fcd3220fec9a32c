"""Prints the tables of docs/speed.md: `python -m benchmarks.speed.matching [TABLE]...`

Each contender runs in a process of its own, since idle OpenMP threads spin and slow what follows.
They take turns, the best time counts, and their distances must be equal.
"""

import contextlib
import functools
import hashlib
import multiprocessing
import sys
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor

import numpy as np

import bitface
from benchmarks import peers
from benchmarks.speed import limit

ROUNDS = 3
ROUND_SECONDS = 0.15
SLOW_SECONDS = 2  # A contender this slow runs once.

codes = functools.lru_cache(1)(peers.make_codes)


def best_time(call):
    """The best of as many calls as fit in a round, and the last result."""
    times = []
    while sum(times) < ROUND_SECONDS:
        result = None  # The last matrix must not still hold its memory.
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
    return min(times), result


def run_contender(task, name, shape, arguments):
    seconds, distances = best_time(peers.CONTENDERS[task][name](*codes(*shape), *arguments))
    distances = np.sort(distances) if task == "within" else distances
    return seconds, hashlib.sha1(np.ascontiguousarray(distances, np.int32)).digest()


def race(task, shape, *arguments, only=None):
    """Each contender's best seconds."""
    names, seconds, digests = only or list(peers.CONTENDERS[task]), {}, set()
    with contextlib.ExitStack() as stack:
        context = multiprocessing.get_context("spawn")
        processes = {name: stack.enter_context(ProcessPoolExecutor(1, context)) for name in names}
        for name in names:  # Imports and compiles.
            processes[name].submit(run_contender, task, name, (100, 1000, 64), arguments).result()
        for name in names * ROUNDS:
            if name == "bitface" or seconds.get(name, 0) < SLOW_SECONDS:
                took, digest = (
                    processes[name].submit(run_contender, task, name, shape, arguments).result()
                )
                seconds[name] = min(took, seconds.get(name, took))
                digests.add(digest)
                time.sleep(0.05)
    if len(digests) > 1:
        sys.exit(f"The contenders' distances differ for {task} {shape}.")
    return seconds


def header(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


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
        seconds = np.min([[best_time(call)[0] for call in calls] for _ in range(ROUNDS)], axis=0)
        row(f"{n_bits:,}", *(f"{ratio:.1f}" for ratio in seconds[::2] / seconds[1::2]))


def scaling():
    header("Call, 512 bits", "Seconds", "Working memory, MB")

    def measure(title, call):
        seconds = min(best_time(call)[0] for _ in range(ROUNDS))
        tracemalloc.start()
        result = call()
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        del result
        row(title, f"{seconds:.3f}", f"{(peak - kept) / 1e6:.1f}")

    for n_gallery in (1_000_000, 10_000_000):
        pair = codes(1000, n_gallery, 512)
        measure(f"`nearest`, 1,000 × {n_gallery:,}", functools.partial(bitface.nearest, *pair))
    measure(
        "`hamming`, 1,000 × 50,000", functools.partial(bitface.hamming, *codes(1000, 50_000, 512))
    )


DUEL = ["bitface", "FAISS"]
TABLES = {t.__name__: t for t in (top10, searches, few_probes, matrices, small, masks, scaling)}

if __name__ == "__main__":
    for table in sys.argv[1:] or TABLES:
        print(f"\n{table}, {peers.THREADS} threads\n")
        TABLES[table]()
