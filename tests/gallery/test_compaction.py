"""Compaction changes no answer. test_crashes.py kills it and fills the disk under it."""

import contextlib
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import bitface
from bitface import Gallery, InputError, Templates
from bitface.gallery import DamagedGalleryError
from tests.gallery.crashing import assert_erased
from tests.gallery.support import (
    all_bytes,
    assert_same,
    exit_code,
    forked,
    needs_fork,
    random_templates,
    slow_nearest,
    with_flips,
)
from tests.gallery.test_damage import flip
from tests.gallery.test_sharing import changing_around


def answers(gallery, probes):
    ids = gallery.ids()
    label = gallery.labels(ids[-1])
    searches = [
        *gallery.nearest(probes, 7),
        *gallery.nearest(probes, 2, among=label),
        *gallery.within(probes, fraction=0.46),
    ]
    return (
        [part.tolist() for part in (ids, gallery.ids(label), *searches)],
        gallery.labels(ids),
        gallery.people(),
        gallery.calibration,
        gallery.identify_all(probes),
        gallery.verify(probes[0], label),
        gallery.duplicates(threshold=0.45),
    )


@pytest.mark.parametrize("masked", [False, True])
def test_answers_and_ids_stay_through_many_compactions(gallery, path, masked):
    rng, parts = np.random.default_rng(0), []
    gallery.calibrate(random_templates(99, seed=9), range(99))
    for step in range(4):
        parts.append(random_templates(30, seed=step, masked=masked and step == 1))
        ids = gallery.add(parts[-1], [f"person {n}" for n in rng.integers(20, size=30)])
        assert ids.tolist() == list(range(30 * step, 30 * step + 30))
        gallery.relabel(rng.choice(gallery.ids(), 3), step)
        gone = gallery.remove(ids=[ids[-1], *rng.choice(gallery.ids(), 15)])
        probes = with_flips(parts[0][:5], 0.1)
        before = answers(gallery, probes)
        assert (gallery.compact(), gallery.compact()) == (len(gone), 0)
        with Gallery.open(path) as again:
            again.check()
            assert answers(gallery, probes) == answers(again, probes) == before
        left = Templates.concatenate(parts)[gallery.ids()]
        assert_same(gallery.nearest(probes, 9), slow_nearest(probes, left, gallery.ids(), 9))
        assert not len(gallery.remove(ids=gone))
        for id_ in gone:
            with pytest.raises(InputError, match=f"id {id_}: it was removed"):
                gallery.labels([gallery.ids()[0], id_])


def test_it_wins_back_the_space_of_templates_masks_and_labels(gallery, path, tmp_path):
    kept = random_templates(200)
    gallery.add(random_templates(5000, masked=True), "someone who has left")
    gallery.add(kept, "ann")
    gallery.remove(label="someone who has left")
    gallery.compact()
    with Gallery.create(tmp_path / "fresh", n_bits=256) as fresh:
        fresh.add(kept, "ann")
    assert (
        len(all_bytes(path)) <= len(all_bytes(fresh.path)) + 8 * len(kept) + 64 + 4096
    )  # Ids, a page
    assert gallery.nearest(kept[0], 1)[0].dtype.kind == "i"


def test_an_emptied_gallery_uses_no_id_again(gallery):
    gallery.remove(ids=gallery.add(random_templates(3)))
    assert gallery.compact() == 3 and gallery.nearest(random_templates(1))[1].size == 0
    assert gallery.add(random_templates(2), "ann").tolist() == gallery.ids("ann").tolist() == [3, 4]


def test_sources_stay_and_files_are_still_known(path):
    photographs = bitface.sample_faces().paths[::6][:5]
    with Gallery.create(path, "A") as gallery:
        gallery.add(photographs)
        gallery.remove(ids=[0, 2])
        gallery.compact()
        assert gallery.sources(gallery.ids()) == [photographs[row] for row in (1, 3, 4)]
        assert gallery.add(photographs).tolist() == [5, 1, 6, 3, 4]
        assert gallery.sources(6) == photographs[2]
        assert "same picture as id 3," in gallery.enrol(photographs[3], "other").refused[0]


def test_a_later_removal_leaves_no_copy(gallery, path):
    rng = np.random.default_rng(0)
    labels = [f"<{rng.bytes(rng.integers(6, 60)).hex()}>" for _ in range(1500)]
    templates = random_templates(len(labels), masked=True)
    gallery.add(templates, labels)
    old_codes = np.memmap(path / "codes.bin", mode="r")  # As an idle process holds them.
    gallery.remove(ids=range(0, 1500, 3))
    gallery.compact()
    assert not old_codes.any()
    gallery.remove(ids=range(1, 1500, 3))
    assert_erased(path, [(labels[row], templates[row]) for row in range(1500) if row % 3 < 2])


