"""What a gallery remembers of files: which it holds, where they lie, and which were unusable."""

import dataclasses
import os
from collections import Counter, defaultdict
from pathlib import PurePath

import numpy as np

from bitface import __version__
from bitface._support.labels import label_key
from bitface.faces.digests import digests_at
from bitface.faces.naming import as_text, subject_in
from bitface.gallery.enrolment.outcomes import Outcomes, Unusable
from bitface.gallery.enrolment.photographs import Photographs
from bitface.gallery.storage import Person, Transaction
from bitface.gallery.storage.labels import renamed_ids
from bitface.gallery.storage.sources import Source, read_refusals, sources_with


def recognised(given: Photographs, now: Transaction) -> Outcomes:
    """The files that are enrolled as the same person, or that were found unusable."""
    if not (now.has_sources and given.is_whole_file and given.paths):
        return {}
    digests = set(filter(None, given.digests))
    sources, enrolled = sources_with(digests, now.connection), defaultdict(list)
    owners = now.sound_people([one.id for one in sources])
    for source in sources:
        if source.id in owners:
            enrolled[source.digest].append(source)
    reasons = read_refusals(list(map(_refusal_key, digests)), now.connection)
    # A label that the user has corrected overrides the one from the file's name.
    corrected = renamed_ids(now.connection) if given.people[0].from_names else {}
    outcomes = Outcomes()
    for place, (digest, path) in enumerate(zip(given.digests, given.paths, strict=True)):
        if theirs := [
            one
            for one in enrolled[digest]
            if owners[one.id].same_as(given.people[place])
            or (one.id in corrected and _is_filed_as(one.path, given.names[place]))
        ]:
            outcomes[place] = next((one for one in theirs if one.path == path), theirs[0]).id
        elif reason := reasons.get(_refusal_key(digest)):
            outcomes[place] = Unusable(reason)
    return outcomes


def following_renames(given: Photographs, now: Transaction) -> Photographs:
    """Where a path gives a label, it takes that of most of the enrolled files that gave the same.

    A rename erases the old label, so only the sources' paths tell what it was.
    """
    if not (now.snapshot.state.n_renames and given.paths and given.people[0].from_names):
        return given
    namesakes = now.rows_of_each(list(set(given.people)))
    rows = np.array([row for own in namesakes for row in own], np.int64)
    singly = renamed_ids(now.connection)  # A face that was relabelled says nothing of its folder.
    ids = [id_ for id_ in {*singly, *now.snapshot.ids_at(rows).tolist()} if not singly.get(id_)]
    owners = now.sound_people(ids)
    paths, names, places_of = given.paths, given.names, defaultdict(list)
    for place, digest in enumerate(given.digests):
        places_of[digest].append(place)
    origins = [_origin(path, person) for path, person in zip(paths, given.people, strict=True)]
    votes: dict[tuple[PurePath, str], Counter[Person]] = defaultdict(Counter)
    rows = now.snapshot.enrolled_rows(np.array(list(owners), np.int64))
    for id_, digest, path in now.sources(rows):
        places = places_of[digest] if digest else []
        # A file that is given again votes where it lies now, unless it was filed anew.
        same = [place for place in places if _is_filed_as(path, names[place])]
        for origin in [origins[place] for place in same] if places else _origins(path):
            votes[origin][owners[id_]] += 1
    people = [
        Person(votes[origin].most_common(1)[0][0].label, True) if origin in votes else person
        for origin, person in zip(origins, given.people, strict=True)
    ]
    return dataclasses.replace(given, people=people)


def new_sources(given: Photographs, outcomes: Outcomes, now: Transaction) -> list[Source]:
    """An id keeps the source that it has for as long as the same file lies there."""
    new: dict[int, Source] = {}
    for place, path in enumerate(given.paths or ()):
        if isinstance(id_ := outcomes[place], int):
            new.setdefault(id_, Source(id_, given.digests[place], path))
    ids = np.array(list(new), np.int64)
    held = now.sources(rows := now.snapshot.enrolled_rows(ids))
    others = [old for old in held if old != new[old.id] and old.digest]
    found = digests_at([old.path for old in others])
    kept = {*held} - {old for old, there in zip(others, found, strict=True) if there != old.digest}
    known = {old.id for old in kept if new[old.id].digest in (b"", old.digest)}
    # If the id was removed since its file was recognised, do not store its source again.
    alive = [*now.snapshot.ids_at(rows).tolist(), *ids[ids >= now.snapshot.state.next_id].tolist()]
    return [new[id_] for id_ in alive if id_ not in known]


def new_refusals(given: Photographs, outcomes: Outcomes) -> dict[bytes, str]:
    return {
        _refusal_key(given.digests[place]): why.reason
        for place, why in outcomes.items()
        if given.is_whole_file and isinstance(why, Unusable)
    }


def _is_filed_as(path: str, name: str) -> bool:
    """Whether a path ends in this name from inside a folder, wherever that folder is now."""
    return as_text(path).endswith(os.sep + str(PurePath(name)))


def _refusal_key(digest: bytes) -> bytes:
    """The key includes the version, since another release may judge a photograph differently."""
    return digest + __version__.encode()


def _origins(path: str) -> list[tuple[PurePath, str]]:
    """Each label that a path could give, with the folder that holds it."""
    file = PurePath(as_text(path))
    folders = [(folder.parent, label_key(folder.name)) for folder in file.parents]
    return [*folders, (file.parent, label_key(subject_in(file.name)))]


def _origin(path: str, person: Person) -> tuple[PurePath, str]:
    key = label_key(person.label)
    return next(
        (one for one in _origins(path) if one[1] == key), (PurePath(as_text(path)).parent, key)
    )
