"""Systems turn faces into codes and say how far apart two codes are."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
