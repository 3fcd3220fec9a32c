import os
import pickle
import stat
import subprocess
import sys
import tempfile
import tracemalloc
import unicodedata
from pathlib import Path

import numpy as np
import pytest

import bitface
from bitface import Gallery, InputError, Templates
from tests.gallery.support import (
    all_bytes,
    assert_same,
    exit_code,
    forked,
    needs_fork,
    random_templates,
    slow_nearest,
)


@pytest.mark.parametrize("n_bits", [100, 512])
@pytest.mark.parametrize("masked_from", [0, 4, None])
def test_searches_equal_the_slow_ones_through_adds_and_removes(path, n_bits, masked_from):
    rng, parts, alive = np.random.default_rng(0), [], np.empty(0, np.int64)
    probes = random_templates(4, n_bits, seed=99)
    with Gallery.create(path, n_bits=n_bits) as gallery:
        for step in range(7):
            parts.append(random_templates(9, n_bits, seed=step, masked=step == masked_from))
            ids = gallery.add(parts[-1])
            assert ids.tolist() == list(range(9 * step, 9 * step + 9))
            gone = np.r_[ids[-1], rng.choice(np.r_[alive, ids[:-1]], 3, replace=False)]
            assert gallery.remove(ids=gone).tolist() == sorted(gone)
            alive = np.setdiff1d(np.r_[alive, ids], gone)
            left = Templates.concatenate(parts)[alive]
            assert_same(gallery.nearest(probes, k=12), slow_nearest(probes, left, alive, 12))
    with Gallery.open(path) as gallery:
        gallery.check()
        assert len(gallery) == len(alive) == 35
        assert_same([gallery.ids(), gallery.templates(alive).words], [alive, left.words])
        offsets, distances, rows = bitface.within(probes, left, fraction=0.49)
        assert len(rows) > 10
        assert_same(gallery.within(probes, fraction=0.49), (offsets, distances, alive[rows]))


def test_an_empty_gallery_gives_empty_answers(gallery):
    probes = random_templates(2)
    assert gallery.add(probes[:0], []).tolist() == gallery.remove(ids=[]).tolist() == []
    assert gallery.nearest(probes)[1].shape == (2, 0)
    assert gallery.within(probes, 9)[0].tolist() == [0, 0, 0]
    assert gallery.identify(probes[0], threshold=9).candidates == ()
    assert len(gallery) == 0


def test_labels_come_back_as_they_were_given(gallery, path):
    labels = ["Zoë", "007", 7, -(2**70), "'); DROP TABLE labels;--", "a\0b", "\udcff", "x" * 1000]
    ids = gallery.add(random_templates(8), labels)
    gallery.add(random_templates(2), np.array([3, 4]))
    gallery.add(random_templates(1))
    with Gallery.open(path) as again:
        assert again.labels(ids) == labels
        assert again.labels([[8, 9], [10, 0]]) == [[3, 4], [None, "Zoë"]]
        assert again.labels(1) == "007"
        assert again.ids("7").tolist() == [2]


def test_given_labels_that_differ_in_case_are_different_people(gallery):
    gallery.add(random_templates(3), ["aB", "Ab", "aB"])
    assert gallery.remove(label="aB").tolist() == [0, 2]
    assert gallery.labels(gallery.ids()) == ["Ab"]


@pytest.mark.parametrize("asked", range(4))
@pytest.mark.parametrize("name", ["Zoë Li", "Zoë de la Cruz", "Zoë a b c d e f"])
def test_unicode_forms_and_no_break_spaces_are_one_person(gallery, name, asked):
    apart = unicodedata.normalize("NFD", name)
    spellings = [name, apart, name.replace(" ", "\u00a0"), apart.replace(" ", "\u202f", 1)]
    templates = random_templates(6)
    gallery.add(templates, [*spellings, name.replace("ë", "e"), "Bo\u00a0Li"])
    assert len(gallery.identify(templates[0], threshold=0).candidates) == 3
    assert all(gallery.verify(one, spellings[asked], threshold=0) for one in templates[:4])
    assert gallery.labels(range(4)) == spellings
    assert gallery.remove(label=spellings[asked]).tolist() == [0, 1, 2, 3]


def test_a_search_copies_no_template_for_each_match(path):
    def peak(search, *arguments):
        search(*arguments)
        tracemalloc.start()
        search(*arguments)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    templates = random_templates(2000, 2048)
    probes = templates[:100]
    with Gallery.create(path, n_bits=2048) as gallery:
        gallery.add(templates)
        for name in ("within", "nearest"):
            on_array = peak(getattr(bitface, name), probes, templates, 2048)
            assert peak(getattr(gallery, name), probes, 2048) < on_array + 3e6


def test_labels_with_one_tag_stay_apart(gallery):
    gallery.add(random_templates(2), ["plumless", "buckeroo"])  # They share a CRC-32.
    assert gallery.remove(label="buckeroo").tolist() == [1]


