"""Turns samples of any depth, with or without alpha, into the 8-bit levels that a viewer shows."""

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError

# Interpolation in float32 overshoots 1 by a few units in the last place.
_ROUNDING = 1e-4
# Levels up to here have such small high bytes that the picture would be almost black.
MAX_12_BITS = 4095


class UnreadableImageError(InputError):
    """One image that gives no picture. It says nothing about the others in its set."""


def as_levels(samples: np.ndarray, name: str) -> NDArray[np.uint8]:
    kind = samples.dtype.kind
    if samples.dtype == np.uint8:
        return samples
    if kind == "b":
        return samples * np.uint8(255)
    if kind == "u" and samples.itemsize == 2:
        return _from_16_bits(samples, name)
    if kind not in "fiu":
        raise UnreadableImageError(
            f"{name} holds {samples.dtype}, not pixels. Give arrays of uint8."
        )
    low, high = samples.min(), samples.max()
    if kind == "f" and low >= -_ROUNDING and high <= 1 + _ROUNDING:
        return np.rint(samples * np.float32(255)).astype(np.uint8)
    if kind != "f" and low >= 0 and high <= 255:
        return samples.astype(np.uint8)
    raise UnreadableImageError(
        f"{name} holds {samples.dtype} values from {low:g} to {high:g}. Floats must lie in 0 to 1 "
        "and integers in 0 to 255: rescale the image, or convert it with .astype(np.uint8)."
    )


def from_mode_i(samples: np.ndarray, name: str) -> NDArray[np.uint16]:
    """Pillow keeps levels of 8 or 16 bits in int32, where resampling may overshoot their range."""
    low, high = int(samples.min()), int(samples.max())
    if low < -high / 4 or high > 65535 * 1.25:
        raise UnreadableImageError(
            f"{name} holds integers from {low} to {high}, which are not levels of 8 or 16 bits. "
            "Rescale it to 0 to 255."
        )
    return samples.clip(0, 65535).astype(np.uint16)


def over_white(samples: np.ndarray, alpha: np.ndarray, name: str) -> NDArray[np.uint8]:
    """The levels, with white for each pixel that is more transparent than opaque.

    Blending would keep a trace of what is hidden, and change the levels of what is not.
    """
    hidden = as_levels(alpha, name) < 128
    if not hidden.any():
        return as_levels(samples, name)
    if hidden.all():
        raise UnreadableImageError(
            f"{name} is transparent all over. If its last channel is not alpha, drop that channel."
        )
    if samples.ndim == 3:
        hidden = hidden[..., None]
    if samples.dtype != np.uint8:  # Hidden samples must not decide the scale either.
        samples = np.where(hidden, np.zeros((), samples.dtype), samples)
    return np.where(hidden, np.uint8(255), as_levels(samples, name))


def too_dark(name: str) -> UnreadableImageError:
    return UnreadableImageError(
        f"{name} is stored in 16 bits but uses 12 or fewer, so it would be read as black. "
        "Scale it to 8 bits, as image // 16 does for a 12-bit camera's."
    )


def _from_16_bits(samples: np.ndarray, name: str) -> NDArray[np.uint8]:
    brightest = samples.max()
    if brightest <= 255:
        return samples.astype(np.uint8)
    high = (samples >> 8).astype(np.uint8)
    if brightest <= MAX_12_BITS:
        low = samples.astype(np.uint8)
        if low.any() and not np.array_equal(low, high):  # Else it is a dark 8-bit image, widened.
            raise too_dark(name)
    return high
