"""Rows and columns of cells, from text as people and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from bitface._runtime.progress import progress
from bitface._support.text import some
from bitface.errors import InputError
from bitface.evaluation.readers.cells import answer, is_number, whole

ENCODING = "utf-8-sig"
MAX_BYTES = 2**31
MAX_LINE_BYTES = 2**23
MAX_COLUMNS = 200
MAX_TITLES = 10
BLOCK_BYTES = 2**16

# Excel hints at the delimiter with `sep=;`. To search for a newline is much faster than for `^`.
_COMMENT = re.compile(r'\n(?:# .*|"?sep=."?|[^\S\n]+)$', re.MULTILINE)
_ANSWER_HEADING = re.compile(
    r"(is|true|ground)?.?(same(.person)?|genuine|target|match|mated|label|truth|answer)"
)
_NOT_THE_ANSWER = re.compile(r"pred|accept|correct|decision|fold|^(is.?)?(impost|diff|non|mis)")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Column(NamedTuple):
    """`heading` is in lower case, and empty where there is none."""

    place: int
    heading: str
    cells: Sequence[str]

    def __str__(self) -> str:
        return f"column {self.place + 1} ({self.heading or self.cells[0]!r})"

    @property
    def holds_answers(self) -> bool:
        """Other words may be among the answers, so that they are reported with their line."""
        meanings = [answer(cell) for cell in self.cells if cell]
        numbers = map(answer, filter(is_number, self.cells))
        return len(meanings) >= max(2 * meanings.count(None), 1) and None not in numbers

    @property
    def holds_row_numbers(self) -> bool:
        numbers = list(map(whole, self.cells))
        if self.heading in ("#", "row", "index", "unnamed: 0"):
            return None not in numbers
        start = numbers[0] or 0
        return not self.place and start < 2 and numbers == list(range(start, start + len(numbers)))


@dataclass(frozen=True)
class Table:
    """A text file. Iterating gives the rows that hold something, with their cells trimmed.

    Columns are split by a tab, semicolon or comma that half the lines have, or else by `otherwise`.
    """

    path: Path
    otherwise: str = " "

    @cached_property
    def delimiter(self) -> str:
        lines = islice(filter(str.strip, self.lines()), 40)
        if not (top := [re.sub(r'"[^"]*"', "", line[:BLOCK_BYTES]) for line in lines]):
            raise InputError(f"{self.path} is empty.")
        common = (mark for mark in "\t;," if 2 * sum(mark in line for line in top) >= len(top))
        return next(common, self.otherwise)

    @cached_property
    def margin(self) -> int:
        """The number of empty columns on the left."""
        top = islice(self._rows(0), MAX_TITLES)
        return min((row.cells.index(next(filter(None, row.cells), "")) for row in top), default=0)

    def __iter__(self) -> Iterator[Row]:
        return self._rows(self.margin)

    def lines(self) -> Iterator[str]:
        """The file's lines, under a progress bar. Comments are made blank."""
        return chain.from_iterable(_blocks(self.path))

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {problem}")

    def _rows(self, margin: int) -> Iterator[Row]:
        spaced = self.delimiter == " "
        lines = (text.replace("\t", " ").strip() if spaced else text for text in self.lines())
        reader, line = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True), 1
        try:
            for raw in reader:
                cells = list(map(str.strip, raw))
                while len(raw) > 1 and cells and not cells[-1]:  # A lone "" is a missing value.
                    cells.pop()
                if cells:
                    yield Row(line, cells if any(cells[:margin]) else cells[margin:] or cells)
                line = reader.line_num + 1
        except csv.Error as error:
            raise self.error(line, f"{error}. Look for an unclosed quote.") from error


def columns_of(heading: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    names = [] if is_pandas_heading(heading) else [" ".join(c.lower().split()) for c in heading]
    if heading and not heading[0]:  # pandas and R leave their index unnamed.
        names[:1] = ["index"]
    columns = islice(zip_longest(names, *(row.cells for row in rows), fillvalue=""), MAX_COLUMNS)
    return [Column(place, cells[0], cells[1:]) for place, cells in enumerate(columns)]


def is_pandas_heading(cells: Sequence[str]) -> bool:
    """`,0` or `,0,1`: what pandas writes over an index and columns that have no names."""
    return len(cells) > 1 and not cells[0] and [*map(whole, cells[1:])] == [*range(len(cells) - 1)]


def answer_column(columns: Sequence[Column], source: object) -> Column | None:
    """The column that says whether each pair is genuine."""
    headed = [one for one in columns if _ANSWER_HEADING.fullmatch(one.heading)]
    held = [one for one in columns if one.holds_answers and not _NOT_THE_ANSWER.search(one.heading)]
    return only([one for one in headed if one in held] or held or headed, source, "genuine")


def only(columns: Sequence[Column], source: object, heading: str) -> Column | None:
    """The one column that could have `heading`, or None. More than one is an error."""
    if len(columns) > 1:
        problem = f"In {source}, {some(columns)} could each be the {heading!r} column."
        raise InputError(f"{problem} Give one of them, and no other, that heading.")
    return columns[0] if columns else None


def _blocks(path: Path) -> Iterator[io.StringIO]:
    try:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise InputError(f"{path} is over the 2 GB limit for text. Save the scores as .npy.")
        with path.open(encoding=ENCODING) as file, progress(f"Reading {path.name}", size) as bar:
            while text := file.read(BLOCK_BYTES) + file.readline(MAX_LINE_BYTES + 1):
                if "\0" in text:
                    raise UnicodeError
                if len(text.removesuffix("\n").rpartition("\n")[2]) > MAX_LINE_BYTES:
                    raise InputError(f"{path} has a line over the 8 MB limit. Save it as .npy.")
                yield io.StringIO(_COMMENT.sub("\n", "\n" + text)[1:])
                bar(len(text))
    except UnicodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as that (CSV UTF-8).") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
