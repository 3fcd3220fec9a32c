from importlib import import_module

import numpy as np
import pytest

import bitface
from bitface import Faces, InputError, evaluate
from bitface.evaluation import evaluate_splits
from bitface.faces import occlusion
from tests.evaluation.conftest import make_people


def values(result):
    return {key: figure.value for key, figure in result.metrics.items()}


def fitted_on(spy):
    return [names for call, names in spy.log if call == "fit"]


@pytest.mark.parametrize("sets", [("GallerySet", "ProbeSet"), ("GallerySet.rar", "ProbeSet.zip")])
def test_the_course_figures(data_folder, sets):
    report = evaluate(*(data_folder / "course" / name for name in sets))
    a, b = report["A"], report["B"]
    assert a.scores[:3, :3].tolist() == [[492, 837, 916], [748, 309, 766], [809, 694, 423]]
    assert (round(a.d_prime, 5), round(a.eer, 7), a.rank1) == (2.91043, 0.0652525, 0.84)
    assert b.d_prime >= 5.5
    assert b.rank1 >= 0.97
    assert report.improvement_factor == round(b.d_prime - a.d_prime, 2)


def test_with_no_faces_the_sample_is_used_and_named():
    report = evaluate(systems="A")
    assert report["A"].scores.shape == (90, 18)
    assert "bundled ORL sample" in str(report)
    assert report.improvement_factor is None


def test_genuine_pairs_follow_the_labels(people):
    gallery, probes = people[[9, 0, 1, 21]], people[[2, 5, 10, 3]]
    result = evaluate(gallery, probes, ["A"])["A"]
    gallery_bits, probe_bits = (np.array(side.images) > 128 for side in (gallery, probes))
    scores = (probe_bits[:, None] != gallery_bits).sum(axis=(2, 3))
    genuine = scores[np.equal.outer(probes.labels, gallery.labels)]
    np.testing.assert_array_equal(result.scores, scores)
    assert (result.genuine.count, result.genuine.mean) == (5, genuine.mean())
    assert result.probe_labels == ["p0", "p1", "p2", "p0"]
    assert "1 probe with no mate" in str(result)


def test_a_function_stands_in_for_a_system(people):
    systems = {"A": "A", "B": lambda image: image > 250}
    report = evaluate(*people.split(1), systems)
    assert report["B"] is report["System_B"]
    assert report.improvement_factor == round(report["B"].d_prime - report["A"].d_prime, 2) < 0


def test_two_settings_of_one_system_both_appear(people):
    report = evaluate(*people.split(1), [bitface.SystemA(100), bitface.SystemA(200)])
    assert [result.title for result in report.values()] == ["System_A", "System_A (2)"]


def test_a_copy_is_fitted_on_the_gallery_or_the_training_set(people, spy):
    gallery, probes = people.split(2)
    others = make_people(2, seed=1)
    evaluate(gallery, probes, spy)
    evaluate(gallery, probes, spy, train=others)
    assert fitted_on(spy) == [gallery.names, others.names]
    assert not spy.fitted
    evaluate(gallery, probes, spy.fit(others), train=gallery)
    assert len(fitted_on(spy)) == 3


def test_all_against_all_skips_the_diagonal_and_fits_on_no_probe(people, spy):
    result = evaluate(people, systems="A")["A"]
    assert (result.genuine.count, result.impostor.count) == (24 * 3, 24 * 20)
    assert result.summary.best_mate.min() > 0
    with pytest.raises(InputError, match="train="):
        evaluate(people, systems=spy)
    assert not spy.log


@pytest.mark.parametrize("one_set", [False, True])
def test_a_matrix_too_large_to_keep_gives_the_same_figures(people, monkeypatch, one_set):
    sets = (people, None) if one_set else people.split(2)
    kept = evaluate(*sets, "A")["A"]
    monkeypatch.setattr(import_module("bitface.evaluation.systems"), "MAX_MATRIX_CELLS", 100)
    fused = evaluate(*sets, "A")["A"]
    assert fused.scores is None
    assert values(fused) == pytest.approx(values(kept))


def test_labels_that_do_not_meet_are_shown_before_any_fitting(people, spy):
    with pytest.raises(InputError, match=r"share no label.*'p0', 'p1'.*'p4', 'p5'"):
        evaluate(people[:8], people[16:], spy)
    assert not spy.log


@pytest.mark.parametrize(
    ("gallery", "probes", "message"),
    [([0], [1], "no impostor"), ([0, 4], None, "occurs twice"), ([0, 4], slice(0), "empty")],
)
def test_sets_without_both_kinds_of_pair_are_refused(people, gallery, probes, message):
    with pytest.raises(InputError, match=message):
        evaluate(people[gallery], None if probes is None else people[probes], "A")


def test_bare_images_are_never_paired_by_position(people):
    with pytest.raises(InputError, match="Faces\\(images, labels\\)"):
        evaluate(people.images[::4], people.images[1::4], "A")


