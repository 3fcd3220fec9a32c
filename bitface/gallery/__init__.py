"""A gallery that lasts: enrol once, then identify and verify. docs/gallery.md has the format."""

from bitface.gallery.calibration import Calibration
from bitface.gallery.damage import DamagedGalleryError
from bitface.gallery.decisions import Candidate, Identification, Verification
from bitface.gallery.enrolment import NotEnrolledWarning
from bitface.gallery.gallery import Gallery

__all__ = [
    "Calibration",
    "Candidate",
    "DamagedGalleryError",
    "Gallery",
    "Identification",
    "NotEnrolledWarning",
    "Verification",
]
