"""Training examples: clean faces, moved and relit, most of them with an occluder drawn on."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, grey_stack
from bitface.faces.occlusion.features import SIDE
from bitface.faces.occlusion.layout import Layout, find_layout
from bitface.faces.occlusion.occluders import Box, cover
from bitface.faces.occlusion.textures import Field, cloth, clouds

Example = tuple[NDArray[np.uint8], NDArray[np.bool_]]  # An image, and its hidden pixels.

EXAMPLES = 2400
CLEAN_SHARE = 0.2

# Each kind is drawn as often as it is listed.
ANYTHING = ("mask", "mask", "scarf", "sunglasses", "block", "block", "band", "side")


def examples_from(faces: Faces, rng: np.random.Generator) -> Iterator[Example]:
    """Examples in the faces' own framing. A larger set than is needed is not read in full."""
    images = grey_stack(faces[rng.permutation(len(faces))[:EXAMPLES]], (SIDE, SIDE))
    layout = find_layout(faces)
    for number in range(EXAMPLES):
        face = reframe(images[number % len(images)], layout, layout, rng)
        yield example(face, layout, ANYTHING, rng)


def reframe(
    image: NDArray[np.uint8],
    source: Layout,
    target: Layout,
    rng: np.random.Generator,
    stretch: float = 1,
) -> Field:
    """A square image with its eyes moved to about where `target` has them, mirrored by chance."""
    side = len(image)
    scales = target.eye_spacing / source.eye_spacing * SIDE / side * rng.lognormal(0, 0.05, 2)
    tilt, shear = rng.normal(0, 0.05, 2)
    linear = np.array([[1, tilt + shear], [-tilt, 1]]) * scales * (1 - 2 * rng.integers(2), stretch)
    eyes = np.array([0.5, target.eye_line]) * SIDE - 0.5 + rng.normal(0, 1, 2)
    shift = eyes - linear @ (np.array([0.5, source.eye_line]) * side - 0.5)
    warp = np.column_stack([linear, shift])
    moved = cv2.warpAffine(image, warp, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    return moved.astype(np.float32)


def example(face: Field, layout: Layout, kinds: Sequence[str], rng: np.random.Generator) -> Example:
    """The face under another light, perhaps with an occluder, and the pixels that it hides."""
    shading = rng.uniform(0, 0.25) * clouds(rng, SIDE, SIDE, cells=int(rng.integers(2, 7)))
    lit = 255 * (face / 255) ** rng.lognormal(0, 0.3) * np.exp(rng.normal(0, 0.2) + shading)
    image, hidden = np.minimum(lit, 255).astype(np.uint8), np.zeros((SIDE, SIDE), bool)
    if rng.random() > CLEAN_SHARE:
        kind = _shape(kinds[rng.integers(len(kinds))], rng)
        image, hidden = cover(image, kind, layout, rng, cloth if rng.random() < 0.3 else None)
    # Without the blur, a sharp outline would give synthetic occluders away, and no real ones.
    return cv2.GaussianBlur(image, (0, 0), rng.uniform(0.2, 0.8)), hidden


def _shape(kind: str, rng: np.random.Generator) -> str | Box:
    if kind == "band":
        top = rng.uniform(-0.1, 0.7)
        return 0, max(top, 0), 1, min(top + rng.uniform(0.2, 0.5), 1)
    if kind == "side":
        cut = rng.uniform(0.2, 1)
        sides = [(0, 0, cut, 1), (1 - cut, 0, 1, 1), (0, 0, 1, cut), (0, 1 - cut, 1, 1)]
        return sides[rng.integers(4)]
    return kind
