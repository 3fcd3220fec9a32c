import cv2
import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.decomposition import KernelPCA
from sklearn.feature_selection import f_classif

import bitface
from bitface import Eigenfaces, Faces, InputError
from bitface.evaluation import evaluate_splits
from bitface.systems.subspace import base, pca


def rows(faces):
    return np.reshape(faces.images, (len(faces), -1)).astype(float)


def svd_reference(gallery):
    """The mean, the components and their variances."""
    mean = rows(gallery).mean(axis=0)
    _, singular, components = np.linalg.svd(rows(gallery) - mean, full_matrices=False)
    return mean, components[:-1], singular[:-1] ** 2 / (len(gallery) - 1)


def scores(system, gallery, probes):
    return bitface.evaluate(gallery, probes, [system])["eigenface"].scores


@pytest.mark.parametrize("metric", ["euclidean", "cosine", "mahalanobis"])
@pytest.mark.parametrize(("drop", "count"), [(0, None), (0, 10), (3, 20)])
def test_distances_equal_a_plain_svd(small_split, metric, drop, count):
    gallery, probes = small_split
    mean, components, variances = svd_reference(gallery)
    kept = slice(drop, count and drop + count)
    sides = [(rows(faces) - mean) @ components[kept].T for faces in (probes, gallery)]
    options = {"VI": np.diag(1 / variances[kept])} if metric == "mahalanobis" else {}
    expected = cdist(*sides, metric, **options)
    system = Eigenfaces(count, drop=drop, metric=metric).fit(gallery)
    assert scores(system, gallery, probes) == pytest.approx(expected, rel=1e-5)
    paired = system.paired(system.encode(probes), system.encode(gallery))
    assert paired == pytest.approx(expected.diagonal(), rel=1e-5)


def test_a_share_keeps_the_fewest_components_that_explain_it(small_faces, monkeypatch):
    monkeypatch.setattr("bitface.systems.subspace.eigenfaces.DEFAULT_COMPONENTS", 8)
    variances = svd_reference(small_faces)[2]
    ratios = Eigenfaces(0.95).fit(small_faces).explained_variance_ratio
    assert ratios == pytest.approx(variances[: len(ratios)] / variances.sum())
    assert ratios[:-1].sum() < 0.95 <= ratios.sum()
    assert Eigenfaces(1.0).fit(small_faces).n_components == len(small_faces) - 1


def test_too_many_components_are_cut_and_duplicates_add_none(small_faces):
    system = Eigenfaces(50).fit(small_faces[[0, 1, 2, 3, 3, 0]])
    assert system.n_components == 3
    assert "components=50 was cut to 3" in system.notes[0]


def test_reconstruction(small_split):
    gallery, probes = small_split
    mean, components, _ = svd_reference(gallery)
    coordinates = (rows(probes) - mean) @ components[:10].T
    expected = mean + coordinates @ components[:10]
    whole = Eigenfaces().fit(gallery)
    assert whole.reconstruct(gallery) == pytest.approx(gallery.images, abs=0.01)
    assert whole.reconstruct(probes, 10).reshape(len(probes), -1) == pytest.approx(expected, 1e-4)


def test_separation_orders_components_as_anova_does(small_faces):
    mean, components, variances = svd_reference(small_faces)
    ratios, _ = f_classif((rows(small_faces) - mean) @ components.T, small_faces.labels)
    system = Eigenfaces(12, order="separation").fit(small_faces)
    expected = variances[np.argsort(-ratios)[:12]] / variances.sum()
    assert system.explained_variance_ratio == pytest.approx(expected)


@pytest.mark.parametrize(("kernel", "gamma"), [("rbf", None), ("rbf", 3e-7), ("poly", None)])
def test_kernel_pca_equals_scikit_learn(small_split, kernel, gamma):
    gallery, probes = small_split
    mean, squares = rows(gallery).mean(axis=0), cdist(rows(gallery), rows(gallery), "sqeuclidean")
    peer = KernelPCA(15, kernel=kernel, gamma=gamma or 1 / squares.mean())
    peer.fit(rows(gallery) - mean)
    expected = cdist(*(peer.transform(rows(faces) - mean) for faces in (probes, gallery)))
    system = Eigenfaces(15, kernel=kernel, gamma=gamma).fit(gallery)
    assert scores(system, gallery, probes) == pytest.approx(expected, rel=1e-5)
    with pytest.raises(InputError, match="not images"):
        system.reconstruct(probes)


def test_nearest_class_mean_enrols_one_mean_a_person(small_split):
    gallery, probes = small_split
    gallery = gallery[np.random.default_rng(0).permutation(len(gallery))[:-2]]
    result = bitface.evaluate(gallery, probes, [Eigenfaces(match="class_mean")])["eigenface"]
    mean, components, _ = svd_reference(gallery)
    labels = np.array(gallery.labels)
    means = [rows(gallery)[labels == label].mean(axis=0) for label in result.gallery_labels]
    assert sorted(result.gallery_labels) == sorted(set(gallery.labels))
    expected = cdist((rows(probes) - mean) @ components.T, (means - mean) @ components.T)
    assert result.scores == pytest.approx(expected, rel=1e-5)


