"""CSV files in which users' text stays text when a spreadsheet opens them."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from bitface._support.paths import private_file

CsvRows = Iterable[Sequence[Any]]

CSV_ENCODING = "utf-8-sig"  # Excel takes a file for UTF-8 only when it starts with this mark.

# Spreadsheets skip blanks before a formula's first sign, and also accept its full-width form. In
# many countries a semicolon starts a new cell. bitface's readers take `# ` for a comment.
_FORMULA = r"""['"\s\x00-\x1f\u200b-\u200f\u2060\ufeff]*[-=+@－＝＋＠]"""
_UNGUARDED = re.compile(rf"(?:^|(?<=;))(?={_FORMULA})|^(?='*(?:[\t\r]|# ))")
_GUARD = re.compile(rf"(?:^|(?<=;))'(?={_FORMULA})|^'(?='*(?:[\t\r]|# ))")


def write_csv(path: Path, rows: CsvRows) -> None:
    """Write rows to a CSV file. If that fails, the old file is left as it was."""
    draft = private_file(path.with_name(f".{path.name}.draft"))
    try:
        with draft.open("w", encoding=CSV_ENCODING, errors="backslashreplace", newline="") as file:
            csv.writer(file).writerows(map(as_cells, rows))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def as_cells(row: Sequence[Any]) -> list[Any]:
    return [c if c is None or isinstance(c, int | float) else guarded(str(c)) for c in row]


def guarded(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return _UNGUARDED.sub("'", text)


def unguarded(text: str) -> str:
    """The text that `guarded` was given."""
    return _GUARD.sub("", text) if "'" in text else text
