"""Tells images from other files, and decodes them with Pillow."""

import contextlib
import importlib
import io
import re
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageFile

from bitface.errors import refusing
from bitface.faces.levels import MAX_12_BITS, UnreadableImageError, too_dark
from bitface.faces.naming import as_text
from bitface.faces.pixels import MAX_PIXELS, Pixels, Size, exif_turn, from_pillow

HEAD_BYTES = 512
# Room for the largest image that is read, as uncompressed RGB.
MAX_FILE_BYTES = 540_000_000
_COLOUR_FILTER = 32803  # TIFF's code for a sensor's own samples.

# Each group is the name of Pillow's plugin for that format. It has none for Raw and Heif.
_SIGNATURE = re.compile(
    rb"(?P<Raw>II\*\0....(?:CR\x02|IIII)|II\x1a\0\0\0HEAP|IIR[OS]\x08\0|MMOR\0\0|IIU\0|\0MRM|FOVb"
    rb"|FUJIFILMCCD|....ftypcrx )"
    rb"|(?P<Jpeg>\xff\xd8\xff)|(?P<Png>\x89PNG)|(?P<Gif>GIF8[79]a)|(?P<WebP>RIFF....WEBP)"
    rb"|(?P<Ppm>P[1-6]\s+(?:#|[0-9]+\s+[0-9#]))|(?P<Bmp>BM.{12}[\x0c-\x7c]\0\0\0)"
    rb"|(?P<Tiff>II[*+]\0|MM\0[*+])|(?P<Avif>....ftyp(?:....){,8}?avi[fs])"
    rb"|(?P<Heif>....ftyp(?:hei|hev|mif1|msf1))",
    re.DOTALL,
)
_IMAGE_NAME = re.compile(
    r"\.(jpe?g|jpe|jfif|png|p[bgpn]m|bmp|tiff?|webp|gif|hei[cf]|hif|avif|jp2|jxl)$", re.IGNORECASE
)
_RAW_NAME = re.compile(
    r"\.(3fr|arw|cr[23w]|dcr|dng|erf|fff|gpr|iiq|k25|kdc|mef|mos|mrw|nef|nrw|or[fi]|pef|ra[fw]"
    r"|rw[2l]|sr[2fw]|x3f)$",
    re.IGNORECASE,
)
_DOCUMENT_NAME = re.compile(r"\.(txt|md|csv|tsv|json|log|ini|py|lock)$|(^|/)_", re.IGNORECASE)
# Hidden names include the bins and snapshots of macOS, Linux and ZFS: .Trash-1000, .snapshot.
_CLUTTER = re.compile(
    r"(^|/)(\.[^/.]|(Thumbs\.db|Icon\r|README|LICEN[CS]E|pairs[^/]*\.txt)$"
    r"|([#@$]Recycle(\.Bin)?|Recycle([rd]|[ _]?Bin)|Network (Recycle Bin|Trash Folder)|trashbox"
    r"|[#@~](Recently-)?Snapsho?ts?|@GMT-[\d.-]+|Backups\.backupdb|System Volume Information"
    r"|lost\+found|__MACOSX|@eaDir|@__thumb|@Transcode|@sharebin|@sharesnap)/)",
    re.IGNORECASE,
)


