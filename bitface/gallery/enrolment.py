"""Enrolment, which adds only what is new, and refuses what would give someone the wrong name."""

import sqlite3
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from bitface.errors import InputError, NoFaceError
from bitface.gallery.batch import Batch, is_paths, listed
from bitface.gallery.encoder import Encoder
from bitface.gallery.offer import NAME, Offer, Refusals
from bitface.gallery.photographs import offer_of_files, offer_of_images, refusal_key
from bitface.gallery.ranking import as_fractions
from bitface.gallery.storage import GalleryStorage, Ids, Person, Snapshot
from bitface.gallery.storage.labels import PersonNumbers, renamed_ids
from bitface.gallery.storage.sources import Source, insert_refusals, insert_sources
from bitface.labels import label_key
from bitface.matching import within
from bitface.matching.gpu.arguments import on_host
from bitface.templates import Templates
from bitface.text import counted

# Of a copy's distance. Another processor may round a few bits of the same file the other way.
_ROUNDING_SHARE = 0.1


class NotEnrolledWarning(UserWarning):
    """Some faces were left out of an `add`. `refused` gives the reason for each one's position.

    To make it an error:

    >>> import warnings
    >>> from bitface.gallery import NotEnrolledWarning
    >>> warnings.simplefilter("error", NotEnrolledWarning)
    """

    def __init__(self, message: str, refused: Refusals | None = None) -> None:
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
    refused: Refusals


def enrol(
    storage: GalleryStorage,
    encoder: Encoder,
    faces: Any,
    labels: Any,
    pattern: Any = None,
    *,
    objecting: bool,
) -> Enrolment:
    """`objecting` raises or warns of refusals, and does so before anything is committed."""
    faces = listed(on_host(faces))
    from_files = is_paths(faces) and encoder.system is not None
    if pattern is not None and (labels is not None or not from_files):
        raise InputError(
            "pattern= reads labels from the names of files. Give paths, and no labels."
        )
    offer = None
    if from_files:
        offer = offer_of_files(storage, encoder, faces, labels, pattern)
    elif not objecting:
        offer = offer_of_images(storage, encoder, faces, labels)
    if offer is None:
        batch = encoder.labelled(faces, labels)
        if batch.faces is None or not len(batch.faces):  # Codes tell of no photograph: all pass.
            ids = storage.add(lambda *_: batch)
            return Enrolment(ids, ids, {})
        if batch.labels is None:
            raise InputError("Say whom these images show, as in add(image, labels='alice').")
        names, paths = batch.faces.names, batch.faces.paths
        offer = Offer(names, batch.labels, batch.from_names, paths, batch, range(len(names)))
        offer.may_leave_out = batch.may_leave_out
    added = np.empty(0, np.int64)
    if offer.batch is not None or offer.moved or offer.newly_unusable:
        added = storage.add(partial(_admitted, offer, objecting))
    elif objecting:
        _object(offer)
    ids = np.array([offer.ids[place] for place in sorted(offer.ids)], np.int64)
    return Enrolment(ids, added, dict(sorted(offer.refused.items())))


def _admitted(
    offer: Offer, objecting: bool, snapshot: Snapshot, connection: sqlite3.Connection
) -> Batch | None:
    """Settle every image that is still open, and return the part of the batch that is new."""
    batch = offer.batch
    if batch is not None:
        snapshot.state.check_takes(batch.templates, batch.framing)
        _refuse_unusable(offer, batch)
        _settle_copies(offer, batch, snapshot, connection)
        _find_repeats(offer)
    new = _open_rows(offer)
    for id_, row in enumerate(new.tolist(), snapshot.state.n_rows):
        offer.ids[offer.places[row]] = id_
    offer.ids |= {place: offer.ids[first] for place, first in offer.repeats.items()}
    if objecting:
        _object(offer)
    # A removal since the files were recognised must not be handed its source back.
    sources = [source for source in offer.moved if not snapshot.is_removed[source.id]]
    insert_sources([*sources, *_sources(offer, snapshot, connection)], connection)
    reasons = {refusal_key(digest): why for digest, why in offer.newly_unusable.items()}
    insert_refusals(reasons, connection)
    return batch.part(new) if batch is not None and len(new) else None


def _open_rows(offer: Offer) -> Ids:
    return np.flatnonzero(list(map(offer.is_open, offer.places)))


def _refuse_unusable(offer: Offer, batch: Batch) -> None:
    """The faces that are too poor, or that may not be those of the people whom the labels name."""
    assert batch.faces is not None and batch.labels is not None
    # With all faces kept, the user chooses among them by giving each its own name.
    claims = list(zip(batch.faces.photographs or (), map(label_key, batch.labels), strict=False))
    counts = Counter(claims)
    for row, face in enumerate(batch.faces.detections or ()):
        if face.flaw is not None:
            offer.refuse_face(
                offer.places[row],
                f"The face in {NAME} is {face.flaw} to tell people apart "
                f"(quality {face.quality:.2f}). Use a better photograph.",
            )
        elif face.rivalled and (not claims or counts[claims[row]] > 1):
            offer.refuse_face(
                offer.places[row],
                f"{NAME} shows several faces, and its label could be that of another of them. "
                "Crop it to one person.",
            )


