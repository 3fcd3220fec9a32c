"""Runs YuNet on an image at several sizes, called levels, and on large levels in tiles.

The network is sure of faces of about 24 to 300 pixels, so each level is a third of the one before.
It gives a low score to a face that is smaller, or that a tile cuts. Checking such hints in small
views of their own costs much less than a larger level would.
"""

import functools
import itertools
import operator
from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface._runtime.inference import Graph
from bitface._support.models import model_path, read_model
from bitface.faces.detection.alignment import face_view, inverse
from bitface.faces.detection.boxes import Detection, apart_from, intersections, prominence, suppress
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels, fit_quickly, size_of, to_colour

Rows = NDArray[np.float64]  # For each face: box (4), landmarks (10) and score.


# A large photograph is not reduced below this side, which is a quarter of a phone photograph's.
LEAST_COPY = 1000
SMALLEST_LEVEL, _LAST_LEVEL, _COARSE_LEVEL, _LEVEL_STEP = 128, 288, 384, 3
# A photograph with one of these sides has a fine level of the side below it. A larger one's is this
# share of its side, which finds faces of 50 pixels.
_FINE_SHARE = 0.5
_PHOTOGRAPH_SIDES, _FINE_LEVELS = (640, 1024, 1920), (640, 768, 1280)
# A face with this score and this width in the coarse level gains nothing from a finer one.
_CLEAR_SCORE, _CLEAR_WIDTH = 0.85, 40
_HINT_SHARE, _WIDTH_IN_VIEW = 1 / 5, 60  # A hint scores this share of the threshold, or more.
# Larger tiles run out of the processor's cache. A face wider than the overlap suits the next level.
_TILE_SIDE, _TILE_OVERLAP, _OVERLAP_FOR_HINTS = 576, 96, 32
_CENTRES = np.repeat([0, 0.5, 0], [4, 10, 1])  # In a row, landmarks are the centres of pixels.
_TRACE_SCORE = 0.05  # Nine in ten faces on their side score this much.
_STRIDES = np.array([8, 16, 32])
_SMALLEST_INPUT = 64  # With a side of 32, OpenCV 4 returns garbage boxes.


