"""How labels are compared, ordered and numbered."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import numpy as np

from bitface._runtime.cuda import to_host

NO_BREAK_SPACES = "\u00a0\u2007\u202f"

_PLAIN_SPACES = str.maketrans(dict.fromkeys(NO_BREAK_SPACES, " "))
_LEADING_ZEROS = re.compile(r"(?<![0-9])0+(?=[0-9])")
_NUMBER = re.compile(r"0*([0-9]+)")


def normalised(label: Any) -> Any:
    """Text in one Unicode form, with plain spaces for no-break ones. Other labels as they are."""
    if not isinstance(label, str) or label.isascii():
        return label
    return unicodedata.normalize("NFC", label).translate(_PLAIN_SPACES)


def label_key(label: object) -> str:
    """A key that is equal for labels that differ only in case, leading zeros or `normalised`."""
    return stored_key(normalised(str(label)))


def stored_key(label: object) -> str:
    """The form of a label whose hash is stored in files.

    It must never change. Unlike `label_key`, it keeps no-break spaces.
    """
    folded = _folded(label)
    return _LEADING_ZEROS.sub("", folded) if "0" in folded else folded


def natural_key(label: object) -> str:
    """A sort key that puts `subject2` before `subject10`, and keeps a folder's files together."""
    return _NUMBER.sub(_length_first, _folded(label).replace("/", "\0"))


def number_labels(*label_lists: Iterable[Any], loosely: bool = False) -> tuple[Any, ...]:
    """One int64 array of ids for each list, and then the list of distinct labels.

    Labels that are equal once `normalised` get the same id, in order of first appearance, and
    `distinct[id]` is that first spelling. With `loosely`, they are compared by `label_key`.
    """
    lists = [plain_labels(labels) for labels in label_lists]
    spellings = dict.fromkeys(label for labels in lists for label in labels)
    firsts: dict[Any, tuple[int, Any]] = {}  # For each key, its id and its first spelling.
    for label in spellings:
        key = label_key(label) if loosely else normalised(label)
        spellings[label], _ = firsts.setdefault(key, (len(firsts), label))
    ids = (np.fromiter(map(spellings.get, labels), np.int64, len(labels)) for labels in lists)
    return (*ids, [label for _, label in firsts.values()])


def plain_labels(labels: Iterable[Any]) -> list[Any]:
    """Labels as a list of Python's own values, where they were NumPy's."""
    if isinstance(labels := to_host(labels), np.ndarray):
        return labels.tolist()
    return [label.item() if isinstance(label, np.generic) else label for label in labels]


def _folded(label: object) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", str(label)).casefold())


def _length_first(number: re.Match[str]) -> str:
    return f"0{chr(len(number[1]))}{number[1]}"
