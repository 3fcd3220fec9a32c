"""Readers beside writers, in threads and in processes."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bitface
from bitface import Gallery, Templates, matching
from bitface.gallery.storage import storage
from tests.gallery.support import (
    assert_same,
    exit_code,
    forked,
    needs_fork,
    random_templates,
    slow_nearest,
    with_flips,
)


def changing_around(monkeypatch, name, before=(), after=()):
    """Run one of the changes just before, and one just after, each scan."""
    # Through bitface, whose lazy name would otherwise keep the patched function for good.
    scan, before, after = getattr(bitface, name), iter(before), iter(after)

    def interrupted(*arguments, **options):
        next(before, lambda: None)()
        found = scan(*arguments, **options)
        next(after, lambda: None)()
        return found

    monkeypatch.setattr(matching, name, interrupted)


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("search", ["nearest", "within"])
def test_a_search_that_a_removal_overtakes_answers_for_the_new_state(
    gallery, path, monkeypatch, moment, masked, search
):
    old = random_templates(40)
    new = with_flips(random_templates(40, masked=masked)[:4], 0.05)
    probes = Templates.concatenate([old[:3], bitface.pack(np.zeros(256, bool))])
    gallery.add(old)

    def change():
        with Gallery.open(path) as writer:
            writer.add(new)
            writer.remove(ids=[0, 17])

    alive = np.setdiff1d(np.arange(44), [0, 17])
    left = Templates.concatenate([old, new])[alive]
    changing_around(monkeypatch, search, **{moment: [change]})
    if search == "nearest":
        assert_same(gallery.nearest(probes, k=3), slow_nearest(probes, left, alive, 3))
    else:
        offsets, distances, rows = bitface.within(probes, left, fraction=0.46)
        assert_same(gallery.within(probes, fraction=0.46), (offsets, distances, alive[rows]))


def test_a_stream_of_removals_does_not_starve_a_search(gallery, path, monkeypatch):
    templates = random_templates(9)
    gallery.add(templates, range(9))
    writer = Gallery.open(path)
    removals = [lambda row=row: writer.remove(ids=[row]) for row in range(3)]
    changing_around(monkeypatch, "nearest", after=removals)
    answer = gallery.identify(templates[2], k=9, threshold=10)
    assert not answer
    assert sorted(one.label for one in answer.candidates) == list(range(3, 9))


@pytest.mark.parametrize("search", ["nearest", "within"])
def test_a_search_that_removals_keep_overtaking_ends_under_the_lock(
    gallery, path, monkeypatch, search
):
    templates = random_templates(9)
    gallery.add(templates)
    writer = Gallery.open(path)
    removals = [lambda row=row: writer.remove(ids=[row]) for row in range(3)]
    changing_around(monkeypatch, search, after=removals)
    assert sorted(getattr(gallery, search)(templates[2], 256)[-1].ravel()) == list(range(3, 9))


def churn(gallery, name, rounds=12):
    """Every state has a whole number of threes of each name."""
    for number in range(rounds):
        gallery.add(random_templates(3, seed=number), f"{name} {number}")
        if number % 3 == 2:
            gallery.remove(label=f"{name} {number - 1}")


def watch(gallery, busy):
    zeros = np.zeros(32, np.uint8)
    while True:
        distances, _ = gallery.nearest(zeros, k=1000)
        assert distances.shape[1] % 3 == 0 and (distances > 80).all()
        assert len(gallery.within(zeros, 256)[2]) % 3 == 0
        if not busy():
            return


def assert_churned(gallery, names):
    gallery.check()
    for name, number in itertools.product(names, [0, 2, 3, 5, 6, 8, 9, 11]):
        stored = gallery.templates(gallery.ids(f"{name} {number}"))
        assert np.array_equal(stored.words, random_templates(3, seed=number).words)
    assert len(gallery) == 24 * len(names)


@needs_fork
def test_two_writing_processes_and_a_reader(gallery):
    watch(gallery, lambda: False)
    writers = [forked(churn, gallery, name) for name in "ab"]
    watch(gallery, lambda: any(writer.is_alive() for writer in writers))
    assert [writer.exitcode for writer in writers] == [0, 0]
    assert_churned(gallery, "ab")


def test_threads_share_one_gallery(gallery):
    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(churn, gallery, name) for name in "ab"]
        busy = lambda: not all(writer.done() for writer in writers)  # noqa: E731
        for job in [*writers, *(pool.submit(watch, gallery, busy) for _ in range(2))]:
            job.result()
    assert_churned(gallery, "ab")


@needs_fork
def test_a_fork_while_another_thread_writes(gallery, monkeypatch):
    inside, append = threading.Event(), storage._append

    def slow_append(*arguments):
        inside.set()
        time.sleep(0.1)
        return append(*arguments)

    monkeypatch.setattr(storage, "_append", slow_append)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(gallery.add, random_templates(1), "parent")
        assert inside.wait(60)
        assert exit_code(forked(gallery.add, random_templates(1), "child")) == 0
    assert gallery.labels(gallery.ids()) == ["parent", "child"]


def test_opening_and_searching_leave_a_writer_alone(gallery, path, monkeypatch):
    templates, append = random_templates(4), storage._append
    gallery.add(templates[:1])

    def append_and_look(*arguments):
        ids = append(*arguments)
        with Gallery.open(path) as reader:
            assert reader.nearest(templates[3])[1].tolist() == [[0]]
        return ids

    monkeypatch.setattr(storage, "_append", append_and_look)
    gallery.add(templates[1:])
    assert gallery.nearest(templates[3], k=1)[1].tolist() == [[3]]
