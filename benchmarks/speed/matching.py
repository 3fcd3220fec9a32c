"""Prints the tables of docs/results/speed.md: `python -m benchmarks.speed.matching [TABLE]...`

Each contender runs in a process of its own, since idle OpenMP threads spin and slow what follows.
They take turns, the best time counts, and their distances must be equal.
"""

import contextlib
import functools
import hashlib
import importlib.util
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
    if task == "matrix" and name != "bitface":  # The peers have no narrow cells.
        arguments = ()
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


def milliseconds(*seconds):
    return [f"{1e3 * took:,.0f}" for took in seconds]


def templates(side, masked):
    """With masks, three quarters of the bits are valid."""
    mask = np.roll(side, 1, 0) | np.roll(side, 2, 0) if masked else None
    return bitface.Templates.from_packed(side, mask=mask)


def top10():
    """Also redraws docs/images/speed.svg."""
    from benchmarks.speed import chart  # Not in each contender's process.

    most, charted = limit.comparisons_a_second(), {}
    header("Bits", "Gallery", *peers.CONTENDERS["nearest"], "Ratio", "Share of the limit")
    widths = [(bits, 100_000) for bits in (64, 128, 256, 512, 1024, 4096)]
    for n_bits, n_gallery in [*widths, (256, 1_000_000), (512, 1_000_000)]:
        shape = 1000, n_gallery, n_bits
        seconds = race("nearest", shape, 10)
        share = f"{np.prod(shape) / seconds['bitface'] / most:.0%}" if most else "unknown"
        row(f"{n_bits:,}", f"{n_gallery:,}", *rates(seconds, shape), share)
        if (n_bits, n_gallery) in widths:
            charted[n_bits] = {name: np.prod(shape) / took for name, took in seconds.items()}
    chart.draw(charted, "The top 10 for 1,000 probes in 100,000 codes")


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
    print(f"\nOnly reading the gallery: {1e3 * limit.seconds_to_read(codes(*shape)[1]):.1f} ms")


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


def one_probe():
    header("Call, 512 bits", "bitface, µs", "FAISS, µs")
    for task, *arguments in ("nearest", 10), ("matrix",):
        seconds = race(task, (1, 1000, 512), *arguments, only=DUEL)
        row(task, *(f"{1e6 * s:.1f}" for s in seconds.values()))


def filters():
    """`exclude=` keeps 1% of a million codes."""
    header("Probes", "Bits", "No filter, ms", "As booleans, ms", "As row numbers, ms")
    excluded = np.random.default_rng(0).random(1_000_000) > 0.01
    for n_probes, n_bits in (1, 64), (1, 512), (100, 512):
        search = functools.partial(bitface.nearest, *codes(n_probes, len(excluded), n_bits))
        forms = None, excluded, np.flatnonzero(excluded)
        jobs = {n: functools.partial(search, exclude=form) for n, form in enumerate(forms)}
        row(n_probes, n_bits, *(f"{1e3 * s:.2f}" for s in timing.race(jobs).values()))


