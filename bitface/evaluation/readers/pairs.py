"""Pair lists as LFW, CALFW and VoxCeleb publish them, or as tables of file names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.readers.columns import (
    Column,
    answer,
    answer_column,
    columns_of,
    is_image_file,
    is_pandas_heading,
    listed,
    not_an_answer,
    whole,
)
from bitface.evaluation.readers.delimited import MAX_TITLES, Row, read_delimited
from bitface.faces import Faces
from bitface.labels import label_key, natural_key
from bitface.paths import is_path, user_path
from bitface.spreadsheets import unguarded

N_FOLDS = 10

_NUMBERED = re.compile(r"(.*?)[ _.-]?([0-9]+)")
_PERSON_HEADING = re.compile(r"name|person|subject|identity")
_NUMBER_HEADING = re.compile(r"num|image|img|photo|index|idx")


@dataclass(frozen=True, eq=False)
class PairList:
    """`rows[i]` are pair i's two places in the faces' names followed by their failures."""

    source: str
    rows: NDArray[np.int64]
    same: NDArray[np.bool_]
    folds: NDArray[np.int64]
    fold_rule: str


class _Arranged(NamedTuple):
    """Each row is `name 1 2`, `name 1 other 2` or two files. The rest is empty where not listed."""

    rows: list[Row]
    answers: list[str]
    folds: list[str]
    image_a_line: bool = False


def read_pairs(pairs: Any, faces: Faces, seed: int) -> PairList:
    """From a file, or from a list of its lines, as text or as tuples."""
    if is_path(pairs):
        source, rows = str(pairs), list(read_delimited(user_path(pairs)))
    elif not isinstance(pairs, Iterable):
        raise InputError("Give the pairs as a file, or as a list such as [('ana', 1, 2), ...].")
    else:
        source = "a list"
        rows = [Row(line, _as_cells(cells)) for line, cells in enumerate(pairs, 1)]
    # A line may be typed with spaces among lines with tabs.
    rows = [Row(line, cells[0].split() if len(cells) == 1 else cells) for line, cells in rows]
    finder = _Finder(faces)
    header: list[int] = []
    heading: list[str] = []
    for _, cells in rows[:MAX_TITLES]:
        if len(cells) <= 2 and None not in map(whole, cells):
            header = [whole(cell) or 0 for cell in cells]
        elif finder.is_heading(cells):
            heading = cells
        else:
            break
        del rows[0]
    if not rows:
        raise InputError(f"{source} names no image of {faces.source}. Write a pair on each line.")
    arranged = _arrange(source, heading, rows, finder.is_file)
    found: list[tuple[int, int, bool]] = []
    for (line, cells), said in zip_longest(arranged.rows, arranged.answers):
        try:
            found.append(finder.pair(cells, said))
        except InputError as error:
            raise InputError(f"{source}, line {line}: {error}") from None
    places = np.array(found, np.int64).reshape(-1, 3)
    same = places[:, 2].astype(bool)
    return PairList(source, places[:, :2], same, *_folds(source, header, arranged, same, seed))


def _arrange(
    source: str, heading: list[str], rows: list[Row], is_file: Callable[[str], bool]
) -> _Arranged:
    """Put the columns in one order, whichever they came in."""
    columns = columns_of(heading, rows)
    # People may be numbered as rows are, but then a line has at most four cells, all numbers.
    all_numbers = None not in map(whole, rows[0].cells)
    surely = len(columns) > 1 and (columns[0].heading or len(columns) > 4 or not all_numbers)
    if surely and columns[0].holds_row_numbers:
        columns = columns[1:]
    files = [
        column
        for column in columns
        if column.mostly(is_file) and all(cell and whole(cell) is None for cell in column.cells)
    ]
    if len(columns) == 2 and files == columns[:1] and columns[1].is_whole:
        return _image_a_line(source, rows, *columns)
    if len(files) > 2:
        raise InputError(f"In {source}, {listed(files)} each name images. Keep two of them.")
    chosen = _in_order(files) if len(files) == 2 else _people_and_numbers(columns)
    others = [column for column in columns if column not in chosen]
    answers = answer_column(others, source) if chosen else None
    if not chosen or not (heading or others in ([], [answers])):
        chosen, others, answers = columns, [], None
    folds = [column for column in others if column.heading == "fold"]
    cells = zip(*(column.cells for column in chosen), strict=True)
    return _Arranged(
        [Row(row.line, list(filter(None, pair))) for row, pair in zip(rows, cells, strict=True)],
        list(answers.cells) if answers else [],
        list(folds[0].cells) if folds else [],
    )


def _image_a_line(source: str, rows: list[Row], files: Column, numbers: Column) -> _Arranged:
    """CALFW and CPLFW: two lines a pair, each with 0 for an impostor pair, or else from 1 up."""
    marks = list(map(whole, numbers.cells))
    for at in range(0, len(rows), 2):
        if marks[at + 1 : at + 2] != [marks[at]]:
            raise InputError(
                f"{source}, line {rows[at].line}: with an image on each line, the next line must "
                "hold the pair's other image and the same number."
            )
    return _Arranged(
        [Row(rows[at].line, list(files.cells[at : at + 2])) for at in range(0, len(rows), 2)],
        ["1" if mark else "0" for mark in marks[::2]],
        [],
        image_a_line=True,
    )


def _people_and_numbers(columns: list[Column]) -> list[Column]:
    """LFW's columns by their headings, or none."""
    numbers = _in_order([c for c in columns if _NUMBER_HEADING.search(c.heading) and c.is_whole])
    people = _in_order(
        [
            column
            for column in columns
            if _PERSON_HEADING.search(column.heading)
            and column not in numbers
            and not (column.holds_answers and "same" in column.heading)
        ]
    )
    if len(numbers) != 2 or len(people) != 2:
        return []
    return [people[0], numbers[0], people[1], numbers[1]]


