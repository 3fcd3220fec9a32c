"""Pair lists as LFW, CALFW and VoxCeleb publish them, or as tables of file names."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._support.labels import label_key, natural_key
from bitface._support.paths import is_path, user_path
from bitface._support.spreadsheets import unguarded
from bitface.errors import InputError
from bitface.evaluation.readers import table as tables
from bitface.evaluation.readers.cells import NOT_AN_ANSWER, answer, is_image_file, whole
from bitface.evaluation.readers.table import Column, Row
from bitface.faces import Faces

N_FOLDS = 10

_NUMBERED = re.compile(r"(.*?)[ _.-]?([0-9]+)")

# A line's number, its pair (`name 1 2`, `name 1 other 2` or two files), its answer and its fold.
_Pair = tuple[int, list[str], str, str]


class PairList(NamedTuple):
    """`rows[i]` are pair i's two places in the faces' names followed by their failures."""

    source: str
    rows: NDArray[np.int64]
    same: NDArray[np.bool_]
    folds: NDArray[np.int64]
    fold_rule: str


def read_pairs(pairs: Any, faces: Faces, seed: int) -> PairList:
    """From a file, or from a list of its lines, as text or as tuples."""
    if is_path(pairs):
        source, rows = str(pairs), list(tables.Table(user_path(pairs)))
    elif isinstance(pairs, Iterable):
        source, rows = "a list", [Row(line, _as_cells(one)) for line, one in enumerate(pairs, 1)]
    else:
        raise InputError("Give the pairs as a file, or as a list such as [('ana', 1, 2), ...].")
    # A line may be typed with spaces among lines with tabs.
    rows = [Row(line, cells[0].split() if len(cells) == 1 else cells) for line, cells in rows]
    images, header, heading = _Images(faces), list[int](), list[str]()
    for _, cells in rows[: tables.MAX_TITLES]:
        if len(cells) <= 2 and None not in map(whole, cells):
            header = [whole(cell) or 0 for cell in cells]
        elif tables.is_pandas_heading(cells) or not images.may_be_pair(cells):
            heading = cells
        else:
            break
        del rows[0]
    if not rows:
        raise InputError(f"{source} names no image of {faces.source}. Write a pair on each line.")
    listed, found = _arrange(source, heading, rows, images), []
    for line, cells, said, _ in listed:
        try:
            found.append(images.pair(cells, said))
        except InputError as error:
            raise InputError(f"{source}, line {line}: {error}") from None
    places, same = np.array(found, np.int64)[:, :2], np.array([pair[2] for pair in found])
    folds = _folds(source, header, [fold for *_, fold in listed], same, seed)
    return PairList(source, places, same, *folds)


def _arrange(source: str, heading: list[str], rows: list[Row], images: "_Images") -> list[_Pair]:
    """Put the columns in one order, whichever they came in."""
    columns = tables.columns_of(heading, rows)
    # People may be numbered as rows are, but then a line has at most four cells, all numbers.
    may_be_people = len(columns) <= 4 and None not in map(whole, rows[0].cells)
    if columns[0].holds_row_numbers and columns[1:] and (columns[0].heading or not may_be_people):
        del columns[0]
    names = [one for one in columns if all(cell and whole(cell) is None for cell in one.cells)]
    files = [one for one in names if any(map(images.is_file, one.cells))]
    if len(columns) == 2 and files == columns[:1] and None not in map(whole, columns[1].cells):
        return _image_a_line(source, rows, *columns)
    if len(files) > 2:
        raise InputError(f"In {source}, {len(files)} columns each name images. Keep two of them.")
    chosen = _in_order(files) if len(files) == 2 else _people_and_numbers(columns)
    others = [one for one in columns if one not in chosen]
    answers = tables.answer_column(others, source) if chosen else None
    if not chosen or not (heading or others in ([], [answers])):
        chosen, others, answers = columns, [], None
    folds = next((one for one in others if one.heading == "fold"), None)
    pairs = [[one.cells[at] for one in chosen if one.cells[at]] for at in range(len(rows))]
    said, folded = (one.cells if one else [""] * len(rows) for one in (answers, folds))
    return list(zip([row.line for row in rows], pairs, said, folded, strict=True))


def _image_a_line(source: str, rows: list[Row], files: Column, numbers: Column) -> list[_Pair]:
    """Read the form of CALFW and CPLFW: two lines for each pair.

    Each line has 0 for an impostor pair, and otherwise a number from 1 up. The genuine pairs are
    listed fold by fold, and then the impostor pairs in the same way.
    """
    marks, pairs, seen = list(map(whole, numbers.cells)), [], Counter[bool]()
    per_fold = len(rows) // (4 * N_FOLDS)
    has_folds = 2 * marks.count(0) == len(rows) == 4 * N_FOLDS * per_fold
    for at in range(0, len(rows), 2):
        if marks[at + 1 : at + 2] != [marks[at]]:
            rule = "with an image on each line, both lines of a pair must have the same number."
            raise InputError(f"{source}, line {rows[at].line}: {rule}")
        same = bool(marks[at])
        fold = str(seen[same] // per_fold) if has_folds else ""
        pairs.append((rows[at].line, list(files.cells[at : at + 2]), str(same), fold))
        seen[same] += 1
    return pairs


def _people_and_numbers(columns: list[Column]) -> list[Column]:
    """LFW's columns by their headings, or none."""
    numbers = [one for one in columns if re.search("num|image|img|photo|index|idx", one.heading)]
    numbers = _in_order([one for one in numbers if None not in map(whole, one.cells)])
    people = [one for one in columns if re.search("name|person|subject|identity", one.heading)]
    people = _in_order([one for one in people if one not in numbers and "same" not in one.heading])
    both_found = len(people) == len(numbers) == 2
    return [people[0], numbers[0], people[1], numbers[1]] if both_found else []


