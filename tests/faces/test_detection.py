import json
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from PIL import Image

from bitface.cli import main
from bitface.errors import InputError
from bitface.faces import Faces, as_faces, colour_stack, grey_stack, load_faces
from bitface.faces.detection import Detection, Haar, YuNet, align, cropping, detect_faces
from bitface.faces.detection.alignment import FRAME_LANDMARKS, moved, similarity, warp
from bitface.faces.detection.boxes import prominence, suppress
from tests.faces.makers import encoded, scene, write_folder, write_zip


@pytest.fixture(params=["haar", "yunet"])
def detector(request):
    if request.param == "yunet":
        request.getfixturevalue("models_folder")
    return request.param


@pytest.fixture
def photos(tmp_path, sample):
    ann, bo = sample.images[0], sample.images[12]
    pictures = {
        "ann/1.jpg": scene((320, 240), (ann, 110, 50, 100)),
        "ann/wall.jpg": scene((320, 240)),
        "bo/1.jpg": scene((320, 240), (ann, 10, 60, 70), (bo, 150, 40, 120)),
    }
    files = {name: encoded(picture, "JPEG") for name, picture in pictures.items()}
    return write_folder(tmp_path / "photos", files)


def centre(face):
    left, top, width, height = face.box
    return left + width / 2, top + height / 2


def test_suppression_keeps_the_best_of_each_pile():
    best, apart = Detection((0, 0, 100, 100), 0.9), Detection((80, 0, 100, 100), 0.5)
    shifted, inside = Detection((20, 0, 100, 100), 0.8), Detection((10, 10, 20, 20), 0.7)
    rows = np.array([(*face.box, face.score) for face in (apart, inside, shifted, best)])
    assert suppress(rows[:, :4], rows[:, 4], 0.5) == [best, apart]
    assert suppress(rows[:0, :4], rows[:0, 4], 0.5) == []


def test_the_main_face_is_large_and_central():
    central, aside = Detection((450, 450, 100, 100), 0.9), Detection((0, 450, 110, 110), 0.9)
    large = Detection((700, 700, 300, 300), 0.9)
    most, middle, least = (prominence(face, (1000, 1000)) for face in (large, central, aside))
    assert most > middle > least


def test_similarity_is_the_least_squares_fit():
    points = np.random.default_rng(0).uniform(0, 500, (5, 2))
    rows = [row for x, y in points for row in ([x, -y, 1, 0], [y, x, 0, 1])]
    a, b, dx, dy = np.linalg.lstsq(rows, FRAME_LANDMARKS.ravel())[0]
    np.testing.assert_allclose(similarity(points, FRAME_LANDMARKS), [[a, -b, dx], [b, a, dy]])


@pytest.mark.parametrize("zoom", [0.8, 3, 9])
def test_alignment_undoes_turn_scale_and_shift(sample, zoom):
    face = cv2.GaussianBlur(cv2.resize(sample.images[0], (112, 112)), (0, 0), 2)
    placing = cv2.getRotationMatrix2D((0, 0), -20, zoom) + np.array([[0, 0, 400], [0, 0, 13]])
    photograph = cv2.warpAffine(face, placing, (1500, 1400))
    crop = align(photograph, Detection.of((0, 0, 1, 1), 1, moved(FRAME_LANDMARKS, placing)))
    assert crop.shape == (112, 112, 3)
    assert np.abs(crop[..., 0] - face.astype(int))[4:-4, 4:-4].mean() < 0.8


def test_shrinking_does_not_alias():
    noise = np.random.default_rng(0).integers(0, 256, (1200, 1200), np.uint8)
    assert warp(noise, np.array([[0.1, 0, -2], [0, 0.1, -2]]), 112).std() < 10


@pytest.mark.parametrize(
    ("size", "left", "top", "width"),
    [((300, 200), 150, 40, 80), ((2600, 1900), 1900, 300, 110), ((1400, 1700), 0, 0, 1400)],
    ids=["small photograph", "small face", "close-up"],
)
def test_a_face_is_found_where_it_is(sample, detector, size, left, top, width):
    (face,) = detect_faces(scene(size, (sample.images[0], left, top, width)), detector)
    np.testing.assert_allclose(centre(face), (left + width / 2, top + width * 0.66), 0, width / 8)
    assert 0.6 < face.box[2] / width < 1.2
    assert 0 < face.score <= 1


@pytest.mark.parametrize("shape", [(1, 1), (23, 23), (2, 3000), (200, 300, 3)])
def test_no_face_in_a_blank(detector, shape):
    assert detect_faces(np.zeros(shape, np.uint8), detector) == []


def test_frames_give_the_same_faces_on_threads_and_as_views(sample, detector):
    frames = [scene((200 + 30 * n, 160), (sample.images[n], 50, 20, 90)) for n in range(6)]
    expected = [detect_faces(frame, detector) for frame in frames]
    views = [np.dstack([frame] * 3)[..., ::-1] for frame in frames]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda view: detect_faces(view, detector), views)) == expected


