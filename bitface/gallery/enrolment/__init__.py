"""Enrolment, which adds only what is new, and refuses what would give someone the wrong name.

Every image takes one path, which `steps` lays out. `photographs` opens the input, `history` finds
the files and folders that the gallery knows, and the rest are encoded. Then `copies` allows a
photograph one name, and `agreement` allows a name one face. Each step returns the outcome of the
images that it settles, an id or a refusal, and later steps see only the others.
"""

from typing import Any

from bitface.decisions.found import Grouped
from bitface.gallery.batch import check_pattern
from bitface.gallery.encoder import Encoder
from bitface.gallery.enrolment.outcomes import Enrolment, NotEnrolledWarning
from bitface.gallery.storage import GalleryStorage
from bitface.matching.gpu.arguments import on_host
from bitface.matching.shifts import Shifted
from bitface.templates import Templates

__all__ = ["Enrolment", "NotEnrolledWarning", "enrol"]


def enrol(
    storage: GalleryStorage,
    encoder: Encoder,
    source: Any,
    labels: Any,
    pattern: Any = None,
    **how: bool,
) -> Enrolment:
    source, system = on_host(source), encoder.system
    if isinstance(source, Grouped):
        source, labels = source.named_faces(labels)
    if system is None or isinstance(source, Templates | Shifted):
        check_pattern(pattern, False)
        codes = encoder.labelled(source, labels)  # Codes have no photograph, so nothing is checked.
        added = storage.add(lambda _: codes)
        return Enrolment(added, added, {})

    # A gallery of codes needs no image library.
    from bitface.gallery.enrolment import photographs, steps

    opened = photographs.open_photographs(source, labels, pattern, encoder)
    return steps.enrol_faces(storage, system, opened, **how)
