"""Hidden faces, on SFace itself where the figures matter and on the tiny network elsewhere."""

from pathlib import Path

import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Faces, Gallery
from bitface.faces.occlusion import occlude
from bitface.systems.deep import dictionary
from bitface.systems.deep.correction import CORRECTIONS
from bitface.systems.deep.crops import (
    GREY,
    filled,
    framed_masks,
    hidden_blocks,
    second_looks,
)
from bitface.systems.deep.dictionary import LEVELS, MaskDictionary
from bitface.systems.random_bits import random_signs
from tests.occlusion.textures import covered

SAVED = Path(__file__).parent / "saved"
LOWER_HALF = (0, 0.55, 1, 1)
EYES = (0, 0.35, 1, 0.58)


def all_visible(faces):
    return faces.with_masks([[[True]]] * len(faces))


@pytest.fixture(scope="module")
def people(faces):
    return faces[::6]


@pytest.fixture(scope="module")
def systems(tiny, people):
    """Each with a correction of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bitface.systems.deep.correction.MAX_FIT_ROUNDS", 8)
        return {name: tiny(correction=name).fit(all_visible(people)) for name in CORRECTIONS}


@pytest.fixture(params=CORRECTIONS)
def system(systems, request):
    return systems[request.param]


def test_hidden_pixels_turn_grey_and_hidden_eyes_get_sunglasses(people):
    below, across = (occlude(people[0], box) for box in (LOWER_HALF, EYES))
    [grey] = filled(np.array(below.images), np.array(below.masks))
    assert (grey[61:] == GREY).all()
    np.testing.assert_array_equal(grey[:61], people.images[0][:61])
    [glasses] = filled(np.array(across.images), np.array(across.masks))
    assert glasses[52, [38, 74]].max() == 0 < glasses[52, 56].min()
    np.testing.assert_array_equal(glasses[66:], people.images[0][66:])


def test_a_second_look_takes_the_mean_faces_eyes_in_the_faces_own_light(people):
    mean_face = people.images[0] // 2
    lit = Faces([mean_face + 40], ["a"], framing="aligned")
    for box, expected in (EYES, mean_face[42, 38] + 40), ((0.2, 0.7, 0.45, 1), GREY):
        hidden = occlude(lit, box)
        [look] = second_looks(hidden, "aligned", np.array(hidden.masks), mean_face)[:, :, ::-1]
        np.testing.assert_allclose(look[42 if box == EYES else 90, 38], expected, atol=1)
        np.testing.assert_array_equal(look[:30], lit.images[0][:30])


def test_a_mask_hides_the_same_blocks_in_either_framing():
    tight, aligned = np.ones((50, 50), bool), np.ones((112, 112), bool)
    tight[25:], aligned[70:] = False, False
    for framing, mask in ("tight", tight), ("aligned", aligned):
        visible = framed_masks(Faces([mask * np.uint8(9)], ["a"], [mask]), framing)
        expected = np.repeat([0, 0, 0, 0.5, 1, 1, 1], 7)
        np.testing.assert_allclose(hidden_blocks(visible)[0], expected, atol=0.11)


@pytest.mark.parametrize(
    ("method", "half_weight"),
    [("discard", dictionary.HALF_WEIGHT_ENERGY), ("filter", dictionary.FILTER_HALF_WEIGHT_ENERGY)],
)
def test_the_dictionary_damps_what_the_nearest_entries_corrupt(method, half_weight):
    top, bottom = np.repeat([[1, 0], [0, 1]], [21, 28], axis=1)
    entries = (top, 0.5, [0.6, 0, 0]), (bottom, 0.9, [0, 0.3, 0])
    columns = (np.repeat(column, 16, axis=0) for column in zip(*entries, strict=True))
    book = MaskDictionary(*(np.rint(column * LEVELS).astype(np.int8) for column in columns))
    for hidden, kept, corruption in entries:
        weights = 1 / (1 + np.square(corruption) / half_weight)
        vector, found = getattr(book, method)(np.ones(3), hidden * 0.8)
        np.testing.assert_allclose(vector, weights / np.linalg.norm(weights), atol=0.005)
        assert found == pytest.approx(kept, abs=0.01)


def test_only_a_fit_on_enough_clean_faces_with_masks_learns_a_correction(tiny, system, people):
    assert set(system.learned) >= {"common", "hidden", "kept", "corruption"}
    assert ("axes" in system.learned) == (system.correction == "generator")
    hidden, kept = system.learned["hidden"].mean(axis=1), system.learned["kept"]
    assert np.corrcoef(hidden, kept)[0, 1] < -0.1
    for training in people, all_visible(people[:5]):
        assert set(tiny().fit(training).learned) == {"common"}


@pytest.mark.parametrize("kind", ["mask", EYES])
@pytest.mark.parametrize("side", [50, 112, 200])
@pytest.mark.parametrize("framing", ["aligned", "tight"])
def test_no_hidden_pixel_reaches_the_dictionarys_code(systems, people, kind, side, framing):
    system = systems["dictionary"]
    images = bitface.faces.colour_stack(people[:3], (side, side))
    first = occlude(Faces(images, range(3), framing=framing), kind)
    blacked = [image * m[..., None] for image, m in zip(first.images, first.masks, strict=True)]
    second = Faces(blacked, range(3), first.masks, framing=framing)
    np.testing.assert_array_equal(system.encode(first).words, system.encode(second).words)


def test_a_face_mask_is_seen_again_as_it_is(people):
    masked = occlude(people[0], LOWER_HALF)
    [look] = second_looks(masked, "aligned", np.array(masked.masks), people.images[1])
    np.testing.assert_array_equal(look, masked.images[0][:, ::-1])


def test_a_small_false_alarm_changes_no_bit(systems, people):
    alarmed = people.with_masks(occlude(people, (0.4, 0.7, 0.6, 0.9)).masks)
    encode = systems["linear"].encode
    np.testing.assert_array_equal(encode(alarmed).words, encode(people).words)


def test_only_a_face_that_yunet_aligned_without_its_mouth_is_also_seen_smaller(system, people):
    for box, differs in (LOWER_HALF, True), (EYES, False):
        given = occlude(people[0], box)
        detected = Faces(given.images, given.labels, given.masks, framing="yunet")
        assert bitface.hamming(system.encode(given), system.encode(detected)).any() == differs


def test_a_mask_that_hides_nothing_changes_no_bit(system, people):
    plain, masked = system.encode(people), system.encode(all_visible(people))
    np.testing.assert_array_equal(plain.words, masked.words)
    assert masked.unpack_mask().all()


def test_every_correction_gives_templates_that_can_be_matched():
    fingerprints = {DeepSystem(correction=name).fingerprint for name in CORRECTIONS}
    assert fingerprints == {"deep-7ae007c43483407c"}


def test_a_system_saved_without_a_correction_gives_the_codes_that_it_gave(people, models_folder):
    """Never write these two files again: format 1 wrote the first, and encoded the second."""
    system = bitface.load_system(SAVED / "system.npz")
    faces = [occlude(people[:2], box) for box in (LOWER_HALF, EYES)]
    assert system.correction == "dictionary"
    codes = [system.encode(some) for some in faces]
    np.testing.assert_allclose(codes, np.load(SAVED / "hidden.npy"), atol=0.01)


def test_random_bits_are_only_for_faces_that_have_lost_much(people, models_folder, monkeypatch):
    drawn_for = []

    def noting(crop, share, bits):
        drawn_for.append(share)
        return random_signs(crop, share, bits)

    monkeypatch.setattr("bitface.systems.deep.system.random_signs", noting)
    DeepSystem().encode(occlude(people[:3], LOWER_HALF))
    assert not drawn_for
    DeepSystem().encode(occlude(people[:3], EYES))
    assert len(drawn_for) == 3


def test_a_hidden_faces_code_is_its_own_and_survives_saving(system, people):
    faces = occlude(people, "block")
    alone = bitface.load_system(system.to_bytes()).encode(faces[7])
    np.testing.assert_array_equal(alone.words, system.encode(faces)[7:8].words)


def test_a_face_with_too_little_visible_matches_nobody(tiny, system, people):
    hidden = system.encode(occlude(people[:3], (0, 0, 1, 0.9)))
    assert (system.distances(hidden, hidden) == 1).all()
    assert (bitface.nearest(hidden, system.encode(people), k=1)[0] == 1).all()


def test_hidden_floats_are_short_and_so_further_from_everyone(people, models_folder):
    system, people = DeepSystem(bits=None), people[:3]
    hidden, clean = system.encode(occlude(people, EYES)), system.encode(people)
    assert np.linalg.norm(hidden, axis=1).max() < 0.99
    np.testing.assert_allclose(system.distances(hidden, clean), 1 - hidden @ clean.T, atol=1e-5)
    np.testing.assert_allclose(
        system.paired(hidden, clean), 1 - np.vecdot(hidden, clean), atol=1e-5
    )


def test_ones_own_network_learns_from_the_sample(tiny, people, models_folder, monkeypatch):
    monkeypatch.setattr("bitface.systems.deep.correction.SAMPLE_ROUNDS", 1)
    system, hidden = tiny(bits=None), occlude(people, LOWER_HALF)
    clean = system.encode(people)
    plain, corrected = system.encode(hidden.with_masks(None)), system.encode(hidden)
    strangers = ~np.eye(len(people), dtype=bool)
    assert (corrected @ corrected.T)[strangers].mean() < (plain @ plain.T)[strangers].mean()
    assert np.vecdot(corrected, clean).mean() > (corrected @ clean.T)[strangers].mean()


def test_a_gallery_of_clean_faces_knows_them_in_masks(tmp_path, data_folder, models_folder):
    photographs = bitface.load_faces(data_folder / "faces94").split(per_subject=2)[0][:12]
    enrolled, probes = bitface.faces.as_faces(photographs, "yunet").split(per_subject=1)
    masked = covered(probes, "mask")
    with Gallery.create(tmp_path / "gallery", DeepSystem(), detect="yunet") as gallery:
        gallery.add(enrolled[:4])
        labels = [who.label for who in gallery.identify_all(masked)]
    assert labels == [*probes.labels[:4], None, None]


@pytest.mark.parametrize("name", CORRECTIONS)
def test_strangers_hidden_alike_do_not_pass_the_clean_threshold(name, data_folder, models_folder):
    faces = bitface.load_faces(data_folder / "course" / "GallerySet")[:20]
    system, strangers = DeepSystem(framing="tight", correction=name), np.triu_indices(20, 1)
    clean, hidden = system.encode(faces), system.encode(covered(faces, (0, 0.1, 1, 0.5)))
    threshold = np.quantile(bitface.fractional_hamming(clean, clean)[strangers], 0.01)
    assert np.mean(system.distances(hidden, hidden)[strangers] <= threshold) <= 0.02
