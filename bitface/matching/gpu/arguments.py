"""Lets the matching functions take arguments that are on a GPU, and answer there."""

from dataclasses import replace
from typing import Any, TypeVar, cast

import numpy as np

from bitface._runtime import cuda
from bitface.errors import InputError
from bitface.matching.codes import ONE_SET, OneSet, PackedCodes, checked_codes
from bitface.templates import GpuTemplates, Templates
from bitface.templates.packing import valid_words

Answer = TypeVar("Answer", bound=tuple[Any, ...])

MAX_GPU_ROWS = 2**31 - 1  # The kernel counts a probe's matches in an int.
# These types need no further look, which speeds up small calls.
_ON_HOST = {np.ndarray, Templates, OneSet}


def checked_on_any_device(probes: Any, gallery: Any) -> tuple[PackedCodes, PackedCodes]:
    """Check the codes. The probes come to the host, and a gallery on a GPU stays there."""
    if type(probes) in _ON_HOST and type(gallery) in _ON_HOST:
        return checked_codes(probes, gallery)
    searched = probes if gallery is ONE_SET else gallery
    probes = on_host(probes)
    if (gpu := device_of(searched)) is None:
        return checked_codes(probes, cuda.to_host(gallery))
    if gallery is ONE_SET:
        checked_codes(probes)
        gallery = searched
    cuda.gpu_named(f"cuda:{gpu}")
    if isinstance(gallery, GpuTemplates):
        first, second = checked_codes(probes, gallery[:0].to("cpu"))
        masks = second.masks if gallery.masks is None else gallery.masks
        second = replace(second, rows=gallery.codes, masks=masks)
    else:
        if "float" in str(getattr(gallery, "dtype", "")):  # Give our error, not DLPack's.
            checked_codes(probes, gallery[:2])
        with cuda.using(gpu) as cupy:
            first, second = _checked_array(probes, cupy.from_dlpack(gallery))
    if len(second.rows) > MAX_GPU_ROWS:
        raise InputError(
            f"A GPU searches up to {MAX_GPU_ROWS:,} codes, not {len(second.rows):,}. Split them."
        )
    return first, second


def beside(probes: Any, answer: Answer) -> Answer:
    """Move an answer to the probes' GPU and array library, if the probes were on a GPU."""
    if type(probes) in _ON_HOST or (gpu := device_of(probes)) is None:
        return answer
    with cuda.using(gpu, "The answer", sum(part.nbytes for part in answer)):
        return cast(Answer, tuple(cuda.in_library_of(probes, cuda.to_gpu(a)) for a in answer))


def on_host(codes: Any) -> Any:
    return codes.to("cpu") if isinstance(codes, GpuTemplates) else cuda.to_host(codes)


def device_of(codes: Any) -> int | None:
    """The GPU that holds these templates or this array, or None."""
    return codes.gpu if isinstance(codes, GpuTemplates) else cuda.gpu_of(codes)


def _checked_array(probes: Any, rows: cuda.GpuArray) -> tuple[PackedCodes, PackedCodes]:
    """Check a GPU array by two of its rows. Only set bits in its padding need all rows."""
    first, second = checked_codes(probes, (rows[:2] if rows.ndim > 1 else rows).get())
    if rows.ndim < 2 or rows.dtype == np.bool_:  # One code, or bits that the host must pack.
        second = checked_codes(probes, rows.get())[1]
        templates = Templates.from_packed(second.rows, second.n_bits)
        codes = GpuTemplates.zeros(rows.device.id, len(templates), templates)
        codes.write(0, templates)
        return first, replace(second, rows=codes.codes)
    codes = cuda.padded(rows)
    if len(rows) and second.n_bits % 64:
        padding = ~valid_words(second.n_bits)
        dirty = codes.view(np.uint64)[:, len(padding) - 1] & padding[-1]
        worst = int(dirty.argmax())
        checked_codes(probes, rows[max(worst - 1, 0) :][:2].get())
    return first, replace(second, rows=codes)
