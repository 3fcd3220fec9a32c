import json

import numpy as np
import pytest

from bitface import Faces, Fisherfaces, InputError, evaluate, evaluate_splits
from bitface.evaluation import held_out
from tests.evaluation.conftest import make_people


@pytest.fixture
def sides():
    return make_people(12).split(2, seed=None)


def fits(spy):
    return [set(names) for call, names in spy.log if call == "fit"]


def test_each_person_is_held_out_once_and_no_probe_is_fitted_on(spy, sides):
    strangers = evaluate(*sides, spy)["spy"].strangers
    whole, *folds = fits(spy)
    assert whole == set(sides[0].names)
    assert all(fold < whole for fold in folds)
    left_out = [{name.split("/")[0] for name in whole - fold} for fold in folds]
    assert sorted(person for fold in left_out for person in fold) == sorted(set(sides[0].labels))
    assert [len(fold) for fold in folds] == [18] * 4
    assert (strangers.n_people, strangers.n_fits) == (12, 4)


def test_the_scores_equal_a_pair_by_pair_reference(spy, sides):
    gallery, probes = sides
    result = evaluate(gallery, probes, spy)["spy"]
    to_gallery, to_each_other = [], []
    for names in fits(spy)[1:]:
        seen = gallery[[name in names for name in gallery.names]]
        mean, kinds = np.mean(seen.images, axis=0), {}
        for probe, asking in zip(probes.images, probes.labels, strict=True):
            for face, enrolled in zip(gallery.images, gallery.labels, strict=True):
                if asking != enrolled:
                    kind = kinds.setdefault((asking in seen.labels, enrolled in seen.labels), [])
                    kind.append(np.sum((probe > mean) != (face > mean)))
        scale = result.impostor.std / np.std(kinds[True, True])
        for found, kind in (to_gallery, (False, True)), (to_each_other, (False, False)):
            found.extend(result.impostor.mean + scale * (kinds[kind] - np.mean(kinds[True, True])))
    assert sorted(result.strangers.to_gallery) == pytest.approx(sorted(to_gallery))
    assert sorted(result.strangers.to_each_other) == pytest.approx(sorted(to_each_other))
    expected = np.mean(np.array(to_gallery) <= result.curve.at_fmr(0.01).threshold)
    assert result.metrics["stranger_fmr_at_fmr_0.01"].value == expected
    assert result.metrics["stranger_fmr_at_fmr_0.001"].value is None


def test_the_estimate_is_near_the_rate_of_true_strangers():
    gallery, probes = make_people(90, each=6, noise=30).split(3, seed=None)
    system = Fisherfaces()
    result = evaluate(gallery[:120], probes[:120], system)["fisherface"]
    fitted, threshold = system.ready(gallery[:120]), result.curve.at_fmr(0.01).threshold
    scores = fitted.distances(fitted.encode(probes[120:]), fitted.encode(gallery[:120]))
    truth = np.mean(scores <= threshold)
    assert truth > 0.03
    assert result.strangers.fmr(threshold) == pytest.approx(truth, rel=0.4)


def test_every_form_of_the_report_has_the_rates(spy, sides, tmp_path):
    report = evaluate(*sides, ["A", spy])
    result = report["spy"]
    rate = result.strangers.pair_fmr(result.eer_threshold)
    entries = json.loads(report.to_json())["results"]
    assert entries["spy"]["stranger_pair_fmr_at_eer"] == rate
    assert "stranger_fmr_at_eer" not in entries["A"]
    for words in (
        report.to_text(full=True),
        report.save(tmp_path, pictures=False).read_text("utf-8"),
    ):
        assert "Stranger pairs" in words
        assert f"{rate:.2%}" in words


def test_a_large_gallery_costs_one_fit_and_a_sample(spy, monkeypatch):
    monkeypatch.setattr(held_out, "ENOUGH_STRANGERS", 3)
    strangers = evaluate(*make_people(30, each=10).split(5), spy)["spy"].strangers
    assert (strangers.n_people, strangers.n_fits) == (3, 1)
    assert [(call, len(names)) for call, names in spy.log[-3:]] == [
        ("fit", 27 * 5),
        ("encode", 12 * 3),
        ("encode", 12 * 3),
    ]


def test_the_same_fit_gives_the_same_rates_however_it_was_given(sides):
    gallery, probes = sides
    system = Fisherfaces(match="class_mean")
    expected = evaluate(gallery, probes, system)["fisherface"].strangers.to_gallery
    for report in (
        evaluate(gallery, probes, system, train=gallery),
        evaluate(gallery, probes, system.ready(gallery)),
    ):
        np.testing.assert_array_equal(report["fisherface"].strangers.to_gallery, expected)


def test_there_is_no_extra_fit_where_nothing_flatters_or_it_is_declined(spy, sides):
    others = Faces(sides[0].images, [f"other {label}" for label in sides[0].labels])
    for options in {"train": others}, {"strangers": False}:
        spy.log.clear()
        assert evaluate(*sides, spy, **options)["spy"].strangers is None
        assert len(fits(spy)) == 1


class NeedsEveryone:
    def fit(self, faces):
        if len(faces) < 24:
            raise ValueError("too few")

    def encode(self, faces):
        return np.reshape(faces.images, (len(faces), -1)).astype(np.float32)


def test_the_report_says_why_it_could_not_measure(spy, sides, people):
    for report, why in (
        (evaluate(*people.split(2), spy), "it needs 8 people"),
        (evaluate(*sides, NeedsEveryone), "failed (too few)"),
        (evaluate(*sides, spy.ready(sides[1])), "its faces as train="),
    ):
        [result] = report.values()
        assert result.strangers is None
        assert why in " ".join(result.notes)


def test_splits_try_strangers_on_the_first_alone(spy, tmp_path):
    result = evaluate_splits(make_people(12), spy, per_subject=2, repeats=3)["spy"]
    assert len(fits(spy)) == 3 + 4
    shown, first = (one.metrics["stranger_fmr_at_eer"] for one in (result, result.runs[0]))
    assert (shown.label, shown.value) == (f"{first.label}, first split", first.value)
    result.save(tmp_path, pictures=False)
    lines = (tmp_path / "splits_spy.csv").read_text("utf-8").splitlines()
    assert len({line.count(",") for line in lines}) == 1


@pytest.mark.parametrize("threshold", [None, "3", float("nan")])
def test_a_threshold_must_be_a_number(spy, sides, threshold):
    with pytest.raises(InputError, match="threshold"):
        evaluate(*sides, spy)["spy"].strangers.fmr(threshold)
