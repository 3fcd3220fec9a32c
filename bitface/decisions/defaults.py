"""The threshold rule for a system that nobody has calibrated."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from bitface.decisions.calibration import Calibration
from bitface.decisions.thresholds import ThresholdRule
from bitface.errors import InputError
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.systems import DeepSystem, System

DEFAULT_SYSTEM = "deep-7ae007c43483407c"

# By the system's fingerprint and the framing. Each was fitted to half of the people of LFW's first
# five folds, with no masks, by `python -m benchmarks.accuracy.strangers --fit`.
SHIPPED_CALIBRATIONS: dict[tuple[str | None, str | None], Calibration] = {
    (DEFAULT_SYSTEM, "yunet"): Calibration(0.49283, 0.02837, 0.00043, 1043),
    (DEFAULT_SYSTEM, "aligned"): Calibration(0.49000, 0.02868, 0.00028, 1043),
}
# A template for each way to spoil a face, from `python -m benchmarks.accuracy.unrecognisable`.
UNRECOGNISABLE_FILE = Path(__file__).with_name("sface_unrecognisable.npy")


@functools.cache
def default_system() -> "DeepSystem":
    from bitface.systems import DeepSystem

    return DeepSystem()


def default_rule(
    templates: Templates, framing: str | None = None, system: "System | None" = None
) -> ThresholdRule:
    """For these templates, which `system` made. With no `framing`, it assumes "yunet"."""
    calibration = SHIPPED_CALIBRATIONS.get((templates.fingerprint, framing or "yunet"))
    if calibration is None:
        raise InputError(
            "A threshold is known only for DeepSystem() and faces that yunet found. For these, "
            "pass threshold=: the most bits, or the fraction of them, that may differ."
        )
    return ThresholdRule(calibration, shipped_unrecognisable(templates.fingerprint))


@functools.cache
def shipped_unrecognisable(system: str | None) -> Templates | None:
    return Templates.from_packed(np.load(UNRECOGNISABLE_FILE)) if system == DEFAULT_SYSTEM else None
