import json

import numpy as np
import pytest
from PIL import Image, ImageFilter

from bitface import Gallery
from bitface.cli import main
from bitface.faces import sample_folder
from tests.faces.makers import encoded, write_folder

FACES = sample_folder()


@pytest.fixture
def run(capsys):
    def command(*arguments):
        with pytest.raises(SystemExit) as exit_info:
            main([str(argument) for argument in arguments])
        return exit_info.value.code, "".join(capsys.readouterr())

    return command


def first_photo(person):
    return min((FACES / person).iterdir())


def test_enrol_calibrate_identify_verify_and_remove(run, path):
    photo = first_photo("s1")
    status, text = run("enrol", path, FACES, "--system", "B")
    assert status == 0 and "108 faces of 18 people: s1, s3" in text
    status, text = run("verify", path, photo, "s1")
    assert status == 2 and "bitface calibrate" in text
    assert run("calibrate", path, FACES) == (0, "Calibrated on 18 people.\n")
    assert run("verify", path, photo, "s1")[0] == 0
    status, text = run("verify", path, photo, "s3", "--json")
    assert status == 1 and json.loads(text)["accepted"] is False
    assert run("verify", path, photo, "nobody")[0] == 2

    status, text = run("identify", path, photo, first_photo("s3"), "-k", 2, "--json")
    assert [(one["label"], len(one["candidates"])) for one in json.loads(text)] == [
        ("s1", 2),
        ("s3", 2),
    ]
    assert run("remove", path, "s1") == (0, "Erased 6 templates of s1.\n")
    status, text = run("identify", path, photo)
    assert status == 0 and "no match" in text
    assert "102 templates, and no damage" in run("check", path)[1]


def test_managing_in_text_and_json(run, path):
    def as_json(*arguments):
        status, text = run(*arguments, "--json")
        assert status == 0
        return json.loads(text)

    photo = first_photo("s1")
    added = [{"id": 0, "label": "s1", "source": str(photo)}]
    assert as_json("enrol", path, photo, "--name", "s1", "--system", "B")["added"] == added
    assert as_json("list", path, "s1") == added
    assert "Enrolled 107 faces" in run("enrol", path, FACES)[1]
    assert "Skipped 108 photographs" in run("enrol", path, FACES)[1]
    assert as_json("calibrate", path, FACES)["n_people"] == 18
    assert run("rename", path, "s3", "s1") == (
        0,
        "Renamed 6 templates of s3 to s1, who now has 12.\n",
    )
    assert as_json("rename", path, "s1", "ann")["templates"] == 12
    assert as_json("list", path)[0] == {"label": "ann", "templates": 12}
    assert run("list", path)[1].endswith("108 templates of 17 people.\n")
    with Gallery.open(path) as gallery:
        gallery.add(gallery.templates([0]), "anne")
    assert as_json("list", path, "--duplicates")[0] == ["ann", "anne"]
    assert as_json("list", path, "--duplicates", "--threshold", "0") == [["ann", "anne"]]
    assert as_json("remove", path, "anne") == {"label": "anne", "ids": [108]}
    assert as_json("check", path) == {"damaged": False, "templates": 108}
    assert run("rename", path, "nobody", "ann")[0] == 2


def test_a_label_stays_text_in_the_terminal(run, path):
    name, photo = "\x1b[2J[bold]eve", first_photo("s1")
    for command in (
        ("enrol", path, photo, "--system", "A", "--name", name),
        ("identify", path, photo, "--threshold", 0),
        ("verify", path, photo, name, "--threshold", 0),
        ("list", path),
        ("rename", path, name, name),
        ("remove", path, name),
    ):
        status, text = run(*command)
        assert status == 0 and "\\x1b[2J[bold]eve" in text and "\x1b" not in text


def test_enrol_cannot_change_what_a_gallery_was_made_with(run, path):
    for _ in range(2):
        assert run("enrol", path, FACES, "--system", "A")[0] == 0
    for change in (("--system", "B"), ("--detect", "haar"), ("--framing", "tight")):
        status, text = run("enrol", path, first_photo("s1"), *change)
        assert status == 2 and "keeps its system (A)" in text


@pytest.mark.parametrize(
    "arguments",
    [
        ("absent", "--system", "A"),
        (FACES / "s1", "--system", "A"),
        (FACES, "--system", "eigenface"),
    ],
)
def test_an_enrol_that_fails_makes_no_gallery(run, path, arguments):
    assert run("enrol", path, *arguments)[0] == 2
    assert not path.exists()


def test_the_default_is_deep_with_yunet_and_needs_no_threshold(run, path, tmp_path, models_folder):
    Image.fromarray(np.zeros((99, 99), np.uint8)).save(wall := tmp_path / "wall.png")
    one, another = sorted((FACES / "s1").iterdir())[:2]
    status, text = run("enrol", path, one, wall, "--name", "alice")
    assert status == 0 and "No face was found" in text and "wall.png" in text
    with Gallery.open(path) as gallery:
        assert (gallery.system.name, gallery.detect, len(gallery)) == ("deep", "yunet", 1)
    statuses = [
        run("verify", path, photo, "alice")[0] for photo in (another, first_photo("s3"), wall)
    ]
    assert statuses == [0, 1, 2]


def test_enrol_lists_what_it_refuses_and_goes_on(run, path, tmp_path, models_folder):
    ann, bo, cy, di = (Image.open(first_photo(one.name)) for one in sorted(FACES.iterdir())[-4:])
    pictures = {"ann": ann, "bo": bo, "copy": bo, "cy": cy.filter(ImageFilter.GaussianBlur(5))}
    files = {f"{name}.png": encoded(np.array(picture)) for name, picture in pictures.items()}
    folder = write_folder(tmp_path / "photos", files | {"di.png": encoded(np.array(di))[:900]})
    status, text = run("enrol", path, folder / "cy.png")
    assert status == 2 and "too blurred" in text and not path.exists()
    status, text = run("enrol", path, folder)
    assert status == 0 and "Enrolled 1 face of 1 person: ann" in text
    for words in ("cy.png is too blurred", "di.png is damaged", "same picture as bo.png"):
        assert words in text
    status, text = run("enrol", tmp_path / "offline", folder, "--system", "B")
    assert status == 0 and "di.png is damaged" in text and "2 people: ann, cy" in text


def test_one_photograph_is_renamed_or_removed_by_its_content_or_its_path(run, path, tmp_path):
    names = ["ann/1.pgm", "ann/2.pgm", "ann/3.pgm", "bob/1.pgm"]
    faces = [first_photo(person.name) for person in sorted(FACES.glob("s*"))]
    files = {name: face.read_bytes() for name, face in zip(names, faces, strict=False)}
    photos = write_folder(tmp_path / "photos", files)
    run("enrol", path, photos, "--system", "B")
    answer = run("rename", path, "cy", "--photo", faces[1])
    assert answer == (0, "Renamed 1 template of ann to cy.\n")
    status, text = run("rename", path, "ann", "di", "--photo", photos / "bob/1.pgm")
    assert status == 2 and "No face of ann was enrolled from" in text
    (photos / "ann/3.pgm").unlink()
    assert run("remove", path, "--photo", photos / "ann/3.pgm")[1] == "Erased 1 template of ann.\n"
    assert run("remove", path)[0] == run("rename", path, "ann")[0] == 2
    assert json.loads(run("compact", path, "--json")[1]) == {"dropped": 1, "templates": 3}
    with Gallery.open(path) as gallery:
        assert gallery.labels([0, 1, 3]) == ["ann", "cy", "bob"]
