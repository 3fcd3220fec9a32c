"""Inputs of any size for timing, made from the bundled faces."""

import numpy as np

from bitface.faces import Faces, grey_stack, sample_faces


def shifted_faces(count, side=50):
    """The bundled faces, each shifted and with noise, so that no two are alike."""
    sample, random = sample_faces(), np.random.default_rng(0)
    large = grey_stack(sample, (side + 8, side + 8))
    rows, (tops, lefts) = np.arange(count) % len(large), random.integers(9, size=(2, count))
    crops = np.lib.stride_tricks.sliding_window_view(large, (side, side), (1, 2))[rows, tops, lefts]
    return Faces(crops ^ random.integers(8, size=crops.shape, dtype=np.uint8), rows)


def crowd(across, down):
    """A grey photograph of faces in rows, each in a square of 128 pixels."""
    tiles = np.resize(grey_stack(sample_faces(), (84, 102)), (down, across, 102, 84))
    spaced = np.pad(tiles, ((0, 0), (0, 0), (13, 13), (22, 22)), constant_values=60)
    return spaced.transpose(0, 2, 1, 3).reshape(down * 128, across * 128)
