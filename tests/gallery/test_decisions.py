import math

import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Eigenfaces, Faces, Gallery, InputError, SystemA, pack
from bitface.decisions.defaults import SHIPPED_CALIBRATIONS
from bitface.faces import sample_faces, sample_folder, sample_split
from bitface.gallery import Candidate
from tests.gallery.support import random_templates, with_flips


def ones(*counts):
    """Templates at these distances from `ones(0)`."""
    return pack(np.arange(256) < np.array(counts)[:, None])


def test_identify_gives_each_person_once_by_their_nearest_template(gallery):
    gallery.add(ones(*range(10, 60)), "alice")
    gallery.add(ones(90, 70, 80), ["bob", "bob", "carol"])
    gallery.add(ones(75, 76))
    answer = gallery.identify(ones(0), k=4, threshold=10)
    assert answer and answer.label == "alice" and answer.threshold == 10
    assert answer.candidates == tuple(
        Candidate(*row)
        for row in [("alice", 10, 0), ("bob", 70, 51), (None, 75, 53), (None, 76, 54)]
    )
    stranger = gallery.identify(ones(0), k=99, threshold=9)
    assert not stranger and stranger.label is None and len(stranger.candidates) == 5
    answers = gallery.identify_all(ones(0, 200, 81), k=1, threshold=10)
    assert [one.label for one in answers] == ["alice", None, "carol"]


def test_verify_compares_with_the_claimed_person_alone(gallery):
    gallery.add(ones(0, 64, 100), ["alice", "bob", "bob"])
    for threshold, accepted, bits in [
        (64, True, 64),
        (63.9, False, 63),
        (0.25, True, 64),
        (1, False, 1),
    ]:
        answer = gallery.verify(ones(0), "bob", threshold=threshold)
        assert (bool(answer), answer.distance, answer.threshold) == (accepted, 64, bits)


def test_a_threshold_in_bits_keeps_its_meaning_with_masks(gallery):
    gallery.add(ones(32), "alice")
    half, hardly = (pack(np.zeros(256, bool), np.arange(256) < n) for n in (128, 8))
    assert gallery.verify(half, "alice", threshold=64).distance == 0.25
    assert gallery.verify(half, "alice", threshold=64)
    assert not gallery.verify(half, "alice", threshold=63)
    assert not gallery.identify(hardly, threshold=0.49)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda g: g.identify(ones(0)), "no calibration.*threshold=.*calibrate"),
        (lambda g: g.verify(ones(0), "alice"), "no calibration"),
        (lambda g: g.verify(ones(0), "bob", threshold=9), "No one"),
        (lambda g: g.verify(ones(0, 1), "alice", threshold=9), "one face, not 2"),
        (lambda g: g.identify(ones(0, 1), threshold=9), "identify_all"),
        (lambda g: g.identify(ones(0), k=0, threshold=9), "k must"),
        (lambda g: g.identify(ones(0), threshold=math.nan), "threshold is"),
        (lambda g: g.identify(ones(0), threshold=-1), "threshold is"),
        (lambda g: g.identify(ones(0), threshold=0.5), "half of the 256 bits"),
        (lambda g: g.verify(ones(0), "alice", threshold=128), "half of the 256 bits"),
        (lambda g: g.calibrate(ones(0, 1)), "labels="),
        (lambda g: g.calibrate(random_templates(30), np.arange(30) % 9), "there are 9"),
        (lambda g: g.calibrate(ones(*[3] * 12), range(12)), "alike"),
    ],
)
def test_bad_questions_are_refused(gallery, ask, message):
    gallery.add(ones(0), "alice")
    with pytest.raises(InputError, match=message):
        ask(gallery)


def test_calibrated_thresholds_follow_the_binomial_law_of_random_codes(gallery, path):
    def chance(answers):
        below = np.cumsum([math.comb(256, bits) / 2**256 for bits in range(257)])
        return np.mean([below[answer.threshold] for answer in answers])

    gallery.calibrate(random_templates(1000, seed=1), range(1000))
    people, strangers = random_templates(3000), random_templates(40, seed=2)
    gallery.add(people, range(3000))
    with Gallery.open(path) as again:
        assert 0.0002 < chance(again.verify(one, 7) for one in strangers) <= 0.001
        assert 0.001 < 3000 * chance(again.identify_all(strangers)) <= 0.01
        assert again.identify(with_flips(people[0], 0.2)).label == 0
        for rate in (0, 1, 5, math.nan):
            with pytest.raises(InputError, match="rate is a fraction"):
                again.identify(people[1], fpir=rate)


def test_masked_comparisons_take_the_plain_calibration_until_they_have_their_own(gallery):
    alice = random_templates(1, seed=9)
    gallery.add(alice, "alice")
    gallery.calibrate(random_templates(300), range(300))
    centre, plain = gallery.calibration.centre, gallery.verify(alice, "alice").threshold / 256
    half = pack(alice.unpack(), np.arange(256)[None] < 128)
    widened = gallery.verify(half, "alice")
    assert widened and centre - widened.threshold == pytest.approx(2**0.5 * (centre - plain), 0.03)
    gallery.calibrate(random_templates(300, masked=True), range(300))
    assert widened.threshold < gallery.verify(half, "alice").threshold < plain


