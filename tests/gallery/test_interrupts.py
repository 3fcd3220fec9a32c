"""Ctrl-C at any point, and what an interrupted change leaves where files cannot be shortened."""

import io
import itertools
import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from bitface import Gallery
from tests.gallery.crashing import assert_erased
from tests.gallery.support import random_templates

CODES = random_templates(3)
WATCHED = ("database.py", "storage.py", "contextlib.py")


def interrupted(call, moment):
    """The KeyboardInterrupt, raised where Python looks for signals, or None if `call` ends first.

    That is on entry to a function, and on return from a built-in one.
    """
    moments = itertools.count()

    def profile(frame, event, _):
        watched = event in ("call", "c_return") and frame.f_code.co_filename.endswith(WATCHED)
        if watched and next(moments) == moment:
            raise KeyboardInterrupt

    try:
        sys.setprofile(profile)
        call()
    except KeyboardInterrupt as interrupt:
        return interrupt
    finally:
        sys.setprofile(None)
    return None


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    "use",
    [
        lambda gallery: gallery.add(CODES, "bob"),
        lambda gallery: gallery.remove(ids=gallery.ids()[:1]),
        lambda gallery: gallery.rename(gallery.labels(299), "bob"),
        lambda gallery: gallery.identify(CODES[0], threshold=9),
    ],
    ids=["add", "remove", "rename", "identify"],
)
def test_ctrl_c_at_any_point_leaves_no_lock(gallery, path, monkeypatch, use):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    gallery.add(random_templates(300), range(300))
    use(gallery)
    database = gallery._storage._database

    def is_free(lock):
        return lock.acquire(blocking=False) and lock.release() is None

    with ThreadPoolExecutor(1) as other:
        for moment in itertools.count():
            # Kept alive with all its frames, as a notebook keeps it.
            if (_interrupt := interrupted(lambda: use(gallery), moment)) is None:
                break
            assert all(other.map(is_free, [database._read_lock, database._write_lock]))
            with closing(sqlite3.connect(path / "gallery.sqlite", timeout=0)) as connection:
                connection.execute("BEGIN EXCLUSIVE")
    assert moment > 20
    gallery.check()


def test_ctrl_c_in_a_removal_still_erases_what_it_removed(gallery, path, monkeypatch):
    gallery.add(CODES, ["alice", "bob", "bob"])
    syncs = itertools.count()

    def interrupt_the_second(_):
        if next(syncs) == 1:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt_the_second)
    with pytest.raises(KeyboardInterrupt):
        gallery.remove(label="alice")
    assert not any((path / "tags.bin").read_bytes()[64:68])


@pytest.fixture
def windows(monkeypatch):
    """Refuses to shorten a file, as Windows does while any process maps it."""

    class Mapped(io.BufferedRandom):
        def truncate(self, size=None):
            raise PermissionError(13, "Permission denied")

    def open_mapped(path, mode="r", *arguments, plain=Path.open, **options):
        if mode == "r+b":
            return Mapped(io.FileIO(path, "r+"))
        return plain(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_mapped)


@pytest.mark.parametrize("masked", [False, True])
def test_on_windows_an_interrupted_add_blocks_nothing(gallery, path, windows, monkeypatch, masked):
    gallery.add(CODES[0], "alice")
    unborn = random_templates(9, seed=1, masked=masked)

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("bitface.gallery.storage.state.State.write", interrupt)
        gallery.add(unborn, "mallory")
    assert (path / "codes.bin").stat().st_size == 64 + 10 * 32
    assert_erased(path, [("mallory", unborn)])
    assert gallery.add(CODES[1:], "bob").tolist() == [1, 2]
    assert gallery.remove(label="alice").tolist() == [0]
    with Gallery.open(path) as again:
        again.check()
        assert again.nearest(CODES[2])[1].tolist() == [[2, 1]]
