"""Score matrices, and lists with a score on each line, alone or among other columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, islice, takewhile
from pathlib import Path
from statistics import mode
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.readers.columns import (
    MAX_COLUMNS,
    Column,
    answer,
    answer_column,
    columns_of,
    is_pandas_heading,
    listed,
    not_an_answer,
)
from bitface.evaluation.readers.delimited import (
    MAX_TITLES,
    DelimitedFile,
    Row,
    read_delimited,
)
from bitface.evaluation.readers.numbers import (
    is_array_file,
    is_fraction,
    is_meant_as_score,
    is_number,
    read_array,
    read_block,
)
from bitface.labels import label_key, number_labels
from bitface.spreadsheets import unguarded

SAMPLE_ROWS = 1000

_SCORE_HEADING = re.compile(r"score|dist|similarity", re.IGNORECASE)
_SIMILARITY_HEADING = re.compile(r"(?<!dis)similarity")
_SUBJECT_HEADING = re.compile(r"subject|identity|person")
_ID_HEADING = re.compile(r"(.*[ _])?(id|label|subject|probe|gallery|fold)[ _]?[0-9]?")
_CHOOSE = "Choose one with column= (--column): its heading, or its number from 1."


def read_score_matrix(path: Path) -> tuple[NDArray[Any], list[str] | None, list[str] | None]:
    """The scores, the probes' labels and the gallery's. Labels are None where the file has none.

    A file whose first cell is a word, or empty, has labels in its first row, and in its first
    column unless that holds fractions.
    """
    if is_array_file(path):
        return read_array(path), None, None
    table = read_delimited(path)
    rows = dropwhile(lambda row: len(row.cells) == 1, table)  # Titles.
    if (first := next(rows, None)) is None:
        raise InputError(f"{path} holds no matrix. Write a row of scores for each probe.")
    width = len(first.cells)
    if width > 2 and first.cells == list(map(str, range(width))):  # pandas' heading?
        below = next(rows, first)
        first = below if any(map(is_fraction, below.cells)) else first
    if is_meant_as_score(first.cells[0]) or any(map(is_fraction, first.cells)):
        return read_block(table, first.line, width, range(width))[0], None, None
    if (second := next(rows, None)) is None:
        raise InputError(f"{path} has a heading but no scores under it.")
    start = 0 if first.cells[0] and _is_all_scores(second, rows) else 1
    scores, texts = read_block(table, second.line, width, range(start, width), range(start))
    probe_labels = texts[0] if start else []
    gallery_labels = first.cells[start:]
    if not all(probe_labels + gallery_labels):
        raise InputError(f"A row or a column of {path} has no label. Fill it in.")
    return scores, list(map(unguarded, probe_labels)) or None, list(map(unguarded, gallery_labels))


def read_score_list(path: Path, column: int | str | None = None) -> NDArray[Any]:
    """The scores of a file that holds one kind of pair."""
    if is_array_file(path):
        return read_array(path)
    sample = _Sample.of(read_delimited(path))
    for one in sample.columns:
        words = set(map(str.lower, one.cells))
        if words in ({"target", "nontarget"}, {"genuine", "impostor"}):
            raise InputError(
                f"{path} holds both kinds of score, by its {one}. Give it alone, as the first "
                "argument."
            )
    return sample.read(sample.score_column(column))[0]


def read_both_lists(path: Path, column: int | str | None) -> tuple[NDArray[Any], NDArray[Any]]:
    """The genuine and the impostor scores of a file that says on each line which it is."""
    sample = _Sample.of(read_delimited(path))
    scored = sample.score_column(column)
    if answers := answer_column([one for one in sample.columns if one is not scored], path):
        scores, (cells,) = sample.read(scored, answers)
        meanings = {cell: answer(cell) for cell in dict.fromkeys(cells)}
        for cell, meaning in meanings.items():
            if meaning is None:
                raise sample.table.error(sample.line_of(cells.index(cell)), not_an_answer(cell))
        same = np.fromiter(map(meanings.get, cells), bool, len(cells))
    elif subjects := sample.subject_columns():
        scores, labels = sample.read(scored, *subjects)
        same = np.equal(*number_labels(*labels, loosely=True)[:2])
    else:
        raise InputError(
            f"No column of {path} says which scores are genuine. Add one of 1 and 0, or give two "
            "files as genuine= and impostor= (--genuine, --impostor)."
        )
    return scores[same], scores[~same]


def is_headed_similarity(path: Path, column: int | str | None) -> bool:
    """Whether the heading of a list's scores says that they are similarities."""
    sample = _Sample.of(read_delimited(path))
    heading = sample.score_column(column).heading
    if sample.width == 1:  # A heading of several words is passed over as a title.
        above = takewhile(lambda row: row.line < sample.first_line, sample.table)
        heading = " ".join(cell for row in above for cell in row.cells).lower()
    return bool(_SIMILARITY_HEADING.search(heading)) and "dist" not in heading


