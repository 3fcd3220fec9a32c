"""The patterns as a histogram sequence (LGBPHS): a histogram for each region and filter."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces import Faces
from bitface.systems.lgbp.maps import FLAT_FACE, ORIENTATIONS, SIDE, WAVELENGTHS, Levels, gabor_maps
from bitface.systems.lgbp.whitening import Regions, Valid
from bitface.systems.vectors import checked_vectors

NEIGHBOURS = ((0, 1), (1, 0), (0, -1), (-1, 0))
BINS = 2 ** len(NEIGHBOURS)
REGION_SIDE = 6
REGIONS_ACROSS = SIDE // REGION_SIDE
REGIONS = REGIONS_ACROSS**2
FILTERS = len(WAVELENGTHS) * ORIENTATIONS
HISTOGRAMS = REGIONS * FILTERS
WIDTH = HISTOGRAMS * BINS
# The share of a region that must be visible for its histogram to count. A smaller part differs from
# the whole in the same way in every face, so two strangers with one face mask would look alike.
LEAST_VISIBLE = 0.6
LEAST_OVERLAP = 0.25
# The three lowest rows of regions, where the mouth moves, count for a quarter.
WEIGHTS = np.repeat(np.array([4] * 5 + [1] * 3, np.float32), REGIONS_ACROSS * FILTERS)


def features(faces: Faces, usual: Levels = FLAT_FACE) -> tuple[Regions, Valid]:
    """For each region and filter, each pattern's share of the visible pixels."""
    maps = gabor_maps(faces, stride=1, least_visible=0.9, usual=usual)
    patterns = np.zeros(maps.magnitudes.shape, np.uint8)
    for beside in maps.neighbours(NEIGHBOURS):
        patterns += patterns + (beside > maps.magnitudes)
    if maps.valid is not None:
        patterns[~maps.valid] = BINS  # Hidden pixels go into an extra bin, which is dropped.
    band = np.arange(SIDE) // REGION_SIDE
    region = band[:, None] * REGIONS_ACROSS + band
    first_bins = ((region * FILTERS + np.arange(FILTERS)[:, None, None]) * (BINS + 1)).ravel()
    length = HISTOGRAMS * (BINS + 1)
    tallies = np.stack([np.bincount(first_bins + p.ravel(), minlength=length) for p in patterns])
    counts: np.ndarray = tallies.reshape(len(faces), -1, BINS + 1).astype(np.float32)
    visible = REGION_SIDE**2 - counts[..., BINS:]
    shares: Regions = (counts[..., :BINS] / np.maximum(visible, 1)).reshape(len(faces), REGIONS, -1)
    if maps.valid is None:
        return shares, None
    enough = visible.reshape(len(faces), REGIONS, -1) >= LEAST_VISIBLE * REGION_SIDE**2
    return shares, enough.repeat(BINS, axis=2)


def codes(values: Regions, valid: Valid) -> NDArray[np.float32]:
    """Each histogram with its weight as its squared length, or 0 if it is hidden."""
    histograms = values.reshape(len(values), -1, BINS)
    lengths = np.sqrt(np.vecdot(histograms, histograms) / WEIGHTS)[..., None]
    scaled = (histograms / np.maximum(lengths, 1e-9)).reshape(values.shape)
    return (scaled if valid is None else scaled * valid).reshape(len(values), -1)


def distances(probes: Any, gallery: Any) -> NDArray[np.float32]:
    """1 − the mean cosine of the histograms visible in both, drawn towards 1 if those are few."""
    (probes, own_weights), (gallery, other_weights) = _with_weights(probes), _with_weights(gallery)
    share = own_weights @ other_weights.T / WEIGHTS.sum()
    # The mean cosine times 2f / (1 + f), which keeps strangers' spread from growing as f falls.
    similarity = probes @ gallery.T / WEIGHTS.sum() * 2 / (1 + share)
    return np.where(share >= LEAST_OVERLAP, np.clip(1 - similarity, 0, 2), np.float32(2))


def _with_weights(codes: Any) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The checked codes, and the length of each histogram: its weight's root, or 0 if hidden."""
    rows = checked_vectors(codes).astype(np.float32, copy=False)
    if rows.shape[1] != WIDTH:
        raise InputError(f"Histogram codes are (n, {WIDTH}) floats, as this system's encode gives.")
    histograms = rows.reshape(len(rows), HISTOGRAMS, BINS)
    return rows, np.rint(np.sqrt(np.vecdot(histograms, histograms)))
