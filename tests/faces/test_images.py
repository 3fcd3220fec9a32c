"""Files as users save them give the same pixels as clean ones, and bad files are named."""

import io
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFile, ImageOps

from bitface.errors import InputError
from bitface.faces import as_faces, load_faces
from bitface.faces.levels import UnreadableImageError
from tests.faces.makers import encoded, flat, png_header, write_folder

pytestmark = pytest.mark.filterwarnings("error")

HEIC = Path(__file__).parent / "heic"


def loaded(tmp_path, content, name="alice.png"):
    return load_faces(write_folder(tmp_path, {name: content})).images[0]


def palette(grey, **options):
    image = Image.fromarray(255 - grey).convert("P")
    image.putpalette([255 - index for index in range(256) for _ in "RGB"])
    return encoded(image, **options)


def deep(grey):
    return (grey.astype(np.uint16) << 8) | 0xF0


STORED_GREY = {
    "binary pgm": lambda grey: encoded(grey, "PPM"),
    "pgm with a comment": lambda grey: b"P5\n# 9 9 255\n32 24\n255\n" + grey.tobytes(),
    "pgm with more after it": lambda grey: b"P5 32\t24\r\n255 " + grey.tobytes() + b"\n",
    "text pgm": lambda grey: (
        b"P2\r\n# GIMP\r\n32 24\r\n255\r\n" + " ".join(map(str, grey.flat)).encode()
    ),
    "bmp": lambda grey: encoded(grey, "BMP"),
    "gif": lambda grey: encoded(grey, "GIF"),
    "tiff": lambda grey: encoded(grey, "TIFF", compression="tiff_lzw"),
    "webp": lambda grey: encoded(grey, "WEBP", lossless=True),
    "rgb": lambda grey: encoded(np.dstack([grey] * 3)),
    "rgba": lambda grey: encoded(np.dstack([grey] * 3 + [grey[::-1] | 128])),
    "grey and alpha": lambda grey: encoded(np.dstack([grey, grey[::-1] | 128])),
    "palette": palette,
    "palette with transparency": lambda grey: palette(grey, transparency=bytes(range(128, 256))),
    "16-bit png": lambda grey: encoded(deep(grey)),
    "16-bit tiff": lambda grey: encoded(deep(grey).astype(">u2"), "TIFF"),
    "16-bit pgm": lambda grey: b"P5 32 24 65535\n" + deep(grey).astype(">u2").tobytes(),
    "16-bit ppm": lambda grey: b"P6 32 24 65535\n" + np.repeat(grey, 6).tobytes(),
    "float tiff": lambda grey: encoded(grey.astype(np.float32) / 255, "TIFF"),
}


@pytest.mark.parametrize("form", STORED_GREY)
@pytest.mark.parametrize("forgiving", [False, True])
def test_grey_is_the_same_however_it_is_stored(tmp_path, grey, form, forgiving, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", forgiving)
    image = loaded(tmp_path, STORED_GREY[form](grey), "no_extension")
    np.testing.assert_array_equal(image, grey, strict=True)


@pytest.mark.parametrize("name", ["a", "a.JPG", "a.png", "a.happy", "a.txt", "a.heic"])
def test_the_content_decides_the_format(tmp_path, name):
    red = np.full((16, 16, 3), (200, 30, 30), np.uint8)
    np.testing.assert_allclose(loaded(tmp_path, encoded(red, "JPEG"), name), red, atol=2)


def test_a_pgm_that_starts_with_the_levels_of_white_space(tmp_path):
    assert loaded(tmp_path, b"P5\n3 1\n255\n\n \t").tolist() == [[10, 32, 9]]


def test_cmyk_becomes_rgb(tmp_path):
    image = Image.new("RGB", (16, 16), (200, 30, 30)).convert("CMYK")
    np.testing.assert_allclose(loaded(tmp_path, encoded(image, "JPEG"))[0, 0], (200, 30, 30), 0, 2)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize(("orientation", "turns"), [(3, 2), (6, 1), (8, 3)])
def test_exif_rotation_is_undone(tmp_path, grey, kind, orientation, turns):
    exif = Image.Exif()
    exif[0x0112] = orientation
    options = {"JPEG": {"quality": 100}, "WEBP": {"lossless": True}}.get(kind, {})
    content = encoded(np.rot90(grey, turns), kind, exif=exif, **options)
    np.testing.assert_allclose(loaded(tmp_path, content), grey, atol=2)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_turns_as_pillow_turns_it(tmp_path, grey, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = encoded(grey, exif=exif)
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(content)))
    np.testing.assert_array_equal(loaded(tmp_path, content), expected)


