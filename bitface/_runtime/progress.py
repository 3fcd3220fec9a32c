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
_terminal: dict[str, object] = {}


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yield `advance(steps)`, which any thread may call. `total` is None if it is not known."""
    due = time.monotonic() + DELAY_SECONDS
    lock = threading.Lock()
    bar: Progress | None = None
    done = 0

    def advance(steps: int) -> None:
        nonlocal bar, done
        with lock:
            done += steps
            if bar is None and time.monotonic() >= due and _claim_terminal(lock):
                bar = _new_bar(description, total)
                bar.start()
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done)

    try:
        yield advance
    finally:
        if _terminal.get("owner") is lock:
            del _terminal["owner"]
        if bar is not None:
            bar.stop()


def _claim_terminal(owner: object) -> bool:
    """One step both takes the terminal and records who must give it back, even after Ctrl-C."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    return is_terminal and _terminal.setdefault("owner", owner) is owner


def _new_bar(description: str, total: int | None) -> "Progress":
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # What is printed to the terminal meanwhile goes above the bar. A pipe is left alone.
    shared = sys.stdout is not None and sys.stdout.isatty()
    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=shared)
    bar.add_task(escape(description), total=total)
    return bar
