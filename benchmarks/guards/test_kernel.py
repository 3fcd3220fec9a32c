"""The kernel beside its peers, for pytest-benchmark."""

import time
import timeit
import tracemalloc

import numpy as np
import pytest

import bitface
from benchmarks import peers

JOBS = {"matrix": ((1000, 10_000), ()), "nearest": ((1000, 100_000), (10,))}


@pytest.mark.parametrize("n_bits", [256, 2560])
@pytest.mark.parametrize(
    ("task", "name"), [(task, name) for task in JOBS for name in peers.CONTENDERS[task]]
)
def test_beside_the_peers(benchmark, task, name, n_bits):
    shape, arguments = JOBS[task]
    probes, gallery = peers.make_codes(*shape, n_bits)
    benchmark.group = f"{task}, {n_bits} bits"
    call = peers.CONTENDERS[task][name](probes, gallery, *arguments)
    time.sleep(0.2)  # The last contender's threads may still be spinning.
    distances = benchmark.pedantic(call, rounds=3, warmup_rounds=1)
    expected = np.bitwise_count(probes[-1] ^ gallery).sum(axis=1)
    assert np.array_equal(distances[-1], np.sort(expected)[:10] if arguments else expected)


@pytest.mark.parametrize("n_bits", [512, 2560, 16384])
def test_kernel_leads_the_plain_loop(n_bits):
    codes = peers.make_codes(1000, 10_000, n_bits)
    ours, plain = (
        min(timeit.repeat(contender(*codes), number=1, repeat=7))
        for contender in (peers.bitface_matrix, peers.plain_loop_matrix)
    )
    assert plain / ours >= 1.5


@pytest.mark.parametrize("n_bits", [512, 16384])
def test_working_memory(n_bits):
    codes = peers.make_codes(1000, 50_000, n_bits)
    bitface.hamming(*codes)
    tracemalloc.start()
    matrix = bitface.hamming(*codes, threads=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak - matrix.nbytes < 64e6


@pytest.mark.parametrize("shape", [(100, 2500), (100_000, 512), (1_000_000, 512)], ids=str)
@pytest.mark.parametrize(
    "pack", [bitface.pack, lambda bits: np.packbits(bits, 1)], ids=["bitface", "NumPy"]
)
def test_pack(benchmark, pack, shape):
    bits = np.random.default_rng(0).integers(0, 2, shape, bool)
    benchmark.group = f"pack {shape}"
    assert len(benchmark(pack, bits)) == len(bits)
