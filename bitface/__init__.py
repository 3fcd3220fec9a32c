"""Faces as packed bit templates, matched by exact Hamming distance."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bitface.errors import InputError as InputError

__version__ = "0.1.0"

# Names load on first use, so that matching codes never imports the image libraries.
_EXPORTS = {
    "errors": ["InputError"],
    "templates": ["Templates", "pack"],
    "matching": ["fractional_hamming", "hamming", "nearest", "within"],
    "faces": ["Faces", "load_faces"],
    "faces.detection": ["detect_faces"],
    "faces.occlusion": ["OcclusionDetector"],
    "systems": [
        "Binariser",
        "DeepSystem",
        "Eigenfaces",
        "Fisherfaces",
        "LGBP",
        "SystemA",
        "SystemB",
        "load_system",
    ],
    "evaluation": ["Report", "evaluate", "evaluate_pairs", "evaluate_scores", "evaluate_templates"],
    "gallery": ["Gallery"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'bitface' has no attribute {name!r}")
    globals()[name] = getattr(importlib.import_module(f"bitface.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
