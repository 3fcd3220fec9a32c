"""The one parallel loop: pieces of work that release the GIL, shared among threads."""

import contextlib
import functools
import itertools
import numbers
import os
import queue
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from bitface._runtime.progress import progress
from bitface.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_THREADS = 256
THREADS_VARIABLE = "BITFACE_THREADS"
QUOTA_FILES = Path("/sys/fs/cgroup/cpu.max"), Path("/sys/fs/cgroup/cpu/cpu.cfs_quota_us")


def thread_count(threads: int | None) -> int:
    """The checked `threads=` argument. None means the cores that this process may use."""
    if threads is None:
        cap = thread_cap()
        return cap if cap == 1 else min(cap, _usable_cores(_affinity()))
    if not isinstance(threads, numbers.Integral) or threads < 1:
        raise InputError(f"threads must be 1 or more, or None for every core, not {threads!r}.")
    return min(int(threads), MAX_THREADS)


def idle_threads() -> int:
    """How many threads a library may use now: one while a parallel loop has the cores."""
    return 1 if _pool().loops else thread_count(None)


def thread_cap() -> int:
    """The most threads that the environment variable allows."""
    cap = os.environ.get(THREADS_VARIABLE, "").strip()
    if not cap:
        return MAX_THREADS
    if not cap.isdecimal() or int(cap) < 1:
        raise InputError(f"{THREADS_VARIABLE} must be a whole number, 1 or more, not {cap!r}.")
    return min(int(cap), MAX_THREADS)


def slices(stop: int, step: int, start: int = 0) -> list[slice]:
    """The rows from `start` to `stop`, in pieces of `step` and a shorter last one."""
    return [slice(first, min(first + step, stop)) for first in range(start, stop, step)]


def parallel_map(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    threads: int | None = None,
    title: str = "",
) -> list[Result]:
    """`[function(item) for item in items]`, on threads. With a `title`, it shows a progress bar.

    The caller is worker 0, so nested calls cannot deadlock and Ctrl-C acts between items.
    If items fail, the error of the first of them is raised, as a serial loop would.
    """
    n_workers = 1 if len(items) <= 1 and threads is None else thread_count(threads)
    if len(items) <= 1:
        return [function(item) for item in items]
    places, stopped = itertools.count(), False
    results: dict[int, Result] = {}
    errors: dict[int, BaseException] = {}

    def drain(worker: int) -> None:
        while not (errors or stopped) and (place := next(places)) < len(items):
            try:
                results[place] = function(items[place])
                advance(1)
            except BaseException as error:
                if worker == 0 and not isinstance(error, Exception):
                    raise
                errors[place] = error

    tasks = [_Task(functools.partial(drain, n)) for n in range(1, min(n_workers, len(items)))]
    with progress(title, len(items)) as advance:
        try:
            _pool().loops.update(tasks)
            _pool().post(tasks)
            drain(0)
        finally:
            stopped = True
            _pool().loops.difference_update(tasks)
            for task in tasks:
                task.cancel()
    if errors:
        raise errors[min(errors)]
    return [results[place] for place in range(len(items))]


class _Task:
    """Work that a thread of the pool may run, until the caller cancels it."""

    def __init__(self, work: Callable[[], None]) -> None:
        self._work = [work]
        self._busy = threading.Lock()

    def run(self) -> None:
        if self._busy.acquire(blocking=False):
            try:
                self._work.pop()()
            finally:
                self._busy.release()

    def cancel(self) -> None:
        """Wait for the work if it is under way. A task that stays queued holds no data."""
        self._busy.acquire()
        self._work.clear()


class _Pool:
    """Threads that all callers share. There are as many as the largest call has asked for.

    Ctrl-C can leave one of ThreadPoolExecutor's locks held, and every later call would hang. Here
    callers share only a queue whose operations cannot be interrupted halfway.
    """

    def __init__(self) -> None:
        self._tasks: queue.SimpleQueue[_Task] = queue.SimpleQueue()
        self._size = 0
        self.loops: set[_Task] = set()

    def post(self, tasks: list[_Task]) -> None:
        for task in tasks:
            if self._size < len(tasks):
                # No thread can start under `ulimit -u`, or at exit. The caller then works alone.
                with contextlib.suppress(RuntimeError):
                    threading.Thread(target=self._serve, name="bitface", daemon=True).start()
                    self._size += 1
            if self._size:
                self._tasks.put(task)

    def _serve(self) -> None:
        while True:
            self._tasks.get().run()


_pool = functools.cache(_Pool)


def _affinity() -> int | None:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None


@functools.cache
def _usable_cores(affinity: int | None) -> int:
    """joblib's count, which is taken again whenever the process's affinity changes."""
    if "joblib" not in sys.modules and not _has_quota():  # It takes long to import.
        return affinity or os.cpu_count() or 1
    try:
        import joblib
    except RuntimeError:  # joblib registers an exit handler, which fails at exit.
        return 1
    return joblib.cpu_count()


def _has_quota() -> bool:
    """Whether joblib could find a limit besides the affinity."""
    for path in QUOTA_FILES:
        with contextlib.suppress(OSError):
            if not path.read_text().startswith(("max", "-1")):
                return True
    return "LOKY_MAX_CPU_COUNT" in os.environ


if hasattr(os, "register_at_fork"):  # A child has none of its parent's threads.
    os.register_at_fork(after_in_child=_pool.cache_clear)
