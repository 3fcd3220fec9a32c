"""The results of `identify` and `verify`."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Candidate:
    """An enrolled person who lies near a probe. A template with no label is a person of its own.

    Attributes:
        label: the person's label, or None.
        distance: from the probe to this person's nearest template. It is a number of bits, or a
            fraction of the valid bits where templates have bit masks.
        id: the id of that template.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
    >>> gallery.identify(np.uint8([1]), threshold=2).candidates[1]
    Candidate(label='bob', distance=7, id=1)
    """

    label: str | int | None
    distance: float
    id: int


def candidates(count: int, *columns: Iterable[object]) -> list[Candidate]:
    """From a column for each field. A frozen class's `__init__` takes four times as long."""
    made = list(map(object.__new__, [Candidate] * count))
    for name, values in zip(Candidate.__slots__, columns, strict=True):
        deque(map(getattr(Candidate, name).__set__, made, values), maxlen=0)
    return made


@dataclass(frozen=True)
class Identification:
    """Who a face is. In an `if`, it is false for a stranger.

    Attributes:
        label: the label of the first candidate if that is accepted, and otherwise None.
        accepted: whether the first candidate lies within `threshold`.
        threshold: the greatest distance that would be accepted, in the unit of the distances.
        candidates: the nearest people, nearest first.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
    >>> answer = gallery.identify(np.uint8([7]), threshold=2)
    >>> bool(answer), answer.label, answer.candidates[0].label
    (False, None, 'ann')
    """

    label: str | int | None
    accepted: bool
    threshold: float
    candidates: tuple[Candidate, ...]

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True)
class Verification:
    """Whether a face shows one given person. In an `if`, it is false if it does not.

    Attributes:
        label: the person who was asked about, or None for two photographs.
        accepted: whether `distance` lies within `threshold`.
        distance: from the face to that person's nearest template. It is a number of bits, or a
            fraction of the valid bits where templates have bit masks.
        threshold: the greatest distance that would be accepted, in the same unit.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> ids = gallery.add(np.uint8([0]), "ann")
    >>> answer = gallery.verify(np.uint8([7]), "ann", threshold=2)
    >>> bool(answer), answer.distance
    (False, 3)
    """

    label: str | int | None
    accepted: bool
    distance: float
    threshold: float

    def __bool__(self) -> bool:
        return self.accepted
