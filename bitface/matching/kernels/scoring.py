"""Turns a kernel's sums into a row of scores, unless none of them can be within a probe's bound.

Scores are int32. A fraction is the bit pattern of its float32, which sorts the same way.
"""

from bitface.matching.kernels import simd
from bitface.matching.kernels.simd import F32, I32, I64, U16, Memory, Value, Variable
from bitface.matching.kernels.tiles import Operands, TileKernel

NO_BOUND = 2**31 - 1
FRACTION_ONE = 0x3F800000


def score_row(
    kernel: TileKernel, operands: Operands, probe: Value, bound: Value, scores: Memory
) -> Value:
    """Write the probe's scores for the tile and return true, or return false if none is wanted."""
    wanted, simple = Variable(simd.constant(1) > 0), kernel.n_segments.equals(1)
    masked = operands.n_views > 1
    with simd.when(simple & (bound < NO_BOUND)):
        limit = (bound - kernel.offset(0, probe).load(I64)).minimum(0xFFFF)
        wanted.value = (limit >= 0) & kernel.reaches(probe, limit)
    simple &= operands.fractional.equals(0)
    with simd.when(wanted.value), simd.loop(0, kernel.n_segments) as segment:
        distances = kernel.read_sums(segment, probe) + kernel.offset(segment, probe).load(I64)
        with simd.when(simple):
            scores.store(distances.to(I32))
        with simd.when(~simple & ~masked):
            _distances(kernel, segment, 0).store(distances)
        with simd.when(masked):  # Twice the differing bits, or twice the valid ones: see `slabs`.
            weights = kernel.mask_weights(segment).load(U16, kernel.TILE)
            _distances(kernel, segment, 0).store(weights - distances)
    with simd.when(~simple):
        with simd.when(masked & kernel.n_segments.equals(2) & (bound < FRACTION_ONE)):
            wanted.value = _fraction_reaches(kernel, bound)
        with simd.when(wanted.value):
            _write_scores(kernel, operands, scores)
    return wanted.value


def _distances(kernel: TileKernel, segment: Value | int, lane: Value | int) -> Memory:
    return kernel.region("distances") + (2 * kernel.TILE * segment + 2 * lane)


def _fraction_reaches(kernel: TileKernel, bound: Value) -> Value:
    """Whether differing <= bound × valid for any code, in 16 bits and erring towards yes."""
    lanes = simd.VECTOR_BYTES // 2
    fraction = bound.maximum(0).to(I32).repeated(1).view(F32)
    scale = ((fraction * 65536.0).to(I32) + 1).minimum(0xFFFF).take([0] * lanes).to(U16)
    found = Variable(simd.zeros(U16, lanes) > 0)
    for lane in range(0, kernel.TILE, lanes):
        differing, valid = (_distances(kernel, s, lane).load(U16, lanes) for s in (0, 1))
        found.value |= differing <= (valid.to(I32) * scale.to(I32) >> 16).to(U16)
    return found.value.any()


def _write_scores(kernel: TileKernel, operands: Operands, scores: Memory) -> None:
    lanes, masked = simd.VECTOR_BYTES, operands.n_views > 1

    def total(first_segment: int, lane: Value) -> Value:
        distance = Variable(_distances(kernel, first_segment, lane).load(U16, lanes).to(I32))
        step = masked.where(2, 1)
        with simd.loop(first_segment + step, kernel.n_segments, step) as segment:
            distance.value += _distances(kernel, segment, lane).load(U16, lanes).to(I32)
        return distance.value

    with simd.loop(0, kernel.TILE, lanes) as lane:
        score = Variable(total(0, lane))
        valid = Variable(score.value.like(operands.n_bits))
        with simd.when(masked):
            score.value, valid.value = score.value >> 1, total(1, lane) >> 1
        with simd.when(operands.fractional > 0):
            fraction = score.value.to(F32) / valid.value.to(F32)
            score.value = (valid.value >= operands.min_overlap).where(fraction, 1.0).view(I32)
        (scores + 4 * lane).store(score.value)