def test_class_means_recognise_faces94(data_folder):
    faces = bitface.load_faces(data_folder / "faces94", size=(90, 100))
    report = evaluate_splits(faces, [Eigenfaces(match="class_mean")], per_subject=10, repeats=10)
    assert report["eigenface"].rank1 >= 0.99


def test_resizing_and_equalising_act_on_every_face(small_split):
    def by_opencv(faces):
        small = [cv2.resize(image, (9, 12), interpolation=cv2.INTER_AREA) for image in faces.images]
        return Faces([cv2.equalizeHist(image) for image in small], faces.labels)

    expected = scores(Eigenfaces(), *map(by_opencv, small_split))
    assert np.array_equal(scores(Eigenfaces(size=(9, 12), equalise=True), *small_split), expected)


def test_mixed_sizes_take_the_first_and_photographs_are_scaled_down(noise):
    small, large = noise(2, 30, 20).images, noise(2, 600, 800).images
    assert Eigenfaces().fit([*small, *large]).face_size == (20, 30)
    assert Eigenfaces().fit([*large, *small]).face_size == (418, 313)


def test_bits_follow_the_angle_and_not_the_batch(small_split):
    gallery, probes = small_split
    system = Eigenfaces(bits=4096).fit(gallery)
    angles = np.arccos(1 - scores(Eigenfaces(metric="cosine"), gallery, probes))
    assert scores(system, gallery, probes) / 4096 == pytest.approx(angles / np.pi, abs=0.03)
    singles = [system.encode(image).words for image in probes.images]
    assert np.array_equal(np.vstack(singles), system.encode(probes).words)


@pytest.mark.parametrize("options", [{}, {"equalise": True}, {"metric": "mahalanobis"}])
def test_one_face_has_the_coordinates_that_it_has_in_a_batch(small_split, options):
    gallery, probes = small_split
    system = Eigenfaces(**options).fit(gallery)
    singles = [system.encode(image) for image in probes.images]
    assert np.array_equal(np.vstack(singles), system.encode(probes))


def test_the_method_for_large_sets_finds_the_same_space(small_faces, monkeypatch):
    exact = Eigenfaces(15).fit(small_faces)
    monkeypatch.setattr(pca, "EXACT_FACES", 0)
    monkeypatch.setattr(pca, "ROWS_AT_ONCE", 25)
    iterated = Eigenfaces(15).fit(small_faces)
    assert iterated.fingerprint != exact.fingerprint
    ratios = iterated.explained_variance_ratio
    assert ratios == pytest.approx(exact.explained_variance_ratio, rel=2e-3)
    assert np.abs(np.sum(iterated.basis * exact.basis, axis=(1, 2))).min() > 0.99


@pytest.mark.parametrize("kernel", [None, "rbf"])
def test_finding_only_the_leading_components_changes_none(small_faces, monkeypatch, kernel):
    expected = Eigenfaces(15, kernel=kernel).fit(small_faces).project(small_faces)
    monkeypatch.setattr("bitface._support.linalg.SCIPY_SIDE", 0)
    monkeypatch.delattr(np.linalg, "eigh")
    found = Eigenfaces(15, kernel=kernel).fit(small_faces).project(small_faces)
    assert found == pytest.approx(expected, abs=1e-6 * np.abs(expected).max())


def test_a_set_too_large_to_hold_is_sampled_with_no_pattern(small_faces, monkeypatch):
    monkeypatch.setattr(base, "MAX_SAMPLE_BYTES", 36 * 23 * 28)
    system = Eigenfaces().fit(small_faces)
    errors = np.abs(system.reconstruct(small_faces) - small_faces.images).max(axis=(1, 2))
    sampled = np.flatnonzero(errors < 0.1)
    assert len(sampled) == 36
    assert set(sampled % 6) == set(range(6))
    assert len(set(sampled // 6)) >= 15
    assert "36 of the 108" in system.notes[0]


@pytest.mark.parametrize(
    ("system", "picks", "message"),
    [
        (Eigenfaces(), [0], "all alike"),
        (Eigenfaces(kernel="rbf"), [0, 0, 0], "all alike"),
        (Eigenfaces(drop=2), [0, 1, 2], "leaves none"),
        (Eigenfaces(order="separation"), [0, 6, 12], "several images of a subject"),
        (Eigenfaces(), slice(0), "no faces"),
    ],
)
def test_too_little_to_learn_from(small_faces, system, picks, message):
    with pytest.raises(InputError, match=message):
        system.fit(small_faces[picks])
    with pytest.raises(InputError, match="not been fitted"):
        system.encode(small_faces)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("components", 0),
        ("components", 50.0),
        ("metric", "l1"),
        ("bits", 0),
        ("drop", -1),
        ("gamma", 1e-6),
        ("match", "mean"),
    ],
)
def test_bad_settings_are_refused(name, value):
    with pytest.raises(InputError, match=name):
        Eigenfaces(**{name: value})
