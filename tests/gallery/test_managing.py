import hashlib
import shutil
import threading
import warnings
from pathlib import Path

import numpy as np
import pytest

from bitface import Gallery, InputError, SystemA, Templates, load_faces, sample_faces
from bitface.faces import sample_folder
from bitface.gallery import DamagedGalleryError, NotEnrolledWarning
from bitface.gallery.storage.labels import label_hash
from tests.faces.makers import write_folder
from tests.gallery.support import all_bytes, random_templates, with_flips
from tests.gallery.test_damage import flip

CODES = random_templates(60)


@pytest.fixture
def photos(tmp_path):
    for person, name in (("s1", "ann"), ("s3", "bob")):
        (folder := tmp_path / "photos" / name).mkdir(parents=True)
        for number, file in enumerate(sorted((sample_folder() / person).iterdir())[:2]):
            shutil.copy(file, folder / f"{name} {number}{file.suffix}")
    return tmp_path / "photos"


@pytest.fixture
def faces(path):
    with Gallery.create(path, SystemA()) as gallery:
        yield gallery


@pytest.fixture
def encoded(monkeypatch):
    """The names of the faces that are encoded."""
    names, encode = [], SystemA.encode
    monkeypatch.setattr(SystemA, "encode", lambda s, f: names.extend(f.names) or encode(s, f))
    return names


def files_in(folder):
    return sorted(map(str, folder.glob("*/*")))


def test_people_are_counted_under_their_first_spelling(gallery):
    gallery.add(CODES[:5], ["Zoë", 7, "Zoe\u0308", "7", "gone"])
    gallery.add(CODES[5:7])
    gallery.remove(label="gone")
    assert gallery.people() == {"Zoë": 2, 7: 2}
    asked = ["Zoe\u0308", "7", "zoë", "gone", None, 1.5, ""]
    assert [label in gallery for label in asked] == [True, True] + [False] * 5
    assert gallery.sources([[0], [5]]) == [[None], [None]]


def test_a_rename_keeps_ids_merges_and_erases_the_old_label(gallery, path):
    gallery.add(CODES[:4], ["bobby tables", "ann", "bobby tables", "robert"])
    with Gallery.open(path) as other:
        assert other.identify(CODES[0], threshold=9).label == "bobby tables"
        assert gallery.rename("bobby tables", "a b c d e\u00a0f").tolist() == [0, 2]
        gallery.rename("a b c d e f", "robert")
        answer = other.identify(CODES[0], threshold=9)
        assert answer.label == "robert" and len(answer.candidates) == 2
    assert gallery.people() == {"robert": 3, "ann": 1}
    for secret in (b"bobby", b"a b c", label_hash("bobby tables").to_bytes(4, "little")):
        assert secret not in all_bytes(path)
    assert gallery.remove(label="robert").tolist() == [0, 2, 3]
    assert b"robert" not in all_bytes(path)
    gallery.check()


def test_no_copy_of_a_label_outlives_many_renames(gallery, path):
    rng, labels = np.random.default_rng(0), [f"<{n}.0>" + "x" * 200 for n in range(60)]
    gallery.add(Templates.concatenate([CODES] * 5), labels * 5)
    for step in range(1, 40):
        old = labels[person := rng.integers(12)]
        labels[person] = f"<{person}.{step}>" + "y" * rng.integers(990)
        gallery.rename(old, labels[person])
        assert old.partition(">")[0].encode() + b">" not in all_bytes(path)
    assert gallery.labels(gallery.ids()) == labels * 5


def test_a_rename_that_cannot_be_done_changes_nothing(gallery, path):
    gallery.add(CODES[:2], "ann")
    flip(path / "codes.bin", -1)
    before = all_bytes(path)
    for old, new, cause in (
        ("eve", "x", "No one"),
        ("ann", "", "A label"),
        ("ann", "x", "damaged"),
    ):
        with pytest.raises(InputError, match=cause):
            gallery.rename(old, new)
    assert all_bytes(path) == before


def test_answers_during_renames_are_those_of_one_state(gallery, path):
    gallery.add(CODES, [0] * 30 + list(range(100, 130)))
    gallery.calibrate(random_templates(99, seed=1), range(99))
    writer = threading.Thread(target=lambda: [gallery.rename(n, n + 1) for n in range(25)])
    writer.start()
    with Gallery.open(path) as reader, warnings.catch_warnings(action="error"):
        while writer.is_alive():
            assert len({who.label for who in reader.identify_all(CODES[:30])} - {None}) == 1
            assert reader.nearest(CODES, 1)[1].ravel().tolist() == list(range(60))
    assert gallery.people()[25] == 30


