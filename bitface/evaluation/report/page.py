"""The report as one HTML page that needs no other file."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bitface._support.pages import data_url, render_page
from bitface.evaluation.report import plots, text
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.run import runs_of
from bitface.faces import Faces

SIDE = 128
HIDDEN_TINT = (255, 40, 40)


def render(report: Comparison[Any], *, pictures: bool, whole_page: bool) -> str:
    """The page, or without `whole_page` the part that a notebook puts inside its own page."""
    runs = [runs_of(result)[0] for result in report.values()]
    helpers = {"plots": plots, "text": text, "face_url": _face_url, "stage_url": _stage_url}
    values = {"report": report, "runs": runs, "pictures": pictures, "whole_page": whole_page}
    shown = list(zip(report.values(), runs, strict=True))
    return render_page(__package__, "report.html", shown_results=shown, **values, **helpers)


def _stage_url(pixels: NDArray[np.uint8]) -> str:
    """A picture of what a system makes of a face. It is a PNG, since JPEG would blur the bits."""
    image, png = Image.fromarray(np.ascontiguousarray(pixels)), io.BytesIO()
    image.thumbnail((2 * SIDE, 2 * SIDE))
    image.save(png, "PNG")
    return data_url(png.getvalue(), "png")


def _face_url(faces: Faces, row: int) -> str:
    image, jpeg = Image.fromarray(np.ascontiguousarray(faces.images[int(row)])), io.BytesIO()
    image.thumbnail((SIDE, SIDE))
    if faces.masks is not None:
        hidden = Image.fromarray(~faces.masks[int(row)] * np.uint8(110))
        image = image.convert("RGB")
        image.paste(HIDDEN_TINT, mask=hidden.resize(image.size, Image.Resampling.NEAREST))
    image.save(jpeg, "JPEG", quality=90, subsampling=0)
    return data_url(jpeg.getvalue(), "jpeg")
