"""Keeps Ctrl-C out of library code that would swallow it, or be left holding a lock."""

import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")


def off_main_thread(function: Callable[[], Result], *, daemon: bool) -> Result:
    """Call `function` on another thread, and wait. Ctrl-C then interrupts only the wait."""
    if threading.current_thread() is not threading.main_thread():
        return function()
    outcomes: queue.SimpleQueue[tuple[Any, BaseException | None]] = queue.SimpleQueue()

    def attempt() -> None:
        try:
            outcomes.put((function(), None))
        except BaseException as error:
            outcomes.put((None, error))

    try:
        threading.Thread(target=attempt, name="bitface", daemon=daemon).start()
    except RuntimeError:  # No thread can start under `ulimit -u`, or at exit.
        return function()
    result, error = outcomes.get()
    if error is not None:
        raise error
    return result
