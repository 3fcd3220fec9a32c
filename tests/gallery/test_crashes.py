import contextlib
import itertools
import os

import pytest

from bitface import Gallery
from bitface.gallery.storage import columns, storage
from bitface.gallery.storage.labels import label_hash
from tests.gallery.crashing import (
    Model,
    after_a_crash,
    after_a_migration,
    copy_of_format_1,
    fill_the_disk,
    kill_migrations,
    kill_repeatedly,
    migrate,
)
from tests.gallery.support import all_bytes, exit_code, forked, needs_fork, random_templates


@needs_fork
def test_kills_at_random_moments_lose_no_acknowledged_change(path):
    assert kill_repeatedly(path, kills=6)["acknowledged changes"] >= 6


@needs_fork
def test_a_crash_at_each_wait_for_the_disk_leaves_a_whole_state(gallery, path):
    def crash_at(number):
        calls = itertools.count()
        os.fsync = lambda _: next(calls) == number and os._exit(9)
        model.advance(gallery)

    model, kept, undone = Model(), 0, 0
    while model.step < 12:
        step = model.step
        for number in itertools.count():
            code = exit_code(forked(crash_at, number))
            model = after_a_crash(path, model)
            assert code == 9 or (code == 0 and model.step > step)
            if model.step > step:
                kept += code == 9
                break
            undone += 1
    assert kept >= 1 and undone >= 20


@needs_fork
@pytest.mark.parametrize("limit", [55_000, 80_000])
def test_a_full_disk_loses_nothing(path, limit):
    resource = pytest.importorskip("resource")

    def fill():
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, before[1]))
        assert fill_the_disk(path, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, before)) > 1

    assert exit_code(forked(fill)) == 0


@needs_fork
def test_a_killed_migration_is_whole_or_absent(tmp_path):
    met = kill_migrations(tmp_path, kills=4)
    assert met["migrations kept"] + met["migrations undone"] == 4

    def crash_before_the_commit():
        storage.row_checksums = lambda *_: os._exit(9)
        migrate(path)

    path = copy_of_format_1(tmp_path / "old")
    assert exit_code(forked(crash_before_the_commit)) == 9
    assert not after_a_migration(path)


@needs_fork
def test_a_migration_and_a_rename_on_a_full_disk_are_whole_or_absent(tmp_path):
    resource = pytest.importorskip("resource")

    def with_little_room(path, limit):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        with contextlib.suppress(OSError):
            migrate(path)

    outcomes = []
    for limit in (2_000, 13_000, 30_000, 40_000):
        path = copy_of_format_1(tmp_path / str(limit))
        assert exit_code(forked(with_little_room, path, limit)) == 0
        outcomes.append(after_a_migration(path))
    assert outcomes == [False, False, False, True]


@needs_fork
def test_a_rename_that_crashed_after_its_commit_is_whole_on_a_read_only_disk(path, monkeypatch):
    def crash():
        columns.Column.overwrite = lambda *_: os._exit(9)
        migrate(path)

    tags = (copy_of_format_1(path) / "tags.bin").read_bytes()
    assert exit_code(forked(crash)) == 9
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)
        assert after_a_migration(path)
        assert (path / "tags.bin").read_bytes() == tags
    assert after_a_migration(path)
    assert label_hash("李雷").to_bytes(4, "little") not in all_bytes(path)


def test_an_interrupted_add_leaves_no_trace(gallery, path, monkeypatch):
    gallery.add(random_templates(3), "alice")
    before = all_bytes(path)

    def interrupt(_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        gallery.add(random_templates(5, seed=1), "bob")
    assert all_bytes(path) == before
    assert gallery.add(random_templates(1), "carol").tolist() == [3]


def test_a_failed_create_leaves_nothing(path, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        Gallery.create(path, n_bits=64)
    assert not list(path.parent.iterdir())
