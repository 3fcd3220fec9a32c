"""What the text of one cell means: a number, an answer or the name of an image."""

import re

_GENUINE = re.compile(r"(?i)true|yes|y|same|genuine|target|match|mated")
_IMPOSTOR = re.compile(
    r"(?i)false|no?|different|impost[oe]r|mismatch|non[-_ ]?(target|match|mated)"
)
_IMAGE_FILE = re.compile(r".+\.(jpe?g|png|p[gpbn]m|bmp|tiff?|webp|gif|hei[cf]|avif)", re.IGNORECASE)

NOT_AN_ANSWER = "{!r} does not say whether the pair is genuine. Write 1 or 0."


def as_number(cell: str) -> float:
    return float(cell.replace(",", ".").replace("−", "-"))


def is_number(cell: str) -> bool:
    try:
        as_number(cell)
    except ValueError:
        return False
    return "_" not in cell  # Python reads the id 12_3 as 123.


def is_fraction(cell: str) -> bool:
    """Whether the cell is a number with a fractional part, which no id or label would be."""
    return is_number(cell) and as_number(cell) % 1 > 0


def whole(cell: str) -> int | None:
    return int(found[1]) if (found := re.fullmatch(r"([0-9]{1,9})(?:[.,]0+)?", cell)) else None


def answer(cell: str) -> bool | None:
    """True for a cell that means genuine, False for impostor, and None for any other."""
    if is_number(cell):
        return {1.0: True, 0.0: False, -1.0: False}.get(as_number(cell))
    return True if _GENUINE.fullmatch(cell) else False if _IMPOSTOR.fullmatch(cell) else None


def is_image_file(cell: str) -> bool:
    return _IMAGE_FILE.fullmatch(cell) is not None
