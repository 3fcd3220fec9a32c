"""Exact Hamming matching, in plain NumPy."""

from dataclasses import dataclass

import numpy as np

from bitface.templates import Templates, pack


def _pair(probes, gallery):
    def wrap(x):
        if isinstance(x, Templates):
            return x
        return pack(x) if x.dtype == bool else Templates.from_packed(x)

    p, g = wrap(probes), wrap(gallery)
    p.check_comparable(g)
    return p, g, p.mask is not None or g.mask is not None


def _counts(p, g, masked):
    differing = np.empty((len(p), len(g)), np.int32)
    valid = np.full_like(differing, p.n_bits)
    p_mask, g_mask = p._mask_words(), g._mask_words()
    for i in range(len(p)):
        x = p.words[i] ^ g.words
        if masked:
            both = p_mask[i] & g_mask
            x &= both
            valid[i] = np.bitwise_count(both).sum(1)
        differing[i] = np.bitwise_count(x).sum(1)
    return differing, valid


def hamming(probes, gallery, out=None, *, threads=None):
    return _counts(*_pair(probes, gallery))[0]


def fractional_hamming(probes, gallery, *, min_overlap=None, threads=None):
    p, g, masked = _pair(probes, gallery)
    differing, valid = _counts(p, g, masked)
    least = -(-p.n_bits // 4) if min_overlap is None else max(min_overlap, 1)
    return np.where(valid >= least, differing / np.maximum(valid, 1), 1).astype(np.float32)


def _scores(probes, gallery, min_overlap=None):
    p, g, masked = _pair(probes, gallery)
    return fractional_hamming(p, g, min_overlap=min_overlap) if masked else hamming(p, g)


def paired_distances(first, second, *, min_overlap=None, threads=None):
    a, b, _ = _pair(first, second)
    return np.array([_scores(x, y, min_overlap)[0, 0] for x, y in zip(a, b, strict=True)])


def _kept(n, exclude):
    kept = np.ones(n, bool)
    if exclude is not None and len(exclude):
        kept[exclude] = False
    return np.flatnonzero(kept)


def nearest(probes, gallery, k=10, *, exclude=None, min_overlap=None, threads=None):
    scores = _scores(probes, gallery, min_overlap)
    rows = _kept(scores.shape[1], exclude)
    order = rows[np.argsort(scores[:, rows], axis=1, kind="stable")[:, :k]]
    return np.take_along_axis(scores, order, 1), order


def within(
    probes, gallery, radius=None, *, fraction=None, exclude=None, min_overlap=None, threads=None
):
    distances, indices = nearest(probes, gallery, 2**62, exclude=exclude, min_overlap=min_overlap)
    if radius is None and distances.dtype == np.int32:
        distances = (distances / _pair(probes, gallery)[0].n_bits).astype(np.float32)
    inside = distances <= (np.float32(fraction) if radius is None else radius)
    return np.r_[0, inside.sum(1).cumsum()], distances[inside], indices[inside]


def merge_nearest(parts, k):
    distances, indices = (np.concatenate(side, axis=1) for side in zip(*parts, strict=True))
    order = np.lexsort((indices, distances))[:, :k]
    return np.take_along_axis(distances, order, 1), np.take_along_axis(indices, order, 1)


@dataclass(frozen=True)
class Tally:
    scores: np.ndarray
    genuine_counts: np.ndarray
    impostor_counts: np.ndarray
    genuine_sums: np.ndarray
    impostor_sums: np.ndarray
    best_mate: np.ndarray
    best_mate_index: np.ndarray
    best_non_mate: np.ndarray
    best_non_mate_index: np.ndarray
    rank: np.ndarray


def tally(
    probes,
    gallery,
    probe_ids,
    gallery_ids,
    *,
    same_set=False,
    min_overlap=None,
    threads=None,
    client=None,
):
    s = _scores(probes, gallery, min_overlap).astype(np.float64)
    gallery_ids = np.asarray(gallery_ids)
    mated = np.asarray(probe_ids)[:, None] == gallery_ids
    used = ~np.eye(*s.shape, dtype=bool) if same_set else np.ones(s.shape, bool)
    sides = mated & used, ~mated & used
    scores = np.unique(s[used])
    counts = [np.bincount(np.searchsorted(scores, s[m]), minlength=len(scores)) for m in sides]
    sums = [np.stack([(m * s**n).sum(1) for n in range(3)], 1) for m in sides]
    best = []
    for m in sides:
        kept = np.where(m, s, np.inf)
        best += [kept.min(1), np.where(m.any(1), kept.argmin(1), -1)]
    ahead = [
        len(set(gallery_ids[m & (r <= b)])) for m, r, b in zip(sides[1], s, best[0], strict=True)
    ]
    return Tally(scores, *counts, *sums, *best, np.where(best[1] >= 0, np.add(ahead, 1), 0))
