"""Score lists, score matrices and label lists, from text or .npy files."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.reading.numbers import is_number, read_block
from bitface.evaluation.reading.tables import Row, Table, read_lines, read_table, unguarded

_LABEL_HEADINGS = ("label", "subject", "identity", "person", "class", "name", "id")
_SCORE_HEADING = re.compile(r"score|dist|similarity", re.IGNORECASE)
_FRACTION = re.compile(r"-?\d+[.,]\d*[1-9]\d*")
_SPOILT_SCORE = re.compile(r"[-+#(\d].*|.*\d\.\d+|n/?a|null|none|error|fail\w*", re.IGNORECASE)


def read_array(path: Path) -> NDArray[Any]:
    """The array of a .npy file, mapped into memory."""
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read ({error}). Write it with numpy.save.") from error


def read_score_list(path: Path) -> NDArray[Any]:
    """A score on each line: in the column headed score or distance, or else the last, as PyEER."""
    if _is_array_file(path):
        return read_array(path)
    table = read_table(path)
    heading, first = _split_off_heading(table)
    named = [column for column, cell in enumerate(heading) if _SCORE_HEADING.search(cell)]
    if len(named) > 1:
        raise InputError(f"{path} has several columns of scores: {heading}. Keep one of them.")
    if not heading:
        _check_one_score_a_line(table, first)
    width = len(heading or first.cells)
    column = named[0] if named else width - 1
    return read_block(table, first.line, width, range(column, column + 1))[0][:, 0]


def read_score_matrix(path: Path) -> tuple[NDArray[Any], list[str] | None, list[str] | None]:
    """The scores, the probes' labels and the gallery's. Labels are None where the file has none.

    A file whose first cell is a word, or empty, has labels in its first row, and in its first
    column unless that holds fractions.
    """
    if _is_array_file(path):
        return read_array(path), None, None
    table = read_table(path)
    rows = dropwhile(lambda row: len(row.cells) == 1, table)  # Titles.
    if (first := next(rows, None)) is None:
        raise InputError(f"{path} holds no matrix. Write a row of scores for each probe.")
    width = len(first.cells)
    if _is_meant_as_score(first.cells[0]) or any(map(_FRACTION.fullmatch, first.cells)):
        return read_block(table, first.line, width, range(width))[0], None, None
    if (second := next(rows, None)) is None:
        raise InputError(f"{path} has a heading but no scores under it.")
    start = 0 if first.cells[0] and _is_all_scores(second, rows) else 1
    scores, probe_labels = read_block(table, second.line, width, range(start, width))
    gallery_labels = first.cells[start:]
    if not all(probe_labels + gallery_labels):
        raise InputError(f"A row or a column of {path} has no label. Fill it in.")
    return scores, list(map(unguarded, probe_labels)) or None, list(map(unguarded, gallery_labels))


def read_labels(path: Path, expected: int) -> list[Any]:
    """A label on each line, or in the column headed label, subject, identity or the like."""
    if _is_array_file(path):
        return read_array(path).tolist()
    table = read_table(path, otherwise="\t")
    rows = list(table)
    # Only a line that the count has no room for can be a heading: `subject` may be a label.
    for place, row in enumerate(rows[: max(len(rows) - expected, 0)]):
        if (column := _label_column(row.cells)) is not None:
            return [
                _label(table, line, "".join(cells[column : column + 1]))
                for line, cells in rows[place + 1 :]
            ]
    # With no heading, a comma is part of a label: Silva, Ana.
    lines = ["", *read_lines(path)]
    return [unguarded(lines[line].strip() if cells[1:] else cells[0]) for line, cells in rows]


def _split_off_heading(table: Table) -> tuple[list[str], Row]:
    """The columns' names if there are any, and the first row of scores."""
    above: list[str] = []
    for row in table:
        has_columns = len(above) > 1 and table.delimiter != " "
        if has_columns:
            return above, row
        if _is_meant_as_score(row.cells[-1]):
            return above if len(above) == len(row.cells) else [], row
        above = row.cells
    raise InputError(f"{table.path} holds no scores. Write one number on each line.")


def _is_all_scores(row: Row, later: Iterator[Row]) -> bool:
    """Whether the first column holds scores like the others: a label is not a fraction."""
    firsts = [one.cells[0] for one in (row, *islice(later, 2))]
    return all(map(is_number, firsts)) and any(map(_FRACTION.fullmatch, firsts))


def _is_meant_as_score(cell: str) -> bool:
    return is_number(cell) or _SPOILT_SCORE.fullmatch(cell) is not None


def _check_one_score_a_line(table: Table, first: Row) -> None:
    """Refuse a line of many scores, and one such as `0,25`, which is one number or two."""
    cells = first.cells
    if len(cells) > 3 and all(map(is_number, cells)):
        raise table.error(first.line, "it has many numbers. Write one score on each line.")
    split_in_two = len(cells) > 1 and is_number(cells[-2]) and "." not in cells[-2] + cells[-1]
    if table.delimiter == "," and split_in_two:
        raise table.error(
            first.line,
            f"{','.join(cells[-2:])!r} could be one number or two columns. Write numbers with a "
            "decimal point, or give each column a heading.",
        )


def _label_column(cells: list[str]) -> int | None:
    for heading in _LABEL_HEADINGS:
        for column, cell in enumerate(cells):
            if re.fullmatch(rf"([a-z]+[ _])?{heading}s?([ _](id|name))?", cell.lower()):
                return column
    return None


def _label(table: Table, line: int, cell: str) -> str:
    if not cell:
        raise table.error(line, "a label is missing. Fill it in.")
    return unguarded(cell)


def _is_array_file(path: Path) -> bool:
    return path.suffix.lower() == ".npy"
