"""Lists with a label on each line, alone or among other columns."""

import re
from pathlib import Path
from typing import Any

from bitface.errors import InputError
from bitface.evaluation.readers.columns import Column, columns_of, is_image_file, listed
from bitface.evaluation.readers.delimited import (
    MAX_TITLES,
    Row,
    read_delimited,
    read_lines,
)
from bitface.evaluation.readers.numbers import is_array_file, is_number, read_array
from bitface.spreadsheets import unguarded

_HEADINGS = ("label", "subject", "identity", "person", "class", "name", "id")
_NOT_A_PERSON = re.compile(r"(file|image|img|photo|row)[ _](name|id)")


def read_labels(path: Path, expected: int) -> list[Any]:
    """A label on each line, or in the column that its heading or its neighbours point to."""
    if is_array_file(path):
        return read_array(path).tolist()
    table = read_delimited(path, otherwise="\t")
    rows = list(table)
    # Only a line that the count has no room for can be a heading: `subject` may be a label.
    spare = min(max(len(rows) - expected, 0), MAX_TITLES)
    if column := _by_heading(rows, spare, path) or _by_content(rows, spare, path):
        for row, cell in zip(rows[-len(column.cells) :], column.cells, strict=True):
            if not cell:
                raise table.error(row.line, "a label is missing. Fill it in.")
        return list(map(unguarded, column.cells))
    if spare == 1 and rows[0].cells == ["0"] and not is_number(rows[-1].cells[0]):
        del rows[0]  # pandas' heading.
    # With no heading, a comma is part of a label: Silva, Ana.
    lines = ["", *read_lines(path)]
    return [unguarded(lines[line].strip() if cells[1:] else cells[0]) for line, cells in rows]


def _by_heading(rows: list[Row], spare: int, path: Path) -> Column | None:
    for top in range(spare):
        columns = columns_of(rows[top].cells, rows[top + 1 :])
        for heading in _HEADINGS:
            pattern = re.compile(rf"([a-z]+[ _])?{heading}s?([ _](id|name))?")
            found = [
                column
                for column in columns
                if pattern.fullmatch(column.heading) and not _NOT_A_PERSON.fullmatch(column.heading)
            ]
            if found:
                return _only([one for one in found if one.heading == heading] or found, path)
    return None


def _by_content(rows: list[Row], spare: int, path: Path) -> Column | None:
    """The column that is left beside row numbers and file names."""
    if not rows or not any(
        is_number(cell) or is_image_file(cell) for cell in _split(rows[-1]).cells
    ):
        return None
    split = list(map(_split, rows))
    for top in sorted({0, spare}):
        columns = columns_of(rows[top - 1].cells if top else [], split[top:])
        left = [
            column
            for column in columns
            if not (column.holds_row_numbers or all(map(is_image_file, column.cells)))
        ]
        if 0 < len(left) < len(columns) and all(cells[1:] for _, cells in split[top:]):
            # Numbers under a heading that is not a label's could be ages.
            return None if left[0].heading and left[0].mostly(is_number) else _only(left, path)
    return None


def _split(row: Row) -> Row:
    return row if row.cells[1:] else Row(row.line, row.cells[0].split(maxsplit=1))


def _only(columns: list[Column], path: Path) -> Column:
    if len(columns) > 1:
        raise InputError(
            f"In {path}, {listed(columns)} could each be the labels. Give one of them, and no "
            "other, the heading 'label'."
        )
    return columns[0]