def _in_order(columns: list[Column]) -> list[Column]:
    return sorted(columns, key=lambda column: re.findall("[0-9]|second", column.heading))


def _folds(
    source: str, header: list[int], listed: list[str], same: NDArray[np.bool_], seed: int
) -> tuple[NDArray[np.int64], str]:
    """LFW's header is the number of folds, then the pairs of each kind in a fold."""
    if header and (promised := 2 * np.prod(header)) != len(same):
        problem = f"The header of {source} promises {promised:,} pairs, but {len(same):,} follow."
        raise InputError(f"{problem} Correct the header, or remove it to get seeded folds.")
    if (n_folds := min(N_FOLDS, int(same.sum()), int((~same).sum()))) < 2:
        problem = f"{source} has {same.sum():,} genuine and {(~same).sum():,} impostor pairs."
        raise InputError(f"{problem} Choosing a threshold needs at least two of each.")
    if len(header) == 2 and header[0] > 1:
        return np.arange(len(same)) // (2 * header[1]), f"{header[0]} folds as listed"
    if len(names := sorted(set(listed), key=natural_key)) > 1:
        if "" in names:
            raise InputError(f"A pair in {source} has no fold. Fill it in.")
        return np.array(list(map(names.index, listed))), f"{len(names)} folds as listed"
    folds = np.empty(len(same), np.int64)
    shuffled = np.random.default_rng(seed).permutation(len(same))
    folds[shuffled[np.argsort(same[shuffled], kind="stable")]] = np.arange(len(same)) % n_folds
    return folds, f"{n_folds} stratified folds, seed {seed}"


class _Images:
    """Finds an image by its file name, or by its person and the number that ends its name."""

    def __init__(self, faces: Faces) -> None:
        self._source, self._names = faces.source, [*faces.names, *faces.failures]
        self._people = [label_key(label) for label in faces.labels]
        self._places: dict[object, set[int]] = {}
        self._n_images = Counter[str]()  # Of each person.
        for place, name in enumerate(self._names):
            path = PurePosixPath(str(name))
            numbered = _NUMBERED.fullmatch(path.stem) or _NUMBERED.fullmatch(path.name)
            if place >= len(faces):  # A failure has no label: use its folder's name or its own.
                stem, folder = label_key(numbered[1] if numbered else path.stem), path.parent.name
                self._people.append(stem if stem in self._n_images else label_key(folder) or stem)
            self._n_images[person := self._people[place]] += 1
            from_a_file = numbered and not re.fullmatch(r"image [0-9]+", path.name)
            number = int(numbered[2]) if numbered and from_a_file else self._n_images[person]
            endings = ("/".join(path.parts[start:]) for start in range(len(path.parts)))
            for key in (person, number), *map(label_key, endings):
                self._places.setdefault(key, set()).add(place)

    def is_file(self, cell: str) -> bool:
        key = _file_key(cell)
        return is_image_file(cell) or (key in self._places and key not in self._n_images)

    def may_be_pair(self, cells: list[str]) -> bool:
        """Whether a line at the top is neither a title nor the columns' names."""
        keys, n_numbers = list(map(_file_key, cells)), sum(whole(c) is not None for c in cells)
        names_an_image = any(map(self.is_file, cells)) or sum("/" in key for key in keys) > 1
        return names_an_image or n_numbers > 1 or any(key in self._n_images for key in keys)

    def pair(self, cells: list[str], said: str) -> tuple[int, int, bool]:
        """Both places, and whether the pair is genuine: as `said`, or else by the labels."""
        match [cell if place % 2 == 0 else whole(cell) for place, cell in enumerate(cells)]:
            case [str(name), int(first), str(last)] if (second := whole(last)) is not None:
                places = self._place(name, first), self._place(name, second)
            case [str(name), int(first), str(other), int(second)]:
                places = self._place(name, first), self._place(other, second)
            case [_, None, *rest] if not rest or (len(rest) == 1 and answer(cells[2]) is not None):
                places = self._place(cells[0]), self._place(cells[1])
                said = cells[2] if rest else said
            case _:
                raise InputError(
                    f"{cells[:6]} is not a pair. Write `name 1 2`, `name 1 other 2`, or two file "
                    "names and, if you wish, 1 for genuine or 0. Other columns need headings."
                )
        same = answer(said) if said else self._people[places[0]] == self._people[places[1]]
        if same is None:
            raise InputError(NOT_AN_ANSWER.format(said))
        return *places, same

    def _place(self, name: str, number: int | None = None) -> int:
        key = _file_key(name) if number is None else (label_key(unguarded(name)), number)
        wanted = repr(name) if number is None else f"image {number} of {name!r}"
        if not (places := sorted(self._places.get(key, ()))):
            raise InputError(f"{wanted} is not in {self._source}. Add it, or remove the pair.")
        if len(places) > 1:
            names = " and ".join(self._names[place] for place in places[:2])
            raise InputError(f"{wanted} fits both {names}. Rename one of them.")
        return places[0]


def _as_cells(pair: object) -> list[str]:
    return [*map(str, pair if isinstance(pair, Iterable) and not isinstance(pair, str) else [pair])]


def _file_key(name: str) -> str:
    return label_key(unguarded(name).replace("\\", "/").removeprefix("./"))
