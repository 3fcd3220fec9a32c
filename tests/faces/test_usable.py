"""What is no human face, and faces that each have their own way up."""

import cv2
import numpy as np
import pytest

import bitface
from bitface.faces import as_faces
from bitface.faces.detection import Detection, YuNet, align, detect_faces, yunet_search
from bitface.faces.detection.alignment import FRAME_LANDMARKS
from bitface.faces.detection.orientation import is_upright
from bitface.faces.detection.quality import graded, with_length, with_likeness
from tests.faces.makers import scene

pytestmark = pytest.mark.usefixtures("models_folder")


@pytest.fixture
def gallery(tmp_path):
    with bitface.Gallery.create(tmp_path / "gallery", "deep", detect="yunet") as made:
        yield made


@pytest.fixture
def animals(data_folder):
    return sorted((data_folder / "wild/animals").iterdir())


def beside_an_upright_face(sample, image, turns):
    lying = np.rot90(scene((240, 240), (image, 50, 35, 140)), turns)
    return np.hstack([scene((240, 240), (sample.images[0], 50, 35, 140)), lying])


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_face_beside_an_upright_one_is_named(sample, gallery, turns):
    gallery.add([sample.images[row] for row in (1, 7, 13)], ["ann", "bo", "cy"])
    faces = gallery.identify_faces(beside_an_upright_face(sample, sample.images[6], turns))
    assert [(face.label, face.flaw) for face in sorted(faces, key=lambda face: face.box)] == [
        ("ann", None),
        ("bo", None),
    ]


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_refine_alone_sets_a_face_upright(sample, turns):
    """As for a video, whose frames are searched as they lie."""
    image = np.rot90(scene((240, 240), (sample.images[0], 50, 35, 140)), turns).copy()
    [truth] = detect_faces(image)
    as_if_upright = FRAME_LANDMARKS * np.divide(truth.box[2:], 112) + truth.box[:2]
    refined = YuNet().refine(image, Detection.of(truth.box, 0.7, as_if_upright))
    assert not is_upright(refined) and refined.flaw is None
    np.testing.assert_allclose(refined.landmarks, truth.landmarks, atol=10)


def test_a_clear_upright_face_costs_one_search_and_one_look(sample, monkeypatch):
    graph, sides = yunet_search._graph(), []
    run = graph.run
    monkeypatch.setattr(graph, "run", lambda blob: sides.append(blob.shape[2]) or run(blob))
    detect_faces(scene((256, 256), (sample.images[0], 60, 40, 140)))
    assert sides == [256, 288]


def test_animals_are_neither_enrolled_nor_grouped_nor_verified(animals, gallery):
    found = as_faces(animals, "yunet")
    assert len(found) >= 15
    assert not len(gallery.enrol(animals, list(range(len(animals)))).ids)
    assert not bitface.group_faces(animals).people()
    with pytest.raises(bitface.NoFaceError, match="too unlike a human face"):
        bitface.verify(*[found[int(np.argmax([one.score for one in found.detections]))]] * 2)


def test_a_short_embedding_is_refused_by_every_call(sample, gallery):
    """The detector has no doubt here, so only the network can tell."""
    faces = as_faces([sample.images[0], sample.images[6]], "yunet")
    faces.images = [faces.images[0], cv2.rotate(faces.images[1], cv2.ROTATE_90_CLOCKWISE)]
    assert "too unclear" in gallery.enrol(faces, ["ann", "bo"]).refused[1]
    assert [face.flaw for face in bitface.group_faces(faces).faces] == [None, "too unclear"]
    with pytest.raises(bitface.NoFaceError, match="too unclear"):
        bitface.verify(faces[0], faces[1])
    assert faces.detections[1].flaw is None  # The caller's faces stay as they were.


def test_tight_crops_in_harsh_light_stay_usable(data_folder):
    faces = as_faces(sorted((data_folder / "yale_b").rglob("*.png"))[::20], "yunet")
    _, faces = bitface.DeepSystem().encode_and_grade(faces)
    assert np.mean([face.flaw is None for face in faces.detections]) > 0.8


def test_the_first_flaw_stands_and_the_lowest_grade(sample):
    [face] = detect_faces(sample.images[0])
    unlike = graded(align(sample.images[0], face), with_likeness(face, 0.77), None)
    assert (unlike.flaw, unlike.quality) == ("too unlike a human face", pytest.approx(0.2))
    assert with_length(unlike, 12) == unlike
    assert (with_length(unlike, 3).flaw, with_length(unlike, 3).quality) == (unlike.flaw, 0)
    assert with_length(face, 12) == face