def test_one_code_for_each_person_takes_that_persons_label(people):
    report = evaluate(*people.split(2), bitface.Eigenfaces(size=(8, 8), match="class_mean"))
    assert report["eigenface"].gallery_labels == [f"p{n}" for n in range(6)]
    assert report["eigenface"].rank1 == 1


def test_the_same_image_on_both_sides_is_reported(people):
    gallery, probes = people[[0, 4]], people[[0, 5]]
    notes = evaluate(gallery, probes, "A", train=people[[5]]).notes
    assert "gallery and the probes (1 case)" in notes[0]
    assert "p0/p0_0001.png = p0/p0_0001.png" in notes[0]
    assert "training set (1 case)" in notes[1]
    assert "copies of its own" in evaluate(people[[0, 1, 4, 0]], systems="A").notes[0]
    assert not evaluate(*people.split(1), "A").notes


def test_probes_with_no_face_are_counted(people):
    gallery, probes = people[[0, 4]], people[[1, 5, 6]]
    probes.failures = ["dark.jpg"]
    result = evaluate(gallery, probes, "A")["A"]
    assert result.rank1 == 1
    assert "(dark.jpg). With those as misses, rank-1 is 75.00%" in result.notes[0]


def test_nan_from_a_users_system_is_refused(people):
    class Broken:
        def encode(self, faces):
            return np.zeros((len(faces), 2))

        def distances(self, probes, gallery):
            return np.full((len(probes), len(gallery)), np.nan)

    with pytest.raises(InputError, match="Broken's scores hold NaN"):
        evaluate(*people.split(1), Broken())


def test_occlusion_leaves_the_found_parts_out_and_draws_them(people, monkeypatch):
    gallery, probes = people.split(1)
    visible = np.arange(64).reshape(8, 8) < 32
    hidden = Faces(np.where(visible, probes.images, 0).astype(np.uint8), probes.labels)

    def find_occlusions(*sets, train):
        assert train is gallery
        return [faces.with_masks([visible] * len(faces)) for faces in sets]

    monkeypatch.setattr(occlusion, "find_occlusions", find_occlusions)
    report = evaluate(gallery, hidden, "A", occlusion=True)
    whole = find_occlusions(probes, gallery, train=gallery)
    expected = bitface.fractional_hamming(*map(bitface.SystemA().encode, whole))
    np.testing.assert_array_equal(report["A"].scores, expected)
    assert "Masks in the probes: 18 of 18" in report._repr_html_()


@pytest.mark.parametrize("with_train", [False, True])
def test_systems_learn_from_faces_with_their_found_masks(people, monkeypatch, with_train):
    masks_seen = []

    class Learner:
        def fit(self, faces):
            masks_seen.append(faces.masks is not None)

        def encode(self, faces):
            return np.reshape(faces.images, (len(faces), -1)) / 1

    def find_occlusions(*sets, train):
        return [faces.with_masks(np.ones((len(faces), 8, 8), bool)) for faces in sets]

    monkeypatch.setattr(occlusion, "find_occlusions", find_occlusions)
    options = {"train": make_people(seed=1) if with_train else None, "occlusion": True}
    evaluate(*people.split(1), Learner(), **options)
    evaluate_splits(people, Learner(), per_subject=1, repeats=1, **options)
    assert masks_seen == [True, True]


def test_a_systems_own_distances_are_used_however_large_the_matrix(people, monkeypatch):
    class Doubled:
        def encode(self, faces):
            return bitface.pack(np.array(faces.images) > 128)

        def distances(self, probes, gallery):
            return 2 * bitface.hamming(probes, gallery)

    monkeypatch.setattr(import_module("bitface.evaluation.systems"), "MAX_MATRIX_CELLS", 1)
    (result,) = evaluate(*people.split(1), Doubled()).values()
    gallery, probes = map(Doubled().encode, people.split(1))
    np.testing.assert_array_equal(result.scores, 2 * bitface.hamming(probes, gallery))


def test_gallery_images_with_no_face_are_named(people):
    gallery, probes = people.split(1)
    gallery = Faces(gallery.images, gallery.labels, failures=["wall.jpg"])
    assert "1 gallery image (wall.jpg)" in evaluate(gallery, probes, "A").notes[0]


def test_splits_are_evaluate_on_each_split(people, spy):
    report = evaluate_splits(people, ["A", spy], per_subject=2, repeats=3, seed=5)
    splits = [people.split(2, seed=seed) for seed in (5, 6, 7)]
    assert fitted_on(spy) == [gallery.names for gallery, _ in splits]
    for name, system in ("A", "A"), ("spy", spy):
        alone = [evaluate(*split, system)[name].d_prime for split in splits]
        assert [run.d_prime for run in report[name].runs] == alone
        assert report[name].d_prime == pytest.approx(np.mean(alone))
        assert report[name].metrics["d_prime"].spread == pytest.approx(np.std(alone, ddof=1))


def test_splits_encode_each_face_once_where_nothing_is_fitted(people, spy):
    evaluate_splits(people, spy, fraction=0.5, repeats=4, train=make_people(2, seed=1))
    assert [names for call, names in spy.log if call == "encode"] == [people.names]
