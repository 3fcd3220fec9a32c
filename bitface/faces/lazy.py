"""Sequences of images that are read when they are needed, so that memory stays bounded."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map, thread_count
from bitface._runtime.progress import progress
from bitface.faces.decoding import EncodedImage, decoded
from bitface.faces.pixels import MAX_FACE_PIXELS, Pixels, Size, resize

Row = TypeVar("Row")
Result = TypeVar("Result")

HELD_BYTES = 64 << 20
_MAX_STEP = 64

# Smaller images use one thread: their work is mostly Python, which holds the GIL.
THREADED_BYTES = 32_000
# Each thread holds the layers of a network, or a whole photograph if it decodes.
MAX_THREADS, _MAX_DECODING_THREADS = 8, 4


class LazyImages(Sequence[Pixels]):
    """The image or the file `read(row)`, for each of `rows`. The first rows may be `held`."""

    def __init__(
        self,
        read: Callable[[int], Pixels | EncodedImage],
        rows: NDArray[np.intp],
        held: Sequence[Pixels] = (),
    ) -> None:
        self._read, self._rows, self._held = read, rows, held

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Pixels: ...
    @overload
    def __getitem__(self, index: slice | NDArray[np.intp]) -> "LazyImages": ...
    def __getitem__(self, index: Any) -> "Pixels | LazyImages":
        rows = self._rows[index]
        if rows.ndim:
            return LazyImages(self._read, rows, self._held)
        return decoded(self.undecoded(index))

    def __repr__(self) -> str:
        return f"<{len(self):,} images, read on demand>"

    def undecoded(self, index: int) -> Pixels | EncodedImage:
        row = int(self._rows[index])
        return self._held[row] if row < len(self._held) else self._read(row)


def undecoded(images: Sequence[Pixels], row: int) -> Pixels | EncodedImage:
    """`images[row]`, or its file if that is yet to be decoded."""
    return images.undecoded(row) if isinstance(images, LazyImages) else images[row]


def preload(images: Sequence[Pixels], size: Size | None = None) -> Sequence[Pixels]:
    """Read up to HELD_BYTES of images now. Returns a list if that is all, and else lazy images.

    Reading stops before a large photograph, so that a caller who must refuse it can do so at once.
    """
    read_one = functools.partial(_sized, images, size)

    def unless_large(row: int) -> Pixels | None:
        image = read_one(row)
        return decoded(image) if size or math.prod(image.shape[:2]) <= MAX_FACE_PIXELS else None

    held: list[Pixels] = []
    count, room, largest = len(images), HELD_BYTES, 0
    with progress("Reading images", count) as advance:
        while len(held) < count and room > 0:
            # Steps stay small beside what is known, in case the next images are far larger.
            step = max(1, min(len(held), room // max(largest, 1), _MAX_STEP))
            read = map_rows(unless_large, range(len(held), min(count, len(held) + step)), largest)
            for image in read:
                if image is None:
                    return LazyImages(read_one, np.arange(count), held)
                held.append(image)
                room, largest = room - image.nbytes, max(largest, image.nbytes)
            advance(len(read))
    return held if len(held) == count else LazyImages(read_one, np.arange(count), held)


def _sized(images: Sequence[Pixels], size: Size | None, row: int) -> Pixels | EncodedImage:
    return undecoded(images, row) if size is None else resize(images[row], size)


def take(items: Any, rows: slice | NDArray[np.intp]) -> Any:
    """The given rows of a list, an array or lazy images. None stays None."""
    if isinstance(items, list) and not isinstance(rows, slice):
        return [items[row] for row in rows.tolist()]
    return None if items is None else items[rows]


def map_rows(
    job: Callable[[Row], Result],
    rows: Sequence[Row],
    image_bytes: int | None = None,
    title: str = "",
) -> list[Result]:
    """`[job(row) for row in rows]`, on threads. Jobs that decode give the size of an image."""
    if len(rows) < 2 or (image_bytes is not None and image_bytes < THREADED_BYTES):
        return [job(row) for row in rows]
    most = MAX_THREADS if image_bytes is None else _MAX_DECODING_THREADS
    return parallel_map(job, rows, min(thread_count(None), most), title)
