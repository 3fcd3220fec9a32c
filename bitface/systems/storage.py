"""The saved system: its settings and its learned arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._support import npz

VERSION = 1
# The systems that a file can name, with their classes.
BUILT_IN = {
    "A": "SystemA",
    "B": "SystemB",
    "eigenface": "Eigenfaces",
    "fisherface": "Fisherfaces",
    "deep": "DeepSystem",
    "lgbp": "LGBP",
}


@dataclass(frozen=True)
class SavedSystem:
    """Everything that a system's codes depend on."""

    name: str
    fingerprint: str
    settings: dict[str, Any]
    learned: Mapping[str, NDArray[Any]]
    seen: NDArray[np.uint64]
    binariser: NDArray[np.int16] | None
    seen_images: bytes = b""


def write(saved: SavedSystem, file: npz.File) -> None:
    arrays: dict[str, Any] = {f"learned.{key}": array for key, array in saved.learned.items()}
    arrays["seen"] = saved.seen
    if saved.binariser is not None:
        arrays["binariser"] = saved.binariser
    header = {"system": saved.name, "fingerprint": saved.fingerprint, "settings": saved.settings}
    if saved.seen_images:  # Earlier releases would take one more array for a learned one.
        header["seen_images"] = saved.seen_images.hex()
    npz.write(file, "system", VERSION, header, arrays)


def read(file: npz.File | bytes) -> SavedSystem:
    return npz.read(file, "system", VERSION, _saved_system)


def _saved_system(header: dict[str, Any], arrays: dict[str, NDArray[Any]]) -> SavedSystem:
    seen, binariser = arrays.pop("seen"), arrays.pop("binariser", None)
    return SavedSystem(
        name=header["system"],
        fingerprint=header["fingerprint"],
        settings={key: _tuples(value) for key, value in header["settings"].items()},
        learned={key.removeprefix("learned."): array for key, array in arrays.items()},
        seen=seen,
        binariser=binariser,
        seen_images=bytes.fromhex(header.get("seen_images", "")),
    )


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
