"""A large image is refused by its header. These files hold no pixels, so decoding would show."""

import numpy as np
import pytest
from PIL import Image

import bitface
from bitface.errors import InputError
from bitface.faces import grey_stack, lazy, load_faces
from bitface.faces.files import read_image
from tests.faces.makers import WRITERS, flat, levels, png_header, write_folder

TOO_LARGE = r"_\d\.png is 13000×13000, over the limit.*size="


def giants(*names):
    return {f"{name}.png": png_header(13_000) for name in names}


@pytest.mark.parametrize("write", [write_folder, WRITERS["zip"], WRITERS["tar.gz"]])
def test_system_a_refuses_them(tmp_path, write):
    faces = load_faces(write(tmp_path / "faces", giants("a_1", "b_1")))
    with pytest.raises(InputError, match=TOO_LARGE):
        bitface.SystemA().encode(faces)


def test_every_evaluation_refuses_them_before_any_system_runs(tmp_path):
    write_folder(tmp_path, giants("gallery/a_1", "gallery/b_1", "probes/a_2", "probes/b_2"))
    for evaluate in (
        lambda: bitface.evaluate(tmp_path / "gallery", tmp_path / "probes", ["B", "A"]),
        lambda: bitface.evaluate(tmp_path, systems="A"),
        lambda: bitface.evaluate_splits(tmp_path, per_subject=1),
    ):
        with pytest.raises(InputError, match=TOO_LARGE):
            evaluate()


def test_one_among_small_faces_is_refused(tmp_path):
    faces = load_faces(write_folder(tmp_path, {"a_1.pgm": flat(1), **giants("b_1")}))
    with pytest.raises(InputError, match=TOO_LARGE):
        grey_stack(faces)


def test_sets_with_nobody_in_common_are_refused(tmp_path):
    gallery = write_folder(tmp_path / "gallery", giants("a_1", "b_1"))
    with pytest.raises(InputError, match="label"):
        bitface.evaluate(gallery, write_folder(tmp_path / "probes", giants("c_1", "d_1")))


def test_large_images_are_read_when_they_are_used(tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "MAX_FACE_PIXELS", 64)
    write_folder(tmp_path, {"a.pgm": flat(1), "b.pgm": flat(2, side=9), "c.pgm": flat(3)})
    faces, alone = load_faces(tmp_path), load_faces(tmp_path / "b.pgm")
    assert levels(faces) == [1, 2, 3]
    assert levels(faces[np.array([2, 1])]) == [3, 2]
    (tmp_path / "b.pgm").write_bytes(flat(4, side=9))
    assert (levels(faces), levels(alone)) == ([1, 4, 3], [2])


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA"])
def test_pixels_are_the_same_in_strips(mode):
    samples = np.random.default_rng(0).integers(256, size=(1001, 703, 4), dtype=np.uint8)
    image = Image.fromarray(samples).convert(mode)
    assert np.array_equal(read_image(image), read_image(np.asarray(image)))
