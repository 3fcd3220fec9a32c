"""Phrases that reports and messages share."""

from collections.abc import Iterable
from itertools import islice


def counted(n: int, noun: str, plural: str | None = None) -> str:
    """`1 probe`, `2,000 probes`."""
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"


def some(items: Iterable[object], limit: int = 3) -> str:
    """The first few items, as examples."""
    shown = [str(item) for item in islice(items, limit + 1)]
    return ", ".join(shown[:limit]) + (", ..." if len(shown) > limit else "")
