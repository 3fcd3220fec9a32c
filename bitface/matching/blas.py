"""Keeps BLAS to one thread while our own threads share the cores.

With both pools at work, small matrix products took four times as long.
"""

import contextlib
import functools
import os
import threading
from collections.abc import Iterator

import numpy  # noqa: F401  Loads the BLAS that the controller must find.
from threadpoolctl import ThreadpoolController


class _Limit:
    """The limit is the whole process's, so the first caller sets it and the last lifts it."""

    def __init__(self) -> None:
        self.libraries = ThreadpoolController().select(user_api="blas")
        self.lock = threading.Lock()
        self.callers = 0
        self.undo = contextlib.ExitStack()


_limit = functools.cache(_Limit)
_limit()  # Made now, since two threads that asked at once could each make one.


@contextlib.contextmanager
def one_blas_thread() -> Iterator[None]:
    """Safe to nest, and to enter from several threads at once."""
    limit = _limit()
    with limit.lock:
        if not limit.callers:
            limit.undo.enter_context(limit.libraries.limit(limits=1))
        limit.callers += 1
    try:
        yield
    finally:
        with limit.lock:
            limit.callers -= 1
            if not limit.callers:
                limit.undo.close()


if hasattr(os, "register_at_fork"):  # A child could inherit the lock held.
    os.register_at_fork(after_in_child=_limit.cache_clear)
