"""What becomes of each image, and how the user is told."""

import warnings
from dataclasses import dataclass
from typing import NamedTuple

from bitface._support.text import counted
from bitface.errors import InputError, NoFaceError
from bitface.gallery.storage import Ids

REMEDY = "use relabel(id, label) or remove(ids=id), or from a shell rename or remove with --photo"


class Unusable(NamedTuple):
    """A fault of the photograph itself. The gallery stores `reason`, so it must hold no name."""

    reason: str  # With "{name}" for the photograph's name.


# By an image's position: its id, its own fault, or a sentence that says why else it is refused.
Outcomes = dict[int, int | Unusable | str]


class NotEnrolledWarning(UserWarning):
    """Some faces were left out of an `add`. `refused` gives the reason for each one's position.

    To make it an error:

    >>> import warnings
    >>> from bitface.gallery import NotEnrolledWarning
    >>> warnings.simplefilter("error", NotEnrolledWarning)
    """

    def __init__(self, message: str, refused: dict[int, str] | None = None) -> None:
        super().__init__(message)
        self.refused = refused or {}


@dataclass(frozen=True)
class Enrolment:
    """What `Gallery.enrol` did.

    Attributes:
        ids: the id of each image that is now enrolled, in their order.
        added: those of the ids that are new. The others' files had been enrolled before.
        refused: from the position of each other image to a sentence that names it and says why.

    >>> enrolment = bitface.Gallery.create("staff.bitface", "A").enrol(bitface.sample_faces()[:2])
    >>> enrolment.added.tolist(), enrolment.refused
    ([0, 1], {})
    """

    ids: Ids
    added: Ids
    refused: dict[int, str]


def refusals(outcomes: Outcomes, names: list[str]) -> dict[int, str]:
    return {
        place: why if isinstance(why, str) else why.reason.replace("{name}", names[place])
        for place, why in sorted(outcomes.items())
        if not isinstance(why, int)
    }


def raise_or_warn(outcomes: Outcomes, names: list[str], may_leave_out: bool) -> None:
    if not (refused := refusals(outcomes, names)):
        return
    count, reasons = len(names), " ".join(list(refused.values())[:3])
    if may_leave_out and len(refused) < count:
        message = f"{counted(len(refused), 'face')} of {count:,} not enrolled. {reasons}"
        warnings.warn(NotEnrolledWarning(message, refused), stacklevel=1)
        return
    if count > 1:
        reasons += f" Nothing was enrolled: {len(refused):,} of {count:,} refused."
        reasons += " Gallery.enrol goes on without those." * (len(refused) < count)
    lacks_a_face = any(isinstance(why, Unusable) for why in outcomes.values())
    raise (NoFaceError if lacks_a_face else InputError)(reasons)
