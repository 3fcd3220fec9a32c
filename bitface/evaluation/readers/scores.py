"""Score matrices, and lists with a score on each line, alone or among other columns."""

import re
from itertools import dropwhile, islice, takewhile
from pathlib import Path
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from bitface._support.labels import label_key, number_labels
from bitface._support.spreadsheets import unguarded
from bitface._support.text import some
from bitface.errors import InputError
from bitface.evaluation.readers import table as tables
from bitface.evaluation.readers.cells import NOT_AN_ANSWER, answer, is_fraction, is_number
from bitface.evaluation.readers.numbers import is_array_file, read_array, read_block
from bitface.evaluation.readers.table import Column, Row, Table, columns_of, is_pandas_heading

SAMPLE_ROWS = 1000

_MEASURE = re.compile(r"cos\w*|hamming|euclid\w*|l2|sim\w*")
_SCORE_HEADING = re.compile(  # A face_score is most often the detector's.
    rf"(?i)((match\w*|comparison|raw|genuine|impostor|{_MEASURE.pattern}|face(?!.?sc))\W?_?)?"
    r"(score|dist|distance|(dis)?similarity)s?( ?\(.*\))?"
)
_ID_HEADING = re.compile(r"(.*[ _])?(id|label|subject|probe|gallery|fold)[ _]?[0-9]?$")
_NEVER_SCORES = re.compile(r"time|second|elapsed|latency|duration|quality|(\b|_)(ms|secs?)\b")
# A number, or what a matcher or a spreadsheet writes in the place of a failed score.
_SCORE_LIKE = re.compile(r"(?i)[-−+(.\d#]|(.*\d\.\d+|n/?an?|inf|null|none|error|fail\w*)$")
_CHOOSE = "Choose one with column= (--column): its heading, or its number from 1."


def read_score_matrix(path: Path) -> tuple[np.ndarray, list[str] | None, list[str] | None]:
    """The scores, the probes' labels and the gallery's. Labels are None where the file has none.

    A file whose first cell is a word, or empty, has labels in its first row, and in its first
    column unless that holds fractions.
    """
    if is_array_file(path):
        return read_array(path), None, None
    if not (rows := _below_titles(table := Table(path), 4)):
        raise InputError(f"{path} holds no matrix. Write a row of scores for each probe.")
    top, width = rows[0].cells, len(rows[0].cells)
    if _SCORE_LIKE.match(top[0]) or any(map(is_fraction, top)):
        line = rows[1 if width > 2 and _may_be_column_numbers(rows) else 0].line
        return read_block(table, line, width, range(width), ())[0], None, None
    if not (firsts := [row.cells[0] for row in rows[1:]]):
        raise InputError(f"{path} has a heading but no scores under it.")
    start = 0 if top[0] and all(map(is_number, firsts)) and any(map(is_fraction, firsts)) else 1
    scores, texts = read_block(table, rows[1].line, width, range(start, width), range(start))
    probes, gallery = texts[0] if start else [], top[start:]
    if not all(probes + gallery):
        raise InputError(f"A row or a column of {path} has no label. Fill it in.")
    return scores, list(map(unguarded, probes)) or None, list(map(unguarded, gallery))


def is_score_list(path: Path) -> bool:
    """Whether a file that comes with no labels is a list, and not a matrix that holds its own."""
    rows = _below_titles(table := Table(path), 2)
    if len(rows) < 2 or len(top := rows[0].cells) > tables.MAX_COLUMNS:
        return not rows
    first, *others = columns = columns_of(top, _below_titles(table, SAMPLE_ROWS)[1:])
    if is_pandas_heading(top):
        return len(first.cells) > len(top) and any(one.holds_answers for one in others)
    if not all(any(map(is_number, one.cells)) for one in others):
        return True
    labels_meet = set(map(label_key, top[1:])) & set(map(label_key, first.cells))
    if labels_meet and not (is_number(top[0]) or any(map(is_fraction, top))):
        return False
    return any(one.holds_answers or _SCORE_HEADING.fullmatch(one.heading) for one in columns)


