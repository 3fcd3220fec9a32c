import numpy as np
import pytest

from bitface import Faces, InputError, OcclusionDetector, SystemA, load_faces
from bitface.faces import colour_stack, mask_stack, sample_faces
from bitface.faces.occlusion import find_occlusions, occlude
from bitface.faces.occlusion.detector import _sample_detector
from tests.occlusion.textures import checks, covered


def iou(found, truth):
    """The mean over faces of the hidden pixels' intersection over union."""
    first, second = ~mask_stack(found), ~mask_stack(truth)
    return np.mean((first & second).sum(axis=(1, 2)) / (first | second).sum(axis=(1, 2)))


def hidden(faces):
    return 1 - mask_stack(faces).mean(axis=(1, 2))


@pytest.fixture(scope="module")
def strangers():
    return sample_faces()[72::2]


@pytest.fixture(scope="module")
def detector():
    return OcclusionDetector().fit(sample_faces()[:72])


@pytest.mark.parametrize("kind", [(0, 0.5, 1, 1), (0, 0.3, 1, 0.6)])
def test_an_unseen_texture_is_found_on_strangers(detector, strangers, kind):
    truth = covered(strangers, kind, texture=checks)
    assert iou(detector.find(truth.with_masks(None)), truth) > 0.8


def test_most_clean_strangers_come_back_unmasked(detector, strangers):
    assert (
        np.mean(hidden(detector.find(strangers)) == 0) > 0.75
    )  # A full beard can pass for a scarf.


def test_masks_fit_images_of_any_size_and_ignore_the_other_faces(detector, strangers):
    masked = occlude(strangers[:3], "scarf").with_masks(None)
    images = [masked.images[0], colour_stack(masked, (300, 200))[1], np.zeros((1, 1), np.uint8)]
    found = detector.find(images)
    assert [mask.shape for mask in found.masks] == [(112, 92), (200, 300), (1, 1)]
    np.testing.assert_array_equal(found.masks[0], detector.find(images[0]).masks[0])
    assert found.masks[1][:60].all()
    assert not found.masks[1][-20:, 100:200].any()
    assert detector.find(masked[:0]).masks == []


def test_what_the_user_hid_stays_hidden(detector, strangers):
    own = strangers[:1].with_masks([[[False, True]]])
    assert hidden(detector.find(own)) == 0.5
    assert find_occlusions(own)[0] is own


def test_covered_faces_in_the_training_set_do_not_blind_the_detector(strangers):
    people = sample_faces()[:72]
    images = [*people.images[::12], *occlude(people, "mask", seed=3).images]
    truth = occlude(strangers, "mask")
    (found,) = find_occlusions(truth.with_masks(None), train=Faces(images, range(len(images))))
    assert iou(found, truth) > 0.7


def test_misuse_is_refused(strangers):
    with pytest.raises(InputError, match="not fitted"):
        OcclusionDetector().find(strangers)
    for faces in strangers[:0], occlude(strangers, "scarf"):
        with pytest.raises(InputError, match="nothing hidden"):
            OcclusionDetector().fit(faces)


def test_the_course_probes(data_folder):
    gallery, probes = (load_faces(data_folder / "course" / n) for n in ("GallerySet", "ProbeSet"))
    detector = OcclusionDetector().fit(gallery)
    for box in (0, 0.5, 1, 1), (0, 0.16, 1, 0.44):
        truth = covered(probes[::3], box)
        assert iou(detector.find(truth.with_masks(None)), truth) > 0.85
    assert mask_stack(detector.find(probes)).mean() > 0.995


def test_the_sample_alone_finds_masks_on_photographs(data_folder):
    faces = load_faces(data_folder / "lfw")[::80]
    truth = occlude(faces, "mask")
    clean, found = find_occlusions(faces, truth.with_masks(None))
    assert iou(found, truth) > 0.8
    assert hidden(clean).mean() < 0.02


def test_a_saved_detector_finds_the_same_masks(tmp_path):
    detector, faces = _sample_detector(), occlude(sample_faces()[:6], "mask").with_masks(None)
    detector.save(path := tmp_path / "new" / "detector.npz")
    masks = detector.find(faces).masks
    assert not np.all(masks)
    for source in path, str(path), path.read_bytes():
        np.testing.assert_array_equal(OcclusionDetector.load(source).find(faces).masks, masks)


def test_only_a_whole_saved_detector_loads(tmp_path):
    with pytest.raises(InputError, match="not fitted"):
        OcclusionDetector().save(tmp_path / "unfitted.npz")
    with pytest.raises(InputError, match="path or a file"):
        _sample_detector().save(None)
    _sample_detector().save(path := tmp_path / "detector.npz")
    whole = path.read_bytes()
    flipped = whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:]
    for content in whole[:-100], flipped, b"", SystemA().to_bytes():
        with pytest.raises(InputError, match="not a saved bitface occlusion detector"):
            OcclusionDetector.load(content)
