import numpy as np
import pytest

from bitface import Faces, InputError
from bitface.faces import colour_stack, grey_stack, mask_stack, sample_faces
from bitface.faces.occlusion import occlude
from bitface.faces.occlusion.layout import find_layout


@pytest.fixture(scope="module")
def faces():
    return sample_faces()[::6]


def white(rng, height, width):
    return np.full((height, width), 255)


@pytest.mark.parametrize("kind", ["mask", "scarf", "sunglasses", "block", (0.1, 0.2, 0.5, 1)])
def test_the_mask_is_exactly_what_was_drawn(faces, kind):
    before = grey_stack(faces)
    covered = occlude(faces, kind, texture=white)
    visible = mask_stack(covered)
    np.testing.assert_array_equal(grey_stack(covered), np.where(visible, before, 255))
    np.testing.assert_array_equal(grey_stack(faces), before)
    assert 0.3 < visible.mean() < 0.95
    assert (covered.labels, covered.names, faces.masks) == (faces.labels, faces.names, None)


def test_sunglasses_follow_the_eyes_when_the_framing_changes(faces):
    tight = Faces([image[34:104, 11:81] for image in faces.images], faces.labels)
    assert find_layout(faces).eye_line * 112 == pytest.approx(51, abs=4)
    rows = np.nonzero(~mask_stack(occlude(tight, "sunglasses")))[1]
    assert rows.mean() == pytest.approx(51 - 34, abs=5)


def test_a_seed_repeats_and_colour_stays_colour(faces):
    colour = Faces(colour_stack(faces), faces.labels)
    first, again, other = (colour_stack(occlude(colour, "mask", seed)) for seed in (1, 1, 2))
    np.testing.assert_array_equal(first, again)
    assert (first != other).any()
    assert (first[..., 0] != first[..., 2]).any()


def test_a_second_occluder_adds_to_the_first(faces):
    twice = occlude(occlude(faces, (0, 0, 1, 0.25)), (0, 0.5, 1, 1))
    assert mask_stack(twice).mean() == 0.25


@pytest.mark.parametrize("kind", ["hat", (0, 0, 50, 50), (0.5, 0, 0.2, 1), (0, 1), None])
def test_an_unknown_occluder_is_refused(faces, kind):
    with pytest.raises(InputError, match="sunglasses"):
        occlude(faces, kind)


def test_a_texture_of_the_wrong_size_is_refused(faces):
    with pytest.raises(InputError, match="112, 92"):
        occlude(faces, "mask", texture=lambda rng, height, width: np.zeros((width, height)))
