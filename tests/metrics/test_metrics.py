import math

import numpy as np
import pytest
from pyeer import eer_stats
from sklearn import metrics as sk

from bitface import InputError, evaluate_scores
from bitface.metrics import separation, verification


@pytest.fixture(autouse=True)
def several_milestones(monkeypatch):
    monkeypatch.setattr(verification, "STRIDE", 7)


def random_lists(seed):
    random = np.random.default_rng(seed)
    genuine = random.normal(0, 1, random.integers(1, 60))
    impostor = random.normal(random.uniform(0, 4), 1.3, random.integers(1, 300))
    return (np.round(scores, seed % 4) for scores in (genuine, impostor))  # Rounding makes ties.


def random_search(seed, n_strangers=0):
    random = np.random.default_rng(seed)
    gallery, probes = np.repeat(np.arange(12), 2), random.integers(12 + n_strangers, size=80)
    return random.normal(size=(80, 24)) - 1.5 * (probes[:, None] == gallery), probes, gallery


def test_d_prime_and_eer_equal_pyeer():
    compared = 0
    for seed in range(300):
        genuine, impostor = random_lists(seed)
        result = evaluate_scores(genuine=genuine, impostor=impostor)
        moments = genuine.mean(), genuine.std(), impostor.mean(), impostor.std()
        if genuine.std() or impostor.std():
            assert result.d_prime == pytest.approx(eer_stats.get_decidability_value(*moments))
        thresholds, fmr, fnmr = eer_stats.calculate_roc(genuine, impostor, ds_scores=True)
        if (fmr <= fnmr).any():
            index, _, _, eer = eer_stats.get_eer_values(fmr, fnmr)
            assert (result.eer, result.eer_threshold) == (eer, thresholds[index])
            compared += 1
    assert compared > 280


def test_eer_where_pyeer_has_no_crossing():
    result = evaluate_scores(genuine=[1, 1], impostor=[1, 2])
    assert (result.eer, result.eer_threshold) == (0.25, 1)


def test_roc_and_its_area_equal_scikit_learn():
    for seed in range(12):
        genuine, impostor = random_lists(seed)
        result = evaluate_scores(genuine=genuine, impostor=impostor)
        truth = np.arange(len(genuine) + len(impostor)) < len(genuine)
        scores = -np.concatenate([genuine, impostor])
        fpr, tpr, thresholds = sk.roc_curve(truth, scores, drop_intermediate=False)
        np.testing.assert_allclose([result.curve.fmr, 1 - result.curve.fnmr], [fpr, tpr])
        np.testing.assert_array_equal(result.curve.thresholds, -thresholds)
        assert result.auc == pytest.approx(sk.roc_auc_score(truth, scores))


def test_fnmr_is_taken_at_the_largest_threshold_within_the_fmr():
    result = evaluate_scores(genuine=[1, 10, 10.5, 11, 50], impostor=np.arange(10, 110))
    assert result.fnmr_at(0.01) == 0.4  # 10.5 lets in one impostor of 100, and 11 two.
    assert result.fnmr_at(0.0199) == 0.4
    assert result.fnmr_at(0.02) == 0.2
    assert result.fnmr_at(0.001) is None
    with pytest.raises(InputError, match="fraction"):
        result.fnmr_at(5)


