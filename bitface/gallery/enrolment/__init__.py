"""Enrolment, which adds only what is new, and refuses what would give someone the wrong name.

Every image takes one path, which `steps` lays out. `photographs` opens the input, `history` finds
the files and folders that the gallery has met, and the rest are encoded. Then `copies` allows a
photograph one name, and `agreement` allows a name one face. Each step returns the outcome of the
images that it settles, an id or a refusal, and later steps see only the others.
"""

from bitface.gallery.enrolment.outcomes import Enrolment, NotEnrolledWarning
from bitface.gallery.enrolment.steps import enrol

__all__ = ["Enrolment", "NotEnrolledWarning", "enrol"]
