"""Ordinary mistakes in enrolment must never give someone the wrong name."""

import errno
import os
import shutil
import stat
import sys

import cv2
import numpy as np
import pytest

import bitface
from bitface import Faces, Gallery, InputError, load_faces, sample_faces
from bitface.decisions.calibration import Calibration
from bitface.faces.detection import align, finding
from bitface.gallery.enrolment.agreement import _disagree
from tests.faces.makers import encoded, write_folder
from tests.gallery.test_commands import first_photo, run  # noqa: F401

SAMPLE = sample_faces()


def face(person, take=0):
    return SAMPLE.images[6 * person + take]


@pytest.fixture
def put(tmp_path):
    def write(files):
        return write_folder(tmp_path / "p", {name: encoded(one) for name, one in files.items()})

    return write


@pytest.fixture
def deep(path, models_folder):
    with Gallery.create(path, "deep", detect="yunet") as made:
        yield made


@pytest.fixture
def plain(path):
    with Gallery.create(path, "A") as made:
        yield made


@pytest.mark.parametrize(
    ("people", "refused"),
    [
        ([0, 0, 1], [2]),
        ([0, 1], [0, 1]),
        ([0, 0, 1, 1], [0, 1, 2, 3]),
        ([2, 2, 0, 0, 0], [0, 1]),  # Person 1 lies at the limit that 5% of strangers pass.
        ([0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5]),
    ],
)
def test_only_a_majority_that_agrees_takes_a_name(deep, people, refused):
    images = [face(person, take) for take, person in enumerate(people)]
    with pytest.raises(InputError, match="another person than image"):
        deep.add(images, "ann")
    assert list(deep.enrol(images, "ann").refused) == refused
    assert len(deep) == len(people) - len(refused)


def test_enrolled_faces_outrank_new_ones_unless_the_user_insists(deep, put):
    folder = put({"ann/id.png": face(0), "bob/id.png": face(2)})
    deep.add(folder)
    put({"ann/id.png": face(1), "ann/more.png": face(1, 1)})
    done = deep.enrol(folder)
    assert list(done.refused) == [0, 1] and "ann/more.png" in done.refused[1]
    assert "id 0 from" in done.refused[1] and not deep.verify(face(1, 2), "ann")
    assert len(deep.enrol(folder, insist=True).added) == 2
    assert deep.enrol(folder).refused == {}


def test_a_file_is_known_though_another_search_framed_its_face_otherwise(deep, put, monkeypatch):
    file = put({"a.png": face(0)}) / "a.png"
    with monkeypatch.context() as earlier:
        earlier.setattr(finding, "align", lambda *found: np.roll(align(*found), 4, axis=1))
        ids = deep.add(file, "ann")
    assert deep.identify(file).candidates[0].distance > 0.09 * 1024
    assert "two names" in deep.enrol(file, "bob").refused[0]
    assert deep.add(bitface.group_faces(file), {0: "ann"}).tolist() == ids.tolist()


def test_a_photograph_that_is_much_like_an_enrolled_one_is_enrolled_too(deep, put):
    folder = put({"a.png": face(0), "b.png": cv2.GaussianBlur(face(0), (0, 0), 0.5)})
    deep.add(folder / "a.png", "ann")
    assert 0.01 < deep.identify(folder / "b.png").candidates[0].distance / 1024 < 0.09
    deep.add(folder / "b.png", "ann")
    assert deep.sources(deep.ids()) == [str(folder / "a.png"), str(folder / "b.png")]


def test_the_command_insists_too(run, path, put, models_folder):  # noqa: F811
    folder = put({"EMP_0101.png": face(0), "EMP_0102.png": face(1)})
    status, text = run("enrol", path, folder)
    assert status == 2 and "EMP_0102.png" in text and "--insist" in text and not path.exists()
    assert "2 faces of 1 person" in run("enrol", path, folder, "--insist")[1]


def test_a_face_that_resembles_only_the_end_of_a_chain_disagrees():
    distances = np.array([[0.3, 0.48, 0.5], [0.3, 0.43, 0.5], [0.44, 0.44, 0.44]])
    assert _disagree(distances, Calibration(0.49, 0.028, 0, 99)).tolist() == [True, False, True]


def test_templates_and_systems_that_cannot_tell_are_not_checked(deep, tmp_path):
    ids = deep.add([face(0), face(1)], ["ann", "bob"])
    assert len(deep.add(deep.templates(ids), "cy")) == 2
    with Gallery.create(tmp_path / "other", "B") as weak:
        weak.calibrate(SAMPLE)
        assert len(weak.add([face(0), face(1)], "ann")) == 2


@pytest.mark.parametrize("name", ["{}/{}.png", "{}_{}.png"])
@pytest.mark.parametrize("change", ["none", "deleted", "moved", "loaded"])
def test_a_new_file_follows_a_rename(plain, put, name, change):
    folder = put({name.format("eve", 1): face(0), name.format("bob", 1): face(1)})
    plain.add(folder)
    plain.rename("eve", "eva")
    put({name.format("eve", 2): face(0, 1), name.format("cy", 1): face(2)})
    if change == "deleted":
        (folder / name.format("eve", 1)).unlink()
    if change == "moved":
        folder = folder.rename(folder.with_name("moved"))
    plain.add(load_faces(folder) if change == "loaded" else folder)
    assert plain.people() == {"bob": 1, "eva": 2, "cy": 1}