def search(
    image: Pixels,
    threshold: float,
    max_side: int | None = None,
    main_only: bool = False,
    reduction: int = 1,
    with_traces: bool = False,
) -> list[Detection]:
    """The upright faces in a photograph, or in a copy that is `reduction` times smaller.

    With `max_side`, that is the largest level, and no hint is checked.
    With `main_only`, the search ends at the coarse levels if they clearly show a large face.
    `with_traces` adds what scores far under the threshold, and may be a face on its side.
    """
    least = min(threshold, _TRACE_SCORE) if with_traces else threshold
    size, longer = size_of(image), max(size_of(image))
    side = max(min(longer, max_side or longer), SMALLEST_LEVEL)
    # Every copy of a large photograph has the same coarse levels.
    start = _COARSE_LEVEL if side >= LEAST_COPY else max(side // _LEVEL_STEP, SMALLEST_LEVEL)
    wide = _CLEAR_WIDTH * longer / start
    tiles = _tiles(image, _thirds(start, _LAST_LEVEL) if side > _LAST_LEVEL else [], least)
    coarse: list[Rows] = []
    if main_only:
        coarse, tiles = map_rows(operator.call, tiles), []
        faces = _suppressed(coarse)
        # Any face of similar size to such a one shows in the coarse levels too.
        if any(prominence(face, size) >= wide * 2 / 3 for face in _clear(faces, wide)):
            return faces
    if for_hints := not max_side and side > _FINE_LEVELS[0]:
        whole = longer * reduction
        wanted = round(max(np.interp(whole, _PHOTOGRAPH_SIDES, _FINE_LEVELS), whole * _FINE_SHARE))
        sides = _thirds(min(wanted, longer), 6 * _COARSE_LEVEL)
        fine_tiles = _tiles(image, sides, threshold * _HINT_SHARE, _OVERLAP_FOR_HINTS)
    else:
        fine_tiles = _tiles(image, _thirds(side, 4 * _COARSE_LEVEL), least)
    # The levels run together, the largest first, so that no thread waits between them.
    found = map_rows(operator.call, fine_tiles + tiles)
    fine, coarse = found[: len(fine_tiles)], coarse + found[len(fine_tiles) :]
    # A clear face has the same landmarks, and so the same template, whichever faces are wanted.
    clear = _clear(_suppressed(coarse), wide)
    if for_hints:
        hints = apart_from(_suppressed(fine), clear)
        views = map_rows(functools.partial(_in_view, image, threshold), hints)
        fine = [rows[rows[:, 14] >= least] for rows in views]
    return clear + apart_from(_suppressed(coarse + fine), clear)


def run(image: Pixels, threshold: float) -> Rows:
    """One run of the network on a grey or RGB image. Each face gives several rows."""
    height, width = image.shape[:2]
    padded = [max(side + -side % _STRIDES[-1], _SMALLEST_INPUT) for side in (height, width)]
    blob = np.zeros((1, 3, *padded), np.float32)
    for plane, levels in zip(blob[0, ::-1], cv2.split(to_colour(image)), strict=True):
        plane[:height, :width] = levels
    outputs = _graph().run(blob)
    kinds, objects, boxes, points = (np.concatenate(outputs[n : n + 3], 1)[0] for n in (0, 3, 6, 9))
    scores = np.sqrt(kinds * objects).ravel()
    found = np.flatnonzero(scores >= threshold)
    cells = _cells(*padded)[found]
    place, stride = cells[:, :2], cells[:, 2:]
    sizes = np.exp(boxes[found, 2:]) * stride
    corners = (place + boxes[found, :2]) * stride - sizes / 2
    landmarks = (points[found] + place[:, [0, 1] * 5]) * stride
    return np.concatenate([corners, sizes, landmarks, scores[found, None]], 1)


@functools.lru_cache(maxsize=64)
def _cells(height: int, width: int) -> NDArray[np.int64]:
    """The column, row and stride of each output. The network lists three grids, row by row."""
    grids = [np.mgrid[step : step + 1, : height // step, : width // step] for step in _STRIDES]
    return np.concatenate([grid.reshape(3, -1)[::-1].T for grid in grids])


def _clear(faces: list[Detection], least_width: float) -> list[Detection]:
    return [face for face in faces if face.score >= _CLEAR_SCORE and face.box[2] >= least_width]


def _in_view(image: Pixels, threshold: float, hint: Detection) -> Rows:
    """What the network finds in the middle of a small view of the hint."""
    view, way_in = face_view(image, hint.box, _WIDTH_IN_VIEW)
    seen = run(view, threshold)
    seen = seen[intersections((*np.divide(size_of(view), 2), 1, 1), seen[:, :4]) > 0]
    if not len(seen):  # The view can lose a tilted head. A fainter hint may be a face on its side.
        score = hint.score if hint.score >= threshold else _TRACE_SCORE
        return np.array([[*hint.box, *np.ravel(hint.landmarks or ()), score]])
    way_out = inverse(way_in)
    return _placed(seen, way_out.diagonal(), way_out[:, 2] + (1 - way_out[0, 0]) / 2)


def _thirds(side: int, last: int) -> list[int]:
    """This side, a third of it and so on, until one is no longer than `last`."""
    third = max(side // _LEVEL_STEP, SMALLEST_LEVEL)
    return [side] if side <= last else [side, *_thirds(third, last)]


def _tiles(
    image: Pixels, sides: list[int], threshold: float, overlap: int = _TILE_OVERLAP
) -> list[Callable[[], Rows]]:
    """A search of each tile of the levels with these longer sides, in the pixels of `image`."""

    def in_tile(level: Pixels, columns: range, rows: range) -> Rows:
        found = run(level[rows.start : rows.stop, columns.start : columns.stop], threshold)
        for axis, (span, side) in enumerate(zip((columns, rows), size_of(level), strict=True)):
            # A face that the tile cuts is left to another tile. Its box may stop short of the cut.
            if len(span) < side and overlap != _OVERLAP_FOR_HINTS:
                start, end = found[:, axis] + np.outer((-0.1, 1.1), found[:, axis + 2])
                cut = ((start <= 0) & (span.start > 0)) | ((end >= len(span)) & (span.stop < side))
                found = found[~cut]
        zoom = np.divide(size_of(image), size_of(level))
        return _placed(found, zoom, zoom * (columns.start, rows.start))

    _, *levels = itertools.accumulate(sides, fit_quickly, initial=image)
    return [
        functools.partial(in_tile, level, *spans)
        for level in levels
        for spans in itertools.product(*(_spans(side, overlap) for side in size_of(level)))
    ]


def _spans(side: int, overlap: int) -> list[range]:
    """Tiles of even size along one side. They start on the network's grid."""
    rest = max(side - overlap, 1)
    count = -(-rest // (_TILE_SIDE - overlap))
    step = -(-rest // (count * 32)) * 32
    return [range(start, min(start + step + overlap, side)) for start in range(0, rest, step)]


def _placed(rows: Rows, zoom: NDArray[np.float64], corner: NDArray[np.float64]) -> Rows:
    """From a part of an image into the whole. `zoom` and `corner` are each (x, y)."""
    placed = (rows + _CENTRES) * [*zoom.tolist() * 7, 1] + [*corner, 0, 0, *corner.tolist() * 5, 0]
    return placed.astype(np.float32) - _CENTRES  # Rounded, so that doubling it later is exact.


def _suppressed(found: list[Rows]) -> list[Detection]:
    rows = np.concatenate([np.empty((0, 15)), *found])
    return suppress(rows[:, :4], rows[:, 14], landmarks=rows[:, 4:14].reshape(-1, 5, 2))


@functools.cache
def _graph() -> Graph:
    outputs = [f"{kind}_{stride}" for kind in ("cls", "obj", "bbox", "kps") for stride in _STRIDES]
    return Graph(read_model(model_path("yunet")), outputs, any_size=True)
