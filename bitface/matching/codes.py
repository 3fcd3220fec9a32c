"""Checks what callers pass as probes and gallery, and gives both one form: `PackedCodes`."""

import enum
import numbers
from dataclasses import dataclass, replace
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.jit import read_only
from bitface.errors import InputError
from bitface.matching.shifts import Shifted
from bitface.templates import HASHES, Templates, pack
from bitface.templates.packing import check_packed, valid_words

CodesLike = Templates | NDArray[np.uint8 | np.uint64 | np.bool_]
ProbesLike = CodesLike | Shifted
Distances = NDArray[np.int32 | np.float32]  # Bits, or fractions of the valid bits.

MAX_BITS = 2**24  # Counts up to here are exact in float32.
MAX_ROWS = 2**33 - 1

_PACKED = np.dtype(np.uint8), np.dtype(np.uint64)
_NO_MASK = read_only(np.empty((0, 0), np.uint8))
_FLAT_ADVICE = "For hashes, use Templates.from_hashes(hashes). For one long code, give words[None]."


class OneSet(enum.Enum):
    """The default for the second set of codes. It is not None, which a failed encoding can give."""

    ONE_SET = enum.auto()

    def __repr__(self) -> str:
        return "ONE_SET"


ONE_SET: Final = OneSet.ONE_SET


@dataclass(slots=True)  # Quicker to make and to read than a tuple, which small calls notice.
class PackedCodes:
    """Packed rows, in whatever layout they came. Without masks, `masks` has no rows."""

    rows: np.ndarray
    masks: np.ndarray
    n_bits: int
    masked: bool
    n_shifts: int = 1  # A shifted probe's row holds each of its shifts, end to end.

    def select(self, rows: slice | NDArray[np.int64]) -> "PackedCodes":
        def chosen(array: np.ndarray) -> np.ndarray:
            # `take` is several times as quick, but would first copy any other array whole.
            is_plain = array.flags.c_contiguous and array.flags.aligned
            return array.take(rows, 0) if is_plain and not isinstance(rows, slice) else array[rows]

        masks = chosen(self.masks) if self.masked else _NO_MASK
        return PackedCodes(chosen(self.rows), masks, self.n_bits, self.masked, self.n_shifts)


def checked_codes(
    probes: ProbesLike, gallery: CodesLike | OneSet = ONE_SET
) -> tuple[PackedCodes, PackedCodes]:
    """Both sides, of one width. With no gallery, the probes are both. No codes are copied."""
    if type(probes) is np.ndarray and type(gallery) is np.ndarray:  # The usual case, checked first.
        alike = probes.ndim == gallery.ndim == 2 and probes.shape[1] == gallery.shape[1] > 0
        if alike and probes.dtype is gallery.dtype and probes.dtype in _PACKED:
            return _codes(probes, None, n_bits := _width(probes)), _codes(gallery, None, n_bits)
    if isinstance(probes, Templates) and isinstance(gallery, Templates):
        probes.check_comparable(gallery)
        n_bits = probes.n_bits or gallery.n_bits or 1
        return _from_templates(probes.at_width(n_bits)), _from_templates(gallery.at_width(n_bits))
    if isinstance(probes, Shifted):
        return _checked_shifts(probes, gallery)
    if isinstance(gallery, Shifted):
        raise InputError("Only the probes are shifted. Give the gallery as bitface.pack(bits).")
    if isinstance(gallery, numbers.Real) and not isinstance(gallery, np.uint64):
        raise InputError(f"The gallery is {gallery}. For one set, give k= or radius= by name.")
    if gallery is ONE_SET:
        if _is_flat(probes):
            raise InputError(f"The codes are a flat uint64 array. {_FLAT_ADVICE}")
        probes = gallery = _packed(probes)
    first, second = _packed(probes), _packed(gallery)
    if isinstance(first, Templates):
        if isinstance(second, Templates):
            return checked_codes(first, second)
        first = first.at_width(_width(second))
        return _from_templates(first), _beside_templates(second, first)
    if isinstance(second, Templates):
        second = second.at_width(_width(first))
        return _beside_templates(first, second), _from_templates(second)
    if _is_flat(probes) and _is_flat(gallery) and first.size + second.size > 2:
        raise InputError(f"The probes and the gallery are both flat uint64 arrays. {_FLAT_ADVICE}")
    if first.dtype != second.dtype:
        raise InputError(
            f"The probes are {first.dtype} and the gallery is {second.dtype}. Give both one dtype: "
            "uint64 words that hold np.packbits bytes convert with words.view(np.uint8)."
        )
    if first.shape[1] != second.shape[1]:
        raise InputError(
            f"The probes have {_width(first)} bits and the gallery has {_width(second)}. "
            f"Codes must be of one width.{_advice_if_one_row(first, second)}"
        )
    return _codes(first, None, _width(first)), _codes(second, None, _width(first))


