"""A block of numbers: from a .npy file, or from text with either decimal mark."""

import re
from array import array
from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.readers.delimited import ENCODING, DelimitedFile, plain_lines

LONG_BYTES = 2**27  # NumPy reads a path faster than lines, but then shows no progress.

_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_SPOILT_SCORE = re.compile(r"[-+(\d].*|#.+|.*\d\.\d+|n/?a|null|none|error|fail\w*", re.IGNORECASE)
_FOOTER = re.compile(r"(grand |sub)?total|sum|mean|average", re.IGNORECASE)


def as_number(cell: str) -> float:
    return float(cell.replace(",", ".").replace("−", "-"))


def is_number(cell: str) -> bool:
    try:
        as_number(cell)
    except ValueError:
        return False
    return "_" not in cell  # Python reads the id 12_3 as 123.


def is_fraction(cell: str) -> bool:
    """Whether the cell is a number that no id or label would be."""
    return is_number(cell) and as_number(cell) % 1 > 0


def is_meant_as_score(cell: str) -> bool:
    return is_number(cell) or _SPOILT_SCORE.fullmatch(cell) is not None


def is_array_file(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


def read_array(path: Path) -> NDArray[Any]:
    """The array of a .npy file, mapped into memory."""
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read ({error}). Write it with numpy.save.") from error


def read_block(
    table: DelimitedFile, first_line: int, width: int, columns: range, texts: Sequence[int] = ()
) -> tuple[NDArray[Any], list[list[str]]]:
    """The numbers in `columns` from `first_line` on, and the cells of each column in `texts`.

    Rows have `width` cells, but for empty ones at the end that are not asked for.
    """
    if table.delimiter != ";":  # Beside semicolons, a point may set off thousands.
        with suppress(ValueError):
            return _read_plain(table, first_line, width, columns, texts)
    return _read_cell_by_cell(table, first_line, width, columns, texts)


def _read_plain(
    table: DelimitedFile, first_line: int, width: int, columns: range, texts: Sequence[int]
) -> tuple[NDArray[Any], list[list[str]]]:
    """The quick way, for a regular table with decimal points. Raises ValueError for any other."""
    rows = np.loadtxt(
        plain_lines(table.path) if table.path.stat().st_size > LONG_BYTES else table.path,
        np.dtype(
            [
                *((str(place), "O") for place in range(columns.start)),
                ("numbers", "f8", (len(columns),)),
                *((str(place), "O") for place in range(columns.stop, width)),
            ]
        ),
        comments=None,
        delimiter=table.delimiter.strip(" ") or None,
        skiprows=first_line - 1,
        ndmin=1,
        encoding=ENCODING,
        quotechar='"',
    )
    if columns.start:
        firsts = [cell.strip() for cell in set(rows["0"])]
        if any(cell[:1] in "#" or _FOOTER.fullmatch(cell) for cell in firsts):
            raise ValueError("A margin, a comment or a summary.")
    cells = [list(map(str.strip, rows[str(place)])) for place in texts]
    return np.ascontiguousarray(rows["numbers"]), cells


def _read_cell_by_cell(
    table: DelimitedFile, first_line: int, width: int, columns: range, texts: Sequence[int]
) -> tuple[NDArray[Any], list[list[str]]]:
    """The way that takes what spreadsheets write, and names the line of any fault."""
    numbers, marks = array("d"), _DecimalMarks()
    kept: dict[int, list[str]] = {place: [] for place in texts}
    needed = width if table.delimiter == " " else max([columns[-1], *texts]) + 1
    for line, cells in dropwhile(lambda row: row.line < first_line, table):
        if not needed <= len(cells) <= width:
            raise table.error(
                line,
                f"the first row has {width} cells, and this one {len(cells)}. Fill in what is "
                "missing, remove notes, and write numbers with a decimal point.",
            )
        chosen = cells[columns.start : columns.stop]
        try:
            numbers.extend(map(as_number, chosen))
        except ValueError:
            spoilt = next(cell for cell in chosen if not is_number(cell))
            raise table.error(line, f"{spoilt!r} is not a score. Write a plain number.") from None
        marks.note(line, chosen)
        for place, column in kept.items():
            column.append(cells[place])
    if _FOOTER.fullmatch(cells[0]):
        raise table.error(line, f"{cells[0]!r} looks like a summary. Remove that row.")
    marks.check(table)
    return np.array(numbers).reshape(-1, len(columns)), list(kept.values())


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

    def check(self, table: DelimitedFile) -> None:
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
