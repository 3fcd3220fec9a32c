"""Packed bit templates: the bytes of `np.packbits`, held in 64-bit words."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime import cuda
from bitface._support.checks import check_whole
from bitface._support.paths import PathLike
from bitface.errors import InputError
from bitface.templates import file as template_file
from bitface.templates import hashes, packing
from bitface.templates.packing import Words

HASHES = "hashes"  # The fingerprint of what `from_hashes` gives.
SIGNS = "signs"  # The fingerprint of bits that say which of a vector's numbers are above 0.


@dataclass(frozen=True, eq=False, repr=False)
class Templates:
    """Binary codes of one length, packed into 64-bit words: one row for each face or item.

    Make them with `pack`, with one of the `from_` methods, or with a system's `encode`. Index them
    by row, as you would an array.

    Attributes:
        words: `(n, ceil(n_bits / 64))` of uint64, C-contiguous. They hold the bytes of
            `np.packbits`, then zeros.
        n_bits: the length of each template.
        mask: None, or words of the same layout with 1 for each valid bit.
        fingerprint: a name for what made the bits. Templates with two different names are never
            matched.

    Raises:
        InputError: if `words` or `mask` has another layout.

    >>> templates = bitface.pack(np.eye(3, 100, dtype=bool))
    >>> templates[1:], templates.words.shape
    (<Templates: 2 × 100 bits>, (3, 2))
    """

    words: Words
    n_bits: int
    mask: Words | None = None
    fingerprint: str | None = None

    def __post_init__(self) -> None:
        # The kernels trust this layout.
        for words in (self.words,) if self.mask is None else (self.words, self.mask):
            if not (
                isinstance(words, np.ndarray)
                and words.dtype == np.uint64
                and words.flags.c_contiguous
                and words.shape == (len(self.words), -(-self.n_bits // 64))
                and (self.n_bits > 0 or words.shape == (0, 0))
            ):
                raise InputError(
                    "Templates hold C-contiguous uint64 words of shape (n, ceil(n_bits / 64)). "
                    "Make them with bitface.pack(bits) or Templates.from_packed(codes)."
                )

    @classmethod
    def from_packed(
        cls,
        codes: ArrayLike,
        n_bits: int | None = None,
        mask: ArrayLike | None = None,
        *,
        fingerprint: str | None = None,
    ) -> "Templates":
        """Wrap codes that are already packed. They are not copied if their layout allows that.

        Args:
            codes: `(n, width)` of uint8 or uint64. A 1-D array is one code. Codes on a GPU give
                templates on that GPU, always as a copy.
            n_bits: the length of a code. The default is the whole row. Later bits are
                cleared, in a copy.
            mask: None, or an array like `codes` with 1 for each valid bit.
            fingerprint: a name for what made the bits. Templates with two different names are never
                matched.

        Returns:
            One template for each row.

        Raises:
            InputError: if an array has another type or shape, or `n_bits` does not fit the rows.

        >>> bitface.Templates.from_packed(np.zeros((5, 32), np.uint8), n_bits=250)
        <Templates: 5 × 250 bits>
        """
        if (gpu := cuda.gpu_of(codes)) is not None:
            on_host = cls.from_packed(cuda.to_host(codes), n_bits, mask, fingerprint=fingerprint)
            return on_host.to(f"cuda:{gpu}")
        codes, mask = cuda.to_host(codes), cuda.to_host(mask)
        rows = packing.packed_bytes(codes)
        width = 8 * rows.shape[1]
        n_bits = width if n_bits is None else n_bits
        check_whole(f"For codes of {width} bits, n_bits", n_bits, max(width - 63, 1), width)
        n_bits, mask_words = int(n_bits), None
        if mask is not None:
            valid = packing.packed_bytes(mask)
            if valid.shape != rows.shape or np.asarray(mask).dtype != np.asarray(codes).dtype:
                raise InputError("The mask must be packed as the codes are: same shape and dtype.")
            mask_words = packing.to_words(valid, n_bits)
        return cls(packing.to_words(rows, n_bits), n_bits, mask_words, fingerprint)

    @classmethod
    def from_hashes(cls, values: hashes.Hashes, n_bits: int | None = None) -> "Templates":
        """Read hashes, such as the perceptual hashes of images.

        A hash has the same bits in every form. The first hex digit, the first byte and an
        integer's top bit come first.

        Args:
            values: one hash, or a list, an array, or a pandas, polars or Arrow column of them.
                All are hex strings (with or without "0x"), integers (signed or not), bytes, or
                objects of the imagehash package.
            n_bits: the length of a hash. The default is the length of the hex strings or the
                bytes, the size of an array's integer type, or 64 for Python's integers. Give it
                if hex strings have lost their leading zeros.

        Returns:
            One template for each hash.

        Raises:
            InputError: if a value is missing or is a float, if the lengths differ, or if a hash
                has more than `n_bits` bits.

        >>> first = bitface.Templates.from_hashes(["ffffffffffffffff", "000000000000000f"])
        >>> bitface.hamming(first, bitface.Templates.from_hashes([-1, 15]))
        array([[ 0, 60],
               [60,  0]], dtype=int32)
        """
        if n_bits is not None:
            check_whole("n_bits", n_bits, highest=2**24)
            n_bits = int(n_bits)
        return cls.from_packed(*hashes.hash_bytes(values, n_bits), fingerprint=HASHES)

    @classmethod
    def from_signs(cls, codes: ArrayLike, n_bits: int | None = None) -> "Templates":
        """Take the packed sign bits of embeddings, for `Binariser.for_signs` to search.

        Args:
            codes: `(n, bytes)` of uint8, as `np.packbits(vectors > 0, axis=1)` and the "ubinary"
                precision of sentence-transformers give. Or of int8, as its "binary" precision
                gives: the same bytes minus 128.
            n_bits: the length of a vector, if it is not a multiple of 8.

        Returns:
            One template for each row. Both forms of a vector give the same bits.

        Raises:
            InputError: if `codes` has another type or shape.

        >>> bitface.Templates.from_signs(np.int8([[32]]), n_bits=3).unpack()
        array([[ True, False,  True]])
        """
        codes = cuda.to_host(codes)
        if isinstance(codes, np.ndarray) and codes.dtype == np.int8:
            codes = codes.view(np.uint8) ^ np.uint8(128)
        return cls.from_packed(codes, n_bits, fingerprint=SIGNS)

    @classmethod
    def of_any_width(cls, fingerprint: str | None = None) -> "Templates":
        """No rows and no width yet, for a system that takes its width from the images."""
        return cls(np.empty((0, 0), np.uint64), 0, None, fingerprint)

    @classmethod
    def concatenate(cls, parts: Iterable["Templates"]) -> "Templates":
        """Join templates of one system, in order.

        Args:
            parts: one or more Templates. If some have masks, all bits of the others count as valid.

        Returns:
            All the rows, in a copy.

        Raises:
            InputError: if there are no parts, or they differ in length or fingerprint.

        >>> bitface.Templates.concatenate([bitface.pack([1, 0, 1]), bitface.pack([0, 0, 1])])
        <Templates: 2 × 3 bits>
        """
        parts = list(parts)
        if not parts:
            raise InputError("There are no templates to concatenate.")
        leader = max(parts, key=lambda part: (part.n_bits > 0, bool(part.fingerprint)))
        for part in parts:
            leader.check_comparable(part)
        parts = [part.at_width(leader.n_bits) for part in parts]
        words = np.ascontiguousarray(np.concatenate([part.words for part in parts]))
        masked = any(part.mask is not None for part in parts)
        masks = [part.mask_words() for part in parts] if masked else None
        mask = None if masks is None else np.concatenate(masks, out=np.empty_like(words))
        return cls(words, leader.n_bits, mask, leader.fingerprint)

    @property
    def device(self) -> str:
        """Where the templates are: "cpu", or a GPU such as "cuda:0"."""
        return "cpu"

    def to(self, device: str) -> "Templates":
        """Copy the templates to a GPU or back. A search runs where its gallery is.

        Args:
            device: "cpu", "cuda" for the current GPU, or a numbered one such as "cuda:1".

        Returns:
            The templates on that device. If they are there already, nothing is copied.

        Raises:
            InputError: if there is no such device.

        >>> bitface.pack(np.eye(3, dtype=bool)).to("cpu").device
        'cpu'
        """
        if (gpu := cuda.gpu_named(device)) is None:
            return self
        copy = GpuTemplates.zeros(gpu, len(self), self)
        copy.write(0, self)
        return copy

    def save(self, path: PathLike) -> None:
        """Write the bits, the masks and the fingerprint to a file, which `Templates.load` reads.

        The file is replaced atomically. A failed save leaves the old file, and templates that were
        loaded from it do not change.

        Args:
            path: the file to write.

        Raises:
            InputError: if the file cannot be written.

        >>> bitface.pack(np.eye(3, 100, dtype=bool)).save("codes.bits")
        """
        here = self.to("cpu")
        template_file.write(path, here.words, here.n_bits, here.mask, here.fingerprint)

    @classmethod
    def load(cls, path: PathLike, *, check: bool = True) -> "Templates":
        """Open a file that `save` wrote.

        Args:
            path: the file to read.
            check: whether to verify the checksum of the rows. Without it, any file opens at once.

        Returns:
            The templates, memory-mapped and read-only.

        Raises:
            InputError: if the file is missing or damaged, or needs a newer bitface.

        >>> bitface.pack(np.eye(3, 100, dtype=bool)).save("codes.bits")
        >>> bitface.Templates.load("codes.bits")
        <Templates: 3 × 100 bits>
        """
        return cls(*template_file.read(path, check))

    def check_comparable(self, other: "Templates") -> None:
        """Refuse templates whose bits do not mean what these mean."""
        mine, theirs = self.fingerprint, other.fingerprint
        if not (self.n_bits and other.n_bits):  # In a fingerprint, "@" starts the image size.
            mine, theirs = (name and name.partition("@")[0] for name in (mine, theirs))
        elif self.n_bits != other.n_bits:
            raise InputError(
                f"Templates of {self.n_bits} bits cannot be matched with those of {other.n_bits}. "
                "Encode both sides with one system, at one image size."
            )
        if mine and theirs and mine != theirs:
            raise InputError(
                f"These templates come from different systems ({self.fingerprint} and "
                f"{other.fingerprint}). Encode both sides with one fitted system."
            )

    def at_width(self, n_bits: int) -> "Templates":
        """These templates. If `of_any_width` made them, they get the width `n_bits`."""
        return (
            self if self.n_bits else Templates(np.empty((0, -(-n_bits // 64)), np.uint64), n_bits)
        )

    def unpack(self) -> NDArray[np.bool_]:
        """Unpack the bits.

        Returns:
            `(n, n_bits)` of bool.

        >>> bitface.pack([1, 0, 1]).unpack()
        array([[ True, False,  True]])
        """
        return packing.unpack(self.words, self.n_bits)

    def unpack_mask(self) -> NDArray[np.bool_]:
        """Unpack the masks.

        Returns:
            `(n, n_bits)` of bool, True for a valid bit. Without masks, all are True.

        >>> bitface.pack([1, 0, 1], mask=[1, 1, 0]).unpack_mask()
        array([[ True,  True, False]])
        """
        return packing.unpack(self.mask_words(), self.n_bits)

    def mask_words(self) -> Words:
        """`mask`, or all valid if there is none."""
        if self.mask is None:
            return np.broadcast_to(packing.valid_words(self.n_bits), self.words.shape)
        return self.mask

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator["Templates"]:
        return (self[row] for row in range(len(self)))

    def __getitem__(self, rows: int | slice | ArrayLike) -> "Templates":
        _refuse_columns(rows)

        def take(words: Words) -> Words:
            return np.ascontiguousarray(np.atleast_2d(words[rows]))  # type: ignore[index]

        mask = None if self.mask is None else take(self.mask)
        return Templates(take(self.words), self.n_bits, mask, self.fingerprint)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NoReturn:
        # As an array, the bits or the words could be taken for an image or for scores.
        raise InputError(
            "Templates are not an array. Take .unpack() for the bits, or .words for the packed "
            "uint64 rows (.words.view(np.uint8) for FAISS). Join them with Templates.concatenate."
        )

    def __repr__(self) -> str:
        return f"{_describe(self, self.mask is not None)}>"


class GpuTemplates(Templates):
    """What `Templates.to("cuda")` gives. `codes` and `masks` are laid out as `cuda` says.

    All that runs on the processor reads `words` and `mask`, which copy to the host.
    """

    def __init__(
        self, codes: cuda.GpuArray, masks: cuda.GpuArray | None, like: Templates, base: Any = None
    ) -> None:
        self.codes, self.masks, self.gpu = codes, masks, int(codes.device.id)
        self.base = base  # As in NumPy, a slice keeps the whole array in memory.
        vars(self).update(n_bits=like.n_bits, fingerprint=like.fingerprint)

    @classmethod
    def zeros(cls, gpu: int, n_rows: int, like: Templates) -> "GpuTemplates":
        """`n_rows` empty rows, with the length, masks and fingerprint of `like`."""
        shape = 1 + (like.mask is not None), n_rows, cuda.padded_width(like.n_bits)
        what = f"A copy of {n_rows:,} templates of {like.n_bits:,} bits"
        with cuda.using(gpu, what, math.prod(shape)) as cupy:
            rows = cupy.zeros(shape, np.uint8)
            return cls(rows[0], None if like.mask is None else rows[1], like)

    def write(self, start: int, templates: Templates) -> None:
        """Overwrite rows from `start` with templates of the host."""
        with cuda.using(self.gpu):
            cuda.write_rows(self.codes[start:], templates.words)
            if self.masks is not None:
                cuda.write_rows(self.masks[start:], templates.mask_words())

    @property
    def words(self) -> Words:  # type: ignore[override]
        return self.to("cpu").words

    @property
    def mask(self) -> Words | None:  # type: ignore[override]
        return None if self.masks is None else self.to("cpu").mask

    @property
    def device(self) -> str:
        return f"cuda:{self.gpu}"

    def to(self, device: str) -> Templates:
        if cuda.gpu_named(device) == self.gpu:
            return self
        with cuda.using(self.gpu):
            words = cuda.read_words(self.codes, self.n_bits)
            mask = None if self.masks is None else cuda.read_words(self.masks, self.n_bits)
        return Templates(words, self.n_bits, mask, self.fingerprint).to(device)

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: int | slice | ArrayLike) -> "GpuTemplates":
        _refuse_columns(rows)
        if isinstance(rows, int | np.integer):
            first = range(len(self))[rows]
            rows = slice(first, first + 1)
        with cuda.using(self.gpu, "A copy of these rows"):
            if isinstance(rows, slice) and rows.step in (None, 1):
                chosen, base = rows, self
            else:  # NumPy checks the numbers: CuPy would wrap those out of range.
                numbers = np.atleast_1d(np.arange(len(self))[cuda.to_host(rows)])
                chosen, base = cuda.to_gpu(numbers), None
            masks = None if self.masks is None else self.masks[chosen]
            return GpuTemplates(self.codes[chosen], masks, self, base)

    def __reduce__(self) -> tuple[Any, ...]:
        return Templates.to, (self.to("cpu"), self.device)

    def __repr__(self) -> str:
        return f"{_describe(self, self.masks is not None)}, on {self.device}>"


def pack(
    bits: ArrayLike, mask: ArrayLike | None = None, *, fingerprint: str | None = None
) -> Templates:
    """Pack arrays of bits into templates.

    Args:
        bits: `(n, ...)` of bool, 0/1 or 0/255. A 1-D array is one template.
        mask: None, or True for each valid bit. It has the shape of `bits`, or of one template to
            apply to all.
        fingerprint: a name for what made the bits. Templates with two different names are never
            matched.

    Returns:
        `n` templates, each with all the bits of its row in C order.

    Raises:
        InputError: if another value occurs, or the shapes do not agree.

    >>> bitface.pack(np.zeros((4, 50, 50), np.uint8) > 128)
    <Templates: 4 × 2500 bits>
    """
    values = packing.as_array(bits, "bits")
    words, n_bits = packing.pack_rows(values, "bits")
    if mask is None:
        return Templates(words, n_bits, None, fingerprint)
    valid = packing.as_array(mask, "mask")
    if valid.shape not in (values.shape, values.shape[1:]):
        raise InputError(f"The mask has shape {valid.shape}, but the bits have {values.shape}.")
    mask_words, _ = packing.pack_rows(np.broadcast_to(valid, values.shape), "mask")
    return Templates(words, n_bits, mask_words, fingerprint)


def _describe(templates: Templates, masked: bool) -> str:
    origin = f", from {templates.fingerprint}" if templates.fingerprint else ""
    return f"<Templates: {len(templates)} × {templates.n_bits} bits{', masked' * masked}{origin}"


def _refuse_columns(rows: Any) -> None:
    if isinstance(rows, tuple):
        raise InputError("Templates are indexed by row alone. Use .unpack() to reach the bits.")
