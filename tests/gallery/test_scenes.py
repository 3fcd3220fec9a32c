"""Everybody in a picture or a video."""

import gc
import io
import itertools
import json
import os
import struct
import sys

import cv2
import numpy as np
import pytest
from PIL import Image

import bitface
from bitface import Gallery, InputError
from bitface.faces.detection import Detection, draw_faces
from bitface.faces.detection.tracking import Sighting
from bitface.faces.video import read_frames
from bitface.gallery.scenes import Recogniser
from tests.faces.makers import encoded, scene
from tests.gallery.test_commands import run  # noqa: F401

SHOTS = np.reshape(bitface.sample_faces().images, (18, 6, 112, 92))
ANN, BOB, STRANGER, OTHER = SHOTS[0, 2], SHOTS[1, 2], SHOTS[16, 0], SHOTS[17, 0]
NAMES = ["ann", "Bøb Ж", *(f"p{number}" for number in range(4))]
SIZE = 288, 128


@pytest.fixture(scope="module")
def staff(models_folder, tmp_path_factory):
    path = tmp_path_factory.mktemp("scenes") / "staff.bitface"
    with Gallery.create(path, "deep", detect="yunet") as gallery:
        gallery.add(list(SHOTS[: len(NAMES), 0]), NAMES)
        yield gallery


def frame(*placed):
    return scene(SIZE, *((face, left, 16, 80) for face, left in placed))


def stays(tracks):
    found = [(track.label, track.first_frame, track.last_frame) for track in tracks]
    return sorted(found, key=lambda stay: (stay[1], str(stay[0])))


def write_video(path, frames, fps=10, codec="mp4v"):
    colour = [np.dstack([one] * 3) if one.ndim == 2 else one[..., ::-1] for one in frames]
    size = colour[0].shape[1::-1]
    plain = path.with_name(f"plain{path.suffix}")
    writer = cv2.VideoWriter(str(plain), cv2.VideoWriter.fourcc(*codec), fps, size)
    for one in colour:
        writer.write(one)
    writer.release()
    return plain.rename(path)


GROUP = frame((ANN, 4), (STRANGER, 104), (BOB, 204))
EMPTY = frame()


def test_every_face_gets_the_answer_of_its_own_crop(staff):
    found = staff.identify_faces(encoded(GROUP, "PNG"))
    by_place = sorted(found, key=lambda face: face.box)
    assert [(face.label, bool(face)) for face in by_place] == [
        ("ann", True),
        (None, False),
        (NAMES[1], True),
    ]
    crops = bitface.load_faces(encoded(GROUP, "PNG"), detect="yunet", all_faces=True)
    assert [(face.box, face.candidates, face.threshold) for face in found] == [
        (face.box, answer.candidates, answer.threshold)
        for face, answer in zip(crops.detections, staff.identify_all(crops), strict=True)
    ]
    assert staff.identify_faces(EMPTY) == []


def test_among_serves_every_face_even_as_a_generator(staff):
    assert {face.label for face in staff.identify_faces(GROUP, among=["ann"])} == {"ann", None}
    tracks = staff.identify_video([GROUP] * 2, among=(name for name in ["ann"]))
    assert [label for label, *_ in stays(tracks)] == [None, None, "ann"]


def test_a_gallery_that_cannot_find_faces_says_so(gallery):
    for call in gallery.identify_faces, gallery.identify_video:
        with pytest.raises(InputError, match="no detector"):
            call(GROUP)


def test_people_who_cross_in_a_blur_keep_their_names(staff):
    frames = [frame((ANN, 4 + 8 * n), (STRANGER, 200 - 8 * n)) for n in range(25)]
    frames = [cv2.blur(one, (21, 1)) if 4 <= n < 9 else one for n, one in enumerate(frames)]
    tracks = list(staff.identify_video(frames))
    assert stays(tracks) == [(None, 0, 24), ("ann", 0, 24)]
    for track in tracks:
        assert track.best_frame not in range(4, 9) and track.crop.shape == (112, 112, 3)
        left = 4 + 8 * track.best_frame if track else 200 - 8 * track.best_frame
        assert abs(track.box[0] + track.box[2] / 2 - (left + 40)) < 10


