"""Faces as packed bit templates, matched by exact Hamming distance."""

import lazy_loader

__version__ = "0.3.0"

# The names in __init__.pyi load on first use, so matching codes imports no image library.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
