"""A face network's embedding as bits."""

from bitface.systems.deep.system import DeepSystem as DeepSystem
