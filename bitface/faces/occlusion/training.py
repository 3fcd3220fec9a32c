"""Training examples: clean faces, moved and relit, most of them with an occluder drawn on.

Where a user has few clean faces, the bundled studio sample is augmented to look like snapshots.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, grey_stack, sample_faces
from bitface.faces.occlusion.classifier import SIDE
from bitface.faces.occlusion.layout import Layout, find_layout, reframe
from bitface.faces.occlusion.occluders import Box, draw_occluder
from bitface.faces.occlusion.textures import Field, cloth, clouds, draped_over

Example = tuple[NDArray[np.uint8], NDArray[np.bool_]]  # An image, and its hidden pixels.

EXAMPLES = 2400
CLEAN_SHARE = 0.2
FEWEST_FACES = 40  # A smaller set is filled up with augmented faces from the bundled sample.

# Each kind is drawn as often as it is listed.
ANYTHING = (*["mask", "block"] * 2, "scarf", "sunglasses", "blindfold", "band", *["side"] * 3)
# On the sample, blocks in odd places would cause false alarms on real hair and collars.
WORN = ("mask", "mask", "mask", "scarf", "sunglasses", "blindfold", "block")

SAMPLE = Layout(eye_line=0.45, eye_spacing=0.39)
SAMPLE_ASPECT = 112 / 92
ALIGNED = Layout(eye_line=0.462, eye_spacing=0.315)  # The frame of detected faces.
TIGHT = Layout(eye_line=0.28, eye_spacing=0.53)
COMMON_LAYOUTS = (ALIGNED, SAMPLE, TIGHT)
SMILING_SHARE = 0.4
MOST_EXTRA_CONTRAST = 1.5


def examples_from(faces: Faces, rng: np.random.Generator) -> Iterator[Example]:
    """Examples in the faces' own framing. Augmented sample faces join them if they are few."""
    images = grey_stack(faces, (SIDE, SIDE))
    layout = find_layout(faces)
    for _ in range(EXAMPLES):
        pick = rng.integers(max(len(images), FEWEST_FACES))
        if pick < len(images):
            yield _example(reframe(images[pick], layout, layout, rng), layout, ANYTHING, rng)
        else:
            yield _example(_augmented_face(layout, rng), layout, WORN, rng)


def sample_examples(rng: np.random.Generator) -> Iterator[Example]:
    """Examples that need no faces of the user's, in each of the common framings by turns."""
    for layout in itertools.islice(itertools.cycle(COMMON_LAYOUTS), EXAMPLES):
        yield _example(_augmented_face(layout, rng), layout, WORN, rng)


def _example(
    face: Field, layout: Layout, kinds: Sequence[str], rng: np.random.Generator
) -> Example:
    """The face under another light, perhaps with an occluder, and the pixels that it hides."""
    shading = rng.uniform(0, 0.25) * clouds(rng, SIDE, SIDE, cells=int(rng.integers(2, 7)))
    lit = 255 * (face / 255) ** rng.lognormal(0, 0.3) * np.exp(rng.normal(0, 0.2) + shading)
    image, hidden = np.minimum(lit, 255).astype(np.uint8), np.zeros((SIDE, SIDE), bool)
    if rng.random() > CLEAN_SHARE:
        kind = random_shape(kinds[int(rng.integers(len(kinds)))], layout, rng)
        draped = [draped_over(image)] if kind == "mask" else []
        textures = [None, None, cloth, *draped]  # None picks the usual texture for that kind.
        texture = textures[rng.integers(len(textures))]
        image, hidden = draw_occluder(image, kind, layout, rng, texture)
    # Blurred, so that the detector does not learn sharp edges, which real occluders lack.
    return cv2.GaussianBlur(image, (0, 0), rng.uniform(0.2, 0.8)), hidden


def random_shape(kind: str, layout: Layout, rng: np.random.Generator) -> str | Box:
    """A box for a "blindfold", a "band", a "side" or the "centre". Other kinds stay as they are."""
    if kind == "blindfold":
        above, below = rng.uniform(0.15, 0.5, 2) * layout.eye_spacing
        return 0, max(layout.eye_line - above, 0), 1, layout.eye_line + below
    if kind == "band":
        top = rng.uniform(-0.1, 0.7)
        return 0, max(top, 0), 1, min(top + rng.uniform(0.2, 0.5), 1)
    if kind == "side":
        cut = rng.uniform(0.2, 1)
        sides = [(0, 0, cut, 1), (1 - cut, 0, 1, 1), (0, 0, 1, cut), (0, 1 - cut, 1, 1)]
        return sides[rng.integers(4)]
    if kind == "centre":
        left, top, right, bottom = np.clip(rng.uniform(0.07, 0.3) + rng.normal(0, 0.06, 4), 0, 0.4)
        return left, top, 1 - right, 1 - bottom
    return kind


def _augmented_face(layout: Layout, rng: np.random.Generator) -> Field:
    """A random face of the bundled sample in this framing, against a random background."""
    images = _sample()
    face = reframe(images[rng.integers(len(images))], SAMPLE, layout, rng, SAMPLE_ASPECT)
    x, y = layout.coordinates(SIDE)
    if rng.random() < SMILING_SHARE:
        _draw_smile(face, x, y, rng)
    middle = slice(SIDE // 4, -SIDE // 4)
    face += MOST_EXTRA_CONTRAST * rng.random() ** 2 * (face - np.median(face[middle, middle]))
    _replace_background(face, x, y, rng)
    return np.clip(face, 0, 255)


@functools.cache
def _sample() -> NDArray[np.uint8]:
    return grey_stack(sample_faces(), (SIDE, SIDE))


def _draw_smile(face: Field, x: Field, y: Field, rng: np.random.Generator) -> None:
    """The sample shows few teeth. Without these, a smile would be taken for a face mask."""
    across = (x - rng.normal(0, 0.06)) / rng.uniform(0.3, 0.5)
    down = (y - rng.normal(1.15, 0.05) + rng.uniform(0, 0.15) * across**2) / rng.uniform(0.05, 0.2)
    mouth = np.hypot(across / 1.25, down / 1.25)
    teeth = np.hypot(across / 0.75, (down + 0.25) / rng.uniform(0.4, 0.8))
    skin = face[np.hypot(x, y - 1) < 0.4].mean()
    _blend(face, skin * rng.uniform(0.2, 0.6), 3.75 * (1 - mouth))
    _blend(face, skin * rng.uniform(0.8, 1.4), 3 * (1 - teeth))


def _replace_background(face: Field, x: Field, y: Field, rng: np.random.Generator) -> None:
    def surface() -> Field:
        grain = clouds(rng, SIDE, SIDE, cells=int(rng.integers(3, 30)))
        return rng.uniform(-20, 255) + rng.uniform(0, 35) * grain

    clutter = surface()
    for _ in range(3):
        region = clouds(rng, SIDE, SIDE, cells=int(rng.integers(3, 9))) > 0.5
        clutter = np.where(region, surface(), clutter)
    head = np.hypot((x - rng.normal(0, 0.12)) / rng.uniform(1, 1.3), (y - 0.2) / 1.65)
    _blend(face, clutter, 16 * (head - 1) + 0.5 + clouds(rng, SIDE, SIDE, cells=6))


def _blend(face: Field, paint: Field | float, opacity: Field) -> None:
    face += np.clip(opacity, 0, 1) * (paint - face)
