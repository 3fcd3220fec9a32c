"""The rule that joins tracklets, on made-up templates."""

from types import SimpleNamespace

import numpy as np
import pytest

import bitface
from bitface.faces.detection.alignment import FRAME_LANDMARKS
from bitface.gallery import Calibration, Identification
from bitface.video.joining import TrackPair
from bitface.video.tracks import OpenTrack

BITS = 1024
FACE = np.random.default_rng(0).random(BITS) < 0.5


def differing(n_bits):
    return FACE ^ (np.arange(BITS) < n_bits)


def track(number, bits=FACE, *, length=10, weight=1.0, threshold=400, quality=1, nose=0, **link):
    """An unnamed track of one tracklet, which begins after `number` seconds."""
    landmarks = FRAME_LANDMARKS + np.outer([0, 0, 1, 0, 0], [nose, 0])
    face = bitface.Detection((0, 0, 9, 9), 1, tuple(map(tuple, landmarks)), quality)
    view = SimpleNamespace(seconds=number, face=face, weight=weight, hidden=0)
    path = [(10 * number + n, number + n / 10, *face.box) for n in range(length)]
    course = {"follows": None, "smoothly": False, "path": path, "end": path[-1][1]} | link
    template = bitface.pack(bits[None])
    made = OpenTrack.of(
        SimpleNamespace(number=number, first=view, best=view, template=template, **course)
    )
    made.answer = Identification(None, False, threshold, ())
    return made


def joins(one, other, by_position=False):
    pair = TrackPair(one, other, Calibration(0.5, 0.028, 0, 1000).fraction)
    return pair.is_one_person(2, by_position)


@pytest.mark.parametrize(("n_lesser", "winner"), [(3, FACE), (5, ~FACE)])
def test_every_view_votes_by_its_weight(n_lesser, winner):
    whole = track(0)
    for number in range(1, n_lesser + 1):
        whole = whole.joined(track(number, ~FACE, weight=0.5))
    assert np.array_equal(whole.pooled.unpack()[0], winner)


@pytest.mark.parametrize("follows", [0, None], ids=["a cut", "a return"])
@pytest.mark.parametrize(("threshold", "joined"), [(400, True), (280, False)])
def test_a_gallery_of_look_alikes_joins_fewer_tracks(follows, threshold, joined):
    after = track(1, differing(350), follows=follows, threshold=threshold)
    assert joins(track(0, threshold=threshold), after) == joined


def test_a_smear_joins_the_track_whose_place_it_takes_but_only_at_the_last():
    sharp, unlike = track(0), differing(500)
    assert joins(sharp, track(1, unlike, length=3, weight=0.5, follows=0), by_position=True)
    assert not joins(sharp, track(1, unlike, length=3, weight=0.5, follows=0))
    assert not joins(sharp, track(1, unlike, length=3, weight=0.5), by_position=True)
    assert not joins(sharp, track(1, unlike, weight=0.5, follows=0), by_position=True)


@pytest.mark.parametrize(("weight", "smoothly"), [(1, False), (0.8, True)], ids=["cut", "fade"])
def test_a_brief_good_view_of_someone_else_does_not_join_by_its_place(weight, smoothly):
    after = track(1, differing(500), length=3, weight=weight, follows=0, smoothly=smoothly)
    assert not joins(track(0), after, by_position=True)


@pytest.mark.parametrize(
    ("change", "joined"), [({}, False), ({"nose": 15}, True), ({"quality": 0.5}, True)]
)
def test_a_smooth_link_excuses_only_what_pose_or_quality_explains(change, joined):
    assert joins(track(0), track(1, differing(440), follows=0, smoothly=True, **change)) == joined


def test_a_mixed_face_is_no_bridge_between_two_people():
    before = track(0).joined(track(1)).joined(track(2, differing(230), follows=1, smoothly=True))
    before.answer = track(0).answer
    assert not joins(before, track(3, differing(460), follows=2, smoothly=True))
