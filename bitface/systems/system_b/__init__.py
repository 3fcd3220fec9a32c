"""System_B: the best binary code that needs no downloaded model."""

from bitface.systems.system_b.system import SystemB

__all__ = ["SystemB"]
