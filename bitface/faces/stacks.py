"""Faces as one array of one size, which is how the systems take them."""

import sys
from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces import pixels
from bitface.faces.collection import Faces
from bitface.faces.decoding import decoded
from bitface.faces.lazy import map_rows, undecoded
from bitface.faces.masks import resize_mask
from bitface.faces.pixels import MAX_FACE_PIXELS, Pixels, Size, resize, size_of


def grey_stack(faces: Faces, size: Size | None = None, *, copy: bool = True) -> Pixels:
    """Put the faces in one grey array.

    Args:
        faces: the faces.
        size: resize each to (width, height), in pixels. By default they must have one size.
        copy: if False, the result may be the caller's own array. Do not write to it then.

    Returns:
        uint8 `(n_faces, height, width)`.

    Raises:
        InputError: the images differ in size, and no `size` is given.

    >>> from bitface.faces import grey_stack
    >>> grey_stack(bitface.sample_faces()[:2], (40, 50)).shape
    (2, 50, 40)
    """
    return _stack(faces, size, pixels.to_grey, (), copy)


def colour_stack(faces: Faces, size: Size | None = None) -> Pixels:
    """Put the faces in one RGB array.

    Args:
        faces: the faces.
        size: resize each to (width, height), in pixels. By default they must have one size.

    Returns:
        uint8 `(n_faces, height, width, 3)`.

    Raises:
        InputError: the images differ in size, and no `size` is given.

    >>> from bitface.faces import colour_stack
    >>> colour_stack(bitface.sample_faces()[:2], (40, 50)).shape
    (2, 50, 40, 3)
    """
    return _stack(faces, size, pixels.to_colour, (3,), True)


def mask_stack(faces: Faces, size: Size | None = None) -> NDArray[np.bool_]:
    """Put the faces' occlusion masks in one array.

    Args:
        faces: the faces.
        size: resize each to (width, height), in pixels. By default, to the first image's size.

    Returns:
        bool `(n_faces, height, width)`. It is True where most of a pixel is visible, and all True
        for a face with no mask.

    >>> from bitface.faces import mask_stack
    >>> bool(mask_stack(bitface.sample_faces()[:2], (40, 50)).all())
    True
    """
    width, height = _stack_size(faces, size)
    stack = np.ones((len(faces), height, width), bool)
    for row, mask in enumerate(faces.masks or ()):
        stack[row] = resize_mask(mask, (width, height), cv2.INTER_AREA)
    return stack


def own_size(faces: Faces) -> Size:
    """The first image's size, for a system that does not resize. No large file is decoded."""
    return size_of(_unless_large(faces, 0, MAX_FACE_PIXELS))


def _unless_large(faces: Faces, row: int, most_pixels: int) -> Pixels:
    image = undecoded(faces.images, row)
    width, height = size_of(image)
    if width * height > most_pixels:
        raise InputError(
            f"{faces.names[row]} is {width}×{height}, over the limit of "
            f"{MAX_FACE_PIXELS:,} pixels for a face that is not resized. Give size=(64, 64) "
            '(--size 64x64), or detect="yunet" (--detect yunet) for photographs.'
        )
    return decoded(image)


def check_one_size(first: Faces, second: Faces) -> None:
    """Refuse two sets whose first images differ in size, or are too large to take as they are."""
    if not (len(first) and len(second)):
        return
    (width, height), other = own_size(first), own_size(second)
    if (width, height) != other:
        raise InputError(
            f"The images differ in size: {first.names[0]} is {width}×{height} but "
            f"{second.names[0]} is {other[0]}×{other[1]}. "
            f"Give size=({width}, {height}) (--size {width}x{height}) to resize them."
        )


def _stack_size(faces: Faces, size: Size | None) -> Size:
    if size is not None:
        return pixels.checked_size(size)
    return size_of(faces.images[0]) if len(faces) else (0, 0)


def _stack(
    faces: Faces,
    size: Size | None,
    convert: Callable[[Pixels], Pixels],
    channels: tuple[int, ...],
    copy: bool,
) -> Pixels:
    width, height = _stack_size(faces, size)
    shape = (height, width, *channels)
    in_memory = isinstance(faces.images, list | np.ndarray)
    if in_memory and {image.shape for image in faces.images} == {shape}:
        return np.array(faces.images, order="C", copy=copy or None)
    stack = np.empty((len(faces), *shape), np.uint8)
    most_pixels = max(width * height, MAX_FACE_PIXELS) if size is None else sys.maxsize

    def fill(row: int) -> int:
        image = _unless_large(faces, row, most_pixels)
        if size is None and size_of(image) != (width, height):
            check_one_size(faces, faces[row])
        stack[row] = resize(convert(image), (width, height))
        return image.nbytes

    if len(faces):
        map_rows(fill, range(1, len(faces)), image_bytes=fill(0))
    return stack
