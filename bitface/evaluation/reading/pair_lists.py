"""Pair lists as LFW writes them, or as two file names a line."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.reading.tables import Row, read_table
from bitface.faces import Faces
from bitface.labels import label_key
from bitface.paths import is_path, user_path

N_FOLDS = 10

_WHOLE = re.compile(r"([0-9]{1,9})(?:[.,]0+)?")
_NUMBERED = re.compile(r"(.*?)[ _.-]?([0-9]+)")
_FLAGS = dict.fromkeys(["1", "1.0", "true", "same", "yes"], True)
_FLAGS |= dict.fromkeys(["0", "0.0", "-1", "-1.0", "false", "different", "no"], False)


@dataclass(frozen=True, eq=False)
class PairList:
    """`rows[i]` are pair i's two places in the faces' names followed by their failures."""

    source: str
    rows: NDArray[np.int64]
    same: NDArray[np.bool_]
    folds: NDArray[np.int64]
    fold_rule: str


def read_pairs(pairs: Any, faces: Faces, seed: int) -> PairList:
    """From a file, or from a list of its lines, as text or as tuples."""
    if is_path(pairs):
        source, rows = str(pairs), list(read_table(user_path(pairs)))
    elif not isinstance(pairs, Iterable):
        raise InputError("Give the pairs as a file, or as a list such as [('ana', 1, 2), ...].")
    else:
        source = "a list"
        rows = [Row(line, _as_cells(cells)) for line, cells in enumerate(pairs, 1)]
    finder = _Finder(faces)
    header: list[int] = []
    found: list[tuple[int, int, bool]] = []
    for line, cells in rows:
        if len(cells) == 1:  # A line typed with spaces among lines with tabs.
            cells = cells[0].split()
        numbers = [_whole(cell) for cell in cells]
        if not found and len(cells) <= 2 and None not in numbers:
            header = [number or 0 for number in numbers]
        elif found or not finder.is_heading(cells):
            try:
                found.append(finder.pair(cells))
            except InputError as error:
                raise InputError(f"{source}, line {line}: {error}") from None
    places = np.array(found, np.int64).reshape(-1, 3)
    same = places[:, 2].astype(bool)
    return PairList(source, places[:, :2], same, *_folds(source, header, same, seed))


def _folds(
    source: str, header: list[int], same: NDArray[np.bool_], seed: int
) -> tuple[NDArray[np.int64], str]:
    """LFW's header is the number of folds, then the pairs of each kind in a fold."""
    if header and 2 * np.prod(header) != len(same):
        raise InputError(
            f"The header of {source} promises {2 * np.prod(header):,} pairs, but {len(same):,} "
            "follow. Correct the header, or remove it to get seeded folds."
        )
    n_folds = min(N_FOLDS, int(same.sum()), int((~same).sum()))
    if n_folds < 2:
        raise InputError(
            f"{source} has {same.sum():,} genuine and {(~same).sum():,} impostor pairs. "
            "Choosing a threshold on other folds needs at least two of each."
        )
    if len(header) == 2 and header[0] > 1:
        return np.arange(len(same)) // (2 * header[1]), f"{header[0]} folds as listed"
    shuffled = np.random.default_rng(seed).permutation(len(same))
    folds = np.empty(len(same), np.int64)
    folds[shuffled[np.argsort(same[shuffled], kind="stable")]] = np.arange(len(same)) % n_folds
    return folds, f"{n_folds} stratified folds, seed {seed}"


class _Finder:
    """Finds an image by its file name, or by its person and the number that ends its name."""

    def __init__(self, faces: Faces) -> None:
        self._source = faces.source
        self._names = [*faces.names, *faces.failures]
        self._people = [label_key(label) for label in faces.labels]
        self._places: dict[Any, set[int]] = {}
        seen: Counter[str] = Counter()
        for place, name in enumerate(self._names):
            path = PurePosixPath(str(name))
            numbered = _NUMBERED.fullmatch(path.stem) or _NUMBERED.fullmatch(path.name)
            if place >= len(faces):
                self._people.append(self._person_of_failure(path, numbered, seen))
            person = self._people[place]
            seen[person] += 1
            from_a_file = numbered and not re.fullmatch(r"image [0-9]+", path.name)
            number = int(numbered[2]) if numbered and from_a_file else seen[person]
            endings = ("/".join(path.parts[start:]) for start in range(len(path.parts)))
            for key in (person, number), *map(label_key, endings):
                self._places.setdefault(key, set()).add(place)
        self._known = set(self._people)

    def is_heading(self, cells: list[str]) -> bool:
        """Whether a line before the first pair is a title or the columns' names."""
        keys = {_file_key(cell) for cell in cells}
        known = keys & self._known or any(key in self._places or "/" in key for key in keys)
        return not known and all(_whole(cell) is None for cell in cells)

    def pair(self, cells: list[str]) -> tuple[int, int, bool]:
        """Both places, and whether the pair is genuine."""
        flag = None
        match [cell if place % 2 == 0 else _whole(cell) for place, cell in enumerate(cells)]:
            case [str(name), int(first), str(last)] if (second := _whole(last)) is not None:
                places = self._numbered(name, first), self._numbered(name, second)
            case [str(name), int(first), str(other), int(second)]:
                places = self._numbered(name, first), self._numbered(other, second)
            case [_, None, *rest] if not rest or (len(rest) == 1 and cells[2].lower() in _FLAGS):
                places = self._named(cells[0]), self._named(cells[1])
                flag = _FLAGS[cells[2].lower()] if rest else None
            case _:
                raise InputError(
                    f"{cells} is not a pair. Write `name 1 2`, `name 1 other 2`, or two file "
                    "names and, if you wish, 1 for genuine or 0."
                )
        same = self._people[places[0]] == self._people[places[1]]
        return *places, same if flag is None else flag

    def _numbered(self, name: str, number: int) -> int:
        return self._only((label_key(name), number), f"image {number} of {name!r}")

    def _named(self, name: str) -> int:
        return self._only(_file_key(name), repr(name))

    def _only(self, key: Any, wanted: str) -> int:
        places = sorted(self._places.get(key, ()))
        if not places:
            raise InputError(f"{wanted} is not in {self._source}. Add it, or remove the pair.")
        if len(places) > 1:
            names = " and ".join(self._names[place] for place in places[:2])
            raise InputError(f"{wanted} fits both {names}. Rename one of them.")
        return places[0]

    @staticmethod
    def _person_of_failure(path: PurePosixPath, numbered: Any, people: Counter[str]) -> str:
        """Failures have no label: take the folder's name, or the file's without its number."""
        folder, stem = (
            label_key(path.parent.name),
            label_key(numbered[1] if numbered else path.stem),
        )
        return folder if folder and stem not in people else stem


def _as_cells(pair: Any) -> list[str]:
    is_row = isinstance(pair, Iterable) and not isinstance(pair, str)
    return list(map(str, pair)) if is_row else [str(pair)]


def _whole(cell: str) -> int | None:
    whole = _WHOLE.fullmatch(cell)
    return int(whole[1]) if whole else None


def _file_key(name: str) -> str:
    return label_key(name.replace("\\", "/").removeprefix("./"))
