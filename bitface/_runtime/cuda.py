"""Reaches NVIDIA GPUs through CuPy, which is imported on first use. A GPU is named by its number.

Codes lie on a GPU as C-contiguous bytes, each row padded with zeros to whole slabs.
"""

import contextlib
import re
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import slices
from bitface.errors import InputError, refusing

GpuArray = Any  # A cupy.ndarray.

SLAB_BYTES = 64  # What four lanes of the kernel read of one code at a time.
COPIED_AT_ONCE = 1 << 26  # In bytes. It limits temporary memory, and the wait for Ctrl-C.

_ALIGNMENT = 16
_DLPACK_GPUS = 2, 13  # CUDA's own memory, and its managed memory.


def load_cupy() -> Any:
    advice = "Install it with pip install 'bitface[cuda]', or use \"cpu\"."
    with refusing(ImportError, "A GPU is reached through CuPy, which did not load", advice):
        import cupy
    return cupy


def gpu_named(device: Any) -> int | None:
    """The GPU of "cuda" or "cuda:1", which must be able to search, or None for "cpu"."""
    if not (name := re.fullmatch(r"cpu|cuda(?::([0-9]+))?", str(device))):
        raise InputError(f'device must be "cpu", "cuda" or such as "cuda:1", not {device!r}.')
    if name[0] == "cpu":
        return None
    cupy = load_cupy()
    with refusing(RuntimeError, "CUDA finds no GPU", 'See what nvidia-smi says, or use "cpu".'):
        # It fails with no driver, an old one, or no card.
        count = cupy.cuda.runtime.getDeviceCount()
    gpu: int = cupy.cuda.Device().id if name[1] is None else int(name[1])
    if gpu >= count:
        raise InputError(f"There is no cuda:{gpu}. CUDA finds {count}, numbered from 0.")
    if int(capability := cupy.cuda.Device(gpu).compute_capability) < 80:
        raise InputError(
            f"cuda:{gpu} is an sm_{capability} GPU, and the search needs the 1-bit tensor cores of "
            'sm_80 (Ampere) or later. Use "cpu".'
        )
    return gpu


@contextlib.contextmanager
def using(gpu: int, what: str = "This", n_bytes: int = 0) -> Iterator[Any]:
    """Yields CuPy, at work on this GPU. `what` and `n_bytes` explain a lack of memory."""
    cupy = load_cupy()
    with cupy.cuda.Device(gpu) as device:
        try:
            yield cupy
        except cupy.cuda.memory.OutOfMemoryError as error:
            free, total = device.mem_info
            needs = f"{n_bytes / 1e9:,.2f} GB" if n_bytes else "more memory"
            raise InputError(
                f"{what} needs {needs} on cuda:{gpu}, which has {free / 1e9:,.2f} GB free of "
                f'{total / 1e9:,.2f} GB. Free some of it, split the gallery, or use "cpu".'
            ) from error
        cupy.cuda.get_current_stream().synchronize()  # Other threads may use other streams.


def gpu_of(array: Any) -> int | None:
    """The GPU that holds a CuPy array or a PyTorch tensor. None for anything else."""
    kind, number = _dlpack_device(array)
    return int(number) if kind in _DLPACK_GPUS else None


def to_host(array: Any) -> Any:
    """Convert an array of any library that supports DLPack to NumPy. Leave anything else as it is.

    Floats that NumPy lacks, such as bfloat16, become float32, which holds them exactly.
    """
    if _dlpack_device(array)[0] is None:
        return array
    is_tensor = hasattr(array, "detach")  # PyTorch copies from its own GPUs, with no CuPy.
    if is_tensor:
        array = array.detach().cpu()
    if re.search("bfloat|float8", str(getattr(array, "dtype", ""))):
        array = array.float() if is_tensor else array.astype(np.float32)
    if (gpu := gpu_of(array)) is None:
        return np.from_dlpack(array)
    with using(gpu) as cupy:
        return cupy.from_dlpack(array).get()


def in_library_of(like: Any, array: GpuArray) -> Any:
    """A CuPy array as an array of the library that made `like`, with no copy."""
    for kind in type(like).__mro__:
        library = sys.modules.get(kind.__module__.partition(".")[0])
        if hasattr(library, "from_dlpack"):
            return library.from_dlpack(array)  # type: ignore[union-attr]
    return getattr(like, "__array_namespace__", load_cupy)().from_dlpack(array)


def to_gpu(array: np.ndarray) -> GpuArray:
    """A copy on the GPU in use. `cupy.asarray` would keep another, in pinned host memory."""
    copy = load_cupy().empty(array.shape, array.dtype)
    if array.size:
        copy.set(array)
    return copy


def padded_width(n_bits: int) -> int:
    """The bytes of one code on a GPU."""
    return -(-n_bits // (8 * SLAB_BYTES)) * SLAB_BYTES


def write_rows(target: GpuArray, rows: np.ndarray) -> None:
    """Copy packed rows of the host into as many rows of `target`, whose padding is zero."""
    target = target.view(rows.dtype)
    for piece in _pieces(len(rows), rows.itemsize * rows.shape[1]):
        packed = np.ascontiguousarray(rows[piece])
        if target.shape[1] == rows.shape[1]:
            target[piece].set(packed)
        else:  # The card spreads the rows out many times as fast as the host.
            target[piece, : rows.shape[1]] = narrow = to_gpu(packed)
            narrow.fill(0)  # CuPy does not clear the memory that it frees.


def read_words(source: GpuArray, n_bits: int) -> NDArray[np.uint64]:
    """The reverse of `write_rows`."""
    words = np.empty((len(source), -(-n_bits // 64)), np.uint64)
    for piece in _pieces(len(source), source.shape[1]):
        words[piece] = source[piece].get().view(np.uint64)[:, : words.shape[1]]
    return words


def padded(rows: GpuArray) -> GpuArray:
    """Packed rows of a GPU in the layout above, with no copy if they have it."""
    n_bytes = rows.shape[1] * rows.dtype.itemsize
    shape = len(rows), padded_width(8 * n_bytes)
    with using(rows.device.id, "Padding the gallery", shape[0] * shape[1]) as cupy:
        if n_bytes == shape[1] and rows.flags.c_contiguous and not rows.data.ptr % _ALIGNMENT:
            return rows.view(np.uint8)
        copy = cupy.zeros((shape[0], shape[1] // rows.dtype.itemsize), rows.dtype)
        copy[:, : rows.shape[1]] = rows
        return copy.view(np.uint8)


def _dlpack_device(array: Any) -> tuple[Any, Any]:
    if isinstance(array, np.ndarray) or not hasattr(array, "__dlpack_device__"):
        return None, None
    is_column = hasattr(array, "to_pylist")  # Arrow's columns claim DLPack even for text.
    return (None, None) if is_column else array.__dlpack_device__()


def _pieces(n_rows: int, width: int) -> list[slice]:
    return slices(n_rows, COPIED_AT_ONCE // max(width, 1) + 1)
