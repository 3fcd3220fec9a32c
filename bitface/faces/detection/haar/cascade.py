"""The trained cascade, read from OpenCV's XML into arrays."""

import functools
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

CASCADE_FILE = Path(__file__).with_name("haarcascade_frontalface_default.xml")

# Training leaves some faces exactly on a stage's threshold. OpenCV allows the same margin.
_MARGIN = 1e-5


class Cascade(NamedTuple):
    """Stages of stumps. A stump votes on a weighted sum of two or three rectangles."""

    stage_starts: NDArray[np.int32]  # Stage s owns the stumps from [s] up to [s + 1].
    stage_thresholds: NDArray[np.float32]
    rectangles: NDArray[np.int32]  # (stump, 3, 5): left, top, width, height and weight, or zeros
    stumps: NDArray[np.float32]  # (stump, 3): threshold, the vote below it, the vote otherwise


@functools.cache
def frontal_cascade() -> Cascade:
    root = ElementTree.parse(CASCADE_FILE)
    nodes = _numbers(root, "internalNodes").reshape(-1, 4)
    counts = [len(stage) for stage in root.iter("weakClassifiers")]
    features = np.zeros((len(nodes), 3, 5), np.int32)
    for feature, rectangles in zip(features, root.iter("rects"), strict=True):
        feature[: len(rectangles)] = _numbers(rectangles, "_").reshape(-1, 5)
    votes = _numbers(root, "leafValues").reshape(-1, 2)
    return Cascade(
        np.cumsum([0, *counts], dtype=np.int32),
        (_numbers(root, "stageThreshold") - _MARGIN).astype(np.float32),
        features[nodes[:, 2].astype(int)],
        np.column_stack([nodes[:, 3], votes]).astype(np.float32),
    )


def _numbers(
    parent: "ElementTree.Element | ElementTree.ElementTree[ElementTree.Element]", tag: str
) -> NDArray[np.float64]:
    return np.array(" ".join(node.text or "" for node in parent.iter(tag)).split(), float)
