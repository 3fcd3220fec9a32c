"""What this machine allows: the batch kernel's arithmetic, and one pass through memory."""

import llvmlite.binding
import numba
import numpy as np

from benchmarks.timing import best_time
from bitface._runtime.parallel import parallel_map, thread_count
from bitface.matching import driver
from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import HAS_AVX2, VECTOR_BYTES

CHAINS = 14
# Bit comparisons for each vector instruction of the inner loop. AVX-512: a plane of 512 takes two
# instructions, and a probe adds 3/8 of the planes. AVX2: 64 instructions do 28 lookups of 256.
COMPARISONS = {driver.Avx512Kernel: 512 / 2 / (3 / 8), driver.Avx2Kernel: 28 * 256 / 64}


@simd.emitted
def _add_vectors(rounds):
    llvmlite.binding.initialize_native_asmparser()
    chains = [simd.Variable(simd.zeros(simd.U8, VECTOR_BYTES)) for _ in range(CHAINS)]
    for number, chain in enumerate(chains):
        chain.value += rounds + number
    with simd.loop(0, rounds):
        for chain in chains * 4:
            chain.value = simd.assembly("vpaddb $0, $0, $0", "=x,0", chain.value)
    return sum(chain.value for chain in chains).reduce("add")


@numba.njit(nogil=True)
def _run(rounds):
    return _add_vectors(rounds)


def comparisons_a_second():
    """From the measured rate of vector additions on all cores. None without AVX2."""
    if not HAS_AVX2:
        return None
    threads, rounds = thread_count(None), 10**7
    _run(1)  # Compiles.
    seconds = best_time(lambda: parallel_map(_run, [rounds] * threads), seconds=0.5)
    instructions = threads * rounds * 4 * CHAINS / seconds
    return instructions * COMPARISONS[driver.choose_kernel(1000, 100_000, 512)]


@numba.njit(nogil=True)
def _read(words):
    """As four runs at once, which a core reads faster than one."""
    runs, seen = words[: len(words) // 4 * 4].reshape(4, -1), 0
    for index in range(runs.shape[1]):
        seen ^= runs[0, index] ^ runs[1, index] ^ runs[2, index] ^ runs[3, index]
    return seen


def seconds_to_read(codes):
    parts = np.array_split(codes.view(np.int64).ravel(), thread_count(None))
    _read(parts[0])  # Compiles.
    return best_time(lambda: parallel_map(_read, parts), seconds=0.5)
