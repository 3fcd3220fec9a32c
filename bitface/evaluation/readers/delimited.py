"""Rows of cells from text, as people and spreadsheets save it."""

import csv
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from bitface.errors import InputError
from bitface.progress import progress

ENCODING = "utf-8-sig"
MAX_BYTES = 2**31
MAX_LINE_BYTES = 2**23
BLOCK_BYTES = 2**16
MAX_TITLES = 10
SAMPLE_LINES = 40

_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r'# |"?sep=."?$')  # The second is Excel's hint at the delimiter.


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class DelimitedFile:
    """Iterates over the rows that hold something, with their cells trimmed."""

    path: Path
    delimiter: str

    def __iter__(self) -> Iterator[Row]:
        margin = self._empty_columns()
        for line, cells in self._rows():
            yield Row(line, cells[min(margin, _margin(cells)) :] if margin else cells)

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {problem}")

    def _empty_columns(self) -> int:
        margins = (_margin(row.cells) for row in islice(self._rows(), 3))
        return (top := next(margins, 0)) and min([top, *margins])

    def _rows(self) -> Iterator[Row]:
        lines = read_lines(self.path)
        if self.delimiter == " ":
            lines = (line.replace("\t", " ").strip() for line in lines)
        reader, line = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True), 1
        try:
            for raw in reader:
                cells = list(map(str.strip, raw))
                while cells and not cells[-1]:
                    cells.pop()
                if cells:
                    yield Row(line, cells)
                line = reader.line_num + 1
        except csv.Error as error:
            raise self.error(line, f"{error}. Look for an unclosed quote.") from error


def read_delimited(path: Path, otherwise: str = " ") -> DelimitedFile:
    """Columns are split by a tab, semicolon or comma that half the lines have, else `otherwise`."""
    _check_size(path)
    lines = islice(filter(str.strip, read_lines(path)), SAMPLE_LINES)
    if not (sample := [_QUOTED.sub("", line[: 2**16]) for line in lines]):
        raise InputError(f"{path} is empty.")
    common = (mark for mark in "\t;," if 2 * sum(mark in line for line in sample) >= len(sample))
    return DelimitedFile(path, next(common, otherwise))


def read_lines(path: Path) -> Iterator[str]:
    """The file's lines, with comments blanked."""
    not_text = f"{path} is not UTF-8 text. Save it as that (in a spreadsheet: CSV UTF-8)."
    try:
        for line in plain_lines(path):
            if "\0" in line:
                raise InputError(not_text)
            yield "" if _COMMENT.match(line) else line
    except UnicodeDecodeError as error:
        raise InputError(not_text) from error


def plain_lines(path: Path) -> Iterator[str]:
    """The file's lines, under a progress bar."""

    def blocks() -> Iterator[list[str]]:
        with (
            path.open(encoding=ENCODING) as file,
            progress(f"Reading {path.name}", path.stat().st_size) as advance,
        ):
            while lines := file.readlines(BLOCK_BYTES):
                yield lines
                advance(BLOCK_BYTES)

    return chain.from_iterable(blocks())


def _check_size(path: Path) -> None:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is over the 2 GB limit for text. Save the scores as .npy.")
        with path.open("rb") as file:
            while len(block := file.read(MAX_LINE_BYTES + 1)) > MAX_LINE_BYTES:
                if (end := max(block.rfind(b"\n"), block.rfind(b"\r"))) < 0:
                    raise InputError(
                        f"{path} has a line over the 8 MB limit. Write a list with one score on "
                        "each line, and save a matrix this wide as .npy."
                    )
                file.seek(end - MAX_LINE_BYTES, os.SEEK_CUR)  # To the start of the last line.
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error


def _margin(cells: list[str]) -> int:
    return next(place for place, cell in enumerate(cells) if cell)
