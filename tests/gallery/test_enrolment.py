import hashlib
import io
import warnings

import cv2
import numpy as np
import pytest

from bitface import (
    DeepSystem,
    Faces,
    Gallery,
    SystemA,
    SystemB,
    YuNet,
    detect_faces,
    load_faces,
    sample_faces,
)
from bitface.errors import InputError, NoFaceError
from bitface.faces import as_faces
from bitface.faces.detection import align
from bitface.gallery.enrolment import NotEnrolledWarning
from tests.faces.makers import encoded, scene, write_folder
from tests.gallery.support import all_bytes

SAMPLE = sample_faces()
ANN, BO, CY, DI = (scene((200, 200), (SAMPLE.images[6 * n], 50, 40, 92)) for n in range(4))
BLURRED, PAIR = cv2.GaussianBlur(CY, (0, 0), 4.5), np.hstack([ANN, BO])


@pytest.fixture
def gallery(path, models_folder):
    with Gallery.create(path, DeepSystem(), detect="yunet") as made:
        yield made


@pytest.mark.parametrize(
    ("photograph", "reason"),
    [(BLURRED, "too blurred"), (PAIR, "several faces"), (ANN * 0, "No face was found")],
)
def test_an_unusable_photograph_is_refused_with_the_reason(gallery, photograph, reason):
    with pytest.raises(NoFaceError, match=reason):
        gallery.add([DI, photograph], ["di", "eve"])
    assert len(gallery) == 0


def test_a_poor_face_is_refused_however_it_comes_but_may_be_a_probe(gallery):
    crop = align(BLURRED, detect_faces(BLURRED)[0])
    for faces in (as_faces(BLURRED, "yunet"), Faces([crop], [0], framing="yunet")):
        with pytest.raises(NoFaceError, match="too blurred"):
            gallery.add(faces, "cy")
    gallery.add([ANN, CY], ["ann", "cy"])
    assert gallery.identify(BLURRED).candidates[0].label == "cy"


def test_a_small_bystander_does_not_count(gallery):
    picture = scene((300, 200), (SAMPLE.images[0], 100, 40, 92), (SAMPLE.images[6], 230, 40, 45))
    assert len(detect_faces(picture)) == 2
    gallery.add(picture, "ann")
    assert gallery.verify(ANN, "ann")


def test_all_faces_of_a_photograph_need_a_name_each(gallery):
    faces = load_faces(encoded(PAIR), detect="yunet", all_faces=True)
    with pytest.raises(NoFaceError, match="several faces"):
        gallery.add(faces, "ann")
    assert len(gallery.add(faces, ["one", "other"])) == 2
    assert len(gallery.add(faces[1], "other")) == 1


