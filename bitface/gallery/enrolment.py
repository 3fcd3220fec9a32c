"""Enrolment, which refuses the faces that would give someone the wrong name."""

import sqlite3
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from bitface.errors import InputError, NoFaceError
from bitface.gallery.batch import Batch
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, Snapshot
from bitface.labels import label_key
from bitface.matching import within
from bitface.templates import Templates
from bitface.text import counted

if TYPE_CHECKING:
    from bitface.faces import Faces

Refusals = dict[int, str]  # From a row of the batch to a sentence that names it and says why.


class NotEnrolledWarning(UserWarning):
    """Some faces were left out of an `add`. `refused` gives the reason for each one's position."""

    def __init__(self, message: str, refused: Refusals | None = None) -> None:
        super().__init__(message)
        self.refused = refused or {}


def enrol(storage: GalleryStorage, batch: Batch) -> Ids:
    if batch.labels is None and batch.framing is not None and len(batch.templates):
        raise InputError("Say whom these images show, as in add(image, labels='alice').")
    return storage.add(partial(_admitted, batch))


def _admitted(batch: Batch, snapshot: Snapshot, connection: sqlite3.Connection) -> Batch:
    """The part of the batch that may be enrolled. Codes tell of no photograph, so all pass."""
    faces = batch.faces
    if faces is None or batch.labels is None or not len(faces):
        return batch
    snapshot.state.check_takes(batch.templates, batch.framing)
    people = [Person(label, batch.from_names) for label in batch.labels]
    unusable = unusable_faces(faces, batch.labels)
    rows = np.setdiff1d(np.arange(len(faces)), list(unusable))
    copies: Refusals = {}
    for row, other in _copies(batch, rows, people, snapshot, connection):
        copies.setdefault(
            row,
            f"{faces.names[row]} is given as {people[row].label!r}, but is the same picture as "
            f"{other}. One photograph cannot have two names.",
        )
    refused = dict(sorted((unusable | copies).items()))
    if not refused:
        return batch
    if len(refused) == len(faces) or not batch.may_leave_out:
        raise (NoFaceError if unusable else InputError)(_refusal(refused, len(faces)))
    message = f"{counted(len(refused), 'face')} of {len(faces):,} not enrolled. {_first(refused)}"
    warnings.warn(NotEnrolledWarning(message, refused), stacklevel=1)
    return batch.part(np.setdiff1d(rows, list(copies)))


def unusable_faces(faces: "Faces", labels: list[Label]) -> Refusals:
    """The faces that are too poor, or that may not be those of the people whom `labels` name."""
    if faces.detections is None:
        return {}
    # With all faces kept, the user chooses among them by giving each its own name.
    claims = list(zip(faces.photographs or (), map(label_key, labels), strict=False))
    counts = Counter(claims)
    refused = {}
    for row, face in enumerate(faces.detections):
        if face.flaw is not None:
            refused[row] = (
                f"The face in {faces.names[row]} is {face.flaw} to tell people apart "
                f"(quality {face.quality:.2f}). Use a better photograph."
            )
        elif face.rivalled and (not claims or counts[claims[row]] > 1):
            refused[row] = (
                f"{faces.names[row]} shows several faces, and {labels[row]!r} could be another of "
                "them. Crop it to one person."
            )
    return refused


def _copies(
    batch: Batch,
    rows: Ids,
    people: list[Person],
    snapshot: Snapshot,
    connection: sqlite3.Connection,
) -> Iterator[tuple[int, str]]:
    """Each of `rows` whose photograph also comes under another name, with a word on that one."""
    if batch.copy_distance is None or not len(rows):
        return
    assert batch.faces is not None
    new = batch.templates[rows]
    places, others = _near(new, new, batch.copy_distance)
    for row, other in zip(rows[places].tolist(), rows[others].tolist(), strict=True):
        if not people[row].same_as(people[other]):
            yield row, f"{batch.faces.names[other]}, given as {people[other].label!r}"
    if not len(snapshot):
        return
    places, ids = _near(new, snapshot.templates, batch.copy_distance)
    whole = ~snapshot.is_removed[ids]
    whole[whole] = ~np.isin(ids[whole], snapshot.failing(ids[whole]))
    owners = snapshot.people(ids[whole], connection)
    for row, id_, owner in zip(rows[places[whole]].tolist(), ids[whole], owners, strict=True):
        if owner is not None and not owner.same_as(people[row]):
            yield row, f"id {id_}, enrolled as {owner.label!r}"


def _near(probes: Templates, gallery: Templates, fraction: float) -> tuple[Ids, Ids]:
    """The row in each of every pair that is this near."""
    offsets, _, rows = within(probes, gallery, fraction=fraction)
    return np.repeat(np.arange(len(probes)), np.diff(offsets)), rows


def _refusal(refused: Refusals, count: int) -> str:
    if count == 1:
        return _first(refused)
    advice = " Faces from load_faces are enrolled without those refused." * (len(refused) < count)
    return f"{_first(refused)} Nothing was enrolled: {len(refused):,} of {count:,} refused.{advice}"


def _first(refused: Refusals) -> str:
    return " ".join(list(refused.values())[:3])
