"""Default thresholds follow the gallery. Synthetic people stand in for faces."""

import math
from statistics import NormalDist

import cv2
import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Faces, Gallery, Templates, pack
from bitface.faces import as_faces
from bitface.gallery import decisions
from bitface.gallery.batch import Batch
from bitface.gallery.calibration import SHIPPED_CALIBRATIONS
from bitface.gallery.thresholds import ThresholdRule, unrecognisable_of
from tests.gallery.support import random_templates, with_flips


def crowd(count, seed):
    """People who share a look, and so lie two spreads nearer than random ones."""
    return with_flips(random_templates(1, seed=99)[np.zeros(count, int)], 0.325, seed)


@pytest.fixture
def calibrated(tmp_path):
    """Makes galleries that were calibrated on random people."""
    made = []

    def make(templates, labels=None):
        made.append(gallery := Gallery.create(tmp_path / str(len(made)), n_bits=256))
        gallery.calibrate(random_templates(500, seed=1), range(500))
        gallery.add(templates, labels)
        return gallery

    yield make
    for gallery in made:
        gallery.close()


def named(gallery, probes):
    return np.mean([one.accepted for one in gallery.identify_all(probes)])


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(("n_alike", "n_others"), [(1, 0), (3, 0), (50, 0), (10, 90)])
def test_a_crowd_names_its_people_and_few_strangers(calibrated, n_alike, n_others, labelled):
    alike, strangers = crowd(n_alike, seed=2), crowd(1000, seed=3)
    enrolled = Templates.concatenate([alike, random_templates(n_others, seed=4)])
    gallery = calibrated(enrolled, range(len(enrolled)) if labelled else None)
    untightened = gallery.calibration.fraction(0.01, len(enrolled)) * 256
    assert np.mean(bitface.nearest(strangers, enrolled, 1)[0] <= untightened) > 0.2
    assert named(gallery, strangers) < 0.05
    assert named(gallery, with_flips(alike, 0.15)) == 1


def test_verify_tightens_in_a_crowd_and_starts_strict(calibrated):
    def threshold(people):
        return calibrated(people, range(len(people))).verify(people[0], 0).threshold

    varied = threshold(random_templates(50))
    assert threshold(crowd(50, seed=2)) < varied - 12
    assert threshold(random_templates(1)) < varied - 12


def slow_threshold(calibration, probe, people, claimed, rate, comparisons):
    """docs/reference/thresholds.md, for people who are lists of templates."""
    others = [one for one in people if one is not people[claimed]]
    reference = people[claimed][bitface.hamming(probe, people[claimed]).argmin()]
    total, weight = 2.2 * 0.7, 0.7
    for side in probe, reference:
        distances = sorted(bitface.hamming(side, one).min() / 256 for one in others)
        for rank, distance in enumerate(distances[:10], 1):
            z = NormalDist().inv_cdf((rank - 0.375) / (len(others) + 0.25))
            expected = (
                calibration.centre + calibration.spread * z - calibration.bend * min(z, 0) ** 2
            )
            shortfall = max((expected - distance) / calibration.spread, -2.5)
            total += 2.1 * rank**-0.5 / 2 * (min(shortfall, 2.5) if rank <= 3 else shortfall)
            weight += rank**-0.5 / 2
    margin = calibration.spread * (total / weight - 0.15) - calibration.caution(rate, comparisons)
    gain = slow_pooling_gain(calibration, probe, people[claimed], len(people))
    return math.floor(256 * (calibration.fraction(rate, comparisons) - max(margin, 0) + gain))


def slow_pooling_gain(calibration, probe, own, n_people):
    if len(own) == 1:
        return 0
    centre, distances = calibration.centre, bitface.hamming(probe, own) / 256
    variance = np.maximum(1 - bitface.hamming(own) / 256 / centre, 0.25).sum()
    pooled = centre - (centre - distances).sum() / math.sqrt(variance)
    credit = (0.15 - 0.25 / n_people) * calibration.spread
    return max(distances.min() - pooled + credit, -0.35 * calibration.spread)


@pytest.mark.parametrize("n_people", [1, 2, 7, 30])
def test_thresholds_are_those_of_the_manual(calibrated, n_people):
    faces = crowd(n_people, seed=2)
    people = [with_flips(faces[[row] * (1 + row % 3)], 0.1, row) for row in range(n_people)]
    labels = [row for row, one in enumerate(people) for _ in one]
    gallery = calibrated(Templates.concatenate(people), labels)
    for row, probe in enumerate(with_flips(faces, 0.1, seed=50)):
        question = gallery.calibration, probe, people, row
        assert gallery.identify(probe).threshold == slow_threshold(*question, 0.01, len(labels))
        verified = gallery.verify(probe, row).threshold
        assert verified == slow_threshold(*question, 0.001, len(people[row]))