@pytest.mark.parametrize("kind", ["JPEG", "TIFF", "GIF"])
def test_a_size_that_pillow_warns_about_is_read_quietly(tmp_path, grey, kind, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", grey.size - 1)
    assert loaded(tmp_path, encoded(grey, kind)).shape == grey.shape


def test_too_many_pixels_are_refused_by_the_header(tmp_path):
    with pytest.raises(InputError, match=r"alice\.png has 14000×14000.*179 megapixels"):
        loaded(tmp_path, png_header(14_000))


def heic(name):
    pytest.importorskip("pillow_heif")
    return (HEIC / name).read_bytes()


def tinted(sample):
    """What the HEIC files were made from."""
    grey = sample.images[0]
    return np.dstack([grey, grey // 4 * 3, grey // 2])


def assert_alike(image, expected):
    assert image.shape == expected.shape
    assert np.abs(image.astype(int) - expected).mean() < 4


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "IMG_1.jpg", "IMG_1"])
@pytest.mark.parametrize("file", ["sideways.heic", "10_bit.heic"])
def test_heic_is_read_upright(tmp_path, sample, file, name):
    assert_alike(loaded(tmp_path, heic(file), name), tinted(sample))


def test_heic_without_its_decoder_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(
        UnreadableImageError, match=r"sideways\.heic .*pip install .bitface\[heic\]"
    ):
        load_faces(HEIC / "sideways.heic")


def test_heic_with_alpha(sample):
    image = load_faces(heic("transparent.heic")).images[0]
    assert (image[:, :46] == 255).all()
    assert_alike(image[:, 46:], tinted(sample)[:, 46:])


@pytest.mark.parametrize("brand", [b"avif", b"mif1"])
@pytest.mark.parametrize("orientation", [1, 2, 5, 6, 8])
def test_avif_is_read_upright(tmp_path, sample, brand, orientation):
    stored = Image.fromarray(tinted(sample))
    stored.getexif()[0x0112] = orientation
    content = encoded(stored, "AVIF", exif=stored.getexif().tobytes(), speed=10)
    image = loaded(tmp_path, content[:8] + brand + content[12:], "alice")
    assert_alike(image, np.asarray(ImageOps.exif_transpose(stored)))


@pytest.mark.parametrize("forgiving", [False, True])
@pytest.mark.parametrize(
    "kind", ["PPM", "PNG", "JPEG", "BMP", "TIFF", "WEBP", "GIF", "AVIF", "HEIC"]
)
@pytest.mark.parametrize("name", ["cut.jpg", "cut.happy"])
@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.95])
def test_a_truncated_image_is_named(tmp_path, sample, kind, name, kept, forgiving, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", forgiving)
    content = heic("sideways.heic") if kind == "HEIC" else encoded(sample.images[0], kind)
    assert loaded(tmp_path, content, "a").shape[:2] == (112, 92)
    write_folder(tmp_path, {name: content[: int(len(content) * kept)]})
    with pytest.raises(UnreadableImageError, match=name):
        load_faces(tmp_path)


def test_a_truncated_pillow_image_is_named(sample):
    cut = Image.open(io.BytesIO(encoded(sample.images[0], "JPEG")[:900]))
    with pytest.raises(UnreadableImageError, match="image 0 is damaged or cut short"):
        as_faces(cut)


def test_clutter_is_passed_over(tmp_path):
    clutter = {
        ".DS_Store": b"\0\0\0\1Bud1",
        "._alice.pgm": b"\0\5\x16\7",
        "__MACOSX/alice.pgm": b"\0\5\x16\7",
        ".thumbnails/alice.pgm": flat(9),
        "Thumbs.db": b"\xd0\xcf\x11\xe0",
        "README": b"",
        "Readme.txt": b"BMP files of faces",
        "pairs.txt": b"P1 1 2\n",
        "labels.txt": b"P1 1 2\n",
        "notes.txt": b"",
        "faces.zip": b"PK\3\4",
    }
    assert load_faces(write_folder(tmp_path, {"alice.pgm": flat(1), **clutter})).names == [
        "alice.pgm"
    ]


def test_linked_folders_are_followed_once_and_a_broken_link_is_named(tmp_path):
    write_folder(tmp_path, {"set/alice/1.pgm": flat(1), "elsewhere/1.pgm": flat(2)})
    (tmp_path / "set/bob").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "set/alice/loop").symlink_to(tmp_path / "set")
    assert load_faces(tmp_path / "set").names == ["alice/1.pgm", "bob/1.pgm"]
    (tmp_path / "set/alice/2.pgm").symlink_to(tmp_path / "gone.pgm")
    with pytest.raises(InputError, match=r"2\.pgm"):
        load_faces(tmp_path / "set")


def test_paths_with_no_images_are_refused(tmp_path):
    for path, message in [
        (tmp_path, "no images"),
        (tmp_path / "missing", "missing"),
        ("", "Give the path"),
        ([], "empty"),
        ([tmp_path / "a.pgm", tmp_path], "one folder"),
        (np.zeros((2, 8, 8)), "Faces"),
    ]:
        with pytest.raises(InputError, match=message):
            load_faces(path)
