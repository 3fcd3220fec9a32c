"""The page of commands says what the command line does."""

import re

import pytest
from typer.main import get_command

import bitface
from bitface.cli import app, main
from tests.manual import pages

PAGE = pages.ROOT / "docs/reference/commands.md"


def test_it_lists_the_commands():
    assert pages.listed(PAGE, "Commands") == set(get_command(app).commands)


def test_every_argument_has_help():
    assert [
        f"{name} {argument.name}"
        for name, command in get_command(app).commands.items()
        for argument in command.params
        if not argument.help
    ] == []


def test_it_lists_the_environment_variables():
    source = "".join(path.read_text("utf-8") for path in pages.ROOT.glob("bitface/**/*.py"))
    listed = pages.listed(PAGE, "Environment variables")
    ours = {name for name in listed if name.startswith("BITFACE_")}
    assert ours == set(re.findall(r"BITFACE_[A-Z_]+", source))


def status(*arguments):
    with pytest.raises(SystemExit) as exit:
        main(list(map(str, arguments)))
    return exit.value.code


def test_it_lists_the_exit_statuses(tmp_path, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    path, ann, other = tmp_path / "staff", *bitface.sample_faces()[[0, 6]].paths
    with bitface.Gallery.create(path, "A") as gallery:
        gallery.add(ann, "ann")
    statuses = [
        status("verify", path, photograph, "ann", "--threshold", 10)
        for photograph in (ann, other, tmp_path / "missing.jpg")
    ]
    monkeypatch.setattr(bitface.Gallery, "check", interrupt)
    statuses.append(status("check", path))
    assert statuses == sorted(map(int, pages.listed(PAGE, "Exit statuses")))
