"""The calibrations that come with bitface. `python -m benchmarks.gallery_accuracy` fits them."""

from bitface.gallery.calibration import Calibration

_DEFAULT_DEEP = "deep-7ae007c43483407c"

# By the system's fingerprint and the framing. Each was fitted to half of the people of LFW's first
# five folds, with no masks.
SHIPPED = {
    (_DEFAULT_DEEP, "yunet"): Calibration(0.49283, 0.02837, 0.00043, 1043),
    (_DEFAULT_DEEP, "aligned"): Calibration(0.49000, 0.02868, 0.00028, 1043),
}
