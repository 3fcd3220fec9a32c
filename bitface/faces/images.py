"""One image in any form that users give it: a path, an upload, a Pillow image or an array."""

import os
from typing import Any

import numpy as np
from PIL import Image

from bitface.faces.decoding import decode
from bitface.faces.files import read_file
from bitface.faces.naming import as_text
from bitface.faces.pixels import Pixels, as_pixels
from bitface.faces.uploads import is_upload, read_upload, upload_name
from bitface.paths import is_path, user_path


def read_image(image: Any, name: str = "The image") -> Pixels:
    """Upright grey or RGB pixels. Errors call the image `name`, unless it has a file name."""
    if isinstance(image, np.ndarray):
        return as_pixels(image, name)
    if is_path(image):
        return decode(read_file(user_path(image)), as_text(os.fspath(image)))
    if is_upload(image):
        name = upload_name(image) or name
        return decode(read_upload(image, name), name)
    return decode(image, name) if isinstance(image, Image.Image) else as_pixels(image, name)


def is_file(image: Any) -> bool:
    """Whether this is an image still to be decoded: a path or an upload."""
    return is_path(image) or is_upload(image)
