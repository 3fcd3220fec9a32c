"""Systems turn faces into codes and say how far apart two codes are."""

from typing import TYPE_CHECKING, Any

from bitface.systems.base import BinarySystem as BinarySystem
from bitface.systems.base import Codes as Codes
from bitface.systems.base import System as System
from bitface.systems.binariser import Binariser as Binariser
from bitface.systems.loading import load_system as load_system
from bitface.systems.loading import make_system as make_system
from bitface.systems.registry import BUILT_IN, system_class

if TYPE_CHECKING:
    from bitface.systems.system_a import SystemA as SystemA


def __getattr__(class_name: str) -> Any:
    for name, (_, candidate) in BUILT_IN.items():
        if candidate == class_name:
            return system_class(name)
    raise AttributeError(f"module {__name__!r} has no attribute {class_name!r}")
