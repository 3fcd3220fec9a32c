"""Goes through faces a batch at a time, so that memory stays bounded."""

import math
from collections.abc import Callable
from typing import TypeVar

from bitface._runtime.parallel import parallel_map, slices, thread_count
from bitface.faces.collection import Faces

Result = TypeVar("Result")

SMALLEST_SHARE = 8


def map_batches(
    job: Callable[[Faces], Result], faces: Faces, most: int, title: str, parallel: bool = False
) -> list[Result]:
    """`job` on consecutive batches of at most `most` faces, under a progress bar."""
    step, threads = most, thread_count(None)
    if parallel:  # Batches of a size at which all threads finish together.
        n_batches = threads * math.ceil(len(faces) / (threads * most))
        step = max(math.ceil(len(faces) / n_batches), min(most, SMALLEST_SHARE))
    if len(faces) <= step:
        return [job(faces)]
    # One face goes first and alone, so that the threads do not each fill the job's caches.
    first = [job(faces[:1])] if parallel else []
    rest = slices(len(faces), step, len(first))
    return first + parallel_map(lambda rows: job(faces[rows]), rest, None if parallel else 1, title)
