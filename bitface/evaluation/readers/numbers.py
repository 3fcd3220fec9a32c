"""A block of numbers: from a .npy file, or from text with either decimal mark."""

import re
from array import array
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import refusing
from bitface.evaluation.readers.cells import as_number, is_number
from bitface.evaluation.readers.table import ENCODING, Table

LONG_BYTES = 2**27  # NumPy reads a path faster than lines, but then shows no progress.

_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_FOOTER = re.compile(r"(grand |sub)?total|sum|mean|average", re.IGNORECASE)

Block = tuple[NDArray[np.float64], list[list[str]]]


def is_array_file(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


def read_array(path: Path) -> np.ndarray:
    """The array of a .npy file, mapped into memory."""
    with refusing((OSError, ValueError), f"{path} cannot be read", "Write it with numpy.save."):
        return np.lib.format.open_memmap(path, mode="r")


def read_block(table: Table, start: int, width: int, places: range, texts: Sequence[int]) -> Block:
    """From line `start` on, the numbers in the columns `places`, and the cells in `texts`.

    Rows have `width` cells, except that empty cells at the end may be left out.
    """
    if table.delimiter != ";" and not table.margin:  # Beside semicolons, 1.234 may mean 1234.
        with suppress(ValueError):
            return _read_plain(table, start, width, places, texts)
    # Cell by cell is slower, but takes what spreadsheets write, and names the line of any fault.
    numbers, kept = array("d"), {place: list[str]() for place in texts}
    # `marks` has the first number with a point, and the first with a comma, each with its line.
    marks, surely_decimal = dict[str, tuple[int, str]](), set[str]()
    for line, cells in (row for row in table if row.line >= start):
        if len(cells) > width or (len(cells) < width and table.delimiter == " "):
            raise table.error(line, f"the first row has {width} cells, and this one {len(cells)}.")
        cells += [""] * (width - len(cells))
        chosen = cells[places.start : places.stop]
        try:
            numbers.extend(map(as_number, chosen))
        except ValueError:
            bad = next(cell for cell in chosen if not is_number(cell))
            problem = f"{bad!r} is not a score." if bad else "a score is empty."
            raise table.error(line, f"{problem} If it failed, write the worst score.") from None
        for mark in ".,":
            if mark not in surely_decimal and (marked := [c for c in chosen if mark in c]):
                marks.setdefault(mark, (line, marked[0]))
                if not all(map(_MAY_BE_THOUSANDS.fullmatch, marked)):
                    surely_decimal.add(mark)
        for place, column in kept.items():
            column.append(cells[place])
    if _FOOTER.fullmatch(cells[0]):
        raise table.error(line, f"{cells[0]!r} looks like a summary. Remove that row.")
    if len(marks) == 2 or marks.keys() - surely_decimal - {"." if table.delimiter != ";" else ""}:
        line, cell = marks[min(marks)]
        problem = f"the mark in {cell!r} could separate decimals or thousands."
        raise table.error(line, f"{problem} Save it with decimal points, and commas between cells.")
    return np.array(numbers).reshape(-1, len(places)), list(kept.values())


def _read_plain(table: Table, start: int, width: int, places: range, texts: Sequence[int]) -> Block:
    """The quick way, for a regular table with decimal points. Raises ValueError for any other."""
    fields: list[Any] = [(str(place), "O") for place in range(width)]
    fields[places.start : places.stop] = [("numbers", "f8", (len(places),))]
    rows = np.loadtxt(
        table.lines() if table.path.stat().st_size > LONG_BYTES else table.path,
        np.dtype(fields),
        comments=None,
        delimiter=table.delimiter.strip(" ") or None,
        skiprows=start - 1,
        ndmin=1,
        encoding=ENCODING,
        quotechar='"',
    )
    firsts = map(str.strip, set(rows["0"]) if places.start else ())
    if any(cell.startswith("#") or _FOOTER.fullmatch(cell) for cell in firsts):
        raise ValueError("A comment or a summary.")
    return np.ascontiguousarray(rows["numbers"]), [[*map(str.strip, rows[str(p)])] for p in texts]