def _checked_shifts(
    probes: Shifted, gallery: CodesLike | OneSet
) -> tuple[PackedCodes, PackedCodes]:
    first, second = checked_codes(
        probes.every_shift, probes.unshifted if gallery is ONE_SET else gallery
    )
    shape = len(probes), probes.n_shifts * first.rows.shape[1]
    masks = first.masks.reshape(shape) if first.masked else first.masks
    rows = first.rows.reshape(shape)
    return replace(first, rows=rows, masks=masks, n_shifts=probes.n_shifts), second


def _packed(codes: CodesLike) -> CodesLike:
    if isinstance(codes, Templates):
        return codes
    if codes is None:
        raise InputError(
            "One set of codes is None, as OpenCV gives for a picture with no keypoints. Skip that "
            "picture. To match one set with itself, leave the second argument out."
        )
    if isinstance(codes, np.ndarray) and codes.dtype == np.bool_:
        return pack(codes)
    return check_packed(codes)


def _is_flat(codes: Any) -> bool:
    return isinstance(codes, np.ndarray) and codes.ndim == 1 and codes.dtype == np.uint64


def _advice_if_one_row(*sides: np.ndarray) -> str:
    suspect = any(len(rows) == 1 < rows.size and rows.dtype == np.uint64 for rows in sides)
    return f" {_FLAT_ADVICE}" if suspect else ""


def _width(rows: np.ndarray) -> int:
    return 8 * rows.itemsize * rows.shape[1]


def _from_templates(templates: Templates) -> PackedCodes:
    return _codes(templates.words, templates.mask, templates.n_bits)


def check_byte_order(codes: object, beside: str | None) -> None:
    """`beside` is the fingerprint of the templates that these plain codes will meet."""
    if beside == HASHES and getattr(codes, "dtype", None) == np.uint64:
        raise InputError(
            "A uint64 array holds a hash's bytes in another order than from_hashes does. "
            "Give both sides through Templates.from_hashes."
        )


def _beside_templates(rows: np.ndarray, templates: Templates) -> PackedCodes:
    """A plain array has no width of its own, so its spare bits must be padding."""
    check_byte_order(rows, templates.fingerprint)
    n_bits = templates.n_bits
    fits = n_bits <= _width(rows) <= _width(templates.words)
    if fits and n_bits < _width(rows):
        padding = (~valid_words(n_bits)).view(rows.dtype)[: rows.shape[1]]
        spare = np.flatnonzero(padding)
        fits = not np.any(rows[:, spare] & padding[spare])
    if not fits:
        raise InputError(
            f"Codes of {_width(rows)} bits cannot be matched with templates of {n_bits}. If the "
            f"rest is padding, clear it with Templates.from_packed(codes, n_bits={n_bits})."
            + _advice_if_one_row(rows)
        )
    return _codes(rows, None, n_bits)


def _codes(rows: np.ndarray, masks: np.ndarray | None, n_bits: int) -> PackedCodes:
    if n_bits > MAX_BITS or len(rows) > MAX_ROWS:
        raise InputError(
            f"Matching takes up to {MAX_ROWS:,} codes of up to {MAX_BITS:,} bits, not "
            f"{len(rows):,} of {n_bits:,}. Check the shape, or split the codes."
        )
    return PackedCodes(rows, _NO_MASK if masks is None else masks, n_bits, masks is not None)
