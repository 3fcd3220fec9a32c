"""System_A, the baseline: one bit for each pixel."""

import math
from dataclasses import dataclass

import numpy as np

from bitface._support.checks import check_whole
from bitface.faces import Faces, grey_stack, mask_stack
from bitface.faces.pixels import checked_size
from bitface.faces.stacks import check_one_size, own_size
from bitface.matching.codes import MAX_BITS
from bitface.systems.base import BinarySystem, Stages
from bitface.systems.random_bits import pack_with_random_bits
from bitface.templates import Templates

BATCH_PIXELS = 1 << 23
RANDOM_EVERY = 4  # Every fourth hidden bit becomes random, and the others are masked.


@dataclass(eq=False)
class SystemA(BinarySystem):
    """The baseline: one bit for each pixel, which is 1 where the pixel is bright.

    Args:
        threshold: a bit is 1 where the grey level is above this, from 0 to 254.
        size: `(width, height)` in pixels, to resize every image. With None, all must have one size.

    Raises:
        InputError: if `threshold` or `size` is out of range.

    >>> bitface.SystemA().encode(np.uint8([[0, 128], [129, 255]])).unpack()
    array([[False, False,  True,  True]])
    """

    threshold: int = 128
    size: tuple[int, int] | None = None

    name = "A"
    title = "System_A"
    uses_masks = True
    batch_size = 2048

    def __post_init__(self) -> None:
        check_whole("threshold", self.threshold, 0, 254)
        self.fixed_width = self.size is not None
        if self.size is not None:
            self.size = checked_size(self.size)
            check_whole("The number of pixels in size", math.prod(self.size), highest=MAX_BITS)
        super().__post_init__()

    @property
    def method(self) -> str:
        return (
            f"Each pixel gives one bit, which is 1 where its grey level is above {self.threshold}. "
            "The score is the Hamming distance: the number of bits in which two faces differ."
        )

    def stages(self, face: Faces) -> Stages:
        return {"Bits": (grey_stack(face[:1], self.size)[0] > self.threshold) * np.uint8(255)}

    def _encode_batch(self, faces: Faces) -> Templates:
        bits = grey_stack(faces, self.size, copy=False) > self.threshold
        if faces.masks is None:
            return self._pack_grid(bits)
        count, height, width = bits.shape
        visible = mask_stack(faces, (width, height)).reshape(count, -1)
        random = np.arange(height * width) % RANDOM_EVERY == 0
        fingerprint = self._grid_fingerprint((height, width))
        return pack_with_random_bits(bits.reshape(count, -1), visible, random, fingerprint)

    def _faces_in_a_batch(self, faces: Faces) -> int:
        width, height = self.size or own_size(faces)
        return min(self.batch_size, max(1, BATCH_PIXELS // (width * height)))

    def check_comparable(self, first: Faces, second: Faces) -> None:
        if self.size is None:
            check_one_size(first, second)
