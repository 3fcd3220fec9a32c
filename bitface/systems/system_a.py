"""System_A, the baseline: one bit for each pixel."""

from dataclasses import dataclass

from bitface.faces import Faces, grey_stack, mask_stack
from bitface.faces.pixels import checked_size
from bitface.systems.base import BinarySystem
from bitface.systems.checks import check_whole
from bitface.templates import Templates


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

    def __post_init__(self) -> None:
        check_whole("threshold", self.threshold, 0, 254)
        if self.size is not None:
            object.__setattr__(self, "size", checked_size(self.size))

    def _encode_batch(self, faces: Faces) -> Templates:
        bits = grey_stack(faces, self.size) > self.threshold
        size = bits.shape[2], bits.shape[1]
        return self._pack_grid(bits, None if faces.masks is None else mask_stack(faces, size))

    def check_comparable(self, first: Faces, second: Faces) -> None:
        names = [first.names[0], second.names[0]]
        grey_stack(Faces([first.images[0], second.images[0]], names, names=names), self.size)
