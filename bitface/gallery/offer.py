"""The images of one enrolment, and what has become of each."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

from bitface.gallery.batch import Batch
from bitface.gallery.storage import Label
from bitface.gallery.storage.sources import Source

Refusals = dict[int, str]  # From an image's position to a sentence that names it and says why.

# A gallery remembers why a photograph is unusable, but not what it was called.
NAME = "{name}"
NO_FACE = f"No face was found in {NAME}. Use another photograph."


@dataclass
class Offer:
    """An image ends with an entry in `ids` or in `refused`, under its position.

    Those that had to be encoded are the rows of `batch`, and `places` has their positions.
    """

    names: Sequence[str]
    labels: list[Label]
    from_names: bool
    paths: Sequence[str] | None
    batch: Batch | None = None
    places: Sequence[int] = ()
    may_leave_out: bool = False  # Whether `add` enrols the rest when some are refused.
    digests: dict[int, bytes] = field(default_factory=dict)
    ids: dict[int, int] = field(default_factory=dict)
    refused: Refusals = field(default_factory=dict)
    repeats: dict[int, int] = field(default_factory=dict)  # The place of each one's first copy.
    lacks_a_face: bool = False
    newly_unusable: dict[bytes, str] = field(default_factory=dict)  # Reasons, by digest.
    moved: list[Source] = field(default_factory=list)

    def is_open(self, place: int) -> bool:
        return not (place in self.ids or place in self.refused or place in self.repeats)

    def is_named_as(self, place: int, path: str | None) -> bool:
        """Whether `path` has this image's name, and so gave the same label before any rename."""
        return path is not None and path.endswith(os.sep + self.names[place].replace("/", os.sep))

    def refuse_face(self, place: int, reason: str, *, is_news: bool = True) -> None:
        """For a fault of the photograph itself. `reason` has NAME in place of its name."""
        self.refused[place] = reason.replace(NAME, self.names[place])
        self.lacks_a_face = True
        if is_news and place in self.digests:
            self.newly_unusable[self.digests[place]] = reason