@pytest.mark.parametrize(("left", "label"), [(ANN, "ann"), (OTHER, None)])
def test_a_swap_of_places_and_a_dropout_part_no_stay(staff, left, label):
    before, after = frame((left, 10), (STRANGER, 190)), frame((STRANGER, 10), (left, 190))
    frames = (one for one in [before] * 3 + [after] * 2 + [EMPTY] * 2 + [before] * 2)
    assert stays(staff.identify_video(frames, fps=10)) == [(None, 0, 8), (label, 0, 8)]


def test_a_cut_to_someone_else_in_the_same_place_begins_a_stay(staff):
    frames = [frame((face, 100)) for face in (ANN, STRANGER, OTHER) for _ in range(4)]
    assert stays(staff.identify_video(frames)) == [("ann", 0, 3), (None, 4, 7), (None, 8, 11)]


def test_a_stranger_who_arrives_in_a_blur_does_not_join_the_one_before(staff):
    ann, stranger = frame((ANN, 100)), frame((STRANGER, 100))
    frames = [ann] * 7 + [cv2.blur(stranger, (13, 1))] * 2 + [stranger] * 7
    assert stays(staff.identify_video(frames, fps=10)) == [("ann", 0, 6), (None, 7, 15)]


@pytest.mark.parametrize(("face", "label"), [(ANN, "ann"), (STRANGER, None)])
def test_only_an_absence_longer_than_the_gap_parts_two_stays(staff, face, label):
    frames = [frame((face, 10))] + [EMPTY] * 2 + [frame((face, 190))]
    assert stays(staff.identify_video(frames, fps=2)) == [(label, 0, 3)]
    assert stays(staff.identify_video(frames, fps=2, gap=1)) == [(label, 0, 0), (label, 3, 3)]


def test_a_large_frame_shows_a_usual_face_at_once_and_a_tiny_one_soon(staff):
    empty, both = (
        scene((1280, 160), *placed) for placed in ([], [(ANN, 900, 20, 80), (BOB, 200, 60, 40)])
    )
    tiny, usual = sorted(staff.identify_video([empty] + [both] * 9, fps=5), key=lambda t: t.box)
    assert (usual.label, usual.first_frame, usual.last_frame) == ("ann", 1, 9)
    assert abs(usual.box[0] + usual.box[2] / 2 - 940) < 8
    assert tiny.first_frame <= 3 and tiny.last_frame == 9


def test_an_endless_stream_yields_as_stays_end_and_holds_little(staff):
    numbers, buffer = itertools.count(), np.empty_like(EMPTY)
    pictures = frame((BOB, 10), (ANN, 190)), frame((BOB, 10))

    def camera():
        for number in numbers:
            buffer[:] = pictures[number % 4 > 0]
            yield buffer

    held = []
    tracks = staff.identify_video(camera(), fps=2, gap=0.5)
    for visit, track in enumerate(itertools.islice(tracks, 8)):
        assert (track.label, track.first_frame, track.start) == ("ann", 4 * visit, 2 * visit)
        if visit in (2, 7):
            held.append(sum(type(one) is Sighting for one in gc.get_objects()))
    assert next(numbers) <= 32
    assert 0 < held[1] <= held[0] + 2


def test_a_failing_source_loses_no_stay(staff):
    tracks = staff.identify_video([frame((ANN, 100))] * 2 + [None])
    assert next(tracks).label == "ann"
    with pytest.raises(InputError, match="Frame 2"):
        next(tracks)


