"""Synthetic masks, scarves, sunglasses and blocks, with the true mask of each."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.faces import Faces, FacesLike, as_faces
from bitface.faces.masks import intersect
from bitface.faces.occlusion.layout import Layout, find_layout
from bitface.faces.occlusion.textures import Texture, cloth, lens

Box = tuple[float, float, float, float]
Polygons = list[NDArray[np.float64]]  # Corners as (x, y) fractions of the frame.

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
SUBPIXEL_BITS = 4


def occlude(
    faces: FacesLike, kind: str | Box, seed: int = 0, *, texture: Texture | None = None
) -> Faces:
    """Draw a synthetic occluder on a copy of each face.

    Args:
        faces: Faces, a path to images, one image or many images.
        kind: "mask", "scarf", "sunglasses", "block", or a box `(left, top, right, bottom)` in
            fractions of the image.
        seed: fixes the random shapes and textures.
        texture: a function `(rng, height, width)` that gives the occluder's levels from 0 to 255,
            as `(height, width)` or `(height, width, 3)`. None draws cloth, or glass for sunglasses.

    Returns:
        The new faces. Their `masks` are True exactly where nothing was drawn.

    Raises:
        InputError: if `kind` is unknown, or `texture` gives another shape.

    >>> from bitface.faces.occlusion import occlude
    >>> covered = occlude(bitface.sample_faces()[:1], (0, 0.5, 1, 1))
    >>> float(covered.masks[0].mean())
    0.5
    """
    _check_kind(kind)
    faces = as_faces(faces)
    if not len(faces):
        return faces.with_masks([])
    layout, rng = find_layout(faces), np.random.default_rng(seed)
    drawn = [draw_occluder(image, kind, layout, rng, texture) for image in faces.images]
    covered = faces.with_masks(intersect([~hidden for _, hidden in drawn], faces.masks))
    covered.images = [image for image, _ in drawn]
    covered.source = f"{faces.source} with a synthetic occluder"
    return covered


def draw_occluder(
    image: NDArray[np.uint8],
    kind: str | Box,
    layout: Layout,
    rng: np.random.Generator,
    texture: Texture | None = None,
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """One image with an occluder drawn on it, and the pixels that it hides."""
    height, width = image.shape[:2]
    if isinstance(kind, str):
        hidden = _fill(SHAPES[kind](rng, layout), height, width)
    else:
        hidden = _box(kind, height, width)
    texture = texture or (lens if kind == "sunglasses" else cloth)
    levels = np.asarray(texture(rng, height, width))
    if levels.shape not in ((height, width), (height, width, 3)):
        raise InputError(
            f"texture gave shape {levels.shape}. Return ({height}, {width}) or that by 3 channels."
        )
    if levels.ndim != image.ndim:
        levels = levels @ LUMA if levels.ndim == 3 else levels[..., None]
    covered = image.copy()
    covered[hidden] = np.clip(np.rint(levels[hidden]), 0, 255)
    return covered, hidden


def _check_kind(kind: str | Box) -> None:
    if isinstance(kind, str):
        known = kind in SHAPES
    else:
        known = np.shape(kind) == (4,) and 0 <= kind[0] < kind[2] <= 1 >= kind[3] > kind[1] >= 0
    if not known:
        raise InputError(
            f"{kind!r} is not a kind of occluder. Give one of {', '.join(SHAPES)}, "
            "or (left, top, right, bottom) as fractions of the frame."
        )


def _box(box: Box, height: int, width: int) -> NDArray[np.bool_]:
    left, top, right, bottom = np.rint(np.multiply(box, (width, height) * 2)).astype(int)
    hidden = np.zeros((height, width), bool)
    hidden[top:bottom, left:right] = True
    return hidden


def _fill(polygons: Polygons, height: int, width: int) -> NDArray[np.bool_]:
    canvas = np.zeros((height, width), np.uint8)
    for polygon in polygons:
        corners = np.rint((polygon * (width, height) - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(canvas, [corners], 1, shift=SUBPIXEL_BITS)
    return canvas.astype(bool)


def _worn(outlines: Polygons, rng: np.random.Generator, layout: Layout) -> Polygons:
    """Outlines in eye spacings, tilted and moved a little, placed in the frame."""
    tilt, shift = rng.normal(0, 0.05), rng.normal(0, (0.08, 0.04))
    turn = np.array([[1, tilt], [-tilt, 1]])
    return [layout.place(outline @ turn + shift) for outline in outlines]


def _mask(rng: np.random.Generator, layout: Layout) -> Polygons:
    top, half, chin = rng.uniform(0.1, 0.5), rng.uniform(0.9, 1.2), rng.uniform(1.7, 2.1)
    ear = top + rng.uniform(0.05, 0.4)
    right = np.array(
        [(0.15, top), (0.55, (top + 2 * ear) / 3), (half, ear), (0.95 * half, 1.15),
         (0.7 * half, chin - 0.25), (0.3, chin)]
    )  # fmt: skip
    turned = rng.normal(0, 0.12)  # A turned head shows more of one side.
    return _worn([np.vstack([right * (1 + turned, 1), right[::-1] * (turned - 1, 1)])], rng, layout)


def _scarf(rng: np.random.Generator, layout: Layout) -> Polygons:
    x = np.linspace(-1, 1, 9) * 0.7 / layout.eye_spacing
    top = rng.uniform(0.15, 0.9) + rng.normal(0, 0.07) * x**2 + rng.normal(0, 0.02, len(x))
    below = 2 / layout.eye_spacing
    return _worn([np.vstack([np.c_[x, top], [(x[-1], below), (x[0], below)]])], rng, layout)


def _sunglasses(rng: np.random.Generator, layout: Layout) -> Polygons:
    angles = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    circle = np.c_[np.cos(angles), np.sin(angles)]
    squared = np.sign(circle) * np.abs(circle) ** rng.uniform(0.4, 1)
    glass = squared * rng.uniform((0.38, 0.25), (0.52, 0.4))
    eye = np.array([0.52, 0.04])
    bridge = np.array([(-1.05, -0.14), (1.05, -0.14), (1.05, -0.02), (-1.05, -0.02)])
    return _worn([glass + eye, glass + eye * (-1, 1), bridge], rng, layout)


def _block(rng: np.random.Generator, layout: Layout) -> Polygons:
    sides = rng.uniform(0.2, 0.6, 2)
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    return [rng.uniform(0, 1 - sides) + square * sides]


SHAPES: dict[str, Callable[[np.random.Generator, Layout], Polygons]] = {
    "mask": _mask,
    "scarf": _scarf,
    "sunglasses": _sunglasses,
    "block": _block,
}
