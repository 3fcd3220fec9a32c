"""Runs every docstring's example, each in an empty folder."""

import ast
import doctest

import numpy as np
import pytest

import bitface
from tests.manual.offline import offline
from tests.manual.pages import ROOT

DOCUMENTED = ast.Module, ast.ClassDef, ast.FunctionDef


def examples():
    """Read from the source, so that no module is imported for the sake of being searched."""
    for path in sorted(ROOT.glob("bitface/**/*.py")):
        if ">>>" not in (source := path.read_text("utf-8")):
            continue
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, DOCUMENTED) and ">>>" in (text := ast.get_docstring(node) or ""):
                name = (
                    f"{path.relative_to(ROOT / 'bitface').as_posix()}:{getattr(node, 'name', '')}"
                )
                yield pytest.param(text, path, node.body[0].lineno - 1, id=name)


def run(text, path="example", line=0):
    """Raises what the example raises, or an AssertionError if it prints something else."""
    names = {"__name__": "example", "bitface": bitface, "np": np}
    test = doctest.DocTestParser().get_doctest(text, names, "", str(path), line)
    try:
        with offline():
            doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test)
    except doctest.UnexpectedException as failure:
        raise failure.exc_info[1] from None
    except doctest.DocTestFailure as failure:
        example = failure.example
        raise AssertionError(
            f"{path}:{line + example.lineno + 1} gave {failure.got!r}, not {example.want!r}"
        ) from None


@pytest.mark.parametrize(("text", "path", "line"), list(examples()))
def test_the_example_runs(text, path, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(text, path, line)


def test_a_wrong_example_fails():
    with pytest.raises(AssertionError, match="gave '2"):
        run(">>> 1 + 1\n3")
    with pytest.raises(bitface.InputError):
        run(">>> bitface.pack([7])")