def test_duplicates_come_nearest_first(gallery):
    gallery.calibrate(random_templates(99, seed=1), range(99))
    assert gallery.duplicates() == []
    gallery.add(CODES, range(60))
    gallery.add(with_flips(CODES[:3], 0.01))
    gallery.add(with_flips(CODES[[5, 5, 8]], 0.2), ["five", "five", 8])
    gallery.add(with_flips(CODES[9], 0.05), "nine")
    assert gallery.duplicates() == [(9, "nine"), (5, "five")]
    assert gallery.duplicates(threshold=0.1) == [(9, "nine")]
    gallery.rename("nine", 9)
    assert gallery.duplicates() == [(5, "five")]


def test_only_new_files_are_encoded_even_after_a_move_or_a_rename(faces, photos, path, encoded):
    ids = faces.add(photos).tolist()
    assert faces.sources(ids) == files_in(photos)
    encoded.clear()
    before = all_bytes(path)
    assert faces.add(photos).tolist() == ids and all_bytes(path) == before
    faces.rename("bob", "robert")
    moved = photos.rename(photos.with_name("moved"))
    shutil.copy(max((sample_folder() / "s1").iterdir()), moved / "ann/new.pgm")
    done = faces.enrol(moved)
    assert (done.ids.tolist(), done.added.tolist()) == ([0, 1, 4, 2, 3], [4])
    assert encoded == ["ann/new.pgm"]
    assert faces.sources(done.ids) == files_in(moved)
    assert str(photos).encode() not in all_bytes(path)
    assert faces.people() == {"ann": 3, "robert": 2}


def test_a_known_file_takes_no_second_name(faces, photos):
    faces.add(photos)
    shutil.copy(files_in(photos)[0], photos / "bob/stray.pgm")
    [reason] = faces.enrol(photos).refused.values()
    assert "stray.pgm" in reason and "enrolled as 'ann'" in reason and len(faces) == 4


def test_loaded_faces_and_archives_are_known_again(faces, photos, encoded):
    archive = shutil.make_archive(photos, "zip", photos)
    for source in (load_faces(photos), load_faces(photos), archive, photos):
        encoded.clear()
        assert faces.add(source).tolist() == [0, 1, 2, 3]
    assert encoded == [] and faces.sources(faces.ids()) == files_in(photos)


def test_a_removal_erases_sources_and_lets_the_files_in_again(faces, photos, path):
    faces.add(photos)
    secrets = [
        b"bob",
        *(hashlib.sha256(f.read_bytes()).digest()[:16] for f in photos.glob("bob/*")),
    ]
    assert all(secret in all_bytes(path) for secret in secrets)
    faces.remove(label="bob")
    assert not any(secret in all_bytes(path) for secret in secrets)
    assert faces.add(photos).tolist() == [0, 1, 4, 5]


def test_a_damaged_source_is_named(faces, photos, path):
    faces.add(photos)
    flip(path / "gallery.sqlite", (path / "gallery.sqlite").read_bytes().index(b"bob 1"))
    with pytest.warns(UserWarning, match="source of id 3"), Gallery.open(path) as gallery:
        with pytest.raises(DamagedGalleryError):
            gallery.sources([3])
        gallery.remove(ids=[3])
        gallery.check()


def test_a_folder_loses_only_its_damaged_file(faces, photos):
    (photos / "ann/cut.pgm").write_bytes(next(photos.glob("ann/*")).read_bytes()[:99])
    with warnings.catch_warnings(action="error"), pytest.raises(NotEnrolledWarning):
        faces.add(photos)
    with pytest.raises(InputError, match=r"cut\.pgm"):
        faces.add(photos, list("abcde"))  # Ids could not be matched with these labels.
    assert len(faces) == 0
    for _ in range(2):
        with pytest.warns(NotEnrolledWarning, match=r"1 face of 5 .*cut\.pgm"):
            assert faces.add(photos).tolist() == [0, 1, 2, 3]


def test_relabel_moves_single_templates(gallery, path):
    gallery.add(templates := random_templates(3), "someone misfiled")
    gallery.add(random_templates(1, seed=1))
    with pytest.raises(InputError, match="id 9"):
        gallery.relabel([0, 9], "cy")
    assert gallery.relabel([3, 1, 1], "cy").tolist() == gallery.ids("cy").tolist() == [1, 3]
    assert gallery.identify(templates[1], threshold=0).label == "cy"
    gallery.relabel({0, 2}, 7)
    gallery.check()
    assert gallery.people() == {7: 2, "cy": 2} and b"misfiled" not in all_bytes(path)


def test_a_relabelled_file_keeps_its_label_and_does_not_rename_its_folder(path, tmp_path):
    faces = [Path(one).read_bytes() for one in sample_faces().paths[::6]]
    photos = write_folder(tmp_path / "photos", {"ann/1.pgm": faces[0], "cy/1.pgm": faces[1]})
    with Gallery.create(path, "A") as gallery:
        gallery.relabel(gallery.add(photos)[0], "cy")
        (photos / "ann/2.pgm").write_bytes(faces[2])
        done = gallery.enrol(photos)
        assert (gallery.labels(done.ids), done.refused) == (["cy", "ann", "cy"], {})
