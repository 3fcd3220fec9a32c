import numpy as np
import pytest
from scipy.linalg import eigh
from scipy.spatial.distance import cdist

import bitface
from bitface import Fisherfaces, InputError
from bitface.evaluation import evaluate_splits
from tests.systems.test_eigenfaces import rows, svd_reference


def reference(gallery, pca_components, count, shrinkage):
    """The mean, and directions along which the variance within people is 1."""
    mean, components, _ = svd_reference(gallery)
    points, labels = (rows(gallery) - mean) @ components[:pca_components].T, gallery.labels
    own_means = np.array([points[np.equal(labels, label)].mean(axis=0) for label in labels])
    within = (points - own_means).T @ (points - own_means) / (len(labels) - len(set(labels)))
    within = (1 - shrinkage) * within + shrinkage * within.diagonal().mean() * np.eye(len(within))
    vectors = eigh(own_means.T @ own_means, within)[1][:, ::-1][:, :count]
    return mean, components[:pca_components].T @ vectors


@pytest.mark.parametrize("metric", ["euclidean", "cosine", "mahalanobis"])
@pytest.mark.parametrize("settings", [(400, 17, 0.05), (20, 6, 0.5)])
def test_distances_equal_a_plain_generalised_eigenproblem(small_split, metric, settings):
    gallery, probes = small_split[0][1:], small_split[1]
    mean, directions = reference(gallery, *settings)
    if metric != "mahalanobis":
        directions /= np.linalg.norm(directions, axis=0)
    sides = [(rows(faces) - mean) @ directions for faces in (probes, gallery)]
    expected = cdist(*sides, "cosine" if metric == "cosine" else "euclidean")
    pca_components, count, shrinkage = settings
    system = Fisherfaces(count, pca_components=pca_components, shrinkage=shrinkage, metric=metric)
    scores = bitface.evaluate(gallery, probes, [system])["fisherface"].scores
    assert scores == pytest.approx(expected, rel=1e-4, abs=1e-6)


def test_more_directions_than_lda_has_are_cut_and_the_report_says_so(small_split):
    assert "components=50 was cut to 17" in str(bitface.evaluate(*small_split, [Fisherfaces(50)]))
    assert not Fisherfaces(17).fit(small_split[0]).notes


def test_two_people_are_compared_along_their_one_direction(small_faces):
    system = Fisherfaces().fit(small_faces[:12])
    codes = system.encode(small_faces)
    assert system.distances(codes, codes) == pytest.approx(np.abs(codes - codes.T), abs=1e-3)


@pytest.mark.parametrize(
    ("picks", "message"),
    [
        ([0, 6, 12], "each of the 3 subjects has one"),
        ([0, 1, 2], "two people"),
        ([0, 0, 6, 6, 12], "copies of one image"),
    ],
)
def test_labels_that_teach_nothing_are_refused(small_faces, picks, message):
    with pytest.raises(InputError, match=message):
        Fisherfaces().fit(small_faces[picks])


@pytest.mark.parametrize(("per_subject", "target"), [(3, 0.85), (5, 0.91), (7, 0.93), (9, 0.94)])
def test_the_default_beats_the_published_yale_figures(yale, per_subject, target):
    systems = {"real": Fisherfaces(), "bits": Fisherfaces(bits=1024)}
    report = evaluate_splits(yale, systems, per_subject=per_subject, repeats=10)
    assert report["real"].rank1 >= target
    assert report["bits"].rank1 >= report["real"].rank1 - 0.02


@pytest.fixture(scope="module")
def yale(data_folder):
    return bitface.load_faces(data_folder / "yale", size=(48, 48))
