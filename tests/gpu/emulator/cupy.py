"""Stands in for CuPy where there is no GPU. It shows logic, not speed or races within a kernel.

It has only what bitface and its benchmark use, and refuses what CuPy refuses, and a little more:
host and device arrays never mix, and neither do the arrays of two GPUs. `RawKernel` compiles the
real CUDA source with g++, against runtime.h. Put this folder on PYTHONPATH to use it in a script.
"""

import ctypes
import dataclasses
import functools
import math
import operator
import re
import subprocess
import tempfile
import threading
import types
import weakref
from pathlib import Path

import numpy as np


@dataclasses.dataclass
class Card:
    capability: str = "90"
    total: int = 1 << 30
    used: int = 0
    peak: int = 0
    products: int = 0  # How many mma instructions its warps have run.


cards = [Card(), Card()]
_current = threading.local()
_launching = threading.Lock()  # runtime.h keeps its state in globals.
_GUARD = 256  # Bytes around each allocation, which a kernel must leave alone.
_UNSET = 0xA5


class OutOfMemoryError(MemoryError):
    pass


class Device:
    def __init__(self, device=None):
        self.id = getattr(_current, "id", 0) if device is None else int(device)
        self.attributes = {"MultiProcessorCount": 1}

    def __enter__(self):
        self._before, _current.id = Device().id, self.id
        return self

    def __exit__(self, *_):
        _current.id = self._before

    @property
    def compute_capability(self):
        return cards[self.id].capability

    @property
    def mem_info(self):
        return cards[self.id].total - cards[self.id].used, cards[self.id].total

    def synchronize(self):
        pass


def _count_devices():
    if not cards:
        raise RuntimeError("cudaErrorNoDevice: no CUDA-capable device is detected")
    return len(cards)


cuda = types.SimpleNamespace(
    Device=Device,
    get_current_stream=lambda: types.SimpleNamespace(synchronize=lambda: None),
    memory=types.SimpleNamespace(OutOfMemoryError=OutOfMemoryError),
    runtime=types.SimpleNamespace(
        getDeviceCount=_count_devices, getDeviceProperties=lambda _: {"name": b"Emulator"}
    ),
)


def get_default_memory_pool():
    return types.SimpleNamespace(free_all_blocks=lambda: None)


class _Memory:
    """One allocation. It is aligned as CUDA's are, and does not start as zeros."""

    def __init__(self, size):
        self.gpu = Device().id
        card = cards[self.gpu]
        if card.used + size > card.total:
            raise OutOfMemoryError(f"Out of memory allocating {size:,} bytes")
        card.used += size
        card.peak = max(card.peak, card.used)
        weakref.finalize(self, lambda: setattr(card, "used", card.used - size))
        whole = np.full(size + 3 * _GUARD, _UNSET, np.uint8)
        start = _GUARD + -whole.ctypes.data % _GUARD
        self.bytes = whole[start : start + size]
        self.guards = whole[:start], whole[start + size :]


def _plain(value):
    """What NumPy computes on, for an argument that CuPy would take."""
    if isinstance(value, ndarray):
        if value._memory.gpu != Device().id:
            raise ValueError(f"The array is on GPU {value._memory.gpu}, which is not in use")
        return value._values
    if isinstance(value, list | tuple):
        return type(value)(map(_plain, value))
    if isinstance(value, np.ndarray):
        raise TypeError("Unsupported type <class 'numpy.ndarray'>")
    return value


def asarray(values):
    if isinstance(values, ndarray):
        return values
    values = np.asarray(values)
    array = empty(values.shape, values.dtype)
    array._values[...] = values
    return array


def _on_device(function):
    def call(*arguments, **options):
        return asarray(function(*_plain(arguments), **options))

    return call


