"""Who a face is, and whether it is who it claims to be."""

import math
import numbers
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.gallery.batch import Batch
from bitface.gallery.calibration import Calibration
from bitface.gallery.people import Label, Person
from bitface.gallery.search import Nearest, settled
from bitface.gallery.shipped import SHIPPED
from bitface.gallery.snapshot import Ids, Snapshot
from bitface.gallery.state import State
from bitface.gallery.store import Store
from bitface.matching import nearest
from bitface.templates import Templates

_TEMPLATES_PER_PERSON = 4  # A first guess, raised for the probes that it leaves short of people.


@dataclass(frozen=True)
class Candidate:
    """A person, by their nearest template. One that has no label is a person of its own."""

    label: Label | None
    distance: float
    id: int


@dataclass(frozen=True)
class Identification:
    """The nearest people, nearest first. False for a stranger, whose `label` is None."""

    label: Label | None
    accepted: bool
    threshold: float
    candidates: tuple[Candidate, ...]

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True)
class Verification:
    """A face against the nearest template of one person. False on a non-match."""

    label: Label
    accepted: bool
    distance: float
    threshold: float

    def __bool__(self) -> bool:
        return self.accepted


def identify(
    store: Store, batch: Batch, k: int, fpir: float, threshold: float | None
) -> list[Identification]:
    if not isinstance(k, numbers.Integral) or k < 1:
        raise InputError(f"k must be a whole number, 1 or more, not {k!r}.")
    probes = batch.templates
    answers: dict[int, Identification] = {}
    waiting, depth = list(range(len(probes))), _TEMPLATES_PER_PERSON * int(k)
    while waiting:
        before = store.snapshot()
        _threshold(before.state, probes, threshold, fpir, len(before))  # Fail before the search.
        search = Nearest(probes[waiting], depth, {})
        (distances, ids), snapshot, (people, tags) = settled(
            store,
            search,
            before,
            lambda found, now, labels: (now.people(found[1].ravel(), labels), now.tags[found[1]]),
        )
        limit = _threshold(snapshot.state, probes, threshold, fpir, len(snapshot))
        width = ids.shape[1]
        for row, probe in enumerate(waiting):
            owners = people[row * width : (row + 1) * width]
            found = _first_people(owners, tags[row], distances[row], ids[row], k)
            if len(found) == k or width == len(snapshot):
                accepted = bool(found) and found[0].distance <= limit
                label = found[0].label if accepted else None
                answers[probe] = Identification(label, accepted, limit, found)
        waiting, depth = [probe for probe in waiting if probe not in answers], 8 * depth
    return [answers[probe] for probe in range(len(probes))]


def verify(
    store: Store, batch: Batch, person: Person, fmr: float, threshold: float | None
) -> Verification:
    probe = batch.templates

    def read(snapshot: Snapshot, connection: Any) -> tuple[Snapshot, Ids, Templates]:
        ids = snapshot.ids_of(person, connection)
        snapshot.check_rows(ids)
        return snapshot, ids, snapshot.templates[ids]

    snapshot, ids, references = store.read(read)
    limit = _threshold(snapshot.state, probe, threshold, fmr, len(ids))
    distance = nearest(probe, references, 1)[0].item()
    return Verification(person.label, distance <= limit, distance, limit)


def calibration_of(state: State, masked: bool) -> Calibration | None:
    """Fewer valid bits spread the distances, so masked comparisons have their own."""
    if own := state.calibrations.get(calibration_kind(masked)):
        return Calibration(**own)
    return None if masked else SHIPPED.get((state.system or "", state.framing or ""))


def calibration_kind(masked: bool) -> str:
    return "masked" if masked else "plain"


def _threshold(
    state: State, probes: Templates, given: float | None, rate: float, comparisons: int
) -> float:
    """In the units of the distances: bits, or with masks a float32 fraction."""
    masked = state.masked or probes.mask is not None
    if given is None:
        if (calibration := calibration_of(state, masked)) is None:
            raise InputError(
                f"This gallery has no calibration{' for masked templates' * masked}, so it cannot "
                "tell how near is near enough. Pass threshold= (--threshold), or call "
                "calibrate(faces) (bitface calibrate) on people whom the system was not fitted on."
            )
        fraction = calibration.fraction(rate, comparisons)
    elif isinstance(given, numbers.Real) and 0 <= given < math.inf:
        fraction = given if given < 1 else given / probes.n_bits
    else:
        raise InputError(
            f"threshold is a number of bits, or below 1 a fraction of them, not {given!r}."
        )
    return float(np.float32(fraction)) if masked else math.floor(fraction * probes.n_bits + 1e-6)


def _first_people(
    people: Iterable[Person | None],
    tags: NDArray[np.uint32],
    distances: NDArray[Any],
    ids: Ids,
    k: int,
) -> tuple[Candidate, ...]:
    found: list[Candidate] = []
    met: dict[int, list[Person]] = {}
    rows = zip(people, tags.tolist(), distances.tolist(), ids.tolist(), strict=True)
    for person, tag, distance, row in rows:
        if person is not None:
            namesakes = met.setdefault(tag, [])
            if person in namesakes or any(map(person.same_as, namesakes)):
                continue
            namesakes.append(person)
        found.append(Candidate(person.label if person else None, distance, row))
        if len(found) == k:
            break
    return tuple(found)
