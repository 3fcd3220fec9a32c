from .base import BinarySystem, Codes, System
from .binariser import Binariser
from .deep import DeepSystem
from .lgbp import LGBP
from .loading import load_system, make_system
from .subspace.eigenfaces import Eigenfaces
from .subspace.fisherfaces import Fisherfaces
from .system_a import SystemA
from .system_b import SystemB

__all__ = [
    "LGBP",
    "Binariser",
    "BinarySystem",
    "Codes",
    "DeepSystem",
    "Eigenfaces",
    "Fisherfaces",
    "System",
    "SystemA",
    "SystemB",
    "load_system",
    "make_system",
]
