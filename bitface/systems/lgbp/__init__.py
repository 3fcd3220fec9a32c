"""Local Gabor binary patterns, as bit templates or as histograms, without the hidden pixels."""

from bitface.systems.lgbp.system import LGBP

__all__ = ["LGBP"]
