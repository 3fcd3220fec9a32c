"""A tree of photographs into people, a table and a page."""

import csv
import html.parser
import json

import numpy as np
import pytest
from PIL import Image, ImageFilter

import bitface
from bitface.cli import main
from bitface.grouping import GroupedFace, Groups, photographs
from bitface.grouping import groups as groups_module
from tests.faces.makers import encoded, scene, write_folder, write_zip

IMAGES = np.reshape(bitface.sample_faces().images, (18, 6, 112, 92))


def photograph(*faces):
    placed = [(face, 34 + 140 * place, 24, 92) for place, face in enumerate(faces)]
    return encoded(scene((20 + 140 * max(len(faces), 1), 160), *placed), "JPEG", quality=90)


def blurred(face):
    return np.asarray(Image.fromarray(face).filter(ImageFilter.GaussianBlur(4)))


FILES = {
    "2023/01/IMG_0001.jpg": photograph(IMAGES[0, 0]),
    "2023/01/IMG_0002.jpg": photograph(),
    "2023/02/IMG_0001.jpg": photograph(IMAGES[1, 0], IMAGES[0, 2], IMAGES[2, 0]),
    "2024/01/IMG_0001.jpg": photograph(IMAGES[1, 2]),
    "2024/01/IMG_0002.jpg": photograph(IMAGES[0, 0])[:900],
    "2024/02/IMG_0001.jpg": photograph(IMAGES[0, 3]),
    "2024/02/IMG_0002.jpg": photograph(blurred(IMAGES[0, 3])),
    "2024/notes.txt": b"Not a photograph",
}
PEOPLE = [
    ["2023/01/IMG_0001.jpg", "2023/02/IMG_0001.jpg", "2024/02/IMG_0001.jpg"],
    ["2023/02/IMG_0001.jpg", "2024/01/IMG_0001.jpg"],
    ["2023/02/IMG_0001.jpg"],
]


def names(groups):
    return [[face.name for face in faces] for faces in groups.people().values()]


def run(*arguments):
    with pytest.raises(SystemExit) as exit:
        main([*map(str, arguments)])
    return exit.value.code


def table_in(folder):
    with (folder / "groups.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


def test_a_tree_becomes_people_and_stays_as_it_is(tmp_path, models_folder, capsys, monkeypatch):
    monkeypatch.setattr(photographs, "PHOTOGRAPHS_AT_ONCE", 3)
    tree, out = write_folder(tmp_path / "tree", FILES), tmp_path / "out"
    (tree / "2024/gone.jpg").symlink_to(tmp_path / "nowhere")

    def state():
        return {path: path.lstat().st_ctime_ns for path in tree.rglob("*")}

    before = state()
    assert run("group", tree, "--out", out) == 0
    assert state() == before
    printed = capsys.readouterr()
    assert "6 faces of 3 people, 1 seen only once; 1 more left ungrouped; 3 files" in printed.out
    assert "2024/01/IMG_0002.jpg" in printed.err
    rows = table_in(out)
    assert [[row["photograph"] for row in rows if row["person"] == n] for n in "012"] == PEOPLE
    assert 150 < int(rows[1]["left"]) < 200  # The middle one of three.
    problems = {row["photograph"]: row["problem"] for row in rows if not row["person"]}
    assert problems.pop("2024/02/IMG_0002.jpg") == "too blurred"
    assert problems.pop("2023/01/IMG_0002.jpg") == "no face was found"
    assert list(problems) == ["2024/01/IMG_0002.jpg", "2024/gone.jpg"]
    page = Page(out / "groups.html")
    assert len(page.all("img")) == 7
    assert page.all("a")[0]["href"] == (tree / PEOPLE[0][0]).as_uri()


def test_an_archive_as_json(tmp_path, models_folder, capsys):
    assert run("group", write_zip(tmp_path / "tree.zip", FILES), "--json") == 0
    answer = json.loads(capsys.readouterr().out)
    assert [face["photograph"] for face in answer["faces"] if face["person"] == 1] == PEOPLE[1]
    assert len(answer["failures"]) == 2


def test_lists_of_paths_and_uploads_and_found_faces(tmp_path, models_folder):
    tree = write_folder(tmp_path, {name: FILES[name] for name in {*PEOPLE[0], *PEOPLE[1]}})
    paths = sorted(tree.rglob("*.jpg"))
    assert names(bitface.group_faces(iter(paths))) == PEOPLE
    uploaded = bitface.group_faces([b"no image", *(path.read_bytes() for path in paths)])
    labels = uploaded.labels
    assert list(uploaded.failures) == ["image 0"]
    found = bitface.load_faces(tree, label=str, detect="yunet", all_faces=True)
    assert bitface.group_faces(found).labels.tolist() == labels.tolist()
    assert np.bincount(labels).tolist() == [3, 2, 1]


def test_faces_get_one_label_each_and_keep_their_own(models_folder):
    blank = np.zeros((112, 92), np.uint8)
    faces = bitface.Faces([IMAGES[1, 0], blank, IMAGES[0, 0], IMAGES[0, 2]], list("abcd"))
    groups = bitface.group_faces(faces)
    assert groups.labels.tolist() == [1, -1, 0, 0]
    assert groups.faces[1].flaw == "no face was found"
    assert faces.labels == list("abcd")
    assert bitface.group_faces(faces[1]).labels.tolist() == [-1]


def test_no_face_at_all_is_an_error_of_the_command_alone(tmp_path, models_folder, capsys):
    write_folder(tmp_path, {"wall.jpg": photograph()})
    assert len(bitface.group_faces(tmp_path)) == 0
    assert run("group", tmp_path) == 2
    assert "No face was found" in capsys.readouterr().err


def test_a_bad_output_folder_is_refused_before_the_work(tmp_path, capsys):
    write_folder(tmp_path, {"file": b""})
    assert run("group", tmp_path / "missing", "--out", tmp_path / "file") == 2
    assert "--out must be a folder" in capsys.readouterr().err


def test_names_stay_text(tmp_path):
    odd = ['<b>x" title="y.jpg', "=1+1.jpg", "Zoë, 李.jpg"]
    faces = [GroupedFace(name, thumbnail=b"jpeg") for name in odd]
    page = Page(Groups(np.array([0, 0, 1]), faces, {"<i>z": "@<u>"}).save(tmp_path))
    assert all(name in page.text for name in [*odd, "<i>z", "@<u>"])
    assert not page.all("b") + page.all("i") + page.all("u")
    assert [image["alt"] for image in page.all("img")] == [f"A face in {name}" for name in odd]
    rows = table_in(tmp_path)
    assert [row["photograph"] for row in rows] == [odd[0], "'=1+1.jpg", odd[2], "<i>z"]
    assert rows[-1]["problem"] == "'@<u>"


def test_the_page_is_bounded_and_the_table_is_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(groups_module, "PAGE_FACES", 20)
    faces = [GroupedFace(f"{row}.jpg", thumbnail=b"jpeg") for row in range(103)]
    page = Page(Groups(np.repeat([0, 1], [100, 3]), faces).save(tmp_path))
    assert 15 <= len(page.all("img")) <= 20
    assert "of 100 faces" in page.text
    assert "102.jpg" in page.text
    assert len(table_in(tmp_path)) == 103
