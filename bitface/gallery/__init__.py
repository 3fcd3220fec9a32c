"""A gallery that lasts: enrol once, then identify and verify.

`Gallery` only hands each call on. `encoder` turns inputs into a `batch`; `enrolment` and `records`
add, look up and remove; `search` finds templates, and `ranking` finds `people`; `decisions` holds
those against `thresholds`, which come from the `calibration` and the `cohort`. `storage` is below
them all.
"""

from bitface.gallery.calibration import Calibration
from bitface.gallery.decisions import Candidate, Identification, Verification
from bitface.gallery.enrolment import NotEnrolledWarning
from bitface.gallery.gallery import Gallery
from bitface.gallery.scenes import IdentifiedFace
from bitface.gallery.stays import Track
from bitface.gallery.storage import DamagedGalleryError

__all__ = [
    "Calibration",
    "Candidate",
    "DamagedGalleryError",
    "Gallery",
    "Identification",
    "IdentifiedFace",
    "NotEnrolledWarning",
    "Track",
    "Verification",
]