def test_packed_codes_and_bits_are_taken(path):
    templates = random_templates(3, 100)
    with Gallery.create(path, n_bits=100) as gallery:
        for form in (templates.words, np.packbits(templates.unpack(), 1), templates.unpack()):
            assert np.array_equal(gallery.templates(gallery.add(form)).words, templates.words)
        with pytest.raises(InputError, match=r"100 bits.*128"):
            gallery.add(random_templates(3, 128).words)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda g: g.add(random_templates(2), ["a"]), "1 labels for 2"),
        (lambda g: g.add(random_templates(2), ["a", None]), "A label is"),
        (lambda g: g.add(random_templates(2), ["a", 1.5]), "A label is"),
        (lambda g: g.add(random_templates(1), "x" * 1001), "A label is"),
        (lambda g: g.add(random_templates(2, 255)), "256 bits.*255"),
        (lambda g: g.add("photos"), "has no system"),
        (lambda g: g.remove(label="carol"), "No one .* 'carol'"),
        (lambda g: g.labels([1, 0]), "id 0: it was removed"),
        (lambda g: g.remove(ids=[1, 3]), "id 3"),
        (lambda g: g.remove(ids=[-1]), "id -1"),
        (lambda g: g.remove(ids=[True, False]), "whole numbers"),
        (lambda g: g.remove(), "either"),
        (lambda g: g.remove(label="bob", ids=[1]), "either"),
    ],
)
def test_bad_input_changes_nothing(gallery, path, change, message):
    gallery.add(random_templates(3), ["alice", "bob", "bob"])
    gallery.remove(label="alice")
    before = all_bytes(path)
    with pytest.raises(InputError, match=message):
        change(gallery)
    assert all_bytes(path) == before


def test_the_first_fingerprint_shuts_out_other_systems(gallery):
    words = random_templates(1).words
    gallery.add(Templates.from_packed(words, fingerprint="one"))
    for use in (gallery.add, gallery.nearest):
        with pytest.raises(InputError, match="different systems"):
            use(Templates.from_packed(words, fingerprint="two"))


def test_removing_a_removed_id_again_is_harmless(tmp_path):
    with Gallery.create(tmp_path / "again", n_bits=8) as gallery:
        ids = gallery.add(np.arange(3, dtype=np.uint8)[:, None], ["alice", "bob", "carol"])
        gallery.remove(label="alice")
        assert gallery.remove(ids=ids[:2]).tolist() == [1]
        assert gallery.remove(ids=ids[:2]).tolist() == []
        assert gallery.ids().tolist() == [2]
        gallery.check()


def test_paths_that_are_taken_or_hold_no_gallery_are_refused(gallery, path, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "file").write_text("notes")
    for taken in (path, tmp_path / "empty", tmp_path / "file"):
        with pytest.raises(InputError, match="exists already"):
            Gallery.create(taken, n_bits=8)
    for other in ("empty", "file", "absent"):
        with pytest.raises(InputError, match="no gallery at"):
            Gallery.open(tmp_path / other)


def test_a_gallery_outlives_a_change_of_folder_and_travels_by_its_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Gallery.create("new/équipe ?#%20", n_bits=256) as gallery:
        monkeypatch.chdir("new")
        gallery.add(random_templates(2))
        assert len(pickle.loads(pickle.dumps(gallery))) == 2
    with pytest.raises(InputError, match="closed"):
        len(gallery)


def test_removal_erases_codes_masks_and_labels_from_every_file(gallery, path):
    """Enough labels, of mixed lengths, for SQLite to split its pages many times."""
    rng = np.random.default_rng(0)
    labels = [f"<{rng.bytes(rng.integers(6, 60)).hex()}>" for _ in range(1500)]
    templates = random_templates(len(labels), masked=True)
    reader, removed = Gallery.open(path), []
    for rows in np.array_split(np.arange(len(labels)), 10):
        gallery.add(templates[rows], [labels[row] for row in rows])
        reader.nearest(templates[0])
        removed += gallery.remove(ids=rng.choice(gallery.ids(), 100, replace=False)).tolist()
        removed += gallery.remove(label=gallery.labels(gallery.ids()[0])).tolist()
    everything = all_bytes(path)
    for row, label in enumerate(labels):
        secrets = label.encode(), templates.words[row].tobytes(), templates.mask[row].tobytes()
        assert [secret in everything for secret in secrets] == [row not in removed] * 3
    for name in ("tags.bin", "checks.bin"):
        assert not np.fromfile(path / name, "<u4", offset=64)[removed].any()


def test_an_erased_row_does_not_match_a_probe_of_zeros(gallery):
    gallery.add(random_templates(2), ["alice", "bob"])
    gallery.remove(label="alice")
    zeros = np.zeros(32, np.uint8)
    assert gallery.nearest(zeros)[1].tolist() == [[1]]
    assert gallery.within(zeros, 50)[2].tolist() == []


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_files_are_private_whatever_the_umask(path):
    before = os.umask(0)
    try:
        with Gallery.create(path, "A") as gallery:
            gallery.add(np.zeros((8, 8), np.uint8), "alice")
    finally:
        os.umask(before)
    assert stat.S_IMODE(path.stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.iterdir()} == {0o600}


@needs_fork
def test_a_read_only_gallery_is_searched_and_refuses_changes():
    def use(folder):
        if os.getuid() == 0:  # Modes do not bind root.
            os.setuid(65534)
        with Gallery.open(folder) as gallery:
            assert gallery.identify(templates[1], threshold=0).label == "bob"
            for change in (lambda: gallery.add(templates), lambda: gallery.remove(label="bob")):
                with pytest.raises(InputError, match="read-only"):
                    change()

    templates = random_templates(2)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "gallery"
        with Gallery.create(folder, n_bits=256) as gallery:
            gallery.add(templates, ["alice", "bob"])
            gallery.nearest(templates[0])
        with (folder / "codes.bin").open("ab") as codes:
            codes.write(b"left by a crash")
        for place in (folder.parent, folder, *folder.iterdir()):
            place.chmod(0o555)
        assert exit_code(forked(use, folder)) == 0


def test_a_gallery_of_codes_loads_no_image_library(path):
    script = (
        "import sys, bitface; bitface.Gallery.create(sys.argv[1], n_bits=8);"
        "assert not {'cv2', 'PIL', 'distributed'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, path], check=True, cwd=Path(__file__).parents[2])
