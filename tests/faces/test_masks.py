import numpy as np

from bitface.faces.masks import blur_visible, erode, intersect, resize_mask


def test_a_resized_pixel_is_visible_if_most_of_it_was():
    mask = np.array([[1, 1, 1, 0, 0, 0], [1, 0, 1, 0, 0, 1]], bool)
    assert resize_mask(mask, (3, 1)).tolist() == [[True, False, False]]
    assert resize_mask(np.ones((2, 2), bool), (3, 1)).tolist() == [[True] * 3]


def test_erosion_spreads_a_hidden_pixel_to_a_square():
    mask, expected = np.ones((2, 9, 9), bool)
    mask[4, 4] = expected[2:7, 2:7] = False
    np.testing.assert_array_equal(erode(mask, 2), expected)


def test_masks_of_different_sizes_intersect():
    (both,) = intersect([np.array([[False, True, True, True]])], [np.array([[True, False]])])
    assert both.tolist() == [[False, True, False, False]]


def test_hidden_pixels_do_not_reach_the_blur():
    visible = np.tile(np.arange(40) < 10, (4, 1))
    image = np.where(visible[..., None], np.uint8([10, 20, 30]), np.uint8(255))
    blurred = blur_visible(image, visible, 2, fallback=128)
    np.testing.assert_allclose(blurred[0, [0, 11, 39]], [[10, 20, 30]] * 2 + [[128] * 3], atol=0.01)
