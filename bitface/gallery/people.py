"""Labels as a gallery stores and compares them."""

import itertools
import numbers
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from bitface.errors import InputError
from bitface.labels import NO_BREAK_SPACES, label_key, normalised, stored_key

Label = str | int

MAX_LABEL_CHARACTERS = 1000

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


def stored_label(row: int, label: Label, from_names: bool) -> bytes:
    """The kind, the text and a checksum."""
    kind = _INTEGER if isinstance(label, int) else _FROM_NAMES if from_names else _TEXT
    content = kind + _utf8(str(label))
    return content + _checksum(row, content)


def read_label(row: int, stored: object) -> Person | None:
    """None for anything that `stored_label` did not write for this row."""
    if not isinstance(stored, bytes) or stored[-4:] != _checksum(row, stored[:-4]):
        return None
    kind, text = stored[:1], stored[1:-4].decode("utf-8", "surrogatepass")
    return Person(int(text) if kind == _INTEGER else text, kind == _FROM_NAMES)


def checked_label(label: object) -> Label:
    if isinstance(label, str) and 0 < len(label) <= MAX_LABEL_CHARACTERS:
        return str(label)
    if isinstance(label, int | numbers.Integral) and not isinstance(label, bool):
        return int(label)
    raise InputError(
        f"A label is a whole number, or text of 1 to {MAX_LABEL_CHARACTERS:,} characters, "
        f"not {label!r:.60}. Convert it with str() or int()."
    )


def checked_labels(labels: Label | Iterable[Any], count: int) -> list[Label]:
    """A label for each of `count` templates. A single label stands for all of them."""
    if isinstance(labels, str | bytes) or not isinstance(labels, Iterable):
        return [checked_label(labels)] * count
    values = labels.tolist() if isinstance(labels, np.ndarray) else labels
    checked = [checked_label(label) for label in values]
    if len(checked) != count:
        raise InputError(
            f"There are {len(checked):,} labels for {count:,} templates. Give one for each."
        )
    return checked


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")  # A file name need not be valid Unicode.


def _checksum(row: int, content: bytes) -> bytes:
    return zlib.crc32(content, row & 0xFFFFFFFF).to_bytes(4, "little")
