"""Sorts image files for enrolment, and encodes only those that the gallery has not met.

A file is known by a digest of its content, so it may be moved or renamed.
"""

import dataclasses
import hashlib
import os
import sqlite3
from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from bitface import __version__
from bitface.errors import InputError
from bitface.gallery.batch import checked_labels, is_one_label, own_labels
from bitface.gallery.encoder import Encoder
from bitface.gallery.offer import NO_FACE, Offer
from bitface.gallery.storage import GalleryStorage, Label, Person, Snapshot
from bitface.gallery.storage.labels import renamed_ids
from bitface.gallery.storage.sources import Source, read_refusals, sources_with
from bitface.paths import is_path
from bitface.progress import progress
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces import Faces
    from bitface.faces.files import ImageFiles

_DIGEST_BYTES = 16


def offer_of_files(
    storage: GalleryStorage, encoder: Encoder, path: Any, labels: Any, pattern: Any
) -> Offer:
    from bitface.faces.loading import open_files

    # With labels given, names that say nothing of who it is must not matter.
    images, files = open_files(path, pattern if labels is None else str)
    given = own_labels(images) if labels is None else checked_labels(labels, len(images))
    offer = Offer(images.names, given, labels is None, images.paths)
    offer.may_leave_out = is_path(path) and (labels is None or is_one_label(labels))
    _read_digests(offer, files)
    storage.read(partial(_recognise, offer))
    if new := [place for place in range(len(images)) if offer.is_open(place)]:
        _encode(offer, images, new, encoder, storage.snapshot().state.detect)
    return offer


def offer_of_images(
    storage: GalleryStorage, encoder: Encoder, faces: Any, labels: Any
) -> Offer | None:
    """For uploads, arrays and unframed Faces. None for all else, and if nobody is named."""
    from bitface.faces import Faces
    from bitface.faces.loading import unlabelled_images

    if encoder.system is None or isinstance(faces, Templates):
        return None
    if labels is None and not isinstance(faces, Faces):
        return None
    if (images := unlabelled_images(faces)).framing != "given":
        return None
    given = own_labels(images) if labels is None else checked_labels(labels, len(images))
    from_names = labels is None and images.label_rule is not None
    offer = Offer(images.names, given, from_names, images.paths)
    _encode(offer, images, list(range(len(images))), encoder, storage.snapshot().state.detect)
    return offer


def refusal_key(digest: bytes) -> bytes:
    """Another release may judge a photograph otherwise."""
    return digest + __version__.encode()


def _read_digests(offer: Offer, files: "ImageFiles") -> None:
    from bitface.faces.lazy import map_rows

    with progress("Reading files", len(files.names)) as advance:

        def read(place: int) -> None:
            try:
                content = files.read(files.places[place])
            except InputError as error:
                offer.refused[place] = str(error)
            else:
                offer.digests[place] = hashlib.sha256(content).digest()[:_DIGEST_BYTES]
            advance(1)

        map_rows(read, range(len(files.names)))


def _recognise(offer: Offer, snapshot: Snapshot, connection: sqlite3.Connection) -> None:
    """Settle the files that were enrolled as the same person, or were found unusable."""
    if not snapshot.has_sources or offer.paths is None:
        return
    sources = sources_with(set(offer.digests.values()), connection)
    ids = np.array([source.id for source in sources], np.int64)
    owners = snapshot.sound_people(ids, connection)
    renamed, enrolled = renamed_ids(ids, connection), defaultdict(list)
    for source in sources:
        if owner := owners.get(source.id):
            enrolled[source.digest].append((source, owner))
    reasons = read_refusals(list(map(refusal_key, offer.digests.values())), connection)

    for place, digest in offer.digests.items():
        path, is_named_as = offer.paths[place], partial(offer.is_named_as, place)
        person = Person(offer.labels[place], offer.from_names)
        theirs = [
            source
            for source, owner in enrolled[digest]
            if owner.same_as(person)
            # After a rename, the file's name still gives the old label.
            or (offer.from_names and source.id in renamed and is_named_as(source.path))
        ]
        if theirs:
            source = max(theirs, key=lambda one: (one.path == path, is_named_as(one.path)))
            offer.ids[place] = source.id
            if source.path != path and not os.path.exists(source.path):  # noqa: PTH110
                offer.moved.append(Source(source.id, digest, path))
        elif reason := reasons.get(refusal_key(digest)):
            offer.refuse_face(place, reason, is_news=False)


def _encode(
    offer: Offer, images: "Faces", places: list[int], encoder: Encoder, detect: str | None
) -> None:
    from bitface.faces import as_faces
    from bitface.faces.levels import UnreadableImageError
    from bitface.faces.loading import decodable

    def encode(found: "Faces") -> None:
        kept = list(found.labels)
        for place in sorted(set(places).difference(kept)):
            if cause := found.unreadable.get(offer.names[place]):
                offer.refused[place] = cause
            else:
                offer.refuse_face(place, NO_FACE)
        if kept:
            labels: list[Label] = [offer.labels[place] for place in kept]
            batch = encoder.labelled(found, labels)
            offer.batch, offer.places = (
                dataclasses.replace(batch, from_names=offer.from_names),
                kept,
            )

    images = images[places]
    images.labels = list(places)  # A crop keeps its label, and two uploads may have one name.
    try:
        encode(as_faces(images, detect))
    except UnreadableImageError:  # With no detector, a damaged file shows only as it is encoded.
        encode(decodable(images))
