"""The faces that a page shows: what a system makes of one, the hardest cases, and the masks."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bitface._support.pages import data_url
from bitface.evaluation.measurement import format_number
from bitface.evaluation.runs import PairsRun, Run
from bitface.faces import Faces

CASES = 6
MASKS = 12
SIDE = 128
HIDDEN_TINT = (255, 40, 40)


@dataclass(frozen=True)
class Picture:
    role: str
    label: Any
    name: str
    url: str


@dataclass(frozen=True)
class Case:
    caption: str
    pictures: list[Picture]


def cases(result: Run) -> dict[str, list[Case]]:
    """Cases under their headings. Nothing for a result that has no images."""
    if isinstance(result, PairsRun):
        found = _pair_cases(result)
    elif (sides := result.protocol) and sides.gallery.faces and sides.probes.faces:
        found = _search_cases(result, sides.gallery.faces, sides.probes.faces)
    else:
        return {}
    return {heading: shown for heading, shown in found if shown}


def stages(result: Run) -> dict[str, str]:
    """A face and what the system makes of it, under their captions. As PNG, so bits stay bits."""
    urls = {}
    for caption, pixels in result.stages.items():
        image, png = Image.fromarray(np.ascontiguousarray(pixels)), io.BytesIO()
        image.thumbnail((2 * SIDE, 2 * SIDE))
        image.save(png, "PNG")
        urls[caption] = data_url(png.getvalue(), "png")
    return urls


def _search_cases(result: Run, gallery: Faces, probes: Faces) -> Iterator[tuple[str, list[Case]]]:
    summary = result.summary
    mate = "Mate", summary.best_mate, summary.best_mate_index
    other = "Impostor", summary.best_non_mate, summary.best_non_mate_index

    def case(row: int, *candidates: tuple[str, NDArray[Any], NDArray[Any]]) -> Case:
        pictures, scores = [_picture("Probe", probes, row)], []
        for role, distances, indices in candidates:
            pictures.append(_picture(role, gallery, indices[row]))
            rank = f", rank {summary.rank[row]}" if role == "Mate" else ""
            scores.append(f"{role} at {format_number(distances[row], 'score')}{rank}")
        return Case(". ".join(scores), pictures)

    rows = _lowest(-summary.best_mate, summary.rank > 0)
    yield "Hardest genuine pairs", [case(row, mate) for row in rows]
    rows = _lowest(summary.best_non_mate, summary.best_non_mate_index >= 0)
    yield "Hardest impostor pairs", [case(row, other) for row in rows]
    rows = _lowest(-summary.rank, summary.rank > 1)
    heading = f"Misidentified probes: the worst {len(rows)} of {np.sum(summary.rank > 1):,}"
    yield heading, [case(row, other, mate) for row in rows]
    yield from _masks("probes", probes)
    if gallery is not probes:
        yield from _masks("gallery", gallery)


def _pair_cases(result: PairsRun) -> Iterator[tuple[str, list[Case]]]:
    scored, accepted = np.isfinite(result.distances), result.accepted

    def case(pair: int) -> Case:
        decision = "Accepted" if accepted[pair] else "Rejected"
        pictures = [_picture("", result.faces, row) for row in result.rows[pair]]
        return Case(f"{decision} at {format_number(result.distances[pair], 'score')}", pictures)

    yield "Hardest genuine pairs", [*map(case, _lowest(-result.distances, scored & result.same))]
    yield "Hardest impostor pairs", [*map(case, _lowest(result.distances, scored & ~result.same))]
    yield from _masks("images", result.faces)


def _masks(role: str, faces: Faces) -> Iterator[tuple[str, list[Case]]]:
    """Faces from the most hidden to the least, at even steps."""
    if faces.masks is None:
        return
    hidden = np.array([1 - np.count_nonzero(mask) / mask.size for mask in faces.masks])
    order = np.argsort(-hidden, kind="stable")[: np.count_nonzero(hidden)]
    rows = order[np.linspace(0, len(order) - 1, min(MASKS, len(order))).round().astype(int)]
    heading = f"Masks in the {role}: {len(order):,} of {len(faces):,} have hidden parts, in red"
    yield heading, [Case(f"{hidden[row]:.0%} hidden", [_picture("", faces, row)]) for row in rows]


def _lowest(values: NDArray[Any], among: NDArray[Any]) -> NDArray[Any]:
    rows = np.flatnonzero(among)
    return rows[np.argsort(values[rows], kind="stable")[:CASES]]


def _picture(role: str, faces: Faces, row: Any) -> Picture:
    image = Image.fromarray(np.ascontiguousarray(faces.images[int(row)]))
    image.thumbnail((SIDE, SIDE))
    if faces.masks is not None:
        hidden = Image.fromarray(~faces.masks[int(row)] * np.uint8(110))
        image = image.convert("RGB")
        image.paste(HIDDEN_TINT, mask=hidden.resize(image.size, Image.Resampling.NEAREST))
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=90, subsampling=0)
    return Picture(role, faces.labels[row], faces.names[row], data_url(jpeg.getvalue(), "jpeg"))