def test_the_database_keeps_no_page_that_a_removal_would_miss(gallery, path):
    gallery.add(random_templates(3000), [f"person <{n}>" for n in range(3000)])
    gallery.remove(ids=range(1, 3000))
    gallery.compact()
    with contextlib.closing(sqlite3.connect(path / "gallery.sqlite")) as connection:
        assert connection.execute("PRAGMA freelist_count").fetchall() == [(0,)]
    with (path / "gallery.sqlite").open("ab") as file:  # As if a kill had left an old page.
        file.write(b"person <0>".ljust(4096))
    gallery.remove(ids=[0])
    assert_erased(path, [("person <0>", None)])


def test_on_windows_files_that_are_mapped_are_zeroed_and_go_later(gallery, path, monkeypatch):
    def refuse(_):
        raise PermissionError(13, "The file is in use")

    gallery.add(templates := random_templates(3), ["ann", "bob", "cy"])
    gallery.remove(label="ann")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        gallery.compact()
        gallery.remove(label="bob")
        assert (path / "codes.bin").exists()
        assert_erased(path, [("bob", templates[1])])
    with Gallery.open(path) as again:
        assert again.people() == {"cy": 1} and not (path / "codes.bin").exists()


@pytest.mark.parametrize("moment", ["before", "after"])
def test_a_search_that_a_compaction_overtakes_is_right(gallery, path, monkeypatch, moment):
    gallery.add(templates := random_templates(9), range(9))
    gallery.remove(ids=[0, 1])
    with Gallery.open(path) as writer:
        changing_around(monkeypatch, "nearest", **{moment: [writer.compact]})
        best = gallery.identify(templates[5], threshold=0).candidates[0]
    assert (best.label, best.distance, best.id) == (5, 0, 5)
    assert not (path / "codes.bin").exists()


@needs_fork
def test_readers_in_threads_go_on_beside_a_compacting_process(gallery, path):
    def write():
        for id_ in range(15):
            gallery.remove(ids=[id_])
            gallery.compact()

    def read(_):
        while writer.is_alive():
            with Gallery.open(path) as other:
                other.check()
            assert gallery.identify(templates[30], threshold=0).candidates[0].id == 30
            assert gallery.nearest(templates[20], 1)[1].item() == gallery.labels(20) == 20

    gallery.add(templates := random_templates(40), range(40))
    gallery.identify(templates[0], threshold=0)
    writer = forked(write)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(read, range(2)))
    assert len(gallery) == 25


@needs_fork
def test_on_a_full_disk_it_is_whole_or_absent(gallery, path):
    resource = pytest.importorskip("resource")

    def with_little_room(limit):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        with contextlib.suppress(OSError):
            gallery.compact()
            os._exit(7)

    gallery.add(templates := random_templates(1000), [f"{n:040}" for n in range(1000)])
    gallery.remove(ids=range(100))
    codes = []
    for limit in (100, 10_000, 40_000, 200_000):  # Too little for the ids, the codes, the labels.
        codes.append(exit_code(forked(with_little_room, limit)))
        with Gallery.open(path) as again:
            again.check()
            assert np.array_equal(again.templates(again.ids()).words, templates[100:].words)
        assert len(list(path.glob("codes*"))) == 1
    assert codes == [0, 0, 0, 7]


def test_damage_is_neither_hidden_nor_put_on_another_id(gallery, path):
    gallery.add(templates := random_templates(5), range(5))
    gallery.remove(ids=[0])
    flip(path / "codes.bin", 64 + 32 * 3)
    gallery.compact()
    with pytest.warns(UserWarning, match="id 3"):
        assert gallery.identify(templates[4], threshold=0).label == 4
    with pytest.raises(DamagedGalleryError, match="id 3"):
        gallery.identify(templates[3], threshold=9)
    flip(path / "ids.1.bin", 64)
    for use in (gallery.check, lambda: Gallery.open(path)):
        with pytest.raises(DamagedGalleryError, match=r"ids\.1\.bin"):
            use()


def test_an_older_database_does_not_make_it_delete_the_newer_files(gallery, path):
    gallery.remove(ids=gallery.add(random_templates(3))[:1])
    older = (path / "gallery.sqlite").read_bytes()
    gallery.compact()
    (path / "gallery.sqlite").write_bytes(older)
    before = all_bytes(path)
    with pytest.raises(DamagedGalleryError, match="is missing"):
        gallery.remove(ids=[1])
    assert all_bytes(path) == before
