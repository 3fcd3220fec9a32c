"""What bitface knows of its default system before anyone is enrolled."""

import functools
from pathlib import Path

import numpy as np

from bitface.gallery.calibration import Calibration
from bitface.templates import Templates

JUNK_FILE = Path(__file__).with_name("sface_junk.npy")

_DEFAULT_DEEP = "deep-7ae007c43483407c"

# By the system's fingerprint and the framing. Each was fitted to half of the people of LFW's first
# five folds, with no masks, by `python -m benchmarks.accuracy.strangers --fit`.
SHIPPED: dict[tuple[str | None, str | None], Calibration] = {
    (_DEFAULT_DEEP, "yunet"): Calibration(0.49283, 0.02837, 0.00043, 1043),
    (_DEFAULT_DEEP, "aligned"): Calibration(0.49000, 0.02868, 0.00028, 1043),
}


@functools.cache
def junk_of(system: str | None) -> Templates | None:
    """A template for each way to spoil a face. `python -m benchmarks.accuracy.junk` makes them."""
    return Templates.from_packed(np.load(JUNK_FILE)) if system == _DEFAULT_DEEP else None