def _settle_copies(
    offer: Offer, batch: Batch, snapshot: Snapshot, connection: sqlite3.Connection
) -> None:
    """A file that is enrolled already keeps its id, and no photograph takes a second name."""
    if (copy_distance := batch.copy_distance) is None:
        return
    people = [Person(label, offer.from_names) for label in offer.labels]
    rows = _open_rows(offer)
    new, places = batch.templates[rows], np.array(offer.places)[rows].tolist()

    def refuse(place: int, other: str) -> None:
        if offer.is_open(place):
            offer.refused[place] = (
                f"{offer.names[place]} is given as {people[place].label!r}, but is the same "
                f"picture as {other}. One photograph cannot have two names."
            )

    if len(snapshot):
        pairs = list(_near(new, snapshot.templates, copy_distance))
        owners = snapshot.sound_people(np.array([id_ for _, id_, _ in pairs], np.int64), connection)
        pairs = [pair for pair in pairs if pair[1] in owners]
        renamed = _paths_of_renamed(offer, list(owners), snapshot, connection)
        for row, id_, distance in pairs:
            if (
                offer.paths is not None
                and distance <= _ROUNDING_SHARE * copy_distance
                and (
                    owners[id_].same_as(people[places[row]])
                    or offer.is_named_as(places[row], renamed.get(id_))
                )
                and np.array_equal(new[row].mask_words(), snapshot.templates[id_].mask_words())
            ):
                offer.ids.setdefault(places[row], id_)
        for row, id_, _ in pairs:
            if not owners[id_].same_as(people[places[row]]):
                refuse(places[row], f"id {id_}, enrolled as {owners[id_].label!r}")
    for row, other_row, _ in _near(new, new, copy_distance):
        if not people[places[row]].same_as(people[other := places[other_row]]):
            refuse(places[row], f"{offer.names[other]}, given as {people[other].label!r}")


def _paths_of_renamed(
    offer: Offer, ids: list[int], snapshot: Snapshot, connection: sqlite3.Connection
) -> dict[int, str | None]:
    if not (offer.from_names and snapshot.state.n_renames):
        return {}
    renamed = sorted(renamed_ids(np.array(ids, np.int64), connection))
    return dict(zip(renamed, snapshot.paths(np.array(renamed, np.int64), connection), strict=True))


def _find_repeats(offer: Offer) -> None:
    """Copies of a file that come together share an id, as they do if they come in turn."""
    number, firsts = PersonNumbers(), dict[tuple[bytes, int], int]()
    for place in filter(offer.is_open, sorted(offer.digests)):
        key = offer.digests[place], number(Person(offer.labels[place], offer.from_names))
        if firsts.setdefault(key, place) != place:
            offer.repeats[place] = firsts[key]


def _near(
    probes: Templates, gallery: Templates, fraction: float
) -> Iterator[tuple[int, int, float]]:
    """The row in each of every pair that is this near, and their distance as a fraction."""
    offsets, distances, rows = within(probes, gallery, fraction=fraction)
    firsts = np.repeat(np.arange(len(probes)), np.diff(offsets))
    fractions = as_fractions(distances, probes, gallery)
    return zip(firsts.tolist(), rows.tolist(), fractions.tolist(), strict=True)


def _sources(offer: Offer, snapshot: Snapshot, connection: sqlite3.Connection) -> list[Source]:
    """Those of the encoded images. A row that has a source takes another only for its digest."""
    if offer.paths is None:
        return []
    sources = [
        Source(offer.ids[place], offer.digests.get(place, b""), offer.paths[place])
        for place in offer.places
        if place in offer.ids and place not in offer.repeats
    ]
    known = snapshot.paths(np.array([source.id for source in sources], np.int64), connection)
    return [
        source for source, path in zip(sources, known, strict=True) if source.digest or not path
    ]


def _object(offer: Offer) -> None:
    if not (refused := dict(sorted(offer.refused.items()))):
        return
    count, reasons = len(offer.names), " ".join(list(refused.values())[:3])
    if offer.may_leave_out and len(refused) < count:
        message = f"{counted(len(refused), 'face')} of {count:,} not enrolled. {reasons}"
        warnings.warn(NotEnrolledWarning(message, refused), stacklevel=1)
        return
    if count > 1:
        reasons += f" Nothing was enrolled: {len(refused):,} of {count:,} refused."
        reasons += " Gallery.enrol goes on without those." * (len(refused) < count)
    raise (NoFaceError if offer.lacks_a_face else InputError)(reasons)
