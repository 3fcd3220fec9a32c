import io
import threading

import pytest

from bitface._runtime import progress as module
from bitface._runtime.parallel import parallel_map


@pytest.mark.parametrize(
    ("terminal", "delay", "shown"), [(True, 0, True), (True, 60, False), (False, 0, False)]
)
def test_a_bar_shows_only_for_long_work_on_a_terminal(monkeypatch, terminal, delay, shown):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stream)
    monkeypatch.setattr(module, "DELAY_SECONDS", delay)
    threads = threading.active_count()
    with module.progress("[outer]", 2) as advance, module.progress("endless", None) as inner:
        advance(1)
        inner(1)
        assert threading.active_count() == threads  # One more would make a fork unsafe.
    assert list(module.tracked("ab", "in turn")) == ["a", "b"]
    assert parallel_map(abs, [-1, -2], title="at once") == [1, 2]
    for title in "[outer]", "endless", "in turn", "at once":
        assert (title in stream.getvalue()) == shown
