import numpy as np
import pytest

import bitface
from bitface import LGBP, Faces, InputError
from bitface.faces import sample_split
from bitface.faces.occlusion import occlude
from bitface.systems.lgbp import bits, histograms, whitening
from bitface.systems.lgbp.maps import gabor_maps, mean_face
from tests.occlusion.textures import boxes_hiding, covered, noise

LOWER_HALF = (0, 0.5, 1, 1)


@pytest.fixture(scope="module")
def gallery():
    return sample_split()[0]


@pytest.fixture(scope="module")
def probes():
    return sample_split()[1][::3]


@pytest.fixture(scope="module", params=["bits", "histograms"])
def system(request, gallery):
    return LGBP(request.param).fit(gallery)


def scores(system, probes, gallery):
    return system.distances(system.encode(probes), system.encode(gallery))


def test_contrasts_compare_each_magnitude_with_its_neighbours(gallery):
    magnitudes = gabor_maps(gallery[:1], stride=2, least_visible=0.95).magnitudes[0]
    contrasts = bits.features(gallery[:1])[0].reshape(4, 4, 7, 32, 3, 3)
    for wave, row, column in np.random.default_rng(0).integers(1, (32, 12, 12), (50, 3)):
        y, x, first = 2 * row, 2 * column, wave // 8 * 8
        others = [magnitudes[wave, y + down, x + right] for down, right in bits.NEIGHBOURS]
        waves = first + (wave - 1) % 8, first + (wave - 2) % 8, wave - 8
        others = np.array([*others, *magnitudes[waves, y, x]])
        centre = magnitudes[wave, y, x]
        found = contrasts[row // 3, column // 3, :, wave, row % 3, column % 3]
        np.testing.assert_allclose(found, (others - centre) / (others + centre), atol=1e-6)


def test_histograms_count_the_patterns_of_visible_pixels(gallery):
    face = occlude(gallery[:1], (0, 0.52, 1, 1))
    maps = gabor_maps(face, stride=1, least_visible=0.9)
    wave, magnitudes = 3, maps.magnitudes[0, 3]
    counts = np.zeros(16)
    for y, x in np.argwhere(maps.valid[0, wave, 18:24, 12:18]) + np.array([18, 12]):
        above = [magnitudes[y + j, x + i] > magnitudes[y, x] for j, i in histograms.NEIGHBOURS]
        counts[np.dot(above, [8, 4, 2, 1])] += 1
    assert 0 < counts.sum() < 36
    found = histograms.features(face)[0].reshape(8, 8, 32, 16)[3, 2, wave]
    np.testing.assert_allclose(found, counts / counts.sum(), atol=1e-6)


def test_whitening_evens_out_the_leading_components():
    rng = np.random.default_rng(0)
    values = rng.standard_normal((200, 2, 300), dtype=np.float32)
    values[..., 0] *= 30
    spread = whitening.whiten(values, None, whitening.learn(values, None)).std(axis=0)
    assert spread.max() < 2
    assert np.median(spread) > 0.7


def test_hidden_pixels_change_nothing(system, gallery, probes):
    first, second = (covered(probes[:5], "mask", texture=noise) for _ in range(2))
    second.images = [np.where(m, i, 0) for i, m in zip(first.images, first.masks, strict=True)]
    np.testing.assert_array_equal(scores(system, first, gallery), scores(system, second, gallery))


def test_a_code_depends_on_its_own_face_alone(system, probes):
    faces = occlude(probes, "block")
    among, alone = system.encode(faces)[7:8], system.encode(faces[7])
    if system.binary:
        np.testing.assert_array_equal([among.words, among.mask], [alone.words, alone.mask])
    else:
        np.testing.assert_allclose(among, alone, atol=1e-6)


def test_covered_probes_are_still_recognised(system, gallery, probes):
    found = scores(system, covered(probes, LOWER_HALF), gallery).argmin(axis=1)
    assert np.mean(np.array(gallery.labels)[found] == probes.labels) > 0.5


@pytest.mark.parametrize("share", [0.25, 0.5, 0.7, 0.95])
def test_hiding_does_not_help_an_impostor(system, gallery, probes, share):
    strangers = np.not_equal.outer(probes.labels, gallery.labels)
    clean = gallery.with_masks([[[True]]] * len(gallery))
    threshold = np.quantile(scores(system, probes, clean)[strangers], 0.01)
    for box in boxes_hiding(share)[::2]:
        accepted = scores(system, occlude(probes, box), clean)[strangers] <= threshold
        assert accepted.mean() <= 0.02


def test_a_face_with_too_little_visible_matches_nobody(system, gallery):
    for box in (0, 0, 1, 0.9), (0, 0, 1, 1):
        hidden = occlude(gallery[:3], box)
        assert (scores(system, hidden, hidden) == (1 if system.binary else 2)).all()


def test_a_quarter_of_the_hidden_bits_are_masked_and_the_others_are_fair_coins():
    values = np.ones((2, 16, 2016), np.float32)
    values[1, 0, 0] = -1
    valid = np.zeros(values.shape, bool)
    valid[:, :6] = True
    templates = bits.codes(values, valid)
    shown = 6 * 2016
    tosses = (templates.n_bits - shown) * 3 // 4
    assert templates.unpack_mask().sum(axis=1).tolist() == [shown + tosses] * 2
    assert bitface.hamming(templates, templates)[0, 1] / tosses == pytest.approx(0.5, abs=0.03)


def test_the_mean_face_is_of_visible_pixels_alone():
    images = np.array([10, 50, 200], np.uint8)[:, None, None] * np.ones((48, 48), np.uint8)
    masks = np.ones((3, 48, 48), bool)
    masks[2, 24:] = False
    levels = np.log(np.array([110, 150, 300]))
    found = mean_face(Faces(images, range(3), masks))
    assert [found[0, 0], found[-1, 0]] == pytest.approx([levels.mean(), levels[:2].mean()])


def test_histograms_are_compared_by_their_weighted_mean_cosine():
    values = np.random.default_rng(0).standard_normal((2, 64, 32 * 16), dtype=np.float32)
    valid = np.ones(values.shape, bool)
    valid[0, :16] = False
    first, second = values.reshape(2, 8, -1, 16)
    lengths = np.linalg.norm(first, axis=2) * np.linalg.norm(second, axis=2)
    cosines = (np.vecdot(first, second) / lengths).mean(axis=1)
    weights = [0, 0, 4, 4, 4, 1, 1, 1]
    share = sum(weights) / 23
    expected = 1 - np.average(cosines, weights=weights) * 2 * share / (1 + share)
    assert histograms.distances(*histograms.codes(values, valid)) == pytest.approx(
        expected, abs=1e-6
    )


def test_strangers_covered_alike_do_not_pass_the_clean_threshold(data_folder):
    gallery, probes = (
        bitface.load_faces(data_folder / "course" / name) for name in ("GallerySet", "ProbeSet")
    )
    system, strangers = LGBP().fit(gallery), ~np.eye(100, dtype=bool)
    clean = bitface.fractional_hamming(system.encode(probes), system.encode(gallery))
    centre = boxes_hiding(0.25)[-1]
    alike = scores(system, occlude(probes, centre), occlude(gallery, centre))
    assert np.mean(alike[strangers] <= np.quantile(clean[strangers], 0.01)) <= 0.02


def test_paired_distances_are_the_diagonal(system, gallery, probes):
    first, second = system.encode(occlude(probes[:9], "block")), system.encode(gallery[:9])
    diagonal = system.distances(first, second).diagonal()
    np.testing.assert_allclose(system.paired(first, second), diagonal, atol=1e-5)


def test_a_saved_system_gives_the_same_distances(system, gallery, probes):
    loaded = bitface.load_system(system.to_bytes())
    faces = occlude(probes[:4], "scarf")
    np.testing.assert_array_equal(scores(loaded, faces, gallery), scores(system, faces, gallery))


@pytest.mark.parametrize("code", ["bits", "histograms"])
@pytest.mark.parametrize("training", ["none", "one", "flat", "hidden"])
def test_a_poor_training_set_still_leaves_a_working_system(gallery, probes, code, training):
    system = LGBP(code)
    sets = {
        "one": gallery[0],
        "flat": Faces(np.zeros((3, 9, 9), np.uint8), [1, 2, 3]),
        "hidden": occlude(gallery[:3], (0, 0, 1, 1)),
    }
    if training in sets:
        system.fit(sets[training])
    found = scores(system, probes, gallery).argmin(axis=1)
    assert np.mean(np.array(gallery.labels)[found] == probes.labels) > 0.5


def test_evaluate_passes_the_masks_on(gallery, probes):
    faces = covered(probes, LOWER_HALF)
    result = bitface.evaluate(gallery, faces, ["lgbp"])["lgbp"]
    np.testing.assert_array_equal(result.scores, scores(LGBP().fit(gallery), faces, gallery))
    assert result.scores.dtype == np.float32


def test_misuse_is_refused():
    with pytest.raises(InputError, match="histograms"):
        LGBP("floats")
    with pytest.raises(InputError, match="encode"):
        LGBP("histograms").distances(np.zeros((2, 32)), np.zeros((2, 32)))
