"""Numbers from the cells of one table, whichever decimal mark it has."""

import math
import re

from bitface.evaluation.reading.tables import Table

_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")


def is_number(cell: str) -> bool:
    try:
        float(_with_point(cell))
    except ValueError:
        return False
    return True


class NumberReader:
    """Call `read` for each row, and then `finish`, which refuses a file that reads two ways."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._first_with: dict[str, tuple[int, str]] = {}
        self._surely_decimal: set[str] = set()

    def read(self, line: int, cells: list[str]) -> list[float]:
        text = "".join(cells)
        for mark in ".,":
            if mark in text and mark not in self._surely_decimal:
                marked = [cell for cell in cells if mark in cell]
                self._first_with.setdefault(mark, (line, marked[0]))
                if not all(map(_MAY_BE_THOUSANDS.fullmatch, marked)):
                    self._surely_decimal.add(mark)
        try:
            plain = text.isascii() and "," not in text
            numbers = list(map(float, cells if plain else map(_with_point, cells)))
        except ValueError:
            numbers = [math.nan]
        if not math.isfinite(sum(numbers)):
            for cell in cells:
                if not is_number(cell):
                    raise self._table.error(line, f"{cell!r} is not a score. Write a plain number.")
        return numbers

    def finish(self) -> None:
        doubtful = self._first_with.keys() - self._surely_decimal
        if self._table.delimiter != ";" and "," not in self._first_with:
            doubtful -= {"."}
        if doubtful or len(self._first_with) == 2:
            line, cell = self._first_with[min(doubtful or {","})]
            raise self._table.error(
                line,
                f"the mark in {cell!r} could set off decimals or thousands. Save the file with "
                "commas between columns, a decimal point and no thousands separator.",
            )


def _with_point(cell: str) -> str:
    return cell.replace(",", ".").replace("−", "-")
