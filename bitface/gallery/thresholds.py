"""Stores a gallery's calibrations, and makes its threshold rule from them."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING

import numpy as np

from bitface._support.labels import number_labels
from bitface.decisions.calibration import Calibration, fit_calibration
from bitface.decisions.defaults import SHIPPED_CALIBRATIONS, own_model_rule, shipped_spoilt_faces
from bitface.decisions.thresholds import ThresholdRule
from bitface.errors import InputError
from bitface.gallery.batch import Batch
from bitface.gallery.storage import GalleryStorage, State, Transaction
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.systems import System


def with_own_rule(state: State, system: "System") -> State:
    """A new gallery stores the rule of a user's own model, so deciding never needs that file."""
    if not (rule := own_model_rule(system, state.framing)) or rule.unrecognisable is None:
        return state
    spoilt = " ".join(row.tobytes().hex() for row in rule.unrecognisable.words)
    return replace(state, calibrations={"plain": asdict(rule.calibration)}, unrecognisable=spoilt)


def calibrate(storage: GalleryStorage, batch: Batch, system: "System | None") -> Calibration:
    """Fit a calibration to people whom `system` has not seen, and keep it in the gallery."""
    if batch.labels is None:
        raise InputError("To calibrate, say whom each template shows, with labels=.")
    seen = system.has_seen(batch.labels) if system else np.zeros(len(batch.labels), np.bool_)
    if system and batch.faces is not None:
        seen |= system.has_seen_images(batch.faces)
    people, _ = number_labels(map(str, batch.labels), loosely=batch.from_names)
    calibration = fit_calibration(batch.templates, people, seen)
    kind = "plain" if batch.templates.mask is None else "masked"

    def write(now: Transaction) -> None:
        state = now.snapshot.state.taking(batch.templates, batch.framing)
        state.write(now.connection, calibrations=state.calibrations | {kind: asdict(calibration)})

    storage.write(write)
    return calibration


def rule_of(state: State, masked: bool) -> ThresholdRule | None:
    """For pairs with or without bit masks. A calibration of that kind comes first."""
    unrecognisable, sunglasses = shipped_spoilt_faces(state.system)
    if state.unrecognisable:
        rows = [np.frombuffer(bytes.fromhex(row), np.uint8) for row in state.unrecognisable.split()]
        unrecognisable = Templates.from_packed(np.array(rows), state.n_bits)
    own = {kind: Calibration(**fields) for kind, fields in state.calibrations.items()}
    plain = own.get("plain") or SHIPPED_CALIBRATIONS.get((state.system, state.framing))
    if "masked" in own and (masked or plain is None):
        return ThresholdRule(own["masked"], unrecognisable, sunglasses, with_masks=True)
    return None if plain is None else ThresholdRule(plain, unrecognisable, sunglasses)


def calibration_of(state: State) -> Calibration | None:
    rule = rule_of(state, state.masked)
    return None if rule is None else rule.calibration
