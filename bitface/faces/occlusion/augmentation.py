"""The bundled studio sample, made to look like snapshots, for users with few clean faces."""

import functools

import numpy as np
from numpy.typing import NDArray

from bitface.faces import grey_stack, sample_faces
from bitface.faces.occlusion.classifier import SIDE
from bitface.faces.occlusion.layout import Layout, reframe
from bitface.faces.occlusion.textures import Field, clouds

SAMPLE = Layout(eye_line=0.45, eye_spacing=0.39)
SAMPLE_ASPECT = 112 / 92
ALIGNED = Layout(eye_line=0.462, eye_spacing=0.315)  # The frame of detected faces.
TIGHT = Layout(eye_line=0.28, eye_spacing=0.53)
COMMON_LAYOUTS = (ALIGNED, SAMPLE, TIGHT)
SMILING_SHARE = 0.4
MOST_EXTRA_CONTRAST = 1.5


def augmented_face(layout: Layout, rng: np.random.Generator) -> Field:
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
