"""Text for people: safe to print, in plain tables, and the phrases that messages share."""

import re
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
    from tabulate import tabulate  # Most commands print no table.

    cells = [[printable(cell) for cell in row] for row in rows]
    return tabulate(cells, (), "plain", stralign="right", colalign=["left"], disable_numparse=True)


def counted(n: int, noun: str, plural: str | None = None) -> str:
    """`1 probe`, `2,000 probes`."""
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"


def some(items: Iterable[object], limit: int = 3) -> str:
    """The first few items, as examples."""
    shown = [str(item) for item in islice(items, limit + 1)]
    return ", ".join(shown[:limit]) + (", ..." if len(shown) > limit else "")
