"""The built-in systems by name. Each is imported when first asked for."""

import importlib
from typing import Any

from bitface.errors import InputError

BUILT_IN = {
    "A": ("system_a", "SystemA"),
    "B": ("system_b", "SystemB"),
    "eigenface": ("eigenfaces", "Eigenfaces"),
    "fisherface": ("fisherfaces", "Fisherfaces"),
    "deep": ("deep", "DeepSystem"),
    "lgbp": ("lgbp", "LGBP"),
}


def system_class(name: str) -> type[Any]:
    """The class of a built-in system. Its title or class name will do too, in any case."""
    for known, (module, class_name) in BUILT_IN.items():
        if name.replace("_", "").lower() in (known.lower(), class_name.lower()):
            return getattr(importlib.import_module(f"bitface.systems.{module}"), class_name)
    raise InputError(f"There is no system called {name!r}. Choose from {', '.join(BUILT_IN)}.")
