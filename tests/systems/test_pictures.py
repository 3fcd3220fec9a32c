import io

import numpy as np
import pytest

from bitface import Eigenfaces, Faces, Fisherfaces, InputError
from bitface.systems import pictures


@pytest.fixture(scope="module")
def system(small_split):
    return Eigenfaces().fit(small_split[0])


def tiles(figure):
    return {axes.get_title(): np.asarray(axes.images[0].get_array()) for axes in figure.axes}


def test_the_mean_and_a_face_without_it(system, small_split):
    gallery, probes = small_split
    mean = gallery.images.mean(axis=0)
    assert tiles(pictures.mean_face(system))["mean face"] == pytest.approx(mean)
    centred = tiles(pictures.centred_face(system, probes.images[4]))["face − mean"]
    assert centred == pytest.approx(probes.images[4] - mean)


def test_average_faces_keep_labels_as_text(system, small_faces):
    faces = Faces(small_faces.images[:3], [r"$\x$", "b", r"$\x$"])
    figure = pictures.average_faces(system, faces)
    figure.savefig(io.BytesIO(), dpi=20)
    assert tiles(figure)[r"$\x$"] == pytest.approx(faces.images[[0, 2]].mean(axis=0))


def test_the_basis_shows_as_many_as_there_are(small_faces):
    fisher = Fisherfaces().fit(small_faces[:18])
    shown = tiles(pictures.basis(fisher))
    assert list(shown) == ["fisherface 1", "fisherface 2"]
    assert np.array_equal(shown["fisherface 2"], fisher.basis[1])
    with pytest.raises(InputError, match="give Eigenfaces"):
        pictures.variance_curve(fisher)


def test_reconstructions_get_closer_and_say_their_real_count(system, small_split):
    shown = tiles(pictures.reconstructions(system, small_split[1][0]))
    assert list(shown) == ["face", "K = 10", "K = 25", "K = 50", "K = 53"]
    errors = [np.linalg.norm(image - shown["face"]) for image in list(shown.values())[1:]]
    assert np.all(np.diff(errors) < 0)


def test_the_variance_curve_rises_to_one(system):
    curve = pictures.variance_curve(system).axes[0].lines[0].get_ydata()
    assert np.diff(curve) == pytest.approx(system.explained_variance_ratio)
    assert curve[-1] == pytest.approx(1)


def test_a_probe_stands_beside_its_nearest_face(system, small_split):
    gallery = small_split[0]
    shown = tiles(pictures.recognitions(system, gallery, Faces(gallery.images[7:8] | 1, ["x"])))
    assert list(shown) == ["probe x", f"taken for {gallery.labels[7]}"]
    assert np.array_equal(shown[f"taken for {gallery.labels[7]}"], gallery.images[7])
