"""Lists with a label on each line, alone or among other columns."""

import re
from pathlib import Path
from typing import Any

from bitface._support.spreadsheets import unguarded
from bitface.evaluation.readers.cells import is_image_file, is_number
from bitface.evaluation.readers.numbers import is_array_file, read_array
from bitface.evaluation.readers.table import MAX_TITLES, Column, Row, Table, columns_of, only

_HEADINGS = ("label", "subject", "identity", "person", "class", "name", "id")
_HEADING = r"(?!(file|image|img|photo|row)[ _](name|id))([a-z]+[ _])?{}s?([ _](id|name))?"


def read_labels(path: Path, expected: int) -> list[Any]:
    """Read a label from each line.

    In a table, it is in the column headed as labels, or in the only column that holds neither file
    names nor row numbers.
    """
    if is_array_file(path):
        return read_array(path).tolist()
    rows = list(table := Table(path, otherwise="\t"))
    # A line is a heading only if there are more lines than labels: `subject` may be a label.
    spare = min(max(len(rows) - expected, 0), MAX_TITLES)
    heading, body = rows[spare - 1].cells if spare else [], rows[spare:]
    found = _headed(columns_of(heading, body)) or _beside_files_or_row_numbers(heading, body)
    if column := only(found, path, "label"):
        if "" in column.cells:
            raise table.error(body[column.cells.index("")].line, "a label is missing. Fill it in.")
        return list(map(unguarded, column.cells))
    if spare == 1 and heading == ["0"] and not is_number(rows[-1].cells[0]):
        rows = body  # pandas' heading.
    lines = ["", *table.lines()]  # With no heading, a comma is part of a label: Silva, Ana.
    return [unguarded(lines[line].strip() if cells[1:] else cells[0]) for line, cells in rows]


def _headed(columns: list[Column]) -> list[Column]:
    for word in _HEADINGS:
        if found := [one for one in columns if re.fullmatch(_HEADING.format(word), one.heading)]:
            return [one for one in found if one.heading == word] or found
    return []


def _beside_files_or_row_numbers(heading: list[str], body: list[Row]) -> list[Column]:
    rows = [Row(line, cells if cells[1:] else cells[0].split(maxsplit=1)) for line, cells in body]
    is_data = any(map(is_image_file, " ".join(heading).split())) or is_number("".join(heading[:1]))
    if is_data or not all(row.cells[1:] for row in rows):
        return []
    columns = columns_of(heading, rows)
    left = [c for c in columns if not (c.holds_row_numbers or all(map(is_image_file, c.cells)))]
    may_be_ages = any(one.heading and all(map(is_number, one.cells)) for one in left)
    return [] if left == columns or may_be_ages else left
