"""Large photographs are decoded and searched at reduced sizes, and give the same faces."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image

from bitface import DeepSystem, InputError, hamming, sample_faces
from bitface.faces import as_faces, load_faces
from bitface.faces.decoding import EncodedImage
from bitface.faces.detection import YuNet, align, cropping, detect_faces, yunet_search
from bitface.faces.files import read_image
from bitface.faces.photograph import Photograph
from tests.faces.makers import scene


def jpeg(pixels, orientation=1):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(pixels).save(file, "JPEG", quality=95, exif=exif)
    return file.getvalue()


@pytest.fixture
def factors(monkeypatch):
    """Every reduction at which a file is decoded."""
    used, pixels = [], EncodedImage.pixels
    monkeypatch.setattr(EncodedImage, "pixels", lambda f, by=1: used.append(by) or pixels(f, by))
    return used


@pytest.mark.parametrize("orientation", [1, 3, 6, 7])
@pytest.mark.parametrize("shape", [(160, 240), (166, 243)])
@pytest.mark.parametrize("factor", [2, 4, 16])
def test_a_reduced_copy_holds_the_means_of_blocks(orientation, shape, factor):
    noise = np.random.default_rng(0).integers(0, 256, (20, 30), np.uint8)
    content = jpeg(cv2.resize(noise, shape[::-1]), orientation)
    whole = read_image(content)
    rows, columns = (side // factor for side in whole.shape)
    means = (
        whole[: rows * factor, : columns * factor].reshape(rows, factor, -1, factor).mean((1, 3))
    )
    reduced = Photograph(EncodedImage(content, "a.jpg")).reduced(factor)
    assert np.abs(reduced[:rows, :columns] - means).max() < 3


@pytest.mark.parametrize(("width", "decodes"), [(600, [4]), (250, [4, 2]), (120, [4, 1])])
def test_a_crop_comes_from_a_size_that_loses_nothing(
    sample, models_folder, factors, width, decodes
):
    content = jpeg(scene((4000, 3000), (sample.images[0], 1700, 900, width)))
    found = as_faces(content, "yunet")
    assert factors == decodes
    [face] = found.detections
    assert face.box[0] + face.box[2] / 2 == pytest.approx(1700 + width / 2, abs=width / 10)
    system = DeepSystem(framing="aligned")
    from_whole = system.encode([align(read_image(content), face)])
    assert hamming(system.encode(found), from_whole).item() < 80


def test_a_main_face_too_small_for_the_quarter_is_still_found(sample, models_folder):
    assert len(as_faces(jpeg(scene((4000, 3000), (sample.images[0], 900, 900, 56))), "yunet")) == 1


def test_a_crop_that_is_cut_again_is_the_same(sample, models_folder, monkeypatch):
    content = jpeg(scene((2400, 1600), (sample.images[0], 900, 300, 600)))
    held = as_faces(content, "yunet").images[0]
    monkeypatch.setattr(cropping, "HELD_PHOTOGRAPHS", 0)
    assert np.abs(as_faces(content, "yunet").images[0] - held.astype(int)).max() <= 1


def test_a_large_file_that_is_cut_short_is_listed(sample, models_folder):
    content = jpeg(scene((2400, 1600), (sample.images[0], 900, 100, 500)))
    with pytest.warns(UserWarning, match="cut short"):
        assert load_faces([content, content[:-3000]], detect="yunet").failures == ["image 1"]
    with pytest.raises(InputError, match="cut short"):
        detect_faces(content[:-3000])


@pytest.mark.parametrize("width", [45, 110, 400])
def test_the_main_face_is_the_same_whichever_faces_are_wanted(sample, models_folder, width):
    picture = scene((1100, 800), (sample.images[0], 400, 150, width))
    assert detect_faces(picture) == as_faces(picture, "yunet").detections


def test_a_face_of_similar_size_is_seen_beside_a_clear_one(sample, models_folder):
    picture = scene(
        (1200, 800), (sample.images[0], 900, 400, 220), (sample.images[6], 520, 300, 140)
    )
    assert as_faces(picture, "yunet").detections[0] == detect_faces(picture)[0]


@pytest.mark.parametrize("width", [40, 90, 130])
def test_tiles_find_what_one_run_finds(sample, models_folder, monkeypatch, width):
    """The faces step across the seams."""
    faces = [(sample.images[6 * n], 170 * n + 20, 290 + 23 * n, width) for n in range(7)]
    picture, detector = scene((1280, 900), *faces), YuNet(max_side=1280, turn=False)
    in_tiles = sorted(face.box for face in detector.find(picture))
    monkeypatch.setattr(yunet_search, "_TILE_SIDE", 2000)
    assert len(in_tiles) == 7
    at_once = sorted(face.box for face in detector.find(picture))
    np.testing.assert_allclose(in_tiles, at_once, atol=width / 8)


def test_a_sure_hint_is_kept_though_its_view_shows_no_face(monkeypatch, models_folder):
    def blank_view(image, box, width):
        return np.zeros((96, 96), np.uint8), np.eye(2, 3)

    picture = scene((900, 500), (sample_faces().images[0], 400, 200, 50))
    [face] = yunet_search.search(picture, 0.6)
    monkeypatch.setattr(yunet_search, "face_view", blank_view)
    monkeypatch.setattr(yunet_search, "_thirds", lambda side, last: [side] * (side > 500))
    [kept] = yunet_search.search(picture, 0.6)
    assert kept.box == pytest.approx(face.box, abs=8)
    assert not yunet_search.search(picture, 0.99)  # Under the threshold, it is only a trace.
    assert kept.box in [trace.box for trace in yunet_search.search(picture, 0.99, with_traces=True)]
