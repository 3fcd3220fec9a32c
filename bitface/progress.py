"""A progress bar that appears only on a terminal, and only once the work proves long."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

DELAY_SECONDS = 1.0

# A terminal has room for one live bar: the first work to prove long takes it.
_terminal = threading.Lock()


@contextmanager
def progress(description: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield `advance(steps)`, which any thread may call."""
    due = time.monotonic() + DELAY_SECONDS
    lock = threading.Lock()
    bar: Progress | None = None
    done = 0

    def advance(steps: int) -> None:
        nonlocal bar, done
        with lock:
            done += steps
            if bar is None and time.monotonic() >= due and _claim_terminal():
                bar = _start_bar(description, total)
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.stop()
            _terminal.release()


def _claim_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty() and _terminal.acquire(blocking=False)


def _start_bar(description: str, total: int) -> "Progress":
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task(escape(description), total=total)
    bar.start()
    return bar
