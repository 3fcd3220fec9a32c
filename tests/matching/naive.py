"""Slow, obvious references for every matching function."""

import numba
import numpy as np

import bitface
from bitface.matching.kernels.simd import emitted


@emitted
def popcount(word):
    return word.popcount()


@numba.njit
def count_bits(probes, probe_masks, gallery, gallery_masks):
    """The plain loop, whose counts every tile kernel must give."""
    differing = np.zeros((len(probes), len(gallery)), np.int32)
    valid = np.zeros_like(differing)
    for probe in range(len(probes)):
        for row in range(len(gallery)):
            for word in range(probes.shape[1]):
                both = probe_masks[probe, word] & gallery_masks[row, word]
                differing[probe, row] += popcount((probes[probe, word] ^ gallery[row, word]) & both)
                valid[probe, row] += popcount(both)
    return differing, valid


def random_templates(rng, n, n_bits, masked=False, kind="random"):
    """Random bits, a few clusters with many ties, or rows from all zeros to all ones."""
    if kind == "clustered":
        centres = np.random.default_rng(n_bits).random((3, n_bits)) < 0.5
        bits = centres[rng.integers(0, 3, n)] ^ (rng.random((n, n_bits)) < 1 / n_bits)
    else:
        bits = rng.random((n, n_bits)) < (np.linspace(0, 1, n)[:, None] if kind == "ramp" else 0.5)
    shown = rng.choice([0.0, 0.3, 0.7, 0.9, 1.0], (n, 1))
    return bitface.pack(bits, rng.random((n, n_bits)) < shown if masked else None)


def unpack(words, n_bits):
    return np.unpackbits(words.view(np.uint8), axis=1)[:, :n_bits].astype(bool)


def counts(probes, gallery):
    """Differing valid bits and valid bits, for each pair, from the plain loop."""
    sides = probes.words, probes.mask_words(), gallery.words, gallery.mask_words()
    return count_bits(*(words.copy() for words in sides))  # One compiled signature.


def unpacked_counts(probes, gallery):
    """The same, a boolean at a time."""
    sides = []
    for side in (probes, gallery):
        bits = unpack(side.words, side.n_bits)
        sides += bits, np.ones_like(bits) if side.mask is None else unpack(side.mask, side.n_bits)
    probe_bits, probe_masks, gallery_bits, gallery_masks = sides
    differing, valid = np.zeros((2, len(probes), len(gallery)), np.int32)
    for row, (bits, mask) in enumerate(zip(probe_bits, probe_masks, strict=True)):
        both = mask & gallery_masks
        differing[row], valid[row] = ((bits != gallery_bits) & both).sum(1), both.sum(1)
    return differing, valid


def hamming(probes, gallery):
    return counts(probes, gallery)[0]


def fractional_hamming(probes, gallery, min_overlap):
    differing, valid = counts(probes, gallery)
    return np.where(valid >= min_overlap, differing / np.maximum(valid, 1), 1).astype(np.float32)


def scores(probes, gallery, min_overlap):
    if probes.mask is None and gallery.mask is None:
        return hamming(probes, gallery)
    return fractional_hamming(probes, gallery, min_overlap)


def nearest(scores, k, exclude=()):
    rows = np.setdiff1d(np.arange(scores.shape[1]), exclude)
    order = rows[np.argsort(scores[:, rows], axis=1, kind="stable")[:, :k]]
    return np.take_along_axis(scores, order, 1), order


def within(scores, bound, exclude=()):
    distances, indices = nearest(scores, scores.shape[1], exclude)
    inside = distances <= scores.dtype.type(bound)
    return np.r_[0, inside.sum(1).cumsum()], distances[inside], indices[inside]


def nearest_one_set(scores, k, exclude=()):
    k = min(k, max(len(scores) - len(exclude) - 1, 0))
    return nearest(np.where(np.eye(len(scores)), scores.dtype.type(2**30), scores), k, exclude)


def best_over_shifts(score, bits, mask, axis, by):
    """The least of `score(probes)` over the shifts."""

    def rolled(values, shift):
        return None if values is None else np.roll(values, shift, axis + 1)

    shifts = range(-by, by + 1)
    return np.min([score(bitface.pack(rolled(bits, n), rolled(mask, n))) for n in shifts], axis=0)


def within_one_set(scores, bound, exclude=()):
    wanted = np.triu(np.ones(scores.shape, bool), 1)
    wanted[list(exclude)] = False
    return within(np.where(wanted, scores, scores.dtype.type(2**30)), bound, exclude)


def tally(scores, probe_ids, gallery_ids, same_set=False):
    """The fields of a Tally that have a row for each probe, and the two lists of scores."""
    scores = scores.astype(float)
    used = ~np.eye(*scores.shape, dtype=bool) if same_set else np.ones(scores.shape, bool)
    genuine = (probe_ids[:, None] == gallery_ids) & used
    impostor = ~genuine & used
    fields = {}
    for side, best, chosen in (("genuine", "mate", genuine), ("impostor", "non_mate", impostor)):
        fields[f"{side}_sums"] = np.stack([(chosen * scores**n).sum(1) for n in range(3)], 1)
        kept = np.where(chosen, scores, np.inf)
        fields[f"best_{best}"] = kept.min(1)
        fields[f"best_{best}_index"] = np.where(chosen.any(1), kept.argmin(1), -1)
    ahead = impostor & (scores <= fields["best_mate"][:, None])
    rivals = np.array([len(set(gallery_ids[row])) for row in ahead])
    fields["rank"] = np.where(genuine.any(1), rivals + 1, 0)
    return fields, scores[genuine], scores[impostor]
