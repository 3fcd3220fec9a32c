"""The report as plain text: a short form with the main metrics, and a full one."""

import textwrap
from typing import Any

from bitface._support.text import printable, table
from bitface.evaluation.measurement import Measurement, format_number
from bitface.evaluation.report.comparison import Comparison, Rows
from bitface.evaluation.run import Run

CORNER = 10
SHORT_CORNERS = 2  # With two, the short report fits in 50 lines.
WIDTH = 100
SEE_MORE = "For every metric, use --full or to_text(full=True)."
D_PRIME = (
    "d′ = sqrt(2) * |m1 − m0| / sqrt(s1^2 + s0^2), where m1 and s1 are the mean and standard "
    "deviation of the genuine scores, and m0 and s0 those of the impostor scores."
)

# Windows cannot write these signs to a pipe or a file.
_PLAIN = str.maketrans({"′": "'", "−": "-", "±": "+/-"})


def render(report: Comparison[Any], *, full: bool) -> str:
    corners = list(filter(None, map(matrix_corner, report.values())))
    shown = corners if full else corners[:SHORT_CORNERS]
    rows = report.rows(full=full)
    cells = [[str(cell or "").translate(_PLAIN) for cell in (label, *row)] for label, row in rows]
    key = [D_PRIME, *legend(rows)] if full else [" ".join([*legend(rows), SEE_MORE])]
    sections = [
        [printable(f"{heading}: {words}") for heading, words in report.setups],
        [_wrapped(f"{one.title}: {one.method}") for one in report.values() if one.method],
        [f"{printable(caption)}\n{table(scores)}" for caption, scores in shown],
        [table([["", *(one.title for one in report.values())], *cells]), *map(_wrapped, key)],
        [*map(printable, report.verdicts), *(_wrapped(f"Note: {note}") for note in report.notes)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines).translate(_PLAIN)


def matrix_corner(result: Measurement) -> tuple[str, list[list[str]]] | None:
    """A caption and a table for the first rows and columns of the score matrix."""
    if not isinstance(result, Run) or result.scores is None:
        return None
    corner, (n_probes, n_gallery) = result.scores[:CORNER, :CORNER], result.scores.shape
    caption = (
        f"{result.title} score matrix, {n_probes:,} probes by {n_gallery:,} gallery entries: "
        f"rows 0 to {len(corner) - 1}, columns 0 to {corner.shape[1] - 1}"
    )
    rows = [[f"{n}:", *map(format_number, scores)] for n, scores in enumerate(corner.tolist())]
    return caption, [["", *map(str, range(corner.shape[1]))], *rows]


def legend(rows: Rows) -> list[str]:
    """What the marks in the table mean."""
    cells = [cell for _, row in rows for cell in row if cell]
    marks = {
        "[ ] is a 95% confidence interval.": any(cell.interval for cell in cells),
        "- means too few scores to measure that rate.": any(cell.value is None for cell in cells),
    }
    return [sentence for sentence, used in marks.items() if used]


def _wrapped(words: str) -> str:
    # So that a long path is not broken across lines.
    breaks: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.fill(printable(words), WIDTH, subsequent_indent="  ", **breaks)
