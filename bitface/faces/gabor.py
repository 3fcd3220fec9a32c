"""The Gabor filter bank.

A round Gabor filter is the product of a filter along x and one along y, so filtering, mirroring
the border and subsampling are two small matrix products.
"""

import functools
from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike, NDArray

ENVELOPE_REACH = 3.0  # In standard deviations.
CACHED_VALUES = 2**16  # Images are filtered a few at a time, which stay in the cache.


@dataclass(frozen=True)
class GaborBank:
    """Complex filters with no response to flat grey, for each wavelength and orientation.

    Wavelengths are in pixels. `spread` is the envelope's standard deviation in wavelengths.
    Responses are taken at every `stride`-th pixel, starting at `stride // 2`.
    """

    wavelengths: tuple[float, ...]
    n_orientations: int = 8
    spread: float = 0.5
    stride: int = 1

    def responses(self, images: np.ndarray) -> NDArray[np.complex64]:
        """(n, height, width) grey -> (n, filter, row, column), with orientation varying fastest.

        Each image is multiplied separately, so its result does not depend on the others.
        """
        return self._collect(images, np.positive, np.complex64)

    def magnitudes(self, images: np.ndarray) -> NDArray[np.float32]:
        """The absolute values of `responses`."""
        return self._collect(images, np.abs, np.float32)

    def _collect(self, images: np.ndarray, finish: np.ufunc, dtype: DTypeLike) -> np.ndarray:
        n, height, width = images.shape
        down, across, flat_gain = _matrices(self, height, width)
        n_waves, rows, _ = down.shape
        columns = across.shape[1] // n_waves
        shape = (len(self.wavelengths), self.n_orientations, rows, columns)
        results = np.empty((n, *shape), dtype)
        step = max(1, CACHED_VALUES // (n_waves * height * columns))
        for start in range(0, n, step):
            along_x = images[start : start + step].astype(np.float32) @ across.view(np.float32)
            by_wave = along_x.view(np.complex64).reshape(-1, height, n_waves, columns)
            filtered = down @ by_wave.transpose(0, 2, 1, 3)
            filtered = filtered.reshape(len(by_wave), len(self.wavelengths), -1, rows, columns)
            waves = flat_gain * filtered[:, :, -1:]
            np.subtract(filtered[:, :, :-1], waves, out=waves)
            finish(waves, out=results[start : start + step])
        return results.reshape(n, shape[0] * shape[1], rows, columns)


@functools.lru_cache(maxsize=16)
def _matrices(bank: GaborBank, height: int, width: int) -> tuple[NDArray[np.complex64], ...]:
    """Each wavelength's waves, then its bare envelope, which measures the grey to take away."""
    angles = np.pi * np.arange(bank.n_orientations) / bank.n_orientations
    down, across = [], []
    for wavelength in bank.wavelengths:
        sigma = bank.spread * wavelength
        for wave in (*(2 * np.pi / wavelength * np.exp(1j * angles)), 0j):
            down.append(_line_filter(height, wave.imag, sigma, bank.stride))
            across.append(_line_filter(width, wave.real, sigma, bank.stride))
    gains = np.array([y[0].sum() * x[0].sum() for y, x in zip(down, across, strict=True)])
    flat_gain = gains.reshape(len(bank.wavelengths), -1, 1, 1)[:, :-1]
    parts = (np.stack(down), np.concatenate(across).T, flat_gain)
    return tuple(np.ascontiguousarray(part, np.complex64) for part in parts)


def _line_filter(length: int, frequency: float, sigma: float, stride: int) -> np.ndarray:
    reach = int(np.ceil(ENVELOPE_REACH * sigma))
    offsets = np.arange(-reach, reach + 1)
    envelope = np.exp(-0.5 * (offsets / sigma) ** 2)
    taps = envelope / envelope.sum() * np.exp(1j * frequency * offsets)
    mirrored = np.pad(np.eye(length), ((reach, reach), (0, 0)), mode="reflect")
    centres = range(stride // 2, length, stride)
    return np.stack([taps @ mirrored[centre : centre + len(taps)] for centre in centres])
