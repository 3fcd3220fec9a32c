"""The rules that join a video's tracklets, on made-up templates."""

from types import SimpleNamespace

import numpy as np
import pytest

import bitface
from bitface.gallery import Calibration, Identification, stays

BITS = 1024
FACE = np.random.default_rng(0).random(BITS) < 0.5


def differing(n_bits):
    return FACE ^ (np.arange(BITS) < n_bits)


def stay(number, start, end, bits=FACE, merit=1.0, follows=None, threshold=400):
    """An unnamed stay of one tracklet, at ten frames a second."""
    face = SimpleNamespace(quality=1.0)
    first, last = (
        SimpleNamespace(frame=frame, seconds=frame / 10, face=face, merit=merit, covered=0)
        for frame in (start, end)
    )
    tracklet = SimpleNamespace(
        number=number, follows=follows, smoothly=False, first=first, last=last, best=first
    )
    shot = stays._Shot(first, None, bitface.pack(bits[None]))
    made = stays._Stay(first, last, [shot], shot, [stays._Span.of(tracklet)], shot.votes)
    made.answer = Identification(None, False, threshold, ())
    return made


@pytest.fixture
def joins(monkeypatch):
    calibration = Calibration(0.5, 0.028, 0, 1000)
    monkeypatch.setattr(stays._Stays, "_threshold", lambda _, fmr, __: calibration.fraction(fmr))
    joiner = stays._Stays(None, gap=2)
    return lambda *two, by_place=False: joiner._distance_if_joinable(*two, by_place) < 1


@pytest.mark.parametrize(("n_lesser", "winner"), [(3, FACE), (5, ~FACE)])
def test_every_view_votes_by_its_merit(n_lesser, winner):
    whole = stay(0, 0, 9)
    for number in range(1, n_lesser + 1):
        whole = whole.joined(stay(number, 10 * number, 10 * number + 9, ~FACE, merit=0.5))
    assert np.array_equal(whole.pooled.unpack()[0], winner)


@pytest.mark.parametrize("follows", [0, None], ids=["a cut", "a return"])
@pytest.mark.parametrize(("threshold", "joined"), [(400, True), (280, False)])
def test_a_gallery_of_look_alikes_joins_fewer_stays(joins, follows, threshold, joined):
    before = stay(0, 0, 9, threshold=threshold)
    after = stay(1, 10, 19, differing(350), follows=follows, threshold=threshold)
    assert joins(before, after) == joined


def test_a_smear_joins_the_stay_whose_place_it_takes_but_only_at_the_last(joins):
    sharp, unlike = stay(0, 0, 9), differing(500)
    assert joins(sharp, stay(1, 10, 12, unlike, follows=0), by_place=True)
    assert not joins(sharp, stay(1, 10, 12, unlike, follows=0))
    assert not joins(sharp, stay(1, 10, 12, unlike), by_place=True)
    assert not joins(sharp, stay(1, 10, 19, unlike, follows=0), by_place=True)
