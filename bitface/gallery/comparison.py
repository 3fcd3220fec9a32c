"""Two photographs against each other, with no gallery."""

import functools
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError, NoFaceError
from bitface.gallery.batch import Batch, from_faces
from bitface.gallery.calibration import SHIPPED_CALIBRATIONS
from bitface.gallery.decisions import Verification
from bitface.gallery.thresholds import (
    Fractions,
    ThresholdRule,
    checked_threshold,
    unrecognisable_of,
)
from bitface.matching import paired_distances
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces import Faces
    from bitface.systems import DeepSystem

Shares = NDArray[np.float32]

# The closest strangers that were measured have pictures cut so tightly that half of the aligned
# frame is black. They need a little more than the strict margin, and whole faces need less.
_FILLED_SHARES = (0.55, 0.75)
_CREDITS = (-0.1, 0.5)  # At those shares of the frame, in the calibration's spreads.
_BLACK = 5


def verify(a: Any, b: Any, *, fmr: float = 0.001, threshold: float | None = None) -> Verification:
    """Whether two photographs show one person. The answer is false if they do not.

    It raises NoFaceError if either has no face, too poor a face, or several like faces.

    Args:
        a, b: each a path, an upload, an image, or one face as Faces or Templates.
        fmr: the share of pairs of different people that may match.
        threshold: in place of `fmr`, the most bits that may differ, or below 1 a fraction of them.

    >>> images = bitface.sample_faces().images
    >>> bool(bitface.verify(images[0], images[2])), bool(bitface.verify(images[0], images[6]))
    (True, False)
    """
    first, second = _one_face(a, "the first image"), _one_face(b, "the second image")
    pair = first.templates, second.templates
    distance, n_bits = paired_distances(*pair).item(), first.templates.n_bits
    if threshold is None:
        trust = [np.minimum(*sides) for sides in zip(_trust(first), _trust(second), strict=True)]
        fraction = strict_thresholds(*pair, fmr, *trust).item()
    else:
        fraction = checked_threshold(threshold, n_bits)
    plain = all(side.mask is None for side in pair)
    limit = int(fraction * n_bits + 1e-6) if plain else float(np.float32(fraction))
    return Verification(None, distance <= limit, distance, limit)


def strict_thresholds(
    first: Templates, second: Templates, fmr: float, quality: Shares, filled: Shares
) -> Fractions:
    """For row i against row i. `quality` and `filled` are the lesser of each pair's two."""
    rule = shipped_rule(first, None)
    credit = np.interp(filled, _FILLED_SHARES, _CREDITS)
    credit = np.minimum(credit, credit * quality)
    strict = rule.thresholds(first, second, fmr, quality=quality)
    return np.maximum(strict + rule.calibration.spread * credit, 0)


def filled_shares(crops: "Faces") -> Shares:
    """How much of each aligned frame is not black."""
    return np.array(
        [np.mean(np.atleast_3d(crop).max(axis=2) > _BLACK) for crop in crops.images], np.float32
    )


@functools.cache
def default_system() -> "DeepSystem":
    from bitface.systems import DeepSystem

    return DeepSystem()


def shipped_rule(templates: Templates, framing: str | None) -> ThresholdRule:
    """Bare templates do not tell their framing, and are taken for the default detector's."""
    calibration = SHIPPED_CALIBRATIONS.get((templates.fingerprint, framing or "yunet"))
    if calibration is None:
        raise InputError(
            "A threshold is known only for DeepSystem() and faces that yunet found. For these, "
            "pass threshold=: the most bits, or the fraction of them, that may differ."
        )
    return ThresholdRule(calibration, unrecognisable_of(templates.fingerprint))


def _trust(face: Batch) -> tuple[Shares, Shares]:
    """Its quality and its filled share. A bare template shows neither."""
    if face.faces is None or face.quality is None:
        return np.ones(1, np.float32), np.zeros(1, np.float32)
    return face.quality, filled_shares(face.faces)


def _one_face(source: Any, name: str) -> Batch:
    batch = Batch(source) if isinstance(source, Templates) else _encoded(source, name)
    if (count := len(batch.templates)) != 1:
        raise (InputError if count else NoFaceError)(
            f"verify takes one face on each side, and {name} holds {count:,}."
        )
    if batch.faces is not None and batch.faces.detections:
        face, name = batch.faces.detections[0], batch.faces.names[0]
        if face.flaw is not None:
            raise NoFaceError(
                f"The face in {name} is {face.flaw} to compare. Use a better photograph."
            )
        if face.rivalled and batch.faces.photographs is None:  # Else the user chose this one.
            raise NoFaceError(f"There are several faces in {name}. Crop it to one person.")
    return batch


def _encoded(source: Any, name: str) -> Batch:
    from bitface.faces import Faces
    from bitface.faces.files import file_name, is_file, read_image

    if not isinstance(source, Faces):
        name = (is_file(source) and file_name(source)) or name
        source = Faces([read_image(source, name)], [0], names=[name])
    return from_faces(source, default_system(), "yunet", labelled=False)
