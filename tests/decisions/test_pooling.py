import numpy as np
import pytest

from bitface import Gallery, Templates
from bitface.decisions.pooling import MOST_POOLED, NO_ROW, pooled_distances
from tests.gallery.support import random_templates, with_flips

PEOPLE = random_templates(200, 1024)


def photographs(rows, seed):
    return with_flips(PEOPLE[rows], 0.24, seed)


@pytest.fixture
def staff(tmp_path):
    with Gallery.create(tmp_path / "g", n_bits=1024) as gallery:
        gallery.calibrate(random_templates(200, 1024, seed=1), range(200))
        yield gallery


def test_the_pooled_distance_is_that_to_the_normalised_sum():
    templates, probes = with_flips(PEOPLE[[0, 0, 0, 1, 1]], 0.1), photographs([0, 1, 2], 1)
    pools, which = np.array([[0, 1, 2], [3, 4, NO_ROW]]), np.array([0, 1, 0])
    signs = 2.0 * templates.unpack() - 1
    sums = np.array([signs[:3].sum(0), signs[3:].sum(0)])[which]
    cosines = ((2.0 * probes.unpack() - 1) * sums).sum(1) / np.linalg.norm(sums, axis=1) / 32
    found = pooled_distances(probes, templates, pools, which, 0.5, np.ones(3))
    np.testing.assert_allclose(found, (1 - cosines) / 2)


def test_a_template_with_no_overlap_is_no_evidence():
    mask = np.zeros_like(PEOPLE.words[:2])
    mask[0] = ~np.uint64(0)
    templates = Templates(PEOPLE.words[[0, 0]], 1024, mask)
    found = pooled_distances(
        PEOPLE[0], templates, np.array([[0, 1]]), np.array([0]), 0.5, np.ones(1)
    )
    assert found.tolist() == [0.25]


def test_photographs_together_name_a_face_that_none_names_alone(staff, monkeypatch):
    rows = np.repeat(np.arange(30), 4)
    staff.add(photographs(rows, 1), rows)
    probes = with_flips(PEOPLE, 0.38, seed=2)
    answers = staff.identify_all(probes)
    with monkeypatch.context() as patch:
        patch.setattr("bitface.gallery.search.identification.pooling_gains", lambda *_: 0)
        alone = staff.identify_all(probes)
    found = [sum(who.label == n for n, who in enumerate(way)) for way in (alone, answers)]
    assert found[0] < 15 and found[1] > 20
    assert sum(map(bool, answers[30:])) <= 3
    assert all(who.accepted == (who.candidates[0].distance <= who.threshold) for who in answers)
    chosen, claimed = staff.identify(probes[3], fpir=0.001, among=3), staff.verify(probes[3], 3)
    assert chosen.threshold == claimed.threshold


def test_one_template_is_enough_when_the_others_show_someone_else(staff):
    staff.add(PEOPLE[:40], "merged")
    assert all(staff.identify_all(with_flips(PEOPLE[:40], 0.3)))
    assert not any(staff.identify_all(PEOPLE[40:]))


def test_the_order_of_enrolment_does_not_choose_what_is_pooled(staff):
    enrolled, thresholds = photographs([0] * 2 * MOST_POOLED, 1), []
    for order in (slice(None), slice(None, None, -1)):
        ids = staff.add(enrolled[order], "ann")
        thresholds.append([who.threshold for who in staff.identify_all(photographs([0] * 5, 2))])
        staff.remove(ids=ids)
    assert thresholds[0] == thresholds[1]
