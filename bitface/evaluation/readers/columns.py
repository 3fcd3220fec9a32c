"""What a list's columns are, by their headings and by what they hold."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from bitface.errors import InputError
from bitface.evaluation.readers.delimited import Row
from bitface.evaluation.readers.numbers import as_number, is_number
from bitface.text import some

MAX_COLUMNS = 200

_ANSWERS = {
    **dict.fromkeys(["true", "yes", "y", "same", "genuine", "target", "match", "mated"], True),
    **dict.fromkeys(["false", "no", "n", "different", "impostor", "imposter", "mismatch"], False),
    **dict.fromkeys(["nontarget", "nonmatch", "nonmated"], False),
}
_ANSWER_HEADING = re.compile(
    r"(is|true|ground)?.?(same(.person)?|genuine|target|match|mated|label|truth|answer)"
)
_NOT_THE_ANSWER = re.compile(r"pred|accept|correct|decision|fold|^(is.?)?(impost|diff|non|mis)")
_ROW_NUMBER_HEADING = re.compile(r"#|row|index|unnamed: 0")
_WHOLE = re.compile(r"([0-9]{1,9})(?:[.,]0+)?")
_IMAGE_FILE = re.compile(r".+\.(jpe?g|png|p[gpbn]m|bmp|tiff?|webp|gif|hei[cf]|avif)", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    """`heading` is in lower case, and empty where there is none."""

    place: int
    heading: str
    cells: Sequence[str]

    def __str__(self) -> str:
        return f"column {self.place + 1} ({self.heading or self.cells[0]!r})"

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether half the filled cells pass, so that one spoilt cell does not hide a column."""
        counts = Counter(filter(None, self.cells))
        return 2 * sum(counts[cell] for cell in counts if test(cell)) >= counts.total() > 0

    @property
    def holds_answers(self) -> bool:
        others = (cell for cell in set(self.cells) if answer(cell) is None)
        return self.mostly(lambda cell: answer(cell) is not None) and not any(
            map(is_number, others)
        )

    @property
    def holds_row_numbers(self) -> bool:
        if _ROW_NUMBER_HEADING.fullmatch(self.heading):
            return self.is_whole
        first = whole(self.cells[0])
        if self.place or first not in (0, 1):
            return False
        return all(whole(cell) == row for row, cell in enumerate(self.cells, first))

    @property
    def is_whole(self) -> bool:
        return all(whole(cell) is not None for cell in self.cells)


def columns_of(heading: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    names = [" ".join(cell.lower().split()) for cell in heading]
    if is_pandas_heading(heading):
        names = []
    if heading and not heading[0]:  # pandas and R leave their index unnamed.
        names[:1] = ["index"]
    columns = islice(zip_longest(names, *(row.cells for row in rows), fillvalue=""), MAX_COLUMNS)
    return [Column(place, cells[0], cells[1:]) for place, cells in enumerate(columns)]


def is_pandas_heading(cells: Sequence[str]) -> bool:
    """`,0` or `,0,1`: what pandas writes over an index and columns that have no names."""
    numbered = all(whole(cell) == place for place, cell in enumerate(cells[1:]))
    return len(cells) > 1 and not cells[0] and numbered


def answer_column(columns: Sequence[Column], source: object) -> Column | None:
    """The column that says whether each pair is genuine."""
    headed = [column for column in columns if _ANSWER_HEADING.fullmatch(column.heading)]
    filled = [
        column
        for column in columns
        if column.holds_answers and not _NOT_THE_ANSWER.search(column.heading)
    ]
    found = [column for column in headed if column in filled] or filled or headed
    if len(found) > 1:
        raise InputError(
            f"In {source}, {listed(found)} could each say which pairs are genuine. Give one of "
            "them, and no other, the heading 'genuine'."
        )
    return found[0] if found else None


def listed(columns: Iterable[Column]) -> str:
    return some(map(str, columns))


def answer(cell: str) -> bool | None:
    """True for a cell that means genuine, False for impostor, and None for any other."""
    if is_number(cell):
        return {1.0: True, 0.0: False, -1.0: False}.get(as_number(cell))
    return _ANSWERS.get(re.sub(r"[-_ ]", "", cell.lower()))


def not_an_answer(cell: str) -> str:
    return f"{cell!r} does not say whether the pair is genuine. Write 1 or 0."


def whole(cell: str) -> int | None:
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else None


def is_image_file(cell: str) -> bool:
    return _IMAGE_FILE.fullmatch(cell) is not None
