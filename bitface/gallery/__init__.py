"""A gallery that lasts: enrol once, then identify and verify.

`Gallery` only passes each call on. `encoder` turns inputs into a `batch`; `enrolment` decides
which images are added; `records` looks up what is enrolled; `search` finds templates and people,
and holds them against the rule that `thresholds` makes from the calibration. `storage` is below
them all.
"""

from bitface.decisions.answers import Candidate, Identification, Verification
from bitface.decisions.calibration import Calibration
from bitface.gallery.enrolment import Enrolment, NotEnrolledWarning
from bitface.gallery.gallery import Gallery
from bitface.gallery.scenes import IdentifiedFace, Track
from bitface.gallery.storage.integrity import DamagedGalleryError

__all__ = [
    "Calibration",
    "Candidate",
    "DamagedGalleryError",
    "Enrolment",
    "Gallery",
    "Identification",
    "IdentifiedFace",
    "NotEnrolledWarning",
    "Track",
    "Verification",
]
