"""Writes names on a picture, in any script for which there is a font."""

import functools
import unicodedata
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bitface.text import printable

_MOST_LETTERS = 40


def write_caption(
    picture: Image.Image, text: str, corner: tuple[int, int], size: int, colour: tuple[int, ...]
) -> None:
    """Black text on `colour`, above `corner` and to its right, or as near as fits."""
    text = printable(unicodedata.normalize("NFC", text))
    text, file = _with_font(text if len(text) <= _MOST_LETTERS else text[:_MOST_LETTERS] + "...")
    font, margin = ImageFont.truetype(file, size), size // 5
    width, height = round(font.getlength(text)) + 2 * margin, sum(font.getmetrics())
    left, top = max(min(corner[0], picture.width - width), 0), max(corner[1] - height, 0)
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
