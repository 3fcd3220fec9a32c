"""Rows of cells from text, as people and spreadsheets save it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bitface.errors import InputError

MAX_BYTES = 2**30
SAMPLE_LINES = 60

_QUOTED = re.compile(r'"[^"]*"')
_LOOKS_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """Iterates over the rows that hold something, with their cells trimmed."""

    path: Path
    lines: list[str]
    delimiter: str

    def __iter__(self) -> Iterator[Row]:
        margin = min((_margin(row.cells) for row in islice(self._rows(), SAMPLE_LINES)), default=0)
        for line, cells in self._rows():
            yield Row(line, cells[min(margin, _margin(cells)) :])

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {problem}")

    def _rows(self) -> Iterator[Row]:
        lines = self.lines
        if self.delimiter == " ":
            lines = [line.replace("\t", " ").strip() for line in lines]
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True)
        try:
            for raw in reader:
                cells = [cell.strip() for cell in raw]
                while cells and not cells[-1]:
                    cells.pop()
                if cells:
                    yield Row(reader.line_num, cells)
        except csv.Error as error:
            raise self.error(reader.line_num, f"{error}. Look for an unclosed quote.") from error


def read_table(path: Path, otherwise: str = " ") -> Table:
    """Columns are split by a tab, semicolon or comma in half the lines or more, else `otherwise`."""
    lines = [_uncommented(line) for line in _read_lines(path)]
    if lines and re.fullmatch(r'"?sep=."?\n', lines[0]):  # Excel's hint at the delimiter.
        lines[0] = ""
    sample = [_QUOTED.sub("", line) for line in islice(filter(str.strip, lines), SAMPLE_LINES)]
    if not sample:
        raise InputError(f"{path} is empty.")
    common = (mark for mark in "\t;," if 2 * sum(mark in line for line in sample) >= len(sample))
    return Table(path, lines, next(common, otherwise))


def guarded(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return "'" + text if _LOOKS_LIKE_A_FORMULA.match(text) else text


def unguarded(text: str) -> str:
    """The text that `guarded` was given."""
    return text[1:] if text.startswith("'") and _LOOKS_LIKE_A_FORMULA.match(text) else text


def _read_lines(path: Path) -> list[str]:
    save_again = "Save it as UTF-8 text (in a spreadsheet: CSV UTF-8)."
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is over the 1 GB limit for text. Save the scores as .npy.")
        with path.open(encoding="utf-8-sig") as file:
            lines = file.readlines()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. {save_again}") from error
    if any("\0" in line for line in lines):
        raise InputError(f"{path} is not UTF-8 text. {save_again}")
    return lines


def _uncommented(line: str) -> str:
    return "" if line.startswith("# ") else line


def _margin(cells: list[str]) -> int:
    return next(place for place, cell in enumerate(cells) if cell)
