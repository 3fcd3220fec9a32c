import subprocess
import sys

import numpy as np
import pytest

import bitface
from bitface import InputError, evaluate_scores, evaluate_templates


def test_similarities_passed_as_distances_are_reported():
    result = evaluate_scores(genuine=[0.9, 0.91], impostor=[0.1, 0.2])
    assert result.inverted
    assert "similarity=True" in result.notes[0]
    assert bitface.Report([result]).beats_reference("scores") is False
    assert not evaluate_scores(genuine=[0.9], impostor=[0.1], similarity=True).notes


def test_one_set_against_itself_is_noticed_and_its_diagonal_can_be_left_out():
    scores = np.abs(np.subtract.outer([0.0, 1, 5, 7], [0, 1, 5, 7]))
    labels = list("aabb")
    noticed = evaluate_scores(scores, labels, labels)
    assert noticed.genuine.mean == 1.5
    assert "diagonal is left out" in noticed.notes[0]
    assert evaluate_scores(scores, labels, labels, same_set=False).genuine.mean == 0.75
    np.fill_diagonal(scores, np.nan)
    assert evaluate_scores(scores, labels, same_set=True).genuine.mean == 1.5


def test_two_sets_with_the_same_labels_keep_their_diagonal():
    rng = np.random.default_rng(0)
    labels = np.arange(100) // 2
    tiny = 1e-12 * rng.random((100, 100))
    for scores in tiny, 1 + tiny, np.ones((100, 100)):
        assert evaluate_scores(scores, labels, labels).genuine.count == 200
    only_diagonal = evaluate_scores([[1, 9], [9, 2]], ["a", "b"], ["a", "b"])
    assert only_diagonal.genuine.mean == 1.5
    assert "only on its diagonal" in only_diagonal.notes[0]


@pytest.mark.parametrize(
    ("heading", "eer"), [("Cosine Similarity", 0), ("dissimilarity", 1), ("score", 1)]
)
def test_a_heading_that_says_similarity_is_believed(heading, eer, tmp_path):
    both, genuine, impostor = (tmp_path / f"{name}.csv" for name in "abc")
    both.write_text(f"{heading},same\n0.9,1\n0.8,1\n0.1,0\n0.2,0\n")
    genuine.write_text(f"{heading}\n0.9\n0.8\n")
    impostor.write_text(f"{heading}\n0.1\n0.2\n")
    assert evaluate_scores(both).eer == eer
    assert evaluate_scores(genuine=genuine, impostor=impostor).eer == eer
    assert evaluate_scores(both, similarity=False).inverted


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scores": [[1, np.nan], [2, 3]]}, r"NaN.*\[0, 1\]"),
        ({"scores": [[1, 2], [np.inf, 3]]}, r"infinity.*\[1, 0\]"),
        ({"scores": [[1, 2], [1e308, 3]]}, r"past 1e\+140"),
        ({"scores": np.ma.masked_equal([[1, 2], [2, 3]], 2)}, "masked"),
        ({"scores": [[1, 2], [2]]}, "rows of one length"),
        ({"scores": [["1", "2"], ["2", "3"]]}, "must be numbers"),
        ({"scores": [1, 2]}, "shape"),
        ({"probe_labels": None}, "Give probe_labels"),
        ({"gallery_labels": [1, 2, 3]}, "3 labels for 2 columns"),
        ({"gallery_labels": [1, np.nan]}, "NaN or None"),
        ({"gallery_labels": ["1", "2"]}, r"share no label.*'1', '2'.* 1, 2"),
        ({"genuine": [1]}, "either"),
        ({"gallery_labels": [2, 1], "same_set": True}, "same labels"),
    ],
)
def test_bad_matrices_are_refused(arguments, message):
    good = {"scores": [[1, 2], [2, 1]], "probe_labels": [1, 2], "gallery_labels": [1, 2]}
    with pytest.raises(InputError, match=message):
        evaluate_scores(**good | arguments)


@pytest.mark.parametrize(("genuine", "message"), [([], "no genuine"), ([1, np.nan], "NaN")])
def test_bad_lists_are_refused(genuine, message):
    with pytest.raises(InputError, match=message):
        evaluate_scores(genuine=genuine, impostor=[1, 2])


@pytest.mark.parametrize("one_set", [False, True])
@pytest.mark.parametrize("masked", [False, True])
def test_templates_give_the_figures_of_their_matrix(masked, one_set):
    random = np.random.default_rng(0)
    labels = random.integers(40, size=150)
    bits = (random.random((40, 100)) < 0.5)[labels] ^ (random.random((150, 100)) < 0.25)
    templates = bitface.pack(bits, random.random(bits.shape) < 0.9 if masked else None)
    match = bitface.fractional_hamming if masked else bitface.hamming
    if one_set:
        fused = evaluate_templates(templates, gallery_labels=labels)
        whole = evaluate_scores(match(templates, templates), labels, same_set=True)
    else:
        gallery, probes = templates[:50], templates[50:]
        sides = {"gallery_labels": labels[:50], "probe_labels": labels[50:]}
        fused = evaluate_templates(gallery=gallery, probes=probes, **sides)
        whole = evaluate_scores(match(probes, gallery), **sides)
    assert fused.scores is None
    for key, figure in whole.metrics.items():
        expected = figure.value and pytest.approx(figure.value, rel=1e-4 if masked else 1e-9)
        assert fused.metrics[key].value == expected


def test_templates_on_both_sides_are_reported():
    bits = np.eye(4, dtype=bool)
    result = evaluate_templates(bits[:3], bits[2:], gallery_labels=[0, 1, 2], probe_labels=[2, 0])
    assert "distance 0 for 1 probe" in result.notes[0]


def test_evaluating_scores_and_codes_imports_no_image_library():
    script = """
import sys, bitface
from bitface import evaluate_templates
str(bitface.evaluate_scores(genuine=[1, 2], impostor=[3, 4]))
print({"PIL", "cv2"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
