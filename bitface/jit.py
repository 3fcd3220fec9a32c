"""Compiles with Numba, through a disk cache that cannot go stale."""

import contextlib
import functools
import hashlib
import inspect
import queue
import threading
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.compiler_lock import global_compiler_lock
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
# Code that allocates nothing can skip reference counts, which cost more than a short loop does.
NO_ALLOCATION = {"_nrt": False}
INLINED = {**OPTIONS, **NO_ALLOCATION, "forceinline": True}
# Kernels in any folder build on these.
SHARED_SOURCES = [
    Path(__file__).parent / name
    for name in ("jit.py", "matching/kernels/vectors.py", "matching/kernels/processor.py")
]


def kernel(function: Function, **options: Any) -> Function:
    """Compile, on its first call, a function that Python calls.

    Call it with one signature only (see `read_only`): cold processes that compile different
    signatures at once can claim the same cache file. Never call it while its own module is being
    imported: the thread that compiles it would wait for that import.
    """
    # Numba watches only the function's own file, and would miss an edit to a helper beside it.
    function.__qualname__ += "_" + _source_digest(Path(inspect.getfile(function)).parent)
    compiled = numba.njit(**OPTIONS, **options)(function)
    with contextlib.suppress(RuntimeError):  # Nowhere to write: compile in every process.
        compiled.enable_caching()
    compiled.compile = functools.partial(_off_main_thread, compiled.compile)
    return compiled


def variants(function: Function, **options: Any) -> Callable[[str], Function]:
    """Makes a named `kernel` for each of a function's signatures, with cache files of its own."""
    # Read now. After an upgrade, the files would no longer describe the code that is running.
    _source_digest(Path(inspect.getfile(function)).parent)

    def variant(name: str) -> Function:
        copy = types.FunctionType(function.__code__, function.__globals__)
        copy.__qualname__ = f"{function.__qualname__}_{name}"
        return cast(Function, kernel(copy, **options))

    return variant


def helper(function: Function) -> Function:
    """Compile a function that only kernels of the same folder call."""
    return numba.njit(**OPTIONS, no_cpython_wrapper=True)(function)


def inlined(function: Function) -> Function:
    """A `helper` for a hot loop. It must not allocate."""
    return numba.njit(**INLINED, no_cpython_wrapper=True)(function)


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """A read-only view, so that writable and read-only inputs share one compiled signature."""
    view = array.view()
    view.setflags(write=False)
    return view


def _off_main_thread(compile_: Callable[[Any], Any], signature: Any) -> Any:
    """Ctrl-C strikes the main thread, and Numba's callbacks and finalisers would swallow it."""
    if (
        threading.current_thread() is not threading.main_thread()
        or global_compiler_lock.is_locked()
    ):
        return compile_(signature)
    ended: queue.SimpleQueue[None] = queue.SimpleQueue()

    def attempt() -> None:
        with contextlib.suppress(BaseException):  # The caller meets the same error below.
            compile_(signature)
        ended.put(None)

    with contextlib.suppress(RuntimeError):  # No thread can start.
        threading.Thread(target=attempt, name="bitface-compiler").start()
        ended.get()
    return compile_(signature)


@functools.cache
def _source_digest(folder: Path) -> str:
    paths = [*sorted(folder.glob("*.py")), *SHARED_SOURCES]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]
