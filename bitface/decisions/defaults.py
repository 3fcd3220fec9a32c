"""The threshold rule for a system that nobody has calibrated."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np

from bitface.decisions.calibration import Calibration, fit_calibration
from bitface.decisions.thresholds import ThresholdRule
from bitface.errors import InputError
from bitface.templates import Templates, pack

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
SUNGLASSES_FILE = Path(__file__).with_name("sface_sunglasses.npy")

_own_rules: dict[str, ThresholdRule] = {}  # By fingerprint. Each costs 81 runs of a network.


@functools.cache
def default_system() -> "DeepSystem":
    from bitface.systems import DeepSystem

    return DeepSystem()


def default_rule(
    templates: Templates, framing: str | None = None, system: "System | None" = None
) -> ThresholdRule:
    """For these templates, which `system` made. With no `framing`, it assumes "yunet"."""
    origin = templates.fingerprint or (system.fingerprint if system else None)
    if calibration := SHIPPED_CALIBRATIONS.get((origin, framing or "yunet")):
        return ThresholdRule(calibration, *shipped_spoilt_faces(origin))
    if system and system.fingerprint == origin and (rule := own_model_rule(system, framing)):
        return rule
    raise InputError(
        "A threshold is known only for faces that yunet found, encoded by DeepSystem() or by a "
        "DeepSystem with your own model, given as system=. For these, pass threshold=: the most "
        "bits, or the fraction of them, that may differ."
    )


def own_model_rule(system: "System", framing: str | None) -> ThresholdRule | None:
    """For a DeepSystem with the user's network, from the bundled faces. None for other systems.

    Those are few people from one camera, so the rule is cautious for people in general.
    """
    is_own = system.name == "deep" and system.settings["model"] and system.binary
    if not is_own or framing not in (None, "yunet", "aligned"):  # The bundled faces are aligned.
        return None
    if system.fingerprint not in _own_rules:
        _own_rules[system.fingerprint] = _rule_from_sample(cast("DeepSystem", system))
    return _own_rules[system.fingerprint]


def _rule_from_sample(system: "DeepSystem") -> ThresholdRule:
    """A weak network takes all blurred faces for one person, so spoilt faces are tried too."""
    import cv2

    from bitface.faces import Faces
    from bitface.systems.deep.own_model import trial_faces

    few, (rows, columns) = trial_faces()[::6], np.indices((112, 112))
    outside_lenses = np.hypot(abs(columns - 56) - 18, rows - 53)[..., None] > 15
    spoilt = (
        [cv2.GaussianBlur(crop, (0, 0), 4) for crop in few.images],
        [crop // 16 for crop in few.images],
        [crop * outside_lenses for crop in few.images],
    )
    kinds = [system.encode(Faces(crops, few.labels, framing="aligned")) for crops in spoilt]
    templates, people = system.sample_templates()
    unrecognisable = unrecognisable_templates(cast(list[Templates], kinds), templates[::6])
    return ThresholdRule(fit_calibration(templates, people), unrecognisable)


def unrecognisable_templates(kinds: list[Templates], clean: Templates) -> Templates:
    """The mean of each kind of spoilt face, less what the same faces share when `clean`."""
    common, *means = (2 * templates.unpack().mean(axis=0) - 1 for templates in (clean, *kinds))
    return pack(means - np.outer(means @ common, common) / (common @ common) > 0)


@functools.cache
def shipped_spoilt_faces(system: str | None) -> tuple[Templates | None, Templates | None]:
    """The system's templates of unrecognisable faces, and of faces in sunglasses."""
    if system != DEFAULT_SYSTEM:
        return None, None
    first, second = np.load(UNRECOGNISABLE_FILE), np.load(SUNGLASSES_FILE)
    return Templates.from_packed(first), Templates.from_packed(second)
