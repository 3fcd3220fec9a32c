"""Hidden faces, on SFace itself where the figures matter and on the tiny network elsewhere."""

import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Faces, Gallery
from bitface.faces.occlusion import occlude
from bitface.systems.deep import dictionary
from bitface.systems.deep.crops import GREY, filled, framed_masks, hidden_blocks
from bitface.systems.deep.dictionary import LEVELS, MaskDictionary
from tests.occlusion.textures import covered

LOWER_HALF = (0, 0.55, 1, 1)
EYES = (0, 0.35, 1, 0.58)


def all_visible(faces):
    return faces.with_masks([[[True]]] * len(faces))


@pytest.fixture(scope="module")
def people(faces):
    return faces[::6]


@pytest.fixture(scope="module")
def system(tiny, people):
    """With a dictionary of its own."""
    return tiny().fit(all_visible(people))


def test_hidden_pixels_turn_grey_and_hidden_eyes_get_sunglasses(people):
    below, across = (occlude(people[0], box) for box in (LOWER_HALF, EYES))
    [grey] = filled(np.array(below.images), np.array(below.masks))
    assert (grey[61:] == GREY).all()
    np.testing.assert_array_equal(grey[:61], people.images[0][:61])
    [glasses] = filled(np.array(across.images), np.array(across.masks))
    assert glasses[52, [38, 74]].max() == 0 < glasses[52, 56].min()
    np.testing.assert_array_equal(glasses[66:], people.images[0][66:])


def test_a_mask_hides_the_same_blocks_in_either_framing():
    tight, aligned = np.ones((50, 50), bool), np.ones((112, 112), bool)
    tight[25:], aligned[70:] = False, False
    for framing, mask in ("tight", tight), ("aligned", aligned):
        visible = framed_masks(Faces([mask * np.uint8(9)], ["a"], [mask]), framing)
        expected = np.repeat([0, 0, 0, 0.5, 1, 1, 1], 7)
        np.testing.assert_allclose(hidden_blocks(visible)[0], expected, atol=0.11)


def test_the_dictionary_damps_what_the_nearest_entries_corrupt():
    top, bottom = np.repeat([[1, 0], [0, 1]], [21, 28], axis=1)
    entries = (top, 0.5, [0.6, 0, 0]), (bottom, 0.9, [0, 0.3, 0])
    columns = (np.repeat(column, 16, axis=0) for column in zip(*entries, strict=True))
    book = MaskDictionary(*(np.rint(column * LEVELS).astype(np.int8) for column in columns))
    for hidden, kept, corruption in entries:
        weights = 1 / (1 + np.square(corruption) / dictionary.HALF_WEIGHT_ENERGY)
        vector, found = book.discard(np.ones(3), hidden * 0.8)
        np.testing.assert_allclose(vector, weights / np.linalg.norm(weights), atol=0.005)
        assert found == pytest.approx(kept, abs=0.01)


def test_only_a_fit_on_enough_clean_faces_with_masks_learns_a_dictionary(tiny, system, people):
    assert set(system.learned) == {"common", "hidden", "kept", "corruption"}
    hidden, kept = system.learned["hidden"].mean(axis=1), system.learned["kept"]
    assert np.corrcoef(hidden, kept)[0, 1] < -0.3
    for training in people, all_visible(people[:5]):
        assert set(tiny().fit(training).learned) == {"common"}


@pytest.mark.parametrize("kind", ["mask", EYES])
@pytest.mark.parametrize("side", [50, 112, 200])
@pytest.mark.parametrize("framing", ["aligned", "tight"])
def test_what_covers_a_face_changes_nothing(system, people, kind, side, framing):
    images = bitface.faces.colour_stack(people[:3], (side, side))
    first = occlude(Faces(images, range(3), framing=framing), kind)
    blacked = [image * m[..., None] for image, m in zip(first.images, first.masks, strict=True)]
    second = Faces(blacked, range(3), first.masks, framing=framing)
    np.testing.assert_array_equal(system.encode(first).words, system.encode(second).words)


def test_only_a_face_that_yunet_aligned_without_its_mouth_is_also_seen_smaller(system, people):
    for box, differs in (LOWER_HALF, True), (EYES, False):
        given = occlude(people[0], box)
        detected = Faces(given.images, given.labels, given.masks, framing="yunet")
        assert bitface.hamming(system.encode(given), system.encode(detected)).any() == differs


def test_a_mask_that_hides_nothing_changes_no_bit(system, people):
    plain, masked = system.encode(people), system.encode(all_visible(people))
    np.testing.assert_array_equal(plain.words, masked.words)
    assert masked.unpack_mask().all()


def test_a_hidden_faces_code_is_its_own_and_survives_saving(system, people):
    faces = occlude(people, "block")
    alone = bitface.load_system(system.to_bytes()).encode(faces[7])
    np.testing.assert_array_equal(alone.words, system.encode(faces)[7:8].words)


def test_a_face_with_too_little_visible_matches_nobody(tiny, system, people):
    hidden = system.encode(occlude(people[:3], (0, 0, 1, 0.9)))
    assert (system.distances(hidden, hidden) == 1).all()
    assert (bitface.nearest(hidden, system.encode(people), k=1)[0] == 1).all()


def test_hidden_floats_are_short_and_so_further_from_everyone(tiny, people):
    system = tiny(bits=None).fit(all_visible(people))
    hidden, clean = system.encode(occlude(people, EYES)), system.encode(people)
    assert np.linalg.norm(hidden, axis=1).max() < 0.99
    np.testing.assert_allclose(system.distances(hidden, clean), 1 - hidden @ clean.T, atol=1e-5)
    np.testing.assert_allclose(
        system.paired(hidden, clean), 1 - np.vecdot(hidden, clean), atol=1e-5
    )


def test_a_network_of_ones_own_learns_its_dictionary_from_the_sample(tiny, people, models_folder):
    system = tiny(bits=None)
    lengths = np.linalg.norm(system.encode(occlude(people[:2], LOWER_HALF)), axis=1)
    assert ((lengths > 0.3) & (lengths < 0.99)).all()


def test_a_gallery_of_clean_faces_knows_them_in_masks(tmp_path, data_folder, models_folder):
    photographs = bitface.load_faces(data_folder / "faces94").split(per_subject=2)[0][:12]
    enrolled, probes = bitface.faces.as_faces(photographs, "yunet").split(per_subject=1)
    masked = covered(probes, "mask")
    with Gallery.create(tmp_path / "gallery", DeepSystem(), detect="yunet") as gallery:
        gallery.add(enrolled[:4])
        labels = [who.label for who in gallery.identify_all(masked)]
    assert labels == [*probes.labels[:4], None, None]


def test_strangers_hidden_alike_do_not_pass_the_clean_threshold(data_folder, models_folder):
    faces = bitface.load_faces(data_folder / "course" / "GallerySet")[:20]
    system, strangers = DeepSystem(framing="tight"), np.triu_indices(20, 1)
    clean, hidden = system.encode(faces), system.encode(covered(faces, (0, 0.1, 1, 0.5)))
    threshold = np.quantile(bitface.fractional_hamming(clean, clean)[strangers], 0.01)
    assert np.mean(system.distances(hidden, hidden)[strangers] <= threshold) <= 0.02
