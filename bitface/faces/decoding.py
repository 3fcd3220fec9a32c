"""Tells images from other files, and decodes them with Pillow."""

import functools
import importlib
import io
import re
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image, ImageFile

from bitface.errors import InputError
from bitface.faces.naming import as_text
from bitface.faces.pixels import MAX_PIXELS, Pixels, from_pillow, upright

HEAD_BYTES = 512
# Room for the largest image that is read, as uncompressed RGB.
MAX_FILE_BYTES = 540_000_000

# Each group is the name of Pillow's plugin for that format, except Heif, for which it has none.
_SIGNATURE = re.compile(
    rb"(?P<Jpeg>\xff\xd8\xff)|(?P<Png>\x89PNG)|(?P<Gif>GIF8[79]a)|(?P<WebP>RIFF....WEBP)"
    rb"|(?P<Ppm>P[1-6]\s+(?:#|[0-9]+\s+[0-9#]))|(?P<Bmp>BM.{12}[\x0c-\x7c]\0\0\0)"
    rb"|(?P<Tiff>II[*+]\0|MM\0[*+])|(?P<Heif>....ftyp(?:hei|hev|mif1|msf1|avi[fs]))",
    re.DOTALL,
)
_PLAIN_PGM = re.compile(rb"P5\s+(?P<width>[1-9]\d{,3})\s+(?P<height>[1-9]\d{,3})\s+255\s")
_IMAGE_NAME = re.compile(
    r"\.(jpe?g|jpe|jfif|png|p[bgpn]m|bmp|tiff?|webp|gif|hei[cf]|avif|jp2|jxl)$", re.IGNORECASE
)
_DOCUMENT_NAME = re.compile(r"\.(txt|md|csv|tsv|json|log|ini|py|lock)$|(^|/)_", re.IGNORECASE)
_CLUTTER = re.compile(
    r"(^|/)(\.[^/.]|__MACOSX/|@eaDir/|\$RECYCLE\.BIN/"
    r"|(Thumbs\.db|Icon\r|README|LICEN[CS]E|pairs[^/]*\.txt)$)",
    re.IGNORECASE,
)


class UnreadableImageError(InputError):
    """One file that cannot be decoded. It says nothing about the others in its set."""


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
        raise InputError(
            f"{as_text(str(name))} holds {size / 1e6:,.0f} MB, over the limit of "
            f"{MAX_FILE_BYTES / 1e6:.0f} MB for one image. Remove it, or export it smaller."
        )


def decode(content: bytes, name: str) -> Pixels:
    """The upright pixels of an image file, whatever its extension says."""
    try:
        if header := _PLAIN_PGM.match(content):  # The rest of the file is the array.
            shape = int(header["height"]), int(header["width"])
            return np.ndarray(shape, np.uint8, content, header.end()).copy()
        image: Any = _open(content, name)
        if Image.MAX_IMAGE_PIXELS and image.width * image.height > Image.MAX_IMAGE_PIXELS:
            # Changing the filters is not thread-safe, so only giants come this way.
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                image.load()
        image = upright(image)  # Frees the sideways copy.
        return from_pillow(image, name)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # Pillow's plugins raise many types on damaged files.
        raise UnreadableImageError(
            f"{name} is damaged or cut short ({error}). Replace the file or remove it."
        ) from error


def _open(content: bytes, name: str) -> ImageFile.ImageFile:
    signature = _SIGNATURE.match(content)
    if signature is None:
        problem = "not a JPEG, PNG, PGM, BMP, TIFF, WebP or GIF image" if content else "empty"
        raise UnreadableImageError(f"{name} is {problem}. Export it again as JPEG, or remove it.")
    if signature.lastgroup == "Heif":
        raise UnreadableImageError(
            f"{name} is a HEIC or AVIF image, which is not read. Export it as JPEG."
        )
    image = _reader(signature.lastgroup)(io.BytesIO(content))
    if image.width * image.height > MAX_PIXELS:
        raise UnreadableImageError(
            f"{name} has {image.width}×{image.height} pixels, over the limit of "
            f"{MAX_PIXELS / 1e6:.0f} megapixels. Export it at a smaller size."
        )
    return image


@functools.cache
def _reader(plugin: str) -> Any:
    # Image.open would warn about a phone's 108 megapixels, and try the formats one by one.
    return getattr(importlib.import_module(f"PIL.{plugin}ImagePlugin"), f"{plugin}ImageFile")
