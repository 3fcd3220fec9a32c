"""Every depth and every way of being transparent gives the picture that a viewer shows."""

import io
import struct

import cv2
import numpy as np
import pytest
from PIL import Image

from bitface.errors import InputError
from bitface.faces import as_faces
from tests.faces.makers import encoded, png_chunk

pytestmark = pytest.mark.filterwarnings("error")


def read(image):
    return as_faces([image]).images[0]


def tiff(data, bits, photometric, sample_format=1):
    """32×24 grey samples, stored as given."""
    tags = {256: 32, 257: 24, 258: bits, 259: 1, 262: photometric, 273: 8, 278: 24, 279: len(data)}
    tags[339] = sample_format
    entries = b"".join(struct.pack("<HHII", tag, 3, 1, value) for tag, value in tags.items())
    return b"II*\0" + struct.pack(f"<I{len(data)}sH", 8 + len(data), data, 9) + entries + bytes(4)


def packed_12(grey):
    nibbles = np.dstack([np.unpackbits(grey[..., None], axis=2), np.ones((24, 32, 4), np.uint8)])
    return np.packbits(nibbles).tobytes()


def wide(grey, factor=257):
    return grey.astype(np.uint16) * factor


def colour_16(samples, extension):
    return cv2.imencode(extension, np.dstack([samples] * 3))[1].tobytes()


DEPTHS = {
    "mode I": lambda grey: Image.fromarray(grey).convert("I"),
    "mode I, 16 bits": lambda grey: Image.fromarray(wide(grey).astype(np.int32)),
    "mode I;16, small": lambda grey: Image.fromarray(wide(grey, 1)),
    "uint16, small": lambda grey: wide(grey, 1),
    "big-endian, small": lambda grey: wide(grey, 1).astype(">u2"),
    "png, small": lambda grey: encoded(wide(grey, 1)),
    "pgm, small": lambda grey: b"P5 32 24 65535\n" + grey.astype(">u2").tobytes(),
    "12-bit pgm": lambda grey: b"P5 32 24 4095\n" + (wide(grey, 16) + 8).astype(">u2").tobytes(),
    "32-bit tiff": lambda grey: encoded(grey.astype(np.int32), "TIFF"),
    "signed tiff": lambda grey: tiff(grey.astype("<i2").tobytes(), 16, 1, 2),
    "12-bit tiff": lambda grey: tiff(packed_12(grey), 12, 1),
    "white is zero": lambda grey: tiff((~grey).tobytes(), 8, 0),
    "white is zero, 16 bits": lambda grey: tiff(wide(~grey).tobytes(), 16, 0),
    "white is zero, floats": lambda grey: tiff((~grey / np.float32(255)).tobytes(), 32, 0, 3),
    "colour png": lambda grey: colour_16(wide(grey), ".png"),
    "colour tiff": lambda grey: colour_16(wide(grey), ".tiff"),
}


@pytest.mark.parametrize("form", DEPTHS)
def test_every_depth_gives_the_same_levels(grey, form):
    image = DEPTHS[form](grey)
    np.testing.assert_array_equal(read(image), grey, strict=True)
    if "tiff" in form or "white" in form:
        np.testing.assert_array_equal(read(Image.open(io.BytesIO(image))), grey, strict=True)


