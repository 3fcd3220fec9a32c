"""A system from a name, a function, an object or a saved file."""

import os
from typing import Any

from bitface import systems
from bitface._support import npz
from bitface._support.paths import is_path
from bitface.errors import InputError
from bitface.systems.base import System
from bitface.systems.binariser import Binariser
from bitface.systems.custom import FunctionSystem, ObjectSystem, SystemLike
from bitface.systems.storage import BUILT_IN, KIND, VERSION


def make_system(system: SystemLike) -> System:
    """Make a System from any of the forms in which bitface takes one.

    Args:
        system: one of the names "A", "B", "deep", "lgbp", "eigenface" and "fisherface"; the path of
            a saved system (.npz) or of a network (.onnx); a function from a grey image to its bits;
            or an object or class that has `encode`, and may have `fit` and `distances`.

    Returns:
        The system. A System that you give is returned as it is.

    Raises:
        InputError: if it is none of these, or is a Binariser, which takes vectors and not faces.

    >>> from bitface.systems import make_system
    >>> system = make_system(lambda image: image > image.mean())
    >>> len(system.encode(bitface.sample_faces()))
    108
    """
    made = system_or_binariser(system)
    if isinstance(made, Binariser):
        raise InputError(
            "A Binariser takes vectors, not faces. Encode your embeddings with it, and give the "
            "templates to evaluate_templates, or use Gallery.create(path, binariser)."
        )
    return made


def system_or_binariser(system: Any) -> System | Binariser:
    """Like `make_system`, but a Binariser is accepted too."""
    if is_path(system) and str(system).lower().endswith(".onnx"):
        return systems.DeepSystem(model=system)
    if isinstance(system, os.PathLike) or (isinstance(system, str) and system.endswith(".npz")):
        return load_system(system)
    if isinstance(system, str):
        return system_class(system)()
    if isinstance(system, type):
        system = system()
    if isinstance(system, System | Binariser):
        return system
    if callable(getattr(system, "encode", None)):
        return ObjectSystem(system)
    if callable(system):
        return FunctionSystem(system)
    raise InputError(
        f"A {type(system).__name__} is not a system. Give a name such as 'B', a function from an "
        "image to bits, or an object with fit, encode and distances."
    )


def load_system(file: npz.File | bytes) -> System | Binariser:
    """Read a system or a Binariser that `save` wrote.

    Args:
        file: a path, a file that is open in binary mode, or the file's bytes.

    Returns:
        The system or Binariser, with the fit and the fingerprint that it had.

    Raises:
        InputError: if the file is missing or damaged, or needs a newer bitface.

    >>> bitface.SystemA(threshold=100).save("system.npz")
    >>> bitface.load_system("system.npz").threshold
    100
    """
    return npz.read(file, KIND, VERSION, _restore)


def _restore(header: dict[str, Any], arrays: dict[str, Any]) -> System | Binariser:
    name, settings = header["system"], header["settings"].keys()
    if name == Binariser.name and not settings:
        return Binariser.from_matrix(arrays["binariser"])
    if name not in BUILT_IN or settings - system_class(name).__dataclass_fields__.keys():
        problem = f"The saved system, {name!r}, has a method or setting that this release lacks."
        raise InputError(f"{problem} Upgrade bitface.")
    return system_class(name)._restore(header, arrays)


def system_class(name: str) -> type[Any]:
    """The class of a built-in system, by its name, title or class name. Case is ignored."""
    for known, class_name in BUILT_IN.items():
        if name.replace("_", "").lower() in (known.lower(), class_name.lower()):
            return getattr(systems, class_name)
    raise InputError(f"There is no system called {name!r}. Choose from {', '.join(BUILT_IN)}.")
