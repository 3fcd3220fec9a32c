import numpy as np
import pytest
from scipy import ndimage

from bitface.faces.gabor import GaborBank


def plain_response(image, wavelength, angle, spread):
    sigma = spread * wavelength
    reach = int(np.ceil(3 * sigma))
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    envelope = np.exp(-(x**2 + y**2) / (2 * sigma**2))
    envelope /= envelope.sum()
    wave = envelope * np.exp(2j * np.pi / wavelength * (x * np.cos(angle) + y * np.sin(angle)))
    wave -= wave.sum() * envelope
    real, imaginary = (ndimage.correlate(image, k, mode="mirror") for k in (wave.real, wave.imag))
    return real + 1j * imaginary


@pytest.mark.parametrize("stride", [1, 2, 3])
def test_responses_equal_direct_filtering(stride):
    images = np.random.default_rng(0).integers(0, 256, (2, 23, 18), dtype=np.uint8)
    bank = GaborBank((3.0, 7.5), n_orientations=3, spread=0.4, stride=stride)
    expected = np.array(
        [
            [plain_response(image, w, np.pi * o / 3, 0.4) for w in (3.0, 7.5) for o in range(3)]
            for image in images.astype(float)
        ]
    )[..., stride // 2 :: stride, stride // 2 :: stride]
    np.testing.assert_allclose(bank.responses(images), expected, atol=1e-3)


def test_an_image_gives_the_same_bits_alone_and_among_others():
    images = np.random.default_rng(1).integers(0, 256, (9, 20, 20), dtype=np.uint8)
    bank = GaborBank((4.0,))
    np.testing.assert_array_equal(bank.magnitudes(images)[4], bank.magnitudes(images[4:5])[0])
    assert bank.magnitudes(images[:0]).shape == (0, 8, 20, 20)