def test_one_set_resolves_an_fmr_by_its_distinct_pairs():
    scores = np.add.outer(np.arange(12), np.arange(12))
    result = evaluate_scores(scores, np.arange(12) // 2, same_set=True)
    assert result.impostor.count == 120
    assert result.fnmr_at(0.01) is None
    assert result.fnmr_at(1 / 60) is not None


@pytest.mark.parametrize(
    ("genuine", "impostor", "expected"),
    [
        ([1, 3], [7, 9], 6),
        ([0.1] * 7, [0.3] * 9, math.inf),
        ([0.1] * 7, [0.1] * 9, 0),
        ([1e9 + 1, 1e9 + 3], [1e9 + 7, 1e9 + 9], 6),
    ],
)
def test_worked_d_primes(genuine, impostor, expected):
    assert evaluate_scores(genuine=genuine, impostor=impostor).d_prime == pytest.approx(expected)


def test_interval_equals_a_bootstrap_on_the_scores_themselves():
    scores, probes, gallery = random_search(0)
    random, values = np.random.default_rng(0), []
    for _ in range(1000):
        rows = np.concatenate([np.flatnonzero(probes == s) for s in random.integers(12, size=12)])
        same = probes[rows, None] == gallery
        genuine, impostor = scores[rows][same], scores[rows][~same]
        spread = math.sqrt((genuine.var() + impostor.var()) / 2)
        values.append(abs(genuine.mean() - impostor.mean()) / spread)
    interval = evaluate_scores(scores, probes, gallery).d_prime_interval
    assert interval == pytest.approx(np.quantile(values, [0.025, 0.975], method="nearest"))


def test_groups_of_subjects_give_the_same_width(monkeypatch):
    labels = np.arange(900)
    scores = np.random.default_rng(0).normal(size=(900, 900)) - 3 * np.eye(900)
    width = np.ptp(evaluate_scores(scores, labels, labels).d_prime_interval)
    monkeypatch.setattr(separation, "MAX_GROUPS", 300)
    grouped = np.ptp(evaluate_scores(scores, labels, labels).d_prime_interval)
    assert width != grouped == pytest.approx(width, rel=0.15)


def test_copies_of_a_subjects_probes_do_not_narrow_the_interval():
    scores, probes, gallery = random_search(1)
    once = evaluate_scores(scores, probes, gallery)
    often = evaluate_scores(np.tile(scores, (9, 1)), np.tile(probes, 9), gallery)
    assert often.d_prime_interval == pytest.approx(once.d_prime_interval)
    assert evaluate_scores(genuine=[1, 2, 3], impostor=[4, 5, 6]).d_prime_interval is None


@pytest.mark.parametrize("seed", range(3))
def test_identification_equals_scikit_learn(seed):
    scores, probes, gallery = random_search(seed)
    result = evaluate_scores(scores, probes, gallery)
    by_identity = -scores.reshape(80, 12, 2).min(axis=2)
    taken_for = by_identity.argmax(axis=1)
    top = [
        sk.top_k_accuracy_score(probes, by_identity, k=k, labels=range(12)) for k in range(1, 12)
    ]
    np.testing.assert_allclose(result.cmc, [*top, 1])
    assert result.rank(5) == top[4]
    assert result.accuracy == result.rank1 == sk.accuracy_score(probes, taken_for)
    assert result.macro_f1 == pytest.approx(sk.f1_score(probes, taken_for, average="macro"))
    expected = sk.confusion_matrix(probes, taken_for, labels=result.confusion.labels)
    np.testing.assert_array_equal(result.confusion.matrix(), expected)


def test_a_tie_counts_against_the_probe_and_an_identity_counts_once():
    result = evaluate_scores([[4, 4, 1, 9], [7, 2, 8, 2]], ["a", "c"], ["a", "b", "b", "c"])
    assert result.cmc.tolist() == [0, 1, 1]
    assert result.confusion.matrix().tolist() == [[0, 1, 0], [0, 0, 0], [0, 1, 0]]


def test_open_set_worked_case():
    scores = [[1, 9], [9, 4], [2, 3], [3, 9], [9, 5]]
    result = evaluate_scores(scores, ["a", "b", "b", "x", "y"], ["a", "b"])
    assert (result.rank1, result.n_without_mate) == (2 / 3, 2)
    assert result.open_set.thresholds.tolist() == [-math.inf, 1, 3, 4, 5]
    assert result.open_set.fpir.tolist() == [0, 0, 0.5, 0.5, 1]
    assert result.open_set.fnir.tolist() == [1, 2 / 3, 2 / 3, 1 / 3, 1 / 3]
    assert (result.fnir_at(0.5), result.fnir_at(0.1)) == (1 / 3, None)


def test_similarities_give_the_same_rates_in_their_own_units():
    scores, probes, gallery = random_search(0, n_strangers=4)
    scores = (20 * scores + 128).astype(np.uint8)
    distance = evaluate_scores(scores, probes, gallery)
    similarity = evaluate_scores(255 - scores, probes, gallery, similarity=True)
    for key, figure in distance.metrics.items():
        expected = 255 - figure.value if key.endswith(("mean", "threshold")) else figure.value
        assert similarity.metrics[key].value == pytest.approx(expected)
    assert not similarity.inverted


def test_most_accurate_threshold_lies_between_two_scores():
    curve = evaluate_scores(genuine=[1, 2, 4, 9], impostor=[3, 3.5, 6, 7, 8]).curve
    assert curve.most_accurate_threshold() == 2.5
