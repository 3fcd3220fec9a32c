"""A gallery that lasts: enrol once, then identify and verify.

`Gallery` only hands each call on. `encoder` turns inputs into a `batch`; `enrolment` decides
which images are added, and `files` knows them by their content; `records` looks up,
renames and removes; `search` finds templates, and `ranking` finds `people`; `decisions` and
`duplicates` hold those against `thresholds`, which come from the `calibration`, the `cohort` and
`pooling`. `storage` is below them all.
"""

from bitface.gallery.calibration import Calibration
from bitface.gallery.decisions import Candidate, Identification, Verification
from bitface.gallery.enrolment import Enrolment, NotEnrolledWarning
from bitface.gallery.gallery import Gallery
from bitface.gallery.scenes import IdentifiedFace
from bitface.gallery.stays import Track
from bitface.gallery.storage import DamagedGalleryError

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