class ndarray:
    __array_ufunc__ = None

    def __init__(self, values, memory):
        self._values, self._memory = values, memory
        self.shape, self.dtype, self.ndim = values.shape, values.dtype, values.ndim
        self.size, self.nbytes, self.flags = values.size, values.nbytes, values.flags
        self.data = types.SimpleNamespace(ptr=values.ctypes.data)
        self.device = Device(memory.gpu)

    def _derived(self, values):
        is_view = isinstance(values, np.ndarray) and values.base is self._memory.bytes.base
        return (
            ndarray(values, self._memory) if is_view else asarray(_plain(self).dtype.type(values))
        )

    def __array__(self, *_, **__):
        raise TypeError("Implicit conversion to a NumPy array is not allowed")

    def __dlpack_device__(self):
        return 2, self.device.id

    def __dlpack__(self, **_):
        return self

    def __len__(self):
        return len(self._values)

    def __int__(self):
        return int(self._values)

    def __getitem__(self, index):
        return self._derived(self._values[_plain(index)])

    def __setitem__(self, index, values):
        if isinstance(values, np.ndarray):
            raise ValueError("non-scalar numpy.ndarray cannot be used for fill")
        _plain(self)[_plain(index)] = _plain(values)

    def get(self, out=None):
        if out is None:
            return self._values.copy()
        assert (out.dtype, out.shape) == (self.dtype, self.shape) and out.flags.c_contiguous
        out[...] = self._values
        return out

    def set(self, values):
        if not isinstance(values, np.ndarray) or values.dtype != self.dtype:
            raise TypeError("Only a numpy.ndarray of the same dtype can be set")
        if values.shape != self.shape:
            raise ValueError("Shape mismatch")
        if not (self.flags.c_contiguous or self.flags.f_contiguous):
            raise RuntimeError("Cannot set to non-contiguous array")
        self._values[...] = values

    def fill(self, value):
        _plain(self).fill(value)

    def view(self, dtype):
        if not self.flags.c_contiguous:
            raise ValueError("To change to a dtype of a different size, it must be contiguous")
        return self._derived(self._values.view(dtype))

    def reshape(self, *shape):
        return self._derived(self._values.reshape(shape))

    max, argmax = _on_device(np.max), _on_device(np.argmax)
    __mul__, __and__ = _on_device(operator.mul), _on_device(operator.and_)


def empty(shape, dtype):
    shape = shape if isinstance(shape, tuple) else (shape,)
    memory = _Memory(math.prod(shape) * np.dtype(dtype).itemsize)
    return ndarray(memory.bytes.view(dtype).reshape(shape), memory)


def full(shape, value, dtype):
    array = empty(shape, dtype)
    array.fill(value)
    return array


def zeros(shape, dtype):
    return full(shape, 0, dtype)


def may_share_memory(a, b):
    return np.may_share_memory(*_plain((a, b)))


def from_dlpack(array):
    if array.__dlpack_device__()[0] != 2:
        raise TypeError("CPU arrays cannot be directly imported to CuPy")
    return array.__dlpack__(stream=1)


arange, concatenate, stack = map(_on_device, (np.arange, np.concatenate, np.stack))
sort, lexsort, searchsorted = map(_on_device, (np.sort, np.lexsort, np.searchsorted))
minimum = _on_device(np.minimum)

_SCALARS = {"int": np.int32, "i64": np.int64}
_ELEMENTS = {**_SCALARS, "uint4": np.uint8, "char": np.uint8}


class RawKernel:
    """CuPy passes any argument as it is. This checks each against its parameter's type."""

    def __init__(self, code, name, options=()):
        assert isinstance(options, tuple)
        declared = re.search(rf"\b{name}\(([^)]*)\)", code)[1]
        self._parameters = re.findall(r"(\w+)(\*?) (?:__restrict__ )?(\w+)(?:,|$)", declared)
        call = f"{name}({', '.join(parameter[2] for parameter in self._parameters)})"
        self._library = _compiled(
            f"""{code}
            extern "C" int launch(unsigned across, unsigned down, unsigned threads, {declared}) {{
              return run(across, down, threads, [&] {{ {call}; }});
            }}""",
            options,
        )

    def __call__(self, grid, block, arguments):
        across, down = (*grid, 1)[:2]
        assert 0 < across < 2**31 and 0 < down < 2**16 and 0 < block[0] <= 256
        passed = [_passed(*pair) for pair in zip(arguments, self._parameters, strict=True)]
        with _launching:
            products = ctypes.c_longlong.in_dll(self._library, "products")
            products.value = 0
            diverged = self._library.launch(across, down, block[0], *passed)
            cards[Device().id].products += products.value
        assert not diverged, "some threads skipped an mma or a barrier"
        for array in arguments:
            if isinstance(array, ndarray):
                assert all((guard == _UNSET).all() for guard in array._memory.guards), "overrun"


def _passed(value, parameter):
    kind, is_pointer, name = parameter
    if not is_pointer:
        assert type(value) is _SCALARS[kind], name
        return np.ctypeslib.as_ctypes_type(value.dtype)(value)
    if type(value) is np.uintp and not value:
        return None
    values = _plain(value)
    assert values.flags.c_contiguous and values.dtype == _ELEMENTS[kind], name
    assert kind != "uint4" or value.data.ptr % 16 == 0, f"{name} is misaligned"
    return ctypes.c_void_p(value.data.ptr)


@functools.cache
def _compiled(code, options):
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "kernel.so")
        runtime = Path(__file__).with_name("runtime.h")
        command = ["g++", "-Og", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-include", runtime]
        subprocess.run(
            [*command, *options, "-o", library, "-xc++", "-"], input=code, text=True, check=True
        )
        return ctypes.CDLL(str(library))