def masks():
    header("Bits", "Matrix, masked ÷ unmasked", "Top 10, masked ÷ unmasked")
    for n_bits in (64, 256, 512, 2048, 16384):
        plain = codes(1000, min(100_000, 4 * 10**8 // n_bits), n_bits)
        masked = [templates(side, masked=True) for side in plain]
        calls = [
            functools.partial(bitface.fractional_hamming, masked[0], masked[1][:20_000]),
            functools.partial(bitface.hamming, plain[0], plain[1][:20_000]),
            functools.partial(bitface.nearest, *masked),
            functools.partial(bitface.nearest, *plain),
        ]
        seconds = np.array(list(timing.race(dict(enumerate(calls))).values()))
        row(f"{n_bits:,}", *(f"{ratio:.1f}" for ratio in seconds[::2] / seconds[1::2]))


def one_set():
    header("Call", "Bits", "Two sets, ms", "One set, ms", "Ratio")
    labels = np.arange(50_000) // 5
    for n_bits, masked in (256, False), (512, False), (1024, False), (512, True):
        first, second = (templates(side, masked) for side in codes(50_000, 50_000, n_bits))
        bound = 0.5 - 2.2 / (n_bits / (1 + masked)) ** 0.5
        calls = {
            "within": functools.partial(bitface.within, fraction=bound),
            "nearest": bitface.nearest,
            "evaluate_templates": lambda *sets: (
                bitface.evaluate_templates(
                    *sets, gallery_labels=labels, probe_labels=labels if sets[1:] else None
                ).summary
            ),
        }
        for name, call in calls.items():
            jobs = {2: functools.partial(call, first, second), 1: functools.partial(call, first)}
            two, one = timing.race(jobs).values()
            title = f"{n_bits:,}" + ", masked" * masked
            row(f"`{name}`", title, *milliseconds(two, one), f"**{two / one:.2f}×**")


def shifts():
    """Masked iris codes at ±15 columns, beside open-iris if it is installed."""
    rng = np.random.default_rng(0)
    bits, valid = (rng.integers(0, 10, (5000, 16, 256, 4), np.uint8) < ones for ones in (5, 8))
    gallery, turned = (
        bitface.pack(bits, valid),
        bitface.shifted(bits[-50:], valid[-50:], axis=1, by=15),
    )
    header("Call", "Shifted, ms", "31 times the probes, ms", "Time ratio", "Pairs a second")
    for function in bitface.nearest, bitface.fractional_hamming:
        sides = {"shifted": turned, "plain": turned.every_shift}
        ours, plain = timing.race(
            {name: functools.partial(function, side, gallery) for name, side in sides.items()}
        ).values()
        rate = len(turned) * len(gallery) / ours
        row(
            f"`{function.__name__}`",
            *milliseconds(ours, plain),
            f"{ours / plain:.2f}",
            f"{rate:,.0f}",
        )
    shifting = timing.best_time(lambda: bitface.shifted(bits[-50:], valid[-50:], axis=1, by=15))
    print(f"\n`shifted` itself: {1e3 * shifting:.1f} ms")
    if not importlib.util.find_spec("iris"):
        return print("open-iris is not installed.")
    match = peers.open_iris_matrix(bits[-4:], valid[-4:], bits[:50], valid[:50], by=15)
    if not np.array_equal(match(), bitface.fractional_hamming(turned[-4:], gallery[:50])):
        sys.exit("The distances differ from those of open-iris.")
    theirs = 200 / timing.race({"open-iris": match})["open-iris"]
    print(f"open-iris: equal distances, {theirs:,.0f} pairs a second: {rate / theirs:,.0f}×")


def narrow_matrices():
    header("Type", "Bits", "Gallery", *peers.CONTENDERS["matrix"], "Ratio")
    for dtype, n_bits, n_gallery in (
        ("uint16", 256, 10_000),
        ("uint16", 256, 50_000),
        ("uint8", 128, 50_000),
    ):
        shape = 1000, n_gallery, n_bits
        row(dtype, n_bits, f"{n_gallery:,}", *rates(race("matrix", shape, dtype), shape))


def large_k():
    header("k", "`nearest`, ms", "`hamming` and a stable `argsort`, ms", "Ratio")
    pair = codes(100, 400_000, 512)

    def by_sorting():
        return bitface.hamming(*pair).argsort(axis=1, kind="stable")

    sorting = timing.race({"sorting": by_sorting})["sorting"]
    for k in 1000, 10_000, 100_000, 400_000:
        ours = timing.race({k: functools.partial(bitface.nearest, *pair, k)})[k]
        row(f"{k:,}", *milliseconds(ours, sorting), f"**{sorting / ours:.1f}×**")
    if not np.array_equal(bitface.nearest(*pair, 400_000)[1], by_sorting()):
        sys.exit("The orders differ.")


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
    print_tables(
        top10,
        searches,
        few_probes,
        large_k,
        matrices,
        narrow_matrices,
        small,
        one_probe,
        filters,
        masks,
        one_set,
        shifts,
        scaling,
    )
