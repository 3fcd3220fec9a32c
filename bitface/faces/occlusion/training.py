"""Training examples: clean faces, moved and relit, most of them with an occluder drawn on."""

import itertools
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface.faces import Faces, grey_stack
from bitface.faces.occlusion.augmentation import COMMON_LAYOUTS, augmented_face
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


def examples_from(faces: Faces, rng: np.random.Generator) -> Iterator[Example]:
    """Examples in the faces' own framing. Augmented sample faces join them if they are few."""
    images = grey_stack(faces, (SIDE, SIDE))
    layout = find_layout(faces)
    for _ in range(EXAMPLES):
        pick = rng.integers(max(len(images), FEWEST_FACES))
        if pick < len(images):
            yield _example(reframe(images[pick], layout, layout, rng), layout, ANYTHING, rng)
        else:
            yield _example(augmented_face(layout, rng), layout, WORN, rng)


def sample_examples(rng: np.random.Generator) -> Iterator[Example]:
    """Examples that need no faces of the user's, in each of the common framings by turns."""
    for layout in itertools.islice(itertools.cycle(COMMON_LAYOUTS), EXAMPLES):
        yield _example(augmented_face(layout, rng), layout, WORN, rng)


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