def test_one_photograph_takes_one_name(gallery):
    with pytest.raises(InputError, match=r"image 0 .* same picture as image 2"):
        gallery.add([ANN, BO, ANN], ["ann", "bo", "eve"])
    gallery.add([ANN, ANN], "ann")
    saved_again = cv2.imencode(".jpg", ANN, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
    smaller = cv2.imencode(".jpg", cv2.resize(ANN, (190, 190)), [cv2.IMWRITE_JPEG_QUALITY, 80])
    for copy in (ANN, saved_again, smaller[1].tobytes()):  # The last differs in 10% of the bits.
        with pytest.raises(InputError, match="enrolled as 'ann'"):
            gallery.add(copy, "eve")
    gallery.remove(label="ann")
    assert gallery.labels(gallery.add(ANN, "eve")) == ["eve"]


def test_so_it_does_with_no_detector_but_templates_may_be_equal(path):
    with Gallery.create(path, SystemB()) as gallery:
        ids = gallery.add(SAMPLE.images[0], "ann")
        with pytest.raises(InputError, match="two names"):
            gallery.add(SAMPLE.images[0], "eve")
        assert len(gallery.add(gallery.templates(ids), "eve")) == 1


def test_a_loaded_folder_loses_only_the_photographs_at_fault(gallery, tmp_path):
    pictures = {"ann": ANN, "bo": BO, "both": PAIR, "cy": BLURRED, "di": DI, "eve": BO}
    files = {f"{name}/a.png": encoded(picture) for name, picture in pictures.items()}
    folder = write_folder(tmp_path / "photos", files | {"ann/cut.png": encoded(ANN)[:900]})
    with pytest.raises(InputError, match=r"cut\.png is damaged.*Gallery.enrol"):
        gallery.add([folder / "ann/a.png", folder / "ann/cut.png"], "ann")
    with pytest.warns(UserWarning, match=r"cut\.png"):
        faces = load_faces(folder, detect="yunet")
    assert faces.failures == list(faces.unreadable) == ["ann/cut.png"]
    with warnings.catch_warnings(action="error"), pytest.raises(NotEnrolledWarning):
        gallery.add(faces)
    assert len(gallery) == 0
    with pytest.warns(NotEnrolledWarning, match="4 faces of 6") as caught:
        ids = gallery.add(faces)
    assert list(caught[0].message.refused) == [1, 2, 3, 5]
    assert gallery.labels(ids) == ["ann", "di"]
    assert gallery.identify(DI).candidates[0].distance == 0


@pytest.mark.parametrize("form", [bytes, io.BytesIO])
def test_uploads(gallery, form):
    gallery.add([form(encoded(ANN)), form(encoded(BO))], ["ann", "bo"])
    assert gallery.identify(form(encoded(BO))).label == "bo"
    assert gallery.verify(form(encoded(ANN)), "ann")
    with pytest.raises(InputError, match="Say whom"):
        gallery.add(form(encoded(CY)))
    with pytest.raises(InputError, match="damaged"):
        gallery.identify(form(encoded(CY)[:900]))


def test_a_frame_with_no_face_gets_no_answers(gallery):
    nobody = Faces([], range(0), framing="yunet")
    for _ in range(2):
        assert gallery.identify_all(nobody) == gallery.identify_all([]) == []
        assert len(gallery.add(nobody)) == 0
        gallery.add(ANN, "ann")


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_photograph_is_recognised(gallery, turns):
    gallery.add([np.rot90(ANN, turns), BO], ["ann", "bo"])
    assert [one.label for one in gallery.identify_all([ANN, np.rot90(BO, turns)])] == ["ann", "bo"]


def test_no_faces_leave_the_width_of_a_gallery_open(path):
    with Gallery.create(path, SystemA()) as gallery:
        for _ in range(2):
            assert len(gallery.add(SAMPLE[:0])) == 0
            assert gallery.identify_all(SAMPLE[:0], threshold=9) == []
            gallery.add(SAMPLE[:1])


def test_refused_photographs_are_not_searched_again_until_a_removal(gallery, tmp_path, monkeypatch):
    pictures = {"ann": ANN, "both": PAIR, "cy": BLURRED, "di": DI, "wall": ANN * 0}
    files = {f"{name}/a.png": encoded(picture) for name, picture in pictures.items()}
    folder = write_folder(tmp_path / "photos", files)
    first = gallery.enrol(folder)
    assert list(first.refused) == [1, 2, 4] and gallery.people() == {"ann": 1, "di": 1}
    monkeypatch.setattr("bitface.gallery.enrolment.photographs.as_faces", None)
    with pytest.warns(NotEnrolledWarning) as caught:
        assert gallery.add(folder).tolist() == [0, 1]
    assert caught[0].message.refused == first.refused
    with pytest.raises(NoFaceError, match=r"No face was found in a\.png"):
        gallery.add(folder / "wall/a.png", "wall")
    digest = hashlib.sha256(files["cy/a.png"]).digest()[:16]
    assert digest in all_bytes(gallery.path) and b"wall" not in all_bytes(gallery.path)
    gallery.remove(label="di")
    assert digest not in all_bytes(gallery.path)


def test_copies_of_a_file_that_come_together_are_enrolled_once(path, tmp_path):
    files = {"ann/a.png": encoded(ANN), "ann/b.png": encoded(ANN), "bo/a.png": encoded(BO)}
    folder = write_folder(tmp_path / "photos", files)
    with Gallery.create(path, "A") as gallery:
        for added in ([0, 1], []):
            done = gallery.enrol(folder)
            assert (done.ids.tolist(), done.added.tolist()) == ([0, 0, 1], added)
            assert gallery.sources([0]) == [str(folder / "ann" / "a.png")]


@pytest.mark.parametrize("collection", [iter, set])
def test_any_collection_of_paths_is_taken_as_a_list_is(path, tmp_path, collection):
    files = {"1.png": encoded(ANN), "trip/day/2.png": encoded(BO), "cut.png": encoded(CY)[:900]}
    paths = [write_folder(tmp_path / "photos", files) / name for name in files]
    with Gallery.create(path, "A") as gallery:
        done = gallery.enrol(collection(paths), "ann")
        assert (len(done.added), len(done.refused)) == (2, 1)
        answers = gallery.identify_all(collection(paths[:2]), threshold=0)
        assert [answer.label for answer in answers] == ["ann", "ann"]


def test_loaded_faces_stay_with_a_renamed_person(path, tmp_path):
    folder = write_folder(tmp_path / "p", {"ann/a.png": encoded(ANN), "bo/a.png": encoded(BO)})
    with Gallery.create(path, "A") as gallery:
        gallery.add(folder)
        gallery.rename("ann", "anna")
        again = gallery.enrol(load_faces(folder))
        assert (again.ids.tolist(), again.refused) == ([0, 1], {})
        assert list(gallery.enrol(load_faces(folder), ["cy", "bo"]).refused) == [0]


def test_whoever_joins_a_folder_under_another_spelling_is_erased_with_it(path, tmp_path):
    folder = write_folder(tmp_path / "p", {"Ann/a.png": encoded(ANN), "bo/a.png": encoded(BO)})
    with Gallery.create(path, "A") as gallery:
        gallery.add(folder)
        gallery.add(CY, "ann")
        gallery.rename("bo", "ann")
        assert gallery.people() == {"Ann": 3}
        assert gallery.verify(BO, "Ann", threshold=0)
        assert gallery.remove(label="Ann").tolist() == [0, 1, 2]


def test_identify_faces_takes_one_loaded_photograph(gallery):
    gallery.add([ANN, BO], ["ann", "bo"])
    assert {face.label for face in gallery.identify_faces(as_faces(PAIR))} == {"ann", "bo"}
    with pytest.raises(InputError, match=r"Faces.*one image"):
        gallery.identify_faces(as_faces([ANN, BO]))


def test_enrol_goes_on_past_uploads_and_arrays_with_no_usable_face(gallery):
    uploads = [io.BytesIO(one) for one in (encoded(ANN * 0), encoded(ANN))]
    for upload in uploads:
        upload.name = "image.png"
    done = gallery.enrol([*uploads, encoded(BO)[:900]], "ann")
    assert (done.added.tolist(), list(done.refused)) == ([0], [0, 2])
    assert "No face" in done.refused[0] and "damaged" in done.refused[2]
    done = gallery.enrol([BO * 0, BO], ["nobody", "bo"])
    assert (gallery.labels(done.ids), list(done.refused)) == (["bo"], [0])
    done = gallery.enrol(Faces([DI, DI * 0], ["di", "nobody"]))
    assert (gallery.labels(done.ids), list(done.refused)) == (["di"], [1])
    with pytest.raises(InputError, match="Say whom"):
        gallery.enrol([encoded(CY)])


def test_a_gallery_uses_its_detectors_settings_in_every_call(path, models_folder):
    blind = YuNet(threshold=np.float32(1))
    Gallery.create(path, "deep", detect=blind).close()
    with Gallery.open(path) as gallery:
        assert gallery.detect == blind
        gallery.add(as_faces(ANN, "yunet"), "ann")
        for call in (lambda: gallery.add(BO, "bo"), lambda: gallery.identify(ANN)):
            with pytest.raises(NoFaceError, match="No face"):
                call()
        assert gallery.identify_faces(ANN) == list(gallery.identify_video([ANN] * 9)) == []
    assert Gallery.create(path.with_name("usual"), "deep", detect=YuNet()).detect == "yunet"