def is_score_list(path: Path) -> bool:
    """Whether a file that comes with no labels is a list, and not a matrix that holds its own."""
    rows = []
    for row in islice(read_delimited(path), SAMPLE_ROWS):
        if len(row.cells) > MAX_COLUMNS:
            return False
        rows.append(row)
    rows = list(dropwhile(lambda row: len(row.cells) == 1, rows))  # Titles.
    if len(rows) < 2:
        return not rows
    top = rows[0].cells
    first, *others = columns = columns_of(top, rows[1:])
    if is_pandas_heading(top) and len(first.cells) > len(top):
        return any(column.holds_answers for column in others)
    labels_meet = set(map(label_key, top[1:])) & set(map(label_key, first.cells))
    if labels_meet and not any(map(is_number, top)):
        return False
    if not all(column.mostly(is_number) for column in others):
        return True
    if labels_meet and not (is_number(top[0]) or any(map(is_fraction, top))):
        return False
    return any(column.holds_answers or _SCORE_HEADING.search(column.heading) for column in columns)


@dataclass(frozen=True)
class _Sample:
    """The top of a list, from which its columns are told apart."""

    table: DelimitedFile
    heading: list[str]
    first_line: int
    width: int
    columns: list[Column]

    @classmethod
    def of(cls, table: DelimitedFile) -> "_Sample":
        rows = []
        for row in islice(table, SAMPLE_ROWS):
            if len(row.cells) > MAX_COLUMNS:
                raise table.error(row.line, "it has many numbers. Write one score on each line.")
            rows.append(row)
        heading, rows = _split_off_heading(table, rows)
        width = len(heading) or mode(len(row.cells) for row in rows)
        return cls(table, heading, rows[0].line, width, columns_of(heading, rows)[:width])

    def score_column(self, chosen: int | str | None) -> Column:
        if chosen is not None:
            return self._chosen(str(chosen))
        if not self.heading:
            self._check_no_decimal_comma()
        numeric = [column for column in self.columns if column.mostly(is_number)]
        named = [column for column in self.columns if _SCORE_HEADING.search(column.heading)]
        found = [column for column in named if column in numeric] or named or _by_content(numeric)
        if len(found) == 1 or len(self.columns) == 1 or not numeric:
            return (found or self.columns)[-1]
        if not found:
            raise InputError(
                f"{self.table.path} has no column that looks like scores, only {listed(numeric)}. "
                + _CHOOSE
            )
        if len(self.columns[0].cells) == 1 and not self.heading:
            raise self.table.error(self.first_line, "write one score on each line.")
        raise InputError(
            f"{self.table.path} has several columns that could be the scores: {listed(found)}. "
            + _CHOOSE
        )

    def subject_columns(self) -> list[Column]:
        """The labels of both sides, as bob.bio's probe_subject_id and bio_ref_subject_id."""
        found = [column for column in self.columns if _SUBJECT_HEADING.search(column.heading)]
        return found if len(found) == 2 else []

    def read(self, scored: Column, *texts: Column) -> tuple[NDArray[Any], list[list[str]]]:
        numbers, cells = read_block(
            self.table,
            self.first_line,
            self.width,
            range(scored.place, scored.place + 1),
            [column.place for column in texts],
        )
        return numbers[:, 0], cells

    def line_of(self, place: int) -> int:
        rows = dropwhile(lambda row: row.line < self.first_line, self.table)
        return next(islice(rows, place, None)).line

    def _chosen(self, chosen: str) -> Column:
        found = [one for one in self.columns if one.heading == " ".join(chosen.lower().split())]
        found = found or [one for one in self.columns if str(one.place + 1) == chosen]
        if len(found) != 1:
            raise InputError(
                f"column={chosen!r} does not name one column of {self.table.path}, which has "
                f"{listed(self.columns)}. {_CHOOSE}"
            )
        return found[0]

    def _check_no_decimal_comma(self) -> None:
        if self.table.delimiter != ",":
            return
        cells = [column.cells[0] for column in self.columns]
        words = ",".join(cells).split()
        doubtful = words if len(words) > 1 else []
        if not self.columns[-1].holds_answers:
            doubtful.append(",".join(cells[-2:]))
        for text in doubtful:
            if "," in text and is_number(text):
                raise self.table.error(
                    self.first_line,
                    f"{text!r} could be one number or two columns. Write numbers with a decimal "
                    "point, or give each column a heading.",
                )


