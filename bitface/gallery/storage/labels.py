"""Labels as a gallery stores and compares them."""

import functools
import itertools
import sqlite3
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface.gallery.storage.columns import Ids
from bitface.labels import NO_BREAK_SPACES, label_key, normalised, stored_key
from bitface.progress import progress

Label = str | int

_LABELS_PER_INSERT = 500
_IDS_PER_QUERY = 900  # Every SQLite allows this many parameters.
_MOST_SPACES_TO_RESPELL = 4
_TEXT, _FROM_NAMES, _INTEGER = b"t", b"n", b"i"


class Person(NamedTuple):
    """A label, and whether it was read from a file or folder name."""

    label: Label
    from_names: bool = False

    def same_as(self, other: "Person") -> bool:
        if self.from_names or other.from_names:
            return label_key(self.label) == label_key(other.label)
        return normalised(str(self.label)) == normalised(str(other.label))


def tag_of(label: Label) -> int:
    """A hash that ignores case, form and leading zeros. It is never 0, which means no label."""
    return zlib.crc32(_utf8(stored_key(label))) or 1


def tags_of(label: Label) -> set[int] | None:
    """The tags of a label with each kind of space in each place. None if they are too many."""
    first, *words = label_key(label).split(" ")
    if len(words) > _MOST_SPACES_TO_RESPELL:
        return None
    choices = [[space + word for space in " " + NO_BREAK_SPACES] for word in words]
    return {tag_of(first + "".join(rest)) for rest in itertools.product(*choices)}


def insert_labels(
    connection: sqlite3.Connection, first_id: int, labels: list[Label], from_names: bool
) -> NDArray[np.uint32]:
    """Returns the tag of each."""
    tags = np.empty(len(labels), np.uint32)
    with progress("Storing labels", len(labels)) as advance:
        for start in range(0, len(labels), _LABELS_PER_INSERT):
            some = labels[start : start + _LABELS_PER_INSERT]
            tags[start : start + len(some)] = list(map(tag_of, some))
            rows = enumerate(some, first_id + start)
            stored = (_encoded(row, label, from_names) for row, label in rows)
            connection.execute(_insert_statement(len(some)), (first_id + start, *stored))
            advance(len(some))
    return tags


def erase_labels(ids: Ids, connection: sqlite3.Connection) -> None:
    """At the same length, and never deleted: SQLite leaves copies of the cells it moves."""
    connection.executemany(
        "UPDATE labels SET label = zeroblob(length(label)) WHERE id = ?", zip(ids.tolist())
    )


def read_labels(ids: Ids, connection: sqlite3.Connection) -> dict[int, Person | None]:
    """An entry for each id that has a label, which is None if that is damaged."""
    found = {}
    for start in range(0, len(ids), _IDS_PER_QUERY):
        some = ids[start : start + _IDS_PER_QUERY].tolist()
        query = f"SELECT id, label FROM labels WHERE id IN ({','.join('?' * len(some))})"
        for row, stored in connection.execute(query, some).fetchall():
            found[row] = _decoded(row, stored)
    return found


def ids_with_no_break_spaces(connection: sqlite3.Connection) -> Ids:
    spaces = [space.encode() for space in NO_BREAK_SPACES]
    query = "SELECT id FROM labels WHERE " + " OR ".join(["instr(label, ?)"] * len(spaces))
    return np.array(connection.execute(query, spaces).fetchall(), np.int64).ravel()


@functools.cache
def _insert_statement(n_labels: int) -> str:
    """Takes the first id and then the labels. Many rows at once are twice as fast as one."""
    return "INSERT INTO labels VALUES " + ", ".join(
        f"(?1 + {row}, ?{row + 2})" for row in range(n_labels)
    )


def _encoded(row: int, label: Label, from_names: bool) -> bytes:
    """The kind, the text and a checksum."""
    kind = _INTEGER if isinstance(label, int) else _FROM_NAMES if from_names else _TEXT
    content = kind + _utf8(str(label))
    return content + _checksum(row, content)


def _decoded(row: int, stored: object) -> Person | None:
    """None for anything that `_encoded` did not write for this row."""
    if not isinstance(stored, bytes) or stored[-4:] != _checksum(row, stored[:-4]):
        return None
    kind, text = stored[:1], stored[1:-4].decode("utf-8", "surrogatepass")
    return Person(int(text) if kind == _INTEGER else text, kind == _FROM_NAMES)


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")  # A file name need not be valid Unicode.


def _checksum(row: int, content: bytes) -> bytes:
    return zlib.crc32(content, row & 0xFFFFFFFF).to_bytes(4, "little")
