"""A progress bar that appears only on a terminal, and only once the work has taken a while."""

import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

Item = TypeVar("Item")

DELAY_SECONDS = 1.0
FORMAT = "{l_bar}{bar}| {elapsed}<{remaining}"  # No counts: the steps have no common unit.


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[int], object]]:
    """Yield `advance(steps)`, which any thread may call. `total` is None if it is not known."""
    if not description or sys.stderr is None or not sys.stderr.isatty():
        yield lambda _steps: None
        return
    layout = FORMAT if total else None
    with _bar()(None, description, total, False, delay=DELAY_SECONDS, bar_format=layout) as bar:
        yield bar.update


def tracked(items: Collection[Item], description: str) -> Iterator[Item]:
    """Each item in turn, under a bar."""
    with progress(description, len(items)) as advance:
        for item in items:
            yield item
            advance(1)


@cache
def _bar() -> Any:
    """tqdm without its own thread and process lock, which are unsafe in a program that forks."""
    from tqdm import tqdm

    return type("Bar", (tqdm,), {"monitor_interval": 0, "_lock": threading.RLock()})