@pytest.mark.parametrize("factor", [256, 257])
def test_a_dark_picture_widened_to_16_bits_keeps_its_levels(grey, factor):
    np.testing.assert_array_equal(read(wide(grey // 16, factor)), grey // 16)


def test_mode_i_may_overshoot_after_resampling():
    assert read(Image.fromarray(np.int32([[-900, 0x8000, 66_000]]))).tolist() == [[0, 128, 255]]


@pytest.mark.parametrize(
    "make",
    [
        lambda grey: wide(grey, 16),
        lambda grey: encoded(wide(grey, 4)),
        lambda grey: encoded(wide(grey, 16), "TIFF"),
        lambda grey: colour_16(wide(grey, 1), ".png"),
        lambda grey: colour_16(wide(grey, 16), ".tiff"),
        lambda grey: colour_16(wide(grey, 1), ".ppm"),
    ],
)
def test_what_would_come_out_black_is_refused(grey, make):
    with pytest.raises(InputError, match=r"image 0 .*16 bits but uses 12 or fewer"):
        read(make(grey))


@pytest.mark.parametrize(("factor", "offset"), [(1, -128), (1 << 20, 0)])
def test_integers_of_no_known_depth_are_refused(grey, factor, offset):
    with pytest.raises(InputError, match="integers from"):
        read(Image.fromarray(grey.astype(np.int32) * factor + offset))


def rgba(grey, alpha):
    return np.dstack([grey] * 3 + [alpha])


def indexed(grey, alpha):
    """The transparent pixels have the last index, whose colour is the first hidden level."""
    image = Image.fromarray(np.where(alpha < 128, np.uint8(255), grey)).convert("P")
    image.putpalette(np.repeat([*range(255), grey[alpha < 128][0]], 3).tolist())
    return image


def palette_and_alpha(grey, alpha):
    image = Image.fromarray(grey).convert("P")
    image.putalpha(Image.fromarray(alpha))
    return image


def keyed(grey, alpha):
    return np.where(alpha < 128, np.uint8(7), grey)


def keyed_colour_16(grey, alpha):
    content = colour_16(wide(keyed(grey, alpha), 256), ".png")
    return content[:33] + png_chunk(b"tRNS", b"\7\0" * 3) + content[33:]


TRANSPARENT = {
    "rgba array": rgba,
    "grey and alpha array": lambda *both: np.dstack(both),
    "float array, NaN beneath": lambda grey, alpha: rgba(
        np.where(alpha < 128, np.nan, grey / 255), alpha / 255
    ),
    "uint16 array": lambda *both: wide(rgba(*both)),
    "mode La": lambda *both: Image.fromarray(np.dstack(both)).convert("La"),
    "mode RGBa": lambda *both: Image.fromarray(rgba(*both)).convert("RGBa"),
    "mode PA": palette_and_alpha,
    "rgba png": lambda *both: encoded(rgba(*both)),
    "16-bit rgba png": lambda *both: cv2.imencode(".png", wide(rgba(*both)))[1].tobytes(),
    "grey and alpha png": lambda *both: encoded(np.dstack(both)),
    "tiff": lambda *both: encoded(rgba(*both), "TIFF"),
    "webp": lambda *both: encoded(rgba(*both), "WEBP", lossless=True, exact=True),
    "palette png": lambda *both: encoded(indexed(*both), transparency=b"\xff" * 255 + b"\x09"),
    "gif": lambda *both: encoded(indexed(*both), "GIF", transparency=255),
    "grey key": lambda *both: encoded(keyed(*both), transparency=7),
    "16-bit grey key": lambda *both: encoded(wide(keyed(*both)), transparency=7 * 257),
    "colour key": lambda *both: encoded(np.dstack([keyed(*both)] * 3), transparency=(7, 7, 7)),
    "16-bit colour key": keyed_colour_16,
}


@pytest.mark.parametrize("form", TRANSPARENT)
def test_transparent_pixels_are_white_and_the_rest_keep_their_levels(grey, form):
    grey = grey.clip(8, 254)
    alpha = np.full_like(grey, 255)
    alpha[:5], alpha[5:9] = 0, 100
    image = np.atleast_3d(read(TRANSPARENT[form](grey, alpha)))
    assert (image[:9] == 255).all()
    assert (image[9:] == grey[9:, :, None]).all()


def test_avif_with_alpha(grey):
    alpha = np.full_like(grey, 255)
    alpha[:8] = 0
    image = read(encoded(rgba(grey, alpha), "AVIF", quality=100))
    np.testing.assert_allclose(image, np.where(alpha, grey, 255), atol=1)


def test_a_fourth_channel_of_zeros_is_refused(grey):
    with pytest.raises(InputError, match="transparent all over"):
        read(rgba(grey, np.zeros_like(grey)))
