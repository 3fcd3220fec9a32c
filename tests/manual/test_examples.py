"""Runs each page's examples in order, as a reader would, beside the files that they name."""

import shutil
import sys
import types

import pytest

from bitface.cli import main
from tests.gpu.conftest import cupy, emulator  # noqa: F401
from tests.manual import pages
from tests.manual.files import AT_THE_DOOR, write_example_files
from tests.manual.offline import offline

PRIVATE = (
    'host="127.0.0.1"',
    "dashboard_address=None",
)  # A cluster runs code for whoever reaches it.


def examples(page):
    """Each Python block as code that knows its place in the page, and each command's arguments."""
    for language, text, lines_above in pages.blocks(page):
        if language == "python":
            assert "LocalCluster(" not in text or all(setting in text for setting in PRIVATE)
            yield compile("\n" * lines_above + text, str(page), "exec")
        elif language == "sh":
            found = map(pages.bitface_arguments, pages.commands(text))
            yield from (arguments for arguments in found if arguments is not None)


@pytest.fixture(scope="session")
def example_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    write_example_files(folder)
    return folder


@pytest.fixture
def reader(example_files, tmp_path, monkeypatch):
    """The namespace of a reader's script, in a folder of its own."""
    monkeypatch.chdir(shutil.copytree(example_files, tmp_path / "reader"))
    script = types.ModuleType("reader")
    monkeypatch.setitem(sys.modules, "reader", script)
    return vars(script)


@pytest.mark.parametrize(
    "page", [page for page in pages.PAGES if any(examples(page))], ids=pages.name
)
def test_every_example_runs(page, reader, request):
    if '"cuda"' in "".join(text for _, text, _ in pages.blocks(page)):
        request.getfixturevalue("cupy")
    with offline():
        for example in examples(page):
            if isinstance(example, list):
                run_command(example)
            else:
                exec(example, reader)


def run_command(arguments):
    with pytest.raises(SystemExit) as exit:
        main(arguments)
    is_impostor = arguments[0] == "verify" and AT_THE_DOOR not in arguments
    assert exit.value.code == int(is_impostor), arguments
