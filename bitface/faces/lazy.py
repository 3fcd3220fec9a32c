"""Sequences of images that are read when they are needed, so that memory stays bounded."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map, thread_count
from bitface._runtime.progress import progress
from bitface.faces.decoding import LargeImageError
from bitface.faces.pixels import MAX_FACE_PIXELS, Pixels, Size, resize, size_of

Result = TypeVar("Result")

HELD_BYTES = 64 << 20
_MAX_STEP = 64

# Work on smaller images is mostly Python, and threads only make it queue for the interpreter.
THREADED_BYTES = 32_000
# Each thread may hold a whole photograph, and a detector's network.
MAX_THREADS = 4


class LazyImages(Sequence[Pixels]):
    """`read(row)` for each of `rows`. The first rows may be `held`, already read.

    Files also offer `read_up_to(row, most_pixels)`, which judges an image by its header.
    """

    def __init__(
        self,
        read: Callable[[int], Pixels],
        rows: NDArray[np.intp],
        held: Sequence[Pixels] = (),
        read_up_to: Callable[[int, int], Pixels] | None = None,
    ) -> None:
        self._read, self._rows, self._held, self._read_up_to = read, rows, held, read_up_to

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Pixels: ...
    @overload
    def __getitem__(self, index: slice | NDArray[np.intp]) -> "LazyImages": ...
    def __getitem__(self, index: Any) -> "Pixels | LazyImages":
        rows = self._rows[index]
        if rows.ndim:
            return LazyImages(self._read, rows, self._held, self._read_up_to)
        return self._image(int(rows))

    def __iter__(self) -> Iterator[Pixels]:
        return map(self._image, self._rows.tolist())

    def __repr__(self) -> str:
        return f"<{len(self):,} images, read on demand>"

    def _image(self, row: int) -> Pixels:
        return self._held[row] if row < len(self._held) else self._read(row)

    def up_to(self, index: int, most_pixels: int) -> Pixels:
        row = int(self._rows[index])
        if self._read_up_to is None or row < len(self._held):
            return self._image(row)
        return self._read_up_to(row, most_pixels)


def image_up_to(images: Sequence[Pixels], row: int, most_pixels: int) -> Pixels:
    """`images[row]`, or a LargeImageError, which for a file comes before it is decoded."""
    image = images.up_to(row, most_pixels) if isinstance(images, LazyImages) else images[row]
    if image.shape[0] * image.shape[1] > most_pixels:
        raise LargeImageError(size_of(image))
    return image


def preload(images: Sequence[Pixels], size: Size | None = None) -> Sequence[Pixels]:
    """Read images up to HELD_BYTES now: a list if that is all of them, and else lazy images.

    Reading stops short of a large photograph, so that whoever must refuse it can do so at once.
    """
    read_up_to = functools.partial(_sized, images, size)

    def unless_large(row: int) -> Pixels | None:
        try:
            return read_up_to(row, MAX_FACE_PIXELS)
        except LargeImageError:
            return None

    held: list[Pixels] = []
    count, room, largest = len(images), HELD_BYTES, 0
    with progress("Reading images", count) as advance:
        while len(held) < count and room > 0:
            # Steps stay small beside what is known, in case the next images are far larger.
            step = max(1, min(len(held), room // max(largest, 1), _MAX_STEP))
            read = map_rows(unless_large, range(len(held), min(count, len(held) + step)), largest)
            for image in read:
                if image is None:
                    room = 0
                    break
                held.append(image)
                room, largest = room - image.nbytes, max(largest, image.nbytes)
            advance(len(read))
    if len(held) == count:
        return held
    return LazyImages(read_up_to, np.arange(count), held, read_up_to)


def _sized(
    images: Sequence[Pixels], size: Size | None, row: int, most_pixels: int | None = None
) -> Pixels:
    if size is not None:
        return resize(images[row], size)
    return images[row] if most_pixels is None else image_up_to(images, row, most_pixels)


def take(items: Any, rows: slice | NDArray[np.intp]) -> Any:
    """The given rows of a list, an array or lazy images. None stays None."""
    if isinstance(items, list) and not isinstance(rows, slice):
        return [items[row] for row in rows.tolist()]
    return None if items is None else items[rows]


def map_rows(
    job: Callable[[int], Result], rows: range, image_bytes: int | None = None
) -> list[Result]:
    """`[job(row) for row in rows]`, on threads unless each job only handles a small image."""
    if len(rows) < 2 or (image_bytes is not None and image_bytes < THREADED_BYTES):
        return [job(row) for row in rows]
    return parallel_map(job, rows, min(thread_count(None), MAX_THREADS))
