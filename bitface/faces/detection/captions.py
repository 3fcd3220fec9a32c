"""Writes names on a picture, in any script for which there is a font."""

import functools
import unicodedata
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bitface._support.text import printable

_MOST_LETTERS, _MOST_BOX_WIDTHS = 40, 1.5
_LEAST_SIZE = 11


def write_caption(
    picture: Image.Image, text: str, box: tuple[float, ...], colour: tuple[int, ...]
) -> None:
    """Black text on `colour`, above the box and not much wider, or as near as fits."""
    text = printable(unicodedata.normalize("NFC", text))
    text, file = _with_font(text if len(text) <= _MOST_LETTERS else text[:_MOST_LETTERS] + "...")
    ems = max(ImageFont.truetype(file, 100).getlength(text) / 100, 1)
    fitting = min(box[2] / 4, _MOST_BOX_WIDTHS * box[2] / ems, max(picture.size) / 40)
    size = max(round(fitting), _LEAST_SIZE)
    font, margin = ImageFont.truetype(file, size), size // 5
    width, height = round(font.getlength(text)) + 2 * margin, sum(font.getmetrics())
    left = max(min(round(box[0] + (box[2] - width) / 2), picture.width - width), 0)
    top = max(round(box[1]) - height, 0)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((left, top, left + width, top + height), colour)
    pen.text((left + margin, top), text, "black", font)


@functools.lru_cache(maxsize=1024)
def _with_font(text: str) -> tuple[str, str]:
    """The text and a font for all of it. With none, letters are spelled out, as `\\u674e`."""
    import matplotlib

    usual = str(Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"))
    if not (missing := _missing(usual, text)):
        return text, usual
    for file in _installed_fonts():
        if not _missing(file, text):
            return text, file
    return "".join(ascii(one)[1:-1] if one in missing else one for one in text), usual


def _missing(file: str, text: str) -> set[str]:
    from matplotlib.ft2font import FT2Font

    font = FT2Font(file)
    return {letter for letter in text if not font.get_char_index(ord(letter))}


def _installed_fonts() -> list[str]:
    from matplotlib.font_manager import fontManager

    # A font of last resort has a placeholder for every letter.
    fonts = [
        one for one in fontManager.ttflist if "lastresort" not in one.name.lower().replace(" ", "")
    ]
    fonts.sort(key=lambda one: (one.style != "normal", one.weight != 400, one.fname))
    return [one.fname for one in fonts if Path(one.fname).is_file()]
