import itertools
from collections import Counter

import numpy as np
import pytest

from bitface import Faces, InputError, SystemA, evaluate_pairs
from tests.evaluation.conftest import make_people

GENUINE = [(f"p{n}", a, b) for n in range(6) for a, b in [(1, 2), (3, 4), (1, 4), (2, 3)]]
IMPOSTOR = [(f"p{n}", a, f"p{(n + 1) % 6}", 5 - a) for n in range(6) for a in range(1, 5)]
PAIRS = GENUINE + IMPOSTOR


def test_each_threshold_is_the_most_accurate_on_the_other_folds():
    people = make_people(noise=170)
    result = evaluate_pairs(people, PAIRS, "A")
    bits = dict(zip(people.names, np.array(people.images) > 128, strict=True))
    distances = np.array([np.sum(bits[first] != bits[second]) for first, second in result.names])
    assert result.names[0] == ("p0/p0_0001.png", "p0/p0_0002.png")
    np.testing.assert_array_equal(result.distances, distances)
    accuracies = []
    for fold, threshold in enumerate(result.thresholds):
        right = [(distances <= t) == result.same for t in (threshold, *range(-1, 65))]
        elsewhere = np.array(right)[:, result.folds != fold].sum(axis=1)
        assert elsewhere[0] == elsewhere.max()
        accuracies.append(right[0][result.folds == fold].mean())
    assert 0.5 < result.accuracy == pytest.approx(np.mean(accuracies)) != 1
    assert result.standard_error == pytest.approx(np.std(accuracies, ddof=1) / np.sqrt(10))


def test_a_list_with_no_header_gets_ten_stratified_seeded_folds(people):
    result = evaluate_pairs(people, PAIRS, "A")
    for kind in result.same, ~result.same:
        assert sorted(np.bincount(result.folds[kind])) == [2] * 6 + [3] * 4
    assert (evaluate_pairs(people, PAIRS, "A").folds == result.folds).all()
    assert (evaluate_pairs(people, PAIRS, "A", seed=1).folds != result.folds).any()


def test_a_header_gives_the_folds_and_must_be_true(people):
    listed = GENUINE[:2] + IMPOSTOR[:2] + GENUINE[2:4] + IMPOSTOR[2:4]
    assert evaluate_pairs(people, [(2, 2), *listed], "A").folds.tolist() == [0] * 4 + [1] * 4
    with pytest.raises(InputError, match="promises 12 pairs, but 8"):
        evaluate_pairs(people, [(3, 2), *listed], "A")


def test_no_fit_sees_an_image_of_the_fold_it_scores(people, spy):
    result = evaluate_pairs(people, PAIRS, spy)
    assert [call for call, _ in spy.log] == ["fit", "encode"] * 10
    for fold in range(10):
        (_, fitted), (_, encoded) = spy.log[2 * fold : 2 * fold + 2]
        tested = {name for pair in np.array(result.names)[result.folds == fold] for name in pair}
        assert set(encoded) == tested
        assert set(fitted) == set(people.names) - tested


def test_a_users_class_with_fit_is_fitted(people):
    class Centred:
        def fit(self, faces):
            self.mean = np.mean(faces.images, axis=0)

        def encode(self, faces):
            return (np.array(faces.images) - self.mean).reshape(len(faces), -1)

    assert evaluate_pairs(people, PAIRS, Centred()).accuracy == 1


def test_each_listed_image_is_encoded_once(people, spy):
    spy.fit(make_people(2, seed=1))
    result = evaluate_pairs(people, GENUINE[:8] + IMPOSTOR[:4], spy)
    encoded = Counter(name for call, names in spy.log if call == "encode" for name in names)
    assert encoded == Counter(set(itertools.chain(*result.names)))


def test_a_pair_with_no_face_is_rejected_and_counted(people):
    found = people[1:]
    found.failures = [people.names[0]]
    result = evaluate_pairs(found, PAIRS, "A")
    failed = np.array([people.names[0] in pair for pair in result.names])
    assert (len(result.distances), result.n_failed, failed.sum()) == (48, 4, 4)
    np.testing.assert_array_equal(result.correct, ~(failed & result.same))
    assert "4 pairs with such an image as rejected" in result.notes[0]


def test_pairs_may_name_files_and_say_which_are_genuine(people):
    numbered = evaluate_pairs(people, PAIRS, "A")
    windows = [(first.replace("/", "\\"), second.split("/")[1]) for first, second in numbered.names]
    assert (evaluate_pairs(people, windows, "A").distances == numbered.distances).all()
    unlabelled = Faces(people.images, range(24), names=people.names)
    flagged = [(*names, same) for names, same in zip(numbered.names, numbered.same, strict=True)]
    assert evaluate_pairs(unlabelled, flagged, "A").accuracy == numbered.accuracy


def test_arrays_are_numbered_within_each_person(people):
    result = evaluate_pairs(Faces(people.images, people.labels), PAIRS, "A")
    assert result.names[4] == ("image 4", "image 5")


@pytest.mark.parametrize(
    ("first", "message"),
    [
        (("p0", 1, 9), "line 1: image 9 of 'p0' is not in"),
        (("nobody", 1, 2), "line 1: image 1 of 'nobody'"),
        (("p0", "one", "two"), "line 1: .* is not a pair"),
        (("p0_0001.png", "lost.png"), "line 1: 'lost.png' is not in"),
    ],
)
def test_a_bad_line_is_named(people, first, message):
    with pytest.raises(InputError, match=message):
        evaluate_pairs(people, [first, *PAIRS], "A")


def test_an_image_paired_with_itself_is_reported(people):
    assert "both sides" in evaluate_pairs(people, [*PAIRS, ("p0", 1, 1)], "A").notes[0]


def test_the_mfr2_list_is_read_whole(data_folder):
    folder = data_folder / "mfr2"
    result = evaluate_pairs(folder, folder / "pairs.txt", SystemA(size=(16, 16)))
    assert (len(result.names), result.same.sum()) == (848, 424)
    assert result.names[1] == ("ImranKhan/ImranKhan_0002.png", "SimonCowell/SimonCowell_0003.png")
