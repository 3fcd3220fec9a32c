"""The patterns as a histogram sequence (LGBPHS): a histogram for each region and filter."""

import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces
from bitface.systems.lgbp.maps import SIDE, gabor_maps
from bitface.systems.lgbp.whitening import Regions, Valid

NEIGHBOURS = ((0, 1), (1, 0), (0, -1), (-1, 0))
BINS = 2 ** len(NEIGHBOURS)
REGION_SIDE = 6
REGIONS_ACROSS = SIDE // REGION_SIDE
REGIONS = REGIONS_ACROSS**2
# Of a region, for its histogram to count. A smaller part is unlike the whole in the same way in
# every face, so that two strangers with one mask would look alike.
LEAST_VISIBLE = 0.7
LEAST_OVERLAP = 0.25


def features(faces: Faces) -> tuple[Regions, Valid]:
    """For each region and filter, each pattern's share of the visible pixels."""
    maps = gabor_maps(faces, stride=1)
    patterns = np.zeros(maps.magnitudes.shape, np.uint8)
    for step in NEIGHBOURS:
        patterns += patterns + (maps.neighbours(*step) > maps.magnitudes)
    if maps.valid is not None:
        patterns[~maps.valid] = BINS  # A bin of their own, which is dropped.
    n_filters = patterns.shape[1]
    band = np.arange(SIDE) // REGION_SIDE
    region = band[:, None] * REGIONS_ACROSS + band
    first_bins = ((region * n_filters + np.arange(n_filters)[:, None, None]) * (BINS + 1)).ravel()
    length = REGIONS * n_filters * (BINS + 1)
    counts = np.stack([np.bincount(first_bins + p.ravel(), minlength=length) for p in patterns])
    counts = counts.reshape(len(faces), -1, BINS + 1).astype(np.float32)
    visible = REGION_SIDE**2 - counts[..., BINS:]
    shares = (counts[..., :BINS] / np.maximum(visible, 1)).reshape(len(faces), REGIONS, -1)
    if maps.valid is None:
        return shares, None
    enough = visible.reshape(len(faces), REGIONS, -1) >= LEAST_VISIBLE * REGION_SIDE**2
    return shares, enough.repeat(BINS, axis=2)


def codes(values: Regions, valid: Valid) -> NDArray[np.float32]:
    """Each histogram at length 1, or 0 if it is hidden."""
    histograms = values.reshape(len(values), -1, BINS)
    lengths = np.sqrt(np.vecdot(histograms, histograms))[..., None]
    units = (histograms / np.maximum(lengths, 1e-9)).reshape(values.shape)
    return (units if valid is None else units * valid).reshape(len(values), -1)


def distances(probes: NDArray[np.float32], gallery: NDArray[np.float32]) -> NDArray[np.float32]:
    """1 − the mean cosine of the histograms visible in both, drawn towards 1 if those are few."""
    shown = _shown(gallery)
    return _distance(probes @ gallery.T, _shown(probes) @ shown.T, shown.shape[1])


def paired(first: NDArray[np.float32], second: NDArray[np.float32]) -> NDArray[np.float32]:
    """The same distances, of row i against row i."""
    shown = _shown(second)
    return _distance(np.vecdot(first, second), np.vecdot(_shown(first), shown), shown.shape[1])


def _shown(codes: NDArray[np.float32]) -> NDArray[np.float32]:
    histograms = codes.reshape(len(codes), -1, BINS)
    return np.rint(np.vecdot(histograms, histograms))


def _distance(
    cosines: NDArray[np.float32], shared: NDArray[np.float32], whole: int
) -> NDArray[np.float32]:
    share = shared / whole
    similarity = cosines / whole * 2 / (1 + share)
    return np.where(share >= LEAST_OVERLAP, np.clip(1 - similarity, 0, 2), np.float32(2))
