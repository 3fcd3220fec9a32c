"""Limits the number of threads that BLAS uses.

It gets one while bitface's own threads are at work, and otherwise the cores that this process may
use. With both pools at work, small matrix products took four times as long.
"""

import contextlib
import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager

import numpy  # noqa: F401  Loads the BLAS that the controller must find.
from threadpoolctl import ThreadpoolController

from bitface._runtime.parallel import thread_count

MACHINE_CORES = os.cpu_count() or 1
SMALL_SIDE = 400


class _Limit:
    """BLAS has one limit for the whole process, so the lowest that any caller wants applies."""

    def __init__(self) -> None:
        self.libraries = ThreadpoolController().select(user_api="blas").lib_controllers
        self.unlimited: list[int] = []
        self.forget_callers()

    def forget_callers(self) -> None:
        # Reentrant, since the garbage collector may close a block that Ctrl-C left open.
        self.lock = threading.RLock()
        self.wanted: dict[object, int] = {}

    def apply(self) -> None:
        """Bring BLAS in line with `wanted`, from whatever state an interrupted call left."""
        with self.lock:
            wanted = list(self.wanted.values())
            current = [library.num_threads for library in self.libraries]
            self.unlimited = self.unlimited or current
            for library, now, most in zip(self.libraries, current, self.unlimited, strict=True):
                if now and now != (threads := min([most, *wanted])):
                    library.set_num_threads(threads)
            if not wanted:
                self.unlimited = []


_limit = _Limit()


def one_blas_thread() -> AbstractContextManager[None]:
    """Safe to nest, and to enter from several threads at once."""
    return _at_most(1)


def allowed_blas_threads() -> AbstractContextManager[None]:
    """Limit BLAS to bitface's default thread count: BLAS ignores a container's CPU quota."""
    threads = thread_count(None)
    return _at_most(threads) if threads < MACHINE_CORES else contextlib.nullcontext()


def factorising(side: int) -> AbstractContextManager[None]:
    """Use one thread for a small matrix. More gain little, and stall on a busy machine."""
    return one_blas_thread() if side <= SMALL_SIDE else allowed_blas_threads()


@contextlib.contextmanager
def _at_most(threads: int) -> Iterator[None]:
    caller = object()
    try:
        _limit.wanted[caller] = threads
        _limit.apply()
        yield
    finally:
        try:
            _limit.wanted.pop(caller, None)
            _limit.apply()
        except KeyboardInterrupt:
            _limit.apply()
            raise


if hasattr(os, "register_at_fork"):  # A child could inherit the lock held.
    os.register_at_fork(after_in_child=_limit.forget_callers)
