import numpy as np
import pytest

import bitface
from bitface.errors import InputError
from tests.gallery.support import assert_same, random_templates, slow_nearest, with_flips

CODES, LABELS = random_templates(90), [f"p{row % 30}" for row in range(90)]
PROBES, CHOSEN = with_flips(CODES[:30], 0.1), ["p7", "p2", "p7"]
IDS = np.array([2, 7, 37, 62, 67])


@pytest.fixture
def staff(gallery):
    gallery.add(CODES, LABELS)
    gallery.remove(ids=[32])
    gallery.calibrate(random_templates(200, seed=1), range(200))
    return gallery


def test_searches_see_only_those_people(staff):
    assert_same(staff.nearest(PROBES, 4, among=CHOSEN), slow_nearest(PROBES, CODES[IDS], IDS, 4))
    offsets, distances, places = bitface.within(PROBES, CODES[IDS], 120)
    assert_same(staff.within(PROBES, 120, among=CHOSEN), (offsets, distances, IDS[places]))
    assert staff.nearest(PROBES, among=[])[1].shape == (30, 0)


def test_everyone_else_is_a_stranger(staff):
    answers = staff.identify_all(PROBES, among=iter(CHOSEN))
    assert {row: who.label for row, who in enumerate(answers) if who} == {2: "p2", 7: "p7"}
    assert all({one.label for one in who.candidates} == {"p2", "p7"} for who in answers)
    assert staff.identify(PROBES[7], among="p7").label == "p7"
    assert staff.identify(PROBES[7], among=[]).candidates == ()


def test_among_everyone_changes_nothing(staff):
    assert staff.identify_all(PROBES, among=set(LABELS)) == staff.identify_all(PROBES)


def test_an_unknown_label_is_named(staff):
    for search in (staff.identify_all, staff.nearest):
        with pytest.raises(InputError, match="label 'eve'"):
            search(PROBES, among=["p1", "eve"])


def test_shifted_probes_search_a_gallery_as_they_do_its_templates(staff):
    turned = bitface.shifted(np.roll(PROBES.unpack(), 2, axis=1), by=3)
    for among, ids in [(None, staff.ids()), (CHOSEN, IDS)]:
        distances, places = bitface.nearest(turned, CODES[ids], 4)
        assert_same(staff.nearest(turned, 4, among=among), (distances, ids[places]))
        offsets, distances, places = bitface.within(turned, CODES[ids], 60)
        assert len(places)
        assert_same(staff.within(turned, 60, among=among), (offsets, distances, ids[places]))
    with pytest.raises(InputError, match="unshifted"):
        staff.identify_all(turned)