def _in_order(columns: list[Column]) -> list[Column]:
    return sorted(columns, key=lambda column: re.findall("[0-9]|second", column.heading))


def _folds(
    source: str, header: list[int], arranged: _Arranged, same: NDArray[np.bool_], seed: int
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
    if len(names := sorted(set(arranged.folds), key=natural_key)) > 1:
        if "" in names:
            raise InputError(f"A pair in {source} has no fold. Fill it in.")
        return np.array(list(map(names.index, arranged.folds))), f"{len(names)} folds as listed"
    folds = np.empty(len(same), np.int64)
    if arranged.image_a_line and 2 * same.sum() == len(same) and same.sum() % N_FOLDS == 0:
        # CALFW and CPLFW list the genuine pairs fold by fold, and then the impostor pairs.
        folds[same] = folds[~same] = np.arange(same.sum()) // (same.sum() // N_FOLDS)
        return folds, f"{N_FOLDS} folds as listed"
    shuffled = np.random.default_rng(seed).permutation(len(same))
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

    def is_file(self, cell: str) -> bool:
        return is_image_file(cell) or (
            (key := _file_key(cell)) in self._places and key not in self._known
        )

    def is_heading(self, cells: list[str]) -> bool:
        """Whether a line before the first pair is a title or the columns' names."""
        keys = list(map(_file_key, cells))
        names_an_image = any(map(self.is_file, cells)) or sum("/" in key for key in keys) > 1
        has_numbers = sum(whole(cell) is not None for cell in cells) > 1
        return is_pandas_heading(cells) or not (
            names_an_image or has_numbers or self._known.intersection(keys)
        )

    def pair(self, cells: list[str], said: str | None) -> tuple[int, int, bool]:
        """Both places, and whether the pair is genuine: as `said`, or else by the labels."""
        match [cell if place % 2 == 0 else whole(cell) for place, cell in enumerate(cells)]:
            case [str(name), int(first), str(last)] if (second := whole(last)) is not None:
                places = self._numbered(name, first), self._numbered(name, second)
            case [str(name), int(first), str(other), int(second)]:
                places = self._numbered(name, first), self._numbered(other, second)
            case [_, None, *rest] if not rest or (len(rest) == 1 and answer(cells[2]) is not None):
                places = self._named(cells[0]), self._named(cells[1])
                said = cells[2] if rest else said
            case _:
                raise InputError(
                    f"{cells[:6]} is not a pair. Write `name 1 2`, `name 1 other 2`, or two file "
                    "names and, if you wish, 1 for genuine or 0. Other columns need headings."
                )
        if not said:
            return *places, self._people[places[0]] == self._people[places[1]]
        if (same := answer(said)) is None:
            raise InputError(not_an_answer(said))
        return *places, same

    def _numbered(self, name: str, number: int) -> int:
        return self._only((label_key(unguarded(name)), number), f"image {number} of {name!r}")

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


def _file_key(name: str) -> str:
    return label_key(unguarded(name).replace("\\", "/").removeprefix("./"))
