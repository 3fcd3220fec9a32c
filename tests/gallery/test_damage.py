import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from bitface import Gallery, InputError, SystemA, Templates
from bitface.gallery import DamagedGalleryError
from bitface.gallery.storage import audit
from bitface.gallery.storage.labels import label_hash
from bitface.gallery.storage.state import FORMAT_VERSION, State
from tests.gallery.crashing import assert_erased
from tests.gallery.support import random_templates

COLUMNS = ["codes.bin", "masks.bin", "tags.bin", "checks.bin", "removed.bin"]
FILES = [*COLUMNS, "gallery.sqlite", "system.npz"]


def make(path):
    codes = random_templates(20, masked=True)
    templates = Templates(codes.words, 256, codes.mask, SystemA().fingerprint)
    with Gallery.create(path, "A") as gallery:
        gallery.add(templates, [f"person {number}" for number in range(20)])
        gallery.remove(ids=[7])
    return templates


def flip(file, at, bit=0x04):
    content = bytearray(file.read_bytes())
    content[at] ^= bit
    file.write_bytes(content)


HARMS = {
    "missing": lambda file: file.unlink(),
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-5]),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "first byte": lambda file: flip(file, 0),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("name", FILES)
def test_damage_to_any_file_is_named_on_opening(path, name, harm):
    make(path)
    HARMS[harm](path / name)
    with pytest.raises(DamagedGalleryError, match=name):
        Gallery.open(path)


@pytest.mark.parametrize("name", ["removed.bin", "system.npz"])
def test_one_changed_bit_in_what_all_rows_share_is_named_on_opening(path, name):
    make(path)
    flip(path / name, -1)
    with pytest.raises(DamagedGalleryError, match=name):
        Gallery.open(path)


@pytest.mark.parametrize("name", [*COLUMNS[:-1], "gallery.sqlite"])
def test_one_damaged_row_shuts_no_one_else_out(path, tmp_path, name):
    templates, file = make(path), path / name
    flip(file, file.read_bytes().index(b"person 19") if name == "gallery.sqlite" else -1)
    with pytest.warns(UserWarning, match=f"{name}.* id 19"):
        gallery = Gallery.open(path)
    with pytest.warns(UserWarning, match="id 19"):
        answer = gallery.identify(templates[4], k=20, threshold=0.1)
    assert answer.label == "person 4"
    assert sorted(one.id for one in answer.candidates) == [n for n in range(19) if n != 7]
    assert gallery.verify(templates[4], "person 4", threshold=0.1)
    with pytest.raises(DamagedGalleryError, match="id 19"):
        gallery.identify(templates[19], threshold=0.1)
    with pytest.raises(DamagedGalleryError, match="id 19"):
        gallery.verify(templates[19], "person 19", threshold=0.1)
    with pytest.raises(DamagedGalleryError) as found:
        gallery.check()
    whole = np.setdiff1d(gallery.ids(), found.value.ids)
    with Gallery.create(tmp_path / "copy", "A") as copy:
        assert len(copy.add(gallery.templates(whole), gallery.labels(whole))) == 18
    assert gallery.remove(ids=found.value.ids).tolist() == [19]
    gallery.check()


def test_check_lists_every_damaged_row(path, monkeypatch):
    make(path)
    monkeypatch.setattr(audit, "_ROWS_PER_PIECE", 4)
    for row in (0, 7, 9):  # 7 was removed.
        flip(path / "codes.bin", 64 + 32 * row)
    flip(path / "gallery.sqlite", (path / "gallery.sqlite").read_bytes().index(b"person 12"))
    with Gallery.open(path) as gallery, pytest.raises(DamagedGalleryError) as found:
        gallery.check()
    assert found.value.ids == [0, 9, 12]


@pytest.mark.parametrize("tag", [0, 1, label_hash("bob")])
@pytest.mark.parametrize("rows", [[1], [0, 1, 2]])
def test_a_damaged_tag_does_not_defeat_erasure(gallery, path, rows, tag):
    templates = random_templates(5)
    gallery.add(templates[:4], ["alice", "alice", "alice", "bob"])
    gallery.add(templates[4])
    assert len(gallery.ids("alice")) == 3  # Tags that passed once may be damaged later.
    np.memmap(path / "tags.bin", "<u4", "r+", 64)[[*rows, 4]] = tag
    assert gallery.labels(rows) == ["alice"] * len(rows)
    assert gallery.ids("alice").tolist() == gallery.remove(label="alice").tolist() == [0, 1, 2]
    assert_erased(path, [("alice", templates[row]) for row in range(3)])
    assert gallery.ids().tolist() == [3, 4]


def test_erasure_names_a_row_whose_owner_it_cannot_tell(gallery, path):
    gallery.add(random_templates(2), ["alice", "alice"])
    flip(path / "gallery.sqlite", (path / "gallery.sqlite").read_bytes().rindex(b"alice"))
    flip(path / "tags.bin", 64)
    with pytest.raises(DamagedGalleryError, match="label of id 0"):
        gallery.remove(label="alice")


@pytest.mark.parametrize("name", COLUMNS)
def test_a_file_of_another_gallery_is_named(path, tmp_path, name):
    make(path)
    make(tmp_path / "other")
    shutil.copy(tmp_path / "other" / name, path / name)
    with pytest.raises(DamagedGalleryError, match=f"{name} .*another gallery"):
        Gallery.open(path)


@pytest.mark.parametrize(("text", "bit"), [(b'"n_rows": 20', 0x01), (b"CREATE", 0x80)])
def test_a_changed_count_or_schema_is_found(path, text, bit):
    make(path)
    file = path / "gallery.sqlite"
    flip(file, file.read_bytes().index(text) + len(text) - 1, bit)
    with pytest.raises(DamagedGalleryError, match=r"gallery\.sqlite"):
        Gallery.open(path)


def test_no_answer_rests_on_a_damaged_row_that_opening_did_not_read(path, monkeypatch):
    templates = make(path)
    flip(path / "codes.bin", 64 + 32 * 3)
    monkeypatch.setattr(audit, "_ROWS_PER_PIECE", 4)
    with Gallery.open(path) as gallery:
        assert gallery.nearest(templates[4], k=1)[1].tolist() == [[4]]
        for use in (
            gallery.check,
            lambda: gallery.nearest(templates[3], k=1),
            lambda: gallery.within(templates[3], fraction=0.1),
            lambda: gallery.verify(templates[3], "person 3", threshold=0.1),
            lambda: gallery.templates([3]),
        ):
            with pytest.raises(DamagedGalleryError, match="id 3"):
                use()
        gallery.remove(ids=[3])
        gallery.check()


def test_rows_that_changed_places_are_found(gallery, path):
    gallery.add(random_templates(2))
    for name in ("codes.bin", "checks.bin"):
        rows = np.memmap(path / name, np.uint8, "r+", 64).reshape(2, -1)
        rows[:] = rows[::-1].copy()
    with pytest.raises(DamagedGalleryError, match="id 0"):
        gallery.check()


def test_a_later_format_asks_for_an_upgrade(gallery, path):
    with closing(sqlite3.connect(path / "gallery.sqlite")) as connection, connection:
        State("0").write(connection, format=FORMAT_VERSION + 1, unheard_of=1)
    with pytest.raises(InputError, match=rf"format {FORMAT_VERSION + 1}.*Upgrade"):
        Gallery.open(path)