class EncodedImage:
    """An image file whose header has been read. Errors call it `name`.

    `shape` is its height and width as it is stored, before any EXIF rotation.
    """

    def __init__(self, content: bytes, name: str) -> None:
        self._content, self._name = content, name
        with _reading(name):
            self._unread = [_within_limit(_open(content, name), name)]
            header = self._unread[0]
            self.shape: Size = header.size[::-1]
            self._is_jpeg = getattr(header, "format", None) == "JPEG"
            self._is_turned = self._is_jpeg and exif_turn(header) is not None

    def reduces_by(self, factor: int) -> bool:
        """Whether the decoder can make the image this many times smaller: 1, 2, 4 or 8."""
        # A last, partial block would come first in a turned image, and shift all the others.
        shifts = self._is_turned and any(side % factor for side in self.shape)
        return factor == 1 or (self._is_jpeg and factor <= 8 and not shifts)

    def pixels(self, factor: int = 1) -> Pixels:
        """The upright image, reduced by a `factor` that `reduces_by` allows."""
        with _reading(self._name):
            image = self._unread.pop() if self._unread else _open(self._content, self._name)
            if factor > 1:
                image.draft(None, [side // factor for side in image.size])
            return from_pillow(_load(image, self._name), self._name)


def decoded(image: Pixels | EncodedImage) -> Pixels:
    return image.pixels() if isinstance(image, EncodedImage) else image


def is_clutter(name: str) -> bool:
    """Whether the path is hidden, left by a file manager, or in a recycle bin or a snapshot."""
    return _CLUTTER.search(name) is not None


def is_image(name: str, head: Callable[[], bytes]) -> bool:
    """Whether a file is meant as an image. A damaged one is, so that decoding reports it."""
    if is_clutter(name):
        return False
    if _IMAGE_NAME.search(name) or _RAW_NAME.search(name):
        return True
    start = head()
    if _DOCUMENT_NAME.search(name) and start[:2] in (b"", b"P1", b"P2", b"P3"):
        return False  # A text file that starts with a name such as "P1" looks like a PGM.
    return not start or _SIGNATURE.match(start) is not None


def check_file_size(size: int, name: object) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableImageError(
            f"{as_text(str(name))} holds {size / 1e6:,.0f} MB, over the limit of "
            f"{MAX_FILE_BYTES / 1e6:.0f} MB for one image. Remove it, or export it smaller."
        )


def decode_pillow(image: Image.Image, name: str) -> Pixels:
    """The upright pixels of a Pillow image that may be yet to load."""
    with _reading(name):
        return from_pillow(_within_limit(image, name), name)


def _reading(name: str) -> contextlib.AbstractContextManager[None]:
    """Pillow's plugins raise many types of error on damaged files."""
    problem = f"{name} is damaged or cut short, or stored in a way that is not read"
    return refusing(Exception, problem, "Replace the file or remove it.", UnreadableImageError)


def _load(image: Any, name: str) -> Image.Image:
    if not isinstance(image, Image.Image):
        return image.to_pillow()  # libheif turns it upright.
    narrowed = _is_16_bit_colour(image)
    if Image.MAX_IMAGE_PIXELS and image.width * image.height > Image.MAX_IMAGE_PIXELS:
        # Changing the warning filters is not thread-safe, so do it only for huge images.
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
    kind = signature.lastgroup if signature else None
    if kind == "Raw" or (kind in ("Tiff", None) and _is_raw(content, name)):
        raise UnreadableImageError(
            f"{name} is a camera's RAW file, which is not read. Export it as JPEG, or remove it."
        )
    if kind is None:
        formats = "JPEG, PNG, HEIC, AVIF, WebP, PGM, BMP, TIFF or GIF"
        problem = f"not a {formats} image" if content else "empty"
        raise UnreadableImageError(f"{name} is {problem}. Export it again as JPEG, or remove it.")
    if kind == "Heif":
        advice = 'To read it, run: pip install "bitface[heic]"'
        with refusing(ImportError, f"{name} is a HEIC image", advice, UnreadableImageError):
            import pillow_heif
        return pillow_heif.open_heif(content)
    # Image.open warns about a phone's 108 megapixels, and no thread can safely silence that.
    reader = getattr(importlib.import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")
    forgiving = ImageFile.LOAD_TRUNCATED_IMAGES and not content.startswith((b"P1", b"P2", b"P3"))
    return reader((_EndIsAnError if forgiving else io.BytesIO)(content))


def _is_raw(content: bytes, name: str) -> bool:
    """Most RAW files are TIFFs whose first picture is a thumbnail, the sensor's data or missing."""
    if _RAW_NAME.search(name):
        return True
    if not content.startswith((b"II*\0", b"MM\0*")):
        return False
    tags, tag = Image.Exif(), ExifTags.Base
    tags.load_from_fp(io.BytesIO(content))
    is_thumbnail = tags.get(tag.NewSubfileType, 0) & 1 or tag.DNGVersion in tags
    is_missing = tag.SubIFDs in tags and tag.ImageWidth not in tags
    return is_thumbnail or is_missing or tags.get(tag.PhotometricInterpretation) == _COLOUR_FILTER


class _EndIsAnError(io.BytesIO):
    """A file whose early end is an error.

    Many programs tell Pillow to fill in a truncated image, which would give half a face.
    """

    def read(self, size: int | None = -1) -> bytes:
        block = super().read(size)
        if size and not block:
            raise EOFError("the file ends early")
        return block


def _within_limit(image: Any, name: str) -> Any:
    width, height = image.size
    if width * height > MAX_PIXELS:
        raise UnreadableImageError(
            f"{name} has {width}×{height} pixels, over the limit of "
            f"{MAX_PIXELS / 1e6:.0f} megapixels. Export it at a smaller size."
        )
    return image


def _is_16_bit_colour(image: Any) -> bool:
    """Pillow keeps only the high bytes of these."""
    if image.mode not in ("RGB", "RGBA"):
        return False
    if image.format == "TIFF":
        return 16 in image.tag_v2.get(ExifTags.Base.BitsPerSample, ())
    if image.format == "PPM":
        return image.tile[0].args[-1] == 65535
    return image.format == "PNG" and ";16" in image.tile[0].args