def test_answers_depend_only_on_who_is_enrolled_now(calibrated):
    people, visitors = crowd(30, seed=2), crowd(20, seed=3)
    probes = Templates.concatenate([with_flips(people, 0.25), crowd(30, seed=4)])
    whole, grown = calibrated(people, range(30)), calibrated(visitors, "visitor")
    for rows in np.array_split(np.arange(30)[::-1], 4):
        grown.add(people[rows], rows)
        grown.identify_all(probes)
    grown.remove(label="visitor")

    def answers(gallery):
        found = gallery.identify_all(probes[:30])
        assert found == [gallery.identify(probe) for probe in probes[:30]]
        verified = [gallery.verify(probe, 3) for probe in probes]
        return [(one.label, one.threshold) for one in found], verified

    assert answers(grown) == answers(whole)


@pytest.mark.parametrize("labelled", [True, False])
def test_a_persons_own_templates_are_no_crowd(calibrated, labelled):
    people = random_templates(40)
    owners = np.repeat(np.arange(40), 8)
    gallery = calibrated(with_flips(people[owners], 0.1), owners if labelled else None)
    assert named(gallery, with_flips(people, 0.2, seed=7)) > 0.9


def test_many_templates_of_one_person_do_not_relax_the_start(calibrated):
    one = random_templates(1)
    first, repeated = (calibrated(one[[0] * n], "alice").identify(one) for n in (1, 50))
    assert repeated.threshold <= first.threshold


def test_one_person_under_two_labels_is_still_named(calibrated):
    people = random_templates(20)
    gallery = calibrated(people[[0, *range(20)]], range(21))
    assert gallery.identify(with_flips(people[0], 0.25))


def test_a_given_threshold_is_applied_as_it_is(calibrated):
    people = crowd(30, seed=2)
    gallery, poor = calibrated(people, range(30)), Batch(people[0], quality=np.zeros(1, "f4"))
    assert decisions.identify(gallery._storage, poor, 1, 0.01, 120)[0].threshold == 120
    assert gallery.verify(people[0], 1, threshold=120).threshold == 120


def test_a_poor_probe_is_judged_more_strictly(calibrated):
    people = random_templates(30)
    probes = Batch(people[[0] * 3], quality=np.array([1, 0.4, 0], np.float32))
    answers = decisions.identify(calibrated(people, range(30))._storage, probes, 1, 0.01, None)
    assert answers[0].threshold > answers[1].threshold > answers[2].threshold


def test_only_a_pair_that_is_spoilt_alike_is_held_to_a_margin():
    system = DeepSystem().fingerprint
    calibration, unrecognisable = SHIPPED_CALIBRATIONS[system, "yunet"], unrecognisable_of(system)
    spoilt, clean = with_flips(unrecognisable[[0, 0]], 0.33), random_templates(1, 1024)
    references = pack(np.r_[spoilt[1].unpack(), clean.unpack()])
    pairs = spoilt[[0, 0]], references, 0.001
    margins = ThresholdRule(calibration).thresholds(*pairs) - ThresholdRule(
        calibration, unrecognisable
    ).thresholds(*pairs)
    assert margins[0] > 0.05 and margins[1] < 0.01


def test_people_from_one_camera_are_not_named_as_each_other(path, data_folder, models_folder):
    enrolled, probes = (
        bitface.load_faces(data_folder / "course" / name)[:40]
        for name in ("GallerySet", "ProbeSet")
    )
    with Gallery.create(path, DeepSystem(), detect="yunet") as gallery:
        gallery.add(enrolled[:20])
        labels = [one.label for one in gallery.identify_all(probes)]
    assert sum(a == b for a, b in zip(labels, enrolled.labels[:20], strict=False)) >= 18
    assert labels[20:] == [None] * 20


def test_a_blurred_template_that_is_stored_attracts_nobody(path, data_folder, models_folder):
    faces = as_faces(bitface.load_faces(data_folder / "lfw")[:200:5], "yunet")
    faces = faces[np.unique(faces.labels, return_index=True)[1]]
    blurred = [cv2.GaussianBlur(crop, (0, 0), 7) for crop in faces.images]
    spoilt = Faces(blurred, faces.labels, framing="yunet")
    with Gallery.create(path, DeepSystem(), detect="yunet") as gallery:
        templates = gallery.system.encode(spoilt)
        gallery.add(faces[:10])
        gallery.add(templates[10], "blurred")
        answers = gallery.identify_all(templates[11:])
        untightened = 1024 * gallery.calibration.fraction(0.01, len(gallery))
    assert sum(one.candidates[0].distance <= untightened for one in answers) > 5
    assert not any(answers)
