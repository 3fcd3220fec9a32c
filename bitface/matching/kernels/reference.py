"""The plain loop. Every tile kernel must give exactly these counts, and the tests check it."""

import numba
import numpy as np
from numpy.typing import NDArray

from bitface.matching.kernels.simd import Value, emitted
from bitface.templates.packing import Words


@emitted
def popcount(word: Value) -> Value:
    return word.popcount()


@numba.njit
def count_bits(
    probes: Words, probe_masks: Words, gallery: Words, gallery_masks: Words
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For each pair: the bits that differ among those valid in both, and the bits valid in both."""
    differing = np.zeros((len(probes), len(gallery)), np.int32)
    valid = np.zeros_like(differing)
    for probe in range(len(probes)):
        for row in range(len(gallery)):
            for word in range(probes.shape[1]):
                both = probe_masks[probe, word] & gallery_masks[row, word]
                differing[probe, row] += popcount((probes[probe, word] ^ gallery[row, word]) & both)
                valid[probe, row] += popcount(both)
    return differing, valid
