"""Local Gabor binary patterns, as bit templates or as histograms, without the hidden pixels."""
