"""How labels are compared, ordered and numbered."""

import contextlib
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.cuda import to_host

NO_BREAK_SPACES = "\u00a0\u2007\u202f"

_FEW = 1000  # Above this many integer labels, sorting them is quicker than a dict.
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
    if sum(map(len, lists)) > _FEW and all(set(map(type, labels)) == {int} for labels in lists):
        with contextlib.suppress(OverflowError):
            return _number_integers([np.array(labels, np.int64) for labels in lists])
    spellings = dict.fromkeys(label for labels in lists for label in labels)
    id_of_key: dict[Any, int] = {}
    distinct: list[Any] = []
    for label in spellings:
        key = label_key(label) if loosely else normalised(label)
        if key not in id_of_key:
            id_of_key[key] = len(distinct)
            distinct.append(label)
        spellings[label] = id_of_key[key]
    ids = (np.fromiter(map(spellings.get, labels), np.int64, len(labels)) for labels in lists)
    return (*ids, distinct)


def plain_labels(labels: Iterable[Any]) -> list[Any]:
    """Labels as a list of Python's own values, where they were NumPy's."""
    if isinstance(labels := to_host(labels), np.ndarray):
        return labels.tolist()
    listed = list(labels)
    if not any(issubclass(kind, np.generic) for kind in set(map(type, listed))):
        return listed
    return [label.item() if isinstance(label, np.generic) else label for label in listed]


def _number_integers(arrays: list[NDArray[np.int64]]) -> tuple[Any, ...]:
    values, places = np.unique(np.concatenate(arrays), return_inverse=True)
    firsts = np.full(len(values), len(places))
    np.minimum.at(firsts, places, np.arange(len(places)))
    order = np.argsort(firsts)
    ids = np.argsort(order)[places]
    return *np.split(ids, np.cumsum([*map(len, arrays[:-1])], dtype=int)), values[order].tolist()


def _folded(label: object) -> str:
    if (text := str(label)).isascii():
        return text.lower()
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).casefold())


def _length_first(number: re.Match[str]) -> str:
    return f"0{chr(len(number[1]))}{number[1]}"
