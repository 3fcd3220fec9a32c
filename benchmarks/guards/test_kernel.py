"""Each kind of matching must keep two thirds of its lead over the plain popcount loop."""

import functools
import time

import numba
import numpy as np
import pytest

import bitface
from benchmarks import peers, timing

PLAIN_PROBES, PLAIN_PAIRS = 1000, 10**7  # The plain loop's time is scaled up from at most these.
THREADS = min(2, peers.THREADS)
SHARE_TO_KEEP = 2 / 3
RETRY_SECONDS = 15

# Probes, gallery codes and bits.
SHAPES = {
    "hamming": (1000, 10_000, 2560),
    "nearest": (1000, 100_000, 1024),
    "masks": (1000, 30_000, 1024),
    "within": (1000, 100_000, 1024),
    "small radius": (200_000, 200_000, 64),
    "one probe": (1, 100_000, 512),
}
# In the order of SHAPES. The first two are at or below what a Zen 5 gave, AVX2 with
# NUMBA_CPU_NAME=znver3 NUMBA_CPU_FEATURES=+avx2,+popcnt,+bmi,+bmi2.
LEADS = {
    "AVX-512": (4.2, 5.8, 2.2, 5.8, 1500, 1.2),
    "AVX2": (3.7, 3.6, 1.2, 3.8, 1000, 1.1),
    "other": (1, 1, 0.3, 1, 200, 0.7),  # Assumed. Masks are three times the work.
}


def instruction_set():
    """Asked of Numba: a fault in bitface's own detection must not lower the floor."""
    _, _, features = numba.core.registry.cpu_target.target_context.codegen().magic_tuple()
    return "AVX-512" if "+avx512bw" in features else "AVX2" if "+avx2" in features else "other"


def our_call(case, probes, gallery):
    """The call to time, and what picks the last probe's distances out of its answer."""
    call = functools.partial(bitface.nearest, probes, gallery, threads=min(THREADS, len(probes)))
    if case == "hamming":  # The time to clear a new matrix's pages is the system's, not ours.
        out = np.empty((len(probes), len(gallery)), np.int32)
        call = functools.partial(bitface.hamming, probes, gallery, out, threads=THREADS)
        return call, lambda matrix: np.sort(matrix[-1])
    if case == "masks":
        sides = (bitface.Templates.from_packed(side, mask=side | 255) for side in call.args)
        call = functools.partial(bitface.nearest, *sides, threads=THREADS)
        return call, lambda found: found[0][-1] * 8 * probes.shape[1]
    if case in ("within", "small radius"):
        radius = 440 if case == "within" else 3
        call = functools.partial(bitface.within, probes, gallery, radius, threads=THREADS)
        return call, lambda found: found[1][found[0][-2] :]
    return call, lambda found: found[0][-1]


def plain_call(probes, gallery):
    """It only writes distances: it has no masks, and is not charged for choosing among them."""
    sides = probes[:PLAIN_PROBES], gallery[: PLAIN_PAIRS // min(len(probes), PLAIN_PROBES)]
    out = np.empty(tuple(map(len, sides)), np.int32)
    numba.set_num_threads(min(THREADS, len(probes)))
    call = functools.partial(peers.plain_loop, *sides, out)
    assert np.array_equal(call()[0], np.bitwise_count(probes[0] ^ sides[1]).sum(axis=1))
    return call, len(probes) * len(gallery) / out.size


def measure_lead(jobs, scale, floor):
    """Noise only adds time, so each retry brings the best times closer to the true ones."""
    best, deadline = timing.race(jobs, 2), time.monotonic() + RETRY_SECONDS
    while (lead := scale * best["plain"] / best["ours"]) < floor and time.monotonic() < deadline:
        best = {name: min(best[name], took) for name, took in timing.race(jobs, 1).items()}
    return lead


@pytest.mark.parametrize("case", SHAPES)
def test_bitface_keeps_its_lead(benchmark, capsys, case):
    probes, gallery = peers.make_codes(*SHAPES[case])
    gallery[len(gallery) // 2] = probes[-1]
    (ours, last_row), (plain, scale) = our_call(case, probes, gallery), plain_call(probes, gallery)
    time.sleep(timing.SPIN_SECONDS)
    found = last_row(benchmark.pedantic(ours, rounds=5, warmup_rounds=1))
    distances = np.sort(np.bitwise_count(probes[-1] ^ gallery).sum(axis=1))
    assert len(found)
    assert np.array_equal(found, distances[: len(found)])

    floor = SHARE_TO_KEEP * dict(zip(SHAPES, LEADS[instruction_set()], strict=True))[case]
    lead = measure_lead({"ours": ours, "plain": plain}, scale, floor)
    benchmark.extra_info.update(lead=lead, floor=floor)
    verdict = (
        f"{case}: {lead:.2f}× the plain loop. The floor is {floor:.2f}× on {instruction_set()}."
    )
    with capsys.disabled():
        print(f"\n{verdict}")
    assert lead >= floor, verdict
