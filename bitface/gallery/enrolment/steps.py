"""The path that every enrolment of faces takes."""

import numpy as np

from bitface.gallery.enrolment import history
from bitface.gallery.enrolment.agreement import disagreeing
from bitface.gallery.enrolment.copies import repeated_files, settle_copies
from bitface.gallery.enrolment.outcomes import Enrolment, Outcomes, raise_or_warn, refusals
from bitface.gallery.enrolment.photographs import Candidates, Photographs
from bitface.gallery.storage import GalleryStorage, Transaction
from bitface.gallery.storage.sources import insert_refusals, insert_sources
from bitface.gallery.storage.storage import NewRows
from bitface.gallery.thresholds import calibration_of
from bitface.systems import System


def enrol_faces(
    storage: GalleryStorage, system: System, opened: Photographs, *, insist: bool, strict: bool
) -> Enrolment:
    """`strict` raises or warns of refusals, and does so before anything is committed."""
    names = opened.names

    def recognise(now: Transaction) -> tuple[Outcomes, bool]:
        given = history.following_renames(opened, now)
        known = history.recognised(given, now) | given.unreadable
        return known, len(known) < len(names) or bool(history.new_sources(given, known, now))

    outcomes, needs_writing = storage.read(recognise)
    usable = None
    if unknown := [place for place in range(len(names)) if place not in outcomes]:
        usable, unusable = opened.encode(unknown)
        outcomes |= unusable

    def admit(now: Transaction) -> NewRows | None:
        given, rows = history.following_renames(opened, now), None
        if usable is not None and usable.places:
            rows, judged = _judge(given, usable, system, insist, now)
            outcomes.update(judged)
        if strict:
            raise_or_warn(outcomes, names, given.may_leave_out)
        insert_sources(history.new_sources(given, outcomes, now), now.connection)
        insert_refusals(history.new_refusals(given, outcomes), now.connection)
        return rows

    added = storage.add(admit) if needs_writing else np.empty(0, np.int64)
    if strict and not needs_writing:
        raise_or_warn(outcomes, names, opened.may_leave_out)
    ids = [id_ for _, id_ in sorted(outcomes.items()) if isinstance(id_, int)]
    return Enrolment(np.array(ids, np.int64), added, refusals(outcomes, names))


def _judge(
    given: Photographs, new: Candidates, system: System, insist: bool, now: Transaction
) -> tuple[NewRows | None, Outcomes]:
    """The rows to add, and the outcome of every candidate."""
    now.snapshot.state.check_takes(new.templates, new.framing)
    outcomes = settle_copies(given, new, system, now)
    repeats = repeated_files(given, new := new.without(outcomes))
    new = new.without(repeats)
    # Without a network, one person's faces often lie as far apart as strangers' do.
    if system.runs_network and not insist and (calibration := calibration_of(now.snapshot.state)):
        outcomes |= disagreeing(given, new, calibration, now)
        new = new.without(outcomes)
    outcomes |= {place: id_ for id_, place in enumerate(new.places, now.snapshot.state.next_id)}
    outcomes |= {place: outcomes[first] for place, first in repeats.items()}
    labels = [given.people[place].label for place in new.places]
    rows = NewRows(new.templates, labels, given.people[0].from_names, new.framing)
    return rows if labels else None, outcomes
