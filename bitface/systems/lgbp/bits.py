"""The patterns as a bit template: each bit compares a Gabor magnitude with a neighbour's."""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces
from bitface.systems.lgbp.maps import FLAT_FACE, ORIENTATIONS, SIDE, WAVELENGTHS, Levels, gabor_maps
from bitface.systems.lgbp.whitening import Regions, Valid
from bitface.systems.random_bits import pack_with_random_bits
from bitface.templates import Templates, pack

STRIDE = 2
STEP = 2  # Patterns are centred on every second point of the maps.
POINTS = SIDE // STRIDE // STEP
REGION_POINTS = 3
REGIONS_ACROSS = POINTS // REGION_POINTS
# The other four of a pattern's eight neighbours would repeat these, from the far side.
NEIGHBOURS = ((0, 1), (1, 1), (1, 0), (1, -1))
# Then the same point under other filters: (wavelengths away, orientations away).
OTHER_FILTERS = ((0, 1), (0, 2), (1, 0))


def features(faces: Faces, usual: Levels = FLAT_FACE) -> tuple[Regions, Valid]:
    """For each comparison, the neighbour's contrast with the centre, from −1 to 1."""
    maps = gabor_maps(faces, STRIDE, least_visible=0.85, usual=usual)
    centres = np.ascontiguousarray(maps.magnitudes[..., ::STEP, ::STEP])
    by_filter = centres.reshape(len(faces), len(WAVELENGTHS), ORIENTATIONS, POINTS, POINTS)
    others = maps.neighbours(NEIGHBOURS, STEP)
    others += [np.roll(by_filter, by, (1, 2)).reshape(centres.shape) for by in OTHER_FILTERS]
    contrasts = _by_region(np.hstack([(other - centres) / (other + centres) for other in others]))
    if maps.valid is None:
        return contrasts, None
    return contrasts, np.tile(_by_region(maps.valid[..., ::STEP, ::STEP]), len(others))


def codes(values: Regions, valid: Valid) -> Templates:
    """The signs. A quarter of the hidden bits are masked, and the others become random.

    That pulls a distance over a share f of the face towards 0.5 by 4f / (3 + f). It is less than
    √f, since the same occluder also makes two faces a little alike.
    """
    bits = (values > 0).reshape(len(values), -1).take(_kept(), axis=1)
    if valid is None:
        return pack(bits)
    valid = valid.reshape(len(values), -1).take(_kept(), axis=1)
    return pack_with_random_bits(bits, valid, np.arange(bits.shape[1]) % 4 != 0)


def _by_region(planes: np.ndarray) -> np.ndarray:
    """(face, plane, row, column) -> (face, region, plane and point)."""
    tiles = planes.reshape(len(planes), -1, *(REGIONS_ACROSS, REGION_POINTS) * 2)
    return tiles.transpose(0, 2, 4, 1, 3, 5).reshape(len(planes), REGIONS_ACROSS**2, -1)


@functools.cache
def _kept() -> NDArray[np.intp]:
    """The lowest third of the frame, where the mouth moves, keeps only a quarter of its bits."""
    n_planes = (len(NEIGHBOURS) + len(OTHER_FILTERS)) * len(WAVELENGTHS) * ORIENTATIONS
    plane, row, column = np.ogrid[:n_planes, :POINTS, :POINTS]
    kept = (row < POINTS * 2 // 3) | ((plane + 2 * row + column) % 4 == 0)
    return np.flatnonzero(_by_region(kept[None]))
