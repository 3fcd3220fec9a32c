"""Puts the columns of a pair list in one order, whichever they came in."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bitface.errors import InputError
from bitface.evaluation.reading.columns import Column, answer_column, columns_of, listed, whole
from bitface.evaluation.reading.tables import Row

_PERSON_HEADING = re.compile(r"name|person|subject|identity")
_NUMBER_HEADING = re.compile(r"num|image|img|photo|index|idx")


class Arranged(NamedTuple):
    """Each row is `name 1 2`, `name 1 other 2` or two files. The rest is empty where not listed."""

    rows: list[Row]
    answers: list[str]
    folds: list[str]
    image_a_line: bool = False


def arrange(
    source: str, heading: list[str], rows: list[Row], is_file: Callable[[str], bool]
) -> Arranged:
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
    return Arranged(
        [Row(row.line, list(filter(None, pair))) for row, pair in zip(rows, cells, strict=True)],
        list(answers.cells) if answers else [],
        list(folds[0].cells) if folds else [],
    )


def _image_a_line(source: str, rows: list[Row], files: Column, numbers: Column) -> Arranged:
    """CALFW and CPLFW: two lines a pair, each with 0 for an impostor pair, or else from 1 up."""
    marks = list(map(whole, numbers.cells))
    for at in range(0, len(rows), 2):
        if marks[at + 1 : at + 2] != [marks[at]]:
            raise InputError(
                f"{source}, line {rows[at].line}: with an image on each line, the next line must "
                "hold the pair's other image and the same number."
            )
    return Arranged(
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
