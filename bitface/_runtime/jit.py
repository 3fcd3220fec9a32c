"""Compiles with Numba, through a disk cache that cannot go stale."""

import contextlib
import functools
import hashlib
import inspect
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys

from bitface._runtime.interrupts import off_main_thread
from bitface.errors import InputError

Function = TypeVar("Function", bound=Callable[..., Any])

OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
# Code that allocates nothing can skip reference counts, which cost more than a short loop does.
NO_ALLOCATION = {"_nrt": False}
INLINED = {**OPTIONS, **NO_ALLOCATION, "forceinline": True}
# Kernels in any folder build on these.
SHARED_SOURCES = [Path(__file__), Path(__file__).parents[1] / "matching/kernels/simd.py"]


def kernel(function: Function, **options: Any) -> Function:
    """Compile, on its first call, a function that Python calls.

    Call it with one signature only (see `read_only`): cold processes that compile different
    signatures at once can claim the same cache file. Never call it while its own module is being
    imported: the thread that compiles it would wait for that import.
    """
    if numba.config.DISABLE_JIT:
        raise InputError(
            "bitface cannot run with NUMBA_DISABLE_JIT set, because its kernels exist only as "
            "compiled code. Unset that environment variable."
        )
    # Numba watches only the function's own file, and would miss an edit to a helper beside it.
    function.__qualname__ += "_" + _source_digest(Path(inspect.getfile(function)).parent)
    compiled = numba.njit(**OPTIONS, **options)(function)
    with contextlib.suppress(RuntimeError):  # Nowhere to write: compile in every process.
        compiled._cache = _QuickCache(function)
    compiled.compile = functools.partial(_compile_aside, compiled.compile)
    return compiled


def variants(function: Function, **options: Any) -> Callable[[str], Function]:
    """Makes a named `kernel` for each of a function's signatures, with cache files of its own."""
    # Read now. After an upgrade, the files would no longer describe the code that is running.
    _source_digest(Path(inspect.getfile(function)).parent)

    @functools.cache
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


def read_only(array: np.ndarray) -> np.ndarray:
    """A read-only view, so that writable and read-only inputs share one compiled signature."""
    view = array.view()
    view.setflags(write=False)
    return view


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Before a load, Numba imports all that it could ever compile, SciPy included.

    That took a fifth of a command. Compiled code needs only the runtime.
    """

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


def _compile_aside(compile_: Callable[[Any], Any], signature: Any) -> Any:
    """Numba's callbacks and finalisers would swallow Ctrl-C."""
    if global_compiler_lock.is_locked():  # By this thread, which is compiling a caller.
        return compile_(signature)
    return off_main_thread(lambda: compile_(signature), daemon=False)


@functools.cache
def _source_digest(folder: Path) -> str:
    paths = [*sorted(folder.glob("*.py")), *SHARED_SOURCES]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]
