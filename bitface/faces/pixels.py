"""One image in memory: a uint8 array, (height, width) if grey and (height, width, 3) if RGB."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from bitface._runtime.cuda import to_host
from bitface.errors import InputError
from bitface.faces.levels import UnreadableImageError, as_levels, from_mode_i, over_white

Pixels = NDArray[np.uint8]
Size = tuple[int, int]  # width, height

# Pillow's own limit, which its default settings only apply to some ways of opening a file.
MAX_PIXELS = 178_956_970
# The largest face that is encoded without resizing: the limit on a code's bits.
MAX_FACE_PIXELS = 2**24
_PIXELS_PER_STRIP = 2**17
_ORIENTATION_HOLDERS = {"exif", "Raw profile type exif", "xmp", "XML:com.adobe.xmp"}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def as_pixels(image: Any, name: str) -> Pixels:
    """An array as grey or RGB bytes."""
    if type(image) is np.ndarray and image.dtype == np.uint8 and image.ndim == 2 and image.size:
        return image
    try:
        array = np.asarray(to_host(image))
    except ValueError as error:
        raise InputError(
            f"{name} is a {type(image).__name__} that does not make one array of pixels. Give "
            "one image, such as faces.images[0]."
        ) from error
    if array.size == 0 or array.ndim < 2 or array.shape[2:] not in ((), (1,), (2,), (3,), (4,)):
        raise InputError(
            f"{name} has shape {array.shape}, which is not an image. Give each image as "
            "(height, width) or (height, width, 3), or read files with load_faces."
        )
    if array.shape[2:] in ((), (3,)):
        return as_levels(array, name)
    samples = array[..., :3] if array.shape[2] == 4 else array[..., 0]
    if array.shape[2] == 1:
        return as_levels(samples, name)
    return over_white(samples, array[..., -1], name)


def exif_turn(image: Image.Image) -> Image.Transpose | None:
    """Pillow's exif_transpose also rewrites the tags, which fails on some cameras' odd ones."""
    if _ORIENTATION_HOLDERS.isdisjoint(image.info):
        return None
    return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))


def from_pillow(image: Image.Image, name: str) -> Pixels:
    """The image's upright pixels. Grey stays grey, however it was stored."""
    if 0 in image.size:
        raise UnreadableImageError(f"{name} is {image.width}×{image.height}, so it has no pixels.")
    tiff_tags = getattr(image, "tag_v2", {})
    image.load()  # This turns a TIFF, and finds a PNG's tags.
    if (turn := exif_turn(image)) is not None:
        image = image.transpose(turn)
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion clips these.
        return _from_deep_grey(image, tiff_tags, name)
    if image.has_transparency_data:
        with_alpha = "LA" if image.mode in ("1", "L", "La", "LA") else "RGBA"
        image = image if image.mode == with_alpha else image.convert(with_alpha)
    elif image.mode not in ("L", "RGB"):
        image = image.convert("RGB")
    pixels = as_pixels(_as_array(image), name)
    is_grey = pixels.ndim == 3 and _channels_agree(pixels[::16, ::16]) and _channels_agree(pixels)
    return pixels[..., 0].copy() if is_grey else pixels


def to_grey(image: Pixels) -> Pixels:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)


def to_colour(image: Pixels) -> Pixels:
    return image if image.ndim == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2RGB)


def size_of(image: Any) -> Size:
    return image.shape[1], image.shape[0]


def resize(image: Pixels, size: Size) -> Pixels:
    """Average when shrinking, so that fine detail cannot alias, and interpolate when enlarging."""
    width, height = size_of(image)
    if (width, height) == size:
        return image
    shrinks = size[0] * size[1] < width * height
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def fit_within(image: Pixels, side: int) -> Pixels:
    """The image in its own proportions, with its longer side this long."""
    return resize(image, _fitted(image, side))


def fit_quickly(image: Pixels, side: int) -> Pixels:
    """`fit_within` for a search. Halving and interpolating is far quicker than averaging."""
    while max(size_of(image)) > 2 * side and min(size_of(image)) > 1:
        image = halved(image)
    size = _fitted(image, side)
    return image if size == size_of(image) else cv2.resize(image, size)


def halved(image: Pixels) -> Pixels:
    """The mean of each block of 2×2 pixels. An odd last row or column is left out."""
    width, height = (side // 2 for side in size_of(image))
    return cv2.resize(image[: 2 * height, : 2 * width], (width, height))


def _fitted(image: Pixels, side: int) -> Size:
    width, height = size_of(image)
    scale = side / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def checked_size(size: Any) -> Size:
    """A `size=` argument as (width, height). One number means a square."""
    match size.tolist() if isinstance(size, np.ndarray) else size:
        case (int() | np.integer() as width, int() | np.integer() as height):
            sides = int(width), int(height)
        case int() | np.integer() as side:
            sides = int(side), int(side)
        case _:
            sides = 0, 0
    if min(sides) < 1:
        raise InputError(f"size must be (width, height) in pixels, such as (50, 50), not {size!r}.")
    if sides[0] * sides[1] > MAX_PIXELS:
        raise InputError(f"size {sides} is over the limit of {MAX_PIXELS / 1e6:.0f} megapixels.")
    return sides


def _as_array(image: Image.Image) -> Pixels:
    """In strips that stay in the cache: `np.asarray` would make two whole copies of the image."""
    (width, height), step = image.size, _PIXELS_PER_STRIP // image.width + 1
    if height <= 4 * step:
        return np.asarray(image)
    array = np.empty((height, width, len(image.getbands())), np.uint8)
    for top in range(0, height, step):
        strip = image.crop((0, top, width, min(top + step, height)))
        array[top : top + step] = np.atleast_3d(np.asarray(strip))
    array.setflags(write=False)  # Arrays from Pillow are read-only too.
    return array


def _channels_agree(rgb: Pixels) -> bool:
    return rgb[..., 0].tobytes() == rgb[..., 1].tobytes() == rgb[..., 2].tobytes()


def _from_deep_grey(image: Image.Image, tiff_tags: Any, name: str) -> Pixels:
    """Above 8 bits, Pillow hands over the samples as the file stores them."""
    samples = np.asarray(image)
    if "transparency" in image.info:
        visible = samples != image.info["transparency"]
        return over_white(from_mode_i(samples, name), visible, name)
    if tiff_tags.get(ExifTags.Base.BitsPerSample) == (12,):
        samples = (samples >> 4).astype(np.uint8)
    levels = as_levels(from_mode_i(samples, name) if image.mode == "I" else samples, name)
    white_is_zero = tiff_tags.get(ExifTags.Base.PhotometricInterpretation) == 0
    return ~levels if white_is_zero else levels
