"""Each stage of System_B against a slow or worked-out reference."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter, map_coordinates

from bitface.faces import grey_stack, sample_faces
from bitface.faces.gabor import GaborBank
from bitface.systems.system_b import cells, maps, whitening
from bitface.systems.system_b.recipes import FITTED, PLAIN
from bitface.systems.system_b.system import MAX_TRAINING_FACES, _training_rows
from bitface.systems.vectors import unit_rows


@pytest.fixture(scope="module")
def images():
    return grey_stack(sample_faces()[::6], (maps.SIDE, maps.SIDE))


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def blurred(plane, sigma):
    """A Gaussian mean over the pixels that exist."""
    plane, ones = (
        gaussian_filter(values, sigma, mode="constant", truncate=5)
        for values in (plane, np.ones_like(plane))
    )
    return plane / ones


@pytest.mark.parametrize(
    ("recipe", "coarse", "blur", "floor"), [(PLAIN, 0.5, 1, 0.2), (FITTED, 0.4, 1.5, 0.4)]
)
def test_gabor_channels_equal_a_plane_by_plane_reference(images, recipe, coarse, blur, floor):
    grey = ((images[:1] + 1.0) / 256) ** 0.25
    found = maps.feature_maps(images[:1], replace(recipe, coarse_at_half_size=False))[0]
    for family, (wavelength, weight) in enumerate([(3.5, 1), (7, coarse)]):
        energy = GaborBank((wavelength,), 8, 0.55, 2).magnitudes(grey)[0].astype(float)
        contrast = blurred(np.sqrt((energy**2).mean(axis=0)), blur)
        for direction, plane in enumerate(energy / (contrast + floor * contrast.mean() + 1e-5)):
            expected = weight * blurred(np.sqrt(plane), 0.55)
            np.testing.assert_allclose(found[..., 8 * family + direction], expected, atol=1e-3)


def test_coarse_energy_is_much_the_same_at_half_size(images):
    half, whole = (
        cells.cells_at(maps.feature_maps(images, replace(FITTED, coarse_at_half_size=choice)))
        for choice in (True, False)
    )
    assert np.corrcoef(half[..., 8:16].ravel(), whole[..., 8:16].ravel())[0, 1] > 0.95


@pytest.mark.parametrize("direction", range(8))
def test_a_ramp_lights_the_edge_channel_that_points_up_it(direction):
    y, x = np.mgrid[-32:32, -32:32]
    angle = direction * np.pi / 4
    ramp = (128 + 2 * (x * np.cos(angle) + y * np.sin(angle))).astype(np.uint8)
    edges = maps.feature_maps(ramp[None], PLAIN)[0, 16, 16, 16:]
    assert edges.argmax() == direction
    assert edges[(direction + 4) % 8] == 0


def test_mirrored_maps_are_those_of_the_mirror_image(images):
    expected = cells.cells_at(maps.feature_maps(images[:, :, ::-1], FITTED))
    found = maps.mirrored(cells.cells_at(maps.feature_maps(images, FITTED)))
    np.testing.assert_allclose(found[..., 16:], expected[..., 16:], atol=0.01)
    # Gabor responses are taken half a pixel off centre, so they only agree better than any others.
    likeness = np.corrcoef(found.reshape(-1, 24).T, expected.reshape(-1, 24).T)[:24, 24:]
    assert likeness.argmax(axis=1).tolist() == list(range(24))


def test_cells_are_bilinear_samples_that_stop_at_the_border():
    planes, shifts = normal(2, 32, 32, 24), 6 * normal(2, 2, 16, 16)
    places = np.mgrid[0.5:32:2, 0.5:32:2] + shifts
    found = cells.cells_at(planes, shifts)
    for face, channel in np.ndindex(2, 24):
        expected = map_coordinates(
            planes[face, ..., channel], places[face], order=1, mode="nearest"
        )
        np.testing.assert_allclose(found[face, ..., channel], expected, atol=0.01)


def test_shifts_that_are_not_numbers_stay_inside_the_maps():
    shifts = np.resize(np.float32([np.nan, np.inf, -np.inf]), (1, 2, 16, 16))
    assert (cells.cells_at(np.ones((1, 32, 32, 24), np.float32), shifts) == 1).all()


@pytest.mark.parametrize("shift", [(2, 0), (0, -2), (-2, 2)])
def test_alignment_undoes_most_of_a_shift(images, shift):
    still, moved = (
        maps.feature_maps(np.roll(images, by, (1, 2)), FITTED) for by in ((0, 0), shift)
    )
    aligner = cells.Aligner(cells.cells_at(still).mean(axis=0), FITTED.windows)
    before = (cells.cells_at(moved) - cells.cells_at(still))[:, 2:-2, 2:-2]
    after = (aligner.cells(moved) - aligner.cells(still))[:, 2:-2, 2:-2]
    assert np.mean(after**2) < 0.5 * np.mean(before**2)


def test_the_mean_face_is_mirrored_about_its_own_middle(images):
    centred = maps.feature_maps(np.r_[images, images[:, :, ::-1]], FITTED).mean(axis=0)
    moved = np.roll(centred, 1, axis=1)
    plain = cells.cells_at(moved[None])[0]
    errors = [
        np.mean((face - plain)[2:-2, 2:-2] ** 2)
        for face in (cells.symmetric_mean_face(moved), (plain + maps.mirrored(plain)) / 2)
    ]
    assert errors[0] < errors[1] / 3


def test_the_strength_of_the_mean_pattern_does_not_count():
    deviations, pattern = normal(2, 16, 16, 24), normal(16, 16, 24)
    expected = deviations.copy()
    for face, family in np.ndindex(2, 3):
        own, mean = (side[..., 8 * family :][..., :8] for side in (expected[face], pattern))
        own -= mean * (own * mean).sum() / (mean * mean).sum()
    dimmed = deviations - pattern * np.repeat(np.float32([0.9, 0.5, 0]), 8)
    np.testing.assert_allclose(cells.without_pattern(dimmed, pattern), expected, atol=1e-4)


def test_a_loud_cell_counts_no_more_than_a_quiet_one():
    quiet = normal(1, 16, 16, 24)
    loud = quiet.copy()
    loud[0, 3, 4] *= 100
    np.testing.assert_allclose(
        *(cells.cell_vectors(side, FITTED) for side in (loud, quiet)), atol=1e-5
    )


def test_a_stretch_equals_its_matrix():
    vectors, gains = normal(5, 600), np.float32([6, 0.2, 1, 3])
    axes = np.linalg.qr(normal(600, 4))[0].T
    found = whitening.Stretch(np.rint(axes * whitening.LENGTH), gains)(vectors)
    expected = vectors @ (np.eye(600) + axes.T @ np.diag(gains - 1) @ axes)
    np.testing.assert_allclose(unit_rows(found), unit_rows(expected), atol=1e-3)


def test_an_asymmetry_that_many_share_is_shrunk_and_a_face_s_own_stays():
    turn = normal(1, 16, 16, 24)
    turn = (turn - maps.mirrored(turn)).reshape(1, -1)
    own = normal(30, cells.DIMENSIONS)
    stretch = whitening.left_against_right(own + 0.5 * normal(30, 1) * turn)
    assert np.linalg.norm(stretch(turn)) < 0.4 * whitening.LENGTH
    assert np.linalg.norm(stretch(own), axis=1).min() > 0.95 * whitening.LENGTH


def test_what_varies_within_people_is_shrunk():
    people = np.arange(12) // 3
    vectors = normal(4, 600)[people] + normal(12, 1) * normal(1, 600)

    def within_share(rows):
        rows = unit_rows(rows)
        return rows.reshape(4, 3, -1).var(axis=1).mean() / rows.var(axis=0).mean()

    shrunk = whitening.within_people(vectors, people)(vectors)
    assert within_share(shrunk) < within_share(vectors) / 3


def test_look_alikes_are_drawn_apart():
    vectors = normal(20, 600)
    vectors[1] = vectors[0] + 0.7 * vectors[1]
    vectors -= vectors.mean(axis=0)
    before = unit_rows(vectors)
    after = unit_rows(whitening.between_people(vectors, np.arange(20))(vectors))
    assert before[0] @ before[1] > 0.75
    assert after[0] @ after[1] < 0.25


@pytest.mark.parametrize(
    ("n_people", "expected"), [(1, 1), (21, 3), (100, 6), (512, 6**0.5), (10**6, 1)]
)
def test_focus_falls_for_few_people_and_for_very_many(n_people, expected):
    assert whitening.safe_focus(6, n_people) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("n_people", "n_drawn", "each"), [(4, 4, 512), (10_000, 512, 4)])
def test_a_large_set_is_sampled_evenly_by_person(n_people, n_drawn, each):
    people = np.arange(100_000) % n_people
    rows = _training_rows(people, seed=0)
    assert len(set(rows)) == MAX_TRAINING_FACES
    assert list(np.unique(people[rows], return_counts=True)[1]) == [each] * n_drawn


def test_the_sample_keeps_the_people_who_have_several_images():
    people = np.r_[np.arange(9000), np.arange(100)]
    assert (np.bincount(people[_training_rows(people, seed=0)])[:100] == 2).all()
