"""Reads image files: one in any form that users give it, a list, or a folder in natural order."""

import errno
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

import numpy as np
from PIL import Image

from bitface._support.labels import natural_key
from bitface._support.paths import PathLike, is_path, user_path
from bitface.errors import InputError
from bitface.faces import decoding
from bitface.faces.decoding import HEAD_BYTES, EncodedImage, decode_pillow, decoded, is_image
from bitface.faces.levels import UnreadableImageError
from bitface.faces.naming import as_text, shared_depth
from bitface.faces.pixels import Pixels, as_pixels
from bitface.faces.uploads import Upload, is_upload, read_upload, upload_name

# One image: a path, a file's bytes, an open binary file, a Pillow image or an array.
ImageLike = PathLike | Upload | Image.Image | np.ndarray


@dataclass(frozen=True)
class ImageFiles:
    """Image files, wherever they are kept. `read(places[row])` gives the bytes of `names[row]`."""

    location: str  # Empty for uploads.
    root: str  # The name of the folder to which `names` are relative.
    names: list[str]
    places: list[Any]
    read: Callable[[Any], bytes]
    all_named: bool = True  # An upload may have no name, and is then called by its position.

    def file(self, row: int) -> EncodedImage:
        name = f"{self.location}/{self.names[row]}" if self.location else self.names[row]
        return EncodedImage(self.read(self.places[row]), as_text(name))


def read_image(image: Any, name: str = "The image") -> Pixels:
    """Upright grey or RGB pixels. Errors call the image `name`, unless it has a file name."""
    return decoded(open_image(image, name))


def open_image(image: Any, name: str = "The image") -> Pixels | EncodedImage:
    """The pixels of an image in memory, or a file that is yet to be decoded."""
    if is_file(image):
        name = file_name(image) or name
        content = read_file(user_path(image)) if is_path(image) else read_upload(image, name)
        return EncodedImage(content, name)
    return decode_pillow(image, name) if isinstance(image, Image.Image) else as_pixels(image, name)


def is_file(image: Any) -> bool:
    """Whether this is an image still to be decoded: a path or an upload."""
    return is_path(image) or is_upload(image)


def in_natural_order(files: Iterable[tuple[str, Any]]) -> tuple[list[str], list[Any]]:
    """The names and the places of (name, place) pairs, sorted by name."""
    ordered = sorted(files, key=lambda file: (natural_key(file[0]), file[0]))
    return [name for name, _ in ordered], [place for _, place in ordered]


def folder_files(folder: Path) -> ImageFiles:
    real = folder.resolve()
    names, paths = in_natural_order(_walk(folder.absolute(), "", (real,)))
    return ImageFiles(str(folder), as_text(real.name), names, paths, _read_found)


def listed_files(files: Sequence[Any]) -> ImageFiles:
    """Paths or uploads, in the given order, named from the folder that they share.

    An upload is read now, since its owner may close it.
    """
    paths = [file_name(file) or f"image {row}" for row, file in enumerate(files)]
    places = [
        user_path(file).absolute() if is_path(file) else read_upload(file, path)
        for file, path in zip(files, paths, strict=True)
    ]
    if on_disk := all(map(is_path, files)):
        paths = [as_text(str(place)) for place in places]
        if len(places) > 1 and (folder := next(filter(os.path.isdir, places), None)):
            raise InputError(f"{file_name(folder)} is a folder. Give one folder, or only images.")
    parts = [PurePath(path).parts for path in paths]
    shared = shared_depth(each[:-1] for each in parts)
    location = str(Path(*parts[0][:shared])) if on_disk else ""
    names = ["/".join(each[shared:]) for each in parts]
    return ImageFiles(location, "", names, places, _content, all(map(file_name, files)))


def file_name(file: Any) -> str | None:
    """What a path or an upload is called, if anything."""
    return as_text(os.fspath(file)) if is_path(file) else upload_name(file)


def _read_found(path: str) -> bytes:
    """A broken link or a locked file in a folder is one more damaged file, and stops no others."""
    try:
        return read_file(path)
    except InputError as error:
        raise UnreadableImageError(str(error)) from error


def _content(place: Path | bytes) -> bytes:
    return place if isinstance(place, bytes) else read_file(place)


def read_file(path: str | Path, size: int | None = None, offset: int = 0) -> bytes:
    """The whole file, or at most `size` bytes of it. No file stays open, so a fork is safe."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  # A Path is slow to make.
            if size is None:
                size = os.fstat(file.fileno()).st_size
                decoding.check_file_size(size, path)
            elif offset:
                file.seek(offset)
            return file.read(size)
    except OSError as error:
        raise _unreadable(path, error) from error


def _walk(folder: Path, prefix: str, ancestors: tuple[Path, ...]) -> Iterator[tuple[str, str]]:
    try:
        with os.scandir(folder) as listing:
            entries = list(listing)
    except OSError as error:
        raise _unreadable(folder, error) from error
    for entry in entries:
        name = prefix + as_text(entry.name)
        if entry.is_dir():
            real = Path(entry.path).resolve() if entry.is_symlink() else ancestors[-1] / entry.name
            if real not in ancestors and not decoding.is_clutter(f"{name}/"):
                yield from _walk(Path(entry.path), f"{name}/", (*ancestors, real))
        elif entry.is_file():
            if is_image(name, functools.partial(read_file, entry.path, HEAD_BYTES)):
                yield name, entry.path
        elif entry.is_symlink() and is_image(name, bytes):
            yield name, entry.path  # A broken link, which reading reports.


def _unreadable(path: str | Path, error: OSError) -> InputError:
    shown = as_text(str(path))
    if error.errno == errno.ENAMETOOLONG:  # Most likely a file's content, in base64.
        shown = f"{shown[:60]}..."
    return InputError(f"Cannot read {shown}: {error.strerror}. Check the path and its permissions.")
