"""Who is in a video, and where."""

import gc
import itertools

import cv2
import numpy as np
import pytest

import bitface
from bitface import Gallery, InputError
from bitface.gallery.scenes import Recogniser
from bitface.video.tracking import View
from tests.faces.makers import scene
from tests.video.support import (
    ANN,
    BOB,
    EMPTY,
    GROUP,
    NAMES,
    OTHER,
    STRANGER,
    frame,
    spans,
)


def test_people_who_cross_in_a_blur_keep_their_names(staff):
    frames = [frame((ANN, 4 + 8 * n), (STRANGER, 200 - 8 * n)) for n in range(25)]
    frames = [cv2.blur(one, (21, 1)) if 4 <= n < 9 else one for n, one in enumerate(frames)]
    tracks = list(staff.identify_video(frames))
    assert spans(tracks) == [(None, 0, 24), ("ann", 0, 24)]
    for track in tracks:
        assert track.best_frame not in range(4, 9) and track.crop.shape == (112, 112, 3)
        left = 4 + 8 * track.best_frame if track else 200 - 8 * track.best_frame
        assert abs(track.box[0] + track.box[2] / 2 - (left + 40)) < 10


@pytest.mark.parametrize(("left", "label"), [(ANN, "ann"), (OTHER, None)])
def test_a_swap_of_places_and_a_dropout_part_no_track(staff, left, label):
    before, after = frame((left, 10), (STRANGER, 190)), frame((STRANGER, 10), (left, 190))
    frames = (one for one in [before] * 3 + [after] * 2 + [EMPTY] * 2 + [before] * 2)
    assert spans(staff.identify_video(frames, fps=10)) == [(None, 0, 8), (label, 0, 8)]


def test_a_cut_to_someone_else_in_the_same_place_begins_a_track(staff):
    frames = [frame((face, 100)) for face in (ANN, STRANGER, OTHER) for _ in range(4)]
    assert spans(staff.identify_video(frames)) == [("ann", 0, 3), (None, 4, 7), (None, 8, 11)]


def test_a_stranger_who_arrives_in_a_blur_does_not_join_the_one_before(staff):
    ann, stranger = frame((ANN, 100)), frame((STRANGER, 100))
    frames = [ann] * 7 + [cv2.blur(stranger, (13, 1))] * 2 + [stranger] * 7
    assert spans(staff.identify_video(frames, fps=10)) == [("ann", 0, 6), (None, 7, 15)]


@pytest.mark.parametrize(("face", "label"), [(ANN, "ann"), (STRANGER, None)])
def test_only_an_absence_longer_than_the_gap_parts_two_spans(staff, face, label):
    frames = [frame((face, 10))] + [EMPTY] * 2 + [frame((face, 190))]
    assert spans(staff.identify_video(frames, fps=2)) == [(label, 0, 3)]
    assert spans(staff.identify_video(frames, fps=2, gap=1)) == [(label, 0, 0), (label, 3, 3)]


def test_a_large_frame_shows_a_usual_face_at_once_and_a_tiny_one_soon(staff):
    empty, both = (
        scene((1280, 160), *placed) for placed in ([], [(ANN, 900, 20, 80), (BOB, 200, 60, 40)])
    )
    tiny, usual = sorted(staff.identify_video([empty] + [both] * 9, fps=5), key=lambda t: t.box)
    assert (usual.label, usual.first_frame, usual.last_frame) == ("ann", 1, 9)
    assert abs(usual.box[0] + usual.box[2] / 2 - 940) < 8
    assert tiny.first_frame <= 3 and tiny.last_frame == 9


def test_an_endless_stream_yields_as_tracks_end_and_holds_little(staff, monkeypatch):
    monkeypatch.setattr("bitface.video.tracks._RECENT_TRACKLETS", 3)
    numbers, buffer = itertools.count(), np.empty_like(EMPTY)
    pictures = frame((BOB, 10), (ANN, 190)), frame((BOB, 10))

    def camera():
        for number in numbers:
            buffer[:] = pictures[number % 4 > 0]
            yield buffer

    held = []
    tracks = staff.identify_video(camera(), fps=2, gap=0.5)
    for visit, track in enumerate(itertools.islice(tracks, 12)):
        assert (track.label, track.first_frame, track.start) == ("ann", 4 * visit, 2 * visit)
        if visit in (5, 11):
            held.append(sum(type(one) is View for one in gc.get_objects()))
    assert next(numbers) <= 50
    assert 0 < held[1] <= held[0] + 4


