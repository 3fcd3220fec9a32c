import io

import pytest

from bitface._runtime import progress as module


@pytest.mark.parametrize(
    ("terminal", "delay", "shown"), [(True, 0, True), (True, 60, False), (False, 0, False)]
)
def test_a_bar_shows_only_for_long_work_on_a_terminal(monkeypatch, terminal, delay, shown):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stream)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(module, "DELAY_SECONDS", delay)
    with module.progress("[outer]", 2) as advance, module.progress("inner", 2) as advance_inner:
        advance(1)
        advance_inner(1)
    assert ("[outer]" in stream.getvalue()) == shown
    assert "inner" not in stream.getvalue()
