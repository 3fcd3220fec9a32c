"""A photograph is enrolled once, and under one name."""

from collections.abc import Iterator

import numpy as np

from bitface.gallery.enrolment.outcomes import REMEDY, Outcomes
from bitface.gallery.enrolment.photographs import Candidates, Photographs
from bitface.gallery.storage import Transaction
from bitface.gallery.storage.labels import PersonNumbers
from bitface.matching import within
from bitface.systems import System
from bitface.templates import Templates

# Most copies lie nearer, and two people differ in over 25% of SFace's bits. A wider limit would
# take more photographs of one sitting for copies. See `python -m benchmarks.accuracy.copies`.
_SFACE_COPY_DISTANCE, _SFACE_COPY_BITS = 0.12, 512
_SAME_FACE_DISTANCE = 0.2  # In one file, as another search or an earlier release framed it.
_FEWEST_TELLING_BITS = 64  # Shorter codes are equal by chance.
# The same file may differ by this share of a copy's distance, since another processor may round a
# few bits the other way.
_ROUNDING_SHARE = 0.075


def settle_copies(
    given: Photographs, new: Candidates, system: System, now: Transaction
) -> Outcomes:
    """A file that is enrolled already keeps its id, and no photograph takes a second name."""
    people, names, outcomes = given.people, given.names, Outcomes()
    if (n_bits := new.templates.n_bits) < _FEWEST_TELLING_BITS:
        return outcomes
    is_sface = system.name == "deep" and not system.settings.get("model")
    copy_distance = _SFACE_COPY_DISTANCE if is_sface and n_bits >= _SFACE_COPY_BITS else 0

    def refuse(place: int, other: str, remedy: str = "") -> None:
        outcomes.setdefault(
            place,
            f"{names[place]} is given as {people[place].label!r}, but is the same picture as "
            f"{other}. One photograph cannot have two names.{remedy}",
        )

    may_drift = system.runs_network and (given.is_whole_file or given.is_grouped)
    snapshot, reach = now.snapshot, _SAME_FACE_DISTANCE if may_drift else copy_distance
    pairs = list(_near(new.templates, snapshot.templates, reach)) if len(snapshot) else []
    ids = snapshot.ids_at(rows := np.array([held for _, held, _ in pairs], np.int64)).tolist()
    owners = now.sound_people(ids)
    digests = {one.id: one.digest for one in now.sources(rows) if one.digest}
    for (row, held, distance), id_ in zip(pairs, ids, strict=True):
        place = new.places[row]
        is_same_file = may_drift and digests.get(id_) == given.digests[place]
        if id_ not in owners or (distance > copy_distance and not is_same_file):
            continue
        # With no digest to go by, as in a gallery of format 1, a copy counts as the same file.
        rounding = copy_distance * (_ROUNDING_SHARE if id_ in digests else 1)
        if not owners[id_].same_as(people[place]):
            remedy = f" If the enrolled one is wrong, {REMEDY}."
            refuse(place, f"id {id_}, enrolled as {owners[id_].label!r}", remedy)
        elif given.paths is not None and (is_same_file or distance <= rounding):
            masks = new.templates[row].mask_words(), snapshot.templates[held].mask_words()
            if np.array_equal(*masks) and not isinstance(outcomes.get(place), int):
                outcomes[place] = id_
    if given.is_grouped:  # After a rename, a group's new faces must not bring its old name back.
        clashes = {people[place]: why for place, why in outcomes.items() if isinstance(why, str)}
        agreed = {people[place] for place, id_ in outcomes.items() if isinstance(id_, int)}
        for place in new.places:
            if people[place] in clashes and people[place] not in agreed:
                why = f"{names[place]} is in a group that is enrolled under another name."
                outcomes.setdefault(place, f"{why} {clashes[people[place]]}")
    for row, other_row, _ in _near(new.templates, new.templates, copy_distance):
        place, other = new.places[row], new.places[other_row]
        if place != other and not people[place].same_as(people[other]):
            refuse(place, f"{names[other]}, given as {people[other].label!r}")
    return outcomes


def repeated_files(given: Photographs, new: Candidates) -> dict[int, int]:
    """From each later copy of a file to the first, whose outcome it shares."""
    number, firsts, repeats = PersonNumbers(), dict[tuple[bytes, int, bytes], int](), {}
    for place, words in zip(new.places, new.templates.words, strict=True) if given.paths else ():
        face = given.digests[place], number(given.people[place]), words.tobytes()
        if firsts.setdefault(face, place) != place:
            repeats[place] = firsts[face]
    return repeats


def _near(
    probes: Templates, gallery: Templates, fraction: float
) -> Iterator[tuple[int, int, float]]:
    """The row in each of every pair that is this near, and their distance as a fraction."""
    offsets, fractions, rows = within(probes, gallery, fraction=fraction)
    firsts = np.repeat(np.arange(len(probes)), np.diff(offsets))
    return zip(firsts.tolist(), rows.tolist(), fractions.tolist(), strict=True)
