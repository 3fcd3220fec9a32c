"""The report as plain text."""

import textwrap
from typing import Any

from bitface._support.text import printable, table
from bitface.evaluation.measurement import Measurement, format_number
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.runs import first_run

CORNER = 10
WIDTH = 100
D_PRIME = (
    "d′ = sqrt(2) * |m1 − m0| / sqrt(s1^2 + s0^2), where m1 and s1 are the mean and standard "
    "deviation of the genuine scores, and m0 and s0 those of the impostor scores."
)

# Windows cannot write these signs to a pipe or a file.
_PLAIN = str.maketrans({"′": "'", "−": "-", "±": "+/-"})


def render(report: Comparison[Any]) -> str:
    setups = [printable(f"{heading}: {words}") for heading, words in report.setups]
    corners = [
        f"{printable(corner[0])}\n{table(corner[1])}"
        for corner in map(matrix_corner, report.values())
        if corner
    ]
    rows = [["", *(result.title for result in report.values())]]
    for label, cells in report.rows:
        rows.append([str(cell or "").translate(_PLAIN) for cell in (label, *cells)])
    sections = [
        "\n".join(setups),
        "\n".join(_wrapped(f"{title}: {method}") for title, method in report.methods),
        *corners,
        table(rows),
        "\n".join(map(_wrapped, [D_PRIME, *legend(report)])),
        "\n".join(map(printable, report.verdicts)),
        "\n".join(_wrapped(f"Note: {note}") for note in report.notes),
    ]
    return "\n\n".join(filter(None, sections)).translate(_PLAIN)


def matrix_corner(measurement: Measurement) -> tuple[str, list[list[str]]] | None:
    """A caption and a table for the first rows and columns of the score matrix."""
    result = first_run(measurement)
    if result.scores is None or result is not measurement:
        return None
    corner = result.scores[:CORNER, :CORNER]
    n_rows, n_columns = corner.shape
    caption = (
        f"{measurement.title} score matrix, {len(result.scores):,} probes by "
        f"{result.scores.shape[1]:,} gallery entries: "
        f"rows 0 to {n_rows - 1}, columns 0 to {n_columns - 1}"
    )
    rows = [["", *map(str, range(n_columns))]]
    for number, scores in enumerate(corner.tolist()):
        rows.append([f"{number}:", *(format_number(score, "score") for score in scores)])
    return caption, rows


def legend(report: Comparison[Any]) -> list[str]:
    """What the marks in the table mean."""
    cells = [cell for _, row in report.rows for cell in row if cell]
    marks = {
        "[ ] is a 95% interval, from a bootstrap over subjects.": any(c.interval for c in cells),
        "- marks a rate that too few scores resolve.": any(c.value is None for c in cells),
    }
    return [sentence for sentence, used in marks.items() if used]


def _wrapped(words: str) -> str:
    return textwrap.fill(
        printable(words),
        WIDTH,
        subsequent_indent="  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
