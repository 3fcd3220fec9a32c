"""A block of numbers from a table, whichever decimal mark it has."""

import re
from contextlib import suppress
from itertools import dropwhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.evaluation.reading.tables import ENCODING, Table

_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_FOOTER = re.compile(r"(grand |sub)?total|sum|mean|average", re.IGNORECASE)


def is_number(cell: str) -> bool:
    try:
        float(_with_point(cell))
    except ValueError:
        return False
    return True


def read_block(
    table: Table, first_line: int, width: int, columns: range
) -> tuple[NDArray[Any], list[str]]:
    """The numbers in `columns` from `first_line` on, and each row's first cell if that is not one.

    Every row must have `width` cells.
    """
    if table.delimiter != ";":  # Beside semicolons, a point may set off thousands.
        with suppress(ValueError):
            numbers, names = _read_plain(table, first_line, width, columns)
            if all(name[:1] not in "#" and not _FOOTER.fullmatch(name) for name in names):
                return numbers, names
    return _read_cell_by_cell(table, first_line, width, columns)


def _read_plain(
    table: Table, first_line: int, width: int, columns: range
) -> tuple[NDArray[Any], list[str]]:
    """The quick way, for a regular table with decimal points."""
    fields = [
        ("before", "O", (columns.start,)),
        ("numbers", "f8", (len(columns),)),
        ("after", "O", (width - columns.stop,)),
    ]
    rows = np.loadtxt(
        table.path,
        np.dtype([field for field in fields if field[2] != (0,)]),
        comments=None,
        delimiter=table.delimiter.strip(" ") or None,
        skiprows=first_line - 1,
        ndmin=1,
        encoding=ENCODING,
        quotechar='"',
    )
    names = [name.strip() for name in rows["before"][:, 0]] if columns.start else []
    return np.ascontiguousarray(rows["numbers"]), names


def _read_cell_by_cell(
    table: Table, first_line: int, width: int, columns: range
) -> tuple[NDArray[Any], list[str]]:
    """The way that takes what spreadsheets write, and names the line of any fault."""
    numbers, names, marks = [], [], _DecimalMarks()
    for line, cells in dropwhile(lambda row: row.line < first_line, table):
        if len(cells) != width:
            raise table.error(
                line,
                f"the first row has {width} cells, and this one {len(cells)}. Fill in what is "
                "missing, remove notes, and write numbers with a decimal point.",
            )
        chosen = cells[columns.start : columns.stop]
        try:
            numbers.append(np.array(list(map(_with_point, chosen)), float))
        except ValueError:
            spoilt = next(cell for cell in chosen if not is_number(cell))
            raise table.error(line, f"{spoilt!r} is not a score. Write a plain number.") from None
        marks.note(line, chosen)
        names.append(cells[0])
    if _FOOTER.fullmatch(names[-1]):
        raise table.error(line, f"{names[-1]!r} looks like a summary. Remove that row.")
    marks.check(table)
    return np.array(numbers), names if columns.start else []


class _DecimalMarks:
    """Watches a file's numbers, to refuse one in which 1,234 or 1.234 reads two ways."""

    def __init__(self) -> None:
        self._first_with: dict[str, tuple[int, str]] = {}
        self._surely_decimal: set[str] = set()

    def note(self, line: int, cells: list[str]) -> None:
        text = "".join(cells)
        for mark in ".,":
            if mark in text and mark not in self._surely_decimal:
                marked = [cell for cell in cells if mark in cell]
                self._first_with.setdefault(mark, (line, marked[0]))
                if not all(map(_MAY_BE_THOUSANDS.fullmatch, marked)):
                    self._surely_decimal.add(mark)

    def check(self, table: Table) -> None:
        doubtful = self._first_with.keys() - self._surely_decimal
        if table.delimiter != ";" and "," not in self._first_with:
            doubtful -= {"."}
        if doubtful or len(self._first_with) == 2:
            line, cell = self._first_with[min(doubtful or {","})]
            raise table.error(
                line,
                f"the mark in {cell!r} could set off decimals or thousands. Save the file with "
                "commas between columns, a decimal point and no thousands separator.",
            )


def _with_point(cell: str) -> str:
    return cell.replace(",", ".").replace("−", "-")