class ScoreList:
    """A text file with a score on each line. `column` is the one that holds the scores."""

    def __init__(self, path: Path, chosen: int | str | None = None) -> None:
        self._table = table = Table(path)
        top = takewhile(lambda row: len(row.cells) <= tables.MAX_COLUMNS, table)
        heading, rows = _split_off_heading(table, list(islice(top, SAMPLE_ROWS)))
        self._start, width = rows[0].line, len(heading) or mode(len(row.cells) for row in rows)
        self._columns = columns_of(heading, rows)[:width]
        if chosen is None and not heading and self._table.delimiter == ",":
            self._refuse_decimal_comma(rows[0].cells)
        self.column = self._score_column() if chosen is None else self._column_named(str(chosen))

    def one_kind(self) -> NDArray[np.float64]:
        """The scores of a file that holds only genuine pairs, or only impostor pairs."""
        for one in self._columns:
            if set(map(str.lower, one.cells)) in ({"target", "nontarget"}, {"genuine", "impostor"}):
                problem = f"{self._table.path} holds both kinds of score, by its {one}."
                raise InputError(f"{problem} Give it alone, as the first argument.")
        return self._read()[0]

    def both_kinds(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The genuine and the impostor scores of a file that says on each line which it is."""
        others = [one for one in self._columns if one is not self.column]
        subjects = [one for one in others if re.search("subject|identity|person", one.heading)]
        if answers := tables.answer_column(others, self._table.path):
            scores, (cells,) = self._read(answers)
            meanings = {cell: answer(cell) for cell in dict.fromkeys(cells)}
            if (bad := next((c for c in meanings if meanings[c] is None), None)) is not None:
                lines = [row.line for row in self._table if row.line >= self._start]
                raise self._table.error(lines[cells.index(bad)], NOT_AN_ANSWER.format(bad))
            same = np.fromiter(map(meanings.get, cells), bool, len(cells))
        elif len(subjects) == 2:  # As bob.bio's probe_subject_id and bio_ref_subject_id.
            scores, labels = self._read(*subjects)
            same = np.equal(*number_labels(*labels, loosely=True)[:2])
        else:
            raise InputError(
                f"No column of {self._table.path} says which scores are genuine. Add one of 1 and "
                "0, or give two files as genuine= and impostor= (--genuine, --impostor)."
            )
        return scores[same], scores[~same]

    def _read(self, *texts: Column) -> tuple[NDArray[np.float64], list[list[str]]]:
        places, others = range(self.column.place, self.column.place + 1), [c.place for c in texts]
        numbers, cells = read_block(self._table, self._start, len(self._columns), places, others)
        return numbers[:, 0], cells

    def _score_column(self) -> Column:
        """The column headed as scores, or else the only one that could hold them.

        How the numbers look decides nothing: timings and qualities look just like scores.
        """
        named = [one for one in self._columns if _SCORE_HEADING.fullmatch(one.heading)]
        others = [c for c in self._columns if len(self._columns) == 1 or _may_be_scores(c)]
        rivals = [one for one in others if one not in named and _MEASURE.fullmatch(one.heading)]
        found = named + rivals if named else others
        if len(found) == 1 and not _NEVER_SCORES.search(found[0].heading):
            return found[0]
        problem = "several columns that could be the" if found[1:] else "no column that looks like"
        listed = some(found if found[1:] else self._columns, 8)
        raise InputError(f"{self._table.path} has {problem} scores: {listed}. {_CHOOSE}")

    def _column_named(self, name: str) -> Column:
        found = [one for one in self._columns if one.heading == " ".join(name.lower().split())]
        found = found or [one for one in self._columns if str(one.place + 1) == name]
        if len(found) != 1:
            problem = f"column={name!r} does not name one column of {self._table.path}"
            raise InputError(f"{problem}, which has {some(self._columns, 8)}. {_CHOOSE}")
        return found[0]

    def _refuse_decimal_comma(self, cells: list[str]) -> None:
        words = ",".join(cells).split()
        ending = [] if self._columns[-1].holds_answers else [",".join(cells[-2:])]
        for text in (words if words[1:] else []) + ending:
            if "," in text and is_number(text):
                problem = f"{text!r} could be one number or two columns."
                raise self._table.error(self._start, f"{problem} Use decimal points or headings.")


def _may_be_scores(column: Column) -> bool:
    is_other = column.holds_answers or column.holds_row_numbers or _ID_HEADING.match(column.heading)
    return any(map(is_number, column.cells)) and not is_other


def _below_titles(table: Table, limit: int) -> list[Row]:
    return list(islice(dropwhile(lambda row: len(row.cells) == 1, table), limit))


def _split_off_heading(table: Table, rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The columns' names if there are any, and the rows of scores. Titles are dropped."""
    width = mode(len(row.cells) for row in reversed(rows or [Row(0, [])]))
    top = takewhile(lambda row: not any(map(is_fraction, row.cells)), rows[:-1])
    for at, (_, cells) in enumerate(islice(top, tables.MAX_TITLES)):
        is_named = any(map(_SCORE_HEADING.fullmatch, cells)) and not any(map(is_number, cells))
        if is_named and (len(cells) == width or (table.delimiter != " " and cells[1:])):
            return cells, rows[at + 1 :]
    starts = (at for at, row in enumerate(rows) if _holds_scores(row.cells, width, table.delimiter))
    if (start := next(starts, None)) is None:
        raise InputError(f"{table.path} holds no scores. Write one score on each line.")
    if _may_be_column_numbers(rows[start:]):
        if width > 2:
            return [], rows[start + 1 :]
        raise table.error(rows[start].line, "pandas' heading or scores? Remove it, or write 0.0.")
    if (above := rows[start - 1].cells if start else []) == [""]:
        raise table.error(rows[start - 1].line, "a score is empty. Fill it in.")
    if table.delimiter == " " and len(above) != width:  # A title, or a heading of several words.
        above = [" ".join(above)] if above and width == 1 else []
    return above if len(above) >= width else [], rows[start:]


def _holds_scores(cells: list[str], width: int, delimiter: str) -> bool:
    """Whether a row is neither a title nor a heading. Its score may be missing."""
    if len(cells) == width:
        has_answer = not cells[0] and answer(cells[-1]) is not None
        return not is_pandas_heading(cells) and (has_answer or any(map(_SCORE_LIKE.match, cells)))
    lacks_last = len(cells) == width - 1 > 1 and delimiter != " "
    return lacks_last or any(map(is_fraction, cells)) or is_number(cells[0])


def _may_be_column_numbers(rows: list[Row]) -> bool:
    """pandas writes `0` or `0,1` over columns with no names, and every float with a point."""
    return rows[0].cells == list(map(str, range(len(rows[0].cells)))) and any(
        all("." in cell or "e-" in cell for cell in one.cells) for one in columns_of([], rows[1:])
    )
