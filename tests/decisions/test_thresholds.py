"""Default thresholds follow the gallery. Synthetic people stand in for faces."""

import itertools

import cv2
import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Faces, Gallery, Templates, pack
from bitface.decisions.calibration import Calibration
from bitface.decisions.defaults import SHIPPED_CALIBRATIONS, shipped_spoilt_faces
from bitface.decisions.thresholds import NEIGHBOURS, CohortScores, ThresholdRule
from bitface.faces import as_faces
from bitface.gallery.batch import Batch
from bitface.gallery.search import identification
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


@pytest.mark.parametrize(("n_people", "each"), [(30, 1), (300, 1), (100, 3)])
def test_strangers_like_the_calibration_pass_at_about_the_rate_asked(calibrated, n_people, each):
    owners = np.repeat(np.arange(n_people), each)
    gallery = calibrated(with_flips(random_templates(n_people, seed=2)[owners], 0.1), owners)
    answers = gallery.identify_all(random_templates(4000, seed=3), fpir=0.05)
    assert 0.05 / (3 * each) ** 2 < np.mean([one.accepted for one in answers]) < 0.05


def test_each_reason_for_doubt_lowers_the_threshold_and_none_raises_it():
    calibration, probes = Calibration(0.5, 0.03, 0.0005, 1000), random_templates(1)

    def threshold(rate=0.01, comparisons=100, around=(0.45, 0.45), quality=1):
        sides = (np.full((1, NEIGHBOURS), distance) for distance in around)
        cohort, rule = CohortScores(*sides, 99), ThresholdRule(calibration)
        return rule.thresholds(probes, probes, rate, comparisons, cohort, np.float32([quality]))

    assert threshold(around=(0.9, 0.9)) == pytest.approx(calibration.fraction(0.01, 100))
    for changed in (
        threshold(rate=0.001),
        threshold(comparisons=1000),
        threshold(around=(0.4, 0.45)),
        threshold(around=(0.45, 0.4)),
        threshold(quality=0.5),
    ):
        assert changed < threshold()
    assert threshold(around=(0.1, 0.1)) < threshold(around=(0.2, 0.2))


def test_a_close_call_counts_the_crowd_around_the_candidate(calibrated):
    """The crowd differs from the candidate only in bits that the probe leaves to chance."""
    rng, first_half = np.random.default_rng(0), np.arange(256) < 128
    candidate = np.zeros((1, 256), bool)
    crowded = (rng.random((20, 256)) < 0.5) & first_half
    probe = pack(np.arange(256) >= 256 - 90)
    spread_out = rng.random((20, 256)) < 0.5
    thresholds = [
        calibrated(pack(np.r_[candidate, others]), range(21)).identify(probe).threshold
        for others in (crowded, spread_out)
    ]
    assert thresholds[0] < 90 <= thresholds[1]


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
    assert identification.identify(gallery._storage, poor, 1, 0.01, 120)[0].threshold == 120
    assert gallery.verify(people[0], 1, threshold=120).threshold == 120


def test_a_poor_probe_is_judged_more_strictly(calibrated):
    people = random_templates(30)
    probes = Batch(people[[0, 0]], quality=np.float32([1, 0]))
    answers = identification.identify(calibrated(people, range(30))._storage, probes, 1, 0.01, None)
    assert answers[0].threshold > answers[1].threshold


def test_only_a_pair_that_is_spoilt_alike_is_held_to_a_margin():
    system = DeepSystem().fingerprint
    calibration, unrecognisable = (
        SHIPPED_CALIBRATIONS[system, "yunet"],
        shipped_spoilt_faces(system)[0],
    )
    spoilt, clean = with_flips(unrecognisable[[0, 0]], 0.33), random_templates(1, 1024)
    references = pack(np.r_[spoilt[1].unpack(), clean.unpack()])
    pairs = spoilt[[0, 0]], references, 0.001
    margins = ThresholdRule(calibration).thresholds(*pairs) - ThresholdRule(
        calibration, unrecognisable
    ).thresholds(*pairs)
    assert margins[0] > 0.05 and margins[1] < 0.01


def test_people_from_one_camera_are_not_named_as_each_other(tmp_path, data_folder, models_folder):
    enrolled, probes = (
        bitface.load_faces(data_folder / "course" / name)[:40]
        for name in ("GallerySet", "ProbeSet")
    )
    with Gallery.create(tmp_path / "g", DeepSystem(), detect="yunet") as gallery:
        gallery.add(enrolled[:20])
        labels = [one.label for one in gallery.identify_all(probes)]
    assert sum(a == b for a, b in zip(labels, enrolled.labels[:20], strict=False)) >= 18
    assert labels[20:] == [None] * 20


def test_a_blurred_template_that_is_stored_attracts_nobody(tmp_path, data_folder, models_folder):
    faces = as_faces(bitface.load_faces(data_folder / "lfw")[:200:5], "yunet")
    faces = faces[np.unique(faces.labels, return_index=True)[1]]
    blurred = [cv2.GaussianBlur(crop, (0, 0), 7) for crop in faces.images]
    spoilt = Faces(blurred, faces.labels, framing="yunet")
    with Gallery.create(tmp_path / "g", DeepSystem(), detect="yunet") as gallery:
        templates = gallery.system.encode(spoilt)
        gallery.add(faces[:10])
        gallery.add(templates[10], "blurred")
        answers = gallery.identify_all(templates[11:])
        untightened = 1024 * gallery.calibration.fraction(0.01, len(gallery))
    assert sum(one.candidates[0].distance <= untightened for one in answers) > 5
    assert not any(answers)


def named_in_sunglasses(gallery, photographs):
    """Each person in turn is enrolled in sunglasses among 8 without, and 9 strangers wear them."""
    crops = as_faces(photographs, "yunet").images
    dark = [crop.copy() for crop in crops]
    for crop, x in itertools.product(dark, (38, 74)):
        cv2.ellipse(crop, (x, 53), (16, 12), 0, 0, 360, (15, 15, 18), -1)
    bare, worn = (DeepSystem().encode(Faces(x, range(18), framing="yunet")) for x in (crops, dark))
    for wearer in range(18):
        others, strangers = np.split(np.roll(np.arange(18), -wearer)[1:], [8])
        gallery.add(Templates.concatenate([bare[others], worn[wearer]]), [*others, wearer])
        yield from (one.label == wearer for one in gallery.identify_all(worn[strangers]))
        gallery.remove(ids=gallery.ids())


def test_strangers_in_sunglasses_are_not_named_as_someone_in_sunglasses(
    tmp_path, data_folder, models_folder
):
    people = [sorted(one.glob("*.jpg")) for one in sorted((data_folder / "faces94").iterdir())]
    named = []
    with Gallery.create(tmp_path / "g", DeepSystem(), detect="yunet") as gallery:
        for take in 0, 4, 8, 12:  # In one take, a single pair is over half a per cent.
            named += named_in_sunglasses(gallery, [photographs[take] for photographs in people])
    assert np.mean(named) <= 0.02