def _by_content(numeric: list[Column]) -> list[Column]:
    """The columns of numbers that could be scores."""
    found = [
        column
        for column in numeric
        if not (column.holds_answers or column.holds_row_numbers)
        and not _ID_HEADING.fullmatch(column.heading)
    ]
    fractions = [column for column in found if any(map(is_fraction, column.cells))]
    # Whole numbers before the only fractions are ids, as PyEER takes them.
    return fractions if fractions == found[-1:] else found


def _split_off_heading(table: DelimitedFile, rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The columns' names if there are any, and the rows of scores."""
    width = mode(len(row.cells) for row in reversed(rows or [Row(0, [])]))
    for at, (_, cells) in enumerate(rows[: min(MAX_TITLES, len(rows) - 1)]):
        if any(map(is_fraction, cells)):
            break
        is_named = any(map(_SCORE_HEADING.search, cells)) and not any(map(is_number, cells))
        if is_named and _spans(table, cells, width) and _holds_scores(rows[at + 1].cells, width):
            return cells, rows[at + 1 :]
    start = next((at for at, row in enumerate(rows) if _holds_scores(row.cells, width)), None)
    if start is None:
        raise InputError(f"{table.path} holds no scores. Write one number on each line.")
    if _may_be_column_numbers(rows[start], rows[start + 1 :]):
        if width > 2:
            return [], rows[start + 1 :]
        raise table.error(
            rows[start].line,
            f"{','.join(rows[start].cells)!r} could be pandas' heading or scores. Remove a "
            "heading, or write the score with a decimal point.",
        )
    wide = [at for at in range(start) if _spans(table, rows[at].cells, width)]
    if not wide:
        return [], rows[start:]
    named = [at for at in wide if any(map(_SCORE_HEADING.search, rows[at].cells))]
    at = wide[-1] if table.delimiter == " " or width == 1 else named[-1] if named else wide[0]
    return rows[at].cells, rows[at + 1 :]


def _spans(table: DelimitedFile, cells: list[str], width: int) -> bool:
    """Whether a row could be a heading. It may go on over columns that are mostly empty."""
    return len(cells) == width or (len(cells) > width and table.delimiter != " ")


def _holds_scores(cells: list[str], width: int) -> bool:
    """Whether a row is neither a title nor a heading."""
    if not cells[0]:  # The heading over pandas' index, unless a score is missing.
        is_named = any(answer(cell) is None and not is_number(cell) for cell in cells[1:])
        return any(map(is_fraction, cells)) or not (is_named or is_pandas_heading(cells))
    if len(cells) != width:
        return is_number(cells[0]) or is_number(cells[-1]) or any(map(is_fraction, cells))
    is_named = any(map(_SCORE_HEADING.search, cells))
    return any(map(is_number if is_named else is_meant_as_score, cells))


def _may_be_column_numbers(first: Row, later: list[Row]) -> bool:
    """pandas writes `0` or `0,1` over columns with no names, and every float with a point."""
    return first.cells == list(map(str, range(len(first.cells)))) and any(
        all("." in cell or "e-" in cell for cell in column.cells)
        for column in columns_of([], later)
    )


def _is_all_scores(row: Row, later: Iterator[Row]) -> bool:
    """Whether the first column holds scores like the others: a label is not a fraction."""
    firsts = [one.cells[0] for one in (row, *islice(later, 2))]
    return all(map(is_number, firsts)) and any(map(is_fraction, firsts))
