"""`hamming` and `nearest` must keep two thirds of their lead over the plain popcount loop."""

import functools
import time

import llvmlite.binding
import numba
import numpy as np
import pytest

import bitface
from benchmarks import peers, timing

N_PROBES = 1000
PLAIN_BLOCK = 10_000  # Gallery codes for each call of the plain loop.
SHAPES = {"hamming": (10_000, 2560), "nearest": (100_000, 1024)}  # Gallery codes, and bits.
THREADS = min(2, peers.THREADS)

# The leads by processor and by the vectors compiled for. docs/results/speed.md gives their sources.
LEADS = {
    ("znver3", "AVX2"): {"hamming": 3.7, "nearest": 4.0},
    ("znver5", "AVX2"): {"hamming": 3.7, "nearest": 3.8},
    ("znver5", "AVX-512"): {"hamming": 4.2, "nearest": 5.8},
}
UNTIMED_LEAD = 1  # Leads do not carry over between processors, so assume only a tie.
SHARE_TO_KEEP = 2 / 3
RETRY_SECONDS = 15

each_function = pytest.mark.parametrize("function", SHAPES)


def processor():
    """Asked of Numba: a fault in bitface's own detection must not lower the floor."""
    _, _, features = numba.core.registry.cpu_target.target_context.codegen().magic_tuple()
    vectors = "AVX-512" if "+avx512bw" in features else "AVX2" if "+avx2" in features else "other"
    return llvmlite.binding.get_host_cpu_name(), vectors


@functools.cache
def contenders(function):
    """Both compare every pair. The plain loop is not charged for choosing the nearest."""
    probes, gallery = peers.make_codes(N_PROBES, *SHAPES[function])
    blocks = np.split(gallery, len(gallery) // PLAIN_BLOCK)
    # Reused, since the time to clear new pages varies with the system and not with the kernel.
    out = np.empty((N_PROBES, PLAIN_BLOCK), np.int32)

    def plain_loop():
        numba.set_num_threads(THREADS)
        for block in blocks:
            peers.plain_loop(probes, block, out)

    options = {"threads": THREADS} | ({"out": out} if function == "hamming" else {"k": 10})
    ours = functools.partial(getattr(bitface, function), probes, gallery, **options)
    return {"bitface": ours, "plain loop": plain_loop}


def show(benchmark, function, contender):
    """Time one row of pytest-benchmark's table, and return the call's result."""
    n_gallery, n_bits = SHAPES[function]
    benchmark.group = f"{function}, {N_PROBES:,} × {n_gallery:,}, {n_bits:,} bits"
    time.sleep(timing.SPIN_SECONDS)
    return benchmark.pedantic(contenders(function)[contender], rounds=5, warmup_rounds=1)


def measure_lead(jobs, floor):
    """Noise only adds time, so each retry brings the best times closer to the true ones."""
    best, deadline = timing.race(jobs), time.monotonic() + RETRY_SECONDS
    while (lead := best["plain loop"] / best["bitface"]) < floor and time.monotonic() < deadline:
        best = {name: min(best[name], took) for name, took in timing.race(jobs, 1).items()}
    return lead


@each_function
def test_plain_loop(benchmark, function):
    """The row that bitface's is read against."""
    show(benchmark, function, "plain loop")
    probes, gallery = peers.make_codes(3, 100, SHAPES[function][1])
    expected = np.bitwise_count(probes[:, None] ^ gallery).sum(axis=2)
    assert np.array_equal(peers.plain_loop_matrix(probes, gallery)(), expected)


@each_function
def test_bitface_keeps_its_lead(benchmark, capsys, function):
    jobs = contenders(function)
    result = show(benchmark, function, "bitface")
    probes, gallery = jobs["bitface"].args
    distances = np.bitwise_count(probes[-1] ^ gallery).sum(axis=1)
    if function == "hamming":
        assert np.array_equal(result[-1], distances)
    else:
        assert np.array_equal(result[0][-1], np.sort(distances)[:10])

    kind = processor()
    floor = SHARE_TO_KEEP * (LEADS[kind][function] if kind in LEADS else UNTIMED_LEAD)
    lead = measure_lead(jobs, floor)
    benchmark.extra_info.update(lead=lead, floor=floor)
    where = " with ".join(kind) + ("" if kind in LEADS else ", which has not been timed")
    verdict = f"{function} is {lead:.2f}× the plain loop. The floor is {floor:.2f}× on {where}."
    with capsys.disabled():
        print(f"\n{verdict}")
    assert lead >= floor, verdict
