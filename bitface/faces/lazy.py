"""Sequences of images that are read when they are needed, so that memory stays bounded."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from bitface.faces.pixels import Pixels
from bitface.matching.parallel import parallel_map

Result = TypeVar("Result")

# Quicker jobs are mostly Python, and threads only make them queue for the interpreter.
THREADS_PAY_SECONDS = 150e-6
_TRIAL_JOBS = 3


class LazyImages(Sequence[Pixels]):
    """`read(row)` for each of `rows`. The first rows may be `held`, already read."""

    def __init__(
        self, read: Callable[[int], Pixels], rows: NDArray[np.intp], held: Sequence[Pixels] = ()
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
        return self._image(int(rows))

    def __iter__(self) -> Iterator[Pixels]:
        return map(self._image, self._rows.tolist())

    def __repr__(self) -> str:
        return f"<{len(self):,} images, read on demand>"

    def _image(self, row: int) -> Pixels:
        return self._held[row] if row < len(self._held) else self._read(row)


def take(items: Any, rows: NDArray[np.intp]) -> Any:
    """The given rows of a list, an array or lazy images. None stays None."""
    if isinstance(items, list):
        return [items[row] for row in rows.tolist()]
    return None if items is None else items[rows]


def map_rows(job: Callable[[int], Result], rows: range) -> list[Result]:
    """`[job(row) for row in rows]`, on threads if the first jobs prove long enough to gain."""
    results = []
    for row in rows[:_TRIAL_JOBS]:
        start = time.perf_counter()
        results.append(job(row))
        if time.perf_counter() - start < THREADS_PAY_SECONDS:
            return results + [job(row) for row in rows[len(results) :]]
    return results + parallel_map(job, rows[_TRIAL_JOBS:])
