"""Probes at each of their circular shifts, as iris codes need for a tilted head."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bitface._runtime.memory import check_fits
from bitface._runtime.parallel import parallel_map
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.templates import Templates, pack
from bitface.templates.packing import PACKED_AT_ONCE, Words


@dataclass(frozen=True, eq=False, repr=False)
class Shifted:
    """Probes whose score against a code is their best over several shifts. `shifted` makes them.

    Attributes:
        every_shift: `n_shifts` rows for each probe in turn, shifted from `-by` to `by`.
        n_shifts: the number of shifts of each probe, `2 * by + 1`.

    >>> probes = bitface.shifted([[1, 1, 0, 0, 0, 0]], by=2)
    >>> probes.n_shifts, len(probes.every_shift), len(probes.unshifted)
    (5, 5, 1)
    """

    every_shift: Templates
    n_shifts: int

    @property
    def unshifted(self) -> Templates:
        """The codes as they were given, which can be a gallery."""
        return self.every_shift[self.n_shifts // 2 :: self.n_shifts]

    def __len__(self) -> int:
        return len(self.every_shift) // self.n_shifts

    def __getitem__(self, rows: int | slice | ArrayLike) -> "Shifted":
        numbers = np.arange(len(self.every_shift)).reshape(-1, self.n_shifts)
        return Shifted(self.every_shift[numbers[rows, :].ravel()], self.n_shifts)  # type: ignore[index]

    def __repr__(self) -> str:
        return f"<Shifted: {len(self)} × {self.every_shift.n_bits} bits, by ±{self.n_shifts // 2}>"


def shifted(bits: ArrayLike, mask: ArrayLike | None = None, *, axis: int = -1, by: int) -> Shifted:
    """Make probes that score their best over circular shifts, as iris codes need.

    Args:
        bits: bool, 0/1 or 0/255 values of shape `(n_probes, ...)`, or one flat code.
        mask: which bits are valid, in the shape of `bits`. It shifts with its code.
        axis: the axis to shift along, counted within one code.
        by: the largest shift in each direction, up to half of that axis.

    Returns:
        Probes for `hamming`, `fractional_hamming`, `nearest`, `within` and `evaluate_templates`.

    Raises:
        InputError: if `axis` or `by` is out of range, or the shifted codes do not fit in memory.

    >>> turned = bitface.shifted([[1, 1, 0, 0, 0, 0]], by=1)
    >>> bitface.hamming(turned, bitface.pack([[1, 0, 0, 0, 0, 1], [0, 0, 1, 1, 0, 0]])).tolist()
    [[0, 2]]
    """
    codes = pack(bits, mask)
    shape = np.shape(bits)[1:] or np.shape(bits)
    check_whole(f"axis, within a code of shape {shape},", axis, -len(shape), len(shape) - 1)
    axis, length = axis % len(shape), shape[axis]
    check_whole("by", by, 0)
    if by > length // 2:
        raise InputError(
            f"by={by} goes more than halfway round axis {axis} of a code of shape {shape}. "
            f"Give up to {length // 2}, or check the axis, which counts within one code."
        )
    n_shifts = 2 * int(by) + 1
    n_bytes = codes.words.nbytes * n_shifts * (1 if mask is None else 2)
    check_fits(n_bytes, f"Shifting {len(codes):,} probes", "Shift fewer at a time.")
    step = PACKED_AT_ONCE // (codes.n_bits * n_shifts) + 1

    def every_shift(words: Words) -> Words:
        result = np.empty((len(words) * n_shifts, words.shape[1]), np.uint64)

        def shift_block(start: int) -> None:
            block = Templates(words[start : start + step], codes.n_bits).unpack()
            block = block.reshape(-1, *shape)
            turns = np.stack([np.roll(block, n, axis + 1) for n in range(-by, by + 1)], axis=1)
            turns = turns.reshape(-1, codes.n_bits)
            result[start * n_shifts :][: len(turns)] = pack(turns).words

        parallel_map(shift_block, range(0, len(words), step))
        return result

    masks = None if codes.mask is None else every_shift(codes.mask)
    return Shifted(Templates(every_shift(codes.words), codes.n_bits, masks), n_shifts)
