"""Embeds each face, and takes out what an occluder added, by one of three methods."""

import functools
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from bitface.faces import Faces
from bitface.faces.detection.alignment import SIDE
from bitface.faces.pixels import Pixels, to_grey
from bitface.systems.base import Arrays
from bitface.systems.deep import crops
from bitface.systems.deep.dictionary import MaskDictionary
from bitface.systems.deep.generator import MaskGenerator
from bitface.systems.deep.network import Network, SFace, Vectors
from bitface.systems.deep.own_model import aligned_sample
from bitface.systems.deep.pairs import Pairs
from bitface.systems.vectors import unit_rows

# With less of a face than this, there is nothing to match.
LEAST_SHARE = 0.15
# With less than this hidden, as by most false alarms, a correction does more harm than good.
NEGLIGIBLE_SHARE = 0.15

CORRECTIONS = ("linear", "generator", "dictionary")

# A corrected face keeps this power of the cosine that similar pairs had before correction.
LINEAR_POWER, GENERATOR_POWER = 0.6, 0.8

FIT_PAIRS = 1500  # Each costs two runs of the network.
MAX_FIT_ROUNDS = 36
# For a user's own network. Each round draws a pair from each of 216 faces.
SAMPLE_ROUNDS = 6


@dataclass(frozen=True)
class Embeddings:
    """For each face: the crop that the network first ran on, and its unit vector.

    `kept` estimates how much of the face's identity a vector holds: 1 with nothing hidden.
    `lengths` are those of the network's raw outputs.
    """

    crops: Pixels
    vectors: Vectors
    kept: Vectors
    visible_share: Vectors
    lengths: Vectors


def embed(
    faces: Faces, framing: str, network: Network, method: str, correction: Arrays | None
) -> Embeddings:
    """Without a correction, hidden faces take the one that `method` learned from the sample."""
    first = crops.first_looks(faces, framing, painted=method == "dictionary")
    raw, kept = network.embed(first), np.ones(len(faces))
    vectors, lengths = network.normalised(raw), np.linalg.norm(raw, axis=1)
    if faces.masks is None:
        return Embeddings(first, vectors, kept, np.ones(len(faces)), lengths)
    visible = crops.framed_masks(faces, framing)
    hidden = crops.hidden_blocks(visible)
    negligible = 0 if method == "dictionary" else NEGLIGIBLE_SHARE
    if (rows := np.flatnonzero(hidden.mean(axis=1) > negligible)).size:
        correction = correction or sample_correction(method, network, framing)
        again = crops.second_looks(faces[rows], framing, visible[rows], correction.get("mean_face"))
        twice = unit_rows(vectors[rows] + network.directions(again))
        for row, vector in zip(rows, twice, strict=True):
            vectors[row], kept[row] = _corrected(method, correction, vector, hidden[row])
    visible_share = 1 - hidden.mean(axis=1)
    kept[visible_share < LEAST_SHARE] = 0
    return Embeddings(first, vectors, kept, visible_share, lengths)


def _corrected(
    method: str, arrays: Arrays, vector: Vectors, hidden: Vectors
) -> tuple[Vectors, float]:
    """The corrected unit vector, and the share of the face's identity that it still holds."""
    dictionary = MaskDictionary(arrays["hidden"], arrays["kept"], arrays["corruption"])
    if method == "dictionary":
        return dictionary.discard(vector, hidden)
    filtered, cosine = dictionary.filter(vector, hidden)
    if method == "linear":
        return filtered, cosine**LINEAR_POWER
    generator = MaskGenerator(arrays["axes"], arrays["first_layer"], arrays["second_layer"])
    return generator.discard(vector, hidden), cosine**GENERATOR_POWER


def learn(
    method: str, network: Network, faces: Faces, framing: str, rounds: int | None = None
) -> Arrays:
    """The arrays of a correction, from clean faces. Those for "generator" serve "linear" too."""
    rounds = rounds or min(-(-FIT_PAIRS // len(faces)), MAX_FIT_ROUNDS)
    pairs = Pairs.draw(network, faces, framing, rounds, painted=method == "dictionary")
    arrays = vars(MaskDictionary.of_pairs(pairs)).copy()
    if method != "dictionary":
        arrays["mean_face"] = pairs.mean_face
    return arrays | vars(MaskGenerator.train(pairs)) if method == "generator" else arrays


@functools.lru_cache(maxsize=6)
def sample_correction(method: str, network: Network, framing: str) -> Arrays:
    """From the bundled sample. SFace's are what benchmarks.accuracy.deep.train learned."""
    if not isinstance(network, SFace):
        return learn(method, network, varied_sample(framing), framing, SAMPLE_ROUNDS)
    with np.load(sface_file(method, framing)) as shipped:
        return dict(shipped)


def sface_file(method: str, framing: str) -> Path:
    ending = "" if method == "dictionary" else "_corrections"
    return Path(__file__).with_name(f"sface_{framing}{ending}.npz")


def varied_sample(framing: str) -> Faces:
    """The sample and its mirror image, each face a little turned, scaled, relit and tinted."""
    random = np.random.RandomState(1)
    sample = aligned_sample()
    aligned, labels = np.array(list(sample.images)), [*sample.labels] * 2
    varied = []
    for crop in np.concatenate([aligned, aligned[:, :, ::-1]]):
        turn = cv2.getRotationMatrix2D((56, 60), random.normal(0, 3), random.normal(1, 0.03))
        levels = cv2.warpAffine(crop, turn, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE) / 255
        tint = 1 + random.uniform(0.3, 1.3) * np.array([0.2, -0.04, -0.18])
        varied.append(levels ** random.lognormal(0, 0.25) * tint)
    images = np.rint(np.clip(varied, 0, 1) * 255).astype(np.uint8)
    if framing == "aligned":
        return Faces(images, labels, framing=framing)
    # Tight crops mostly come from research sets, which are grey and often equalised.
    tight = [to_grey(crop[crops.FACE_ROWS, crops.FACE_COLUMNS]) for crop in images]
    tight[::2] = [cv2.equalizeHist(crop) for crop in tight[::2]]
    return Faces(tight, labels, framing=framing)