def test_a_failing_source_loses_no_track(staff):
    tracks = staff.identify_video([frame((ANN, 100))] * 2 + [None])
    assert next(tracks).label == "ann"
    with pytest.raises(InputError, match="Frame 2"):
        next(tracks)


def test_a_gallery_with_no_model_and_no_calibration_takes_a_threshold(tmp_path):
    with Gallery.create(tmp_path / "gallery", "lgbp", detect="haar") as gallery:
        gallery.add(frame((ANN, 100)), "ann")
        with pytest.raises(InputError, match="no calibration"):
            gallery.identify_video([])
        frames = [frame((ANN, 100 + 2 * n)) for n in range(6)]
        assert spans(gallery.identify_video(frames, threshold=0.3, fps=10)) == [("ann", 0, 5)]


def test_a_long_track_is_encoded_a_few_times(staff, monkeypatch):
    counts, encode = [], Recogniser.encode
    monkeypatch.setattr(Recogniser, "encode", lambda *a: counts.append(len(a[1])) or encode(*a))
    tracks = staff.identify_video([frame((ANN, 100))] * 90)
    counts.clear()  # The settings were tried on a blank face.
    assert spans(tracks) == [("ann", 0, 89)]
    assert 3 <= sum(counts) <= 8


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


@pytest.mark.parametrize(("steps", "n_after"), [(0, 8), (3, 8), (6, 30), (25, 30)])
@pytest.mark.parametrize("stranger", [STRANGER, OTHER], ids=["one", "another"])
def test_a_stranger_does_not_inherit_a_name_through_a_cross_fade(staff, stranger, steps, n_after):
    before, after = frame((ANN, 100)), frame((stranger, 100))
    fade = [cv2.addWeighted(before, 1 - n / steps, after, n / steps, 0) for n in range(steps)]
    tracks = list(staff.identify_video([before] * 30 + fade + [after] * n_after, fps=25))
    assert [track.label for track in tracks] == ["ann", None]
    assert 29 <= tracks[0].last_frame <= 30 + steps + 10


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_video_has_the_same_tracks(staff, turns):
    frames = [np.rot90(frame((ANN, 4 + 2 * n), (STRANGER, 190)), turns) for n in range(9)]
    tracks = list(staff.identify_video(frames))
    assert spans(tracks) == [(None, 0, 8), ("ann", 0, 8)]
    assert [track.flaw for track in tracks] == [None, None]


def test_a_face_on_its_head_is_named_beside_an_upright_one(staff):
    frames = [frame((ANN, 4), (BOB[::-1, ::-1], 190))] * 9
    assert spans(staff.identify_video(frames)) == [(NAMES[1], 0, 8), ("ann", 0, 8)]


def test_boxes_cover_the_frames_before_a_search_and_a_dropout_but_no_absence(staff):
    shown = [*range(2, 12), *range(15, 20), *range(50, 56)]
    lefts = {n: 110 + n for n in range(56)}
    frames = [frame((STRANGER, 4), *[(ANN, lefts[n])] * (n in shown)) for n in range(56)]
    [track] = filter(None, staff.identify_video(frames))
    assert list(track.boxes) == [*range(2, 20), *range(50, 56)]
    assert (track.first_frame, track.boxes[track.best_frame]) == (2, track.box)
    for number, (left, _, width, _) in track.boxes.items():
        assert abs(left + width / 2 - (lefts[number] + 40)) < 6


def test_a_look_alike_does_not_inherit_a_name_by_way_of_the_mixed_face(
    tmp_path, data_folder, models_folder
):
    def takes(person):
        return bitface.load_faces(sorted(data_folder.glob(f"faces94/{person}/*.jpg"))).images

    def shot(person):
        margins = (80, 80), (230, 230), (0, 0)
        stills = [np.pad(take, margins, constant_values=90) for take in takes(person)[5:15]]
        return [stills[n // 3 % 10] for n in range(50)]

    before, after = shot(4), shot(15)
    fade = [cv2.addWeighted(before[-1], 1 - s, after[0], s, 0) for s in np.linspace(0, 1, 12)]
    with bitface.Gallery.create(tmp_path / "g", "deep", detect="yunet") as gallery:
        enrolled = [0, 3, 4, 5, 6, 7, 8, 9]
        gallery.add([takes(person)[0] for person in enrolled], enrolled)
        tracks = gallery.identify_video(before + fade + after, fps=25)
        assert [track.label for track in tracks] == [4, None]
