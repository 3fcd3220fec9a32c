"""Labels as a gallery stores and compares them."""

import itertools
import sqlite3
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import tracked
from bitface._support.labels import NO_BREAK_SPACES, label_key, normalised, stored_key
from bitface.gallery.storage.columns import Ids
from bitface.gallery.storage.database import select_in
from bitface.gallery.storage.integrity import sealed, unsealed, utf8

Label = str | int

_LABELS_PER_INSERT = 500
_MOST_SPACES_TO_RESPELL = 4
# The first letter of a stored label. It is a capital after `relabel`.
_TEXT, _FROM_NAMES, _INTEGER = "t", "n", "i"


class Person(NamedTuple):
    """A label, and whether it was read from a file or folder name."""

    label: Label
    from_names: bool = False

    def same_as(self, other: "Person") -> bool:
        if self.from_names or other.from_names:
            return label_key(self.label) == label_key(other.label)
        return normalised(str(self.label)) == normalised(str(other.label))

    def spellings_among(self, namesakes: list["Person"]) -> list["Person"]:
        """The labels that match this one.

        The folder `Ann` also matches an "ann" that was added to it.
        """
        same = [other for other in namesakes if other.same_as(self)]
        return namesakes if same and all(other.from_names for other in same) else same


class PersonNumbers:
    """Gives each person a number, from 0, and keeps the first spelling of their label."""

    def __init__(self) -> None:
        self.people: list[Person] = []
        self._numbers: dict[Person, int] = {}
        self._namesakes: dict[str, tuple[int, ...]] = {}  # The garbage collector skips these.

    def __call__(self, person: Person) -> int:
        if (number := self._numbers.get(person)) is None:
            namesakes = self._namesakes.get(key := label_key(person.label), ())
            for number in namesakes:
                if self.people[number].same_as(person):
                    break
            else:
                number = len(self.people)
                self._namesakes[key] = (*namesakes, number)
                self.people.append(person)
            self._numbers[person] = number
        return number


def label_hash(label: Label) -> int:
    """A hash that ignores case, form and leading zeros. It is never 0, which means no label."""
    return zlib.crc32(utf8(stored_key(label))) or 1


def spelling_hashes(label: Label) -> set[int] | None:
    """The hashes of a label with each kind of space in each place. None if they are too many."""
    first, *words = label_key(label).split(" ")
    if len(words) > _MOST_SPACES_TO_RESPELL:
        return None
    choices = [[space + word for space in " " + NO_BREAK_SPACES] for word in words]
    return {label_hash(first + "".join(rest)) for rest in itertools.product(*choices)}


def insert_labels(
    connection: sqlite3.Connection, first_id: int, labels: list[Label], from_names: bool
) -> NDArray[np.uint32]:
    """Returns the hash of each. One statement for many rows is twice as fast as one for each."""
    hashes = np.empty(len(labels), np.uint32)
    for start in tracked(range(0, len(labels), _LABELS_PER_INSERT), "Storing labels"):
        some = labels[start : start + _LABELS_PER_INSERT]
        hashes[start : start + len(some)] = list(map(label_hash, some))
        rows = enumerate(some, first_id + start)
        stored = (sealed(row, _with_kind(label, from_names)) for row, label in rows)
        values = ", ".join(f"({row}, ?)" for row in range(len(some)))
        statement = f"INSERT INTO labels SELECT ? + column1, column2 FROM (VALUES {values})"
        connection.execute(statement, (first_id + start, *stored))
    return hashes


def replace_labels(ids: Ids, label: Label, singly: bool, connection: sqlite3.Connection) -> None:
    """The new ones are appended to a table of their own, since a longer cell would have to move."""
    erase_labels(ids, connection)
    text = _with_kind(label, from_names=False)
    text = text[0].upper() + text[1:] if singly else text
    rows = ((id_, sealed(id_, text)) for id_ in ids.tolist())
    connection.executemany("INSERT INTO new_labels VALUES (?, ?)", rows)


def erase_labels(ids: Ids, connection: sqlite3.Connection) -> None:
    """Overwrite with zeros of the same length. A DELETE would move cells, and leave copies."""
    for table in _tables(renamed=True):
        connection.executemany(
            f"UPDATE {table} SET label = zeroblob(length(label)) WHERE id = ?", zip(ids.tolist())
        )


def read_labels(
    ids: Ids, connection: sqlite3.Connection, renamed: bool
) -> dict[int, Person | None]:
    """An entry for each id that has a label, which is None if that is damaged.

    `renamed` says whether the gallery has had a rename.
    """
    query, wanted = "SELECT id, label FROM {} WHERE id IN ({{}}) ORDER BY rowid", ids.tolist()
    return {
        id_: _decoded(id_, label)
        for table in _tables(renamed)
        for id_, label in select_in(connection, query.format(table), wanted)
    }


def renamed_ids(connection: sqlite3.Connection) -> dict[int, bool]:
    """For each id whose label was ever replaced, whether that was last done to it singly."""
    rows = connection.execute("SELECT id, label FROM new_labels ORDER BY rowid").fetchall()
    return {id_: label[:1].isupper() for id_, label in rows}


def ids_with_no_break_spaces(connection: sqlite3.Connection, renamed: bool) -> Ids:
    spaces = [space.encode() for space in NO_BREAK_SPACES]
    condition = " OR ".join(["instr(label, ?)"] * len(spaces))
    queries = (f"SELECT id FROM {table} WHERE {condition}" for table in _tables(renamed))
    rows = [row for query in queries for row in connection.execute(query, spaces).fetchall()]
    return np.array(rows, np.int64).ravel()


def _tables(renamed: bool) -> tuple[str, ...]:
    return ("labels", "new_labels") if renamed else ("labels",)


def _with_kind(label: Label, from_names: bool) -> str:
    kind = _INTEGER if isinstance(label, int) else _FROM_NAMES if from_names else _TEXT
    return f"{kind}{label}"


def _decoded(row: int, stored: object) -> Person | None:
    if not (text := unsealed(row, stored)):
        return None
    kind, label = text[0].lower(), text[1:]
    return Person(int(label) if kind == _INTEGER else label, kind == _FROM_NAMES)