def test_both_detectors_crop_to_one_frame(sample, models_folder):
    photographs = [scene((200, 200), (face, 50, 40, 92)) for face in sample.images[::12]]
    for detector, tolerance in (("yunet", 5), ("haar", 6)):
        crops = as_faces(photographs, detector).images
        landmarks = [detect_faces(np.pad(crop[..., 0], 40))[0].landmarks for crop in crops]
        np.testing.assert_allclose(np.mean(landmarks, 0) - 40, FRAME_LANDMARKS, 0, tolerance)


def test_a_photograph_with_no_face_is_counted(photos, detector):
    with pytest.warns(UserWarning, match=r"ann/wall\.jpg"):
        faces = load_faces(photos, detect=detector)
    assert (faces.labels, faces.failures) == (["ann", "bo"], ["ann/wall.jpg"])
    assert faces.framing == detector
    assert colour_stack(faces).shape == (2, 112, 112, 3)
    assert as_faces(faces, detector) is faces


def test_all_faces_come_main_first_whether_held_or_cut_again(photos, monkeypatch):
    held = load_faces(photos / "bo", detect="haar", all_faces=True)
    assert held.names == ["1.jpg", "1.jpg#2"]
    np.testing.assert_array_equal(load_faces(photos / "bo", detect="haar").images, held.images[:1])
    monkeypatch.setattr(cropping, "HELD_PHOTOGRAPHS", 0)
    again = load_faces(photos / "bo", detect="haar", all_faces=True)
    np.testing.assert_array_equal(grey_stack(again), grey_stack(held))


@pytest.mark.parametrize(("all_faces", "widths"), [(False, [40]), (True, [40, 20])])
def test_only_the_faces_that_are_kept_are_refined(tmp_path, all_faces, widths):
    refined = []

    class Refining:
        name = "refining"

        def find(self, image):
            return [Detection((0, 0, 20, 20), 1), Detection((30, 30, 40, 40), 1)]

        def refine(self, image, face):
            refined.append(face.box[2])
            return Detection((500, 500, 40, 40), 1)

    (tmp_path / "a.png").write_bytes(encoded(scene((100, 100))))
    faces = load_faces(tmp_path, detect=Refining(), all_faces=all_faces)
    assert refined == widths
    assert not np.any(faces.images)  # Cut from the refined box, which is outside the photograph.


def test_the_second_look_moves_the_landmarks_a_little(sample, models_folder):
    photograph = scene((260, 200), (sample.images[0], 120, 48, 96))
    (quick,), (careful,) = (detect_faces(photograph, YuNet(second_look=on)) for on in (False, True))
    assert quick.box == careful.box
    assert 0 < np.abs(np.subtract(quick.landmarks, careful.landmarks)).max() < 5


def test_masks_follow_the_face(sample):
    photograph = scene((300, 300), (sample.images[0], 20, 20, 92))
    visible = np.ones((150, 150), bool)
    visible[45:] = False
    (mask,) = as_faces(Faces([photograph], ["ann"], [visible]), "haar").masks
    assert mask[10:55, 20:90].all()
    assert not mask[85:].any()


@pytest.mark.parametrize(
    "call",
    [
        lambda: detect_faces(np.zeros((9, 9)), "dlib"),
        lambda: detect_faces(np.zeros((9, 9)), Haar),
        lambda: detect_faces(np.zeros((2, 9, 9, 3)), "haar"),
        lambda: Haar(scale_step=1),
        lambda: YuNet(threshold=60),
        lambda: load_faces(".", all_faces=True),
    ],
)
def test_bad_settings_are_refused(call):
    with pytest.raises(InputError):
        call()


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["detect", *map(str, arguments), "--detector", "haar"])
    return stop.value.code, capsys.readouterr().out


def test_the_command_lists_and_draws(photos, tmp_path, capsys):
    status, text = run(capsys, photos, "--draw", tmp_path / "out")
    assert status == 0
    assert "No face found in ann/wall.jpg" in text
    assert "3 faces in 3 photographs, 1 with none" in text
    found = json.loads(run(capsys, photos, "--json")[1])
    assert [len(photograph["faces"]) for photograph in found] == [1, 0, 2]
    left, top, width, _ = map(round, found[0]["faces"][0]["box"])
    drawing = Image.open(tmp_path / "out/ann/1.jpg.faces.jpg")
    red, green, _ = drawing.getpixel((left + width // 2, top))
    assert green > red + 50
    assert run(capsys, photos, "--draw", photos / "out")[0] == 2


def test_odd_names_stay_text_and_inside_the_output_folder(photos, tmp_path, capsys):
    content = (photos / "ann/1.jpg").read_bytes()
    archive = write_zip(tmp_path / "a.zip", {"../up.jpg": content, "[b]\x1b[2J.jpg": content})
    _, text = run(capsys, archive, "--draw", tmp_path / "out")
    assert "[b]\\x1b[2J.jpg" in text
    drawings = list(tmp_path.rglob("*.faces.jpg"))
    assert [path.is_relative_to(tmp_path / "out") for path in drawings] == [True, True]
