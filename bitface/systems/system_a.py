"""System_A, the baseline: one bit for each pixel."""

import math
from dataclasses import dataclass

import numpy as np

from bitface.checks import check_whole
from bitface.faces import Faces, grey_stack, mask_stack
from bitface.faces.pixels import checked_size
from bitface.faces.stacks import check_one_size, own_size
from bitface.matching.codes import MAX_BITS
from bitface.matching.packing import words_above
from bitface.systems.base import BinarySystem
from bitface.systems.tosses import pack_with_tosses
from bitface.templates import Templates

BATCH_PIXELS = 1 << 23
TOSS_EVERY = 4  # Of the hidden bits.


@dataclass(frozen=True, eq=False)
class SystemA(BinarySystem):
    """A bit is 1 where the grey level is above `threshold`.

    All images must have one size, unless `size=(width, height)` resizes them.
    """

    threshold: int = 128
    size: tuple[int, int] | None = None

    name = "A"
    title = "System_A"
    uses_masks = True
    batch_size = 2048

    def __post_init__(self) -> None:
        check_whole("threshold", self.threshold, 0, 254)
        if self.size is not None:
            object.__setattr__(self, "size", checked_size(self.size))
            check_whole("The number of pixels in size", math.prod(self.size), highest=MAX_BITS)

    def _encode_batch(self, faces: Faces) -> Templates:
        images = grey_stack(faces, self.size, copy=False)
        count, height, width = images.shape
        words = words_above(images.reshape(count, -1), self.threshold)
        whole = Templates(words, height * width, None, self._grid_fingerprint((height, width)))
        if faces.masks is None:
            return whole
        visible = mask_stack(faces, (width, height)).reshape(count, -1)
        tossable = np.arange(whole.n_bits) % TOSS_EVERY == 0
        return pack_with_tosses(whole.unpack(), visible, tossable, whole.fingerprint)

    def _faces_in_a_batch(self, faces: Faces) -> int:
        width, height = self.size or own_size(faces)
        return min(self.batch_size, max(1, BATCH_PIXELS // (width * height)))

    def _width_follows_image(self) -> bool:
        return self.size is None

    def check_comparable(self, first: Faces, second: Faces) -> None:
        if self.size is None:
            check_one_size(first, second)