def test_a_gallery_with_no_model_and_no_calibration_takes_a_threshold(path):
    with Gallery.create(path, "lgbp", detect="haar") as gallery:
        gallery.add(frame((ANN, 100)), "ann")
        with pytest.raises(InputError, match="no calibration"):
            gallery.identify_video([])
        frames = [frame((ANN, 100 + 2 * n)) for n in range(6)]
        assert stays(gallery.identify_video(frames, threshold=0.3, fps=10)) == [("ann", 0, 5)]


def test_a_long_stay_is_encoded_a_few_times(staff, monkeypatch):
    counts, encode = [], Recogniser.encode
    tracks = staff.identify_video([frame((ANN, 100))] * 90)
    monkeypatch.setattr(Recogniser, "encode", lambda *a: counts.append(len(a[1])) or encode(*a))
    assert stays(tracks) == [("ann", 0, 89)]
    assert 3 <= sum(counts) <= 8


def test_every_source_gives_rgb(tmp_path):
    red = np.full((48, 64, 3), (200, 90, 20), np.uint8)
    path = write_video(tmp_path / "é 李 %d.avi", [red] * 3, fps=25, codec="MJPG")
    sources = [
        read_frames(path),
        read_frames(path.read_bytes()),
        read_frames(io.BytesIO(path.read_bytes())),
        read_frames(cv2.VideoCapture(str(path))),
        read_frames(np.stack([red] * 3), fps=25),
        read_frames([red[..., ::-1]] * 3, fps=25, bgr=True),
        read_frames([Image.fromarray(red), encoded(red, "PNG"), red], fps=25),
    ]
    for frames in map(list, sources):
        assert [one.seconds for one in frames] == pytest.approx([0, 0.04, 0.08])
        assert all(np.allclose(one.pixels, red, atol=4) for one in frames)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_is_read(tmp_path):
    path = write_video(tmp_path / os.fsdecode(b"caf\xe9.mp4"), [GROUP] * 2)
    assert len(list(read_frames(path))) == 2
    assert path.exists()


def test_a_phone_video_is_turned_as_its_tag_says(tmp_path):
    path = write_video(tmp_path / "phone.mp4", [np.rot90(GROUP).copy()] * 2)
    content = bytearray(path.read_bytes())
    matrix = content.index(b"tkhd") + 44
    struct.pack_into(">5i", content, matrix, 0, 1 << 16, 0, -1 << 16, 0)
    path.write_bytes(content)
    assert np.abs(next(read_frames(path)).pixels[..., 0] - GROUP.astype(int)).mean() < 6


def test_a_video_that_is_cut_short_is_read_with_a_warning(tmp_path):
    path = write_video(tmp_path / "cut.avi", [GROUP] * 20, codec="MJPG")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.warns(UserWarning, match="of the 20 frames"):
        assert 5 < len(list(read_frames(path))) < 15


@pytest.mark.parametrize(
    ("video", "settings", "message"),
    [
        ("missing.mp4", {}, "Cannot read"),
        (b"no video" * 99, {}, "cannot be read as a video"),
        (b"", {}, "cannot be read as a video"),
        (GROUP, {}, "one picture"),
        (0, {}, "VideoCapture"),
        (cv2.VideoCapture(), {}, "not open"),
        ([], {"fps": 0}, "fps"),
        ([], {"gap": -1}, "gap"),
        ([], {"k": 0}, "k"),
        ([], {"among": ["nobody"]}, "nobody"),
    ],
    ids=range(10),
)
def test_bad_input_is_refused_before_any_frame(staff, video, settings, message):
    with pytest.raises(InputError, match=message):
        staff.identify_video(video, **settings)


