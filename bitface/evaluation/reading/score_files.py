"""Score lists, score matrices and label lists, from text or .npy files."""

import re
from collections.abc import Iterator
from itertools import chain, dropwhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.reading.numbers import NumberReader, is_number
from bitface.evaluation.reading.tables import Row, Table, read_table, unguarded

_SCORE_HEADING = re.compile(r"score|dist|similarity", re.IGNORECASE)
_LABEL_HEADINGS = ("label", "subject", "identity", "person", "class", "name", "id")
_NO_SCORE = re.compile(r"[-+.#\d\W].*|n/?a|null|none|error|fail\w*", re.IGNORECASE)
_FOOTER = re.compile(r"(grand |sub)?total|sum|mean|average", re.IGNORECASE)


def read_array(path: Path) -> NDArray[Any]:
    """The array of a .npy file, mapped into memory."""
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read ({error}). Write it with numpy.save.") from error


def is_array_file(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


def read_score_list(path: Path) -> NDArray[Any]:
    """A score on each line: in the column headed score or distance, or else the last, as PyEER."""
    if is_array_file(path):
        return read_array(path)
    table = read_table(path)
    rows, heading = iter(table), []
    for first in rows:
        if any(map(is_number, first.cells[-1:] if len(heading) < 2 else first.cells)):
            break
        if _NO_SCORE.fullmatch(first.cells[-1]):
            break
        heading = first.cells
    else:
        raise InputError(f"{path} holds no scores. Write one number on each line.")
    width = len(first.cells)
    headed = len(heading) == width
    named = [at for at, cell in enumerate(heading) if headed and _SCORE_HEADING.search(cell)]
    if len(named) > 1:
        raise InputError(f"{path} has several columns of scores: {heading}. Keep one of them.")
    if not (named or headed):
        _check_one_score_a_line(table, first)
    column = named[0] if named else width - 1
    numbers = NumberReader(table)
    scores = [
        numbers.read(line, [cells[column]])[0]
        for line, cells in _even(table, chain([first], rows), width)
    ]
    numbers.finish()
    return np.array(scores)


def read_score_matrix(
    path: Path,
) -> tuple[NDArray[Any], list[str] | None, list[str] | None]:
    """The scores, the probes' labels and the gallery's. Labels are None where the file has none.

    A file whose first cell is not a number has labels in its first row and its first column.
    """
    if is_array_file(path):
        return read_array(path), None, None
    table = read_table(path)
    rows = dropwhile(lambda row: len(row.cells) == 1, table)  # Titles.
    if (first := next(rows, None)) is None:
        raise InputError(f"{path} holds no matrix. Write a row of scores for each probe.")
    labelled = not is_number(first.cells[0])
    numbers = NumberReader(table)
    probe_labels, scores = [], []
    for line, cells in _even(table, rows if labelled else chain([first], rows), len(first.cells)):
        probe_labels.append(unguarded(cells[0]))
        scores.append(np.array(numbers.read(line, cells[labelled:])))
    numbers.finish()
    if not labelled:
        return np.array(scores), None, None
    return np.array(scores), probe_labels, list(map(unguarded, first.cells[1:]))


def read_labels(path: Path, expected: int) -> list[Any]:
    """A label on each line, or in the column headed label, subject, identity or the like."""
    if is_array_file(path):
        return read_array(path).tolist()
    table = read_table(path, otherwise="\t")
    rows = list(table)
    # Only a line that the count has no room for can be a heading: `subject` may be a label.
    for place, row in enumerate(rows[: max(len(rows) - expected, 0)]):
        if (column := _label_column(row.cells)) is not None:
            body = _even(table, iter(rows[place + 1 :]), len(row.cells))
            return [_label(table, line, cells[column]) for line, cells in body]
    return [unguarded(table.delimiter.join(row.cells)) for row in rows]


def _label_column(cells: list[str]) -> int | None:
    for heading in _LABEL_HEADINGS:
        for column, cell in enumerate(cells):
            if re.fullmatch(rf"([a-z]+[ _])?{heading}s?([ _](id|name))?", cell.lower()):
                return column
    return None


def _label(table: Table, line: int, cell: str) -> str:
    if not cell:
        raise table.error(line, "the label is missing. Fill it in.")
    return unguarded(cell)


def _even(table: Table, rows: Iterator[Row], width: int) -> Iterator[Row]:
    for row in rows:
        if len(row.cells) != width:
            raise table.error(
                row.line,
                f"it has {len(row.cells)} cells where the first row has {width}. Fill in what is "
                "missing, remove notes, and write numbers with a decimal point.",
            )
        if _FOOTER.fullmatch(row.cells[0]):
            raise table.error(row.line, f"{row.cells[0]!r} looks like a summary. Remove that row.")
        yield row


def _check_one_score_a_line(table: Table, first: Row) -> None:
    """Refuse a line such as `0,25`, which is one number or two, and a line of many scores."""
    cells = first.cells
    if len(cells) > 3 and all(map(is_number, cells)):
        raise table.error(first.line, "it has many numbers. Write one score on each line.")
    split_in_two = len(cells) > 1 and is_number(cells[-2]) and "." not in cells[-2] + cells[-1]
    if table.delimiter == "," and split_in_two:
        raise table.error(
            first.line,
            f"{','.join(cells[-2:])!r} could be one number or two columns. Write numbers with a "
            "decimal point, or head the column of scores 'score'.",
        )