def test_a_newcomer_may_have_the_folder_that_a_renamed_person_left(plain, put):
    folder = put({"eve/a.png": face(0), "bob/a.png": face(1)})
    plain.add(folder)
    plain.rename("eve", "eva")
    (folder / "eve").rename(folder / "eva")
    plain.add(put({"eve/b.png": face(2)}))
    assert plain.people() == {"bob": 1, "eva": 1, "eve": 1}


@pytest.mark.parametrize("opened", [str, load_faces])
def test_sources_never_name_a_file_that_holds_another_photograph(plain, put, opened):
    folder = put({f"{n}.png": face(0, n) for n in (1, 2, 3)})
    ids = plain.add(opened(folder), "ann")
    (folder / "3.png").rename(folder / "4.png")
    (folder / "2.png").rename(folder / "3.png")
    assert plain.sources(ids) == [str(folder / "1.png"), str(folder / "2.png"), None]
    plain.add(opened(folder), "ann")
    assert plain.sources(ids) == [str(folder / f"{n}.png") for n in (1, 3, 4)]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems respell or refuse such names.")
@pytest.mark.parametrize("name", ["Jose\u0301", "Ren\udce9"])
def test_a_source_is_spelled_as_it_is_on_the_disk(plain, put, name):
    file = put({f"{name}/a.png": face(0), "bob/a.png": face(1)}) / name / "a.png"
    plain.add(file.parents[1])
    ids = plain.ids(photo=file)
    assert plain.sources(ids) == [str(file)]
    plain.rename(plain.labels(ids[0]), "eva")
    plain.add(put({f"{name}/a.png": face(0, 1)}))
    assert plain.people() == {"bob": 1, "eva": 2}
    assert plain.sources(ids) == [None]


@pytest.mark.parametrize("labels", [{0: "ann", 1: "bob"}, {"ann", "bob"}, np.eye(2, dtype=int)])
def test_labels_in_no_single_order_are_refused(plain, labels):
    with pytest.raises(InputError, match="as a list or a column"):
        plain.add([face(0), face(1)], labels)


def test_a_gallery_of_hashes_refuses_integers_in_another_byte_order(path):
    numbers = np.array([[0x1234]], np.uint64)
    with Gallery.create(path, n_bits=64) as gallery:
        gallery.add(bitface.Templates.from_hashes(numbers))
        for call in gallery.add, gallery.nearest, gallery.identify:
            with pytest.raises(InputError, match="from_hashes"):
                call(numbers)


def test_sources_never_name_a_changed_member_of_an_archive(plain, put):
    folder = put({"ann/a.png": face(0), "bob/a.png": face(1)})
    ids = plain.add(archive := shutil.make_archive(folder, "zip", folder))
    shutil.make_archive(put({"ann/a.png": face(2)}), "zip", folder)
    assert plain.sources(ids) == [None, os.sep.join([archive, "bob", "a.png"])]  # noqa: PTH118


def test_a_calibration_leaves_out_the_people_in_the_training_images(path):
    small = [cv2.resize(image, (60, 70)) for image in SAMPLE.images[:36:3]]
    training = [encoded(image) for image in small]
    system = bitface.SystemB().fit(Faces(training, np.arange(12) // 2))
    with Gallery.create(path, system) as gallery:
        assert gallery.calibrate(SAMPLE).n_people == 12


def test_a_command_adds_to_a_gallery_that_was_made_meanwhile(run, path, monkeypatch):  # noqa: F811
    def overtaken(*arguments, **options):
        monkeypatch.undo()
        assert run("enrol", path, first_photo("s1"), "--name", "ann", "--system", "A")[0] == 0
        return Gallery.enrol(*arguments, **options)

    monkeypatch.setattr(Gallery, "enrol", overtaken)
    status, text = run("enrol", path, first_photo("s3"), "--name", "bob", "--system", "A")
    assert status == 0 and "holds 2 templates" in text and list(path.parent.iterdir()) == [path]


def test_a_folder_that_cannot_be_synced_takes_a_gallery(path, monkeypatch):
    def fsync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)
    Gallery.create(path, n_bits=8).close()
    assert path.is_dir()


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_saved_faces_are_private(run, tmp_path, models_folder):  # noqa: F811
    out = tmp_path / "out"
    for _ in range(2):
        page = bitface.group_faces(SAMPLE[:2]).save(out / "groups")
        modes = {page.stat().st_mode & 0o77}
        page.chmod(0o644)  # As an earlier release left it.
    page.unlink()
    bitface.evaluate(systems=["A"]).save(out / "report")
    assert run("detect", first_photo("s1"), "--draw", out / "drawn")[0] == 0
    assert modes | {one.stat().st_mode & 0o77 for one in [out, *out.rglob("*")]} == {0}


def test_enrol_goes_on_past_a_missing_file(plain, put):
    folder = put({"a.png": face(0)})
    done = plain.enrol([folder / "gone.png", folder / "a.png"], "ann")
    assert done.added.tolist() == [0] and "gone.png" in done.refused[0]
