"""Text for people: safe to print, in plain tables, and the phrases that messages share."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

# Controls, line separators, bidirectional overrides, and the surrogates of undecodable file names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """One line of users' text, with whatever a terminal would act on spelled out, as `\\x1b`."""
    line = str(text)
    return line if line.isprintable() else _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], line)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Aligned columns: the first to the left, the others to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        others = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        lines.append("  ".join([row[0] + gaps[0], *others]).rstrip())
    return "\n".join(lines)


def counted(n: int, noun: str, plural: str | None = None) -> str:
    """`1 probe`, `2,000 probes`."""
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"


def some(items: Iterable[object], limit: int = 3) -> str:
    """The first few items, as examples."""
    shown = [str(item) for item in islice(items, limit + 1)]
    return ", ".join(shown[:limit]) + (", ..." if len(shown) > limit else "")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
    )
