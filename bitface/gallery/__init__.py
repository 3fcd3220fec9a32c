"""A gallery that lasts: enrol once, then identify and verify.

`Gallery` only passes each call on. `encoder` turns inputs into a `batch`; `enrolment` decides
which images are added; `records` looks up what is enrolled; `search` finds templates and people,
and holds them against the rule that `thresholds` makes from the calibration. `storage` is below
them all.
"""

from bitface.decisions.answers import Candidate as Candidate
from bitface.decisions.answers import Identification as Identification
from bitface.decisions.answers import Verification as Verification
from bitface.decisions.calibration import Calibration as Calibration
from bitface.gallery.enrolment import Enrolment as Enrolment
from bitface.gallery.enrolment import NotEnrolledWarning as NotEnrolledWarning
from bitface.gallery.gallery import Gallery as Gallery
from bitface.gallery.scenes import IdentifiedFace as IdentifiedFace
from bitface.gallery.scenes import Track as Track
from bitface.gallery.storage.integrity import DamagedGalleryError as DamagedGalleryError
