"""Two photographs against each other, with no gallery."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._support.paths import PathLike
from bitface.decisions.answers import Verification
from bitface.decisions.defaults import default_rule, default_system
from bitface.decisions.thresholds import Fractions, ThresholdRule, as_distances, checked_threshold
from bitface.errors import InputError, NoFaceError
from bitface.faces import Faces, as_faces
from bitface.faces.detection.quality import with_quality
from bitface.faces.files import ImageLike, file_name, is_file, open_image
from bitface.faces.lazy import LazyImages
from bitface.matching import paired_distances
from bitface.systems import System, make_system
from bitface.templates import Templates

Shares = NDArray[np.float32]

# The most alike strangers that were measured are cropped so tightly that half of the aligned frame
# is black. Such faces need a stricter threshold, and faces that fill the frame a looser one.
_FILLED_SHARES = (0.55, 0.75)
_CREDITS = (-0.1, 0.5)  # What is added to the threshold at those shares, in spreads.
_BLACK = 5


class _Face(NamedTuple):
    """A face to compare.

    A bare template has no quality, and no share of the frame that it fills.
    """

    template: Templates
    quality: float = 1
    filled: float = 0


def verify(
    a: ImageLike | Faces | Templates,
    b: ImageLike | Faces | Templates,
    *,
    fmr: float = 0.001,
    threshold: float | None = None,
    system: System | PathLike | None = None,
) -> Verification:
    """Say whether two photographs show one person.

    Args:
        a: a path, an upload or an image with one face. Or Faces or Templates of length 1.
        b: the other face, in any of those forms.
        fmr: the share of pairs of different people that may match, above 0 and up to 0.5.
        threshold: replaces `fmr`. The most bits that may differ, or below 1 a fraction of them.
        system: encodes the faces. The default is `DeepSystem()`. It may be a DeepSystem with your
            own model, or the path of that ONNX file. Any other system needs `threshold`.

    Returns:
        The distance and the threshold. In an `if`, it is true for one person.

    Raises:
        NoFaceError: if a photograph has no face, a face too poor to compare, or several faces of
            similar size.
        InputError: if a file cannot be read, or no threshold is known for the system.

    >>> images = bitface.sample_faces().images
    >>> bool(bitface.verify(images[0], images[2])), bool(bitface.verify(images[0], images[6]))
    (True, False)
    """
    system = None if system is None else make_system(system)
    if system and not system.binary:
        raise InputError(f"verify compares bits, and this {system.title} gives none. Set bits=.")
    first = _one_face(a, "the first image", system)
    second = _one_face(b, "the second image", system)
    pair = first.template, second.template
    distance, n_bits = paired_distances(*pair).item(), first.template.n_bits
    if threshold is None:
        quality, filled = np.minimum(first[1:], second[1:], dtype=np.float32)[:, None]
        rule = default_rule(first.template, system=system)
        fractions = strict_thresholds(rule, *pair, fmr, quality, filled)
    else:
        fractions = np.array([checked_threshold(threshold, n_bits)])
    (limit,) = as_distances(fractions, n_bits, any(side.mask is not None for side in pair))
    return Verification(None, distance <= limit, distance, limit)


def strict_thresholds(
    rule: ThresholdRule,
    first: Templates,
    second: Templates,
    fmr: float,
    quality: Shares,
    filled: Shares,
) -> Fractions:
    """The threshold for row i against row i. `quality` and `filled` are each pair's lower value."""
    credit = np.interp(filled, _FILLED_SHARES, _CREDITS)
    credit = np.minimum(credit, credit * quality)
    strict = rule.thresholds(first, second, fmr, quality=quality)
    return np.maximum(strict + rule.calibration.spread * credit, 0)


def filled_shares(crops: Faces) -> Shares:
    """How much of each aligned frame is not black."""
    return np.array(
        [np.mean(np.atleast_3d(crop).max(axis=2) > _BLACK) for crop in crops.images], np.float32
    )


def _one_face(source: Any, name: str, system: System | None) -> _Face:
    if isinstance(source, Templates):
        _check_one(len(source), name)
        return _Face(source)

    if not isinstance(source, Faces):
        name = (is_file(source) and file_name(source)) or name
        image = open_image(source, name)  # The detector decodes it, no larger than it needs.
        source = Faces(LazyImages(lambda _: image, np.arange(1)), [0], names=[name])
    _check_one(len(source), name)
    crop, name = as_faces(source, "yunet"), source.names[0]
    if not len(crop):
        if cause := crop.unreadable.get(name):
            raise InputError(cause)
        raise NoFaceError(f"No face was found in {name}. Use another photograph.")
    crop = crop if crop.detections else with_quality(crop)
    template, crop = (system or default_system()).encode_and_grade(crop)
    assert isinstance(template, Templates) and crop.detections and crop.quality is not None
    if flaw := crop.detections[0].flaw:
        raise NoFaceError(f"The face in {name} is {flaw} to compare. Use a better photograph.")
    # With `photographs`, the user has chosen this face from all of them.
    if crop.detections[0].ambiguous and crop.photographs is None:
        raise NoFaceError(f"There are several faces in {name}. Crop it to one person.")
    return _Face(template, crop.quality.item(), filled_shares(crop).item())


def _check_one(count: int, name: str) -> None:
    if count != 1:
        raise (InputError if count else NoFaceError)(
            f"verify takes one face on each side, and {name} holds {count:,}."
        )