def test_one_masked_template_leaves_the_calibration_on_and_its_removal_no_trace(gallery):
    people = random_templates(20, seed=9)
    gallery.calibrate(random_templates(300), range(300))
    gallery.add(people, range(20))
    probes = with_flips(people, 0.2)
    before = gallery.identify_all(probes)
    gallery.add(random_templates(1, seed=3, masked=True), "masked")
    assert [one.label for one in gallery.identify_all(probes)] == list(range(20))
    gallery.remove(label="masked")
    assert gallery.identify_all(probes) == before


def test_calibration_leaves_out_the_people_whom_fit_saw(path):
    faces = sample_faces()
    with Gallery.create(path, Eigenfaces(bits=256).fit(faces[:36])) as gallery:
        assert gallery.calibrate(faces).n_people == 12
        with pytest.raises(InputError, match="not fitted on, and there are 0"):
            gallery.calibrate(faces[:36])


def test_the_system_is_frozen_and_growth_changes_no_answer(path, tmp_path):
    enrolled, probes = sample_split()
    system = Eigenfaces(bits=256).fit(probes[:30])
    with Gallery.create(path, system) as grown, Gallery.create(tmp_path / "all", system) as whole:
        whole.add(enrolled)
        grown.add(enrolled[:3])
        system.fit(probes[30:])
        grown.system.fit(probes[30:])
        for face in enrolled[3:].batches(5):
            grown.add(face)
        with pytest.raises(InputError, match="another system"):
            grown.add(system.encode(enrolled))
        answers = grown.identify_all(probes, threshold=0.3)
        assert answers == whole.identify_all(probes, threshold=0.3)
    right = [
        one.candidates[0].label == label for one, label in zip(answers, probes.labels, strict=True)
    ]
    assert np.mean(right) > 0.5


def test_labels_read_from_names_ignore_case_and_leading_zeros(path):
    faces = sample_faces()
    with Gallery.create(path, "A") as gallery:
        gallery.add(sample_folder())
        gallery.add(faces.images[0], "S01")
        assert gallery.verify(faces.images[1], "S001", threshold=0)
        labels = [one.label for one in gallery.identify(faces[0], k=99, threshold=0).candidates]
        assert sorted(labels) == sorted(set(faces.labels))
        assert gallery.remove(label="S01").tolist() == [0, 1, 2, 3, 4, 5, len(faces)]


def test_faces_that_do_not_suit_the_gallery_are_refused(path):
    image = sample_faces().images[0]
    with Gallery.create(path, SystemA()) as gallery:
        with pytest.raises(InputError, match="Nothing shows"):
            gallery.add(random_templates(1))
        with pytest.raises(InputError, match="Say whom"):
            gallery.add(image)
        with pytest.raises(InputError, match="does not say who"):
            gallery.add(sample_folder() / "s1")
        gallery.add(image, "alice")
        with pytest.raises(InputError, match="different systems"):
            gallery.identify(image.T, threshold=9)
        with pytest.raises(InputError, match=r"framing 'given'.*'haar'"):
            gallery.identify(Faces([image], ["alice"], framing="haar"), threshold=9)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "either a system"),
        ({"system": "A", "n_bits": 8}, "either a system"),
        ({"n_bits": 0}, "whole number"),
        ({"n_bits": 8, "detect": "yunet"}, "needs a system"),
        ({"system": "A", "detect": "eyes"}, "no detector"),
        ({"system": Eigenfaces(bits=64)}, "not been fitted"),
        ({"system": DeepSystem(bits=None)}, "stores bits"),
        ({"system": lambda image: image > 9}, "built-in"),
    ],
)
def test_a_gallery_that_could_not_work_is_not_made(path, settings, message):
    with pytest.raises(InputError, match=message):
        Gallery.create(path, **settings)
    assert not path.exists()


@pytest.mark.parametrize(
    ("system", "detect", "shipped"),
    [
        (DeepSystem(), "yunet", True),
        (DeepSystem(framing="aligned"), None, True),
        (DeepSystem(framing="tight"), None, False),
        (DeepSystem(), "haar", False),
        (DeepSystem(bits=512), "yunet", False),
        (DeepSystem(seed=1), "yunet", False),
        (SystemA(), "yunet", False),
    ],
)
def test_a_shipped_calibration_serves_only_what_it_was_measured_for(path, system, detect, shipped):
    with Gallery.create(path, system, detect=detect) as gallery:
        assert (gallery.calibration in SHIPPED_CALIBRATIONS.values()) == shipped


def test_deep_with_yunet_knows_its_people_and_no_others(path, data_folder, models_folder):
    def photo(person, number):
        return data_folder / "yale" / f"subject0{person}.{number}"

    with Gallery.create(path, DeepSystem(), detect="yunet") as gallery:
        gallery.add([photo(person, "normal") for person in (2, 3, 4)])
        assert gallery.identify(photo(3, "happy")).label == "subject03"
        assert gallery.identify(photo(5, "happy")).label is None
        assert gallery.verify(bitface.load_faces(photo(2, "wink"), detect="yunet"), "subject2")
        assert not gallery.verify(photo(3, "wink"), "subject2")
        with pytest.raises(InputError, match="No face was found in image 1"):
            gallery.add([sample_faces().images[0], np.zeros((99, 99), np.uint8)], "alice")
        assert len(gallery) == 3
