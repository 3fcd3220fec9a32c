import itertools
import os

import pytest

from bitface import Gallery
from tests.gallery.crashing import Model, after_a_crash, fill_the_disk, kill_repeatedly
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
    while model.step < 9:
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
@pytest.mark.parametrize("limit", [30_000, 70_000])
def test_a_full_disk_loses_nothing(path, limit):
    resource = pytest.importorskip("resource")

    def fill():
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, before[1]))
        assert fill_the_disk(path, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, before)) > 1

    assert exit_code(forked(fill)) == 0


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
