"""Score matrices, from text or .npy files."""

from collections.abc import Iterator
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.evaluation.reading.numbers import is_fraction, is_meant_as_score, is_number, read_block
from bitface.evaluation.reading.tables import Row, read_table, unguarded


def is_array_file(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


def read_array(path: Path) -> NDArray[Any]:
    """The array of a .npy file, mapped into memory."""
    try:
        return np.lib.format.open_memmap(path, mode="r")
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read ({error}). Write it with numpy.save.") from error


def read_score_matrix(path: Path) -> tuple[NDArray[Any], list[str] | None, list[str] | None]:
    """The scores, the probes' labels and the gallery's. Labels are None where the file has none.

    A file whose first cell is a word, or empty, has labels in its first row, and in its first
    column unless that holds fractions.
    """
    if is_array_file(path):
        return read_array(path), None, None
    table = read_table(path)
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


def _is_all_scores(row: Row, later: Iterator[Row]) -> bool:
    """Whether the first column holds scores like the others: a label is not a fraction."""
    firsts = [one.cells[0] for one in (row, *islice(later, 2))]
    return all(map(is_number, firsts)) and any(map(is_fraction, firsts))
