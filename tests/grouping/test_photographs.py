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


def table_in(folder, name="groups.csv"):
    with (folder / name).open(encoding="utf-8-sig", newline="") as file:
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


def name_in(folder, **names):
    """Fill in names.csv, as a spreadsheet would, by each group's first photograph."""
    rows = table_in(folder, "names.csv")
    for row in rows:
        row |= {"name": names.get(row["photograph"].partition(".")[0], row["name"]), "note": "mine"}
    with (folder / "names.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


def named_photographs(groups):
    return {name: [face.name for face in groups.people()[n]] for n, name in groups.names.items()}


@pytest.fixture
def library(tmp_path, models_folder):
    """Bob is seen only beside someone else."""
    files = {
        "a.jpg": photograph(IMAGES[0, 0]),
        "b.jpg": photograph(IMAGES[1, 0], IMAGES[0, 2]),
        "c.jpg": photograph(IMAGES[1, 2], IMAGES[0, 3], blurred(IMAGES[2, 0])),
        "wall.jpg": photograph(),
    }
    return write_folder(tmp_path / "library", files)


def test_a_groups_own_faces_are_enrolled_once_and_name_later_photographs(library, tmp_path):
    groups = bitface.group_faces(library)
    with bitface.Gallery.create(tmp_path / "gallery", "deep", detect="yunet") as gallery:
        for wrong in (None, {-1: "poor"}, {0: "ann", 9: "nobody"}, "ann"):
            with pytest.raises(bitface.InputError, match="group"):
                gallery.add(groups, wrong)
        ids = gallery.add(groups, {1: "bob"})
        assert gallery.sources(ids) == [str(library / "b.jpg"), str(library / "c.jpg")]
        assert [gallery.identify(IMAGES[n, 3]).label for n in (0, 1)] == [None, "bob"]
        assert len(gallery.enrol(groups, {0: "ann", 1: "bob"}).added) == 3
        assert len(gallery.enrol(groups, {1: "cy"}).refused) == 2
        gallery.remove(label="ann")
        (library / "d.jpg").write_bytes(photograph(IMAGES[1, 3]))
    again = bitface.group_faces(library, gallery=tmp_path / "gallery")
    assert named_photographs(again) == {"bob": ["b.jpg", "c.jpg", "d.jpg"]}
    assert np.bincount(again.labels + 1).tolist() == [1, 3, 3]
    assert "Person 1: bob" in Page(again.save(tmp_path / "out")).text
    assert [row["name"] for row in table_in(tmp_path / "out")].count("bob") == 3
    assert [row["name"] for row in table_in(tmp_path / "out", "names.csv")] == ["", "bob"]


def test_a_groups_new_faces_do_not_bring_back_a_name_that_was_changed(library, tmp_path):
    with bitface.Gallery.create(tmp_path / "gallery", "deep", detect="yunet") as gallery:
        ids = gallery.add(bitface.group_faces(library), {0: "ann"})
        gallery.rename("ann", "anna")
        (library / "d.jpg").write_bytes(photograph(IMAGES[0, 1]))
        groups = bitface.group_faces(library)
        assert "enrolled as 'anna'" in gallery.enrol(groups, {0: "ann"}).refused[3]
        gallery.relabel(ids[0], "cy")  # One corrected face holds up no other.
        gallery.enrol(groups, {0: "anna"})
        assert gallery.people() == {"anna": 3, "cy": 1}


def test_a_second_run_encodes_only_what_is_new(library, tmp_path, monkeypatch):
    def counting(images, *arguments, crop=photographs.crop_faces):
        encoded_now.extend(images.names)
        return crop(images, *arguments)

    bitface.group_faces(library).save(out := tmp_path / "out")
    (library / "a.jpg").rename(library / "moved.jpg")
    (library / "b.jpg").write_bytes(photograph(IMAGES[2, 0]))
    fresh, encoded_now = bitface.group_faces(library), []
    monkeypatch.setattr(photographs, "crop_faces", counting)
    again = bitface.group_faces(library, reuse=out)
    assert encoded_now == ["b.jpg"]
    assert again.faces == fresh.faces and again.to_json() == fresh.to_json()
    assert np.array_equal(again.templates.words, fresh.templates.words)
    again.save(out)
    assert bitface.group_faces(library, reuse=out).to_json() == fresh.to_json()
    assert bitface.group_faces(library, reuse=out, threshold=0.01).labels.max() == 3
    bitface.group_faces(library, reuse=out, system=bitface.DeepSystem(bits=512), threshold=0.35)
    assert len(encoded_now) == 5


def test_names_stay_with_their_people_when_the_numbers_change(library, tmp_path):
    out, gallery = tmp_path / "out", tmp_path / "gallery"
    assert run("group", library, "--out", out) == 0
    assert run("enrol", gallery, out) == 2 and not gallery.exists()
    name_in(out, a="Silva, Zoë", b="=bob")
    saved_late = (out / "names.csv").read_bytes()
    write_folder(library, {f"new {n}.jpg": photograph(IMAGES[1, n]) for n in (1, 3)})
    assert run("group", library, "--out", out) == 0
    rows = [(row["person"], row["name"], row["note"]) for row in table_in(out, "names.csv")]
    assert rows == [("0", "'=bob", "mine"), ("1", "Silva, Zoë", "mine")]
    (out / "names.csv").write_bytes(saved_late)
    assert run("enrol", gallery, out) == 0
    with bitface.Gallery.open(gallery) as opened:
        assert opened.people() == {"Silva, Zoë": 3, "=bob": 4}
    assert run("remove", gallery, "=bob", "--photo", library / "b.jpg") == 0
    assert run("rename", gallery, "cy", "--photo", library / "c.jpg") == 2  # It shows two people.


def codes_of(*people):
    """Templates that differ by person, and a little by face."""
    bits = [np.random.default_rng(person).random(256) < 0.5 for person, _ in people]
    return np.array(bits) ^ np.eye(256, dtype=bool)[[face for _, face in people]]


def test_a_name_that_loses_its_group_is_kept_and_names_no_one_else(tmp_path):
    def save(*people, threshold=0.2):
        bitface.group_faces(codes_of(*people), threshold=threshold).save(tmp_path)
        return Groups.load(tmp_path).names

    save(*(both := [(0, 0), (0, 1), (1, 0), (1, 1)]))
    (tmp_path / "names.csv").write_text("Person,Name\n0,ann\n")
    assert save(*both[::-1]) == {1: "ann"}
    with pytest.warns(UserWarning, match="No group belongs to 'ann'"):
        assert save((2, 0)) == {}
    assert save((2, 0), (0, 1)) == {1: "ann"}  # Her photograph is back.
    with pytest.warns(UserWarning, match="No group belongs to 'ann'"):
        merged = bitface.group_faces(codes_of((2, 0), (0, 1)), threshold=0.2)
        merged.labels[:] = 0
        merged.save(tmp_path)
        assert Groups.load(tmp_path).names == {}
    assert [row["name"] for row in table_in(tmp_path, "names.csv")] == ["ann", ""]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"person,name\n0,Zo\xeb", "not UTF-8"),
        (b"person,name\n0,Silva, Ana", "line 2: it has more cells"),
        (b"person,name\n7,ann", "line 2: there is no person 7"),
        (b"person,name\n0,ann\n0,bob", "line 3: person 0 has two names"),
        (b"0,ann", "headings person and name"),
    ],
)
def test_a_names_file_that_cannot_be_read_is_not_written_over(tmp_path, content, problem):
    (groups := bitface.group_faces(codes_of((0, 0)), threshold=0.2)).save(tmp_path)
    (tmp_path / "names.csv").write_bytes(content)
    for use in (groups.save, Groups.load):
        with pytest.raises(bitface.InputError, match=problem):
            use(tmp_path)
    assert (tmp_path / "names.csv").read_bytes() == content