def test_the_command_names_and_draws_photographs_and_videos(staff, run, tmp_path):  # noqa: F811
    photo, out = tmp_path / "group.png", tmp_path / "out"
    photo.write_bytes(encoded(GROUP, "PNG"))
    video = write_video(tmp_path / "door.MP4", [EMPTY] * 2 + [frame((BOB, 100))] * 3)
    status, text = run("identify", staff.path, photo, video, "--json", "--draw", out)
    in_photo, in_video = json.loads(text)
    assert status == 0 and in_photo["image"] == "group.png"
    assert {face["label"] for face in in_photo["faces"]} == {"ann", NAMES[1], None}
    assert in_photo.items() >= in_photo["faces"][0].items()
    (track,) = in_video["tracks"]
    assert (track["label"], track["start"], track["end"]) == (NAMES[1], 0.2, 0.4)
    assert {path.name for path in out.iterdir()} == {
        "group.png.faces.jpg",
        f"door.MP4.{track['best_frame']:06}.faces.jpg",
    }
    status, text = run("identify", staff.path, photo, video, "lost.mp4", "--among", NAMES[1])
    assert status == 0 and "group.png#3: " in text and "0:00:00.2" in text
    assert "ann" not in text.replace("Cannot", "") and "Cannot read" in text
    assert run("identify", staff.path, "lost.mp4")[0] == 2


def test_drawing_never_writes_over_a_photograph(staff, run, tmp_path):  # noqa: F811
    content = encoded(GROUP, "JPEG")
    photos = [tmp_path / "a.jpg", tmp_path / "a.jpg.faces.jpg"]
    for photo in photos:
        photo.write_bytes(content)
    for target in tmp_path, photos[0], tmp_path / "new.jpg":
        assert run("identify", staff.path, *photos, "--draw", target)[0] == 2
    (tmp_path / "out").mkdir()
    (tmp_path / "out/a.jpg.faces.jpg").hardlink_to(photos[0])
    assert run("identify", staff.path, photos[0], "--draw", tmp_path / "out")[0] == 0
    assert [photo.read_bytes() for photo in photos] == [content] * 2


@pytest.mark.parametrize("name", ["out.jpg", "new/out.PNG", "out.webp"])
def test_one_photograph_is_drawn_to_the_file_that_is_named(staff, run, tmp_path, name):  # noqa: F811
    photo, out = tmp_path / "a.jpg", tmp_path / name
    for picture in GROUP, GROUP[:, :100]:  # The second replaces the first's drawing.
        photo.write_bytes(encoded(picture, "JPEG"))
        status, text = run("identify", staff.path, photo, "--draw", out)
        assert status == 0 and "The drawing is in" in text
        assert np.asarray(Image.open(out)).shape == (*picture.shape, 3)
    drawing = out.read_bytes()
    assert run("identify", staff.path, out, "--draw", out)[0] == 2
    assert out.read_bytes() == drawing


def test_a_file_to_draw_to_is_refused_where_something_would_be_lost(staff, run, tmp_path):  # noqa: F811
    content = encoded(GROUP, "JPEG")
    photo, other, link = (tmp_path / name for name in ("a.jpg", "b.jpg", "link.jpg"))
    photo.write_bytes(content)
    other.write_bytes(content)
    link.symlink_to(photo)
    for target in photo, other, link, tmp_path / "out.mp4", tmp_path / "out.gif":
        assert run("identify", staff.path, photo, "--draw", target)[0] == 2
    status, text = run("identify", staff.path, photo, "door.mp4", "--draw", tmp_path / "out.jpg")
    assert status == 2 and "one photograph only" in text
    assert photo.read_bytes() == other.read_bytes() == content
    assert not list(tmp_path.glob("out*"))


def test_names_in_any_script_are_drawn_apart_and_inside_the_picture():
    blank, face = np.zeros((60, 200), np.uint8), Detection((190, -5, 50, 60), 1)
    names = ["Zoe", "Zoë", "Zoé", "Иван", "Илья", "李", "王", "a\nb", "\udcff", 0, None]
    drawings = [draw_faces(blank, [face], [name]).tobytes() for name in names]
    assert len(set(drawings)) == len(names)
    assert draw_faces(blank, [face], ["Zoe\u0308"]).tobytes() == drawings[1]
