import re

import numpy as np
import pytest

from bitface._support.labels import label_key, natural_key, number_labels
from bitface.errors import InputError
from bitface.faces import load_faces
from bitface.faces.loading import open_faces
from bitface.faces.naming import read_labels, subject_in
from tests.faces.makers import flat, write_folder


def test_keys_ignore_case_unicode_form_and_leading_zeros():
    assert label_key("Subject007") == label_key("subject7")
    assert label_key("JOSE\u0301") == label_key("jos\u00e9") != label_key("jose")
    assert label_key(7) == label_key("07")
    assert len({label_key(label) for label in ["s0", "s", "s10", "s1", "s100", "s101", "s11"]}) == 7


def test_natural_order():
    names = ["2", "10", "a/2", "a/10", "a b/1", "S1", "s02", "s2/1", "s2x", "s10"]
    backwards = names[::-1]
    assert sorted(backwards, key=natural_key) == names


def test_labels_are_numbered_across_lists():
    first, second, distinct = number_labels(["b", "A", "b"], np.array(["a", "b"]))
    assert (first.tolist(), second.tolist(), distinct) == ([0, 1, 0], [2, 0], ["b", "A", "a"])
    first, second, distinct = number_labels(["s01", "A"], ["a", "S1"], loosely=True)
    assert (first.tolist(), second.tolist(), distinct) == ([0, 1], [1, 0], ["s01", "A"])


@pytest.mark.parametrize(
    ("name", "subject"),
    [
        ("subject7_img2.pgm", "subject7"),
        ("Subject07_IMG2.PGM", "Subject07"),
        ("subject7img2.pgm", "subject7"),
        ("subject07.happy", "subject07"),
        ("subject07.happy.gif", "subject07"),
        ("subject_07.png", "subject_07"),
        ("person-3-left.png", "person-3"),
        ("Ana_Silva_0003.jpg", "Ana_Silva"),
        ("asamma.18", "asamma"),
        ("asamma.18.jpg", "asamma"),
        ("9336923.1.jpg", "9336923"),
        ("yaleB01_P00A+000E+00.png", "yaleB01"),
        ("alice.jpg", "alice"),
        ("alice (2).jpg", "alice"),
        ("alice_img2.jpg", "alice"),
        ("ana.silva.jpg", "ana.silva"),
        ("John F. Kennedy", "John F. Kennedy"),
        ("李_0001.jpg", "李"),
        ("007.jpg", "007"),
        ("IMG_0042.JPG", "IMG_0042"),
        ("20240131_093000.jpg", "20240131_093000"),
        ("=1+1.png", "=1+1"),
        ("<b>x_1.png", "<b>x"),
    ],
)
def test_the_subject_in_a_file_name(name, subject):
    assert subject_in(name) == subject


@pytest.mark.parametrize(
    "layout",
    [
        {"alice/bob_1.jpg": "alice", "bob/1.jpg": "bob"},
        {"01/s1.bmp": "01", "01/s2.bmp": "01", "02/s1.bmp": "02"},
        {"n01/0001_01.jpg": "n01", "n01/0002_01.jpg": "n01", "n02/0001_01.jpg": "n02"},
        {"alice/beach.jpg": "alice", "alice/party.jpg": "alice"},
        {"alice/1.jpg": "alice", "Val/1.jpg": "Val"},
        {"alice/1.jpg": "alice", "bob.jpg": "bob"},
        {"alice/1.jpg": "alice", "alice/old/1.jpg": "alice", "bob/1.jpg": "bob"},
        {"alice/session1/1.jpg": "alice", "bob/session1/1.jpg": "bob"},
        {"train/alice/1.jpg": "alice", "test/alice/1.jpg": "alice"},
        {"att_faces/s1/1.pgm": "s1", "att_faces/s2/1.pgm": "s2"},
        {"staff/asamma/asamma.1.jpg": "asamma", "guests/lfso/lfso.1.jpg": "lfso"},
        {"gallery/alice.jpg": "alice", "probes/alice.jpg": "alice"},
        {"IMG_0041.JPG": "root", "PXL_20240131_093000.jpg": "root"},
        {"1.jpg": "1", "2.jpg": "2"},
        {"face1.jpg": "face1", "face2.jpg": "face2"},
        {"root/alice.jpg": "alice", "root/bob.jpg": "bob"},
        {"set/Ana_0001.jpg": "Ana", "set/Bo_0001.jpg": "Bo"},
        {"a/subject1_1.pgm": "subject1", "a/subject2_1.pgm": "subject2", "b/Subject01": "subject1"},
    ],
)
def test_layouts(layout):
    assert read_labels(list(layout), "root")[0] == list(layout.values())


def test_nested_folders_that_could_mean_either_ask_for_a_pattern():
    names = ["alice/2019/1.jpg", "bob/2019/1.jpg"]
    with pytest.raises(InputError, match="label=") as refusal:
        read_labels(names, "photos")
    outer, inner = re.findall("label='(.*?)'", str(refusal.value))
    assert read_labels(names, "photos", outer)[0] == ["alice", "bob"]
    assert read_labels(names, "photos", inner)[0] == ["2019", "2019"]


def test_a_pattern_or_a_function(tmp_path):
    write_folder(tmp_path, {"x/cam1-ann.pgm": flat(1), "x/cam2-bo.pgm": flat(2)})
    assert load_faces(tmp_path, label=r"^cam\d-(\w+)").labels == ["ann", "bo"]
    assert load_faces(tmp_path, label=re.compile(r"\d")).labels == ["1", "2"]
    assert load_faces(tmp_path, label=len).labels == [14, 13]
    with pytest.raises(InputError, match=r"cam2-bo\.pgm"):
        load_faces(tmp_path, label="ann")
    with pytest.raises(InputError, match="regular expression"):
        load_faces(tmp_path, label="(")


def test_a_list_of_files_keeps_its_order_and_its_folders(tmp_path):
    write_folder(tmp_path, {"bob/1.pgm": flat(1), "alice/1.pgm": flat(2)})
    assert load_faces([tmp_path / "bob/1.pgm", tmp_path / "alice/1.pgm"]).labels == ["bob", "alice"]


@pytest.mark.parametrize(
    ("folder", "images", "subjects", "first"),
    [
        ("course", 300, 100, "subject1"),
        ("course/GallerySet.rar", 100, 100, "subject1"),
        ("course/ProbeSet.zip", 100, 100, "subject1"),
        ("orl", 400, 40, "s1"),
        ("yale", 165, 15, "subject01"),
        ("yale_cropped", 165, 15, "01"),
        ("yale_b", 1198, 19, "yaleB01"),
        ("faces94", 292, 18, "0"),
        ("lfw", 3811, 2086, "Aaron_Patterson"),
        ("lfw_photos", 305, 188, "Abdel_Madi_Shabneh"),
        ("mfr2", 269, 53, "AdrianDunbar"),
    ],
)
def test_the_research_sets(data_folder, folder, images, subjects, first):
    faces = open_faces(data_folder / folder)
    assert (len(faces), len(set(faces.labels)), faces.labels[0]) == (images, subjects, first)
