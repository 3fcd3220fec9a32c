import threading

import numpy as np
import pytest

import bitface
from bitface import InputError, SystemA
from bitface.systems import make_system


class Manhattan:
    def fit(self, faces):
        self.mean_ = np.mean(faces.images, axis=0)

    def encode(self, faces):
        return (np.array(faces.images) - self.mean_).reshape(len(faces), -1)

    def distances(self, probes, gallery):
        return np.abs(probes[:, None] - gallery).sum(axis=2)


@pytest.mark.parametrize("name", ["A", "a", "System_A", "SystemA"])
def test_a_system_is_found_by_its_name_or_title(name):
    assert type(make_system(name)) is SystemA


@pytest.mark.parametrize(("system", "message"), [("C", "Choose from A, B"), (3, "not a system")])
def test_anything_else_is_refused(system, message):
    with pytest.raises(InputError, match=message):
        make_system(system)


@pytest.mark.parametrize("level", [True, 1, np.uint8(255)])
def test_a_function_stands_in_for_system_a(small_split, level):
    report = bitface.evaluate(*small_split, {"A": "A", "B": lambda image: (image > 128) * level})
    assert np.array_equal(report["A"].scores, report["B"].scores)


def test_a_function_gets_a_grey_copy_and_may_reuse_its_output():
    images = np.random.default_rng(0).integers(0, 256, (3, 6, 5, 3), np.uint8)
    before, output = images.copy(), np.empty((6, 5), bool)

    def in_place(image):
        np.greater(image, 128, out=output)
        image[:] = 0
        return output

    codes = make_system(in_place).encode(images)
    assert np.array_equal(codes.words, SystemA().encode(before).words)
    assert np.array_equal(images, before)


@pytest.mark.parametrize("function", [lambda image: image, lambda image: None])
def test_a_function_must_return_bits(noise, function):
    with pytest.raises(InputError, match="lambda must return bits"):
        make_system(function).encode(noise(2))


def test_a_function_whose_bits_change_shape_names_two_files(noise):
    with pytest.raises(InputError, match=r"\(6, 4\) for tall0.png and \(4, 6\) for wide0.png"):
        bitface.evaluate(noise(2, 6, 4, "tall"), noise(2, 4, 6, "wide"), [lambda image: image > 9])


def test_the_templates_of_two_functions_never_match(noise):
    # Each function is freed before the next is made, so they may share an address.
    first, second = (make_system(lambda image, t=t: image > t).encode(noise(1)) for t in (9, 99))
    with pytest.raises(InputError, match="different systems"):
        bitface.hamming(first, second)


def test_a_copy_of_an_unfitted_object_is_fitted(small_split):
    (gallery, probes), own = small_split, Manhattan()
    scores = bitface.evaluate(gallery, probes, [own])["Manhattan"].scores
    expected = np.abs(probes.images[:, None].astype(int) - gallery.images).sum(axis=(2, 3))
    assert scores == pytest.approx(expected)
    assert not hasattr(own, "mean_")


def test_an_object_with_fit_is_never_used_unfitted(small_faces):
    with pytest.raises(InputError, match="must be fitted"):
        bitface.evaluate(small_faces, systems=[Manhattan()])


def test_a_fitted_object_is_used_as_it_is(noise):
    own = Manhattan()
    own.fit(noise(3))
    assert make_system(own).ready(noise(9)).inner is own


def test_an_object_that_cannot_be_copied_says_what_to_do(noise):
    own = Manhattan()
    own.lock = threading.Lock()
    with pytest.raises(InputError, match="Fit it yourself"):
        make_system(own).ready(noise(3))


def test_an_objects_pairs_are_the_diagonal_of_its_distances(noise):
    system = make_system(Manhattan).fit(noise(3))
    first, second = system.encode(noise(70)), system.encode(noise(71)[1:])
    assert system.paired(first, second) == pytest.approx(np.abs(first - second).sum(axis=1))


def test_transposed_distances_are_refused(noise):
    class Transposed(Manhattan):
        def distances(self, probes, gallery):
            return super().distances(gallery, probes)

    with pytest.raises(InputError, match=r"must return \(3, 2\)"):
        bitface.evaluate(noise(2), noise(3), [Transposed()])
