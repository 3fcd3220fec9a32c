"""Tells images from other files, and decodes them with Pillow."""

import functools
import importlib
import io
import re
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageFile

from bitface.errors import InputError
from bitface.faces.levels import MAX_12_BITS, too_dark
from bitface.faces.levels import UnreadableImageError as UnreadableImageError
from bitface.faces.naming import as_text
from bitface.faces.pixels import MAX_PIXELS, Pixels, Size, from_pillow

HEAD_BYTES = 512
# Room for the largest image that is read, as uncompressed RGB.
MAX_FILE_BYTES = 540_000_000

# Each group is the name of Pillow's plugin for that format, except Heif, for which it has none.
_SIGNATURE = re.compile(
    rb"(?P<Jpeg>\xff\xd8\xff)|(?P<Png>\x89PNG)|(?P<Gif>GIF8[79]a)|(?P<WebP>RIFF....WEBP)"
    rb"|(?P<Ppm>P[1-6]\s+(?:#|[0-9]+\s+[0-9#]))|(?P<Bmp>BM.{12}[\x0c-\x7c]\0\0\0)"
    rb"|(?P<Tiff>II[*+]\0|MM\0[*+])|(?P<Avif>....ftyp(?:....){,8}?avi[fs])"
    rb"|(?P<Heif>....ftyp(?:hei|hev|mif1|msf1))",
    re.DOTALL,
)
_IMAGE_NAME = re.compile(
    r"\.(jpe?g|jpe|jfif|png|p[bgpn]m|bmp|tiff?|webp|gif|hei[cf]|avif|jp2|jxl)$", re.IGNORECASE
)
_DOCUMENT_NAME = re.compile(r"\.(txt|md|csv|tsv|json|log|ini|py|lock)$|(^|/)_", re.IGNORECASE)
_CLUTTER = re.compile(
    r"(^|/)(\.[^/.]|__MACOSX/|@eaDir/|\$RECYCLE\.BIN/"
    r"|(Thumbs\.db|Icon\r|README|LICEN[CS]E|pairs[^/]*\.txt)$)",
    re.IGNORECASE,
)


class LargeImageError(UnreadableImageError):
    """An image that could be read, but has more pixels than the caller asked for."""

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        self.size = size


def is_clutter(name: str) -> bool:
    """Whether the path is hidden or left by a file manager, whatever it holds."""
    return _CLUTTER.search(name) is not None


def is_image(name: str, head: Callable[[], bytes]) -> bool:
    """Whether a file is meant as an image. A damaged one is, so that decoding reports it."""
    if is_clutter(name):
        return False
    if _IMAGE_NAME.search(name):
        return True
    start = head()
    if _DOCUMENT_NAME.search(name) and start[:2] in (b"", b"P1", b"P2", b"P3"):
        return False  # A list of people called P1 and P2 starts as a text PGM does.
    return not start or _SIGNATURE.match(start) is not None


def check_file_size(size: int, name: object) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableImageError(
            f"{as_text(str(name))} holds {size / 1e6:,.0f} MB, over the limit of "
            f"{MAX_FILE_BYTES / 1e6:.0f} MB for one image. Remove it, or export it smaller."
        )


def decode(file: bytes | Image.Image, name: str, most_pixels: int = MAX_PIXELS) -> Pixels:
    """The upright pixels of a file's content, or of a Pillow image that may be yet to load."""
    try:
        if isinstance(file, Image.Image):
            _check_size(file.size, name, most_pixels)
            return from_pillow(file, name)
        return from_pillow(_load(file, name, most_pixels), name)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # Pillow's plugins raise many types on damaged files.
        raise UnreadableImageError(
            f"{name} is damaged or cut short, or stored in a way that is not read "
            f"({str(error).strip()}). Replace the file or remove it."
        ) from error


def _load(content: bytes, name: str, most_pixels: int) -> Image.Image:
    image = _open(content, name)
    _check_size(image.size, name, most_pixels)
    if not isinstance(image, Image.Image):
        return image.to_pillow()  # libheif turns it upright.
    narrowed = _is_16_bit_colour(image)
    if Image.MAX_IMAGE_PIXELS and image.width * image.height > Image.MAX_IMAGE_PIXELS:
        # Changing the filters is not thread-safe, so only giants come this way.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image.load()
    if narrowed:
        if np.asarray(image)[..., :3].max() <= round(MAX_12_BITS / 257):
            raise too_dark(name)
        if key := image.info.get("transparency"):
            image.info["transparency"] = tuple(sample >> 8 for sample in key)
    return image


def _open(content: bytes, name: str) -> Any:
    """The image with only its header read."""
    signature = _SIGNATURE.match(content)
    if signature is None:
        formats = "JPEG, PNG, HEIC, AVIF, WebP, PGM, BMP, TIFF or GIF"
        problem = f"not a {formats} image" if content else "empty"
        raise UnreadableImageError(f"{name} is {problem}. Export it again as JPEG, or remove it.")
    if signature.lastgroup == "Heif":
        try:
            import pi_heif
        except ImportError as error:  # It has no wheels for the newest Python.
            raise UnreadableImageError(
                f"{name} is a HEIC image, which needs pi-heif. Install that, or export it as JPEG."
            ) from error
        return pi_heif.open_heif(content)
    forgiving = ImageFile.LOAD_TRUNCATED_IMAGES and not content.startswith((b"P1", b"P2", b"P3"))
    return _reader(signature.lastgroup)((_EndIsAnError if forgiving else io.BytesIO)(content))


class _EndIsAnError(io.BytesIO):
    """Many programs tell Pillow to fill in what a file lacks, which would give half a face."""

    def read(self, size: int | None = -1) -> bytes:
        block = super().read(size)
        if size and not block:
            raise EOFError("the file ends early")
        return block


def _check_size(size: Size, name: str, most_pixels: int) -> None:
    width, height = size
    if width * height > MAX_PIXELS:
        raise UnreadableImageError(
            f"{name} has {width}×{height} pixels, over the limit of "
            f"{MAX_PIXELS / 1e6:.0f} megapixels. Export it at a smaller size."
        )
    if width * height > most_pixels:
        raise LargeImageError(size)


def _is_16_bit_colour(image: Any) -> bool:
    """Pillow keeps only the high bytes of these."""
    if image.mode not in ("RGB", "RGBA"):
        return False
    if image.format == "TIFF":
        return 16 in image.tag_v2.get(ExifTags.Base.BitsPerSample, ())
    if image.format == "PPM":
        return image.tile[0].args[-1] == 65535
    return image.format == "PNG" and ";16" in image.tile[0].args


@functools.cache
def _reader(plugin: str) -> Any:
    # Image.open would warn about a phone's 108 megapixels, and try the formats one by one.
    return getattr(importlib.import_module(f"PIL.{plugin}ImagePlugin"), f"{plugin}ImageFile")
