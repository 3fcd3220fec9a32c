"""Everybody in a picture, and the command that names them."""

import json

import cv2
import numpy as np
import pytest
from PIL import Image

import bitface
from bitface import InputError
from bitface.faces.detection import Detection, draw_faces
from tests.faces.makers import encoded
from tests.gallery.test_commands import run  # noqa: F401
from tests.video.support import (
    ANN,
    BOB,
    EMPTY,
    GROUP,
    NAMES,
    STRANGER,
    frame,
    spans,
    write_video,
)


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
    assert [label for label, *_ in spans(tracks)] == [None, None, "ann"]


def test_a_gallery_that_cannot_find_faces_says_so(gallery):
    for call in gallery.identify_faces, gallery.identify_video:
        with pytest.raises(InputError, match="no detector"):
            call(GROUP)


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
    assert status == 0 and "group.png#3 at " in text and "0:00:00.2" in text
    assert "ann" not in text.replace("Cannot", "") and "Cannot read" in text
    assert run("identify", staff.path, "lost.mp4")[0] == 2


def test_the_command_prints_a_line_for_each_face_and_candidates_on_request(staff, run, tmp_path):  # noqa: F811
    photo = tmp_path / "group.png"
    photo.write_bytes(encoded(GROUP, "PNG"))
    lines = run("identify", staff.path, photo)[1].splitlines()
    assert len(lines) == 3 and sum(": ann (distance " in line for line in lines) == 1
    assert len(run("identify", staff.path, photo, "-k", 2)[1].splitlines()) == 9


def test_the_command_counts_the_flawed_tracks_that_it_leaves_out(staff, run, tmp_path):  # noqa: F811
    blurred = cv2.blur(STRANGER, (17, 17))
    video = write_video(tmp_path / "door.mp4", [frame((ANN, 4), (blurred, 190))] * 8)
    text = run("identify", staff.path, video)[1]
    assert "1 track\n" in text and "no match" not in text and "1 unnamed track with a flaw" in text
    text = run("identify", staff.path, video, "--flawed")[1]
    assert "2 tracks\n" in text and "too blurred" in text and "Left out" not in text
    assert len(json.loads(run("identify", staff.path, video, "--json")[1])[0]["tracks"]) == 2


@pytest.mark.parametrize(
    "address", ["rtsp://ann:secret@/door", "rtsps://ann:a/secret@/a.mp4", "onvif://ann:secret@/"]
)
def test_a_password_in_an_address_is_not_printed(staff, run, address):  # noqa: F811
    """These addresses have no host, so nothing can be reached."""
    status, text = run("identify", staff.path, address)
    assert status == 2 and "secret" not in text and "cv2.VideoCapture" in text
    with pytest.raises(InputError, match="VideoCapture") as caught:
        staff.identify_video(address)
    assert "secret" not in str(caught.value)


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
