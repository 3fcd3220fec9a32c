"""The one parallel loop: pieces of work that release the GIL, shared among threads."""

import contextlib
import functools
import itertools
import numbers
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from bitface.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_THREADS = 256


def thread_count(threads: int | None) -> int:
    """The checked `threads=` argument. None means every core that this process may use."""
    if threads is None:
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
    if not isinstance(threads, numbers.Integral) or threads < 1:
        raise InputError(f"threads must be 1 or more, or None for every core, not {threads!r}.")
    return min(int(threads), MAX_THREADS)


def run_pieces(work: Callable[[int, int], None], n_pieces: int, threads: int | None = None) -> None:
    """Call `work(piece, worker)` for each piece. A worker gets its pieces in rising order.

    The caller is worker 0, so nested calls cannot deadlock and Ctrl-C acts between pieces.
    If pieces fail, the error of the first of them is raised, as a serial loop would.
    """
    pieces = itertools.count()
    errors: dict[int, Exception] = {}
    interrupted = False

    def drain(worker: int) -> None:
        while not (errors or interrupted) and (piece := next(pieces)) < n_pieces:
            try:
                work(piece, worker)
            except Exception as error:
                errors[piece] = error

    helpers: list[Future[None]] = []
    try:
        with contextlib.suppress(RuntimeError):  # No new threads once the main one has exited.
            for worker in range(1, min(thread_count(threads), n_pieces)):
                helpers.append(_pool().submit(drain, worker))
        drain(0)
    finally:
        interrupted = True
        wait([helper for helper in helpers if not helper.cancel()])
    if errors:
        raise errors[min(errors)]


def parallel_map(
    function: Callable[[Item], Result], items: Sequence[Item], threads: int | None = None
) -> list[Result]:
    """`[function(item) for item in items]`, on the parallel loop."""
    results: dict[int, Result] = {}

    def work(piece: int, _worker: int) -> None:
        results[piece] = function(items[piece])

    run_pieces(work, len(items), threads)
    return [results[piece] for piece in range(len(items))]


@functools.cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MAX_THREADS, thread_name_prefix="bitface")


if hasattr(os, "register_at_fork"):  # A child has none of its parent's threads.
    os.register_at_fork(after_in_child=_pool.cache_clear)
